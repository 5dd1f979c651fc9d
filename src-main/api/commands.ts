import type { RedAgeCommand } from '../rules/red-age'
import type { RocksfallCommand } from '../rules/rocksfall'
import type { SharedCommand } from '../rules/shared'

export type { Command as AnyCommand } from '../rules/core/engine/requests'
export type { RedAgeCommand, RedAgeDetail, RedAgeOverview } from '../rules/red-age'
export type { RocksfallCommand, RocksfallDetail, RocksfallOverview } from '../rules/rocksfall'

export type GameCommand = SharedCommand | RocksfallCommand | RedAgeCommand
