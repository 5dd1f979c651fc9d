import { z } from 'zod'
import { formula, quantity } from '../core/basics/amount'
import { damageType, type Piece } from '../core/basics/damage-types'
import { LIMITS } from '../core/basics/limits'
import { tags } from '../core/basics/tags'
import { name } from '../core/basics/values'
import { SIZE_NAMES } from '../core/engine/game'
import { bonusType } from '../core/world/bonus-types'
import { defenceKind } from '../core/world/defence'
import { ending } from '../core/world/world'
import { spanOr } from '../time/duration'

export const SAVES = {
  rocksfall: ['fort', 'ref', 'will'],
  'red-age': ['vigor', 'dexterity', 'wits', 'spirit'],
} as const

export const spellSave = z.enum([...SAVES.rocksfall, ...SAVES['red-age']])
export type SpellSave = z.infer<typeof spellSave>

/** `living` is whatever is neither undead nor a construct. */
export const creatureKinds = z
  .array(
    z.enum([
      'living',
      'aberration',
      'animal',
      'construct',
      'dragon',
      'fey',
      'humanoid',
      'magical beast',
      'monstrous humanoid',
      'ooze',
      'outsider',
      'plant',
      'undead',
      'vermin',
    ]),
  )
  .max(14)

/**
 * `cast` is as the spell lands, `turn` the start of each of the target's turns and `round` of its caster's. `enter`
 * and `inside` are a zone's. `again` is the caster's later use, and `struck` falls on whoever hits the target.
 */
const when = z.enum(['cast', 'enter', 'inside', 'turn', 'round', 'again', 'struck'])
export type When = z.infer<typeof when>

/** Whom an outcome reaches. */
const reach = {
  /** Left out: `cast` and `again`, or in a zone `cast`, `enter` and `turn`. */
  when: z.array(when).min(1).max(when.options.length).optional(),
  /**
   * What a successful save does to it. `only` is an outcome for those who save, in place of the others.
   * Left out, it is `half` for damage and healing when the spell's save halves, else `negates`.
   */
  onSave: z.enum(['negates', 'half', 'nothing', 'only']).optional().meta({ title: 'A save does' }),
  /** Those who failed the spell's save roll this one too, and `onSave` speaks of it. */
  secondSave: spellSave.optional(),
  /** It applies only when the caster picks this one of the spell's choices. */
  choice: name.optional().meta({ title: 'Part of the choice', description: 'Such as “Blindness”' }),
  /** Left out, every target. `allies` and `foes` are the targets on the caster's side and on the other. */
  on: z.enum(['caster', 'allies', 'foes']).optional(),
  /** Whoever it reaches rolls against the spell, though others take it willingly: an undead under a cure. */
  hostile: z.boolean().optional().meta({ title: 'Never taken willingly' }),
  /** Tags of this outcome alone. */
  countsAs: tags.optional(),
  only: creatureKinds.optional(),
  except: creatureKinds.optional(),
  /** Subtypes, alignments, sizes, conditions, and "same type" as the caster. Any one will do. */
  targetIs: tags.optional().meta({ title: 'Only if it is', description: 'Such as “evil” or “prone”' }),
  targetIsNot: tags.optional().meta({ title: 'Not if it is' }),
  minHd: quantity.optional().meta({ title: 'Least Hit Dice' }),
  maxHd: quantity.optional().meta({ title: 'Most Hit Dice' }),
  minHp: quantity.optional().meta({ title: 'Least current hit points' }),
  maxHp: quantity.optional().meta({ title: 'Most current hit points' }),
}

const timed = {
  /** Left out, the spell's duration; until ended, if that is no length of time. */
  lasts: spanOr('permanent', 'until ended').optional().meta({ description: 'As long as the spell' }),
  /** `lasts` counts from the end of the outcome before it, though both begin at once. */
  longer: z.boolean().optional().meta({ title: 'Counted from the end of the one before' }),
  endsOn: z.array(ending).max(ending.options.length).optional(),
  lingers: spanOr()
    .optional()
    .meta({ title: 'After leaving the zone, lasts', description: 'Such as “1d4 rounds”' }),
  repeatSave: z.boolean().optional().meta({ title: 'A new save each turn ends it' }),
  freeSave: z.boolean().optional().meta({ title: 'That save is free, as the turn ends' }),
  tries: z.int().min(1).max(LIMITS.number).optional().meta({ title: 'Most new saves' }),
  escape: z.enum(['strength', 'maneuver']).optional().meta({ title: 'Breaks free by' }),
  escapeDc: quantity.optional().meta({ title: 'DC to break free', description: 'The spell’s' }),
}

/** What a creature does, as its own effects meet it. */
const deed = z.enum(['attack', 'save', 'check', 'spell', 'turn'])
export type Deed = z.infer<typeof deed>

const ability = z.enum(['str', 'dex', 'con', 'int', 'wis', 'cha'])

export const ABILITIES = ability.options
const shift = z.int().min(-LIMITS.number).max(LIMITS.number).optional()
const steps = z.int().min(-8).max(8).optional()
const amount = formula.meta({ description: '(level up to 10)d6, or (Power)d6 + Power' })

/** Conditions and stats are ids of the rule set that the spell is cast under. */
export const outcome = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('damage'),
    amount,
    type: damageType.optional(),
    nonlethal: z.boolean().optional(),
    spares: z.boolean().optional().meta({ title: 'Leaves at least 1 hit point' }),
    feeds: spanOr().optional().meta({ title: 'The caster gains it as temporary hit points for' }),
    repeats: spanOr().optional().meta({ title: 'Again each round for', description: 'Such as “2 rounds”' }),
    ...reach,
  }),
  z
    .strictObject({
      kind: z.literal('ongoing-damage'),
      amount,
      type: damageType.optional(),
      rounds: quantity.optional().meta({ description: 'Until it is ended' }),
      save: spellSave.optional().meta({ title: 'Ended first by a save of' }),
      dc: quantity.optional().meta({ title: 'DC', description: 'The spell’s' }),
      ...reach,
    })
    .meta({ title: 'Damage on later turns' }),
  z.strictObject({ kind: z.literal('healing'), amount, ...reach }),
  z
    .strictObject({ kind: z.literal('temp-hp'), amount, ...timed, ...reach })
    .meta({ title: 'Temporary hit points' }),
  z.strictObject({
    kind: z.literal('condition'),
    condition: name,
    times: formula.optional().meta({ title: 'Times over', description: 'For negative levels' }),
    ...timed,
    ...reach,
  }),
  z.strictObject({
    kind: z.literal('modifier'),
    stats: z.array(name).min(1).max(12),
    amount,
    penalty: z.boolean().optional().meta({ title: 'Taken off, as a penalty' }),
    type: bonusType.optional(),
    against: tags.optional().meta({ title: 'Only against', description: 'Such as “fear”' }),
    ...timed,
    ...reach,
  }),
  z.strictObject({
    kind: z.literal('ability-damage'),
    ability,
    amount,
    drain: z.boolean().optional(),
    ...reach,
  }),
  z
    .strictObject({
      kind: z.literal('restores'),
      abilities: z
        .array(ability)
        .min(1)
        .max(ability.options.length)
        .optional()
        .meta({ description: 'All six' }),
      amount: formula.optional().meta({ description: 'All of it' }),
      drain: z.boolean().optional().meta({ title: 'Drain, and not damage' }),
      ...reach,
    })
    .meta({ title: 'Restores abilities' }),
  z
    .strictObject({
      kind: z.literal('affliction'),
      /** A common one by name keeps its own DC. A line, which has no save, takes the spell's. */
      affliction: z.string().trim().min(1).max(300).meta({
        description:
          '“Filth fever”, or “poison; frequency 1/round for 6 rounds; effect 1d3 Con; cure 1 save”',
      }),
      ...reach,
    })
    .meta({ title: 'A poison or disease, with no onset' }),
  z
    .strictObject({
      kind: z.literal('size'),
      to: z.enum(SIZE_NAMES).optional().meta({ title: 'Takes a form that is' }),
      steps: steps.meta({ title: 'Or grows by', description: 'Sizes; −1 shrinks' }),
      str: shift.meta({ title: 'Strength' }),
      dex: shift.meta({ title: 'Dexterity' }),
      con: shift.meta({ title: 'Constitution' }),
      natural: shift.meta({ title: 'Natural armour' }),
      ...timed,
      ...reach,
    })
    .meta({ title: 'A new size or form' }),
  z.strictObject({ kind: z.literal('bleed'), ability: ability.optional(), amount, ...reach }),
  z.strictObject({
    kind: z.literal('defence'),
    defence: defenceKind,
    against: tags.meta({ description: 'Such as “fire” or “weapon damage”' }),
    unless: tags.optional().meta({ title: 'Overcome by' }),
    points: quantity.optional().meta({ title: 'Points off each blow, or percent' }),
    pool: formula.optional().meta({ title: 'Ends after stopping', description: 'Points, or images' }),
    poolCap: quantity.optional().meta({ title: 'Which is at most' }),
    ...timed,
    ...reach,
  }),
  z
    .strictObject({
      kind: z.literal('reminder'),
      text: z.string().trim().max(300).optional(),
      against: tags
        .optional()
        .meta({ title: 'Said on rolls against', description: 'Such as “attack roll” or “fear”' }),
      own: z.array(deed).max(deed.options.length).optional().meta({ title: 'Said on its own' }),
      ...timed,
      ...reach,
    })
    .meta({ title: 'A reminder' }),
  z
    .strictObject({
      kind: z.literal('weapon'),
      of: tags
        .optional()
        .meta({ title: 'A weapon that is', description: 'manufactured, natural, ranged, slashing' }),
      every: z.boolean().optional().meta({ title: 'All such weapons, and not one' }),
      enhancement: quantity.optional(),
      damage: quantity.optional().meta({ title: 'Bonus on damage' }),
      type: bonusType.optional().meta({ title: 'Of the type' }),
      larger: steps.meta({ title: 'Dice as if larger by', description: 'Sizes' }),
      counts: tags.optional().meta({ title: 'It counts as', description: 'Such as “good” or “silver”' }),
      extra: formula.optional().meta({ title: 'Extra damage', description: '1d6 fire' }),
      keen: z.boolean().optional().meta({ title: 'Double threat range' }),
      ...timed,
      ...reach,
    })
    .meta({ title: 'Changes a weapon' }),
  z
    .strictObject({
      kind: z.literal('dispel'),
      of: tags.optional().meta({ title: 'Only what is', description: 'Any spell; or “curse”, “poison”' }),
      /** `one` and `each` are against 11 + the caster level: one check for all, or one for each. */
      check: z.enum(['one', 'each', 'save dc', 'none']).optional(),
      bonus: quantity.optional().meta({ description: 'The caster level' }),
      most: quantity.optional().meta({ title: 'Ends at most', description: '1 with one check, else all' }),
      named: z.boolean().optional().meta({ title: 'The caster names which' }),
      ...reach,
    })
    .meta({ title: 'Dispels' }),
  z
    .strictObject({
      kind: z.literal('roll-bonus'),
      roll: z.enum(['save', 'attack']),
      secondary: z.boolean().optional().meta({ title: 'For all but the first target' }),
      amount: quantity,
      ...reach,
    })
    .meta({ title: 'A bonus on its own save or attack roll' }),
  z.strictObject({ kind: z.literal('ends-conditions'), conditions: z.array(name).min(1).max(20), ...reach }),
])
export type Outcome = z.infer<typeof outcome>

export type OutcomeOf<Kind extends Outcome['kind']> = Extract<Outcome, { kind: Kind }>

export type Lasting = OutcomeOf<
  'condition' | 'modifier' | 'temp-hp' | 'defence' | 'reminder' | 'weapon' | 'size'
>

export function isLasting(one: Outcome): one is Lasting {
  return ['condition', 'modifier', 'temp-hp', 'defence', 'reminder', 'weapon', 'size'].includes(one.kind)
}

/** What a save that is made does to it. With `half`, the save is one that halves damage. */
export function onSaveOf(
  { onSave, kind }: Outcome,
  half: boolean | undefined,
): NonNullable<Outcome['onSave']> {
  return onSave ?? (half && (kind === 'damage' || kind === 'healing') ? 'half' : 'negates')
}

/** Damage that has been rolled already. */
export function damageOutcomes(pieces: readonly Piece[]): Outcome[] {
  return pieces.map((piece) => ({ kind: 'damage', ...piece }))
}
