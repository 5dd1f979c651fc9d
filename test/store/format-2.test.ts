import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { checkCampaign } from '../../src-main/campaign/check'
import { makeCorrection, previewCorrection } from '../../src-main/campaign/corrections/preview'
import { Inbox } from '../../src-main/campaign/roster/inbox'
import { runScript } from '../../src-main/campaign/script'
import { readTableFile } from '../../src-main/campaign/tables/file'
import { comingUp as fallingDue } from '../../src-main/campaign/views/dates'
import { stateJson } from '../../src-main/campaign/views/state'
import { rulesId } from '../../src-main/rules/core/world/world'
import { ruleSets } from '../../src-main/rules/rule-sets'
import { Game } from '../support/game'
import { copyOf, finish, FIXTURES, logOf } from './released'
import { open } from './support'

function play(campaign, command) {
  campaign.act({ command, override: true, roller: 'app' })
  finish(campaign)
}

function shownOf(campaign, name) {
  return stateJson(campaign).characters.find((one) => one.name === name)
}

function effectsOf(campaign, name) {
  return shownOf(campaign, name).effects.map(({ label }) => label)
}

/** What the journal says of one round of turns. */
async function playRound(campaign) {
  finish(campaign)
  const before = (await logOf(campaign, false)).sessions.at(-1).entries.length
  const { round, turn } = stateJson(campaign).fights[0]
  campaign.atomically(() => {
    for (let now; (now = stateJson(campaign).fights[0]).round === round || now.turn !== turn;)
      play(campaign, { type: 'next-turn' })
  })
  const entries = (await logOf(campaign, false)).sessions.at(-1).entries.slice(before)
  return entries.flatMap(({ lines }) => lines).join('\n')
}

describe.each(rulesId.options)('a %s campaign of format 2 with every kind of effect and trigger', (rules) => {
  const fixture = join(FIXTURES, 'format-2', rules)
  const facts = JSON.parse(readFileSync(`${fixture}.facts`, 'utf8'))
  const opened = () => open(copyOf(`format-2/${rules}`))
  const tablesOf = ({ tables }) =>
    tables.map(({ id, rows }) => [id, rows.map(({ text, consequences = [] }) => [text, consequences.length])])

  test('opens with the same state, and keeps the old file beside it', () => {
    const campaign = opened()
    const { characters, scene, comingUp, followUps, question: _wording, ...rest } = facts.show
    const timed = (effects) => effects.map(({ id, label, left, pending }) => ({ id, label, left, pending }))
    const shown = stateJson(campaign)
    expect(shown).toMatchObject({ ...rest, scene: timed(scene) })
    expect(shown.characters).toMatchObject(
      // A blank base attack bonus may now be worked out.
      characters.map(({ cannotCast: _reasons, effects, bab, ...one }) => ({
        ...one,
        ...(typeof bab === 'number' && { bab }),
        effects: timed(effects),
      })),
    )
    expect(fallingDue(campaign, new Set()).map(({ left }) => left)).toEqual(comingUp.map(({ left }) => left))
    expect(shown.followUps).toEqual(followUps)
    expect(tablesOf(campaign.world)).toEqual(facts.tables)
    expect(readdirSync(dirname(campaign.store.path))).toContain('Old (format 2).wildsurge')
  })

  test('has the same journal, with its secrets kept, and passes the check', async () => {
    const campaign = opened()
    const rows = (sql) => campaign.store.sql(sql).all().map(Object.values)
    expect({
      entries: rows(
        'SELECT id, parent, live, undo_to, original, mark, session, clock FROM entries ORDER BY id',
      ),
      pins: rows('SELECT entry FROM pins').flat(),
      head: campaign.present.head,
      redo: campaign.present.redo.id,
      journal: (await logOf(campaign, false)).sessions.map(({ entries }) =>
        entries.map(({ title, lines }) => [title, ...lines]),
      ),
    }).toEqual({ ...facts, show: undefined, question: undefined, tables: undefined })
    expect(JSON.stringify(await logOf(campaign, true))).not.toMatch(/Secret curse|Veiled Stalker|Ægir/)
    expect(checkCampaign(campaign)).toBe(facts.entries.filter(([, , live]) => live).length)
  })

  test('finishes its open question with the dice that were typed', () => {
    const campaign = opened()
    const { hp, effects } = shownOf(campaign, 'Birch')
    expect(effects.map(({ label }) => label)).toContain('Secret curse')
    campaign.answer({ type: 'faces', faces: [20] })
    campaign.answer({ type: 'faces', faces: [1] })
    finish(campaign)
    expect(shownOf(campaign, 'Birch').hp).toBe(hp - 5)
  })

  test('runs all that it kept for later, and undoes to its start', () => {
    const campaign = opened()
    const end = campaign.world.clock + 40 * 86_400
    campaign.atomically(() => {
      finish(campaign)
      for (const { id } of campaign.world.effects.filter(({ label }) => label.endsWith('(dormant)')))
        play(campaign, { type: 'trigger-spell', effect: id })
      for (const { id } of campaign.world.followUps) {
        if (campaign.world.followUps.some((one) => one.id === id))
          play(campaign, { type: 'resolve-follow-up', id })
      }
      play(campaign, { type: 'next-turn' })
      for (const { id } of campaign.world.fights) play(campaign, { type: 'end-fight', fight: id })
      // A skip stops early for whatever needs the GM, and each round while somebody bleeds.
      for (let skips = 0; skips < 80 && campaign.world.clock < end; skips++) {
        play(campaign, { type: 'pass-time', duration: end - campaign.world.clock })
        const bleeding = campaign.world.effects.find(({ label }) => /^(Bleeding|Dying)/.test(label))
        if (bleeding) play(campaign, { type: 'end-effect', effect: bleeding.id })
      }
    })
    expect(campaign.world.clock).toBe(end)
    expect(campaign.world.effects.filter(({ onEnd, begins }) => onEnd ?? begins)).toEqual([])
    checkCampaign(campaign)
    campaign.atomically(() => {
      while (campaign.present.head > 0) campaign.undo()
    })
    expect(campaign.world.creatures).toEqual([])
  })

  test('rolls every row of its house table', () => {
    const campaign = opened()
    campaign.undo()
    const { rows } = campaign.world.tables.find(({ id }) => id === 'omens')
    campaign.atomically(() => {
      for (const { from, text } of rows.slice(0, -1)) {
        play(campaign, { type: 'roll-table', table: 'omens', roll: from, who: 'Ash' })
        expect(JSON.stringify(campaign.present.recent[0].events)).toContain(text)
        campaign.undo()
      }
    })
  })

  test('has old actions that can be corrected', async () => {
    const campaign = opened()
    campaign.undo()
    const { number } = (await logOf(campaign, false)).sessions
      .at(-1)
      .entries.find(({ title }) => title === 'Ash joins the party')
    const { values } = campaign.store
      .latest(campaign.present.head, 500)
      .find(({ title }) => title === 'Ash joins the party').action.command
    const to = { type: 'add-character', name: 'Ash', values: { ...values, maxHp: 777 } }
    const names = campaign.world.creatures.map(({ name }) => name)
    await runScript(
      campaign,
      JSON.stringify({ type: 'correct', entry: number, to, drop: true, override: true, roller: 'app' }),
    )
    expect(shownOf(campaign, 'Ash').maxHp).toBe(777)
    expect(campaign.world.creatures.map(({ name }) => name)).toEqual(names)
    expect(campaign.world.tables.map(({ id }) => id)).toEqual(facts.tables.map(([id]) => id))
    checkCampaign(campaign)
  })

  test('keeps every die when all of it is played again, and takes no new wording for a new outcome', () => {
    const campaign = opened()
    campaign.undo()
    const dice = () =>
      [...campaign.store.between(0, campaign.present.head)].flatMap(({ answers }) =>
        answers.flatMap(({ answer }) => answer.faces?.join() ?? []),
      )
    const played = dice()
    const action = { command: { type: 'rename-campaign', name: 'Renamed' } }
    const correction = { change: { type: 'insert', entry: 0, action }, replies: [], decisions: [] }
    const flipped = previewCorrection(campaign, correction).flips.map(({ title }) => title)
    expect(flipped.filter((title) => /takes \d+ damage|Fireball|Hold Person/.test(title))).toEqual([])
    makeCorrection(campaign, correction)
    expect(dice().toSorted()).toEqual(played.toSorted())
  })

  test.each(['json', 'csv'])('has a %s roster that still brings the party back', async (format) => {
    const game = new Game(ruleSets[rules])
    const inbox = new Inbox()
    const id = inbox.add(`roster.${format}`, readFileSync(`${fixture}-roster.${format}`))
    game.do(await inbox.command(game, { files: [{ id, fixes: {} }] }))
    const party = facts.show.characters.filter(({ kind }) => kind === 'pc')
    expect(game.world.creatures).toMatchObject(
      party.map(({ name, level, maxHp }) => ({ name, level, maxHp })),
    )
  })

  test('has exported tables that still import', async () => {
    const tables = await readTableFile(`${fixture}-tables.json`)
    const { world } = new Game(ruleSets[rules]).do({ type: 'import-tables', tables })
    expect(tablesOf(world).toSorted()).toEqual(facts.tables.toSorted())
  })
})

test('what recurs in a Rocksfall campaign of format 2 acts in the next round', async () => {
  const campaign = open(copyOf('format-2/rocksfall'))
  const [chief, elm] = [shownOf(campaign, 'Bandit chief'), shownOf(campaign, 'Elm')]
  const told = await playRound(campaign)
  // Acid arrow, the GM's own spell, the storm and the dying check.
  for (const roll of [/\(2d4/, /\(5d4/, /DC 15/, /stabilise/]) expect(told).toMatch(roll)
  expect(told).toMatch(/Temporary hit points 12 → (8|9|10|11)/)
  expect(told).toMatch(/Mire Hulk: a new save/)
  expect(shownOf(campaign, 'Bandit chief').hp).toBeLessThan(chief.hp)
  expect(shownOf(campaign, 'Elm').conDamage).toBe(elm.conDamage + 1)
  expect(shownOf(campaign, 'Elm').hp).toBeLessThanOrEqual(elm.hp - 4)
  expect(effectsOf(campaign, 'Tobin Reed')).toContain('Enlarge Person')
})

test('what recurs in a Red Age campaign of format 2 acts in the next round', async () => {
  const campaign = open(copyOf('format-2/red-age'))
  const { hp } = shownOf(campaign, 'Cinder Priest')
  expect(await playRound(campaign)).toMatch(/\(2d4[^]*Cinder Priest: a new save/)
  expect(shownOf(campaign, 'Cinder Priest').hp).toBeLessThan(hp)
})
