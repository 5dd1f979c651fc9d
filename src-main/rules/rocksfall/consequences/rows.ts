import { listed } from '../../core/basics/words'
import { say, tally } from '../../core/engine/narrate'
import { now, report, type Rule } from '../../core/engine/rule'
import { orElse, phrase } from '../../core/journal/phrase'
import type { Hit } from '../../core/world/table'
import { need } from '../../creatures/fields'
import { rollAmount } from '../../dice/roll'
import { effectsOn, endEffect, type EffectPlan } from '../../effects/effects'
import { TEMP_HP, tempHitPoints } from '../../party/wounds'
import { growOlder } from '../../pathfinder/health/ageing'
import { startBleed } from '../../pathfinder/health/bleed'
import { ability } from '../../pathfinder/sheet/sheet'
import { shortName } from '../../pathfinder/sheet/stat-names'
import { BODY, MIND } from '../../pathfinder/stats/abilities'
import { deliver, type Delivered } from '../../resolver/deliver'
import type { Outcome } from '../../resolver/outcome'
import { rollTable } from '../../tables/roll-table'
import { raiseCost } from '../casting/cost'
import { alterSpell, land } from '../casting/landing'
import { loseSource } from '../source/pool'
import type { Landing } from '../stored'
import { healArea, raiseZone, strikeArea } from './area'
import { consequence, type Consequence, type Kind } from './consequence'
import { copySpell } from './copied-spell'
import { openWounds } from './open-wounds'
import { drawLots, fromRow, lastingOf, timeOf, type Scene } from './scene'
import { energyStorm, mindSwap, openPit, teleportStorm, tripStorm, twoAtRandom } from './wonders'

/** What a row does to its own caster has no source but the row. */
function* befall(
  scene: Scene,
  name: string,
  outcomes: Outcome[],
  effect?: Partial<EffectPlan>,
  tags?: string[],
): Rule<Delivered> {
  return yield* deliver(fromRow(scene, name, [scene.who], { outcomes, tags }), { source: null, ...effect })
}

function* afflict(scene: Scene, row: Kind<'condition'>): Rule {
  const { label, permanent, until, note, countsAs } = row
  const plan = permanent ? ({ kind: 'affliction', until: 'for good', note } as const) : { until, note }
  const { effects } = yield* befall(scene, label, [lastingOf(row)], plan, countsAs)
  if (permanent && effects.length > 0) yield* tally(scene.who, 'lasting-harm', label)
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
  const drain = row.how === 'drain'
  if (row.how !== 'penalty')
    return void (yield* befall(
      scene,
      'Ability loss',
      abilities.map((one) => ({ kind: 'ability-damage', ability: one, amount: points, drain })),
    ))
  const plan = { stacksAs: null, lasts: yield* timeOf(scene, row.lasts), ruling: 'ability-loss' } as const
  yield* befall(
    scene,
    `${listed(abilities.map(shortName))} −${points}`,
    [{ kind: 'modifier', stats: [...abilities], amount: -points }],
    plan,
  )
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
  const more = amount - tempHitPoints(yield* now(), who)
  const plan = { stacksAs: null, lasts: yield* timeOf(scene, row.lasts) }
  yield* befall(scene, 'Temporary hit points', [{ kind: 'temp-hp', amount: more }], plan)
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
      return yield* befall(
        scene,
        'Damage',
        [{ kind: 'damage', amount: row.amount, type: row.type }],
        {},
        row.countsAs,
      )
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
      return yield* befall(
        scene,
        'killed outright by magic',
        [{ kind: 'condition', condition: 'dead' }],
        {},
        ['death'],
      )
    case 'turning': {
      const turning: Outcome = {
        kind: 'defence',
        defence: 'turning',
        against: ['spell and targeted'],
        unless: ['touch', 'ray'],
      }
      const plan = {
        kind: 'spell',
        lasts: yield* timeOf(scene, row.lasts),
        until: 'or until it turns a spell',
      } as const
      return yield* befall(scene, 'Spell turning', [turning], plan)
    }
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
): Rule<Delivered | undefined> {
  const level = Math.max(1, yield* need(who, 'level', 1))
  const scene: Scene = { who, level, spell }
  yield* playOut(scene, hits)
  const held = scene.spell ? yield* land(scene.spell) : undefined
  yield* report({ kind: 'cascade', who })
  return held
}
