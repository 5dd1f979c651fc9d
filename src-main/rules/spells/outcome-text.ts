/** A spell's outcomes in words, worked out for one caster. */
import { amountText, type Amount, type Scale } from '../core/basics/amount'
import { capitalised, listed } from '../core/basics/words'
import type { Option } from '../core/engine/requests'
import type { RulesId } from '../core/world/world'
import { onSaveOf, SAVES, type Outcome } from '../resolver/outcome'
import type { Limits } from '../resolver/reach'
import { saveName, spanText } from './header'
import type { SpellEntry } from './spell-entry'

interface Vocabulary {
  conditions: readonly Option[]
  stats: readonly Option[]
}

/** As much of a spell's entry as says what it does. A special ability has the same. */
export type Doing = Pick<SpellEntry, 'outcomes'> &
  Partial<Pick<SpellEntry, 'zone' | 'choices' | 'save' | 'onSave' | 'harmless' | 'attack' | 'hdPool'>> &
  Limits

export function choicesOf({ outcomes, choices = [] }: Doing): string[] {
  return [...new Set([...outcomes.flatMap(({ choice }) => choice ?? []), ...choices])]
}

function labelOf(options: readonly Option[], id: string): string {
  return options.find(({ value }) => value === id)?.label ?? id
}

function whatItDoes(one: Outcome, scale: Scale, { conditions, stats }: Vocabulary): string {
  const amount = 'amount' in one ? amountText(one.amount, scale) : ''
  switch (one.kind) {
    case 'damage':
      return [amount, one.type, one.nonlethal && 'nonlethal', 'damage'].filter(Boolean).join(' ')
    case 'healing':
      return `heals ${amount}`
    case 'temp-hp':
      return `${amount} temporary hit points`
    case 'ability-damage':
      return `${amount} ${capitalised(one.ability)} ${one.drain ? 'drain' : 'damage'}`
    case 'bleed':
      return `${amount}${one.ability ? ` ${capitalised(one.ability)}` : ''} bleed`
    case 'reminder':
      return 'a reminder on the card'
    case 'defence': {
      const against = one.against.join(' or ')
      const points = amountText(one.points ?? 0, scale)
      const does = {
        immune: `immune to ${against}`,
        resist: `resists ${against} ${points}`,
        dr: `DR ${points}`,
        half: `takes half from ${against}`,
        vulnerable: `vulnerable to ${against}`,
        evasion: 'evasion',
        'improved-evasion': 'improved evasion',
        chance: `${points}% untouched by ${against}`,
        turning: `turns back ${against}`,
        unapplied: `named on rolls against ${against}`,
      }[one.defence]
      const pool = one.pool !== undefined && `up to ${amountText(one.pool, scale)} points`
      return [does, one.unless && `except ${one.unless.join(' or ')}`, pool].filter(Boolean).join(', ')
    }
    case 'condition':
      return labelOf(conditions, one.condition).toLowerCase()
    case 'ends-conditions':
      return `ends ${listed(one.conditions.map((id) => labelOf(conditions, id).toLowerCase()))}`
    case 'modifier': {
      const size = amount.includes('d') ? `(${amount})` : amount.replace('-', '')
      const sign = one.penalty || amount.startsWith('-') ? '−' : '+'
      const names = listed(one.stats.map((id) => labelOf(stats, id)))
      return `${sign}${size}${one.type ? ` ${one.type.replace('-', ' ')}` : ''} to ${names}${one.against ? ` against ${one.against.join(' or ')}` : ''}`
    }
  }
}

function limitsOf(one: Limits, scale: Scale): string[] {
  const bound = (value: Amount | undefined, words: string): string | false =>
    value !== undefined && `${amountText(value, scale)} ${words}`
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

function outcomeText(spell: Doing, one: Outcome, scale: Scale, vocabulary: Vocabulary): string {
  const lasts = 'lasts' in one && one.lasts
  const terms = [
    one.on && `on ${one.on === 'caster' ? 'the caster' : one.on}`,
    lasts && `${spanText(lasts, scale)}${one.longer ? ' more' : ''}`,
    'repeats' in one && one.repeats && `again each round for ${spanText(one.repeats, scale)}`,
    one.secondSave && `then a ${saveName(one.secondSave)} save`,
    spell.save && !spell.harmless && ON_SAVE[onSaveOf(one, spell.onSave === 'half')],
    'repeatSave' in one && one.repeatSave && 'a new save each turn',
    'endsOn' in one && one.endsOn && `ends early: ${one.endsOn.join(', ').replaceAll('-', ' ')}`,
    ...limitsOf(one, scale),
  ].filter(Boolean)
  return `${whatItDoes(one, scale, vocabulary)}${terms.length > 0 ? ` (${terms.join('; ')})` : ''}`
}

/** One line for whom it can affect, one for what it always does, and one for each choice. */
export function outcomeLines(spell: Doing, scale: Scale, vocabulary: Vocabulary): string[] {
  const told = (choice: string | undefined): string =>
    spell.outcomes
      .filter((one) => one.choice === choice)
      .map((one) => outcomeText(spell, one, scale, vocabulary))
      .join(', ')
  const reach = [
    spell.zone && 'a zone, at the start of each turn in it',
    spell.attack && `needs a ${spell.attack === 'ray' ? 'ranged' : 'melee'} touch`,
    ...limitsOf(spell, scale),
    spell.hdPool !== undefined && `${amountText(spell.hdPool, scale)} HD in all, weakest first`,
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
