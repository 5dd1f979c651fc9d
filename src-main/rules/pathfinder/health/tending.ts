/** A healer's help against poison and disease: a Heal check at each of the patient's saves. */
import { who } from '../../core/basics/values'
import { command } from '../../core/engine/command'
import { say, title } from '../../core/engine/narrate'
import { emit, now, refuse } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { phrase } from '../../core/journal/phrase'
import type { World } from '../../core/world/world'
import { creatures } from '../../creatures/creatures'
import {
  allEffectsOn,
  beginEffect,
  changeEffect,
  concerning,
  isKind,
  type EffectOf,
} from '../../effects/effects'
import { character, type Character, type Sheet } from '../sheet/sheet'
import { cannotAct } from '../stats/actions'
import { byHealer, giveCare, healCheck, mayTreat, patientsOf } from './heal-skill'

export type Afflicted = EffectOf<'afflicted'>

export const TENDING_BONUS = 4

/** A curse is beyond a healer. */
function canBeTended({ data }: Afflicted): boolean {
  return data.affliction.types.some((type) => type !== 'curse')
}

/** Whoever tends it, if they can just now. */
export function healerOf(world: World, { data }: Afflicted): Character | undefined {
  const healer = (world as World<Sheet>).creatures.find(({ id }) => id === data.healer)
  return healer && cannotAct(world, healer).length === 0 ? healer : undefined
}

/** The check must beat the save's DC, and not only meet it. */
export function* tendingHelps(healer: Character, dc: number): Rule<boolean> {
  return (yield* healCheck(healer, dc + 1)).passed
}

/** Runs one save against an affliction with whatever its healer adds. */
export function* whileTended<Result>(effect: Afflicted, dc: number, save: Rule<Result>): Rule<Result> {
  const healer = healerOf(yield* now(), effect)
  if (!healer || !(yield* tendingHelps(healer, dc))) return yield* save
  const { id } = yield* beginEffect({
    label: 'Tended',
    kind: 'note',
    targets: effect.targets,
    modifiers: [{ stat: effect.data.affliction.save, amount: TENDING_BONUS, type: 'competence' }],
    until: `for this save, at +${TENDING_BONUS}`,
  })
  const result = yield* save
  yield* emit({ type: 'effect-ended', id })
  return result
}

function* setHealer(effect: Afflicted, healer: Character | null): Rule {
  const { healer: _, ...data } = effect.data
  yield* changeEffect(effect.id, { data: { ...data, ...(healer && { healer: healer.id }) } })
  const words = healer
    ? phrase`${healer} makes a Heal check at each save against ${effect}`
    : phrase`Nobody treats ${effect}`
  yield* say(words, { who: effect.targets[0], ruling: 'care' })
}

/** What a carer would take over: whatever is known of, and has no healer who can act. */
export function untended(world: World, patient: string): Afflicted[] {
  return allEffectsOn(world, patient)
    .filter((effect) => isKind(effect, 'afflicted'))
    .filter((effect) => canBeTended(effect) && effect.audience === 'all' && !healerOf(world, effect))
}

/** Long-term care, with the patients' poisons and diseases treated whether or not it helps. */
export function* nurse(carer: string, resting: readonly string[]): Rule<string[]> {
  const tended = yield* giveCare(carer, resting)
  const healer = yield* character(carer)
  for (const { id } of patientsOf(healer.id, yield* creatures<Sheet>(resting)))
    for (const effect of untended(yield* now(), id)) yield* setHealer(effect, healer)
  return tended
}

export const tendCommand = command('tend', { who, healer: who.nullable() }, function* (args): Rule {
  const patient = yield* character(args.who)
  const healer = args.healer === null ? null : yield* character(args.healer)
  const ills = allEffectsOn(yield* now(), patient.id)
    .filter((effect) => isKind(effect, 'afflicted'))
    .filter(canBeTended)
  if (ills.length === 0) yield* refuse('no-effect', `${patient.name} has no poison or disease to treat.`)
  yield* title(
    healer
      ? phrase`${patient} is tended${byHealer(patient, healer)}`
      : phrase`${patient} is no longer tended`,
    patient.id,
  )
  if (healer) yield* mayTreat(healer)
  for (const effect of ills) yield* concerning(effect, setHealer(effect, healer))
})
