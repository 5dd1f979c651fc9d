import { z } from 'zod'
import type { Game } from '../core/engine/game'
import type { Rule } from '../core/engine/steps'
import { need } from '../creatures/fields'
import { save } from './character/checks'
import { damage, heal } from './character/damage'
import { STATS, type Sheet } from './character/sheet'

/** What Red Age answers when the resolver asks. */
export const game: Game<Sheet> = {
  *save(who, stat, dc, { tags, advantage }): Rule<boolean> {
    const about = tags.includes('spell')
      ? ({
          why: 'against the spell',
          ruling: 'own-spells',
          ...(tags.includes('again') && { purpose: 'save called by the GM' }),
        } as const)
      : { why: 'called by the GM' }
    return (yield* save(who, z.enum(STATS).parse(stat), { ...about, dc, advantage, tags })).passed
  },
  hurt: damage,
  heal,
  hitDice: (who) => need(who, 'level', 1),
}
