/**
 * Words that know what they mention, so that a line's audience follows from its structure.
 *
 *     say(phrase`${giver} gives ${taker} a root`)                   kept from the players if either is hidden
 *     say(among(targets, (seen) => `${namesOf(seen)}: 7 damage`))   the players read it without the hidden ones
 */
import type { Creature, Effect, Fight, FollowUp } from '../world/world'

export type Mention = Creature | Effect | Fight | FollowUp

export interface Phrase {
  mentions: Mention[]
  /** For a reader who knows of some things only. Null when it cannot be said to them. */
  wording(known: (mention: Mention) => boolean): string | null
}

/** A plain string must name nothing but the line's own creature. */
export type Words = string | Phrase

function phraseOf(piece: Words | Mention | number): Phrase {
  if (typeof piece !== 'object') return { mentions: [], wording: () => String(piece) }
  if ('wording' in piece) return piece
  const name = 'name' in piece ? piece.name : piece.label
  return { mentions: [piece], wording: (known) => (known(piece) ? name : null) }
}

export function joined(pieces: readonly (Words | Mention | number)[], separator = ''): Phrase {
  const phrases = pieces.map(phraseOf)
  return {
    mentions: phrases.flatMap(({ mentions }) => mentions),
    wording(known) {
      const texts = phrases.map((one) => one.wording(known))
      return texts.includes(null) ? null : texts.join(separator)
    },
  }
}

export function phrase(texts: TemplateStringsArray, ...pieces: (Words | Mention | number)[]): Phrase {
  return joined(texts.flatMap((text, index) => [text, pieces[index] ?? '']))
}

/** Words about a list, which each reader gets for the part of it that they know. */
export function among<One extends Mention>(all: readonly One[], words: (seen: One[]) => string): Phrase {
  return {
    mentions: [...all],
    wording(known) {
      const seen = all.filter(known)
      return seen.length === 0 && all.length > 0 ? null : words(seen)
    },
  }
}

/** Whoever cannot be told the first is told the second. */
export function orElse(first: Words | Mention, second: string): Phrase {
  const { mentions, wording } = phraseOf(first)
  return { mentions, wording: (known) => wording(known) ?? second }
}

const everything = (): boolean => true

/** The GM reads the first, and the players the second: what an NPC takes would give its defences away. */
export function forGm(first: Words, second: Words): Phrase {
  const [gm, players] = [phraseOf(first), phraseOf(second)]
  return { mentions: gm.mentions, wording: (known) => (known === everything ? gm : players).wording(known) }
}

/** As the GM reads it. */
export function inFull(words: Words): string {
  return typeof words === 'string' ? words : (words.wording(everything) ?? '')
}
