import type { RuleSet } from './core/engine/rule-set'
import type { RulesId } from './core/world/world'
import { redAge } from './red-age'
import { rocksfall } from './rocksfall'

export const ruleSets: Record<RulesId, RuleSet> = { rocksfall, 'red-age': redAge }
