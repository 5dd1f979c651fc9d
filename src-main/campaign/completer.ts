import type { StoredAction } from '../api/actions'
import type { Command } from '../rules/core/engine/requests'
import type { World } from '../rules/core/world/world'

/** Gives a command what it names outside the campaign. `played` is the action that it corrects. */
export type Completer = <Given extends Command>(
  command: Given,
  world: World,
  played?: StoredAction,
  override?: boolean,
) => Given
