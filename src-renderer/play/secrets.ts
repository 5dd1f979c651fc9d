import type { CampaignView, CreatureView } from '@api/views'
import type { CommandOf } from '../state/commands'

type Unknown = CreatureView['unknown'][number]

/** Something that one action makes public. */
export interface Secret {
  name: string
  /** The creatures that it concerns. */
  about: string[]
  details: string[]
  command: CommandOf<'reveal'>
}

function valueText(value: Unknown['known']): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? '') || 'none'
}

export function unknownText({ label, known, truth }: Unknown): string {
  return `${label}: ${valueText(truth)}, and the players know ${valueText(known)}`
}

export function secretsOf({ creatures, scene, fights }: CampaignView): Secret[] {
  const inPlay = creatures.filter(({ status }) => status === 'active')
  const effects = new Map([...inPlay.flatMap(({ effects }) => effects), ...scene].map((one) => [one.id, one]))
  const ofCreatures = creatures
    .filter(({ status, hidden, unknown }) => (hidden && status === 'active') || unknown.length > 0)
    .map(({ id, name, hidden, unknown }): Secret => ({
      name: hidden ? name : `${name}’s numbers`,
      about: [id],
      details: hidden ? ['Hidden'] : unknown.map(unknownText),
      command: { type: 'reveal', who: id },
    }))
  const ofEffects = [...effects.values()]
    .filter((effect) => effect.private)
    .map(({ id, label, targets, left }): Secret => {
      const on = inPlay.filter((one) => targets.includes(one.id)).map(({ name }) => name)
      return {
        name: on.length > 0 ? `${label} on ${on.join(', ')}` : label,
        about: targets,
        details: left ? [left] : [],
        command: { type: 'reveal', effect: id },
      }
    })
  const order = fights.find(({ status }) => status === 'running')?.order ?? []
  const lurking = inPlay.filter(({ id, hidden }) => hidden && order.some(({ creature }) => creature === id))
  const ambush: Secret = {
    name: `All ${lurking.length} who are hidden in the fight`,
    about: [],
    details: [],
    command: { type: 'reveal', targets: lurking.map(({ id }) => id) },
  }
  return [...(lurking.length > 1 ? [ambush] : []), ...ofCreatures, ...ofEffects]
}
