import { outsideOdds, now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { counted } from '../../core/engine/narrate'
import type { World } from '../../core/world/world'
import { d } from '../../core/basics/dice'
import { roll } from '../../dice/roll'
import { changeEffect, concerning, effectsOfKind, endEffect, type EffectOf } from '../../effects/effects'
import { restAfflictions } from '../consequences/afflictions'
import { save } from '../character/checks'
import { changeFatigue } from '../character/fatigue'
import { maxMana, pool, setPool } from '../character/mana'
import { finishStudy, studiesDue } from '../second-sight/open-mind'
import { attuneAll } from '../panoply/instruments'
import { FOCUS } from '../settings'
import { changeSheet, character, type Character, type RestKind } from '../character/sheet'
import { regainLevel } from '../consequences/soulburn'

const RECOVERY_DC = 20
export const DRAIN_LIFTED = d(3)

function* shedDrain(who: string): Rule {
  const { total } = yield* roll({ who, purpose: 'drain recovery', label: 'Drain lifted', dice: DRAIN_LIFTED })
  yield* changeFatigue(who, 'drain', -total)
}

export function* throwsOff(who: string, price: EffectOf<'price'>, longRests: number): Rule<boolean> {
  const dc = [
    { label: 'base', amount: RECOVERY_DC },
    { label: 'Long Rests', amount: -longRests },
  ]
  const { passed } = yield* save(who, 'spirit', {
    why: `against ${price.label}`,
    dc,
    ruling: 'recovery-saves',
  })
  return passed
}

function* recoverySave(who: string, price: EffectOf<'price'>, longRests: number): Rule {
  if (yield* throwsOff(who, price, longRests))
    yield* price.data.soulburn ? regainLevel(who, price) : endEffect(price, 'thrown off')
}

export function rollsEachNight(world: World, { id, sheet }: Character): boolean {
  return sheet.drain > 0 || effectsOfKind(world, id, 'price').length > 0
}

function* recoverFromPrices(who: string, nightly: boolean): Rule {
  const { name, sheet } = yield* character(who)
  if (sheet.drain > 0) yield* outsideOdds(`${name} sheds 1d3 Drain a night`, shedDrain(who))
  for (const price of effectsOfKind(yield* now(), who, 'price')) {
    const longRests = price.data.longRests + 1
    yield* changeEffect(price.id, { data: { ...price.data, longRests } })
    // A preview lists equal descriptions once, so a week of saves makes one line.
    const when = nightly ? 'each night, at a falling DC' : `at DC ${RECOVERY_DC - longRests}`
    yield* outsideOdds(
      `${name} saves against ${price.label} ${when}`,
      concerning(price, recoverySave(who, price, longRests)),
    )
  }
}

export function* convertReserve(who: string): Rule {
  const subject = yield* character(who)
  const world = yield* now()
  const [mana, reserve] = [pool(world, subject, 'mana'), pool(world, subject, 'reserve')]
  const moved = Math.min(reserve, maxMana(world, subject) - mana)
  if (moved <= 0) return
  yield* setPool(who, 'mana', mana + moved)
  yield* setPool(who, 'reserve', reserve - moved)
}

function* clearCounters(who: string): Rule {
  const { overcasts, openings } = (yield* character(who)).sheet
  if (overcasts + openings > 0) yield* changeSheet(who, { overcasts: 0, openings: 0 })
  yield* counted(who, 'overcasts', 'Overcasts', overcasts, 0)
  yield* counted(who, 'openings', 'Openings of the mind', openings, 0)
}

/** One night of an Extended Rest. Reserve is left alone, since the last night fills both pools. */
export function* recoverOvernight(who: string, nightly = true): Rule {
  yield* recoverShort(who, 'long')
  yield* recoverFromPrices(who, nightly)
  yield* attuneAll(who)
  yield* clearCounters(who)
}

function* recoverShort(who: string, kind: RestKind): Rule {
  const refills = setting(yield* now(), FOCUS)
  yield* setPool(who, 'cantripMana', null)
  yield* restAfflictions(who)
  if (refills === 'short' || refills === kind) yield* setPool(who, 'focus', null)
}

/** All that one finished rest does for one character. A longer rest includes the shorter ones. */
export function* recover(who: string, kind: RestKind): Rule {
  // Questions last only minutes, so a study ends with the whole rest, however early it could have.
  for (const study of studiesDue(yield* now(), who, kind))
    yield* outsideOdds(`${study.label}: Gnosis and a Spirit save`, finishStudy(who, study))
  if (kind === 'short') return yield* recoverShort(who, kind)
  yield* recoverOvernight(who, kind === 'extended')
  if (kind === 'long') return yield* convertReserve(who)
  for (const which of ['mana', 'reserve', 'focus'] as const) yield* setPool(who, which, null)
}
