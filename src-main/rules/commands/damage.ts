import { z } from 'zod'
import { amount } from '../core/basics/amount'
import { damageType, type Piece } from '../core/basics/damage-types'
import { name, sum, targets, who } from '../core/basics/values'
import { listed } from '../core/basics/words'
import { command } from '../core/engine/command'
import { title, verdict } from '../core/engine/narrate'
import { secretly } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import { orElse, phrase } from '../core/journal/phrase'
import { creature, creatures } from '../creatures/creatures'
import { soleOf, theyDo } from '../creatures/names'
import { rollAmount, rollPieces } from '../dice/roll'
import { deliver } from '../resolver/deliver'
import { damageWords } from '../resolver/results'
import { damageOutcomes } from '../resolver/outcome'

const damageArgs = z.object({
  targets: targets.min(1),
  amount,
  half: targets.default([]),
  damageType: damageType.optional(),
  nonlethal: z.boolean().default(false),
  by: who.optional(),
  /** What it counts as: "magic", "silver", "area". */
  overcomes: z.array(name.toLowerCase()).max(12).default([]),
})

/** "12 slashing and 7 fire damage" */
function damageText(pieces: readonly Piece[], nonlethal: boolean): string {
  const byType = Map.groupBy(pieces, ({ type }) => (type === 'weapon' ? undefined : type))
  const each = [...byType].map(([type, all]) =>
    [String(sum(all)), nonlethal && 'nonlethal', type].filter(Boolean).join(' '),
  )
  return `${listed(each)} damage`
}

function* damage({ nonlethal, ...args }: z.infer<typeof damageArgs>): Rule {
  const affected = yield* creatures(args.targets)
  const halved = yield* creatures(args.half)
  const pieces = yield* rollPieces(
    args.amount,
    { who: null, purpose: 'damage', label: 'Damage' },
    args.damageType,
  )
  const attacker = args.by ? yield* creature(args.by) : undefined
  const what = damageText(pieces, nonlethal)
  const taken = theyDo(affected, `takes ${what}`, `take ${what}`)
  yield* title(phrase`${taken}${attacker ? orElse(phrase` from ${attacker}`, '') : ''}`, soleOf(affected))
  const delivered = yield* deliver({
    kind: 'call',
    name: 'Damage',
    who: attacker?.id ?? null,
    targets: affected.map(({ id }) => id),
    tags: args.overcomes,
    half: true,
    shielded: halved.map(({ id }) => id),
    outcomes: damageOutcomes(pieces.map((piece) => ({ ...piece, nonlethal }))),
  })
  if (delivered.results.some((one) => one.taken !== sum(pieces))) {
    const each = delivered.results.map(({ target, taken }) => `${target.name} takes ${taken}`)
    const words = affected.length > 3 ? damageWords(delivered.results) || 'No damage' : listed(each)
    yield* secretly(verdict(words, 'plain'))
  }
}

export const woundCommands = [
  command('damage', damageArgs.shape, damage),
  command(
    'heal',
    { targets: targets.min(1), amount, magical: z.boolean().default(false) },
    function* (args): Rule {
      const affected = yield* creatures(args.targets)
      const healing = yield* rollAmount(args.amount, { who: null, purpose: 'healing', label: 'Healing' })
      yield* title(theyDo(affected, `heals ${healing}`, `heal ${healing}`), soleOf(affected))
      yield* deliver({
        kind: 'call',
        name: 'Healing',
        who: null,
        targets: affected.map(({ id }) => id),
        tags: args.magical ? ['magic'] : [],
        willing: true,
        outcomes: [{ kind: 'healing', amount: healing }],
      })
    },
  ),
] as const
