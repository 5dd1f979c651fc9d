/** The GM's own spells: what an entry of the library means in Red Age. */
import type { Scale } from '../../core/basics/amount'
import type { Part } from '../../core/basics/values'
import { now, type Rule } from '../../core/engine/rule'
import type { World } from '../../core/world/world'
import { choiceFor } from '../../spells/cast-args'
import { spanInSeconds, spanText } from '../../spells/header'
import { choicesOf } from '../../spells/outcome-text'
import type { SpellCast } from '../../spells/spell-cast'
import type { SpellEntry } from '../../spells/spell-entry'
import { isSpan } from '../../time/duration'
import type { Character, Spell } from '../character/sheet'
import { effectiveLevel } from '../character/totals'
import { spellDc } from './spell-dc'
import { knownSpell, spellToCast, type CastableSpell } from './spellbook'

/** What a cast may say for itself, in place of its entry. */
type Given = Partial<Omit<CastableSpell, 'name'>> & { choice?: string; dc?: number }

function scaleOf(world: World, caster: Character, power: number): Scale {
  return { level: effectiveLevel(world, caster), power }
}

/** Seconds, or words if there are dice to roll. Null for what is no length of time. */
function timeOf(words: string, scale: Scale): Spell['lasts'] {
  return isSpan(words) ? (spanInSeconds(words, scale) ?? spanText(words, scale)) : null
}

/** What the command leaves out comes from the entry. Only the Power is remembered from the last cast. */
export function* spellFromEntry(caster: Character, entry: SpellEntry, args: Given): Rule<CastableSpell> {
  const { name, level, castingTime, duration, hold, focus = 0, subtle = false } = entry
  const power = args.power ?? Math.max(level, knownSpell(caster, name)?.power ?? 0)
  const scale = scaleOf(yield* now(), caster, power)
  const quick = castingTime === 'reaction' ? castingTime : 'action'
  return yield* spellToCast(caster, name, {
    power,
    subtle: args.subtle ?? subtle,
    castingTime: args.castingTime ?? timeOf(castingTime, scale) ?? quick,
    focus: args.focus ?? focus,
    hold: args.hold ?? hold ?? (duration === 'concentration' ? duration : 'none'),
    lasts: args.lasts === undefined ? timeOf(duration, scale) : args.lasts,
  })
}

/** Nobody is asked for a DC that the spell has no use for. */
function* dcOf(caster: Character, entry: SpellEntry, power: number): Rule<Part[]> {
  return entry.save && entry.dc === undefined ? yield* spellDc(caster.id, power) : []
}

/** All that decides an entry's numbers, for the shared rules of spells. */
export function* castOf(
  caster: Character,
  entry: SpellEntry,
  power: number,
  args: Given,
  targets: string[],
): Rule<SpellCast> {
  const { dc: _, ...withoutDc } = entry
  const choice = yield* choiceFor(entry, caster.id, args.choice ?? choicesOf(entry)[0])
  return {
    spell: args.dc === undefined ? entry : withoutDc,
    who: caster.id,
    targets: targets.length === 0 && entry.targets === 'self' ? [caster.id] : targets,
    scale: scaleOf(yield* now(), caster, power),
    dc:
      args.dc === undefined
        ? yield* dcOf(caster, entry, power)
        : [{ label: 'set by the GM', amount: args.dc }],
    ...(choice && { choice }),
  }
}
