import { d } from '../core/basics/dice'
import type { InputOf } from '../core/engine/command'
import { optionsOf } from '../core/engine/requests'
import type { Rule } from '../core/engine/rule'
import type { RuleSet, TriggerRules } from '../core/engine/rule-set'
import { setting } from '../core/world/rulings'
import { completeRuleSet } from '../shared'
import { spellData } from '../spells/known'
import { attackCommand } from './attack'
import { card } from './card'
import { refreshCantrips } from './casting/cantrips'
import { castCommand, finishCasting, releaseSpell } from './casting/cast'
import { concentrationCommand } from './casting/concentration'
import { counterspell } from './casting/counterspell'
import { triggerSpell } from './casting/dormant'
import { dropSpells } from './casting/held-spells'
import { spellCommands } from './casting/learning'
import { overcastOdds, riskChart, type PlainCast, type PlainOdds } from './casting/risk-chart'
import { d20 } from './character/checks'
import { exertionCommands } from './character/commands'
import { conditions, conditionsOf } from './character/conditions'
import { fields } from './character/fields'
import { levels } from './character/levels'
import { dieOfWounds } from './character/life'
import { fitPools } from './character/mana'
import { sheet, type Sheet } from './character/sheet'
import { fitTempHitPoints } from './character/temp-hp'
import { STAT_NAMES } from './character/stat-names'
import { hasLifeLeft, hitPoints, total } from './character/totals'
import { consequence } from './consequences/consequence'
import { insightTimers, rollInsight } from './consequences/insight'
import { resistTransformation, transformationTimers } from './consequences/mutations'
import { applyRows } from './consequences/rows'
import { TABLES } from './consequences/tables'
import { overview } from './detail'
import { researchCommands } from './downtime/research'
import { night, rest } from './downtime/rest'
import { game } from './game'
import { panoplyCommands } from './panoply/commands'
import { reference } from './reference'
import { rulings } from './rulings'
import { questionCommands } from './second-sight/open-mind'
import { secondSight } from './second-sight/second-sight'
import { INITIATIVE } from './settings'
import { statBlock } from './stat-block'
import { effectData, trigger, type Trigger } from './stored'
import { regimens, restUntilFitCommand } from './downtime/regimens'

export type { RedAgeDetail, RedAgeOverview } from './detail'

const commands = [
  castCommand,
  attackCommand,
  refreshCantrips,
  triggerSpell,
  concentrationCommand,
  counterspell,
  secondSight,
  rest,
  restUntilFitCommand,
  ...questionCommands,
  ...spellCommands,
  ...panoplyCommands,
  ...researchCommands,
  ...exertionCommands,
] as const

export type RedAgeCommand = InputOf<typeof commands>

const triggers: TriggerRules<Trigger, Sheet> = {
  'finish-casting': finishCasting,
  'release-spell': releaseSpell,
  'die-of-wounds': dieOfWounds,
  'roll-insight': rollInsight,
  'resist-transformation': resistTransformation,
}

export const redAge: RuleSet<Sheet> = completeRuleSet<Sheet>({
  id: 'red-age',
  name: 'Red Age',
  stored: { sheet, ruleData: spellData, effectData, trigger },
  fields,
  commands,
  triggers,
  rulings,
  reference,
  conditions,
  stats: optionsOf(STAT_NAMES),
  consequence,
  tables: () => TABLES,
  applyRows,
  total,
  shownTotals: {
    vigorSave: 'vigor-save',
    dexteritySave: 'dexterity-save',
    witsSave: 'wits-save',
    spiritSave: 'spirit-save',
    initiative: 'initiative',
    defense: 'defense',
    spellDc: 'spell-dc',
  },
  conditionsOf,
  d20,
  sideInitiative: (world) => (setting(world, INITIATIVE) === 'sides' ? d(6) : null),
  hitPoints,
  fightsOn: hasLifeLeft,
  levels,
  saves: optionsOf({ vigor: 'Vigor', dexterity: 'Dexterity', wits: 'Wits', spirit: 'Spirit' }),
  game,
  timers: (world) => [...insightTimers(world), ...transformationTimers(world)],
  *upkeep(before): Rule {
    yield* dropSpells(before)
    yield* fitPools(before)
    yield* fitTempHitPoints(before)
  },
  night,
  regimens,
  card,
  statBlock,
  riskChart: (world, creature) => riskChart({ world, rules: redAge, override: false }, creature),
  overview,
})

/** The odds of one overcast under the default rulings, with no campaign. */
export function plainOdds(cast: PlainCast): PlainOdds {
  return overcastOdds(redAge, cast)
}
