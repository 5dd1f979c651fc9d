/** What a use will do, in words and in odds. */
import { quantityOf } from '../../core/basics/amount'
import { sum } from '../../core/basics/values'
import { percent, signed } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import type { OddsSummary } from '../../core/engine/odds-summary'
import type { Context, RuleSet } from '../../core/engine/rule-set'
import type { World } from '../../core/world/world'
import { dryRun } from '../../odds/dry-run'
import type { Delivery } from '../../resolver/delivery'
import { deliveryOdds, deliverySetback } from '../../resolver/odds'
import { isLasting } from '../../resolver/outcome'
import { saveName, spanText } from '../../spells/header'
import { outcomeLines } from '../../spells/outcome-text'
import { deliveryOf } from '../../spells/spell-cast'
import { spellForecast } from '../../spells/spell-odds'
import { isSpan } from '../../time/duration'
import type { SpecialAbility } from './ability'
import { isSpared } from './spared'
import { asChosen, planUse, use, useArgs, type PlannedUse, type UseArgs } from './use'

const NO_CASTER = { level: 1, power: 0 }

/** "30-ft. cone · 6d6 fire damage (half on a save) · Reflex DC 17". Blank for an ability that is words only. */
export function abilityWords(rules: RuleSet, { area, delivery, safeAfter }: SpecialAbility): string {
  if (!delivery) return ''
  const { save, dc = [], half, lasts, attackBonus } = delivery
  const outcomes = delivery.outcomes.map((one) => (isLasting(one) && lasts ? { lasts, ...one } : one))
  return [
    area,
    ...outcomeLines(
      { ...delivery, outcomes, again: undefined, onSave: half ? 'half' : 'negates' },
      NO_CASTER,
      rules,
    ),
    attackBonus !== undefined && `${signed(quantityOf(attackBonus))} to hit`,
    save && `${saveName(save)} DC ${sum(dc)}`,
    safeAfter && `${safeAfter === 'saved' ? 'who saves' : 'whoever meets it'} is safe for 24 hours`,
  ]
    .filter(Boolean)
    .join(' · ')
}

export function deliveryPlanned(world: World, planned: PlannedUse): Delivery | undefined {
  const { owner, ability, cast } = planned
  const { delivery } = asChosen(planned)
  const targets = planned.targets.filter((id) => !isSpared(world, id, owner.id, ability))
  return cast
    ? deliveryOf(cast)
    : delivery && { ...delivery, kind: 'ability', name: ability.name, who: owner.id, targets }
}

function summarise(args: UseArgs, _: unknown, start: Context): OddsSummary {
  const { result: planned, after } = dryRun(start, planUse(args))
  const { ability, cast } = planned
  const delivery = deliveryPlanned(start.world, planned)
  if (!delivery) return { caveat: `Yours to apply: ${ability.text}` }
  const risks = delivery.targets.flatMap((id) => {
    const setback = deliverySetback(after, delivery, id)
    const name = start.world.creatures.find((one) => one.id === id)?.name
    return setback ? { ...setback, name } : []
  })
  const summary = risks.map(({ name, chance, label }) => `${percent(chance)} ${name} ${label}`).join(' · ')
  const byHand = ability.byHand && `Left to you: ${ability.byHand}`
  if (cast) {
    const { castingTime } = cast.spell
    const slow =
      ability.spell?.level !== undefined &&
      isSpan(castingTime) &&
      !ability.spell.metamagic.includes('quickened')
    const odds = spellForecast(after, cast, 1, { summary, details: [`Caster level ${cast.scale.level}`] })
    const wait = slow && `It takes ${spanText(castingTime, cast.scale)} to cast: use it when that is over.`
    return { ...odds, caveat: [byHand, wait, odds.caveat].filter(Boolean).join(' ') || undefined }
  }
  const { targets, notes } = deliveryOdds(after, delivery)
  const spared = planned.targets.filter((id) => !delivery.targets.includes(id))
  return {
    summary,
    details: [abilityWords(start.rules, asChosen(planned))],
    targets: [
      ...targets,
      ...spared.map((id) => ({ id, chance: 0, damage: null, note: 'safe from it for now' })),
    ],
    caveat: byHand,
    notes,
  }
}

export const useCommand = command('use', useArgs.shape, use, summarise)
