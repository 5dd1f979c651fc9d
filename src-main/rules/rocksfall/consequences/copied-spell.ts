/** A row that names a spell. It costs nothing and needs no magic check. */
import { say } from '../../core/engine/narrate'
import { now, type Rule } from '../../core/engine/rule'
import { phrase } from '../../core/journal/phrase'
import type { World } from '../../core/world/world'
import { namesOf } from '../../creatures/names'
import { effectsOn } from '../../effects/effects'
import { applySpell } from '../../spells/apply-spell'
import { choiceFor } from '../../spells/cast-args'
import { knownSpell } from '../../spells/known'
import type { SpellEntry } from '../../spells/spell-entry'
import { character } from '../sheet'
import { struckBy } from './area'
import type { Kind } from './consequence'
import { levelDc, radiusOf, timeOf, type Scene } from './scene'

function suffersAlready(world: World, who: string, { outcomes }: SpellEntry): boolean {
  const held: string[] = effectsOn(world, who).flatMap(({ conditions }) => conditions)
  return outcomes.some((one) => one.kind === 'condition' && held.includes(one.condition))
}

export function* copySpell(scene: Scene, row: Kind<'cast'>): Rule {
  const { who } = scene
  const { strikes } = row
  const world = yield* now()
  const named = knownSpell(world, row.spell)
  if (!named)
    return yield* say(`No spell is called “${row.spell}”, so this row is the GM’s to apply`, {
      tone: 'warn',
      audience: 'gm',
    })
  const alone = strikes === 'caster'
  const struck = alone
    ? [yield* character(who)]
    : yield* struckBy(scene, { ...row, strikes, label: named.name })
  if (!alone) yield* say(phrase`${named.name}: ${namesOf(struck)}`, { ruling: 'area' })
  if (struck.length === 0 && !named.zone) return
  const undone = struck.every(({ id }) => suffersAlready(world, id, named))
  const spell = (undone && row.reverse && knownSpell(world, row.reverse)) || named
  const cast = {
    spell,
    who,
    targets: struck.map(({ id }) => id),
    scale: { level: row.level ?? scene.level, power: spell.level },
    dc: row.dc === undefined ? levelDc(scene) : [{ label: 'base', amount: row.dc }],
    choice: yield* choiceFor(spell, who),
    seconds: (yield* timeOf(scene, row.lasts)) ?? undefined,
    willing: alone,
    label:
      spell.zone && !alone && strikes !== 'target'
        ? `${row.label ?? spell.name} (${radiusOf(scene, row)} ft)`
        : row.label,
  }
  // An area's own timer is the row's zone.
  yield* applySpell(cast, { timer: alone || strikes === 'target' })
}
