/** What a use will do, in words and in odds. */
import { percent } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import type { OddsSummary } from '../../core/engine/odds-summary'
import type { Context } from '../../core/engine/rule-set'
import type { World } from '../../core/world/world'
import { dryRun } from '../../odds/dry-run'
import type { Delivery } from '../../resolver/delivery'
import { deliveryOdds, deliverySetback } from '../../resolver/odds'
import { spanText } from '../../spells/header'
import { deliveryOf } from '../../spells/spell-cast'
import { spellForecast } from '../../spells/spell-odds'
import { isSpan } from '../../time/duration'
import { isPlayed } from './ability'
import { isSpared } from './spared'
import { asChosen, planUse, use, useArgs, type PlannedUse, type UseArgs } from './use'
import { abilityWords, understanding } from './words'

function deliveryPlanned(world: World, planned: PlannedUse): Delivery | undefined {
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
  if (!delivery)
    return isPlayed(ability)
      ? { details: [understanding(start.rules, ability)], caveat: ability.byHand }
      : { caveat: `Yours to apply: ${ability.text}` }
  const risks = delivery.targets.flatMap((id) => {
    const setback = deliverySetback(after, delivery, id)
    const name = start.world.creatures.find((one) => one.id === id)?.name
    return setback ? { ...setback, name } : []
  })
  const summary = risks.map(({ name, chance, label }) => `${percent(chance)} ${name} ${label}`).join(' · ')
  const setback = risks[0]?.chance
  const byHand = ability.byHand && `Left to you: ${ability.byHand}`
  if (cast) {
    const { castingTime } = cast.spell
    const slow =
      ability.spell?.level !== undefined &&
      isSpan(castingTime) &&
      !ability.spell.metamagic.includes('quickened')
    const odds = spellForecast(after, cast, 1, {
      summary,
      setback,
      details: [`Caster level ${cast.scale.level}`],
    })
    const wait = slow && `It takes ${spanText(castingTime, cast.scale)} to cast: use it when that is over.`
    return { ...odds, caveat: [byHand, wait, odds.caveat].filter(Boolean).join(' ') || undefined }
  }
  const { targets, notes } = deliveryOdds(after, delivery)
  const spared = planned.targets.filter((id) => !delivery.targets.includes(id))
  return {
    summary,
    setback,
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
