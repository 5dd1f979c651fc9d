import assert from 'node:assert/strict'
import { Problem } from '../../src-main/api/problem'
import { Campaign } from '../../src-main/campaign/campaign'
import { checkCampaign } from '../../src-main/campaign/check'
import { createSample } from '../../src-main/campaign/samples'
import { stream } from '../../src-main/campaign/seeded-dice'
import { loadTray } from '../../src-main/campaign/tray'
import { creatureViews } from '../../src-main/campaign/views/kept-creatures'
import { forecastView } from '../../src-main/campaign/views/forecast'
import { campaignView } from '../../src-main/campaign/views/play'
import { correctAtRandom } from '../corrections/properties'
import { Commands } from './commands'
import { assertSkipsAgree } from './skips'
import { TurnWatch } from './turns'

const plain = (world) => JSON.parse(JSON.stringify(world))

const FAULTS = ['cannot-write', 'damaged', 'bad-outcome', 'too-long']

/** A refusal is fine if it changed nothing. Anything else that is thrown is a crash. */
export function attempt(campaign, work) {
  const before = campaign.present
  try {
    work()
    return true
  } catch (error) {
    if (!(error instanceof Problem) || FAULTS.includes(error.code)) throw error
    assert.equal(campaign.present, before, 'a refusal changed something')
    return false
  }
}

function assertSound(campaign) {
  const view = campaignView(campaign)
  const { world, rules } = campaign
  const unseen = { ...world, creatures: world.creatures.map((one) => ({ ...one, sheet: { ...one.sheet } })) }
  assert.deepEqual(view.creatures, creatureViews({ world: unseen, rules }), 'a kept view is out of date')
  for (const { name, meters, wounds } of view.creatures) {
    for (const { label, value, max } of [...meters, { label: 'wounds', value: wounds, max: 0 }]) {
      assert.ok(Number.isInteger(value) && value >= 0 && max >= 0, `${name} has ${label} ${value} of ${max}`)
    }
  }
  assert.doesNotMatch(JSON.stringify([view.entries[0], view.comingUp]), /NaN|undefined|Infinity|\[object/)
}

function assertUndoRedo(campaign, before) {
  const after = plain(campaign.world)
  campaign.undo()
  assert.deepEqual(plain(campaign.world), plain(before), 'undo did not take it all back')
  campaign.redo()
  assert.deepEqual(plain(campaign.world), after, 'undo then redo changed something')
}

function step(campaign, commands, turns, done) {
  const { world: before, head } = campaign.present
  if (commands.chance(0.03)) {
    turns.forget()
    return attempt(campaign, () => campaign[commands.pick(['undo', 'undo', 'redo'])]())
  }
  if (commands.chance(0.004)) {
    turns.forget()
    if (correctAtRandom(campaign, commands)) assertSound(campaign)
    return
  }
  const command = commands.next(before)
  const action = {
    command,
    override: commands.chance(0.3),
    secret: commands.chance(0.05),
    roller: commands.chance(0.1) ? 'typed' : undefined,
  }
  try {
    if (commands.chance(0.1)) attempt(campaign, () => forecastView(campaign, command))
    attempt(campaign, () => campaign.act(action))
    for (let question; (question = campaign.question());)
      attempt(campaign, () => campaign.answer(commands.reply(question.request)))
    if (campaign.present.head === head) return
    done.add(command.type)
    assert.ok(
      campaign.present.recent[0].events.some(({ type }) => type === 'titled'),
      'the entry has no title',
    )
    assertSound(campaign)
    if (commands.chance(0.05)) assertUndoRedo(campaign, before)
    turns.see(campaign, command.type)
    if (commands.chance(0.02)) assertSkipsAgree(campaign, commands)
  } catch (error) {
    throw new Error(`After ${JSON.stringify(action).slice(0, 600)}: ${error.message}`, { cause: error })
  }
}

/** Plays random commands on a sample campaign, then reopens its file. Gives back the types of command that went through. */
export async function playEpisode(path, rules, seed, steps) {
  await loadTray()
  const campaign = await createSample(path, rules, seed)
  const commands = new Commands(campaign.rules, stream(`commands ${seed}`, 0))
  const turns = new TurnWatch()
  const done = new Set()
  let failure
  campaign.atomically(() => {
    try {
      for (let count = 0; count < steps; count++) step(campaign, commands, turns, done)
    } catch (error) {
      failure = error
    }
  })
  campaign.close()
  if (failure) throw failure
  const reopened = Campaign.open(path)
  try {
    assert.deepEqual(plain(reopened.world), plain(campaign.world), 'replay differs from the live state')
    checkCampaign(reopened)
  } finally {
    reopened.close()
  }
  return done
}
