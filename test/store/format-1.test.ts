import { createHash } from 'node:crypto'
import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { checkCopy } from '../../src-main/campaign/backups/check-copy'
import { checkCampaign } from '../../src-main/campaign/check'
import { runScript } from '../../src-main/campaign/script'
import { campaignView } from '../../src-main/campaign/views/play'
import { comingUp as fallingDue } from '../../src-main/campaign/views/dates'
import { stateJson } from '../../src-main/campaign/views/state'
import { rulesId } from '../../src-main/rules/core/world/world'
import { factsOf } from '../fixtures/format-1/facts'
import { copyOf, finish, FIXTURES, logOf } from './released'
import { folder, open, tamper } from './support'

test.each([1, 2, 3])('the files that format %i wrote are as it wrote them', (format) => {
  const pinned = readFileSync(join(FIXTURES, `format-${format}.sha256`), 'utf8')
    .trim()
    .split(/\r?\n/)
  const hashOf = (name) =>
    createHash('sha256')
      .update(readFileSync(join(FIXTURES, name)))
      .digest('hex')
  const names = pinned.map((line) => line.split('  ')[1])
  expect(names.map((name) => `${hashOf(name)}  ${name}`)).toEqual(pinned)
})

/** Format 2 renames `lore`, and gives new shapes to an effect's own data. */
function inFormat2({ lore, effects, ...world }) {
  const kept = ({ data, ...effect }) => ({
    ...effect,
    data: Object.keys(data).length > 0 ? { kind: expect.any(String) } : null,
  })
  return { ...world, ruleData: lore, effects: effects.map(kept) }
}

test.each(rulesId.options)('the %s campaign of format 1 opens whole and plays on', (rules) => {
  const fixture = join(FIXTURES, 'format-1', rules)
  const facts = JSON.parse(readFileSync(`${fixture}.facts`, 'utf8'))
  facts.world = inFormat2(facts.world)
  const path = join(folder(), 'Old.wildsurge')
  copyFileSync(`${fixture}.wildsurge`, path)

  const campaign = open(path)
  expect(factsOf(campaign)).toMatchObject(facts)
  const live = checkCampaign(campaign)
  expect(live).toBe(facts.entries.filter(([, , isLive]) => isLive).length)

  campaign.answer({ type: 'faces', faces: [2] })
  if (campaign.question()) campaign.answer({ type: 'roll-the-rest' })
  expect(campaign.present.recent[0]).toMatchObject({ kind: 'roll-table', parent: facts.head })

  campaign.atomically(() => {
    for (let step = 0; step <= live; step++) {
      campaign.undo()
      campaignView(campaign)
    }
    expect(campaign.world.creatures).toEqual([])
    for (let step = 0; step < live; step++) campaign.redo()
  })
  expect(campaign.world).toMatchObject(facts.world)
})

describe.each(rulesId.options)('a %s campaign of format 1 with every kind of effect and trigger', (rules) => {
  const facts = JSON.parse(readFileSync(join(FIXTURES, `format-1-busy/${rules}.facts`), 'utf8'))

  test('shows the same state, exports the same logs and asks the same question', async () => {
    const campaign = open(copyOf(`format-1-busy/${rules}`))
    const { characters, comingUp, ...rest } = facts.show
    const shown = stateJson(campaign)
    expect(shown).toMatchObject(rest)
    const anyOrder = (one) => ({ ...one, cannotCast: one.cannotCast.toSorted() })
    expect(shown.characters.map(anyOrder)).toMatchObject(characters.map(anyOrder))
    expect(fallingDue(campaign, new Set()).map(({ left }) => left)).toEqual(comingUp.map(({ left }) => left))
    expect(await logOf(campaign, false)).toMatchObject(facts.log)
    // Format 1 wrongly kept an open overcast from the players when its overdraw brought a secret affliction.
    const told = ({ sessions }) =>
      sessions.flatMap(({ entries }) => entries.map(({ title, lines }) => [title, ...lines].join('\n')))
    const [now, then] = [told(await logOf(campaign, true)), told(facts.playersLog)]
    expect(now.filter((entry) => then.includes(entry))).toEqual(then)
    expect(now.filter((entry) => !then.includes(entry))).toEqual(
      rules === 'red-age' ? [expect.stringMatching(/^Dagr casts/)] : [],
    )
    expect(campaign.question().key).toBe(facts.question)
  })

  test('runs all that it kept for later, and undoes to its start', () => {
    const campaign = open(copyOf(`format-1-busy/${rules}`))
    const end = campaign.world.clock + 30 * 86_400
    function play(command) {
      campaign.act({ command, override: true })
      finish(campaign)
    }
    campaign.atomically(() => {
      finish(campaign)
      for (const { id } of campaign.world.followUps)
        if (campaign.world.followUps.some((one) => one.id === id)) play({ type: 'resolve-follow-up', id })
      play({ type: 'next-turn' })
      for (const { id } of campaign.world.fights) play({ type: 'end-fight', fight: id })
      // A skip stops early for whatever needs the GM, and each round while somebody bleeds.
      for (let skips = 0; skips < 50 && campaign.world.clock < end; skips++) {
        play({ type: 'pass-time', duration: end - campaign.world.clock })
        const bleeding = campaign.world.effects.find(({ tick }) => tick?.lethal)
        if (bleeding) play({ type: 'end-effect', effect: bleeding.id })
      }
      expect(campaign.world.clock).toBe(end)
      expect(campaign.world.effects.filter(({ onEnd, begins }) => onEnd ?? begins)).toEqual([])
      while (campaign.present.head > 0) campaign.undo()
    })
    expect(campaign.world.creatures).toEqual([])
  })

  test('has actions that can be corrected', async () => {
    const campaign = open(copyOf(`format-1-busy/${rules}`))
    campaign.undo()
    const { id, wounds } = campaign.world.creatures[0]
    const { number } = facts.log.sessions.at(-1).entries.find(({ title }) => title === 'Ash joins the party')
    const to = { type: 'add-character', name: 'Ash', values: { maxHp: 777 } }
    await runScript(
      campaign,
      JSON.stringify({ type: 'correct', entry: number, to, drop: true, override: true, roller: 'app' }),
    )
    expect(campaign.world.creatures.find(({ name }) => name === 'Ash').maxHp).toBe(777)
    expect(campaign.world.creatures[0]).toMatchObject({ id, wounds })
    checkCampaign(campaign)
  })
})

test('an unfinished correction of the last entry becomes an open question, with that entry to redo', () => {
  const path = copyOf('format-1/rocksfall')
  const { head } = JSON.parse(readFileSync(join(FIXTURES, 'format-1/rocksfall.facts'), 'utf8'))
  tamper(path, `UPDATE campaign SET open_action = json_set(open_action, '$.corrects', json('true'))`)
  const campaign = open(path)
  expect([campaign.question().request.kind, campaign.present.redo.id]).toEqual(['roll', head])
  checkCampaign(campaign)
})

test('a format 1 file whose journal gives no sound state is refused, and left alone', () => {
  const path = copyOf('format-1/red-age')
  tamper(path, `UPDATE entries SET events = replace(events, '"instruments":[', '"instruments":[7,')`)
  const before = readFileSync(path)
  expect(() => open(path)).toThrow('is damaged')
  expect([readFileSync(path).equals(before), readdirSync(dirname(path))]).toEqual([true, ['Old.wildsurge']])
})

test('checking a copy of a format 1 backup leaves nothing beside it', () => {
  const path = copyOf('format-1/red-age')
  expect(checkCopy(path).ok).toBe(true)
  expect(readdirSync(dirname(path))).toEqual(['Old.wildsurge'])
})
