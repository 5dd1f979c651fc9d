/** A counterspell that is called after its spell was entered undoes what it would have prevented. */
import { phrase } from '../../core/journal/phrase'
import { emit, nextId, now, type Context, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import type { Effect, World } from '../../core/world/world'
import { changeEffect, effectName, endEffect } from '../../effects/effects'
import { changeWounds } from '../../party/wounds'
import { changeLife } from '../character/life'
import { changeSheet, type Sheet } from '../character/sheet'
import { lessened, type Countered } from './extent'
import { land } from './landing'
import type { LastCast } from './landing-record'

function* beginAgain(old: Effect, targets: string[]): Rule {
  const effect = { ...old, id: yield* nextId('e'), targets }
  yield* emit({ type: 'effect-begun', effect })
  yield* say(phrase`${effectName(yield* now(), effect)} stands after all`, { ruling: 'counterspell' })
}

/** A held spell that was dropped, or temporary hit points that were used up. */
function* restore(old: Effect, freed: string[]): Rule {
  const { id, modifiers, conditions, source, data } = old
  const present = (yield* now()).effects.find((one) => one.id === id)
  if (!present && data?.kind === 'spell' && data.hold !== 'none') {
    if (source && freed.includes(source)) yield* beginAgain(old, old.targets)
    return
  }
  for (const who of old.targets.filter((target) => freed.includes(target)))
    yield* present?.targets.includes(who)
      ? changeEffect(id, { modifiers, conditions })
      : beginAgain(old, [who])
}

/** Null frees everyone. */
function* undo({ begun, wounds, life = {}, inflicted = [], broken }: LastCast, freed: string[] | null): Rule {
  const isFreed = (id: string): boolean => freed?.includes(id) ?? true
  const world = yield* now()
  for (const effect of world.effects.filter(({ id }) => [...begun, ...inflicted].includes(id))) {
    const targets = effect.targets.filter((id) => !isFreed(id))
    if (targets.length === 0) yield* endEffect(effect, 'countered')
    else if (targets.length < effect.targets.length) yield* changeEffect(effect.id, { targets })
  }
  const present = world.creatures.map(({ id }) => id).filter(isFreed)
  for (const id of present) if (wounds[id]) yield* changeWounds(id, -wounds[id])
  for (const id of present) if (life[id]) yield* changeLife(id, life[id])
  for (const old of broken) yield* restore(old, present)
}

function without(last: LastCast, freed: string[]): LastCast {
  const stays = (id: string): boolean => !freed.includes(id)
  return {
    ...last,
    targets: last.targets.filter(stays),
    wounds: Object.fromEntries(Object.entries(last.wounds).filter(([id]) => stays(id))),
    life: Object.fromEntries(Object.entries(last.life ?? {}).filter(([id]) => stays(id))),
  }
}

export function* takeBack(last: LastCast, countered: Countered): Rule {
  const { extent, covered } = countered
  const left = lessened(last, countered)
  if (left && extent === 'spares') {
    yield* undo(last, covered)
    return yield* changeSheet(last.who, { lastCast: without(last, covered) })
  }
  yield* changeSheet(last.who, { lastCast: null })
  if (left && extent === 'reduced' && (!left.cast || left.trigger || covered.length === 0)) {
    const { effects } = yield* now()
    for (const { id } of effects.filter(({ id }) => last.begun.includes(id)))
      yield* changeEffect(id, { note: left.note })
    return
  }
  yield* undo(last, extent === 'reduced' ? covered : null)
  if (left) yield* land(extent === 'reduced' ? { ...left, targets: covered } : left)
}

function withoutSpell(
  world: World<Sheet>,
  { begun, wounds, life = {}, inflicted = [] }: LastCast,
): World<Sheet> {
  return {
    ...world,
    effects: world.effects.filter(({ id }) => !begun.includes(id) && !inflicted.includes(id)),
    creatures: world.creatures.map((one) => ({
      ...one,
      wounds: one.wounds - (wounds[one.id] ?? 0),
      sheet: { ...one.sheet, lifeLost: one.sheet.lifeLost - (life[one.id] ?? 0) },
    })),
  }
}

/** A counterspell comes before the spell that it answers, so its rule sees nothing of what that spell has done. */
export function* aheadOf<Result>(last: LastCast | undefined, rule: Rule<Result>): Rule<Result> {
  let step = rule.next()
  while (!step.done) {
    const reply = yield step.value
    const seen = last && step.value.kind === 'look' ? (reply as Context) : undefined
    step = rule.next(
      last && seen ? { ...seen, world: withoutSpell(seen.world as World<Sheet>, last) } : reply,
    )
  }
  return step.value
}
