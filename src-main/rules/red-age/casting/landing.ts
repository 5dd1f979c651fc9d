/** A spell that works reaches its targets, and whatever outlasts it goes on the tracker. */
import { termsText } from '../../core/basics/amount'
import { d } from '../../core/basics/dice'
import { now, secretly, type Rule } from '../../core/engine/rule'
import { settle } from '../../core/engine/settle'
import type { Effect } from '../../core/world/world'
import { findCreatures } from '../../creatures/creatures'
import { beginEffect, changeEffect, isKind } from '../../effects/effects'
import type { Delivered } from '../../resolver/deliver'
import { isLasting } from '../../resolver/outcome'
import { applySpell } from '../../spells/apply-spell'
import { chosenOutcomes, type SpellCast } from '../../spells/spell-cast'
import { ROUND } from '../../time/duration'
import { momentAfter } from '../../time/moment'
import { changeSheet, type Character, type Sheet } from '../character/sheet'
import { untilWords } from './held-spells'
import type { Landing } from './landing-record'

export type Landed = Pick<Delivered, 'effects'> & { held?: Delivered }

/** One effect stands for the whole spell. */
function* track(spell: Landing, targets: string[]): Rule<Effect[]> {
  const { who, name, hold, lasts, trigger, endsWhen, note, cast } = spell
  if (lasts === null && hold === 'none' && !trigger && !endsWhen) return []
  const [caster] = findCreatures(yield* now(), who)
  const dormant = trigger ? { trigger, name, lasts, ...(cast && { cast }) } : null
  const placing = beginEffect({
    label: trigger ? `${name} (dormant)` : name,
    kind: 'spell',
    source: who,
    // A dormant spell stays with its caster too, so that it outlasts those whom it was laid for.
    targets: caster && (targets.length === 0 || dormant?.cast) ? [...new Set([who, ...targets])] : targets,
    note,
    data: { kind: 'spell', hold, endsWhen, dormant },
    ...(trigger
      ? { until: `wakes when ${trigger}`, ruling: 'dormant' }
      : { until: untilWords(hold, endsWhen), lasts }),
  })
  // Watching an NPC cast does not tell the players what the spell is waiting for.
  return [yield* caster?.kind === 'npc' && (trigger || endsWhen) ? secretly(placing) : placing]
}

/** The outcomes that last as long as the spell are the spell: they end when its caster lets go. */
function* bindToCaster({ hold, lasts, endsWhen }: Landing, effects: Effect[]): Rule {
  const ends = lasts === null ? undefined : (yield* now()).clock + lasts
  for (const one of effects.filter(
    (effect) =>
      !effect.within &&
      !effect.tick?.left &&
      !effect.endsOn?.includes('cast') &&
      effect.ends?.seconds === ends,
  ))
    yield* changeEffect(one.id, {
      data: { kind: 'spell', hold, endsWhen, dormant: null },
      until: untilWords(hold, endsWhen) || one.until,
    })
}

function* applyOutcomes(spell: Landing, cast: SpellCast): Rule<Landed> {
  const { lasts, targets, note } = spell
  const timed = { ...cast, targets, note, ...(lasts !== null && { seconds: lasts }) }
  const held = yield* applySpell(timed, { timer: false })
  yield* bindToCaster(spell, held.effects)
  const caught = held.results.filter(({ fate }) => fate === 'fails').map(({ target }) => target.id)
  const inOutcomes = chosenOutcomes(cast).some((one) => isLasting(one) && !one.lasts)
  const goesOn =
    cast.spell.again ??
    held.effects.some(({ kind, tick, onStruck }) => kind === 'zone' || onStruck || tick?.left === null)
  const needsTimer =
    !goesOn && (targets.length === 0 ? held.effects.length === 0 : !inOutcomes && caught.length > 0)
  return { held, effects: [...held.effects, ...(needsTimer ? yield* track(spell, caught) : [])] }
}

export function* land(spell: Landing): Rule<Landed> {
  const { cast, trigger, targets } = spell
  return cast && !trigger ? yield* applyOutcomes(spell, cast) : { effects: yield* track(spell, targets) }
}

/** With its dice fixed, so that landing it again rolls only the saves. */
function asRolled(cast: SpellCast, held?: Delivered): SpellCast {
  const outcomes = cast.spell.outcomes.map((one) => {
    const pieces = held?.amounts.get(one)
    const terms = pieces?.map(({ amount, type }) => ({ ...d(0, 0, amount), type }))
    return terms && 'amount' in one ? { ...one, amount: termsText(terms) } : one
  })
  return { ...cast, spell: { ...cast.spell, outcomes } }
}

/** Lands it, and keeps on its caster's sheet what it did. */
export function* landAndRecord(spell: Landing, secret: boolean): Rule<Landed> {
  const before = yield* now<Sheet>()
  const landed = yield* land(spell)
  if (landed.held) yield* settle()
  const after = yield* now<Sheet>()
  const begun = landed.effects.map(({ id }) => id)
  const kept = new Set(after.effects)
  const changes = (ledger: (one: Character) => number): Record<string, number> =>
    Object.fromEntries(
      before.creatures.flatMap((was, place): [string, number][] => {
        const change = ledger(after.creatures[place] ?? was) - ledger(was)
        return change === 0 ? [] : [[was.id, change]]
      }),
    )
  yield* changeSheet(spell.who, {
    lastCast: {
      ...spell,
      ...(spell.cast && { cast: asRolled(spell.cast, landed.held) }),
      answerBy: momentAfter(after, ROUND),
      order: 1 + Math.max(0, ...before.creatures.map(({ sheet }) => sheet.lastCast?.order ?? 0)),
      secret: secret || after.effects.some(({ id, audience }) => begun.includes(id) && audience === 'gm'),
      begun,
      wounds: changes(({ wounds }) => wounds),
      life: changes(({ sheet }) => sheet.lifeLost),
      inflicted: after.effects
        .filter((one) => isKind(one, 'wound') && !before.effects.includes(one))
        .map(({ id }) => id),
      broken: before.effects.filter((one) => !kept.has(one)),
    },
  })
  return landed
}
