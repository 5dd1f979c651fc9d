import type { Report as PathfinderReport } from '../pathfinder/sheet/reports'
import type * as conditions from './conditions'
import type * as rulings from './rulings'
import type * as stats from './stats'
import type * as stored from './stored'

declare module '../core/world/vocabulary' {
  interface Stats {
    rocksfall: stats.Stat
  }
  interface Conditions {
    rocksfall: conditions.ConditionId
  }
  interface Rulings {
    rocksfall: rulings.RulingId
  }
  interface EffectKinds {
    rocksfall: stored.EffectData
  }
  interface Triggers {
    rocksfall: stored.Trigger
  }
  interface Reports {
    rocksfall: PathfinderReport | stored.Cascade
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface RuleData extends Partial<stored.RuleData> {}
}
