import { z } from 'zod'
import { LIMITS } from '../core/basics/limits'
import { name, targets, who, whole } from '../core/basics/values'
import { listed, plural } from '../core/basics/words'
import { isKnown } from '../core/engine/audience'
import { command } from '../core/engine/command'
import { say, title } from '../core/engine/narrate'
import { context, emit, forbid, nextId, now, refuse, secretly, type Rule } from '../core/engine/rule'
import { among, phrase } from '../core/journal/phrase'
import type { Creature, Fight } from '../core/world/world'
import { creature, creatures, isDown, party } from '../creatures/creatures'
import { namesOf } from '../creatures/names'
import { freshValues } from '../party/copies'
import { runningFight } from '../time/moment'
import { addGroups, npcCommands, npcGroups } from './add-npcs'
import { completeRound } from './complete-round'
import { removeCreature } from './departures'
import { awardExperience } from './experience'
import {
  changeFight,
  fight,
  fightName,
  participants,
  pauseFight,
  running,
  secretIfPrepared,
  slotOf,
  takeFight,
  UNNAMED_FIGHT,
} from './fights'
import { join, place } from './order'
import { leaveFight, passTurn } from './turns'
import { placeKey } from './played-turns'
import { catchUnawares } from './surprise'

const which = name.optional()

function* prepare(called: string, withParty: boolean): Rule<Fight> {
  const world = yield* now()
  if (world.fights.length >= LIMITS.fights)
    yield* refuse('too-many', `A campaign holds at most ${LIMITS.fights} fights at once.`)
  const id = yield* nextId('f')
  yield* emit({
    type: 'fight-added',
    fight: { id, name: called, status: 'prepared', round: 0, turn: null, slots: [], slotsMade: 0 },
  })
  if (withParty) for (const member of party(world)) yield* place(id, member.id, null)
  return yield* fight(id)
}

const startFight = command(
  'start-fight',
  {
    fight: which,
    name: name.default(UNNAMED_FIGHT),
    surprised: z.array(who).max(LIMITS.combatants).default([]),
  },
  function* (args): Rule {
    const world = yield* now()
    const waiting = world.fights.findLast(({ status }) => status !== 'running')
    const within = args.fight
      ? yield* fight(args.fight)
      : ((yield* takeFight(waiting)) ?? (yield* prepare(args.name, true)))
    if (within.status === 'running') yield* refuse('no-change', `${within.name} is already running.`)
    if (!within.slots.some(({ creature }) => creature))
      yield* refuse('empty-fight', `Nobody is in ${within.name} yet.`)
    yield* title(
      phrase`${fightName(within, 'The fight')} ${within.status === 'paused' ? 'resumes' : 'begins'}`,
    )
    if (isKnown(yield* now(), within)) yield* changeFight(within.id, { knownName: true })
    const other = runningFight(world)
    if (other) yield* pauseFight(other)
    for (const { creature, initiative } of within.slots)
      if (creature && initiative === null) yield* place(within.id, creature, 'roll')
    const surprise = yield* catchUnawares(within.id, args.surprised)
    const round = within.status === 'paused' ? within.round : surprise ? 0 : 1
    yield* changeFight(within.id, { status: 'running', round })
    if (within.slots.some(({ id, creature }) => id === within.turn && creature)) return
    // Who goes first follows from the order, so it is kept only for as long as that order is.
    const order = (yield* fight(within.id)).slots.flatMap(placeKey)
    yield* passTurn(within.id, order.join(' '))
  },
)

/** Of those made for a fight, the living stay unless the GM says otherwise. A discarded fight keeps nobody. */
function* clearAway(ended: Fight, keep: boolean | undefined): Rule {
  const present = yield* context()
  const { world } = present
  const elsewhere = new Set(world.fights.flatMap((other) => participants(world, other)))
  const tookPart = new Set(participants(world, ended))
  const lives = (one: Creature): boolean =>
    tookPart.has(one) &&
    one.status === 'active' &&
    (!isDown(present, one) || Boolean(freshValues(present, one).regeneration))
  const stays = (one: Creature): boolean =>
    keep === undefined
      ? ended.status !== 'prepared' && lives(one)
      : keep && (lives(one) || ended.slots.some(({ creature }) => creature === one.id))
  const made = world.creatures.filter((one) => one.extra && !elsewhere.has(one))
  const kept = made.filter((one) => one.kind === 'npc' && stays(one))
  for (const one of made) {
    if (one.kind === 'pc' || kept.includes(one))
      yield* emit({ type: 'creature-changed', id: one.id, set: { extra: false } })
    else yield* removeCreature(one.id)
  }
  if (kept.length > 0) yield* secretly(say(phrase`Kept among the NPCs: ${namesOf(kept)}`))
}

const endFight = command(
  'end-fight',
  { fight: which, keepNpcs: z.boolean().optional(), award: z.boolean().default(false) },
  function* (args): Rule {
    const within = yield* fight(args.fight)
    const prepared = within.status === 'prepared'
    yield* secretIfPrepared(
      within,
      title(
        prepared
          ? `${within.name} is discarded`
          : phrase`${fightName(within, 'The fight')} ends after ${within.round === 0 ? 'the surprise round' : plural(within.round, 'round')}`,
      ),
    )
    if (!prepared) yield* awardExperience(within, args.award)
    yield* emit({ type: 'fight-removed', id: within.id })
    yield* clearAway(within, args.keepNpcs)
    if (within.status === 'running') yield* completeRound()
  },
)

export const fightCommands = [
  command(
    'prepare-fight',
    {
      name: name.optional(),
      party: z.boolean().default(true),
      like: name.optional(),
      /** Those of a library fight are copied here before the command is stored. */
      groups: npcGroups.optional(),
    },
    function* (args): Rule {
      if (args.like && !args.groups)
        yield* refuse('no-fight', `The library has no fight called "${args.like}".`)
      const called = args.name ?? args.like ?? UNNAMED_FIGHT
      yield* secretly(title(`${called} is prepared`))
      const within = yield* prepare(called, args.party)
      if (args.groups?.length) yield* addGroups(within, args.groups)
    },
  ),
  ...npcCommands,
  command(
    'join-fight',
    { fight: which, targets: targets.min(1), initiative: whole.optional() },
    function* (args): Rule {
      const within = yield* fight(args.fight)
      const joining = yield* creatures(args.targets)
      yield* secretIfPrepared(
        within,
        title(
          phrase`${among(joining, (seen) => `${listed(seen.map(({ name }) => name))} ${seen.length === 1 ? 'joins' : 'join'}`)} ${fightName(within)}`,
        ),
      )
      for (const { id, name, status } of joining) {
        if (within.slots.some(({ creature }) => creature === id))
          yield* refuse('no-change', `${name} is already in ${within.name}.`)
        if (status !== 'active') yield* forbid('not-in-play', `${name} is ${status}.`)
        yield* secretIfPrepared(within, join(within, id, args.initiative))
      }
    },
  ),
  command('leave-fight', { fight: which, who }, function* (args): Rule {
    const within = yield* fight(args.fight)
    const subject = yield* creature(args.who)
    yield* slotOf(within, subject)
    yield* secretIfPrepared(within, title(phrase`${subject} leaves ${fightName(within)}`, subject.id))
    yield* leaveFight(within.id, subject.id)
  }),
  startFight,
  command('pause-fight', {}, function* (): Rule {
    const within = yield* running()
    yield* title(phrase`${fightName(within, 'The fight')} is paused`)
    yield* pauseFight(within)
  }),
  endFight,
] as const
