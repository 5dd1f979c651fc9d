/**
 * The closed lists that the rule sets declare and the shared code passes along. Each module adds its own with
 * `declare module`, so that the compiler knows the whole of every list while no import points back up.
 */
/* eslint-disable @typescript-eslint/no-empty-object-type */
export interface Stats {
  shared: 'temp-hp'
}
export interface Conditions {}
export interface Rulings {}
export interface EffectKinds {}
export interface Triggers {}
export interface Reports {}

/** What a rule set keeps for the whole campaign. */
export interface RuleData {}

export type Stat = Stats[keyof Stats]
export type ConditionId = Conditions[keyof Conditions]
export type RulingId = Rulings[keyof Rulings]

/** What the rule that began an effect needs to remember. */
export type EffectData = EffectKinds[keyof EffectKinds]

/** What a timer, a tick or a follow-up will run. */
export type Trigger = Triggers[keyof Triggers]

/** Something that happened, for the rule set to react to. */
export type Report = Reports[keyof Reports]
