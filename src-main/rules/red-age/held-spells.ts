import { command } from '../core/command'
import { now, refuse, secretly, type Rule } from '../core/rule'
import { say, title } from '../core/tell'
import { id } from '../core/values'
import type { Effect, World } from '../core/world'
import { effect } from '../effects/commands'
import { beginEffect, changeEffect, endEffect, hasCondition } from '../effects/effects'
import { findCreatures } from '../party/creatures'
import { durationText, rollDuration } from '../time/duration'
import { momentAfter } from '../time/moment'
import { whyNoCasting } from './conditions'
import { asCharacter, type Character, type Spell } from './sheet'
import { effectiveLevel } from './stats'

const bySource = new WeakMap<Effect[], Map<string | null, Effect[]>>()

/** The spells on the tracker that a caster has cast, or is casting. */
export function spellsOf({ effects }: World, who: string): readonly Effect[] {
  let index = bySource.get(effects)
  if (!index) {
    index = new Map()
    for (const one of effects)
      if (one.data.hold) index.set(one.source, [...(index.get(one.source) ?? []), one])
    bySource.set(effects, index)
  }
  return index.get(who) ?? []
}

export function heldBy(world: World, who: string): Effect[] {
  return spellsOf(world, who).filter(({ data }) => data.hold !== 'none')
}

export function concentrationOf(world: World, who: string): Effect | undefined {
  return spellsOf(world, who).find(({ data }) => data.hold === 'concentration')
}

const HOLD_WORDS = { none: '', sustained: 'Sustained', concentration: 'Concentration' }

interface Placing {
  targets: string[]
  /** What wakes it; empty for a spell that acts at once. */
  trigger: string
  endsWhen: string
  note: string
  secret: boolean
}

/** Puts a spell that outlasts its casting on the tracker. */
export function* placeSpell(
  caster: Character,
  spell: Spell,
  { targets, trigger, endsWhen, note, secret }: Placing,
): Rule<Effect | null> {
  const { hold } = spell
  if (spell.lasts === null && hold === 'none' && !trigger && !endsWhen) return null
  const world = yield* now()
  const earlier = hold === 'concentration' && concentrationOf(world, caster.id)
  if (earlier) yield* endEffect(earlier, `Concentration moves to ${spell.name}`)
  const lasts =
    spell.lasts === null ? null : yield* rollDuration(spell.lasts, caster.id, effectiveLevel(world, caster))
  const until = [HOLD_WORDS[hold], endsWhen && `ends when ${endsWhen}`].filter(Boolean).join(', ')
  const instant = lasts === null && hold === 'none' && !endsWhen
  const placing = beginEffect({
    label: trigger ? `${spell.name} (dormant)` : spell.name,
    kind: 'spell',
    source: caster.id,
    targets: targets.length > 0 ? targets : [caster.id],
    note,
    audience: secret ? 'gm' : 'all',
    ...(trigger
      ? {
          until: `wakes when ${trigger}`,
          ruling: 'dormant',
          data: { hold, trigger, spell: spell.name, lasts, until, instant },
        }
      : { until, lasts, data: { hold } }),
  })
  // Watching an NPC cast does not tell the players what the spell is waiting for.
  return yield* caster.kind === 'npc' && (trigger || endsWhen) ? secretly(placing) : placing
}

/** After a Terminal price a spell needs no holding. Does nothing to one that is not held. */
export function* runOn({ id }: Effect): Rule {
  const spell = (yield* now()).effects.find((one) => one.id === id)
  if (!spell || spell.data.hold === 'none') return
  const unheld = (words: unknown): string => String(words).replace(/^(Sustained|Concentration)(, )?/, '')
  yield* changeEffect(id, {
    until: unheld(spell.until),
    data: { ...spell.data, hold: 'none', until: unheld(spell.data.until ?? '') },
  })
  yield* say(`${spell.label} will run its course with nobody holding it`, {
    who: spell.source,
    ruling: 'terminal',
    audience: spell.audience === 'gm' ? 'gm' : undefined,
  })
}

/** Whatever is done about a spell that the players do not know of is kept from them too. */
export function discreetly<Result>({ audience }: Effect, rule: Rule<Result>): Rule<Result> {
  return audience === 'gm' ? secretly(rule) : rule
}

function isOut(world: World, who: string): boolean {
  return (
    findCreatures(world, who)[0]?.status !== 'active' ||
    hasCondition(world, who, 'unconscious') ||
    hasCondition(world, who, 'petrified')
  )
}

function cannotFinish(world: World, who: string, subtle: boolean): boolean {
  const [caster] = findCreatures(world, who)
  return !caster || whyNoCasting(world, asCharacter(caster), subtle).length > 0
}

/** Only a change drops a spell, so one that the GM allowed in spite of a condition stays. */
export function* dropSpells(before: World): Rule {
  const world = yield* now()
  const became = (test: (at: World) => boolean): boolean => test(world) && !test(before)
  for (const spell of world.effects) {
    const { source, data } = spell
    if (!source || !data.hold) continue
    if (data.casting) {
      if (became((at) => cannotFinish(at, source, data.subtle === true)))
        yield* endEffect(spell, 'interrupted')
    } else if (data.hold !== 'none' && became((at) => isOut(at, source)))
      yield* endEffect(spell, 'its caster can no longer hold it')
    else if (data.hold === 'concentration' && became((at) => hasCondition(at, source, 'burnout')))
      yield* endEffect(spell, 'Burnout')
  }
}

function* wake(dormant: Effect): Rule {
  const { hold = 'none', trigger, spell, lasts, until, instant } = dormant.data
  if (!trigger) return yield* refuse('not-dormant', `${dormant.label} is not waiting for a trigger.`)
  const [caster] = findCreatures(yield* now(), dormant.source ?? '')
  yield* title(`${caster ? `${caster.name}’s ` : ''}${spell} is triggered`, caster?.id)
  if (instant) return yield* endEffect(dormant, 'it has gone off')
  const timed = typeof lasts === 'number'
  const ends = timed ? momentAfter(yield* now(), lasts) : null
  yield* changeEffect(dormant.id, { label: String(spell), until: String(until), ends, data: { hold } })
  yield* say(`${spell} takes effect${timed ? ` for ${durationText(lasts)}` : ''}`, {
    who: caster?.id,
    ruling: 'dormant',
  })
}

export const triggerSpell = command('trigger-spell', { effect: id }, function* (args): Rule {
  const dormant = yield* effect(args.effect)
  yield* discreetly(dormant, wake(dormant))
})
