import { z } from 'zod'
import { id } from '../rules/core/basics/values'
import type { NextLevel } from '../rules/core/engine/levels'
import { levelChoices } from '../rules/party/level-up'
import { replying } from './call'

export const downtimeCalls = {
  /** What a new level asks of the GM, given the choices so far. */
  'next-level': replying<NextLevel>()(z.object({ who: id, ...levelChoices })),
}
