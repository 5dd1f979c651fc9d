/** What the words in a Cast panel may mean. */
import type { SpellOffer } from '../../api/spells'
import { sameName } from '../../rules/core/basics/words'
import type { Creature } from '../../rules/core/world/world'
import { mostTargets, sideOf } from '../../rules/spells/header'
import { bookTurnedOff } from '../../rules/spells/known'
import { spellNamed, spellsMatching } from '../../rules/spells/names'
import { choicesOf } from '../../rules/spells/outcome-text'
import type { OwnSpell } from '../../rules/spells/spell-entry'
import { allSpells, likeliestFirst, scaleFor, type SpellContext } from './list'

const MOST_OFFERS = 4

function freeName(name: string): SpellOffer {
  return { name, entry: null, choices: [], aimedAt: null, mostTargets: null, last: undefined }
}

/** The caster's own spells come first, and the words as a free name last. With no words, their latest spells. */
export function spellOffers(context: SpellContext, words: string, caster: Creature): SpellOffer[] {
  const { world, rules, library } = context
  const typed = words.trim()
  const cast = rules.card(world, caster).spells
  if (!typed && cast.length === 0) return [freeName('')]
  const entries = allSpells(world, library.spells)
  const own = cast.flatMap<OwnSpell | SpellOffer>(
    ({ name }) => spellNamed(entries, name) ?? (bookTurnedOff(world, name) ? [] : freeName(name)),
  )
  const found = [...new Set(spellsMatching(own.concat(typed ? likeliestFirst(entries) : []), typed))]
  const offers = found.slice(0, MOST_OFFERS).map((spell): SpellOffer => {
    if ('entry' in spell) return spell
    const { text: _text, ...entry } = spell
    const most = mostTargets(entry, scaleFor(context, caster, entry))
    return {
      name: entry.name,
      entry,
      choices: choicesOf(entry),
      aimedAt: sideOf(entry),
      mostTargets: Number.isFinite(most) ? most : null,
      last: spellNamed(cast, entry.name)?.aim,
    }
  })
  if (!typed) return [freeName(''), ...offers]
  return offers.some(({ name, entry }) => !entry && sameName(name, typed))
    ? offers
    : [...offers, freeName(typed)]
}
