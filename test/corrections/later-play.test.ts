import { describe, expect, onTestFinished, test } from 'vitest'
import { Campaign } from '../../src-main/campaign/campaign'
import { checkCampaign } from '../../src-main/campaign/check'
import { runScript } from '../../src-main/campaign/script'
import { stateJson } from '../../src-main/campaign/views/state'
import { copyingFrom } from '../../src-main/library/copying'
import { freshLibrary } from '../library/support'
import { scratch } from '../support/scratch'
import { hit, note } from './support'

function evening(rules) {
  const library = freshLibrary()
  const campaign = Campaign.create(scratch('a.wildsurge'), { rules, name: 'A', seed: 'a' })
  onTestFinished(() => {
    checkCampaign(campaign)
    campaign.close()
  })
  const story = () => [...campaign.store.between(0, campaign.present.head)]
  return {
    campaign,
    library,
    run: (...lines) =>
      runScript(campaign, lines.map((line) => JSON.stringify(line)).join('\n'), {
        complete: copyingFrom(library),
      }),
    titles: () => story().flatMap(({ kind, title }) => (kind === 'correction' ? [] : title)),
    shown: (name) => stateJson(campaign).characters.find((one) => one.name === name),
    turn: () => stateJson(campaign).fights.map(({ round, turn }) => `${turn} in round ${round}`)[0],
    lastLines: () => campaign.present.recent[0].events.map(({ text }) => text).join('\n'),
  }
}

const NEXT = { type: 'next-turn' }

describe.each(['rocksfall', 'red-age'])('later turns in %s', (rules) => {
  async function fight(...lines) {
    const gm = evening(rules)
    const order = { Ash: 'pc', Ghoul: 'npc', Troll: 'npc', Ilse: 'pc', Bo: 'pc' }
    const names = Object.keys(order)
    await gm.run(
      ...names.map((name) => ({ type: 'add-character', name, kind: order[name], values: { maxHp: 20 } })),
      { type: 'prepare-fight', party: false },
      { type: 'join-fight', targets: names },
      ...names.map((who, place) => ({ type: 'set-initiative', who, initiative: 20 - place })),
      { type: 'start-fight' },
      ...lines,
    )
    return gm
  }

  test.each([
    { what: 'Delay', wait: { type: 'delay' }, title: 'Ilse delays' },
    { what: 'Ready', wait: { type: 'ready' }, title: 'Ilse readies an action' },
  ])('$what stays with its creature when one who had dropped stands', async ({ wait, title }) => {
    const gm = await fight(hit('Ghoul', 25), NEXT, NEXT, wait)
    await gm.run({ type: 'correct', entry: 14, to: hit('Troll', 15) })
    expect([...gm.titles().slice(-3), gm.turn()]).toEqual([
      'Troll’s turn',
      'Ilse’s turn',
      title,
      'Bo in round 1',
    ])
  })

  test('stay in their rounds when one who had stood drops', async () => {
    const gm = await fight(hit('Ghoul', 5), ...Array(8).fill(NEXT), { type: 'delay' })
    const played = [gm.titles().slice(14), gm.turn(), gm.campaign.world.clock]
    await gm.run({ type: 'correct', entry: 14, to: hit('Ghoul', 25) })
    expect([gm.titles().slice(14), gm.turn(), gm.campaign.world.clock]).toEqual(played)
  })

  test('are played by count once the order itself is corrected', async () => {
    const gm = await fight(NEXT, NEXT)
    await gm.run({ type: 'correct', entry: 8, to: { type: 'set-initiative', who: 'Ash', initiative: 1 } })
    expect([...gm.titles().slice(-2), gm.turn()]).toEqual(['Troll’s turn', 'Ilse’s turn', 'Ilse in round 1'])
  })

  test('are played by count once a surprise round is put in', async () => {
    const gm = await fight(NEXT, NEXT)
    await gm.run({
      type: 'correct',
      entry: 13,
      to: { type: 'start-fight', surprised: ['Ash', 'Ilse', 'Bo'] },
    })
    expect([...gm.titles().slice(-2), gm.turn()]).toEqual(['Troll’s turn', 'Ash’s turn', 'Ash in round 1'])
  })

  test('are played by count once a Next turn is struck out', async () => {
    const gm = await fight(NEXT, NEXT, NEXT)
    await gm.run({ type: 'strike', entry: 14 })
    expect(gm.turn()).toBe('Troll in round 1')
  })

  test('are told apart in the note from those of a fight with the same name', async () => {
    const gm = await fight(NEXT, { type: 'prepare-fight' })
    await gm.run({ type: 'correct', entry: 8, to: { type: 'set-initiative', who: 'Ash', initiative: 1 } })
    expect(gm.lastLines()).toMatch(/Ash, Ghoul, Troll, Ilse, Bo → Ghoul, Troll, Ilse, Bo, Ash/)
  })
})

test('a later action stays with the creature and the fight that it meant', async () => {
  const gm = evening('rocksfall')
  const ghouls = (name) => ({ type: 'add-npcs', name, maxHp: 13 })
  await gm.run(
    { type: 'prepare-fight', name: 'Crypt' },
    note('Later'),
    ghouls('2 × Ghoul'),
    hit('Ghoul 1', 5),
  )
  await gm.run(
    { type: 'correct', entry: 3, to: ghouls('2 × Ghast') },
    { type: 'insert', after: 2, action: { type: 'prepare-fight', name: 'Road' } },
  )
  const sizes = gm.campaign.world.fights.map(({ name, slots }) => [name, slots.length])
  expect([gm.shown('Ghast 1').hp, Object.fromEntries(sizes)]).toEqual([8, { Crypt: 2, Road: 0 }])
})

const MYSTIC = { class: 'Mystic', level: 5, int: 16, con: 14, maxHp: 60, fos: 30, ref: 2 }
const SORCERER = { tradition: 'Sorcerer', level: 5, maxHp: 60, instruments: 'Implement, Raiment, Talisman' }
const joining = (values, ...names) => names.map((name) => ({ type: 'add-character', name, values }))

describe('a later cast', () => {
  test('keeps its Power', async () => {
    const gm = evening('red-age')
    const gale = { type: 'cast', who: 'Kesh', spell: 'Gale' }
    await gm.run(...joining(SORCERER, 'Kesh'), { ...gale, power: 3 }, gale)
    await gm.run({ type: 'correct', entry: 2, to: { ...gale, power: 1 } })
    expect(gm.shown('Kesh').mana).toBe(10)
  })

  test('keeps its level, even when the cast that gave it is struck out', async () => {
    const gm = evening('rocksfall')
    const ward = { type: 'cast', who: 'Ash', spell: 'Great ward', dice: [20] }
    await gm.run(...joining({ ...MYSTIC, source: 14 }, 'Ash'), { ...ward, level: 3 }, ward)
    await gm.run({ type: 'correct', entry: 2, to: { ...ward, level: 1 } })
    expect(gm.shown('Ash').source).toBe(14 - 1 - 4)
    await gm.run({ type: 'strike', entry: 2 })
    expect(gm.shown('Ash').source).toBe(14 - 4)
  })

  const own = (amount) => ({
    spells: [
      {
        rules: 'rocksfall',
        name: 'Fireball',
        level: 3,
        targets: 'area',
        outcomes: [{ kind: 'damage', amount }],
      },
    ],
  })
  const fireball = (who, target, dice) => ({
    type: 'cast',
    who,
    spell: 'Fireball',
    targets: [target],
    dice,
    override: true,
  })

  test.each([
    { what: 'the catalogue’s entry when the library gains a namesake', first: null, taken: 30 },
    { what: 'its entry when the spell is edited in the library', first: own('7'), taken: 7 },
  ])('keeps $what, and so does the corrected cast', async ({ first, taken }) => {
    const gm = evening('rocksfall')
    if (first) await gm.library.save(first)
    const dice = first ? [20] : [20, 6, 6, 6, 6, 6, 1]
    await gm.run(
      ...joining({ ...MYSTIC, source: 10 }, 'Ash', 'Cy'),
      ...joining({ maxHp: 60, ref: 0 }, 'Bo', 'Di', 'Ed'),
      fireball('Ash', 'Bo', dice),
      fireball('Cy', 'Di', dice),
    )
    await gm.library.save(own('1'))
    await gm.run({ type: 'correct', entry: 6, to: fireball('Ash', 'Ed', dice) })
    expect(['Bo', 'Di', 'Ed'].map((name) => 60 - gm.shown(name).hp)).toEqual([0, taken, taken])
  })

  test('of a free name stays free when a cast of a namesake from the library is put before it', async () => {
    const gm = evening('rocksfall')
    const zap = { type: 'cast', who: 'Ash', spell: 'Zap', level: 1, targets: ['Bo'], dice: [20] }
    await gm.run(...joining({ ...MYSTIC, source: 10 }, 'Ash', 'Bo'), zap)
    await gm.library.save({ spells: [{ ...own('7').spells[0], name: 'Zap', level: 1 }] })
    await gm.run({ type: 'insert', after: 2, action: zap })
    expect(gm.shown('Bo').hp).toBe(53)
  })
})

test('a counterspell answers the cast as it is corrected', async () => {
  const gm = evening('red-age')
  const gale = { type: 'cast', who: 'Vey', spell: 'Gale' }
  await gm.run(
    ...joining(SORCERER, 'Kesh', 'Vey'),
    { ...gale, power: 2 },
    { type: 'counterspell', who: 'Kesh', power: 2, against: 'Vey', incomingPower: 2 },
  )
  const rolls = ({ answers }) => answers.flatMap(({ answer }) => answer.faces ?? [])
  expect(rolls(gm.campaign.present.recent[0])).toEqual([])
  await gm.run({ type: 'correct', entry: 3, to: { ...gale, power: 3 }, dice: [1, 20] })
  const [, counter] = gm.campaign.present.recent
  expect([counter.title, rolls(counter)]).toEqual([expect.stringContaining('a Power 3 spell'), [1, 20]])
})

test('all of 600 undone actions are brought back', async () => {
  const gm = evening('rocksfall')
  await gm.run(...joining({ maxHp: 900 }, 'Ash'), ...Array(600).fill(hit('Ash', 1)))
  await gm.run(...Array(600).fill({ type: 'undo' }), note('A crow calls.'), { type: 'bring-back' })
  expect(gm.shown('Ash').hp).toBe(300)
})

test('ten times the corrections of one action store at most twelve times the rows', async () => {
  async function rowsAdded(corrections) {
    const gm = evening('rocksfall')
    const rows = () => gm.campaign.store.sql('SELECT count(*) AS rows FROM entries').get().rows
    await gm.run(...joining({ maxHp: 900 }, 'Ash'), hit('Ash', 1), note('One'), note('Two'))
    const before = rows()
    await gm.run(
      ...Array.from({ length: corrections }, (_, more) => ({
        type: 'correct',
        entry: 2,
        to: hit('Ash', 2 + more),
      })),
    )
    return rows() - before
  }
  expect(await rowsAdded(50)).toBeLessThanOrEqual(12 * (await rowsAdded(5)))
})
