import { z } from 'zod'
import type { Brief } from '../export/brief'
import { id } from '../rules/core/basics/values'
import type { NextLevel } from '../rules/core/engine/levels'
import { levelChoices } from '../rules/party/level-up'
import { replying } from './call'

const version = z.object({ players: z.boolean() })

export const downtimeCalls = {
  'left-off': replying<Brief>()(version),
  'copy-left-off': replying<void>()(version),
  /** What a new level asks of the GM, given the choices so far. */
  'next-level': replying<NextLevel>()(z.object({ who: id, ...levelChoices })),
}
