import { z } from 'zod'
import { LIMITS } from '../rules/core/basics/limits'
import { id } from '../rules/core/basics/values'
import type { Acts } from '../rules/core/engine/acts'
import { called, terms } from '../rules/core/engine/called'
import { choiceValue } from '../rules/core/engine/requests'
import { action, anyCommand } from './actions'
import { replying } from './call'
import type { ForecastView, RiskChart, SheetView } from './views'

/** The revision that the window was showing, so that a double click acts once. */
const seen = z.object({ revision: z.int() })

export const reply = z.discriminatedUnion('type', [
  z.object({ type: z.literal('faces'), faces: z.array(z.int()).max(LIMITS.diceCount) }),
  /** `damage` was called in the same breath as an attack roll, and counts if that hits. */
  called.extend({ type: z.literal('total'), damage: terms.optional() }),
  z.object({ type: z.literal('choice'), value: choiceValue }),
  z.object({ type: z.enum(['roll-this', 'roll-the-rest', 'back', 'cancel']) }),
])
export type Reply = z.infer<typeof reply>

export const playCalls = {
  act: replying<void>()(seen.extend({ action })),
  answer: replying<void>()(seen.extend({ reply })),
  undo: replying<void>()(seen),
  redo: replying<void>()(seen),
  forecast: replying<ForecastView>()(z.object({ command: anyCommand })),
  acts: replying<Acts>()(z.object({ who: id })),
  'act-risks': replying<Record<string, number>>()(z.object({ who: id, target: id })),
  sheet: replying<SheetView>()(z.object({ who: id })),
  'risk-chart': replying<RiskChart>()(z.object({ who: id })),
}
