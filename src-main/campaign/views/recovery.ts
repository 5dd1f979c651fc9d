import type { RecoveryQuery, RecoveryView } from '../../api/downtime'
import { percent } from '../../rules/core/basics/words'
import type { Context } from '../../rules/core/engine/rule-set'
import { asKnown } from '../../rules/core/world/known'
import type { Creature } from '../../rules/core/world/world'
import { findCreatures, party } from '../../rules/creatures/creatures'
import { prognosis, type Mending, type Times } from '../../rules/downtime/recovery-forecast'
import { allEffectsOn, effectName } from '../../rules/effects/effects'
import { inFull } from '../../rules/core/journal/phrase'
import { whenText } from '../../rules/time/dates'
import { durationText } from '../../rules/time/duration'
import { Problem } from '../../api/problem'

const EVEN = 0.5
const LIKELY = 0.9
/** Where it may never mend, the last figure is for nearly all that it can come to. */
const NEARLY = 0.95
const SLACK = 1e-6

/** The soonest time by which it is at least so likely to be done, and how likely it then is. */
function byThen(times: Times, least: number): [seconds: number, chance: number] | undefined {
  let chance = 0
  for (const [seconds, more] of [...times].sort(([a], [b]) => a - b))
    if ((chance += more) >= least - SLACK) return [seconds, chance]
  return undefined
}

/** In whole per cent, as the unlikeliest courses of a disease are not followed. */
function share(chance: number): string {
  if (chance > 1 - SLACK) return 'surely'
  return chance < 0.01 ? 'under 1%' : `${Math.min(99, Math.round(100 * chance))}%`
}

/** "3 days", or "56% in 3 days, 92% in 8 days" */
function timesText(times: Times): string {
  const ever = [...times.values()].reduce((total, chance) => total + chance, 0)
  if (ever < SLACK) return 'not by this rest'
  const [even, likely] = [byThen(times, EVEN), byThen(times, ever < LIKELY ? ever * NEARLY : LIKELY)]
  if (even && even[1] > 1 - SLACK) return even[0] === 0 ? 'now' : durationText(even[0])
  const marks = new Map([even, likely].filter((one) => one !== undefined).sort(([a], [b]) => a - b))
  return [...marks].map(([seconds, chance]) => `${share(chance)} in ${durationText(seconds)}`).join(', ')
}

function cellOf(
  mending: Mending | undefined,
): RecoveryView['characters'][number]['rows'][number]['cells'][number] {
  if (!mending) return { text: '', danger: null }
  const { times, fatal } = mending
  return { text: timesText(times), danger: fatal > SLACK ? `${share(fatal)} dying or dead` : null }
}

export function recoveryView(table: Pick<Context, 'world' | 'rules'>, asked: RecoveryQuery): RecoveryView {
  const { world, rules } = table
  const start = { world, rules, override: false }
  const named = (refs: string[]): Creature[] => refs.flatMap((ref) => findCreatures(world, ref))
  const company = [...new Set([...party(world), ...named(asked.joinedBy)])].filter(
    (one) => !named(asked.sitOut).includes(one),
  )
  if (asked.carer && named([asked.carer]).length === 0)
    throw new Problem('no-creature', `Nobody in this campaign is called "${asked.carer}".`)
  const resting = company.map(({ id }) => id)
  const regimens = rules.regimens(start, resting, asked.carer)
  const all = regimens.map((regimen) => prognosis(start, { ...asked, resting, regimen }))
  return {
    regimens: regimens.map(({ label, args, chance }, place) => {
      const fit = all[place]?.fit ?? new Map<number, number>()
      const [seconds = 0, sure = 0] = byThen(fit, EVEN) ?? []
      return {
        label,
        args,
        odds: chance === undefined ? null : `if the Heal check succeeds: ${percent(chance)}`,
        fit: timesText(fit),
        until: seconds > 0 && sure > 1 - SLACK ? whenText(world, world.clock + seconds) : null,
      }
    }),
    characters: company.map(({ id, name }, place) => {
      const own = all.map(({ characters }) => characters[place])
      const rows = new Map(
        own.flatMap((one) => one?.mendings ?? []).map((one) => [`${one.key} ${one.label}`, one]),
      )
      return {
        id,
        name,
        fit: own.map((one) => (one?.mendings.some(({ waitedFor }) => waitedFor) ? timesText(one.fit) : '')),
        rows: [...rows.values()].map(({ key, label }) => ({
          key,
          label,
          cells: own.map((one) =>
            cellOf(one?.mendings.find((each) => each.key === key && each.label === label)),
          ),
        })),
      }
    }),
    warnings: (all[0]?.urgent ?? []).map(
      (effect) => `${inFull(effectName(world, effect))} could kill, and stops any rest. See to it first.`,
    ),
    hasSecrets: company.some(
      (one) => asKnown(one) !== one || allEffectsOn(world, one.id).some(({ audience }) => audience === 'gm'),
    ),
  }
}

export function recoveryText({ regimens, characters, warnings }: RecoveryView): string {
  const ways = regimens.flatMap(({ label, odds, fit }, place) => [
    `${label}${odds ? ` (${odds})` : ''}: ${fit}`,
    ...characters.flatMap(({ name, rows }) =>
      rows.flatMap(({ label: what, cells }) => {
        const { text, danger } = cells[place] ?? {}
        return text ? `  ${name}, ${what}: ${text}${danger ? `; ${danger}` : ''}` : []
      }),
    ),
  ])
  return [...warnings, ...ways, ''].join('\n')
}
