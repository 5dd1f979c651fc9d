import { command } from '../../core/engine/command'
import { forbid, mark, now, refuse, type Rule } from '../../core/engine/rule'
import { say, title } from '../../core/engine/narrate'
import { text, who } from '../../core/basics/values'
import { plural } from '../../core/basics/words'
import type { World } from '../../core/world/world'
import { beginEffect, changeEffect, effectsOfKind, endEffect, type EffectOf } from '../../effects/effects'
import { need } from '../../creatures/fields'
import { MINUTE } from '../../time/duration'
import { momentAfter } from '../../time/moment'
import { check, save } from '../character/checks'
import { mustBeAbleToAct, whySenseless } from '../character/conditions'
import { changeFatigue } from '../character/fatigue'
import { changeSheet, character, restKind, type Character, type RestKind } from '../character/sheet'

const SIGHT_LASTS = 10 * MINUTE
const SEE_INVISIBLE_COST = 2

type Sight = EffectOf<'sight'>

export function sightOf(world: World, seer: string): Sight | undefined {
  return effectsOfKind(world, seer, 'sight')[0]
}

/** Casting it again renews the ten minutes. */
export function* beginSight(seer: string): Rule<Sight> {
  const world = yield* now()
  const sight = sightOf(world, seer)
  if (sight) yield* changeEffect(sight.id, { ends: momentAfter(world, SIGHT_LASTS) })
  if (sight) return sight
  const data = { kind: 'sight', questions: 0 } as const
  const note = 'Shows magic and magical beings in a 60 ft cone, but not magical deception.'
  const begun = yield* beginEffect({
    label: 'Second Sight',
    kind: 'spell',
    targets: [seer],
    source: seer,
    lasts: SIGHT_LASTS,
    note,
    data,
  })
  return { ...begun, data }
}

function* addQuestions(sight: Sight, amount: number): Rule {
  yield* changeEffect(sight.id, {
    data: { ...sight.data, questions: Math.max(0, sight.data.questions + amount) },
  })
}

/** One question for each full 10. */
export function* gnosisRoll(seer: string, bonus: number): Rule<number> {
  const bands = [0, 1, 2].map((tens) => 10 * (Math.floor(bonus / 10) + tens) - bonus)
  const { total } = yield* check({
    who: seer,
    purpose: 'gnosis',
    label: 'Gnosis',
    of: 'wits',
    parts: [{ label: 'Gnosis', amount: bonus }],
    bands,
  })
  const questions = Math.max(0, Math.floor(total / 10))
  yield* mark(plural(questions, 'question'))
  return questions
}

/** True when the influx is too much. */
export function* influxSave({ id, sheet }: Character, strength: number): Rule<boolean> {
  const dc = [
    { label: 'base', amount: 11 },
    { label: 'subject', amount: strength },
    { label: 'earlier openings', amount: sheet.openings },
  ]
  const { passed } = yield* save(id, 'spirit', {
    why: 'against the influx',
    dc: dc.filter(({ amount }) => amount > 0),
    ruling: 'second-sight',
  })
  if (!passed) yield* mark('overwhelmed')
  return !passed
}

/** `strength` is an effect's Power, or half a being's level. Gives back the outcome in words. */
export function* openMind(ref: string, strength: number): Rule<{ words: string; overwhelmed: boolean }> {
  const questions = yield* gnosisRoll(ref, yield* need(ref, 'gnosis', 0))
  const seer = yield* character(ref)
  const sight = sightOf(yield* now(), ref) ?? (yield* beginSight(ref))
  yield* addQuestions(sight, questions)
  const overwhelmed = yield* influxSave(seer, strength)
  yield* changeSheet(ref, { openings: seer.sheet.openings + 1 })
  if (overwhelmed) yield* changeFatigue(ref, 'spiritFatigue', 5)
  return { words: `${plural(questions, 'question')}${overwhelmed ? ', but overwhelmed' : ''}`, overwhelmed }
}

/** What a rest of that length lets someone finish studying. */
export function studiesDue(world: World, seer: string, rest: RestKind): EffectOf<'study'>[] {
  const covered = restKind.options.slice(0, restKind.options.indexOf(rest) + 1)
  return effectsOfKind(world, seer, 'study').filter(({ data }) => covered.includes(data.rest))
}

export function* finishStudy(seer: string, study: EffectOf<'study'>): Rule {
  const subject = yield* character(seer)
  const senseless = whySenseless(yield* now(), subject)
  yield* endEffect(study, senseless && `nothing is learnt while ${senseless}`)
  if (senseless) return
  const { words, overwhelmed } = yield* openMind(seer, study.data.strength)
  yield* say(`${subject.name}: ${words}`, { who: seer, tone: overwhelmed ? 'warn' : 'good' })
}

function* spendQuestions(seer: Character, amount: number): Rule<Sight> {
  const sight = sightOf(yield* now(), seer.id)
  if (!sight) return yield* refuse('no-sight', `${seer.name} is not using Second Sight.`)
  yield* mustBeAbleToAct(seer)
  const left = sight.data.questions
  if (left < amount)
    yield* forbid('no-questions', `That takes ${plural(amount, 'question')}, and ${seer.name} has ${left}.`)
  yield* addQuestions(sight, -amount)
  return sight
}

export const questionCommands = [
  command(
    'ask-question',
    { who, question: text.trim().default(''), answer: text.trim().default('') },
    function* (args): Rule {
      const seer = yield* character(args.who)
      yield* title(`${seer.name} puts a question to Second Sight`, seer.id)
      yield* spendQuestions(seer, 1)
      if (args.question) yield* say(`Asked: ${args.question}`, { who: seer.id })
      if (args.answer) yield* say(`Answered: ${args.answer}`, { who: seer.id })
    },
  ),
  command('see-invisible', { who }, function* (args): Rule {
    const seer = yield* character(args.who)
    if (sightOf(yield* now(), seer.id)?.conditions.includes('sees-invisible'))
      yield* refuse('no-change', `${seer.name} already sees the invisible.`)
    yield* title(`${seer.name} sees the invisible`, seer.id)
    const sight = yield* spendQuestions(seer, SEE_INVISIBLE_COST)
    yield* changeEffect(sight.id, { label: 'Second Sight, See Invisible', conditions: ['sees-invisible'] })
    yield* say('Invisible and ethereal creatures show for as long as the Sight lasts', { who: seer.id })
  }),
] as const
