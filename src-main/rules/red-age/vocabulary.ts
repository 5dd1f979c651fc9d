import type * as conditions from './character/conditions'
import type { Modifiable } from './character/stat-names'
import type * as rulings from './rulings'
import type * as stored from './stored'

declare module '../core/world/vocabulary' {
  interface Stats {
    redAge: Modifiable
  }
  interface Conditions {
    redAge: conditions.ConditionId
  }
  interface Rulings {
    redAge: rulings.RulingId
  }
  interface EffectKinds {
    redAge: stored.EffectData
  }
  interface Triggers {
    redAge: stored.Trigger
  }
}
