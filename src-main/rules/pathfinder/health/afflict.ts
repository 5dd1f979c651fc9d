/** The GM gives an affliction, by its name or by its line. */
import { z } from 'zod'
import { targets, text } from '../../core/basics/values'
import { nameKey, percent } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { title, verdict } from '../../core/engine/narrate'
import type { OddsSummary } from '../../core/engine/odds-summary'
import { mark, outsideOdds, refuse } from '../../core/engine/rule'
import type { Context } from '../../core/engine/rule-set'
import { settled } from '../../core/engine/settle'
import type { Rule } from '../../core/engine/steps'
import { among, inFull, phrase } from '../../core/journal/phrase'
import { namesOf, soleOf, theyDo } from '../../creatures/names'
import { dryRun } from '../../odds/dry-run'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { setbackOf } from '../../odds/forecast'
import { inDetail } from '../../odds/in-detail'
import type { Result } from '../../resolver/deliver'
import { parseAffliction, type Affliction, type AfflictionLine } from '../notation/affliction'
import { commonAffliction, commonAfflictions } from '../notation/common-afflictions'
import { character, type Character } from '../sheet/sheet'
import { expose } from './afflictions'

const afflictArgs = z.object({
  targets: targets.min(1),
  /** A name, or a line in a stat block's notation. */
  affliction: text.trim().min(1),
  /** The line that the name stood for in the GM's library. */
  definition: text.optional(),
  /** In place of its own. */
  dc: z.int().min(0).max(200).optional(),
})
type AfflictArgs = z.infer<typeof afflictArgs>

function* meant({
  affliction: given,
  definition,
}: AfflictArgs): Rule<Pick<AfflictionLine, 'affliction' | 'after'>> {
  const common = definition ? undefined : commonAffliction(given)
  if (common) return { affliction: common, after: '' }
  const read = parseAffliction(definition ?? given)
  if (typeof read !== 'string')
    return definition ? { ...read, affliction: { ...read.affliction, name: given } } : read
  if (definition ?? /[;\d]/.test(given))
    return yield* refuse('bad-input', `That line cannot be read: ${read}.`)
  const near = commonAfflictions().filter((one) => nameKey(one.name).includes(nameKey(given)))
  const hint =
    near.length > 0
      ? `Did you mean ${near
          .slice(0, 3)
          .map((one) => one.name)
          .join(' or ')}?`
      : 'Give its line, such as “save Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save”.'
  return yield* refuse('bad-input', `No affliction is called “${given}”. ${hint}`)
}

function* plan(args: AfflictArgs): Rule<{ one: Affliction; victims: Character[]; byHand: string }> {
  const { affliction: read, after } = yield* meant(args)
  const victims: Character[] = []
  for (const ref of args.targets) {
    const victim = yield* character(ref)
    if (!victims.includes(victim)) victims.push(victim)
  }
  const { dc = read.dc } = args
  return {
    one: { ...read, dc, line: read.line.replace(`DC ${read.dc}`, `DC ${dc}`) },
    victims,
    byHand: after,
  }
}

function* afflict(args: AfflictArgs): Rule {
  const { one, victims, byHand } = yield* plan(args)
  yield* title(phrase`${theyDo(victims, 'is', 'are')} exposed to ${one.name}`, soleOf(victims))
  function* resolve(): Rule {
    const results: Result[] = []
    for (const { id } of victims) results.push(yield* expose(one, id, { who: null, byHand }))
    const caught = results.filter(({ fate }) => fate === 'fails').map(({ target }) => target)
    const words = among(victims, (seen) => {
      const ill = caught.filter(({ id }) => seen.some((each) => each.id === id))
      return ill.length === 0 ? 'It does not take hold' : `It takes hold of ${inFull(namesOf(ill))}`
    })
    yield* verdict(words, caught.length > 0 ? 'bad' : 'good', soleOf(victims))
  }
  yield* outsideOdds('', resolve())
}

function summarise(args: AfflictArgs, _: unknown, start: Context): OddsSummary {
  const { one, victims, byHand } = dryRun(start, plan(args)).result
  const each = victims.map((victim) => {
    function* alone(): Rule {
      yield* mark((yield* expose(one, victim.id, { who: null })).fate)
    }
    const odds = enumerate(start, () => inDetail(settled(alone())))
    const setback = setbackOf(start, odds)
    const chance = chanceOf(odds, 'fails')
    const words = chanceOf(odds, 'unaffected') > 0 ? 'unaffected' : `${percent(chance)} to fail`
    return {
      chance,
      text: `${victim.name}: ${words}${setback ? ` · ${percent(setback.chance)} ${setback.label}` : ''}`,
    }
  })
  const fails = each.reduce((total, { chance }) => total + chance, 0) / each.length
  const unread = [one.effect.words, one.secondary?.words, byHand].filter(Boolean)
  return {
    summary: `${one.name}: ${one.line}`,
    details: each.map((line) => line.text),
    bars: [
      { label: 'escapes it', chance: 1 - fails, tone: 'good' },
      { label: 'takes hold', chance: fails, tone: 'bad' },
    ],
    notes: unread.map((words) => `Yours to apply: ${words}`),
  }
}

export const afflictCommand = command('afflict', afflictArgs.shape, afflict, summarise)
