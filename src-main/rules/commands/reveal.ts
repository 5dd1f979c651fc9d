import { id, targets, who } from '../core/basics/values'
import { command } from '../core/engine/command'
import { say, title } from '../core/engine/narrate'
import { context, emit, now, refuse, type Rule } from '../core/engine/rule'
import { phrase } from '../core/journal/phrase'
import { changeCreature, creature, creatures } from '../creatures/creatures'
import { soleOf, theyDo } from '../creatures/names'
import { changeEffect, effectName } from '../effects/effects'
import { valueText } from '../party/set-values'
import { unknownOf } from '../party/unknown'
import { effect } from './effects'

function* revealHidden(refs: string[]): Rule {
  const hidden = (yield* creatures(refs)).filter((one) => one.hidden)
  if (hidden.length === 0) yield* refuse('no-change', 'None of them is hidden.')
  for (const { id } of hidden) yield* changeCreature(id, { hidden: false })
  yield* title(theyDo(hidden, 'is revealed', 'are revealed'), soleOf(hidden))
}

function* revealCreature(ref: string): Rule {
  const subject = yield* creature(ref)
  const { id, name, hidden } = subject
  if (hidden) return yield* revealHidden([id])
  const present = yield* context()
  const { knownEffects = {}, effects } = present.world
  const others = Object.entries(knownEffects).filter(
    ([key, believed]) => !(believed ?? effects.find((one) => one.id === key))?.targets.includes(id),
  )
  const mistaken = others.length < Object.keys(knownEffects).length
  if (!subject.known && !mistaken) yield* refuse('no-change', `The players know all of ${name}’s numbers.`)
  yield* title(`The truth about ${name}`, id)
  yield* changeCreature(id, { known: null })
  if (mistaken) yield* emit({ type: 'effects-known', effects: Object.fromEntries(others) })
  for (const { label, known, truth } of unknownOf(present, subject))
    yield* say(`${label} ${valueText(known)} → ${valueText(truth)}`, { who: id })
}

function* revealEffect(ref: string): Rule {
  const found = yield* effect(ref)
  if (found.audience === 'all')
    yield* refuse(
      'no-change',
      `The players ${found.begins ? 'learn of it when it begins' : 'know of it'}: ${found.label}.`,
    )
  yield* changeEffect(found.id, { audience: 'all' })
  const name = effectName(yield* now(), { ...found, audience: 'all' })
  yield* title(phrase`${name} is revealed`, found.targets.length === 1 ? found.targets[0] : null)
}

/** The players know it from now on. What they were told before stays as it was. */
export const reveal = command(
  'reveal',
  { who: who.optional(), targets: targets.optional(), effect: id.optional() },
  (args): Rule => {
    if ([args.who, args.targets, args.effect].filter(Boolean).length !== 1)
      return refuse('bad-input', 'Give one thing to reveal: who, targets or effect.')
    if (args.who) return revealCreature(args.who)
    return args.effect ? revealEffect(args.effect) : revealHidden(args.targets ?? [])
  },
)
