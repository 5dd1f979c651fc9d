/** Format 1 kept an effect's own data as loose values, and its triggers as commands. */
import { nameKey } from '../../rules/core/basics/words'
import type { Stored } from '../schema'

function record(value: unknown): Stored {
  return typeof value === 'object' && value !== null ? (value as Stored) : {}
}

function redAgeSpell(data: Stored, until: unknown): Stored {
  const endsWhen =
    /(?:^|, )ends when (.*)$/s.exec(String((data.trigger ? data.until : until) ?? ''))?.[1] ?? ''
  const dormant = data.trigger ? { trigger: data.trigger, name: data.spell, lasts: data.lasts } : null
  return { kind: 'spell', hold: data.hold, endsWhen, dormant }
}

function upgradeData(data: Stored, until: unknown): Stored | null {
  const { tag, ...rest } = data
  if (tag) return { kind: tag, ...rest }
  if ('castDc' in data) return { kind: 'distracting', dc: data.castDc }
  if (data.casting) return { kind: 'long-casting', subtle: data.subtle }
  if (data.hold) return redAgeSpell(data, until)
  if ('restlessUntil' in data)
    return { kind: 'needs-rest', arrives: data.arrives, passes: data.restlessUntil }
  if ('longRests' in data)
    return { kind: 'price', longRests: data.longRests, soulburn: data.soulburn === true }
  if ('stirs' in data) return { kind: 'transformation', ...data }
  if ('questions' in data) return { kind: 'sight', ...data }
  return 'study' in data ? { kind: 'study', rest: data.study, strength: data.strength } : null
}

/** For a whole effect, or for the values that a change sets. */
export function upgradeEffectValues(old: Stored): Stored {
  const { tag } = record(old.data)
  const tick = record(old.tick)
  const trigger = record(tick.trigger)
  return {
    ...old,
    ...('data' in old && { data: upgradeData(record(old.data), old.until) }),
    ...((tag === 'dying' || tag === 'stable' || tag === 'bleed') && { conditions: [tag] }),
    ...(trigger.type === 'slip-away' && { tick: { ...tick, trigger: { ...trigger, type: 'dying-check' } } }),
    ...(old.label === 'Second Sight, See Invisible' && !('id' in old) && { conditions: ['sees-invisible'] }),
  }
}

/** What a table row began goes on adding up. Two spells of one name no longer do. */
export function upgradeEffect(old: unknown): Stored {
  const effect = record(old)
  return {
    ...upgradeEffectValues(effect),
    stacksAs: effect.kind === 'spell' ? nameKey(String(effect.label)) : null,
  }
}

/** Format 1 told a death from wounds from one by magic only in its words. */
export function upgradeFollowUp(old: unknown): Stored {
  const followUp = record(old)
  const { type, who } = record(followUp.trigger)
  const ofWounds =
    type === 'set-status' && /^(Constitution is down|hit points have reached)/.test(String(followUp.cause))
  return { ...followUp, audience: 'all', ...(ofWounds && { trigger: { type: 'die-of-wounds', who } }) }
}
