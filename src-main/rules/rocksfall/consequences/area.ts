import { sum } from '../../core/basics/values'
import { say } from '../../core/engine/narrate'
import { choose, context, type Rule } from '../../core/engine/rule'
import { phrase } from '../../core/journal/phrase'
import type { Modifier } from '../../core/world/world'
import { namesOf } from '../../creatures/names'
import { rollAmount, rollPieces } from '../../dice/roll'
import { beginEffect } from '../../effects/effects'
import { SAVE_NAMES } from '../../pathfinder/sheet/stat-names'
import { defencesOf, immunityTo } from '../../resolver/defences'
import { deliver } from '../../resolver/deliver'
import { damageOutcomes } from '../../resolver/outcome'
import { character, type Character } from '../sheet'
import { sourceOf } from '../source/pool'
import type { Stat } from '../stats'
import type { Kind } from './consequence'
import {
  askWho,
  bystanders,
  drawLots,
  fromRow,
  lastingOf,
  levelDc,
  radiusOf,
  timeOf,
  within,
  type Scene,
} from './scene'

/** The GM is asked who is inside only when being inside changes a roll. */
export function* raiseZone(scene: Scene, row: Kind<'zone'>): Rule {
  const feet = radiusOf(scene, row)
  const matters = row.condition ?? row.saves ?? row.attacks ?? row.castDc
  const inside = matters === undefined ? [] : yield* within(scene, row.label, feet)
  const castDc = row.castDc === undefined ? null : sum(levelDc(scene, row.castDc))
  const present = yield* context()
  const { tags = [] } = present.rules.conditions.find(({ value }) => value === row.condition) ?? {}
  const affected = inside.filter(
    (one) =>
      !immunityTo(defencesOf(present, one), row.bonusType === 'morale' ? [...tags, 'mind-affecting'] : tags),
  )
  const bonus = (stat: Stat, amount = 0): Modifier[] =>
    amount ? [{ stat, amount, ...(row.bonusType && { type: row.bonusType }) }] : []
  yield* beginEffect({
    label: `${row.label} (${feet} ft)`,
    kind: 'zone',
    source: scene.who,
    targets: affected.map(({ id }) => id),
    conditions: row.condition ? [row.condition] : [],
    stacksAs: null,
    modifiers: [...bonus('saves', row.saves), ...bonus('attack', row.attacks)],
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
  const pieces = yield* rollPieces(
    row.damage ?? 0,
    { who, purpose: 'area damage', label: 'Damage' },
    row.type,
  )
  const { label, save, until, note, countsAs = [] } = row
  const lasting = (row.condition ?? row.lasts ?? until) === undefined ? [] : [lastingOf(row)]
  const tags = row.strikes === 'all' || row.strikes === 'others' ? ['area', ...countsAs] : countsAs
  const bound = row.strikes === 'source-holders' && row.lasts === undefined
  for (const [place, { id }] of struck.entries()) {
    const share = pieces.map(({ amount, type }) => ({
      amount: row.shared ? Math.ceil((amount - place) / struck.length) : amount,
      type,
    }))
    const outcomes = [...damageOutcomes(share.filter(({ amount }) => amount > 0)), ...lasting]
    const delivery = fromRow(scene, label, [id], { tags, save, dc, half: sum(pieces) > 0, outcomes })
    yield* deliver(delivery, { until, note, data: bound ? { kind: 'while-source-is-held' } : null })
  }
}

export function* healArea(scene: Scene, row: Kind<'heal'>): Rule {
  const inside = yield* within(scene, 'Healing', radiusOf(scene, row))
  const amount = yield* rollAmount(row.amount, { who: scene.who, purpose: 'healing', label: 'Healing' })
  yield* deliver(
    fromRow(
      scene,
      'Healing',
      inside.map(({ id }) => id),
      { willing: true, outcomes: [{ kind: 'healing', amount }] },
    ),
  )
}
