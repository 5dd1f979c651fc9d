import { sum, who } from '../../core/basics/values'
import { command } from '../../core/engine/command'
import type { Ailment, Regimen } from '../../core/engine/recovery'
import { context, now } from '../../core/engine/rule'
import type { Context } from '../../core/engine/rule-set'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { findCreatures } from '../../creatures/creatures'
import { stopEarly } from '../../downtime/pass-time'
import { LONGEST_REST, restUntilFit, untilFitArgs } from '../../downtime/until-fit'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { afflictionsOn, mendable } from '../../pathfinder/health/afflictions'
import { giveCare, HELPS, patientsOf } from '../../pathfinder/health/heal-skill'
import { nurse } from '../../pathfinder/health/tending'
import { ability } from '../../pathfinder/sheet/sheet'
import { shortName } from '../../pathfinder/sheet/stat-names'
import { cannotAct } from '../../pathfinder/stats/actions'
import { skillTotal } from '../../pathfinder/stats/skills'
import { HOUR } from '../../time/duration'
import type { Character, Sheet } from '../sheet'
import { forgetSleep, keepBroken } from './broken-night'
import { illnessChances } from './illness-chances'
import { nextHealing, sleepUntil } from './sleep'

function ailments(world: World, subject: Character): Ailment[] {
  const { id, wounds, sheet } = subject
  const found: Ailment[] = []
  function ledger(key: string, amount: number, what: string, mends: Ailment['mends'] = 'by rest'): void {
    if (amount > 0) found.push({ key, label: `${amount} ${what}`, mends })
  }
  const lost = wounds && mendable(world, subject, 'hp')
  ledger('hp', lost, lost === 1 ? 'hit point' : 'hit points')
  ledger('nonlethal', sheet.nonlethal, 'nonlethal damage')
  ledger('strain', sheet.strain, 'strain')
  for (const one of ability.options) {
    if (sheet.damage[one]) ledger(`${one}Damage`, mendable(world, subject, one), `${shortName(one)} damage`)
    if (sheet.drain[one]) ledger(`${one}Drain`, sheet.drain[one], `${shortName(one)} drain`, 'never')
  }
  for (const { id: key, label, data } of afflictionsOn(world, id)) {
    const { cure, times, every } = data.affliction
    found.push({ key, label, mends: (cure ?? times ?? !every) ? 'by dice' : 'never' })
  }
  return found
}

function bedRest(
  start: Context,
  sleepers: string[],
  tended: string[],
  carer?: Character,
): Omit<Regimen<Sheet>, 'label' | 'args'> {
  return {
    ailments,
    *stretch(wanted, since): Rule<boolean> {
      const { clock, effects } = yield* now()
      const passed = clock - since
      const hourly = wanted.some(({ key }) => key === 'strain' || key === 'nonlethal')
      const healing = hourly ? (Math.floor(passed / HOUR) + 1) * HOUR : nextHealing(passed)
      // With only afflictions left, the next save may be the end of it.
      const saves = wanted.some(({ mends }) => mends === 'by rest')
        ? []
        : effects.flatMap(({ id, tick }) =>
            tick && wanted.some(({ key }) => key === id) ? tick.next - since : [],
          )
      const until = Math.max(passed + 1, Math.min(healing, ...saves))
      const rest = { sleepers, tended, watches: [], seconds: LONGEST_REST, passed }
      const { trouble, halted } = yield* sleepUntil(rest, until, since)
      if (trouble && !halted) yield* stopEarly(since, trouble)
      return !trouble
    },
    chances: (course, subject) =>
      illnessChances(start, course, subject, tended.includes(subject.id) ? carer : undefined),
  }
}

/** The best at Heal of those who can act, and among equals whoever needs care least. */
function bestCarer(world: World<Sheet>, resting: Character[]): Character | undefined {
  const skill = (one: Character): number => sum(skillTotal(world, one, 'heal'))
  const ills = ({ id }: Character): number => afflictionsOn(world, id).length
  return resting
    .filter((one) => cannotAct(world, one).length === 0)
    .sort((a, b) => skill(b) - skill(a) || ills(a) - ills(b) || a.wounds - b.wounds)[0]
}

export function regimens(start: Context, resting: string[], named?: string): Regimen<Sheet>[] {
  const world = start.world as World<Sheet>
  const company = world.creatures.filter(({ id }) => resting.includes(id))
  const plain = { label: 'Bed rest', args: {}, ...bedRest(start, resting, []) }
  const carer = named ? findCreatures(world, named)[0] : bestCarer(world, company)
  const tended = carer ? patientsOf(carer.id, company).map(({ id }) => id) : []
  if (!carer || tended.length === 0) return [plain]
  const chance = chanceOf(
    enumerate(start, () => giveCare(carer.id, resting)),
    HELPS,
  )
  return [
    plain,
    {
      label: `With care from ${carer.name}`,
      args: { carer: carer.id },
      chance,
      ...bedRest(start, resting, tended, carer),
    },
  ]
}

export const restUntilFitCommand = command(
  'rest-until-fit',
  { ...untilFitArgs.shape, carer: who.optional() },
  (args) =>
    restUntilFit(args, function* (resting): Rule<Regimen<Sheet>> {
      yield* forgetSleep()
      yield* keepBroken(null)
      const tended = args.carer ? yield* nurse(args.carer, resting) : []
      return { label: '', args, ...bedRest(yield* context(), resting, tended) }
    }),
)
