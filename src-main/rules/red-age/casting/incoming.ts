/** The spells that a counterspell can answer. */
import { sameName } from '../../core/basics/words'
import type { FollowUp, World } from '../../core/world/world'
import { isDue } from '../../time/moment'
import type { Sheet } from '../character/sheet'
import type { CastArgs } from './cast-args'
import type { LastCast } from './landing-record'

export interface IncomingSpell {
  who: string
  /** Blank for a spell that is known only by its Power. */
  name: string
  power: number
  targets: string[]
  /** False while it is only declared. */
  landed: boolean
}

export type Incoming = { spell: IncomingSpell } & (
  { declared: CastArgs; followUp: FollowUp } | { lastCast: LastCast }
)

/** Those that are declared, then those cast since their caster's turn began, the latest first. */
export function incomingSpells(world: World<Sheet>): Incoming[] {
  const declared = world.followUps.flatMap((followUp): Incoming[] => {
    const { trigger } = followUp
    if (trigger.type !== 'release-spell') return []
    const { who, spell: name = '', power = 0, targets } = trigger
    return [{ spell: { who, name, power, targets, landed: false }, declared: trigger, followUp }]
  })
  const cast = world.creatures
    .flatMap(({ sheet }) => sheet.lastCast ?? [])
    .filter(({ answerBy }) => !isDue(world, answerBy))
    .sort((a, b) => b.order - a.order)
    .map((lastCast): Incoming => {
      const { who, name, power, targets } = lastCast
      return { spell: { who, name, power, targets, landed: true }, lastCast }
    })
  return [...declared, ...cast]
}

interface Description {
  counterer: string
  caster: string | null
  name: string | undefined
  power: number
}

/** By its name, or else by its caster and Power. None means a spell that was never entered. */
export function findIncoming(world: World<Sheet>, wanted: Description): Incoming | undefined {
  return incomingSpells(world).find(
    ({ spell: { who, name, power, landed } }) =>
      who === (wanted.caster ?? who) &&
      who !== wanted.counterer &&
      (wanted.name ? sameName(name, wanted.name) : power === wanted.power && (wanted.caster || !landed)),
  )
}
