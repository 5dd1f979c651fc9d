/** What was understood of an ability, in words. */
import { quantityOf } from '../../core/basics/amount'
import { sum } from '../../core/basics/values'
import { signed } from '../../core/basics/words'
import type { RuleSet } from '../../core/engine/rule-set'
import { isLasting } from '../../resolver/outcome'
import { saveName } from '../../spells/header'
import { outcomeLines } from '../../spells/outcome-text'
import type { SpecialAbility } from './ability'
import { TAG } from './figures'

const NO_CASTER = { level: 1, power: 0 }

/** "30-ft. cone · 6d6 fire damage (half on a save) · Reflex DC 17". Blank for an ability that is words only. */
export function abilityWords(rules: RuleSet, { area, delivery, safeAfter, rule }: SpecialAbility): string {
  if (rule?.kind === 'end') return 'a free action'
  if (rule?.kind === 'smite')
    return `${rule.toHit === undefined ? 'Cha bonus' : signed(rule.toHit)} to hit${rule.whole ? ' and AC' : ''}, ${signed(rule.toDamage)} damage${rule.whole ? ' and no DR' : ''}, against one ${rule.alignment} creature`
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

const OCCASIONS: Record<SpecialAbility['when'], string> = {
  hit: 'With a hit',
  hold: 'With a grapple check',
  action: 'An action',
  aura: 'An aura',
  gaze: 'A gaze',
  death: 'When it is slain',
  constant: 'Always on',
  passive: 'A trait',
}

export function limitWords({ uses, per = 'day', recharge, sustained }: SpecialAbility): string {
  return [
    uses && `${uses}${sustained ? ' rounds' : ''} a ${per.replace(/^1 /, '')}`,
    recharge && `every ${recharge}`,
  ]
    .filter(Boolean)
    .join(', ')
}

/** All of it, to stand beside the printed text. */
export function understanding(rules: RuleSet, ability: SpecialAbility): string {
  const { when, with: attacks, rule, affliction, delivery, byHand } = ability
  const does =
    abilityWords(rules, ability) || (affliction && `${affliction.name}, DC ${affliction.dc}`) || rule?.kind
  return [
    attacks ? `With ${attacks.join(' or ')}` : OCCASIONS[when],
    rule?.kind === 'part of' ? `played with ${rule.ability.toLowerCase()}` : (does ?? 'words only'),
    delivery?.tags?.filter((tag) => new RegExp(`^${TAG}$`).test(tag)).join(', '),
    ability.secondDelivery && `a second save, or ${ability.secondDelivery.label?.toLowerCase()}`,
    limitWords(ability),
    byHand && 'some is left to you',
  ]
    .filter(Boolean)
    .join(' · ')
}
