import assert from 'node:assert/strict'
import { text } from 'node:stream/consumers'
import { Problem } from '../../src-main/api/problem'
import { checkCampaign } from '../../src-main/campaign/check'
import { Log } from '../../src-main/campaign/journal/log'
import { exportRoster } from '../../src-main/campaign/roster/export'
import { createSample } from '../../src-main/campaign/samples'
import { stream, throwDice } from '../../src-main/campaign/seeded-dice'
import { playerView } from '../../src-main/campaign/views/player'
import { riskCards } from '../../src-main/campaign/views/risk-cards'
import { party } from '../../src-main/rules/creatures/creatures'
import { Commands } from './commands'

/** Ids count secret things too, so creatures are made before the evenings part. The dice tray has dice of its own. */
const LEFT_OUT = /^(add-(character|npcs|groups)|import-characters|roll-dice|reveal)$/
/** The table sees these whatever the GM ticks. */
const PLAIN_TO_SEE =
  /fight|session|turn|campaign|ruling|table|follow-up|initiative|combatant|status|remove-character|delay|ready|act-now|rest$|until-fit|treat-wounds|process-fos|calendar|time|dice|metamagic|-effect|spell-copy|rule-on/
const EXPORTS = [
  ...['md', 'html', 'wiki', 'csv', 'json'].map((format) => ({ format, brief: false })),
  { format: 'md', brief: true },
]

/** Plays a command with dice that hang only on the step, the creature and the purpose. Null if it is refused. */
function play(campaign, action, step) {
  const thrown = new Map()
  const rolls = []
  function script(request) {
    if (request.kind === 'choice') return { value: request.form.suggested }
    const stem = `${step} ${request.who} ${request.purpose} ${request.secret}`
    thrown.set(stem, (thrown.get(stem) ?? 0) + 1)
    const faces = throwDice(request.dice, stream(stem, thrown.get(stem)))
    const natural = request.keep
      ? Math[request.keep === 'highest' ? 'max' : 'min'](...faces)
      : faces.reduce((a, b) => a + b)
    rolls.push(`${stem} ${thrown.get(stem)} ${faces.length} ${request.bands.map((band) => natural >= band)}`)
    return { faces, typed: true }
  }
  try {
    campaign.act(action, { script })
    return rolls
  } catch (error) {
    if (error instanceof Problem) return null
    throw error
  }
}

/** What anybody at the table can see for themselves, read from the GM's world. */
function plainToSee({ world, rules }) {
  return JSON.stringify([
    world.clock,
    // The campaign's spell entries and verdicts are rules of the table, as its rulings are.
    world.ruleData,
    world.creatures.map((one) => [
      one.status,
      one.kind,
      one.hidden,
      (rules.hitPoints(world, one)?.current ?? 1) > 0,
    ]),
    world.fights.map(({ status, round, turn, slots }) => [
      status,
      round,
      slots.map(({ id, creature, waiting }) => [creature, waiting, id === turn]),
    ]),
    world.effects
      .filter(({ audience }) => audience === 'all')
      .map(({ label, targets, begins, ends }) => [label, targets, begins?.seconds, ends?.seconds]),
    world.followUps.filter(({ audience }) => audience === 'all').map(({ label, cause }) => [label, cause]),
  ])
}

function rowsAndSetbacks({ present }) {
  const told = present.recent[0].events.filter(
    ({ type, tone }) => type === 'row-hit' || (type === 'judged' && tone === 'bad'),
  )
  return told.map(({ text }) => text).join()
}

/** The same command, for the world in which its effects, fights and follow-ups have other ids. */
function translated(command, from, to) {
  const open = ({ effects, fights, followUps }) =>
    [...effects, ...fights, ...followUps].filter(({ audience }) => audience !== 'gm')
  const ids = new Map(open(from).map(({ id }, index) => [id, open(to)[index]?.id]))
  return JSON.parse(JSON.stringify(command), (_, value) => ids.get(value) ?? value)
}

function secretCommand(commands, world) {
  const { id } = commands.pick(party(world)) ?? {}
  const amount = commands.between(1, 4)
  const modifier = { stat: commands.pick(commands.rules.stats).value, amount: commands.pick([-2, 2]) }
  const usual = [
    { type: 'damage', targets: [id], amount, nonlethal: commands.chance(0.3) },
    { type: 'add-effect', label: 'Hex', targets: [id], modifiers: [modifier], lasts: '9 hours' },
    { type: 'add-effect', label: 'Vigour', targets: [id], modifiers: [{ stat: 'temp-hp', amount }] },
    {
      type: 'add-effect',
      label: commands.pick(commands.rules.conditions).label,
      targets: [id],
      lasts: '1 min',
    },
    world.rules === 'rocksfall'
      ? { type: 'harm-ability', who: id, ability: commands.pick(['con', 'int', 'wis']), amount }
      : { type: 'edit-character', who: id, values: { drain: amount } },
  ]
  if (commands.chance(0.5)) return commands.pick(usual)
  const command = commands.next(world)
  const aboutNpc = world.creatures.some(
    ({ id, kind }) => kind === 'npc' && JSON.stringify(command).includes(`"${id}"`),
  )
  return LEFT_OUT.test(command.type) || PLAIN_TO_SEE.test(command.type) || aboutNpc
    ? commands.pick(usual)
    : command
}

async function handouts(campaign) {
  const logs = EXPORTS.map(({ format, brief }) =>
    Log.use(campaign, { sessions: null, players: true, brief }, {}, (log) => text(log.text(format))),
  )
  const casts = party(campaign.world).some(
    (one) => !one.hidden && campaign.rules.card(campaign.world, one).casts,
  )
  const all = [
    ...(await Promise.all(logs)),
    ...(casts ? [riskCards(campaign), exportRoster(campaign, { format: 'json', npcs: false })] : []),
  ]
  return all.map((one) => one.replace(/\d{4}-\d\d-\d\d(T[\d:.]+Z)?/g, ''))
}

/** Plays one evening twice, once with secret actions between the open ones. An action whose plain outcome differs is undone. */
export async function playTwoEvenings(paths, rules, seed, steps) {
  const [open, sly] = await Promise.all(paths.map((path) => createSample(path, rules, seed)))
  const commands = new Commands(open.rules, stream(`evenings ${seed}`, 0))
  const counts = { secret: 0, open: 0, retold: 0 }
  const story = []
  function secretStep(step) {
    const command = secretCommand(commands, sly.world)
    if (!play(sly, { command, secret: true, override: true }, `secret ${step}`)) return
    if (plainToSee(sly) !== plainToSee(open)) return sly.undo()
    story.push({ ...command, secret: true })
    counts.secret++
  }
  function openStep(step) {
    const command = commands.next(open.world)
    if (LEFT_OUT.test(command.type) || command.groups?.length) return
    const twin = translated(command, open.world, sly.world)
    const rolls = play(open, { command, override: true }, step)
    if (!rolls) return
    const others = play(sly, { command: twin, override: true }, step)
    const same =
      others &&
      rolls.every((one) => others.includes(one)) &&
      plainToSee(open) === plainToSee(sly) &&
      open.world.creatures.every(
        ({ kind, wounds }, index) => kind === 'pc' || wounds === sly.world.creatures[index].wounds,
      ) &&
      rowsAndSetbacks(open) === rowsAndSetbacks(sly)
    if (!same) return void [open.undo(), others && sly.undo()]
    story.push(command)
    counts.open++
    if (sly.present.recent[0].events.some(({ type }) => type === 'retold')) counts.retold++
  }
  function evening() {
    for (let step = 0; step < steps; step++) {
      if (commands.chance(0.2)) secretStep(step)
      else openStep(step)
      assert.deepEqual(playerView(sly), playerView(open))
    }
  }
  try {
    open.atomically(() => sly.atomically(evening))
    const [told, expected] = [await handouts(sly), await handouts(open)]
    told.forEach((one, index) => assert.deepEqual(one.split('\n'), expected[index].split('\n')))
    checkCampaign(sly)
    return counts
  } catch (error) {
    error.message = `Seed ${seed}, after ${JSON.stringify(story.slice(-2)).slice(0, 900)}: ${error.message}`
    throw error
  } finally {
    open.close()
    sly.close()
  }
}
