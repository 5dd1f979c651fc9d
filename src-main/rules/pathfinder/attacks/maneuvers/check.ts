import { d } from '../../../core/basics/dice'
import type { Tags } from '../../../core/basics/tags'
import { sum, type Part } from '../../../core/basics/values'
import { capitalised } from '../../../core/basics/words'
import { say } from '../../../core/engine/narrate'
import { context, now } from '../../../core/engine/rule'
import type { Context } from '../../../core/engine/rule-set'
import type { Rule } from '../../../core/engine/steps'
import { roll, type Roll } from '../../../dice/roll'
import { hasCondition } from '../../../effects/effects'
import { defencesOf, immunityTo } from '../../../resolver/defences'
import { deliver } from '../../../resolver/deliver'
import type { Delivery } from '../../../resolver/delivery'
import type { Outcome } from '../../../resolver/outcome'
import { sourceTags } from '../../../resolver/traits'
import { abilityWith } from '../../abilities/rules'
import { printedFigure, type BasicManeuver, type PrintedFigure } from '../../notation/maneuvers'
import { character, type Character } from '../../sheet/sheet'
import { conditionIds } from '../../stats/actions'
import { check } from '../../stats/checks'
import { needDefence } from '../../stats/saves'
import { modifiers, total } from '../../stats/totals'

/** The roll that every maneuver makes: d20 + CMB against CMD. */
const FEAT_BONUS = 2
const GRAB_BONUS = 4
const AGAINST_STUNNED = 4

export function maneuverName(kind: string): string {
  return kind.replace('-', ' ')
}

export function hasManeuverFeat(
  { sheet }: Character,
  grade: 'Improved' | 'Greater',
  kind: BasicManeuver,
): boolean {
  return new RegExp(`\\b${grade} ${maneuverName(kind)}\\b`, 'i').test(sheet.feats)
}

function featParts(subject: Character, kind: BasicManeuver, ...grades: ('Improved' | 'Greater')[]): Part[] {
  return grades
    .filter((grade) => hasManeuverFeat(subject, grade, kind))
    .map((grade) => ({ label: `${grade} ${capitalised(maneuverName(kind))}`, amount: FEAT_BONUS }))
}

function* nameDoubtful({ id }: Character, stat: string, { doubtful }: PrintedFigure): Rule {
  if (doubtful.length > 0)
    yield* say(`Not applied: ${stat} ${doubtful.join('; ')}`, { who: id, tone: 'warn', audience: 'gm' })
}

/** A printed figure holds the feats and grab's bonus already. Grab is no help in `escaping`. */
export function* bonusFor(
  who: string,
  kind: BasicManeuver,
  { attached = false, escaping = false } = {},
): Rule<Part[]> {
  const subject = yield* needDefence(who, 'cmb')
  const world = yield* now()
  const tags = [kind, 'melee']
  const [base = { label: 'CMB', amount: 0 }, ...moved] = total(world, subject, 'cmb', tags) ?? []
  const printed = printedFigure(subject.sheet.cmbManeuvers, kind, base.amount, attached)
  const grabs = kind === 'grapple' && abilityWith(world, subject, 'grab') !== undefined
  yield* nameDoubtful(subject, 'CMB', printed)
  const own =
    printed.amount !== undefined && !(escaping && grabs)
      ? [{ label: `CMB to ${maneuverName(kind)}`, amount: printed.amount }]
      : [
          base,
          ...(grabs && !escaping ? [{ label: 'grab', amount: GRAB_BONUS }] : []),
          ...featParts(subject, kind, 'Improved', 'Greater'),
        ]
  return [
    ...own,
    // Being grappled hinders every attack but the grapple itself.
    ...moved.filter(({ label }) => kind !== 'grapple' || label !== 'grappled'),
    ...modifiers(world, subject, ['melee-attack'], tags),
  ]
}

/** Why this maneuver cannot work on it. */
export function immunityToManeuver(
  present: Context,
  target: Character,
  kind: BasicManeuver,
  tags: Tags = [],
): string | undefined {
  const shoves = kind === 'pull' || kind === 'push' || kind === 'drag' || kind === 'reposition'
  if (printedFigure(target.sheet.cmdManeuvers, kind, 0).immune) return maneuverName(kind)
  return immunityTo(defencesOf(present, target), [shoves ? 'bull-rush' : kind, ...tags]) && maneuverName(kind)
}

function* defenceAgainst(who: string, kind: BasicManeuver, by: string | null): Rule<Part[]> {
  const subject = yield* needDefence(who, 'cmd')
  const world = yield* now()
  const tags = [kind, ...sourceTags(yield* context(), by)]
  const [base = { label: 'CMD', amount: 0 }, ...moved] = total(world, subject, 'cmd', tags) ?? []
  const printed = printedFigure(subject.sheet.cmdManeuvers, kind, base.amount)
  yield* nameDoubtful(subject, 'CMD', printed)
  const own =
    printed.amount === undefined
      ? [base, ...featParts(subject, kind, 'Improved')]
      : [{ label: `CMD against ${maneuverName(kind)}`, amount: printed.amount }]
  return [
    ...own,
    ...moved,
    ...modifiers(world, subject, ['melee-ac'], [kind]).filter(({ amount }) => amount < 0),
  ]
}

export interface Attempt {
  /** Null for a force that is no creature, such as a surge. */
  who: string | null
  target: string
  kind: BasicManeuver
  label: string
  parts: Part[]
  /** A skill check has no natural 1 or 20. */
  skill?: boolean
  /** Its d20, if that has been rolled. */
  natural?: number
}

export interface Contest {
  won: boolean
  /** The total less the CMD. */
  margin: number
  bonus: number
}

/** Against the helpless it succeeds without a roll, as a natural 20 would. */
export function* maneuverCheck({
  who,
  target,
  kind,
  label,
  parts: given,
  skill = false,
  natural: thrown,
}: Attempt): Rule<Contest> {
  const dc = yield* defenceAgainst(target, kind, who)
  const defender = yield* character(target)
  const world = yield* now()
  const states = conditionIds(world, defender)
  const parts = [
    ...given,
    ...(states.includes('stunned') && !skill ? [{ label: 'stunned target', amount: AGAINST_STUNNED }] : []),
  ]
  const bonus = sum(parts)
  const audience = who && (defender.kind === 'npc' || defender.hidden) ? 'gm' : undefined
  const ruling = 'maneuvers'
  if (states.includes('helpless')) {
    yield* say(`${label}: no roll is needed against the helpless`, { who: target, ruling })
    return { won: true, margin: Math.max(0, 20 + bonus - sum(dc)), bonus }
  }
  const asked = {
    purpose: kind,
    label,
    parts,
    dc,
    against: 'CMD',
    bands: [2, 20],
    audience,
    ruling,
  } satisfies Parameters<typeof check>[1]
  function* compare(natural: number): Rule<Pick<Roll, 'natural' | 'passed' | 'margin'>> {
    const margin = natural + bonus - sum(dc)
    yield* say(`${label}: ${natural + bonus} against CMD ${sum(dc)}`, { who: who ?? target, audience })
    return { natural, margin, passed: margin >= 0 }
  }
  const { natural, passed, margin } = yield* thrown !== undefined
    ? compare(thrown)
    : who
      ? check(who, asked)
      : roll({ ...asked, who: target, dice: d(20) })
  const overturned = !skill && natural === (passed ? 1 : 20)
  if (overturned)
    yield* say(`A natural ${natural} always ${passed ? 'fails' : 'succeeds'}`, {
      who: who ?? target,
      audience,
    })
  return { won: passed !== overturned, margin: overturned ? 0 : margin, bonus }
}

export function* knockProne(who: string, source: string): Rule {
  if (hasCondition(yield* now(), who, 'prone')) return
  const outcomes: Outcome[] = [{ kind: 'condition', condition: 'prone' }]
  const fall: Delivery = { kind: 'call', name: 'Prone', who: source, targets: [who], outcomes }
  yield* deliver(fall, { until: 'until they stand' })
}
