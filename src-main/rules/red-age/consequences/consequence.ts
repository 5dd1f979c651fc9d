import { z } from 'zod'
import { name, tagged, text } from '../../core/basics/values'
import { amount } from '../../core/basics/amount'
import { duration } from '../../time/duration'
import { optionsOf } from '../../core/engine/requests'
import { STAT_NAMES } from '../character/stat-names'
import { conditionId } from '../character/conditions'

export const severity = z.enum(['moderate', 'serious', 'brutal', 'terminal'])
export type Severity = z.infer<typeof severity>

const unit = z.enum(['turns', 'minutes', 'tens of minutes', 'hours', 'days'])
export type Unit = z.infer<typeof unit>

function kind<const Kind extends string, Shape extends z.ZodRawShape>(
  which: Kind,
  title: string,
  description: string,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape, z.core.$strict> {
  return tagged('kind', which, shape).meta({ title, description })
}

const howMuch = amount.meta({ title: 'Amount', description: 'A number, or dice such as 2d6+1' })
const flag = (title: string): z.ZodOptional<z.ZodBoolean> => z.boolean().meta({ title }).optional()

export const consequence = z.discriminatedUnion('kind', [
  kind('damage', 'Damage', 'Takes hit points.', { amount: howMuch, restOnly: flag('Only rest mends it') }),
  kind('condition', 'Condition', 'Gives a condition, for a time or until the GM ends it.', {
    condition: conditionId.meta({ title: 'Condition' }),
    lasts: duration.meta({ title: 'Lasts', description: 'Such as 3 rounds or 1d4 hours' }).optional(),
  }),
  kind('modifier', 'Modifier', 'Moves a number, for a time or until the GM ends it.', {
    stat: z.enum(optionsOf(STAT_NAMES).map(({ value }) => value)).meta({ title: 'To' }),
    by: z.int().min(-100).max(100).meta({ title: 'By', description: 'Negative for a penalty' }),
    lasts: duration.meta({ title: 'Lasts', description: 'Such as 3 rounds or 1d4 hours' }).optional(),
  }),
  kind('fatigue', 'Fatigue', 'Adds to one of the three ledgers.', {
    ledger: z.enum(['fatigue', 'spiritFatigue', 'drain']).meta({ title: 'Ledger' }),
    amount: howMuch,
  }),
  kind('affliction', 'Affliction', 'A named effect that stays the GM’s secret until its onset.', {
    name: name.meta({ title: 'Name' }),
    condition: conditionId.meta({ title: 'Condition' }).optional(),
    onset: amount
      .meta({ title: 'Onset after', description: 'A number or dice; at once if left out' })
      .optional(),
    onsetIn: unit.meta({ title: 'Onset counted in' }).optional(),
    lasts: amount.meta({ title: 'Lasts', description: 'A number or dice' }),
    lastsIn: unit.meta({ title: 'Duration counted in' }),
    needsRest: flag('Also needs a Short Rest'),
    hampers: flag('+D on Vigor and Dexterity'),
    exposes: flag('+D to attack and to defend'),
    note: text.meta({ title: 'Note' }).optional(),
  }),
  kind(
    'embrittlement',
    'Embrittlement',
    'Destroys a possession, or else deals this damage and twice it as Spirit Fatigue.',
    { amount: howMuch },
  ),
  kind('price', 'Overcasting price', 'Exacts a price, and may warp the spell.', {
    severity: severity.meta({ title: 'Severity' }),
    instability: z.int().min(0).max(6).meta({ title: 'Instability' }),
  }),
  kind('afflicted', 'Afflicted', 'A condition of the GM’s choice, with a save after each Long Rest.', {
    grade: z.enum(['moderate', 'serious']).meta({ title: 'Grade' }),
    permanent: flag('Permanent'),
  }),
  kind('wracked', 'Wracked', 'Drain that displaces lesser fatigue and stops at 59.', { amount: howMuch }),
  kind('halve-vigor', 'Halve Vigor', 'Halves the Vigor score for good.', {}),
  kind('soulburn', 'Soulburn', 'Lowers the effective caster level until saves win it back.', {
    keeps: z.enum(['half', 'nothing']).meta({ title: 'Keeps' }),
  }),
  kind('lose-levels', 'Lose caster levels', 'Takes half the caster levels for good, with their XP.', {}),
  kind(
    'mutation',
    'Mutations',
    'Counts mutations, rolled on a house table named Mutations if there is one.',
    { amount: howMuch },
  ),
  kind('transformation', 'Transformation', 'An incurable change, resisted at intervals.', {}),
  kind('fate', 'Leaves play', 'Asks the GM to confirm that the character is gone.', {
    status: z.enum(['dead', 'retired']).meta({ title: 'Becomes' }),
  }),
])
export type Consequence = z.infer<typeof consequence>

/** A row's consequences that this rule set understands. */
export function consequencesOf(row: { consequences?: unknown[] }): Consequence[] {
  return (row.consequences ?? []).flatMap((one) => consequence.safeParse(one).data ?? [])
}
