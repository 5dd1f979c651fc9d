import { capitalised } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { now, report, type Rule } from '../../core/engine/rule'
import type { TriggerRule } from '../../core/engine/rule-set'
import { phrase } from '../../core/journal/phrase'
import { namesOf } from '../../creatures/names'
import { beginEffect } from '../../effects/effects'
import { cannotAct } from '../../pathfinder/stats/actions'
import { stretched } from '../../resolver/amounts'
import type { Delivered } from '../../resolver/deliver'
import { withResults } from '../../resolver/results'
import { applySpell } from '../../spells/apply-spell'
import { ROUND } from '../../time/duration'
import type { Kind } from '../consequences/consequence'
import { askWho, bystanders, drawLots, type Scene } from '../consequences/scene'
import type { Sheet } from '../sheet'
import type { Landing, TriggerOf } from '../stored'

const CHANGES: Record<Kind<'spell'>['change'], string> = {
  'half-duration': 'Half duration',
  'half-range': 'Half range',
  'half-numbers': 'All numbers halved',
  minimum: 'Every die counts as 1',
  'wrong-target': 'Wrong target',
}

type Resolved = NonNullable<Landing['resolved']>

function withChange(resolved: Resolved, change: Kind<'spell'>['change']): Resolved {
  const { willing: _willing, ...unwilling } = resolved
  return {
    'half-duration': { ...resolved, stretch: (resolved.stretch ?? 1) / 2 },
    'half-range': resolved,
    'half-numbers': { ...resolved, halved: true },
    minimum: { ...resolved, minimised: true },
    'wrong-target': unwilling,
  }[change]
}

export function* alterSpell(scene: Scene, row: Kind<'spell' | 'delay'>): Rule {
  const { who } = scene
  if (scene.spell === null)
    return yield* say('The spell failed, so this changes nothing', { who, ruling: 'altered-spells' })
  // From a table panel the spell is unknown, but a delay can still be timed.
  const spell = scene.spell ?? { who, name: 'the spell', targets: [], seconds: null, delay: 0, notes: [] }
  if (row.kind === 'delay') return void (scene.spell = { ...spell, delay: spell.delay + row.rounds })
  const altered = { ...spell, notes: [...spell.notes, CHANGES[row.change]] }
  if (row.change === 'half-duration' && spell.seconds) altered.seconds = stretched(spell.seconds, 0.5)
  if (spell.resolved) altered.resolved = withChange(spell.resolved, row.change)
  yield* say(`${capitalised(spell.name)}: ${CHANGES[row.change].toLowerCase()}`, { who, tone: 'warn' })
  if (row.change === 'wrong-target') {
    const everyone = (yield* now()).creatures
    const others = (yield* bystanders(scene)).filter(({ id }) => !spell.targets.includes(id))
    const struck = yield* drawLots(
      who,
      'Who it strikes',
      yield* askWho(scene, 'Who else could the spell strike?', others, true),
      Math.max(1, new Set(spell.targets).size),
    )
    const kindOf = (id: string | undefined): string | undefined => everyone.find((one) => one.id === id)?.kind
    if (altered.resolved)
      altered.resolved.side = kindOf(spell.targets[0] ?? who) === kindOf(who) ? 'allies' : 'foes'
    altered.targets = struck.map(({ id }) => id)
    yield* say(phrase`It strikes ${namesOf(struck)}`, { who })
  }
  scene.spell = altered
}

/** Gives back what a spell that is cast from its entry did, if it lands at once. */
export function* land(spell: Landing): Rule<Delivered | undefined> {
  const { who, seconds, delay, notes, resolved, castingTime } = spell
  const note = notes.join('. ')
  const shared = { kind: 'spell', source: who, note } as const
  if (castingTime) {
    const onEnd = { ...spell, type: 'land-spell' } as const
    const label = `Casting ${spell.name}`
    yield* beginEffect({
      ...shared,
      label,
      targets: [who],
      lasts: castingTime,
      onEnd,
      ruling: 'casting-time',
    })
  } else if (delay > 0) {
    const onEnd = { ...spell, type: 'land-spell', delay: 0 } as const
    yield* beginEffect({ ...shared, label: `Delay of ${spell.name}`, lasts: delay * ROUND, onEnd })
  } else if (resolved) {
    const held = yield* applySpell({ ...resolved, who, targets: spell.targets, note })
    for (const { target } of held.results) yield* report({ kind: 'spell-target', who: target.id })
    return held
  } else if (seconds) {
    const { creatures } = yield* now()
    const targets = spell.targets.filter((target) => creatures.some(({ id }) => id === target))
    yield* beginEffect({ ...shared, label: capitalised(spell.name), targets, lasts: seconds })
  }
  return undefined
}

export const landSpell: TriggerRule<TriggerOf<'land-spell'>> = {
  *run({ castingTime, ...spell }): Rule {
    const { who, delay } = spell
    const name = capitalised(spell.name)
    const world = yield* now<Sheet>()
    const caster = world.creatures.find(({ id }) => id === who)
    if (castingTime && (!caster || cannotAct(world, caster).length > 0))
      return yield* say(`${name} is lost: its caster could not finish it`, { who, tone: 'bad' })
    if (delay === 0) yield* say(`${name} takes hold now`, { who, tone: 'good' })
    const held = yield* land(spell)
    if (held?.results.some(({ fate }) => fate !== 'fails')) yield* say(withResults(name, held))
  },
}
