import { command } from '../../core/engine/command'
import { choose, now, report, type Rule } from '../../core/engine/rule'
import type { RuleSet } from '../../core/engine/rule-set'
import { say } from '../../core/engine/narrate'
import type { Part } from '../../core/basics/values'
import { numeral } from '../../core/basics/words'
import type { Roll } from '../../dice/roll'
import { stemOf } from '../../creatures/names'
import { callForSave, saveArgs, summariseSave } from '../../commands/save'
import { writtenAc } from './armor-class'
import { check } from './checks'
import { changeSheet, character, save, type Character, type Save, type Sheet } from '../sheet/sheet'
import { SAVE_NAMES } from '../sheet/stat-names'
import { total } from './totals'

const ASKED = {
  fort: ['Fortitude save bonus', 0],
  ref: ['Reflex save bonus', 0],
  will: ['Will save bonus', 0],
  cmd: ['CMD', 15],
  ac: ['AC', 15],
  touchAc: ['Touch AC', 11],
} as const

/** A blank defence is asked for once, and one answer serves a whole numbered group of NPCs. */
export function* needDefence(who: string, key: keyof typeof ASKED): Rule<Character> {
  const subject = yield* character(who)
  const isBlank = (one: Character): boolean =>
    (key === 'ac' || key === 'touchAc' ? writtenAc(one, key) : one.sheet[key]) === null
  if (!isBlank(subject)) return subject
  const alike = (yield* now<Sheet>()).creatures
    .filter((one) => one.id === subject.id || (subject.extra && one.extra && stemOf(one) === stemOf(subject)))
    .filter(isBlank)
  const [what, suggested] = ASKED[key]
  const whose = alike.length > 1 ? `every ${stemOf(subject)}` : subject.name
  const value = yield* choose(
    { who, purpose: `missing ${key}`, label: `${what} of ${whose} (asked only once)` },
    { type: 'number', min: -100, max: 100, suggested },
  )
  for (const { id } of alike) yield* changeSheet(id, { [key]: value })
  yield* say(`${what} of ${whose}: ${numeral(value)}`, { who })
  return yield* character(who)
}

/** Unlike other checks, a save always fails on a natural 1 and succeeds on a 20. */
export function* savingThrow(who: string, save: Save, dc: Part[]): Rule<Roll> {
  const subject = yield* needDefence(who, save)
  const parts = total(yield* now(), subject, save) ?? []
  const label = `${SAVE_NAMES[save]} save`
  const rolled = yield* check(who, { purpose: `${save} save`, label, parts, dc, bands: [2, 20] })
  if (rolled.natural !== (rolled.passed ? 1 : 20)) return rolled
  const passed = !rolled.passed
  yield* say(`A natural ${rolled.natural} always ${passed ? 'saves' : 'fails'}`, { who, ruling: 'saves' })
  return { ...rolled, passed, margin: passed ? 0 : -1 }
}

/** A save against something that deals no damage. */
export function* resists(who: string, save: Save, dc: Part[]): Rule<boolean> {
  const { passed, margin } = yield* savingThrow(who, save, dc)
  if (!passed) yield* report({ kind: 'failed-save', who, margin: -margin })
  return passed
}

export const saveCommand = command('save', { ...saveArgs.shape, stat: save }, callForSave, summariseSave)

export const passesSave: RuleSet['savingThrow'] = function* (who, stat, dc, { damaging }): Rule<boolean> {
  const which = save.parse(stat)
  return damaging ? (yield* savingThrow(who, which, dc)).passed : yield* resists(who, which, dc)
}
