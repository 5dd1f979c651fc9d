import type { InputOf } from '../core/engine/command'
import { optionsOf, type Option } from '../core/engine/requests'
import type { RuleSet, TriggerRules } from '../core/engine/rule-set'
import { giveFeature } from '../pathfinder/abilities/give-feature'
import { mendCommand } from '../pathfinder/abilities/mend'
import { useCommand } from '../pathfinder/abilities/use-odds'
import { attackCommand } from '../pathfinder/attacks/attack-odds'
import { maneuverCommand } from '../pathfinder/attacks/maneuvers/maneuver-odds'
import { totalDefence } from '../pathfinder/attacks/using'
import { game } from '../pathfinder/game'
import { abilityCommands } from '../pathfinder/health/ability-loss'
import { afflictCommand } from '../pathfinder/health/afflict'
import { bleedCommands } from '../pathfinder/health/bleed'
import { stabilise } from '../pathfinder/health/dying'
import { firstAidCommands } from '../pathfinder/health/heal-skill'
import { nonlethalTimers } from '../pathfinder/health/nonlethal'
import { tendCommand } from '../pathfinder/health/tending'
import { rateFight, xpFor } from '../pathfinder/sheet/challenge'
import { ABILITY_NAMES, SAVE_NAMES } from '../pathfinder/sheet/stat-names'
import { checkCommand } from '../pathfinder/skill-checks'
import { conditionIds } from '../pathfinder/stats/actions'
import { d20 } from '../pathfinder/stats/checks'
import { fightsOn, hitPoints } from '../pathfinder/stats/hit-points'
import { saveCommand } from '../pathfinder/stats/saves'
import { startTurn } from '../pathfinder/turn-start'
import { triggers as pathfinderTriggers, upkeep } from '../pathfinder/upkeep'
import { actsOf } from '../pathfinder/views/acts'
import { completeRuleSet } from '../shared'
import { ruleOnSpell } from '../spells/commands'
import { PROHIBITED } from '../spells/verdict'
import { card, statBlock } from './card'
import { casterLevel } from './caster'
import { castCommand, plainCastOdds, riskChart, type PlainCaster, type PlainOdds } from './casting/cast-odds'
import { landSpell } from './casting/landing'
import { makeCaster } from './casting/make-caster'
import { defineMetamagic, featsOf } from './casting/metamagic'
import { forgetSpell } from './casting/spellbook'
import { conditions, ownConditions } from './conditions'
import { TABLE_1 } from './consequences/backlash'
import { consequence } from './consequences/consequence'
import { applyRows } from './consequences/rows'
import { tables } from './consequences/tables'
import { regimens, restUntilFitCommand } from './downtime/bed-rest'
import { campOf, restCommands, type Camp } from './downtime/rest'
import { night } from './downtime/sleep'
import { treatWounds } from './downtime/treat-wounds'
import { fields } from './fields'
import { levels } from './levels'
import { potionCommands } from './potions/drink'
import { herbalistCommands } from './potions/herbalism'
import { reference } from './reference'
import { rulings } from './rulings'
import { sheet, type Sheet } from './sheet'
import { burnStrain } from './source/burn-strain'
import { concentrateCommand, concentrationOdds, queuedCheck } from './source/concentration'
import { DISTRACTIONS } from './source/distractions'
import { fosCommands } from './source/fos'
import { dissipate, sourceTimers } from './source/pool'
import { react } from './source/react'
import { STAT_NAMES, total } from './stats'
import { effectData, ruleData, trigger, type Feat, type Trigger } from './stored'

export type { RocksfallDetail } from './card'

const commands = [
  ...fosCommands,
  castCommand,
  concentrateCommand,
  burnStrain,
  ...restCommands,
  restUntilFitCommand,
  ...firstAidCommands,
  treatWounds,
  tendCommand,
  ...herbalistCommands,
  ...potionCommands,
  ...abilityCommands,
  ...bleedCommands,
  afflictCommand,
  maneuverCommand,
  stabilise,
  saveCommand,
  attackCommand,
  totalDefence,
  giveFeature,
  checkCommand,
  useCommand,
  mendCommand,
  makeCaster,
  forgetSpell,
  ruleOnSpell,
  defineMetamagic,
] as const

export type RocksfallCommand = InputOf<typeof commands>

export interface RocksfallOverview {
  metamagic: Feat[]
  prohibited: Option[]
  abilities: Option[]
  triggers: typeof DISTRACTIONS
  table1: typeof TABLE_1
  camp: Camp
}

const triggers: TriggerRules<Trigger, Sheet> = {
  ...pathfinderTriggers,
  dissipate,
  'hold-source': queuedCheck,
  'land-spell': landSpell,
}

export const rocksfall: RuleSet<Sheet> = completeRuleSet<Sheet>({
  id: 'rocksfall',
  name: 'Rocksfall',
  stored: { sheet, ruleData, effectData, trigger },
  fields,
  commands,
  triggers,
  rulings,
  reference,
  conditions,
  stats: optionsOf(STAT_NAMES),
  consequence,
  tables,
  applyRows,
  total,
  shownTotals: {
    ac: 'ac',
    touchAc: 'touch-ac',
    flatFootedAc: 'flat-footed-ac',
    fort: 'fort',
    ref: 'ref',
    will: 'will',
    initiative: 'initiative',
    cmb: 'cmb',
    cmd: 'cmd',
    perception: 'perception',
  },
  conditionsOf: (world, subject) => [
    ...conditionIds(world, subject),
    ...ownConditions(world, subject.id).map(({ id }) => id),
  ],
  d20,
  casterLevel,
  hitPoints,
  fightsOn,
  saves: optionsOf(SAVE_NAMES),
  game,
  timers: (world) => [...sourceTimers(world), ...nonlethalTimers(world)],
  startTurn,
  challenge: { xp: ({ sheet: { cr } }) => xpFor(cr), rate: rateFight },
  upkeep,
  react,
  reactionBars: (odds) => concentrationOdds(odds, 'holds the Source', 'loses the Source').bars,
  levels,
  night,
  regimens,
  card,
  acts: actsOf,
  statBlock,
  riskChart: (world, creature) => riskChart({ world, rules: rocksfall, override: false }, creature),
  overview: (world): RocksfallOverview => ({
    metamagic: featsOf(world),
    prohibited: optionsOf(PROHIBITED),
    abilities: optionsOf(ABILITY_NAMES),
    triggers: DISTRACTIONS,
    table1: TABLE_1,
    camp: campOf(world),
  }),
})

export function plainOdds(caster: PlainCaster): PlainOdds {
  return plainCastOdds(rocksfall, caster)
}
