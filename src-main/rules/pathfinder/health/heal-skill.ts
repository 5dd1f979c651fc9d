/** What the Heal skill does. A healer's kit is taken to be at hand. */
import { z } from 'zod'
import { sum, who } from '../../core/basics/values'
import { listed, signed } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { say, title, verdict } from '../../core/engine/narrate'
import type { Bar, Odds } from '../../core/engine/odds-summary'
import { forbid, mark, now, refuse } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { orElse, phrase, type Words } from '../../core/journal/phrase'
import { creatures } from '../../creatures/creatures'
import { namesOf } from '../../creatures/names'
import type { Roll } from '../../dice/roll'
import { effectsOfKind } from '../../effects/effects'
import { chanceOf } from '../../odds/enumerate'
import { character, levelOf, type Character, type Sheet } from '../sheet/sheet'
import { cannotAct } from '../stats/actions'
import { check } from '../stats/checks'
import { skillTotal } from '../stats/skills'
import { stopBleeds } from './bleed'
import { becomeStable } from './dying'

const FIRST_AID_DC = 15
const CARE_DC = 15
const MOST_PATIENTS = 6

export const HELPS = 'helps'

/** In place of the sheet's Heal. */
export const healBonus = z.int().min(-100).max(100).optional()

export function* mayTreat(healer: Character): Rule {
  const reasons = cannotAct(yield* now(), healer)
  if (reasons.length > 0)
    yield* forbid('cannot-act', `${healer.name} cannot treat anyone: ${listed(reasons).toLowerCase()}.`)
}

export function* healCheck(healer: Character, dc: number, bonus?: number, bands?: number[]): Rule<Roll> {
  const typed = { ...healer, sheet: { ...healer.sheet, skills: `Heal ${signed(bonus ?? 0)}` } }
  const parts = skillTotal(yield* now(), bonus === undefined ? healer : typed, 'heal')
  const rolled = yield* check(healer.id, {
    purpose: 'heal check',
    label: 'Heal check',
    parts,
    dc: [{ label: 'base', amount: dc }],
    bands: bands?.map((margin) => dc + margin - sum(parts)),
    ruling: 'care',
  })
  if (rolled.passed) yield* mark(HELPS)
  return rolled
}

export function healBars(odds: Odds, helps: string, fails: string): Bar[] {
  const chance = chanceOf(odds, HELPS)
  return [
    { label: helps, chance, tone: 'good' },
    { label: fails, chance: 1 - chance, tone: 'bad' },
  ]
}

export function byHealer(patient: Character, healer: Character): Words {
  return healer.id === patient.id ? '' : orElse(phrase` by ${healer}`, '')
}

/** How many nights of rest would mend them. */
function nightsToMend(patient: Character): number {
  return Math.max(patient.wounds / Math.max(1, levelOf(patient)), ...Object.values(patient.sheet.damage))
}

/** The worst hurt first. Nobody cares for themselves. */
export function patientsOf(carer: string, resting: readonly Character[]): Character[] {
  return resting
    .filter(({ id }) => id !== carer)
    .sort((a, b) => nightsToMend(b) - nightsToMend(a))
    .slice(0, MOST_PATIENTS)
}

/** Long-term care: gives back those who heal at twice the rate for this rest. */
export function* giveCare(carer: string, resting: readonly string[]): Rule<string[]> {
  const healer = yield* character(carer)
  yield* mayTreat(healer)
  const patients = patientsOf(healer.id, yield* creatures<Sheet>(resting))
  if (patients.length === 0) yield* refuse('nobody', `${healer.name} has nobody else to care for.`)
  const { passed } = yield* healCheck(healer, CARE_DC)
  const outcome = passed
    ? phrase`Healing is doubled for ${namesOf(patients)}`
    : 'The care makes no difference'
  yield* say(outcome, { tone: passed ? 'good' : 'warn' })
  return passed ? patients.map(({ id }) => id) : []
}

const aidArgs = { who, healer: who.optional(), bonus: healBonus }

function* firstAid(args: z.output<z.ZodObject<typeof aidArgs>>, stabilises: boolean): Rule {
  const patient = yield* character(args.who)
  const { id, name } = patient
  const healer = yield* character(args.healer ?? id)
  const world = yield* now()
  const bleeding = effectsOfKind(world, id, 'bleed').length > 0
  const dying = stabilises && effectsOfKind(world, id, 'dying').length > 0
  if (!bleeding && !dying)
    yield* refuse('not-bleeding', `${name} is ${stabilises ? 'neither dying nor' : 'not'} bleeding.`)
  const what = dying ? `${name} is given first aid` : `${name}’s bleeding is treated`
  yield* title(phrase`${what}${byHealer(patient, healer)}`, id)
  yield* mayTreat(healer)
  const { passed } = yield* healCheck(healer, FIRST_AID_DC, args.bonus)
  if (!passed) return yield* verdict(dying ? 'Still dying' : 'Still bleeding', 'bad', id)
  yield* stopBleeds(id, 'treated')
  if (dying) yield* becomeStable(id)
  yield* verdict(dying ? 'Stable' : 'The bleeding stops', 'good', id)
}

export const firstAidCommands = [
  command(
    'first-aid',
    aidArgs,
    (args) => firstAid(args, true),
    (_, odds) => ({ bars: healBars(odds, 'helps', 'fails') }),
  ),
  command(
    'treat-bleed',
    aidArgs,
    (args) => firstAid(args, false),
    (_, odds) => ({ bars: healBars(odds, 'stops', 'goes on') }),
  ),
] as const
