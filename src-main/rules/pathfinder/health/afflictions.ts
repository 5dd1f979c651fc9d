/** Poisons, diseases and curses, from the first save to the cure. */
import type { Alterations } from '../../core/basics/alterations'
import { rangeOf } from '../../core/basics/amount'
import { sum } from '../../core/basics/values'
import { listed, plural, sameName } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { now } from '../../core/engine/rule'
import type { TriggerRule } from '../../core/engine/rule-set'
import type { Rule } from '../../core/engine/steps'
import { phrase } from '../../core/journal/phrase'
import type { World } from '../../core/world/world'
import { findCreatures } from '../../creatures/creatures'
import { allEffectsOn, beginEffect, changeEffect, effectsOn, endEffect, isKind } from '../../effects/effects'
import { defencesAgainst } from '../../resolver/defences'
import { deliver, type Result } from '../../resolver/deliver'
import { flatDc, type Delivery } from '../../resolver/delivery'
import type { Outcome } from '../../resolver/outcome'
import { rollDuration, ROUND } from '../../time/duration'
import { parseAffliction, type Affliction } from '../notation/affliction'
import { commonAffliction } from '../notation/common-afflictions'
import type { Harm } from '../notation/harm'
import { ability, character, levelOf, type Character, type Sheet } from '../sheet/sheet'
import { bleedOf, type BleedOf, type TriggerOf } from '../sheet/stored'
import { scoreOf } from '../stats/abilities'
import { changeLoss } from './ability-loss'
import { heal } from './damage'
import { couldKill } from './dying'
import { whileTended, type Afflicted } from './tending'

type Ledger = Afflicted['data']['dealt']
/** How it reaches its victim. */
type Exposure = Pick<Delivery, 'who' | 'byHand' | 'later'>

const DOSE_DC = 2

/** Those still in their onset too. */
export function afflictionsOn(world: World, who: string): Afflicted[] {
  return allEffectsOn(world, who).filter((effect) => isKind(effect, 'afflicted'))
}

function lost({ wounds, sheet }: Character, of: BleedOf): number {
  return of === 'hp' ? wounds : (sheet.damage[of] ?? 0)
}

/** What rest can mend of a ledger, which is all but what an affliction still at work has dealt. */
export function mendable(world: World, subject: Character, of: BleedOf): number {
  const held = afflictionsOn(world, subject.id).reduce((total, { data }) => total + (data.dealt[of] ?? 0), 0)
  return Math.max(0, lost(subject, of) - held)
}

/** Rest mends so many hit points, and so much of each ability, but for what an affliction still at work has dealt. */
export function* healNaturally(who: string, hitPoints: number, eachAbility: number): Rule {
  const subject = yield* character(who)
  const world = yield* now()
  const running = afflictionsOn(world, who)
  const mended = (of: BleedOf, points: number): number => Math.min(points, mendable(world, subject, of))
  for (const one of ability.options)
    if (lost(subject, one) > 0) yield* changeLoss(who, one, 'damage', -mended(one, eachAbility))
  if (subject.wounds > 0) yield* heal(who, mended('hp', hitPoints), false)
  for (const effect of running.filter(({ data }) => Object.values(data.dealt).some(Boolean)))
    yield* say(phrase`What ${effect} has dealt does not heal while it lasts`, { who, ruling: 'afflictions' })
}

/** What magic has mended is no longer an affliction's to keep from healing. */
export function* forgetMended(subject: Character): Rule {
  for (const { id, data } of afflictionsOn(yield* now(), subject.id)) {
    const mended = bleedOf.options.filter((of) => (data.dealt[of] ?? 0) > lost(subject, of))
    if (mended.length === 0) continue
    const dealt = { ...data.dealt, ...Object.fromEntries(mended.map((of) => [of, lost(subject, of)])) }
    yield* changeEffect(id, { data: { ...data, dealt } })
  }
}

/** One save against it. `doses` are those that raise the DC. */
function saveAgainst(
  one: Affliction,
  dc: number,
  doses: number,
  harm: Harm | null,
  target: string,
): Delivery {
  const conditions = harm?.outcomes.flatMap((each) => (each.kind === 'condition' ? each.condition : [])) ?? []
  return {
    kind: 'ability',
    name: one.name,
    ...(conditions.length > 0 && { label: `${one.name} (${listed(conditions)})` }),
    who: null,
    targets: [target],
    // Not breathing keeps off only what has no other way in.
    tags: [...one.types, ...(one.routes.length === 1 ? one.routes : [])],
    save: one.save,
    dc: [...flatDc(dc), ...(doses > 0 ? flatDc(DOSE_DC * doses, plural(doses, 'more dose')) : [])],
    each: true,
    ...one.altered,
    outcomes: harm?.outcomes ?? [],
    byHand: harm?.words,
  }
}

function* strike(delivery: Delivery, before: Ledger): Rule<{ result: Result | undefined; dealt: Ledger }> {
  const [who = ''] = delivery.targets
  const was = yield* character(who)
  const { results } = yield* deliver(delivery)
  const victim = yield* character(who)
  const dealt = { ...before }
  for (const of of bleedOf.options)
    if (lost(victim, of) > lost(was, of)) dealt[of] = (dealt[of] ?? 0) + lost(victim, of) - lost(was, of)
  return { result: results[0], dealt }
}

function nextHarm({ affliction, struck }: Pick<Afflicted['data'], 'affliction' | 'struck'>): Harm {
  return (struck && affliction.secondary) || affliction.effect
}

function sameAffliction(a: Affliction, b: Affliction): boolean {
  // A named disease is one disease, whatever DC its carrier gives it.
  const named = !a.types.includes('poison') && !a.types.some((type) => sameName(type, a.name))
  return sameName(a.name, b.name) && (named || a.line === b.line)
}

function* addDose(effect: Afflicted, dealt: Ledger): Rule {
  const { id, data, tick, targets } = effect
  const { name, times, dc, laterDc = dc } = data.affliction
  const doses = data.doses + 1
  const left = tick && tick.left !== null ? tick.left + Math.floor((times ?? 0) / 2) : null
  yield* changeEffect(id, {
    label: `${name} ×${doses}`,
    data: { ...data, doses, dealt, passed: 0 },
    origin: { tags: data.affliction.types, dc: dc + DOSE_DC * data.doses },
    tick: tick && { ...tick, left },
  })
  const course = left === null ? '' : `, ${plural(left, 'save')} to go`
  yield* say(phrase`${effect}: dose ${doses}, now DC ${laterDc + DOSE_DC * data.doses}${course}`, {
    who: targets[0],
    ruling: 'afflictions',
  })
}

function* contract(one: Affliction, who: string, source: string | null, dealt: Ledger): Rule {
  const { name, onset, every, times = every ? undefined : 1, cure, line } = one
  if (!onset && !every) return
  yield* beginEffect({
    label: name,
    kind: 'affliction',
    targets: [who],
    source,
    stacksAs: null,
    note: line,
    origin: { tags: one.types, dc: one.dc },
    onset: onset ? yield* rollDuration(onset, null) : 0,
    until: cure ? `cure ${plural(cure, 'save')}` : times ? '' : 'until cured',
    data: { kind: 'afflicted', affliction: one, doses: 1, passed: 0, struck: !onset, dealt },
    tick: {
      trigger: { type: 'affliction-save' },
      lethal: true,
      times,
      ...(every !== ROUND && { every }),
      ...(onset && { atOnset: true }),
    },
    ruling: 'afflictions',
  })
}

/** The first save, and all that failing it brings. Only a poison can be had twice over. */
export function* expose(
  one: Affliction,
  who: string,
  { who: source, byHand, later }: Exposure,
): Rule<Result> {
  const target = yield* character(who)
  const unaffected: Result = { target, fate: 'unaffected', taken: 0 }
  const running = afflictionsOn(yield* now(), who).find(({ data }) => sameAffliction(data.affliction, one))
  if (running && !one.types.includes('poison')) {
    yield* say(phrase`${target} has ${running} already`, { who })
    return unaffected
  }
  const waits = running ? running.begins : one.onset
  const harm = waits ? null : nextHarm(running?.data ?? { affliction: one, struck: false })
  const first = saveAgainst(one, one.dc, running?.data.doses ?? 0, harm, who)
  yield* say(`${target.name} is exposed to ${one.name}`, { who })
  const { result = unaffected, dealt } = yield* strike(
    { ...first, later, byHand: [first.byHand, byHand].filter(Boolean).join('. ') },
    running?.data.dealt ?? {},
  )
  if (result.fate === 'fails') yield* running ? addDose(running, dealt) : contract(one, who, source, dealt)
  return result
}

/** The save that is owed next, with what failing it brings. */
export function nextSave(data: Afflicted['data'], who: string): Delivery {
  const { affliction: one, doses } = data
  return { ...saveAgainst(one, one.laterDc ?? one.dc, doses - 1, nextHarm(data), who), again: true }
}

/** A common one by name, or a line that takes the spell's DC. In its place, the reason why it cannot be read. */
export function spellAffliction(written: string, dc: number): Affliction | string {
  const [head, ...course] = written.split(';')
  const found = parseAffliction([head, ` Fort DC ${dc}`, ...course].join(';'))
  return commonAffliction(written) ?? (typeof found === 'string' ? found : found.affliction)
}

/** The spell's own save stands for the first, and there is no onset. */
export function* afflictBySpell(
  who: string,
  written: string,
  dc: number,
  source: string | null,
  altered: Alterations,
): Rule {
  const found = spellAffliction(written, dc)
  if (typeof found === 'string')
    return yield* say(`Left to the GM: “${written}”, since ${found}`, { who, tone: 'warn', audience: 'gm' })
  const { onset: _, ...atOnce } = found
  yield* expose({ ...atOnce, altered }, who, { who: source, later: true })
}

export const afflictionSave: TriggerRule<TriggerOf<'affliction-save'>, Sheet> = {
  *run(_, tick): Rule {
    if (!tick || !isKind(tick.effect, 'afflicted')) return
    const { effect, who } = tick
    const { data } = effect
    const { affliction: one } = data
    yield* say(phrase`${effect}`, { who, tone: 'warn' })
    const delivery = nextSave(data, who)
    const { result, dealt } = yield* whileTended(effect, sum(delivery.dc ?? []), strike(delivery, data.dealt))
    if (result?.target.status === 'dead') return yield* endEffect(effect)
    const failed = result?.fate === 'fails'
    const passed = failed ? 0 : data.passed + 1
    if (passed >= (one.cure ?? Infinity)) yield* endEffect(effect, 'cured')
    else yield* changeEffect(effect.id, { data: { ...data, passed, dealt, struck: data.struck || failed } })
  },
  /** A spell that keeps it off, such as delay poison, does not cure it. */
  paused({ world }, who, effect) {
    const types = isKind(effect, 'afflicted') ? effect.data.affliction.types : []
    return effectsOn(world, who).some(
      ({ defences = [] }) => defencesAgainst(defences, 'immune', types).length > 0,
    )
  },
  fatal(_, { world }, who, effect) {
    const [victim] = findCreatures(world, who)
    if (!victim || !isKind(effect, 'afflicted')) return false
    const { outcomes } = nextHarm(effect.data)
    const stretch = effect.data.affliction.altered?.empowered ? 1.5 : 1
    const most = (counts: (one: Outcome) => boolean): number =>
      outcomes.reduce(
        (total, one) =>
          total + (counts(one) && 'amount' in one ? Math.floor(rangeOf(one.amount ?? 0).most * stretch) : 0),
        0,
      )
    const con = most((one) => one.kind === 'ability-damage' && one.ability === 'con')
    const hp = most(({ kind }) => kind === 'damage') + Math.ceil(con / 2) * levelOf(victim)
    return (
      (con > 0 && con >= scoreOf(victim, 'con') - lost(victim, 'con')) ||
      (hp > 0 && couldKill(world, who, hp))
    )
  },
}
