import { callForSave, saveArgs, summariseSave } from '../../commands/save'
import type { Part } from '../../core/basics/values'
import { numeral } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import type { SaveAbout } from '../../core/engine/game'
import { say } from '../../core/engine/narrate'
import { askOnce, now, report, type Rule } from '../../core/engine/rule'
import { sharingAnswer } from '../../creatures/names'
import { changeSheet, character, save, type Character, type Sheet } from '../sheet/sheet'
import { SAVE_NAMES } from '../sheet/stat-names'
import { writtenAc } from './armor-class'
import { check } from './checks'
import { total } from './totals'

const ASKED = {
  fort: ['Fortitude save bonus', 0],
  ref: ['Reflex save bonus', 0],
  will: ['Will save bonus', 0],
  cmb: ['CMB', 3],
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
  const { alike, whose } = sharingAnswer((yield* now<Sheet>()).creatures, subject, isBlank)
  const [what, suggested] = ASKED[key]
  const value = yield* askOnce(
    { who, purpose: `missing ${key}`, lacking: `${what} of ${whose}` },
    { type: 'number', min: -100, max: 100, suggested },
  )
  for (const { id } of alike) yield* changeSheet(id, { [key]: value })
  yield* say(`${what} of ${whose}: ${numeral(value)}`, { who })
  return yield* character(who)
}

/** Unlike other checks, a save always fails on a natural 1 and succeeds on a 20. */
export function* savingThrow(
  who: string,
  stat: string,
  dc: Part[],
  { tags, damaging }: SaveAbout,
): Rule<boolean> {
  const which = save.parse(stat)
  const subject = yield* needDefence(who, which)
  const parts = total(yield* now(), subject, which, tags) ?? []
  const label = `${SAVE_NAMES[which]} save`
  const rolled = yield* check(who, { purpose: `${which} save`, label, parts, dc, bands: [2, 20] })
  const overturned = rolled.natural === (rolled.passed ? 1 : 20)
  const passed = rolled.passed !== overturned
  if (overturned)
    yield* say(`A natural ${rolled.natural} always ${passed ? 'saves' : 'fails'}`, { who, ruling: 'saves' })
  if (!passed && !damaging)
    yield* report({ kind: 'failed-save', who, margin: overturned ? 1 : -rolled.margin })
  return passed
}

export const saveCommand = command('save', { ...saveArgs.shape, stat: save }, callForSave, summariseSave)
