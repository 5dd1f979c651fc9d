import { sum, who } from '../../core/basics/values'
import { plural } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import type { Ailment, Regimen } from '../../core/engine/recovery'
import { now } from '../../core/engine/rule'
import type { Context } from '../../core/engine/rule-set'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { findCreatures } from '../../creatures/creatures'
import { LONGEST_REST, restUntilFit, untilFitArgs } from '../../downtime/until-fit'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { giveCare, HELPS, patientsOf } from '../../pathfinder/health/heal-skill'
import { ability } from '../../pathfinder/sheet/sheet'
import { shortName } from '../../pathfinder/sheet/stat-names'
import { cannotAct } from '../../pathfinder/stats/actions'
import { skillTotal } from '../../pathfinder/stats/skills'
import { HOUR } from '../../time/duration'
import type { Character, Sheet } from '../sheet'
import { forgetSleep, keepBroken } from './broken-night'
import { nextHealing, sleepUntil } from './sleep'

function ailments(_: World, { wounds, sheet }: Character): Ailment[] {
  const ledger = (
    key: string,
    amount: number,
    label: string,
    mends: Ailment['mends'] = 'by rest',
  ): Ailment[] => (amount > 0 ? [{ key, label, mends }] : [])
  return [
    ...ledger('hp', wounds, plural(wounds, 'hit point')),
    ...ledger('nonlethal', sheet.nonlethal, `${sheet.nonlethal} nonlethal damage`),
    ...ledger('strain', sheet.strain, `${sheet.strain} strain`),
    ...ability.options.flatMap((one) => {
      const [damage = 0, drain = 0] = [sheet.damage[one], sheet.drain[one]]
      return [
        ...ledger(`${one}Damage`, damage, `${damage} ${shortName(one)} damage`),
        ...ledger(`${one}Drain`, drain, `${drain} ${shortName(one)} drain`, 'never'),
      ]
    }),
  ]
}

function bedRest(sleepers: string[], tended: string[]): Omit<Regimen<Sheet>, 'label' | 'args'> {
  return {
    ailments,
    *stretch(wanted, since): Rule<boolean> {
      const passed = (yield* now()).clock - since
      const hourly = wanted.some(({ key }) => key === 'strain' || key === 'nonlethal')
      const until = hourly ? (Math.floor(passed / HOUR) + 1) * HOUR : nextHealing(passed)
      const rest = { sleepers, tended, watches: [], seconds: LONGEST_REST, passed }
      return (yield* sleepUntil(rest, until, since)).passed === until
    },
    chances: () => [],
  }
}

/** The best at Heal of those who can act. */
function bestCarer(world: World<Sheet>, resting: Character[]): Character | undefined {
  const skill = (one: Character): number => sum(skillTotal(world, one, 'heal'))
  return resting.filter((one) => cannotAct(world, one).length === 0).sort((a, b) => skill(b) - skill(a))[0]
}

export function regimens(start: Context, resting: string[], named?: string): Regimen<Sheet>[] {
  const world = start.world as World<Sheet>
  const company = world.creatures.filter(({ id }) => resting.includes(id))
  const plain = { label: 'Bed rest', args: {}, ...bedRest(resting, []) }
  const carer = named ? findCreatures(world, named)[0] : bestCarer(world, company)
  const tended = carer ? patientsOf(carer.id, company).map(({ id }) => id) : []
  if (!carer || tended.length === 0) return [plain]
  const chance = chanceOf(
    enumerate(start, () => giveCare(carer.id, resting)),
    HELPS,
  )
  return [
    plain,
    { label: `With care from ${carer.name}`, args: { carer: carer.id }, chance, ...bedRest(resting, tended) },
  ]
}

export const restUntilFitCommand = command(
  'rest-until-fit',
  { ...untilFitArgs.shape, carer: who.optional() },
  (args) =>
    restUntilFit(args, function* (resting): Rule<Regimen<Sheet>> {
      yield* forgetSleep()
      yield* keepBroken(null)
      const tended = args.carer ? yield* giveCare(args.carer, resting) : []
      return { label: '', args, ...bedRest(resting, tended) }
    }),
)
