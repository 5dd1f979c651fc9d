import { phrase } from '../../core/journal/phrase'
import { choose, now, secretly, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { say } from '../../core/engine/narrate'
import type { World } from '../../core/world/world'
import type { Amount } from '../../core/basics/amount'
import { rollAmount } from '../../dice/roll'
import { beginEffect, changeEffect, effectsOfKind, endEffect } from '../../effects/effects'
import { clockText } from '../../time/dates'
import { DAY, durationText, HOUR, MINUTE } from '../../time/duration'
import type { Consequence, Unit } from './consequence'
import { changeFatigue } from '../character/fatigue'
import { changeRestOnlyDamage } from '../character/damage'
import { SHORT_REST, TURN } from '../settings'
import { character } from '../character/sheet'

type Affliction = Extract<Consequence, { kind: 'affliction' }>

function secondsIn(world: World, unit: Unit): number {
  return {
    turns: setting(world, TURN),
    minutes: MINUTE,
    'tens of minutes': 10 * MINUTE,
    hours: HOUR,
    days: DAY,
  }[unit]
}

function* schedule(who: string, affliction: Affliction): Rule {
  const { name, condition, onsetIn = 'minutes', lastsIn, needsRest, hampers, exposes, note } = affliction
  const world = yield* now()
  const onset =
    secondsIn(world, onsetIn) *
    (yield* rollAmount(affliction.onset ?? 0, { who, purpose: 'onset', label: `Onset, in ${onsetIn}` }))
  const lasts =
    secondsIn(world, lastsIn) *
    (yield* rollAmount(affliction.lasts, { who, purpose: 'duration', label: `Duration, in ${lastsIn}` }))
  const arrives = world.clock + onset
  yield* beginEffect({
    label: name,
    kind: 'affliction',
    targets: [who],
    note,
    conditions: condition ? [condition] : [],
    modifiers: [
      ...(hampers ? (['vigor-advantage', 'dexterity-advantage'] as const) : []),
      ...(exposes ? (['attack-advantage', 'defense-advantage'] as const) : []),
    ].map((stat) => ({ stat, amount: -1 })),
    stacksAs: null,
    onset,
    // Time alone will not end it, so it has no end on the clock until the rest is taken.
    ...(needsRest
      ? {
          until: `until ${clockText(yield* now(), arrives + lasts)} and a Short Rest`,
          data: { kind: 'needs-rest', arrives, passes: arrives + lasts },
          ruling: 'hours-and-rest',
        }
      : { lasts }),
  })
}

export function* beginAffliction(who: string, affliction: Affliction): Rule {
  yield* affliction.onset ? secretly(schedule(who, affliction)) : schedule(who, affliction)
}

/** A rest has just finished. It counts if a Short Rest's worth of it came after the onset. */
export function* restAfflictions(who: string): Rule {
  const world = yield* now()
  for (const affliction of effectsOfKind(world, who, 'needs-rest')) {
    const { arrives, passes } = affliction.data
    if (world.clock - arrives < setting(world, SHORT_REST) * MINUTE) {
      yield* say(phrase`${affliction} set in during this rest, so it needs another`, {
        who,
        ruling: 'hours-and-rest',
      })
    } else if (passes <= world.clock) yield* endEffect(affliction, 'rested')
    else {
      yield* changeEffect(affliction.id, {
        ends: { seconds: passes, slot: null },
        until: '',
        data: null,
      })
      yield* say(phrase`${affliction} will pass in ${durationText(passes - world.clock)}`, {
        who,
        ruling: 'hours-and-rest',
      })
    }
  }
}

export function* embrittle(who: string, amount: Amount): Rule {
  const { name } = yield* character(who)
  const options = [
    {
      value: 'possession',
      label: 'A possession crumbles',
      detail: 'On them at least an hour; not Panoply or a permanent magic item',
    },
    {
      value: 'nothing',
      label: 'There is nothing to crumble',
      detail: `${amount} damage, and twice that as Spirit Fatigue`,
    },
  ]
  const found = yield* choose(
    { who, purpose: 'embrittlement', label: `Embrittlement strikes ${name}` },
    { type: 'one', options, suggested: 'possession' },
  )
  if (found === 'possession') {
    const item = yield* choose(
      { who, purpose: 'possession', label: 'Which possession, picked at random?' },
      { type: 'text', suggested: 'a possession' },
    )
    return yield* say(`Embrittlement: ${name} loses ${item.trim() || 'a possession'} to dust`, {
      who,
      tone: 'bad',
    })
  }
  yield* say(`Embrittlement finds nothing to crumble, and turns on ${name}`, {
    who,
    tone: 'bad',
    ruling: 'embrittlement',
  })
  const damage = yield* rollAmount(amount, { who, purpose: 'embrittlement', label: 'Spirit damage' })
  yield* changeFatigue(who, 'spiritFatigue', 2 * damage)
  yield* changeRestOnlyDamage(who, damage)
}
