import { z } from 'zod'
import { LIMITS } from '../rules/core/basics/limits'
import { called } from '../rules/core/engine/called'
import { choiceValue, type Answer } from '../rules/core/engine/requests'
import { id } from '../rules/core/basics/values'
import { action, type Action } from './actions'
import { replying } from './call'
import type { CommandForm } from './command-form'
import type { EntryView, QuestionView } from './views'

/** An entry's id. As a place to insert at, 0 is the start; among the actions that run, it is the inserted one. */
const entry = z.int().min(0)

const change = z.discriminatedUnion('type', [
  z.object({ type: z.literal('correct'), entry, action }),
  z.object({ type: z.literal('strike'), entry }),
  z.object({ type: z.literal('insert'), entry, action }),
  /** The undone play that the entry is part of runs again after the head. */
  z.object({ type: z.literal('bring-back'), entry }),
])
export type Change = z.infer<typeof change>

const given = z.discriminatedUnion('type', [
  z.object({ type: z.literal('faces'), faces: z.array(z.int()).max(LIMITS.diceCount) }),
  called.extend({ type: z.literal('total') }),
  z.object({ type: z.literal('choice'), value: choiceValue }),
  z.object({ type: z.enum(['roll-this', 'roll-the-rest']) }),
])

const decision = z.enum(['anyway', 'drop'])
export type Decision = z.infer<typeof decision>

/** A change to the story, with all that the GM has said about it so far. Nothing is stored until it is made. */
export const correction = z.object({
  change,
  /** They take the place of kept answers. Of two with one key, the later counts. */
  replies: z.array(z.object({ entry, key: z.string(), reply: given })).default([]),
  decisions: z.array(z.object({ entry, decision })).default([]),
})
export type Correction = z.infer<typeof correction>

/** An action that went otherwise than before. */
export interface Flip {
  entry: number
  title: string
  /** "Ash holds the Source: no surge". Empty if only its lines differ. */
  summary: string
  /** Its old heading and verdict, where they differ. */
  was: string
  gone: string[]
  added: string[]
}

export interface Difference {
  subject: string
  label: string
  from: string
  to: string
}

/** An action that the rules now refuse, or that is being brought back. */
export interface Doubt {
  entry: number
  title: string
  time: string
  refusal: { message: string; overridable: boolean } | null
  decision: Decision | null
}

type EntryQuestion = QuestionView & { entry: number }

export interface Preview {
  /** While there is one, the rest is as yet empty. */
  question: EntryQuestion | null
  /** The corrected or inserted action, as it now reads. */
  told: QuestionView['soFar'] | null
  /** Its dice and choices, each of which can be changed. */
  answers: (EntryQuestion & { answer: Answer })[]
  /** How many other actions run again. */
  later: number
  doubts: Doubt[]
  flips: Flip[]
  differences: Difference[]
}

/** The console shows the table as it stood, for the GM to say what should have happened next. */
export interface Revisit {
  mode: 'correct' | 'insert'
  entry: EntryView
  /** The entry's own, with every creature named by id. */
  action: Action
  /** It has dice or choices. */
  answered: boolean
}

export const correctionCalls = {
  /** Null returns to the present. */
  revisit: replying<void>()(z.object({ mode: z.enum(['correct', 'insert']), entry }).nullable()),
  'command-form': replying<CommandForm>()(z.object({ type: id })),
  'preview-correction': replying<Preview>()(correction),
  'make-correction': replying<void>()(correction.extend({ revision: z.int() })),
}
