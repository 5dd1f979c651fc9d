/** What reaches a creature without an act: an aura as its owner's turn starts, and a gaze as the victim's does. */
import { d } from '../../core/basics/dice'
import { nameKey } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { choose, context, emit, now } from '../../core/engine/rule'
import { settled } from '../../core/engine/settle'
import type { Rule } from '../../core/engine/steps'
import { phrase } from '../../core/journal/phrase'
import { isDown } from '../../creatures/creatures'
import { roll } from '../../dice/roll'
import { beginEffect, effectsOn, hasCondition, isKind } from '../../effects/effects'
import { participants } from '../../encounter/fights'
import { isLasting } from '../../resolver/outcome'
import { reachAll } from '../../resolver/reach'
import { runningFight } from '../../time/moment'
import type { Character } from '../sheet/sheet'
import { conditionIds } from '../stats/actions'
import { abilitiesOf } from './abilities'
import { isPlayed, type SpecialAbility } from './ability'
import { isSpared } from './spared'
import { affect } from './use'

const AVERTED = 50

function* fighters(wanted: (one: Character) => boolean = () => true): Rule<Character[]> {
  const present = yield* context()
  const fight = runningFight(present.world)
  const all = fight ? (participants(present.world, fight) as Character[]) : []
  return all.filter((one) => one.status === 'active' && wanted(one) && !isDown(present, one))
}

/** Those whom it could do something to. Nobody suffers from what they have themselves. */
function* exposed(owner: Character, ability: SpecialAbility, among: Character[]): Rule<Character[]> {
  const { name, delivery } = ability
  const world = yield* now()
  const targets = among.map(({ id }) => id)
  const reaches = delivery
    ? yield* reachAll({ ...delivery, kind: 'ability', name, who: owner.id, targets })
    : []
  const immune = reaches.flatMap(({ target, unaffected }) => (unaffected ? target.id : []))
  const harms = delivery?.outcomes.some((one) => !isLasting(one))
  const suffers = (id: string): boolean =>
    effectsOn(world, id).some(({ source, stacksAs }) => source === owner.id && stacksAs === nameKey(name))
  return among.filter(
    (one) =>
      one.id !== owner.id &&
      !isSpared(world, one.id, owner.id, ability) &&
      (harms === true || !suffers(one.id)) &&
      !immune.includes(one.id) &&
      !abilitiesOf(world, one).some((own) => own.name === name && isPlayed(own)),
  )
}

/** Who was in it last time is offered again. */
function* askWhoIsIn(owner: Character, ability: SpecialAbility, candidates: Character[]): Rule<string[]> {
  const { name, area, safeAfter } = ability
  const last = (yield* now()).effects.find(
    (effect) => isKind(effect, 'aura') && effect.source === owner.id && effect.data.of === nameKey(name),
  )
  const inside = yield* choose(
    {
      who: owner.id,
      purpose: `aura ${nameKey(name)}`,
      label: `${owner.name}’s ${name.toLowerCase()}${area ? ` (${area})` : ''}: who is in it?`,
    },
    {
      type: 'many',
      options: candidates.map(({ id, name }) => ({ value: id, label: name })),
      suggested: candidates.map(({ id }) => id).filter((id) => last?.targets.includes(id)),
    },
  )
  if (last) yield* emit({ type: 'effect-ended', id: last.id })
  if (inside.length > 0 && !safeAfter)
    yield* beginEffect({
      label: `In ${owner.name}’s ${name.toLowerCase()}`,
      kind: 'note',
      targets: inside,
      source: owner.id,
      data: { kind: 'aura', of: nameKey(name) },
      endsOn: ['source-falls', 'fight-ends'],
      quiet: true,
    })
  return inside
}

function* radiate(owner: Character, ability: SpecialAbility): Rule {
  const candidates = yield* exposed(owner, ability, yield* fighters())
  if (candidates.every(({ kind }) => kind === owner.kind)) return
  const inside = yield* askWhoIsIn(owner, ability, candidates)
  if (inside.length === 0) return
  yield* say(phrase`${owner}: ${ability.name.toLowerCase()}`, {
    who: owner.id,
    ruling: 'breath-and-auras',
    audience: 'all',
  })
  yield* settled(affect(owner, ability, inside))
}

const EYES = [
  { value: 'away', label: 'Out of range, or not looking' },
  { value: 'meets', label: 'Meets it' },
  { value: 'averts', label: 'Averts their eyes', detail: `${AVERTED}% to need no save` },
]

function* meetGaze(victim: Character, owner: Character, ability: SpecialAbility): Rule {
  const { id: who } = victim
  const what = `${owner.name}’s ${ability.name.toLowerCase()}`
  const question = {
    who,
    purpose: `gaze of ${owner.id}`,
    label: `${victim.name} and ${what}${ability.area ? ` (${ability.area})` : ''}`,
  }
  const eyes = yield* choose(question, { type: 'one', options: EYES, suggested: 'away' })
  if (eyes === 'away') return
  const label = `Averted eyes (no save on ${AVERTED} or less)`
  if (
    eyes === 'averts' &&
    (yield* roll({ who, purpose: 'averted eyes', label, dice: d(100) })).total <= AVERTED
  )
    return
  yield* say(phrase`${victim} meets the gaze of ${owner}`, { who, tone: 'warn', ruling: 'breath-and-auras' })
  yield* settled(affect(owner, ability, [who]))
}

function* meetGazes(victim: Character): Rule {
  const world = yield* now()
  if (
    ['blinded', 'unconscious', 'asleep', 'petrified'].some((id) =>
      conditionIds(world, victim).some((one) => one === id),
    )
  )
    return
  const gazes = (one: Character): boolean => abilitiesOf(world, one).some(({ when }) => when === 'gaze')
  for (const owner of yield* fighters(gazes)) {
    if (owner.kind === victim.kind || owner.hidden || hasCondition(world, owner.id, 'invisible')) continue
    for (const ability of abilitiesOf(world, owner).filter(({ when }) => when === 'gaze')) {
      if ((yield* exposed(owner, ability, [victim])).length === 0) continue
      if (isPlayed(ability)) yield* meetGaze(victim, owner, ability)
      else
        yield* say(`Yours to apply, if ${victim.name} meets it. ${owner.name}, ${ability.text}`, {
          who: owner.id,
          tone: 'warn',
          audience: 'gm',
        })
    }
  }
}

export function* aurasAndGazes(who: string): Rule {
  const [subject] = yield* fighters(({ id }) => id === who)
  if (!subject) return
  yield* meetGazes(subject)
  for (const ability of abilitiesOf(yield* now(), subject).filter(({ when }) => when === 'aura')) {
    if (isPlayed(ability)) yield* radiate(subject, ability)
    else yield* say(`Its aura is yours to apply: ${ability.text}`, { who, tone: 'warn', audience: 'gm' })
  }
}
