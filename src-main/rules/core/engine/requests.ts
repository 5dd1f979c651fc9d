import { z } from 'zod'
import type { Dice } from '../basics/dice'
import { LIMITS } from '../basics/limits'
import type { Part } from '../basics/values'
import { called, misfitCall } from './called'

/** What the GM, a script, a timer or a follow-up asks for. */
export interface Command {
  type: string
  [argument: string]: unknown
}

export interface RollRequest {
  kind: 'roll'
  who: string | null
  /** With the creature, the die and the occurrence, this keys the answer: keep figures out of it. */
  purpose: string
  label: string
  dice: Dice
  /** Keep one die instead of adding them up. */
  keep?: 'highest' | 'lowest'
  parts: Part[]
  dc?: Part[]
  /** What the DC is called, if not that: "AC". */
  against?: string
  /** For an attack roll, the lowest natural that threatens a critical. */
  threat?: number
  /** The natural results at which a new outcome begins. Odds branch on these; the DC's own is added for you. */
  bands: number[]
  /** It is asked for by something secret. */
  secret?: boolean
}

export interface Option {
  value: string
  label: string
  detail?: string
}

export function optionsOf<Value extends string>(
  labels: Record<Value, string>,
): (Option & { value: Value })[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }))
}

/** `suggested` is preselected for the GM, and taken by scripts and odds when they give no answer. */
export type Form =
  | { type: 'one'; options: Option[]; suggested: string }
  | { type: 'many'; options: Option[]; suggested: string[] }
  | { type: 'number'; min: number; max: number; suggested: number }
  /** `instead` is an answer with a button of its own. */
  | { type: 'text'; suggested: string; instead?: Option }

export interface ChoiceRequest {
  kind: 'choice'
  who: string | null
  purpose: string
  label: string
  form: Form
  /** What the campaign lacks, if that is why it asks. A forecast names it as a guess. */
  lacking?: string
  secret?: boolean
}

export type Request = RollRequest | ChoiceRequest

export const choiceValue = z.union([
  z.string().max(LIMITS.text),
  z.number(),
  z.array(z.string().max(LIMITS.name)).max(LIMITS.creatures),
])
export type ChoiceValue = z.infer<typeof choiceValue>

export const answer = z.union([
  z.object({ faces: z.array(z.int()).max(LIMITS.diceCount), typed: z.boolean() }),
  z.object({ value: choiceValue }),
  called,
])
export type Answer = z.infer<typeof answer>

/** The dice alone: their sum, or the one that is kept. */
export function naturalOf({ keep }: Pick<RollRequest, 'keep'>, faces: readonly number[]): number {
  return keep ? Math[keep === 'highest' ? 'max' : 'min'](...faces) : faces.reduce((a, b) => a + b, 0)
}

/** Why an answer does not fit its question, or null when it does. */
export function misfit(request: Request, given: Answer): string | null {
  if (request.kind === 'choice')
    return 'value' in given ? misfitChoice(request.form, given.value) : 'This needs a choice'
  if ('terms' in given) return misfitCall(request, given)
  const { count, sides } = request.dice
  if (!('faces' in given) || given.faces.length !== count) return `This needs ${count} × d${sides}`
  const impossible = given.faces.find((face) => face < 1 || face > sides)
  return impossible === undefined ? null : `A d${sides} cannot show ${impossible}`
}

function misfitChoice(form: Form, value: ChoiceValue): string | null {
  if (form.type === 'text') return typeof value === 'string' ? null : 'This needs text'
  if (form.type === 'number') {
    const fits =
      typeof value === 'number' && Number.isInteger(value) && value >= form.min && value <= form.max
    return fits ? null : `This needs a whole number from ${form.min} to ${form.max}`
  }
  if (Array.isArray(value) !== (form.type === 'many'))
    return `This needs ${form.type === 'many' ? 'a list' : 'one'} of the options`
  const picked = [value].flat()
  if (new Set(picked).size < picked.length) return 'An option is picked twice'
  const unknown = picked.find((one) => !form.options.some((option) => option.value === one))
  return unknown === undefined
    ? null
    : `"${unknown}" is not one of: ${form.options.map((option) => option.label).join('; ')}`
}
