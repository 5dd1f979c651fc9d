import type { Card, Section } from '../rules/core/engine/card'
import type { Line, EntryText } from '../rules/core/journal/lines'
import type { Option, Request } from '../rules/core/engine/requests'
import type { Article, Condition, HitPoints } from '../rules/core/engine/rule-set'
import type { Calendar } from '../rules/core/world/calendar'
import type { Ruling } from '../rules/core/world/rulings'
import type { Roller, Scalar } from '../rules/core/basics/values'
import type { Creature, Effect, Fight, FollowUp, RulesId, Slot, World } from '../rules/core/world/world'
import type { Challenge } from '../rules/encounter/experience'
import type { BonusType } from '../rules/core/world/bonus-types'
import type { Forecast } from '../rules/odds/forecast'
import type { TargetOdds } from '../rules/core/engine/odds-summary'
import type { DamageType } from '../rules/core/basics/damage-types'
import type { Field } from '../rules/core/engine/field'
import type { Progress } from '../rules/party/xp'
import type { Revisit } from './corrections'
import type { Unknown } from '../rules/party/unknown'

export type { Fact, Meter, SwitchView } from '../rules/core/engine/card'
export type { Act, Acts } from '../rules/core/engine/acts'
export type { Line } from '../rules/core/journal/lines'
export type { ChoiceValue, Form, Option } from '../rules/core/engine/requests'
export type { RiskChart } from '../rules/core/engine/rule-set'
export type { Called } from '../rules/core/engine/called'
export type { RollRequest } from '../rules/core/engine/requests'
export type { Roller, Scalar, Tone } from '../rules/core/basics/values'
export type { RulesId } from '../rules/core/world/world'
export type { DamageType }
export type { Bar } from '../rules/core/engine/odds-summary'

export interface EffectView extends Pick<
  Effect,
  'id' | 'label' | 'kind' | 'targets' | 'note' | 'modifiers' | 'conditions'
> {
  /** "4 rounds", "begins in 3 min", or what else ends it. */
  left: string
  /** "3 images" or "40 of 60", which `left` begins with. */
  count: string
  /** For a spell that its caster can use again. */
  act?: Omit<NonNullable<Effect['act']>, 'trigger'>
  /** Its time is worth watching: a fight counts in rounds, and can do without what has minutes left. */
  pressing: boolean
  pending: boolean
  /** It only counts what is spent. */
  counter: boolean
  /** "bad" puts a creature out of the fight or can kill it, and "warn" hinders it. */
  harm: 'bad' | 'warn' | null
  private: boolean
}

export interface CreatureView<Detail = unknown>
  extends
    Card<Detail>,
    Pick<
      Creature,
      | 'id'
      | 'name'
      | 'player'
      | 'kind'
      | 'status'
      | 'hidden'
      | 'extra'
      | 'level'
      | 'wounds'
      | 'roller'
      | 'notes'
    > {
  hp: HitPoints | null
  tempHp: number
  xp: Progress | null
  down: boolean
  /** What the players have wrong about it: what was changed in secret, and the card's numbers that any secret moves. */
  unknown: Unknown[]
  movedBySecrets: Unknown[]
  effects: EffectView[]
}

export interface FightView extends Pick<Fight, 'id' | 'name' | 'status' | 'round'> {
  /** Only while it is prepared, and some NPC in it has a CR. */
  challenge: Challenge | null
  /** Whose turn it is. */
  turn: string | null
  order: (Pick<Slot, 'initiative' | 'waiting' | 'note'> & {
    creature: string
    acted: boolean
    surprised: boolean
  })[]
}

export interface EntryView extends Omit<EntryText, 'title'> {
  id: number
  title: string
  /** The type of its command. */
  kind: string
  session: number
  time: string
  fight: string | null
  round: number | null
  secret: boolean
  undone: boolean
  /** What a correction did to it. */
  mark: 'corrected' | 'inserted' | 'brought-back' | null
}

export interface QuestionView {
  key: string
  request: Request
  /** Whose die or choice it is. */
  name: string | null
  /** For a roll: its dice, modifier and DC, then their parts. */
  summary: string
  detail: string
  /** Set if a total may be called for it, and `called` if that is what the GM types unless they say otherwise. */
  callable: 'd20' | 'damage' | null
  called: boolean
  /** Without the face that is needed, which would be taken for the total. */
  calledSummary: string
  soFar: EntryText
  /** There is an earlier answer of the GM's to take back. */
  canGoBack: boolean
}

export interface CalendarView extends Pick<Calendar, 'name' | 'months' | 'weekdays'> {
  today: { year: number; month: string; day: number; weekday: string | null }
}

export interface CampaignView {
  /** The same wherever the file is moved. */
  id: string
  path: string
  name: string
  rules: RulesId
  revision: number
  clock: number
  time: string
  calendar: CalendarView | null
  session: World['session']
  roller: Roller
  /** For a surprise round to start from. */
  lastCheck: { title: string; failed: string[] } | null
  rulings: World['rulings']
  /** What each would take back or bring back. */
  undo: string | null
  redo: string | null
  /** Set while this is a view of the past, for a correction. */
  revisit: Revisit | null
  /** Undone play that the entry `by` took the place of. */
  setAside: { id: number; title: string; by: number } | null
  creatures: CreatureView[]
  /** Zones, and effects on nobody. */
  scene: EffectView[]
  fights: FightView[]
  /** With a calendar, what falls on a later day has its `date`. */
  comingUp: { label: string; left: string; date: string | null; soon: boolean }[]
  /** Soonest first, then the open notes, which have no `when`. */
  reminders: { id: string; text: string; when: string | null; shared: boolean }[]
  /** What fell due as the present turn began: ticks, checks, and effects that ended. */
  turnStart: Line[]
  followUps: Omit<FollowUp, 'trigger' | 'audience'>[]
  /** Fights' XP that is not yet awarded. `each` is null where the shares differ. */
  xpOffer: { text: string; targets: string[]; each: number | null } | null
  question: QuestionView | null
  /** Newest first. */
  entries: EntryView[]
  overview: unknown
}

/** What never changes while a campaign is open. */
export interface Rulebook {
  id: RulesId
  name: string
  fields: Pick<Field, 'key' | 'label' | 'group' | 'input'>[]
  conditions: readonly Condition[]
  stats: readonly Option[]
  saves: readonly Option[]
  damageTypes: readonly DamageType[]
  /** What a save can be against. */
  tags: readonly string[]
  bonusTypes: readonly BonusType[]
  rulings: readonly Ruling[]
  reference: readonly Article[]
}

export interface SheetView {
  values: Record<string, Scalar>
  /** What each blank stands for. */
  derived: Record<string, Scalar>
  sections: Section[]
}

export interface ForecastView extends Omit<Forecast, 'certain' | 'targets'> {
  /** Those who fare alike share a row. */
  targets: (Omit<TargetOdds, 'id'> & { names: string })[]
  lines: Line[]
  verdict: EntryText['verdict']
}
