import { z } from 'zod'
import type { Brief } from '../export/brief'
import { id, who } from '../rules/core/basics/values'
import type { NextLevel } from '../rules/core/engine/levels'
import { untilFitArgs } from '../rules/downtime/until-fit'
import { levelChoices } from '../rules/party/level-up'
import { replying } from './call'

export const recoveryQuery = untilFitArgs.extend({ carer: who.optional() })
export type RecoveryQuery = z.infer<typeof recoveryQuery>

/** Each list of times has one for each of the `regimens`. */
export interface RecoveryView {
  /** `args` are those of `rest-until-fit`. `until` is given where no die decides it. */
  regimens: { label: string; args: object; odds: string | null; fit: string; until: string | null }[]
  characters: {
    id: string
    name: string
    fit: string[]
    rows: { key: string; label: string; cells: { text: string; danger: string | null }[] }[]
  }[]
  warnings: string[]
  /** Something that the players do not know of bears on somebody. */
  hasSecrets: boolean
}

const version = z.object({ players: z.boolean() })

export const downtimeCalls = {
  recovery: replying<RecoveryView>()(recoveryQuery),
  'left-off': replying<Brief>()(version),
  'copy-left-off': replying<void>()(version),
  /** What a new level asks of the GM, given the choices so far. */
  'next-level': replying<NextLevel>()(z.object({ who: id, ...levelChoices })),
}
