import { who } from '../../core/basics/values'
import { command } from '../../core/engine/command'
import { title, verdict } from '../../core/engine/narrate'
import { forbid, incidentally, now, refuse } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { phrase } from '../../core/journal/phrase'
import { passTime, readyToPassTime, sayTheTime } from '../../downtime/pass-time'
import { heal } from '../../pathfinder/health/damage'
import { byHealer, healBars, healBonus, healCheck, mayTreat } from '../../pathfinder/health/heal-skill'
import { levelOf } from '../../pathfinder/sheet/sheet'
import { modifierOf } from '../../pathfinder/stats/abilities'
import { DAY, durationText, HOUR } from '../../time/duration'
import { changeSheet, character, type Character } from '../sheet'

const DEADLY_WOUNDS_DC = 20
/** Beating the DC by this much adds the healer's Wisdom. */
const EXPERTLY = 5

function* mayBeTreated({ name, wounds, sheet }: Character): Rule {
  const { clock } = yield* now()
  if (wounds === 0) yield* refuse('no-change', `${name} is not wounded.`)
  if (sheet.woundsTreated !== null && clock - sheet.woundsTreated < DAY) {
    const wait = durationText(sheet.woundsTreated + DAY - clock)
    yield* forbid('too-quick', `${name} has been treated in the last day, and can be again in ${wait}.`)
  }
  // Hit points that were set directly have no time, and count as fresh.
  const wounded = sheet.recentWounds.at(-1)?.at ?? clock
  if (clock - wounded > DAY) yield* forbid('too-slow', `${name}’s last wound is more than a day old.`)
}

export const treatWounds = command(
  'treat-wounds',
  { who, healer: who, bonus: healBonus },
  function* (args): Rule {
    const patient = yield* character(args.who)
    const healer = yield* character(args.healer)
    const { id, name } = patient
    yield* title(phrase`${name}’s wounds are treated${byHealer(patient, healer)}`, id)
    yield* mayBeTreated(patient)
    yield* mayTreat(healer)
    yield* readyToPassTime()
    const start = yield* now()
    const { passed, margin } = yield* healCheck(healer, DEADLY_WOUNDS_DC, args.bonus, [EXPERTLY])
    if ((yield* incidentally(passTime(HOUR))).halted) return
    yield* sayTheTime()
    if (!passed) return yield* verdict('It does no good', 'bad', id)
    const wisdom = margin >= EXPERTLY ? Math.max(0, modifierOf(start, healer, 'wis')) : 0
    yield* changeSheet(id, { woundsTreated: start.clock })
    yield* heal(id, Math.max(1, levelOf(patient)) + wisdom, false)
    yield* verdict(wisdom > 0 ? 'It helps, and adds the healer’s Wisdom' : 'It helps', 'good', id)
  },
  (_, odds) => ({
    bars: healBars(odds, 'helps', 'does no good'),
    notes: [`It takes an hour, and heals 1 a level. ${EXPERTLY} over the DC adds the healer’s Wis modifier.`],
  }),
)
