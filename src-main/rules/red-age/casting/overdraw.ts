import { outsideOdds, mark, secretly, type Rule } from '../../core/engine/rule'
import { say, tally } from '../../core/engine/narrate'
import type { Part } from '../../core/basics/values'
import { rollTable } from '../../tables/roll-table'
import { applyRows } from '../consequences/rows'
import { save } from '../character/checks'
import { changeFatigue } from '../character/fatigue'
import { changeRestOnlyDamage } from '../character/damage'
import { noteOverdraw } from '../consequences/insight'
import { character } from '../character/sheet'

export function overdrawHarm(mana: number): { fatigue: number; damage: number } {
  return { fatigue: 5 * mana, damage: 2 * mana }
}

/** True when an affliction follows. */
export function* overdrawSave(who: string, mana: number, parts: Part[]): Rule<boolean> {
  const dc = [
    { label: 'base', amount: 11 },
    { label: 'overdraw', amount: 2 * mana },
  ]
  const { passed } = yield* save(who, 'spirit', { why: 'against an affliction', dc, parts })
  yield* mark(passed ? 'unafflicted' : 'afflicted')
  return !passed
}

function* afflict(who: string): Rule {
  yield* applyRows(yield* secretly(rollTable('afflictions', { who })), who)
}

/** Pulls Mana that the caster does not have. True when the save fails. */
export function* overdraw(who: string, mana: number, saveBonus: Part[] = []): Rule<boolean> {
  if (mana <= 0) return false
  const { name } = yield* character(who)
  const { fatigue, damage } = overdrawHarm(mana)
  yield* say(`${name} overdraws ${mana} Mana`, { who, tone: 'warn', ruling: 'overdraw-damage' })
  yield* tally(who, 'overdraw', `${mana} Mana`, mana)
  yield* noteOverdraw(who, mana)
  yield* changeFatigue(who, 'spiritFatigue', fatigue)
  yield* changeRestOnlyDamage(who, damage)
  const afflicted = yield* overdrawSave(who, mana, saveBonus)
  if (afflicted) yield* outsideOdds('An affliction', afflict(who))
  return afflicted
}
