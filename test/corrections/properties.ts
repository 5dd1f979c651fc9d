import assert from 'node:assert/strict'
import { Problem } from '../../src-main/api/problem'
import { makeCorrection, previewCorrection } from '../../src-main/campaign/corrections/preview'
import { revisited } from '../../src-main/campaign/corrections/revisit'
import { resolve } from '../../src-main/campaign/resolve'
import { entryText } from '../../src-main/rules/core/journal/lines'

const plain = (value) => JSON.parse(JSON.stringify(value))

/** The live actions after an entry, oldest first. */
function storyAfter({ store, present }, entry) {
  return [...store.between(entry, present.head)].filter(({ kind }) => kind !== 'correction')
}

/** All that an export or a later correction can see of them. */
function recorded(entries) {
  return plain(
    entries.map(({ action, answers, events, writtenAt, session, clock, fight, round, title }) => ({
      command: action.command,
      rest: { answers, events, writtenAt, session, clock, fight, round, title },
    })),
  )
}

/** Answers each question and decides each refusal at random. Null if the change itself is refused. */
function settled(campaign, commands, change) {
  const correction = { change, replies: [], decisions: [] }
  for (;;) {
    let preview
    try {
      preview = previewCorrection(campaign, correction)
    } catch (error) {
      if (
        error instanceof Problem &&
        !['damaged', 'cannot-write', 'bad-outcome', 'too-long'].includes(error.code)
      )
        return null
      throw error
    }
    const { question, doubts } = preview
    assert.doesNotMatch(JSON.stringify([preview.flips, preview.differences]), /NaN|undefined|\[object/)
    const open = doubts.filter(({ refusal, decision }) => refusal && !decision)
    if (question) {
      const reply = commands.reply(question.request)
      const patient = correction.replies.length < 3 || question.request.kind === 'choice'
      if (['faces', 'choice'].includes(reply.type))
        correction.replies.push({ ...question, reply: patient ? reply : { type: 'roll-the-rest' } })
    } else if (open.length === 0) return correction
    for (const { entry, refusal } of open)
      correction.decisions.push({
        entry,
        decision: refusal.overridable && commands.chance(0.5) ? 'anyway' : 'drop',
      })
  }
}

const idsMadeBy = (events) =>
  events.flatMap((event) =>
    /^(creature-added|effect-begun|fight-added|follow-up-queued|slot-added)$/.test(event.type)
      ? (event.creature ?? event.effect ?? event.slot ?? event.followUp ?? event.fight).id
      : [],
  )

/** Plays the corrected commands as a new evening would, where ids are simply counted, and gives them the same dice in turn. */
function assertAsIfPlayedRight(campaign, start, story) {
  const counted = new Map()
  const recount = (value) =>
    JSON.parse(
      JSON.stringify(value).replace(/"([cefq]\d+(\.\d+)?)"/g, (_, id) => `"${counted.get(id) ?? id}"`),
    )
  let world = start
  for (const { action, answers, events, title } of story) {
    const made = idsMadeBy(events)
    let next = world.idsMade
    for (const id of made) if (!id.includes('.')) counted.set(id, `${id[0]}${++next}`)
    const dice = recount(answers.map(({ answer }) => answer))
    const tray = answers.filter(({ key }) => key.includes('|tray '))
    const open = {
      action: recount(action),
      answers: tray.map((one) => ({ ...one, key: one.key.replace(/^\w+/, (id) => counted.get(id) ?? id) })),
    }
    const { run } = resolve({ world, rules: campaign.rules }, open, {
      random: Math.random,
      script: () => dice.shift(),
    })
    assert.equal(run.status, 'done', `“${title}” cannot be played afresh`)
    assert.deepEqual(
      plain(entryText(run.events)),
      plain(entryText(events)),
      `“${title}” reads otherwise when played afresh`,
    )
    idsMadeBy(run.events).forEach((id, index) => counted.set(made[index], id))
    world = run.world
  }
  const uncounted = (one) => ({
    ...one,
    idsMade: 0,
    fights: one.fights.map((fight) => ({ ...fight, slotsMade: 0 })),
  })
  assert.deepEqual(
    uncounted(recount(campaign.world)),
    uncounted(plain(world)),
    'it differs from playing it right',
  )
}

function assertKept(old, story, { change, replies, decisions }) {
  const dropped = new Set(decisions.flatMap(({ entry, decision }) => (decision === 'drop' ? entry : [])))
  for (const before of old) {
    if (before.id === change.entry) continue
    const again = story.find(({ original }) => original === (before.original ?? before.id))
    assert.ok(again || dropped.has(before.id), `“${before.title}” was lost`)
    if (!again) continue
    assert.deepEqual(
      [again.action.command, again.action.secret],
      [before.action.command, before.action.secret],
    )
    for (const { key, answer } of again.answers) {
      const kept = before.answers.find((one) => one.key === key)
      if (kept && 'faces' in answer && !replies.some((one) => one.key === key))
        assert.deepEqual(answer, kept.answer, `“${before.title}” lost a die`)
    }
  }
}

function randomChange(campaign, commands, entry) {
  const type = commands.pick(['correct', 'correct', 'strike', 'insert'])
  if (type === 'strike') return { type, entry: entry.id }
  const { world } = revisited(campaign, type, entry.id).past
  let command = commands.next(world)
  // Most corrections keep the kind of action.
  for (let tries = 0; type === 'correct' && command.type !== entry.kind && tries < 40; tries++)
    command = commands.next(world)
  return { type, entry: entry.id, action: { command, override: commands.chance(0.7) } }
}

/**
 * Makes a random correction among the latest actions, and holds it to what corrections promise. Gives back its type
 * if it was made.
 */
export function correctAtRandom(campaign, commands) {
  const entry = commands.pick(campaign.present.recent.filter(({ kind }) => kind !== 'correction'))
  if (!entry) return null
  const { head, world } = campaign.present
  const start = campaign.after(entry.parent).world
  const old = storyAfter(campaign, entry.parent)
  const same = commands.chance(0.15)
  const change = same
    ? { type: 'correct', entry: entry.id, action: entry.action }
    : randomChange(campaign, commands, entry)
  try {
    const correction = settled(campaign, commands, change)
    assert.equal(campaign.present.head, head, 'a preview changed something')
    if (!correction) return assert.ok(!same, 'an action is refused as its own correction')
    makeCorrection(campaign, correction)
    const story = storyAfter(campaign, entry.parent)
    const corrected = plain(campaign.world)
    if (same)
      assert.deepEqual(
        [corrected, recorded(story)],
        [plain(world), recorded(old)],
        'correcting it to itself changed something',
      )
    assertKept(old, story, correction)
    assertAsIfPlayedRight(campaign, start, story)
    campaign.undo()
    assert.deepEqual(
      [campaign.present.head, plain(campaign.world), storyAfter(campaign, entry.parent)],
      [head, plain(world), old],
      'undo did not restore the story',
    )
    campaign.redo()
    assert.deepEqual(plain(campaign.world), corrected, 'redo did not restore the correction')
    return same ? 'itself' : change.type
  } catch (error) {
    throw new Error(
      `Correcting “${entry.title}” by ${JSON.stringify(change).slice(0, 400)}: ${error.message}`,
      { cause: error },
    )
  }
}
