/** Bleeds, storms, repeated damage and repeated saves each had a form of their own. Now each delivers something again. */
import type { Format, Stored } from '../schema'

/** An old storm's energy is only in its label, and a later change to its tick does not repeat that. */
const stormTypes = new Map<unknown, string | undefined>()

function recur(delivery: Stored, more?: Stored): Stored {
  return { type: 'recur', delivery: { targets: [], outcomes: [], ...delivery, again: true }, ...more }
}

function upgradeTrigger({ type, who, ...old }: Stored, effectId: unknown): Stored | undefined {
  const on = { who, targets: [who] }
  if (type === 'bleed') {
    const { of, amount } = old
    const outcome = of === 'hp' ? { kind: 'damage', amount } : { kind: 'ability-damage', ability: of, amount }
    return recur({
      kind: 'ability',
      name: 'Bleed',
      ...on,
      tags: ['bleed'],
      purpose: 'bleed',
      outcomes: [outcome],
    })
  }
  if (type === 'storm') {
    const outcomes = [{ kind: 'damage', amount: old.damage, type: stormTypes.get(effectId) }]
    const dc = [{ label: 'base', amount: old.dc }]
    return recur({ kind: 'row', name: 'Storm', ...on, tags: ['area'], save: 'ref', dc, half: true, outcomes })
  }
  if (type !== 'spell-damage') return undefined
  const { dice, damageType, nonlethal, ...alterations } = old
  const { count, sides, bonus } = dice as { count: number; sides: number; bonus: number }
  const amount = count === 0 ? bonus : `${count}d${sides}${bonus < 0 ? '' : '+'}${bonus}`
  const outcomes = [{ kind: 'damage', amount, type: damageType, nonlethal }]
  return recur({ kind: 'spell', name: 'Spell', ...on, ...alterations, outcomes })
}

function withRepeatSave({ repeatSave, ...effect }: Stored): Stored {
  const { stat, dc } = repeatSave as Stored
  const kind = effect.kind === 'spell' ? 'spell' : 'call'
  const delivery = { kind, name: effect.label, who: null, save: stat, dc: [{ label: 'base', amount: dc }] }
  return {
    ...effect,
    tick: { trigger: recur(delivery, { cure: 1 }), next: 0, left: null, lethal: false, waits: true },
  }
}

/** Effects and triggers lie at many depths: in events, in follow-ups, and on a Red Age sheet. */
function upgrade(value: unknown, effectId?: unknown): unknown {
  if (Array.isArray(value)) return value.map((one) => upgrade(one, effectId))
  if (typeof value !== 'object' || value === null) return value
  const old = value as Stored
  const energy =
    typeof old.label === 'string' && /^In the (acid|cold|electricity|fire) storm$/.exec(old.label)?.[1]
  if (energy) stormTypes.set(old.id, energy)
  const trigger = 'who' in old && upgradeTrigger(old, effectId)
  if (trigger) return trigger
  const inner = Object.fromEntries(
    Object.entries(old).map(([key, one]) => [key, upgrade(one, old.id ?? effectId)]),
  )
  return 'stacksAs' in inner && inner.repeatSave ? withRepeatSave(inner) : inner
}

export const recurringEffects: Partial<Format> = {
  event: (old) => [upgrade(old) as Stored],
}
