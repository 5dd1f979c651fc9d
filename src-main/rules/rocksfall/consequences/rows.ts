import { orElse, phrase } from '../../core/journal/phrase'
import { now, report, type Rule } from '../../core/engine/rule'
import { say, tally } from '../../core/engine/narrate'
import { listed } from '../../core/basics/words'
import { rollAmount } from '../../dice/roll'
import { beginEffect, effectsOn, endEffect } from '../../effects/effects'
import { need } from '../../creatures/fields'
import { TEMP_HP, tempHitPoints } from '../../party/wounds'
import { BODY, MIND } from '../../pathfinder/stats/abilities'
import { loseAbility } from '../../pathfinder/health/ability-loss'
import { growOlder } from '../../pathfinder/health/ageing'
import { startBleed } from '../../pathfinder/health/bleed'
import { hurt } from '../../pathfinder/health/damage'
import { offerDeath } from '../../pathfinder/health/dying'
import { ability } from '../../pathfinder/sheet/sheet'
import { shortName } from '../../pathfinder/sheet/stat-names'
import type { TakenHold } from '../../spells/take-hold'
import { rollTable } from '../../tables/roll-table'
import type { Hit } from '../../core/world/table'
import { raiseCost } from '../casting/cost'
import { alterSpell, land } from '../casting/landing'
import { character } from '../sheet'
import { loseSource } from '../source/pool'
import type { Landing } from '../stored'
import { healArea, raiseZone, strikeArea } from './area'
import { consequence, type Consequence, type Kind } from './consequence'
import { copySpell } from './copied-spell'
import { openWounds } from './open-wounds'
import { drawLots, timeOf, type Scene } from './scene'
import { energyStorm, mindSwap, openPit, teleportStorm, tripStorm, twoAtRandom } from './wonders'

function* afflict(scene: Scene, row: Kind<'condition'>): Rule {
  const { who } = scene
  yield* beginEffect({
    label: row.label,
    kind: row.permanent ? 'affliction' : 'condition',
    targets: [who],
    conditions: row.condition ? [row.condition] : [],
    lasts: yield* timeOf(scene, row.lasts),
    until: row.permanent ? 'for good' : row.until,
    note: row.note,
  })
  if (row.permanent) yield* tally(who, 'lasting-harm', row.label)
}

function* weaken(scene: Scene, row: Kind<'ability'>): Rule {
  const { who } = scene
  const groups = { body: BODY, mind: MIND, all: ability.options }
  const abilities =
    row.abilities === 'random'
      ? yield* drawLots(who, 'Which ability', ability.options, 1)
      : row.abilities === 'body' || row.abilities === 'mind' || row.abilities === 'all'
        ? groups[row.abilities]
        : [row.abilities]
  const points = yield* rollAmount(row.amount, { who, purpose: 'ability loss', label: 'Points lost' })
  if (row.how !== 'penalty') return yield* loseAbility(who, abilities, row.how, points)
  yield* beginEffect({
    label: `${listed(abilities.map(shortName))} −${points}`,
    targets: [who],
    modifiers: abilities.map((stat) => ({ stat, amount: -points })),
    stacksAs: null,
    lasts: yield* timeOf(scene, row.lasts),
    ruling: 'ability-loss',
  })
}

/** They do not add to other temporary hit points: the larger pool stays. */
function* bolster(scene: Scene, row: Kind<'temp-hp'>): Rule {
  const { who } = scene
  const amount = yield* rollAmount(row.amount, {
    who,
    purpose: 'temporary hit points',
    label: 'Temporary hit points',
  })
  const world = yield* now()
  if (amount <= tempHitPoints(world, who))
    return yield* say('No better than the temporary hit points already held', { who })
  const old = effectsOn(world, who).filter(({ modifiers }) => modifiers.some(({ stat }) => stat === TEMP_HP))
  const own = old.filter(({ targets, modifiers }) => targets.length === 1 && modifiers.length === 1)
  for (const effect of own) yield* endEffect(effect, 'replaced')
  const modifiers = [{ stat: TEMP_HP, amount: amount - tempHitPoints(yield* now(), who) } as const]
  yield* beginEffect({
    label: 'Temporary hit points',
    targets: [who],
    modifiers,
    stacksAs: null,
    lasts: yield* timeOf(scene, row.lasts),
  })
}

function* rodOfWonder(scene: Scene): Rule {
  const [wielder, target = wielder] = yield* twoAtRandom(scene, 'Rod of wonder')
  if (!wielder || !target) return
  const roles = phrase`${orElse(wielder, 'Something')} is the wielder and ${orElse(target, 'something')} the target`
  yield* say(roles, { ruling: 'rod' })
  yield* playOut(
    { ...scene, who: wielder.id, target: target.id },
    yield* rollTable('rod', { who: wielder.id }),
  )
}

function* happen(scene: Scene, row: Consequence): Rule<unknown> {
  const { who } = scene
  switch (row.kind) {
    case 'damage':
      return yield* hurt(who, {
        amount: yield* rollAmount(row.amount, { who, purpose: 'row damage', label: 'Damage' }),
      })
    case 'condition':
      return yield* afflict(scene, row)
    case 'ability':
      return yield* weaken(scene, row)
    case 'bleed':
      return yield* startBleed(who, row.of, row.amount)
    case 'open-wounds':
      return yield* openWounds(who)
    case 'temp-hp':
      return yield* bolster(scene, row)
    case 'age':
      return yield* growOlder(who, yield* rollAmount(row.years, { who, purpose: 'years', label: 'Years' }))
    case 'cost':
      return yield* raiseCost(who, row.change)
    case 'lose-source':
      return yield* loseSource(who)
    case 'death':
      return yield* offerDeath(yield* character(who), 'killed outright by magic')
    case 'spell':
    case 'delay':
      return yield* alterSpell(scene, row)
    case 'pick': {
      const [picked = ''] = yield* drawLots(who, row.label, row.options.split(','), 1)
      return yield* say(`${row.label}: ${picked.trim()}`, { who })
    }
    case 'zone':
      return yield* raiseZone(scene, row)
    case 'area':
      return yield* strikeArea(scene, row)
    case 'cast':
      return yield* copySpell(scene, row)
    case 'heal':
      return yield* healArea(scene, row)
    case 'storm':
      return yield* energyStorm(scene, row)
    case 'trip':
      return yield* tripStorm(scene, row)
    case 'pit':
      return yield* openPit(scene)
    case 'teleport':
      return yield* teleportStorm(scene)
    case 'mind-swap':
      return yield* mindSwap(scene)
    case 'rod':
      return yield* rodOfWonder(scene)
  }
}

function* playOut(scene: Scene, hits: readonly Hit[]): Rule {
  for (const { row } of hits) {
    for (const stored of row.consequences ?? []) {
      const { data } = consequence.safeParse(stored)
      if (data) yield* happen(scene, data)
      else
        yield* say(`This row’s “${stored.kind}” is not a consequence that Rocksfall can apply`, {
          tone: 'warn',
          audience: 'gm',
        })
    }
  }
}

/**
 * Makes rows happen to a creature. `spell` is the one they struck: null when it failed,
 * and left out when the rows came from a surge or a table panel.
 */
export function* applyRows(
  hits: readonly Hit[],
  who: string,
  spell?: Landing | null,
): Rule<TakenHold | undefined> {
  const level = Math.max(1, yield* need(who, 'level', 1))
  const scene: Scene = { who, level, spell }
  yield* playOut(scene, hits)
  const held = scene.spell ? yield* land(scene.spell) : undefined
  yield* report({ kind: 'cascade', who })
  return held
}
