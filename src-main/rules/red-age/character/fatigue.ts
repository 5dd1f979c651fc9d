import type { Rule } from '../../core/engine/rule'
import { counted, say } from '../../core/engine/narrate'
import { changeSheet, character, type Character } from './sheet'

export const FATIGUE_LIMIT = 60

export const LEDGERS = { fatigue: 'Fatigue', spiritFatigue: 'Spirit Fatigue', drain: 'Drain' } as const
export type Ledger = keyof typeof LEDGERS

export function totalFatigue({ sheet }: Character): number {
  return sheet.fatigue + sheet.spiritFatigue + sheet.drain
}

export function* changeFatigue(who: string, ledger: Ledger, amount: number): Rule {
  const subject = yield* character(who)
  const from = subject.sheet[ledger]
  const to = Math.max(0, from + amount)
  if (to === from) return
  yield* changeSheet(who, { [ledger]: to })
  yield* counted(who, ledger, LEDGERS[ledger], from, to)
  const total = totalFatigue(subject) + to - from
  if (amount > 0 && total >= FATIGUE_LIMIT) {
    yield* say(`${subject.name} has ${total} fatigue in all. ${FATIGUE_LIMIT} can kill: the GM decides.`, {
      who,
      tone: 'bad',
      ruling: 'fatigue',
    })
  }
}

/** Wracked never kills: lesser fatigue makes way for the Drain. */
export function* wrack(who: string, amount: number): Rule {
  const subject = yield* character(who)
  const { fatigue, drain } = subject.sheet
  const gained = Math.max(0, Math.min(amount, FATIGUE_LIMIT - 1 - drain))
  const excess = Math.max(0, totalFatigue(subject) + gained - (FATIGUE_LIMIT - 1))
  yield* changeFatigue(who, 'fatigue', -excess)
  yield* changeFatigue(who, 'spiritFatigue', -Math.max(0, excess - fatigue))
  yield* changeFatigue(who, 'drain', gained)
}
