import { expect, test } from 'vitest'
import { checkCampaign } from '../../src-main/campaign/check'
import { creatureViews } from '../../src-main/campaign/views/kept-creatures'
import { playerView } from '../../src-main/campaign/views/player'
import { riskCards } from '../../src-main/campaign/views/risk-cards'
import { character, exported, play, played } from '../export/support'

const OREN = {
  rocksfall: character('Oren', {
    level: 5,
    maxHp: 30,
    wis: 14,
    int: 16,
    con: 14,
    bmb: 5,
    source: 8,
    will: 2,
    ac: 14,
  }),
  'red-age': character('Oren', {
    tradition: 'Sorcerer',
    level: 5,
    maxHp: 30,
    spirit: 14,
    instruments: 'Implement',
  }),
}
const BOTH = Object.keys(OREN)
const REST = { type: 'rest' }
const LONG_REST = { type: 'rest', kind: 'extended' }
const hit = (amount, more = {}) => ({ type: 'damage', targets: ['Oren'], amount, ...more })
const effect = (label, more = {}) => ({
  type: 'add-effect',
  label,
  targets: ['Oren'],
  private: true,
  ...more,
})
const secret = (line) => ({ ...line, secret: true })
const edit = (values) => ({ type: 'edit-character', who: 'Oren', values })
const LIGHT = { type: 'cast', who: 'Oren', spell: 'Glimmer', level: 1 }

const table = (lines, rules = 'rocksfall') => played([OREN[rules], ...lines], { rules })
const shownHp = (campaign) => playerView(campaign).party[0].hp.current
const oren = (campaign) => creatureViews(campaign).find(({ name }) => name === 'Oren')

async function seen(campaign) {
  const log = await exported(campaign, 'md', { players: true })
  return { screen: playerView(campaign), log, cards: riskCards(campaign) }
}

test.each([
  {
    what: 'ability damage',
    hidden: { type: 'harm-ability', who: 'Oren', ability: 'wis', amount: 3 },
    then: [REST],
  },
  {
    what: 'nonlethal damage',
    hidden: hit(4, { nonlethal: true }),
    then: [{ type: 'pass-time', duration: '2 hours' }, REST],
  },
  {
    what: 'temporary hit points',
    hidden: effect('Vigour', { modifiers: [{ stat: 'temp-hp', amount: 5 }] }),
    then: [hit(3, { dice: [20] })],
  },
  {
    what: 'damage',
    hidden: hit(9, { dice: [20] }),
    then: [hit(2, { dice: [20] }), { type: 'heal', targets: ['Oren'], amount: 4 }, REST],
  },
  { what: 'a new spell', hidden: { ...LIGHT, dice: [20] }, then: [] },
  { what: 'Red Age damage', rules: 'red-age', hidden: hit(9), then: [LONG_REST] },
  { what: 'Drain', rules: 'red-age', hidden: edit({ drain: 3 }), then: [LONG_REST] },
  {
    what: 'an Instrument',
    rules: 'red-age',
    hidden: edit({ instruments: 'Implement, Relic' }),
    then: [LONG_REST],
  },
])('a secret leaves no later trace: $what', async ({ rules, hidden, then }) => {
  const sly = await table([secret(hidden), ...then], rules)
  expect(await seen(sly)).toEqual(await seen(await table(then, rules)))
  checkCampaign(sly)
})

test('Reserve HP that a rest spends on secret harm stays secret, beside another secret', async () => {
  const campaign = await table(
    [secret(edit({ drain: 5 })), secret(hit(5)), { type: 'rest', kind: 'long' }],
    'red-age',
  )
  expect(oren(campaign).unknown).toContainEqual({ label: 'Reserve HP', known: 30, truth: 25 })
})

test('a private Deafened is not named by the spell failure roll that it causes', async () => {
  const campaign = await table([effect('Deafened'), { ...LIGHT, dice: [90, 20] }])
  expect(await exported(campaign, 'md')).toMatch(/failure/i)
  expect(JSON.stringify(await seen(campaign))).not.toMatch(/deaf|spell failure/i)
})

test.each(BOTH)(
  'in %s secret harm is marked for the GM until one action reveals it, and undo hides it again',
  async (rules) => {
    const campaign = await table([hit(2), secret(hit(9))], rules)
    expect(shownHp(campaign)).toBe(28)
    expect(oren(campaign).unknown).toEqual([expect.objectContaining({ known: 28, truth: 19 })])
    await play(campaign, [{ type: 'reveal', who: 'Oren' }])
    expect([shownHp(campaign), oren(campaign).unknown]).toEqual([19, []])
    expect(await exported(campaign, 'md', { players: true })).toMatch(/28 → 19/)
    await expect(play(campaign, [{ type: 'reveal', who: 'Oren' }])).rejects.toThrow(/know all/)
    campaign.undo()
    expect(shownHp(campaign)).toBe(28)
  },
)

test.each(BOTH)('in %s healing mends the public share first', async (rules) => {
  const campaign = await table(
    [hit(5), secret(hit(9)), { type: 'heal', targets: ['Oren'], amount: 6 }],
    rules,
  )
  expect([shownHp(campaign), oren(campaign).hp.current]).toEqual([30, 22])
})

test.each(BOTH)('in %s secret harm is known once it fells its victim', async (rules) => {
  const campaign = await table([secret(hit(20)), hit(10)], rules)
  expect(shownHp(campaign)).toBe(0)
})

test('a private effect moves neither the shown odds nor the risk cards until it is revealed', async () => {
  const hex = effect('Hex', {
    modifiers: [
      { stat: 'int', amount: -6 },
      { stat: 'ac', amount: -2 },
    ],
  })
  const [plain, campaign] = [await table([]), await table([hex])]
  const shown = (one) => [playerView(one, { ...LIGHT, level: 3, who: oren(one).id }).odds, riskCards(one)]
  expect(shown(campaign)).toEqual(shown(plain))
  expect(oren(campaign).movedBySecrets).toContainEqual({ label: 'AC', known: '14', truth: '12' })
  await play(campaign, [{ type: 'reveal', effect: 'Hex' }])
  expect(shown(campaign)[0]).not.toEqual(shown(plain)[0])
  expect(oren(campaign).movedBySecrets).toEqual([])
  expect(playerView(campaign).result.title).toBe('Oren: Hex is revealed')
})

test('a save that a secret turns shows its outcome alone', async () => {
  const save = (face) => ({ type: 'save', targets: ['Oren'], stat: 'will', dc: 12, dice: [face] })
  const campaign = await table([
    edit({ source: 0 }),
    effect('Hex', { modifiers: [{ stat: 'will', amount: -4 }] }),
    save(18),
  ])
  expect(JSON.stringify(playerView(campaign).result)).toMatch(/\b20\b/)
  await play(campaign, [save(11)])
  const result = JSON.stringify(playerView(campaign).result)
  expect(playerView(campaign).result.verdict.tone).toBe('bad')
  expect(result).not.toMatch(/\b(9|11|13)\b/)
})

test('a hidden NPC joins the players’ order when it is revealed', async () => {
  const campaign = await table([
    { type: 'prepare-fight', name: 'Ford' },
    { type: 'add-npcs', name: 'Wraith', hidden: true, initiative: 30 },
    { type: 'start-fight' },
  ])
  const order = () => playerView(campaign).fight.order.map(({ name }) => name)
  expect(order()).toEqual(['Oren'])
  await play(campaign, [{ type: 'reveal', who: 'Wraith' }])
  expect(order()).toEqual(['Wraith', 'Oren'])
})

test('creatures who join a fight hidden leave no trace, and one action reveals them all', async () => {
  const fight = [
    { type: 'prepare-fight', name: 'Ford' },
    { type: 'set-initiative', who: 'Oren', initiative: 5 },
    { type: 'start-fight' },
  ]
  const campaign = await table([
    ...fight,
    { type: 'add-npcs', name: '2 × Ghoul', hidden: true, initiative: 3 },
    hit(1, { dice: [20] }),
  ])
  expect(await seen(campaign)).toEqual(await seen(await table([...fight, hit(1, { dice: [20] })])))
  await play(campaign, [{ type: 'reveal', targets: ['Ghoul 1', 'Ghoul 2'] }])
  expect(playerView(campaign)).toMatchObject({
    fight: { name: 'Ford', order: [{ name: 'Oren' }, { name: 'Ghoul 1' }, { name: 'Ghoul 2' }] },
    result: { title: 'Ghoul 1 and Ghoul 2 are revealed' },
  })
})

test('the GM sees the numbers that follow from secret ability damage', async () => {
  const campaign = await table([
    secret({ type: 'harm-ability', who: 'Oren', ability: 'wis', amount: 4, dice: [20] }),
  ])
  expect(oren(campaign).movedBySecrets).toEqual([{ label: 'Will', known: '+2', truth: '+0' }])
})

test('an import does not tell how many NPCs it brought', async () => {
  const npcs = ['Ash', 'Birch', 'Cedar'].map((name) => ({ name, kind: 'npc', values: {} }))
  const roster = (characters) => ({ type: 'import-characters', characters })
  const wren = { name: 'Wren', values: {} }
  const [mixed, plain] = [
    await table([roster(npcs.slice(1)), roster([npcs[0], wren])]),
    await table([roster([wren])]),
  ]
  expect(await seen(mixed)).toEqual(await seen(plain))
})

test.each([
  { how: 'cast', manner: {} },
  { how: 'declared', manner: { declare: true } },
])('countering a spell that a hidden NPC has $how does not name it', async ({ manner }) => {
  const values = { ...OREN['red-age'].values, hidden: true }
  const campaign = await table(
    [
      { type: 'add-character', kind: 'npc', name: 'Shade', values },
      { type: 'cast', who: 'Shade', spell: 'Withering', power: 1, targets: ['Oren'], ...manner },
      {
        type: 'counterspell',
        who: 'Oren',
        spell: 'Ward',
        power: 1,
        incomingSpell: 'Withering',
        incomingPower: 1,
      },
    ],
    'red-age',
  )
  expect(await exported(campaign, 'md')).toContain('counters Withering')
  const told = JSON.stringify(await seen(campaign))
  expect(told).toContain('Oren counters a spell with Ward')
  expect(told).not.toMatch(/Withering|Shade/)
})
