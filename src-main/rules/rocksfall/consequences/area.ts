import { phrase } from '../../core/journal/phrase'
import { choose, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import { sum } from '../../core/basics/values'
import { rollAmount } from '../../dice/roll'
import { beginEffect } from '../../effects/effects'
import type { Kind } from './consequence'
import { heal, hurt } from '../../pathfinder/health/damage'
import { namesOf } from '../../creatures/names'
import { resists, savingThrow } from '../../pathfinder/stats/saves'
import { SAVE_NAMES } from '../../pathfinder/sheet/stat-names'
import { bystanders, drawLots, levelDc, radiusOf, askWho, timeOf, within, type Scene } from './scene'
import { character, type Character } from '../sheet'
import { sourceOf } from '../source/pool'

/** The GM is asked who is inside only when being inside changes a roll. */
export function* raiseZone(scene: Scene, row: Kind<'zone'>): Rule {
  const feet = radiusOf(scene, row)
  const matters = row.condition ?? row.saves ?? row.castDc
  const inside = matters === undefined ? [] : yield* within(scene, row.label, feet)
  const castDc = row.castDc === undefined ? null : sum(levelDc(scene, row.castDc))
  yield* beginEffect({
    label: `${row.label} (${feet} ft)`,
    kind: 'zone',
    source: scene.who,
    targets: inside.map(({ id }) => id),
    conditions: row.condition ? [row.condition] : [],
    stacksAs: null,
    modifiers: row.saves ? [{ stat: 'saves', amount: row.saves }] : [],
    data: castDc === null ? null : { kind: 'distracting', dc: castDc },
    note: [row.note, castDc !== null && `Casting inside takes a DC ${castDc} concentration check.`]
      .filter(Boolean)
      .join(' '),
    lasts: yield* timeOf(scene, row.lasts),
    ruling: row.lasts === undefined ? 'no-duration' : undefined,
  })
}

function* pickOne(scene: Scene, what: string, candidates: Character[]): Rule<Character[]> {
  const [first] = candidates
  if (!first) return []
  const options = candidates.map(({ id, name }) => ({ value: id, label: name }))
  const question = { who: scene.who, purpose: 'target', label: `${what}: who is the target?` }
  return [yield* character(yield* choose(question, { type: 'one', options, suggested: first.id }))]
}

export function* struckBy(
  scene: Scene,
  row: Pick<Kind<'area'>, 'label' | 'strikes' | 'feet' | 'feetPerLevel' | 'count'>,
): Rule<Character[]> {
  const { who, target } = scene
  const feet = radiusOf(scene, row)
  const everyone = yield* bystanders(scene)
  const others = everyone.filter(({ id }) => id !== who)
  const question = `${row.label}: who is caught in it?`
  switch (row.strikes) {
    case 'all':
      return yield* askWho(scene, `${row.label}: who is within ${feet} ft?`, everyone)
    case 'others':
      return yield* askWho(scene, question, others)
    case 'source-holders':
      return yield* askWho(
        scene,
        question,
        everyone.filter((one) => sourceOf(one) > 0),
        true,
      )
    case 'one':
      return yield* pickOne(scene, row.label, others)
    case 'target':
      return target ? [yield* character(target)] : yield* pickOne(scene, row.label, others)
    case 'caster-or-target': {
      const aimedAt = yield* struckBy(scene, { ...row, strikes: 'target' })
      return yield* drawLots(who, 'Drawing lots', [yield* character(who), ...aimedAt], 1)
    }
    case 'random': {
      const inside = yield* within(scene, row.label, feet, true)
      const count = yield* rollAmount(row.count ?? 1, { who, purpose: 'how many', label: 'How many' })
      return count >= inside.length ? inside : yield* drawLots(who, 'Drawing lots', inside, count)
    }
  }
}

export function* strikeArea(scene: Scene, row: Kind<'area'>): Rule {
  const { who } = scene
  const struck = yield* struckBy(scene, row)
  yield* say(
    phrase`${row.save ? `Must make a ${SAVE_NAMES[row.save]} save` : row.label}: ${namesOf(struck)}`,
    {
      ruling: 'area',
    },
  )
  if (struck.length === 0) return
  const dc = row.dc === undefined ? levelDc(scene) : [{ label: 'base', amount: row.dc }]
  const damage = yield* rollAmount(row.damage ?? 0, { who, purpose: 'area damage', label: 'Damage' })
  const lingers = row.condition ?? row.lasts ?? row.until
  for (const [place, { id }] of struck.entries()) {
    const share = row.shared ? Math.ceil((damage - place) / struck.length) : damage
    const saved =
      row.save &&
      (damage > 0 ? (yield* savingThrow(id, row.save, dc)).passed : yield* resists(id, row.save, dc))
    yield* hurt(id, { amount: saved ? Math.floor(share / 2) : Math.max(0, share) })
    if (saved || lingers === undefined) continue
    yield* beginEffect({
      label: row.label,
      source: who,
      targets: [id],
      conditions: row.condition ? [row.condition] : [],
      lasts: yield* timeOf(scene, row.lasts),
      until: row.until,
      note: row.note,
      data:
        row.strikes === 'source-holders' && row.lasts === undefined ? { kind: 'while-source-is-held' } : null,
    })
  }
}

export function* healArea(scene: Scene, row: Kind<'heal'>): Rule {
  const inside = yield* within(scene, 'Healing', radiusOf(scene, row))
  const amount = yield* rollAmount(row.amount, { who: scene.who, purpose: 'healing', label: 'Healing' })
  for (const { id } of inside) yield* heal(id, amount, true)
}
