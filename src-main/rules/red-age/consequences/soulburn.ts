import { now, type Rule } from '../../core/engine/rule'
import { counted, tally } from '../../core/engine/narrate'
import { sum } from '../../core/basics/values'
import { plural } from '../../core/basics/words'
import type { Effect } from '../../core/world/world'
import { beginEffect, changeEffect, effectsOfKind, endEffect } from '../../effects/effects'
import { changeCreature } from '../../creatures/creatures'
import { need } from '../../creatures/fields'
import { manaAtLevel } from '../character/mana'
import { changeSheet, character } from '../character/sheet'
import { CASTER_LEVEL, casterLevel, effectiveLevel } from '../character/totals'
import { xpAtLevel } from '../character/levels'

function* levelNow(who: string): Rule<number> {
  return effectiveLevel(yield* now(), yield* character(who))
}

function burnt(lost: number): Pick<Effect, 'modifiers' | 'until'> {
  return { modifiers: [{ stat: CASTER_LEVEL, amount: -lost }], until: `${plural(lost, 'level')} to regain` }
}

/** A second burn joins the first, and the count of Long Rests starts again. */
export function* soulburn(who: string, keeps: 'half' | 'nothing'): Rule {
  yield* need(who, 'casterLevel', 1)
  const from = yield* levelNow(who)
  const to = keeps === 'half' ? Math.floor(from / 2) : 0
  for (const earlier of effectsOfKind(yield* now(), who, 'price'))
    if (earlier.data.soulburn) yield* endEffect(earlier, 'burnt afresh')
  const lost = (yield* levelNow(who)) - to
  if (lost <= 0) return
  yield* beginEffect({
    label: 'Soulburnt',
    kind: 'affliction',
    targets: [who],
    ...burnt(lost),
    note: 'Each Spirit save passed after a Long Rest wins one caster level back.',
    data: { kind: 'price', soulburn: true, longRests: 0 },
    ruling: 'soulburn',
  })
  yield* counted(who, CASTER_LEVEL, 'Effective caster level', from, to)
}

export function* regainLevel(who: string, burn: Effect): Rule {
  const from = yield* levelNow(who)
  const lost = -sum(burn.modifiers) - 1
  if (lost <= 0) yield* endEffect(burn, 'recovered')
  else yield* changeEffect(burn.id, burnt(lost))
  yield* counted(who, CASTER_LEVEL, 'Effective caster level', from, yield* levelNow(who))
}

export function* loseLevels(who: string): Rule {
  yield* need(who, 'casterLevel', 1)
  const subject = yield* character(who)
  const { maxMana, xp } = subject.sheet
  const from = casterLevel(subject) ?? 0
  const kept = Math.floor(from / 2)
  if (kept === from) return
  const level = Math.max(1, (subject.level ?? from) - (from - kept))
  const newXp = Math.min(xp ?? Infinity, xpAtLevel(level))
  yield* changeSheet(who, {
    // A caster level that follows the level must go on following it.
    ...(from + subject.sheet.levelsBehind === subject.level && { levelsBehind: level - kept }),
    ...(subject.sheet.casterLevel !== null && { casterLevel: kept }),
    xp: newXp,
    maxMana: maxMana === null ? null : Math.max(0, maxMana - manaAtLevel(from) + manaAtLevel(kept)),
  })
  yield* changeCreature(who, { level })
  yield* counted(who, 'casterLevel', 'Caster level', from, kept)
  yield* counted(who, 'level', 'Level', subject.level ?? from, level)
  yield* counted(who, 'xp', 'XP', xp ?? xpAtLevel(subject.level ?? from), newXp)
  yield* tally(who, 'lasting-harm', `${plural(from - kept, 'caster level')} lost`)
}
