import { z } from 'zod'
import { amount } from '../../core/basics/amount'
import { damageType } from '../../core/basics/damage-types'
import { tags } from '../../core/basics/tags'
import { name, tagged, text } from '../../core/basics/values'
import { bonusType } from '../../core/world/bonus-types'
import { ending } from '../../core/world/world'
import { ability, save } from '../../pathfinder/sheet/sheet'
import { bleedOf } from '../../pathfinder/sheet/stored'
import { duration } from '../../time/duration'
import { conditionId } from '../conditions'

function kind<const Kind extends string, Shape extends z.ZodRawShape>(
  id: Kind,
  title: string,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape, z.core.$strict> {
  return tagged('kind', id, shape).meta({ title })
}

const small = z.int().min(0).max(1_000)
const label = name.meta({ title: 'Name' })
const points = amount.meta({ title: 'Amount', description: 'A number, or dice such as 2d6+1' })
const lasts = duration
  .optional()
  .meta({ title: 'Lasts', description: 'Such as “1d4 rounds” or “1 min/level”; blank until ended' })
const condition = conditionId.optional().meta({ title: 'Condition' })
const note = text.optional().meta({ title: 'Note' })
const until = name.optional().meta({ title: 'Ends', description: 'Such as “until they eat”' })

const countsAs = tags.optional().meta({ title: 'Counts as', description: 'Such as “fear” or “poison”' })
const type = damageType.optional().meta({ title: 'Type of damage' })
const endsOn = ending.optional().meta({ title: 'Ends early on' })
const reach = {
  feet: small.optional().meta({ title: 'Radius in feet' }),
  feetPerLevel: small
    .optional()
    .meta({ title: 'Feet for each level', description: '5 when no radius is given' }),
}

/** What a table row can do. House tables use the same kinds. */
export const consequence = z.discriminatedUnion('kind', [
  kind('damage', 'Damage', { amount: points, type, countsAs }),
  kind('condition', 'Condition or tag', {
    label,
    condition,
    lasts,
    until,
    note,
    countsAs,
    permanent: z.boolean().optional().meta({ title: 'Lasting harm' }),
  }),
  kind('ability', 'Ability loss', {
    abilities: z.enum([...ability.options, 'random', 'body', 'mind', 'all']).meta({ title: 'Abilities' }),
    how: z.enum(['damage', 'drain', 'penalty']).meta({ title: 'As' }),
    amount: points,
    lasts,
  }),
  kind('bleed', 'Bleed', { of: bleedOf.meta({ title: 'Of' }), amount: points }),
  kind('open-wounds', 'Wounds reopen', {}),
  kind('temp-hp', 'Temporary hit points', { amount: points, lasts }),
  kind('age', 'Ageing', { years: amount.meta({ title: 'Years' }) }),
  kind('cost', 'Dearer spells', { change: z.enum(['double-next', 'half-again']).meta({ title: 'Change' }) }),
  kind('lose-source', 'Lose all Source', {}),
  kind('death', 'Death', {}),
  kind('turning', 'Turn back one spell', { lasts }),
  kind('spell', 'Alter the spell', {
    change: z
      .enum(['half-duration', 'half-range', 'half-numbers', 'minimum', 'wrong-target'])
      .meta({ title: 'Change' }),
  }),
  kind('delay', 'Delay the spell', { rounds: small.min(1).meta({ title: 'Rounds' }) }),
  kind('pick', 'Roll for a detail', {
    label,
    options: text.min(1).meta({ title: 'Options', description: 'Separated by commas, all equally likely' }),
  }),
  kind('zone', 'Zone', {
    label,
    ...reach,
    lasts,
    note,
    condition,
    saves: z.int().min(-20).max(20).optional().meta({ title: 'Bonus on saves inside' }),
    attacks: z.int().min(-20).max(20).optional().meta({ title: 'Bonus on attacks inside' }),
    bonusType: bonusType.optional().meta({ title: 'Type of bonus' }),
    castDc: small
      .optional()
      .meta({ title: 'Concentration DC to cast inside', description: 'The caster’s level is added' }),
  }),
  kind('area', 'Strike creatures nearby', {
    label,
    ...reach,
    strikes: z
      .enum(['all', 'others', 'source-holders', 'one', 'random', 'target', 'caster-or-target'])
      .meta({ title: 'Strikes' }),
    count: amount.optional().meta({ title: 'How many at random' }),
    save: save.optional().meta({ title: 'Save' }),
    dc: small.optional().meta({ title: 'DC', description: 'Blank for 10 + the caster’s level' }),
    damage: amount.optional().meta({ title: 'Damage', description: 'A save halves it' }),
    shared: z.boolean().optional().meta({ title: 'The damage is shared out' }),
    type,
    condition,
    countsAs,
    lasts,
    until,
    endsOn,
    note,
  }),
  kind('cast', 'A spell of the catalogue', {
    spell: name.meta({ title: 'Spell' }),
    strikes: z
      .enum(['caster', 'target', 'all', 'others'])
      .meta({ title: 'Strikes', description: 'The caster alone gets no save' }),
    ...reach,
    label: label.optional(),
    level: small.min(1).optional().meta({ title: 'Caster level', description: 'Blank for the caster’s' }),
    dc: small.optional().meta({ title: 'DC', description: 'Blank for 10 + the caster’s level' }),
    lasts: lasts.meta({ title: 'Lasts', description: 'Blank for as long as the spell' }),
    reverse: name.optional().meta({
      title: 'Reverse',
      description: 'The spell for a target that has this one’s condition already',
    }),
  }),
  kind('heal', 'Heal creatures nearby', { amount: points, ...reach }),
  kind('storm', 'Energy storm', {
    perLevel: small.meta({ title: 'Damage each round for each level' }),
    dc: small.meta({ title: 'Reflex DC' }),
  }),
  kind('trip', 'Trip creatures nearby', reach),
  kind('pit', 'Pit under a random creature', {}),
  kind('teleport', 'Teleportation storm', {}),
  kind('mind-swap', 'Two minds swap', {}),
  kind('rod', 'Rod of wonder between two creatures', {}),
])
export type Consequence = z.infer<typeof consequence>
export type Kind<Id extends Consequence['kind']> = Extract<Consequence, { kind: Id }>
