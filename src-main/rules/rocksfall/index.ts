import type { InputOf } from '../core/command'
import type { Option } from '../core/requests'
import type { RuleSet } from '../core/rule-set'
import type { Part } from '../core/values'
import type { Creature, World } from '../core/world'
import { modifiersTo } from '../effects/effects'
import { completeRuleSet } from '../shared'
import { ABILITY_NAMES, AVERAGE_SCORE, modifierFor, modifierOf } from './abilities'
import { abilityCommands } from './ability-loss'
import { aftermath } from './aftermath'
import { showAge } from './ageing'
import { TABLE_1 } from './backlash'
import { bleedCommands, bleedTick } from './bleed'
import { burnStrain } from './burn-strain'
import { d20 } from './checks'
import { castCommand, plainCastOdds, riskChart, type PlainCaster, type PlainOdds } from './cast-odds'
import { concentrateCommand, queuedCheck } from './concentration'
import { conditions } from './conditions'
import { consequence } from './consequence'
import { face } from './face'
import { fields } from './fields'
import { fosCommands } from './fos'
import { damage, heal, hitPoints, slipAway, stabilise } from './hit-points'
import { landSpell } from './landing'
import { defineMetamagic, featsOf, lore, type Feat } from './metamagic'
import { reference } from './reference'
import { rest } from './rest'
import { applyRows } from './rows'
import { rulings } from './rulings'
import { asCaster, sheet } from './sheet'
import { dissipate, sourceTimers } from './source'
import { PROHIBITED } from './spell'
import { forgetSpell } from './spellbook'
import { tables } from './tables'
import { TRIGGERS } from './triggers'
import { stormTick } from './wonders'

export type { RocksfallDetail } from './face'

const commands = [
  ...fosCommands,
  castCommand,
  concentrateCommand,
  burnStrain,
  rest,
  ...abilityCommands,
  ...bleedCommands,
  stabilise,
  forgetSpell,
  defineMetamagic,
] as const

export type RocksfallCommand = InputOf<typeof commands>

export interface RocksfallOverview {
  metamagic: Feat[]
  prohibited: Option[]
  abilities: Option[]
  triggers: typeof TRIGGERS
  table1: typeof TABLE_1
}

function optionsOf(labels: Record<string, string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }))
}

/** A typed modifier already holds the usual Dex, so only a change in Dex is added to it. */
function initiative(world: World, creature: Creature): Part[] {
  const subject = asCaster(creature)
  const dex = modifierOf(world, subject, 'dex')
  const change = dex - modifierFor(subject.sheet.dex ?? AVERAGE_SCORE)
  const own =
    subject.initiative === null
      ? [{ label: 'Dex', amount: dex }]
      : [
          { label: 'initiative', amount: subject.initiative },
          { label: 'changed Dex', amount: change },
        ]
  return [...own, ...modifiersTo(world, subject.id, 'initiative')].filter(({ amount }) => amount !== 0)
}

export const rocksfall: RuleSet = completeRuleSet({
  id: 'rocksfall',
  name: 'Rocksfall',
  sheet,
  lore,
  fields,
  commands,
  triggers: [dissipate, queuedCheck, bleedTick, slipAway, stormTick, landSpell, showAge],
  rulings,
  reference,
  conditions,
  stats: optionsOf({
    ...ABILITY_NAMES,
    'magic-check': 'Magic checks',
    concentration: 'Concentration',
    capacity: 'Source capacity',
    'save-dc': 'Spell save DC',
    'spell-failure': 'Spell failure %',
    saves: 'Saving throws',
    initiative: 'Initiative',
  }),
  consequence,
  tables,
  applyRows,
  initiative,
  d20,
  hitPoints,
  timers: sourceTimers,
  damage,
  heal,
  react: aftermath,
  face,
  riskChart: (world, creature) => riskChart({ world, rules: rocksfall, override: false }, creature),
  overview: (world): RocksfallOverview => ({
    metamagic: featsOf(world),
    prohibited: optionsOf(PROHIBITED),
    abilities: optionsOf(ABILITY_NAMES),
    triggers: TRIGGERS,
    table1: TABLE_1,
  }),
})

export function plainOdds(caster: PlainCaster): PlainOdds {
  return plainCastOdds(rocksfall, caster)
}
