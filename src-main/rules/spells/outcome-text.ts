/** A spell's outcomes in words, worked out for one caster. */
import type { Option } from '../core/engine/requests'
import { capitalised, listed } from '../core/basics/words'
import type { RulesId } from '../core/world/world'
import { scaledText, type Formula, type Scale } from './formula'
import { saveName, spanText } from './header'
import { SAVES, type Outcome } from './outcome'
import type { SpellEntry } from './spell-entry'

interface Vocabulary {
  conditions: readonly Option[]
  stats: readonly Option[]
}

export function onSaveOf(spell: SpellEntry, { onSave, kind }: Outcome): NonNullable<Outcome['onSave']> {
  return onSave ?? (spell.onSave === 'half' && (kind === 'damage' || kind === 'healing') ? 'half' : 'negates')
}

export function choicesOf({ outcomes, choices = [] }: SpellEntry): string[] {
  return [...new Set([...outcomes.flatMap(({ choice }) => choice ?? []), ...choices])]
}

function labelOf(options: readonly Option[], id: string): string {
  return options.find(({ value }) => value === id)?.label ?? id
}

function whatItDoes(one: Outcome, scale: Scale, { conditions, stats }: Vocabulary): string {
  const amount = 'amount' in one ? scaledText(one.amount, scale) : ''
  switch (one.kind) {
    case 'damage':
      return [amount, one.type, one.nonlethal && 'nonlethal', 'damage'].filter(Boolean).join(' ')
    case 'healing':
      return `heals ${amount}`
    case 'temp-hp':
      return `${amount} temporary hit points`
    case 'ability-damage':
      return `${amount} ${capitalised(one.ability)} damage`
    case 'condition':
      return labelOf(conditions, one.condition).toLowerCase()
    case 'ends-conditions':
      return `ends ${listed(one.conditions.map((id) => labelOf(conditions, id).toLowerCase()))}`
    case 'modifier': {
      const size = amount.includes('d') ? `(${amount})` : amount.replace('-', '')
      const sign = one.penalty || amount.startsWith('-') ? '−' : '+'
      const names = listed(one.stats.map((id) => labelOf(stats, id)))
      return `${sign}${size}${one.type ? ` ${one.type.replace('-', ' ')}` : ''} to ${names}`
    }
  }
}

function limitsOf(
  one: Pick<Outcome, 'only' | 'except' | 'minHd' | 'maxHd' | 'minHp' | 'maxHp'>,
  scale: Scale,
): string[] {
  const bound = (value: Formula | undefined, words: string): string | false =>
    value !== undefined && `${scaledText(value, scale)} ${words}`
  return [
    one.only && `${one.only.join(' or ')} only`,
    one.except && `not ${one.except.join(' or ')}`,
    bound(one.minHd, 'HD or more'),
    bound(one.maxHd, 'HD or fewer'),
    bound(one.minHp, 'hp or more'),
    bound(one.maxHp, 'hp or fewer'),
  ].filter((words) => typeof words === 'string')
}

const ON_SAVE = { negates: '', half: 'half on a save', nothing: 'even on a save', only: 'only on a save' }

function outcomeText(spell: SpellEntry, one: Outcome, scale: Scale, vocabulary: Vocabulary): string {
  const lasts = 'lasts' in one && one.lasts
  const terms = [
    one.on && `on ${one.on === 'caster' ? 'the caster' : one.on}`,
    lasts && `${spanText(lasts, scale)}${one.longer ? ' more' : ''}`,
    'repeats' in one && one.repeats && `again each round for ${spanText(one.repeats, scale)}`,
    one.secondSave && `then a ${saveName(one.secondSave)} save`,
    spell.save && !spell.harmless && ON_SAVE[onSaveOf(spell, one)],
    'repeatSave' in one && one.repeatSave && 'a new save each turn',
    ...limitsOf(one, scale),
  ].filter(Boolean)
  return `${whatItDoes(one, scale, vocabulary)}${terms.length > 0 ? ` (${terms.join('; ')})` : ''}`
}

/** One line for whom it can affect, one for what it always does, and one for each choice. */
export function outcomeLines(spell: SpellEntry, scale: Scale, vocabulary: Vocabulary): string[] {
  const told = (choice: string | undefined): string =>
    spell.outcomes
      .filter((one) => one.choice === choice)
      .map((one) => outcomeText(spell, one, scale, vocabulary))
      .join(', ')
  const reach = [
    spell.attack && `needs a ${spell.attack === 'ray' ? 'ranged' : 'melee'} touch`,
    ...limitsOf(spell, scale),
    spell.hdPool !== undefined && `${scaledText(spell.hdPool, scale)} HD in all, weakest first`,
  ]
  return [
    reach.filter(Boolean).join('; '),
    told(undefined),
    ...choicesOf(spell).map((choice) => `${choice}: ${told(choice) || 'left to the GM'}`),
  ]
    .filter(Boolean)
    .map(capitalised)
}

/** The conditions, stats and saves that a spell names and a rule set lacks. */
export function strangersIn(spell: SpellEntry, rules: Vocabulary & { id: RulesId }): string[] {
  const known: string[] = [
    ...SAVES[rules.id],
    ...[...rules.conditions, ...rules.stats].map(({ value }) => value),
  ]
  const named = spell.outcomes.flatMap((one) => [
    one.secondSave,
    ...('stats' in one ? one.stats : 'conditions' in one ? one.conditions : []),
    'condition' in one ? one.condition : undefined,
  ])
  return [spell.save, ...named].filter((word) => word !== undefined).filter((word) => !known.includes(word))
}
