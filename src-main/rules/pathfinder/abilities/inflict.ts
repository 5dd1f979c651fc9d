import { say } from '../../core/engine/narrate'
import type { Rule } from '../../core/engine/steps'
import { deliver, type Result } from '../../resolver/deliver'
import type { Delivery } from '../../resolver/delivery'
import { expose } from '../health/afflictions'
import { drainLevels } from '../health/negative-levels'
import { character, type Character } from '../sheet/sheet'
import { isTooLarge } from '../sheet/size'
import type { SpecialAbility } from './ability'

/** A long paragraph would bury the rolls around it. */
export function inBrief(words: string): string {
  const end = words.indexOf('. ', 60)
  return words.length > 240 && end > 0 ? `${words.slice(0, end + 1)} Its stat block has more.` : words
}

/** Takes a special ability to its targets, whatever brought it on. */
function* passedBy({ name, largest, spares }: SpecialAbility, target: Character): Rule<boolean> {
  const { creatureType } = target.sheet
  const reason = isTooLarge(target, largest)
    ? `${name} works on nothing above ${largest}`
    : spares &&
      creatureType
        .toLowerCase()
        .split(/[^a-z]+/)
        .includes(spares) &&
      `immune, being ${spares}`
  if (reason) yield* say(`${target.name} is unaffected: ${reason}`, { who: target.id })
  return Boolean(reason)
}

/** `more` is laid over its delivery. It names what it leaves to the GM. */
export function* inflict(
  ability: SpecialAbility,
  who: string,
  targets: readonly string[],
  more: Partial<Delivery> = {},
): Rule<Result[]> {
  const { name, delivery, secondDelivery, affliction, rule, spares, byHand } = ability
  const results: Result[] = []
  const reached: Character[] = []
  for (const id of targets) {
    const target = yield* character(id)
    if (yield* passedBy(ability, target)) results.push({ target, fate: 'unaffected', taken: 0 })
    else reached.push(target)
  }
  if (reached.length === 0) return results
  if (delivery) {
    const ids = reached.map(({ id }) => id)
    results.push(
      ...(yield* deliver({ kind: 'ability', name, who, ...delivery, ...more, targets: ids })).results,
    )
    if (secondDelivery) yield* deliver({ kind: 'ability', name, who, ...secondDelivery, targets: ids })
  }
  for (const { id } of reached) {
    if (affliction) results.push(yield* expose(affliction, id, { who }))
    if (rule?.kind === 'energy drain')
      results.push(...(yield* drainLevels(name, who, id, rule.levels, rule.dc)))
  }
  const struck = results.filter(({ fate }) => fate === 'fails')
  const raceless = reached.filter(
    ({ id, sheet }) => !sheet.creatureType && struck.some(({ target }) => target.id === id),
  )
  for (const target of spares ? raceless : [])
    yield* say(`${name} spares any ${spares}, and ${target.name}’s sheet has no type: end it if so`, {
      who: target.id,
      tone: 'warn',
      audience: 'gm',
    })
  if (byHand && (struck.length > 0 || !affliction))
    yield* say(`Yours to apply, if it bears on this. ${name}: ${inBrief(byHand)}`, {
      who,
      tone: 'warn',
      audience: 'gm',
    })
  return results
}
