/** A spell's outcomes in words, worked out for one caster. */
import { amountText, quantityOf, type Amount, type Scale } from '../core/basics/amount'
import { capitalised, listed, plural, signed } from '../core/basics/words'
import type { Option } from '../core/engine/requests'
import type { Ending, RulesId } from '../core/world/world'
import { onSaveOf, SAVES, type Outcome, type OutcomeOf, type When } from '../resolver/outcome'
import type { Limits } from '../resolver/reach'
import { saveName, spanText } from './header'
import type { SpellEntry } from './spell-entry'

interface Vocabulary {
  conditions: readonly Option[]
  stats: readonly Option[]
}

/** As much of a spell's entry as says what it does. A special ability has the same. */
export type Doing = Pick<SpellEntry, 'outcomes'> &
  Partial<
    Pick<
      SpellEntry,
      'choices' | 'save' | 'onSave' | 'harmless' | 'attack' | 'hdPool' | 'zone' | 'again' | 'uses'
    >
  > &
  Limits

export function choicesOf({ outcomes, choices = [] }: Doing): string[] {
  return [...new Set([...outcomes.flatMap(({ choice }) => choice ?? []), ...choices])]
}

function labelOf(options: readonly Option[], id: string): string {
  return options.find(({ value }) => value === id)?.label ?? id
}

function sizesText(steps: number): string {
  return `${plural(Math.abs(steps), 'size')} ${steps > 0 ? 'larger' : 'smaller'}`
}

function sizeText({ to, steps = 0, str, dex, con, natural }: OutcomeOf<'size'>): string {
  const changes = Object.entries({ Str: str, Dex: dex, Con: con, 'natural armour': natural }).flatMap(
    ([what, amount]) => (amount ? `${signed(amount)} ${what}` : []),
  )
  return `${to ? `a ${to} form` : sizesText(steps)}${changes.length > 0 ? ` with ${listed(changes)}` : ''}`
}

function weaponText(
  { of = [], every, enhancement, damage, type, larger, counts, extra, keen }: OutcomeOf<'weapon'>,
  scale: Scale,
): string {
  const changes = [
    enhancement !== undefined && `is +${amountText(enhancement, scale)}`,
    damage !== undefined && `has +${amountText(damage, scale)}${type ? ` ${type}` : ''} to damage`,
    larger && `has the dice of one ${sizesText(larger)}`,
    counts && `counts as ${listed(counts)}`,
    extra !== undefined && `adds ${amountText(extra, scale)} damage`,
    keen && 'threatens twice as often',
  ]
  return [every ? 'each' : 'one', of.join(' or '), 'weapon', listed(changes.flatMap((words) => words || []))]
    .filter(Boolean)
    .join(' ')
}

const CHECKS = {
  one: ', with one check against 11 + caster level',
  each: ', with a check for each against 11 + caster level',
  'save dc': ', with a check against each one’s DC',
  none: '',
}

function dispelText({ of, check = 'one', most, named }: OutcomeOf<'dispel'>, scale: Scale): string {
  const count = most === undefined ? (check === 'one' ? 1 : null) : quantityOf(most, scale)
  const what = of ? `${of.join(' or ')} effect` : 'spell'
  return `ends ${named ? `a named ${what}` : count === null ? `every ${what}` : plural(count, what)}${CHECKS[check]}`
}

function whatItDoes(one: Outcome, scale: Scale, { conditions, stats }: Vocabulary): string {
  const amount = 'amount' in one ? amountText(one.amount ?? 0, scale) : ''
  switch (one.kind) {
    case 'damage':
      return [amount, one.type, one.nonlethal && 'nonlethal', 'damage'].filter(Boolean).join(' ')
    case 'ongoing-damage': {
      const turns =
        one.rounds === undefined
          ? 'each later turn'
          : `the next ${plural(quantityOf(one.rounds, scale), 'turn')}`
      const dc = one.dc === undefined ? '' : `DC ${amountText(one.dc, scale)} `
      return `${amount} ${one.type ?? 'damage'} on ${turns}${one.save ? `, until a ${dc}${saveName(one.save)} save` : ''}`
    }
    case 'healing':
      return `heals ${amount}`
    case 'temp-hp':
      return `${amount} temporary hit points`
    case 'ability-damage':
      return `${amount} ${capitalised(one.ability)} ${one.drain ? 'drain' : 'damage'}`
    case 'bleed':
      return `${amount}${one.ability ? ` ${capitalised(one.ability)}` : ''} bleed`
    case 'reminder':
      return one.text ? `a reminder: “${one.text}”` : 'a reminder on the card'
    case 'roll-bonus':
      return `${signed(quantityOf(one.amount, scale))} on ${one.roll === 'save' ? 'the save' : 'the attack roll'}`
    case 'size':
      return sizeText(one)
    case 'affliction':
      return one.affliction.replace(/;(.*)/, ':$1').replaceAll(';', ',')
    case 'restores':
      return `cures ${one.amount === undefined ? 'all' : amount} ${one.abilities ? listed(one.abilities.map(capitalised)) : 'ability'} ${one.drain ? 'drain' : 'damage'}`
    case 'weapon':
      return weaponText(one, scale)
    case 'dispel':
      return dispelText(one, scale)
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
        images: `${amountText(one.pool ?? 0, scale)} images`,
        sanctuary: 'attackers must save first',
        ignores: `its attacks ignore ${against}`,
        suppresses: `holds off ${against}`,
        unapplied: `named on rolls against ${against}`,
      }[one.defence]
      const pool =
        one.pool !== undefined && one.defence !== 'images' && `up to ${amountText(one.pool, scale)} points`
      return [does, one.unless && `except ${one.unless.join(' or ')}`, pool].filter(Boolean).join(', ')
    }
    case 'condition':
      return `${labelOf(conditions, one.condition).toLowerCase()}${one.times === undefined ? '' : ` × ${amountText(one.times, scale)}`}`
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
    one.targetIs && `if ${one.targetIs.join(' or ')}`,
    one.targetIsNot && `not if ${one.targetIsNot.join(' or ')}`,
    bound(one.minHd, 'HD or more'),
    bound(one.maxHd, 'HD or fewer'),
    bound(one.minHp, 'hp or more'),
    bound(one.maxHp, 'hp or fewer'),
  ].filter((words) => typeof words === 'string')
}

export const MOMENTS: Record<When, string> = {
  cast: 'as it lands',
  enter: 'on entering',
  inside: 'while inside',
  turn: 'on each of the target’s turns',
  round: 'on each of the caster’s turns',
  again: 'when used again',
  struck: 'to whoever hits in melee',
}

export const ENDINGS: Record<Ending, string> = {
  damage: 'on damage',
  attack: 'on attacking',
  'attack-roll': 'after one attack roll',
  hit: 'after one hit',
  save: 'after one save',
  check: 'after one check',
  cast: 'on casting',
  'acts-normally': 'on acting normally',
  'source-falls': 'if the caster falls',
  'fight-ends': 'with the fight',
  rest: 'at a rest',
}

export const ATTACKS: Record<NonNullable<SpellEntry['attack']>, string> = {
  touch: 'a melee touch',
  ray: 'a ranged touch',
  melee: 'a melee attack roll',
  ranged: 'a ranged attack roll',
  grapple: 'a grapple check',
  trip: 'a trip check',
  'bull-rush': 'a bull rush check',
  disarm: 'a disarm check',
}

const ON_SAVE = { negates: '', half: 'half on a save', nothing: 'even on a save', only: 'only on a save' }

function outcomeText(spell: Doing, one: Outcome, scale: Scale, vocabulary: Vocabulary): string {
  const lasts = 'lasts' in one && one.lasts
  const saved = one.kind !== 'roll-bonus' && !one.when?.includes('inside')
  const terms = [
    one.on && `on ${one.on === 'caster' ? 'the caster' : one.on}`,
    lasts && `${spanText(lasts, scale)}${one.longer ? ' more' : ''}`,
    'repeats' in one && one.repeats && `again each round for ${spanText(one.repeats, scale)}`,
    one.secondSave && `then a ${saveName(one.secondSave)} save`,
    saved &&
      spell.save &&
      (!spell.harmless || one.hostile) &&
      ON_SAVE[onSaveOf(one, spell.onSave === 'half')],
    'repeatSave' in one &&
      one.repeatSave &&
      (one.tries ? plural(one.tries, 'more save') : 'a new save each turn'),
    'escape' in one && one.escape && 'until it breaks free',
    'lingers' in one && one.lingers && `and ${spanText(one.lingers, scale)} after leaving`,
    'feeds' in one && one.feeds && `the caster’s temporary hit points for ${spanText(one.feeds, scale)}`,
    'secondary' in one && one.secondary && 'all but the first target',
    'spares' in one && one.spares && 'never the last hit point',
    'endsOn' in one && one.endsOn && `ends ${one.endsOn.map((ending) => ENDINGS[ending]).join(' or ')}`,
    ...limitsOf(one, scale),
  ].filter(Boolean)
  return `${whatItDoes(one, scale, vocabulary)}${terms.length > 0 ? ` (${terms.join('; ')})` : ''}`
}

/** One line for whom it can affect, one for what it always does, and one for each choice. */
export function outcomeLines(spell: Doing, scale: Scale, vocabulary: Vocabulary): string[] {
  const told = (choice: string | undefined): string => {
    const byMoment = Map.groupBy(
      spell.outcomes.filter((one) => one.choice === choice),
      ({ when = [] }) => listed(when.map((moment) => MOMENTS[moment])),
    )
    return [...byMoment]
      .toSorted(([a], [b]) => Number(a !== '') - Number(b !== ''))
      .map(
        ([moments, all]) =>
          `${moments && `${moments}: `}${all.map((one) => outcomeText(spell, one, scale, vocabulary)).join(', ')}`,
      )
      .join('; ')
  }
  const reach = [
    spell.zone &&
      (spell.outcomes.some(({ when, kind }) => !when && kind !== 'roll-bonus')
        ? 'a zone: it acts as it lands, on entering and on each turn'
        : 'a zone'),
    spell.again && `again each turn, as a ${spell.again} action`,
    spell.uses !== undefined && `${plural(quantityOf(spell.uses, scale), 'use')} in all`,
    spell.attack && `needs ${ATTACKS[spell.attack]}${spell.harmless ? ' on one that it harms' : ''}`,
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
