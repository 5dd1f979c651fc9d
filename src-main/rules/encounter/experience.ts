import { sum, type Tone } from '../core/basics/values'
import { say, tally } from '../core/engine/narrate'
import { context, secretly, type Rule } from '../core/engine/rule'
import type { RuleSet } from '../core/engine/rule-set'
import { phrase } from '../core/journal/phrase'
import type { Creature, Fight, World } from '../core/world/world'
import { isDown, party } from '../creatures/creatures'
import { namesOf } from '../creatures/names'
import { earnXp, usesXp, xpText } from '../party/xp'
import { participants } from './fights'

interface Stakes {
  xp: number
  foes: { creature: Creature; amount: number }[]
  /** NPCs with no CR, who add nothing. */
  unrated: Creature[]
  /** Those who share the XP. */
  characters: Creature[]
}

/** Null if no NPC in it has a CR, as none has in a rule set without one. */
function stakesOf({ world, rules }: { world: World; rules: RuleSet }, within: Fight): Stakes | null {
  const { pc = party(world), npc = [] } = Object.groupBy(participants(world, within), ({ kind }) => kind)
  const rated = npc.map((creature) => ({ creature, amount: rules.challenge?.xp(creature) ?? 0 }))
  const unrated = rated.flatMap(({ creature, amount }) => (amount === 0 ? [creature] : []))
  const foes = rated.filter(({ amount }) => amount > 0)
  return foes.length > 0 ? { xp: sum(foes), foes, unrated, characters: pc } : null
}

export interface Challenge {
  /** "CR 6, party level 4: hard" */
  text: string
  /** Its XP, and what is left out of the count. */
  detail: string
  tone: Tone
}

export function challengeOf(table: { world: World; rules: RuleSet }, within: Fight): Challenge | null {
  const stakes = stakesOf(table, within)
  const { challenge } = table.rules
  if (!stakes || !challenge) return null
  const { xp, unrated, characters } = stakes
  const levels = characters.flatMap(({ level }) => level ?? [])
  const gaps = [
    unrated.length > 0 && `${unrated.length} with no CR`,
    levels.length < characters.length && `${characters.length - levels.length} with no level`,
  ].filter(Boolean)
  const leftOut = gaps.length > 0 ? `, not counting ${gaps.join(' and ')}` : ''
  return { ...challenge.rate(xp, levels), detail: xpText(xp) + leftOut }
}

function* tellExperience(within: Fight, { xp, foes, unrated, characters }: Stakes, share: number): Rule {
  const present = yield* context()
  yield* say(
    xpText(xp) + (characters.length > 1 ? `, or ${xpText(share)} each for ${characters.length}` : ''),
    { tone: 'good' },
  )
  for (const { id } of characters) yield* tally(id, 'xp', phrase`${within}`, share)
  const standing = foes.filter(({ creature }) => creature.status !== 'dead' && !isDown(present, creature))
  if (standing.length > 0)
    yield* say(
      phrase`${xpText(sum(standing))} of that is for ${namesOf(standing.map(({ creature }) => creature))}, who did not fall.`,
    )
  if (unrated.length > 0)
    yield* say(phrase`Nothing is counted for ${namesOf(unrated)}: no CR.`, { tone: 'warn' })
}

/** The figures are for the GM alone, who decides whether those who fled or gave up were overcome. */
export function* awardExperience(within: Fight, award: boolean): Rule {
  const present = yield* context()
  const stakes = usesXp(present) && stakesOf(present, within)
  if (!stakes || stakes.characters.length === 0) return
  const share = Math.floor(stakes.xp / stakes.characters.length)
  yield* secretly(tellExperience(within, stakes, share))
  yield* earnXp(stakes.characters, share, within.name, award)
}
