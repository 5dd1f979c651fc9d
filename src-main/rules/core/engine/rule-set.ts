import type { z } from 'zod'
import type { Tags } from '../basics/tags'
import type { Part, Tone } from '../basics/values'
import type { Words } from '../journal/phrase'
import type { Ruling } from '../world/rulings'
import type { Hit, Table } from '../world/table'
import type { ConditionId, EffectData, Report, RuleData, RulingId, Stat, Trigger } from '../world/vocabulary'
import type { Creature, Effect, Ending, Moment, RulesId, World } from '../world/world'
import type { Acts } from './acts'
import type { Card, Section } from './card'
import type { Field } from './field'
import type { Game } from './game'
import type { Levels } from './levels'
import type { Bar, Odds, OddsSummary } from './odds-summary'
import type { Regimen } from './recovery'
import type { Command, Option, RollRequest } from './requests'
import type { Rule } from './steps'

export interface Context {
  world: World
  rules: RuleSet
  /** The GM said "do it anyway". */
  override: boolean
  /** For an action that runs again: what it took from its surroundings before. See `taken.ts`. */
  taken?: Record<string, unknown>
  /** In a forecast: gathers what its drafts had to guess. */
  guessed?: Set<string>
}

export interface CommandDefinition<Input extends { type: string } = Command> {
  type: string
  schema: z.ZodType<unknown, Input>
  run(args: unknown): Rule
  /** Puts the exact odds of this command into words and bars for its panel. */
  summarise?(args: unknown, odds: Odds, start: Context): OddsSummary
}

export interface Condition extends Option {
  value: ConditionId
  detail: string
  /** Every name that it goes by, its label first. */
  names: string[]
  helpful: boolean
  /** It puts its bearer out of the fight, or can kill. */
  grave: boolean
  /** What a creature must be immune to, to keep it off. */
  tags: Tags
  endsOn?: Ending
}

/** Something a rule set has coming, such as Source dissipating. */
export interface Timer {
  at: Moment
  label: Words
  trigger: Trigger
}

export interface HitPoints {
  current: number
  max: number
}

/** One entry of the searchable rules reference, in our own words. */
export interface Article {
  title: string
  /** Paragraphs of plain text. */
  text: string[]
  /** Where it is in the app. */
  where: string
}

/** A caster's chances at each spell level or Power, as things stand and with one thing changed. */
export interface RiskChart {
  axis: string
  scenarios: {
    label: string
    /** By spell level or Power, from 0. */
    columns: {
      label: string
      cost: string
      refusal?: string
      bars: { label: string; chance: number; tone: Tone }[]
    }[]
  }[]
  notes: string[]
}

export interface TriggerRule<One extends Trigger, Sheet = object> {
  /** A tick is told which effect it is, and whom it strikes. */
  run(trigger: One, tick?: { effect: Effect; who: string }): Rule
  /** Whether the cause of a follow-up has gone. */
  lapsed?(trigger: One, world: World<Sheet>): boolean
  /** Whether its ticks are put off for now. */
  paused?(present: { world: World<Sheet>; rules: RuleSet }, who: string, effect: Effect): boolean
  /** Whether this very tick could kill. */
  fatal?(trigger: One, present: { world: World<Sheet>; rules: RuleSet }, who: string, effect: Effect): boolean
}

export type TriggerRules<Union extends Trigger, Sheet = object> = {
  [One in Union as One['type']]: TriggerRule<One, Sheet>
}

/** A night's sleep, for days that pass with one in each. */
interface Night {
  seconds(world: World): number
  fallAsleep?(sleepers: string[]): Rule
  wake(who: string): Rule
}

/** Everything that the shared code asks of a magic system. */
export interface RuleSet<Sheet extends object = object> {
  id: RulesId
  name: string
  /** What a file's contents are checked against. `sheet.parse({})` gives a blank one. */
  stored: {
    sheet: z.ZodType<Sheet>
    ruleData: z.ZodType<RuleData>
    effectData: z.ZodType<EffectData>
    trigger: z.ZodType<Trigger>
  }
  /** Every number and word of a character that can be set directly or imported. */
  fields: readonly Field<Sheet>[]
  commands: readonly CommandDefinition<{ type: string }>[]
  triggers: Partial<TriggerRules<Trigger, Sheet>>
  rulings: readonly Ruling<RulingId>[]
  reference: readonly Article[]
  conditions: readonly Condition[]
  /** What an effect can modify. */
  stats: readonly (Option & { value: Stat })[]
  /** The kinds of consequence a table row can have: a union of flat objects, told apart by `kind`. */
  consequence: z.ZodType
  /** The built-in tables under this campaign's rulings. */
  tables(world: World): readonly Table[]
  /** Makes rows, whose jumps have been followed, happen to a creature. */
  applyRows(hits: readonly Hit[], who: string): Rule<unknown>
  /** The one door for every number: its labelled parts as things stand, or null if the sheet lacks its base. */
  total(world: World, creature: Creature<Sheet>, stat: Stat, against?: Tags): Part[] | null
  /** The numbers that `show` lists, by their keys there. */
  shownTotals: Record<string, Stat>
  /** Those that count now, whether they come from an effect or are worked out. */
  conditionsOf(world: World, creature: Creature<Sheet>): ConditionId[]
  /** How a creature throws its d20 for initiative, and for a tie. */
  d20(world: World, who: string): Pick<RollRequest, 'dice' | 'keep'>
  /** The die for initiative by sides, in a campaign that plays it so. */
  sideInitiative?(world: World): RollRequest['dice'] | null
  hitPoints(world: World, creature: Creature<Sheet>): HitPoints | null
  /** Whether an NPC with no hit points is still on its feet. */
  fightsOn?(world: World, creature: Creature<Sheet>): boolean
  /** Left out, it is the creature's level. */
  casterLevel?(world: World, creature: Creature<Sheet>): number
  saves: readonly Option[]
  game: Game<Sheet>
  levels: Levels<Sheet>
  /** What falls due apart from effects. A timer's trigger must remove it. */
  timers(world: World<Sheet>): Timer[]
  /** What a creature's turn owes apart from its effects' ticks. It is called once a round. */
  startTurn?(who: string): Rule
  /** Brings what rests on other things into line with them, such as dying with hit points. It rolls nothing. */
  upkeep(before: World<Sheet>): Rule
  /** What the magic makes of all that has happened since `before`. */
  react?(before: World<Sheet>, reports: readonly Report[]): Rule
  /** The odds of that reaction, for a command that has none of its own to show. */
  reactionBars?(odds: Odds): Bar[] | undefined
  /** Left out by a rule set that has no challenge ratings. */
  challenge?: {
    /** What overcoming it is worth; null with no rating. */
    xp(creature: Creature<Sheet>): number | null
    rate(xp: number, levels: readonly number[]): { text: string; tone: Tone }
  }
  night: Night
  /** The ways in which they could rest until fit, the usual one first. */
  regimens(start: Context, resting: string[], carer?: string): Regimen<Sheet>[]
  /** Reads no other creature, nor an NPC's wounds while it is up: see `kept-creatures.ts`. */
  card(world: World, creature: Creature<Sheet>): Card
  /** Left out by a rule set whose creatures have no special abilities. */
  acts?(present: { world: World; rules: RuleSet }, creature: Creature<Sheet>): Acts
  statBlock(world: World, creature: Creature<Sheet>): Section[]
  riskChart(world: World, creature: Creature<Sheet>): RiskChart
  /** Lists and settings for the rule set's own panels that belong to no one creature. */
  overview(world: World<Sheet>): unknown
}
