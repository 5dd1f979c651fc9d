/** Format 2 told the players of a secret whenever a later action touched it, as a rest that mends secret harm does. */
import { withKnown } from '../../rules/core/world/known'
import type { Creature, Effect } from '../../rules/core/world/world'
import type { Format, Stored } from '../schema'

/** The party and the private effects, by id, as an entry leaves them. */
interface Secrets {
  party: Record<string, Creature>
  effects: Record<string, Effect>
}

const NONE: Secrets = { party: {}, effects: {} }

function after(secrets: Secrets, event: Stored): Secrets {
  const { party, effects } = secrets
  const id = String(event.id)
  const set = event.set as Stored
  const member = party[id]
  if (event.type === 'creature-added') {
    const added = event.creature as Creature
    return added.kind === 'pc' ? { effects, party: { ...party, [added.id]: added } } : secrets
  }
  if (member && (event.type === 'creature-changed' || event.type === 'sheet-changed')) {
    const [own, sheet] = event.type === 'sheet-changed' ? [{}, set] : [set, null]
    return { effects, party: { ...party, [id]: withKnown(member, own, sheet, event.secret === true) } }
  }
  if (event.type === 'effect-begun') {
    const effect = event.effect as Effect
    return effect.audience === 'gm' ? { party, effects: { ...effects, [effect.id]: effect } } : secrets
  }
  const over = event.type === 'effect-ended' || (event.type === 'effect-changed' && set.audience === 'all')
  if (!over || !(id in effects)) return secrets
  return { party, effects: Object.fromEntries(Object.entries(effects).filter(([key]) => key !== id)) }
}

/** Those whose secret numbers an event changes. */
function touched({ party, effects }: Secrets, { type, id, set }: Stored): string[] {
  const known = party[String(id)]?.known?.[type === 'sheet-changed' ? 'sheet' : 'own']
  if (known && set) return Object.keys(set).some((key) => key in known) ? [String(id)] : []
  const effect = effects[String(id)]
  return effect?.modifiers.some(({ stat }) => stat === 'temp-hp') ? effect.targets : []
}

function isPrivatelyDeaf({ effects }: Secrets, who: string): boolean {
  return Object.values(effects).some(
    ({ targets, conditions }) => targets.includes(who) && conditions.includes('deafened'),
  )
}

/** Those lines become the GM's. Headings and verdicts stay. */
export const hideEchoes: Format['story'] = () => {
  const left = new Map<number, Secrets>()
  return ({ id, parent }, events) => {
    const before = left.get(parent) ?? NONE
    left.set(id, events.reduce(after, before))
    const victims = new Set(events.flatMap((event) => touched(before, event)))
    function echoes({ type, who, label, dc }: Stored): boolean {
      const isNumber = type === 'said' || type === 'counted' || (type === 'rolled' && !dc)
      if (isNumber && victims.has(String(who))) return true
      return (
        type === 'rolled' && String(label).includes('from deafness') && isPrivatelyDeaf(before, String(who))
      )
    }
    return events.map((event) => (echoes(event) ? { ...event, audience: 'gm' } : event))
  }
}
