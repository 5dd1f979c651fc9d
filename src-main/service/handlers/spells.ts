import type { Handlers } from '../../api/call'
import { Problem } from '../../api/problem'
import type { spellCalls } from '../../api/spells'
import { checkSpell, spellForms } from '../../campaign/spells/draft'
import { casterOf, scaleFor, spellList, spellView, type SpellContext } from '../../campaign/spells/list'
import { spellOffers } from '../../campaign/spells/offers'
import { librarySpells } from '../../library/spells'
import { spellKey, spellNamed } from '../../rules/spells/names'
import { outcomeLines } from '../../rules/spells/outcome-text'
import { entryPlayed } from '../../rules/spells/take-entry'
import type { AppState } from '../app-state'

const BLOCK_STARTS = {
  rocksfall: 'a line such as “School evocation; Level wizard 3”',
  'red-age': 'its facts, such as “(Power 1+, instant, 1 action, 1 creature)”',
}

export function spellHandlers(state: AppState): Handlers<typeof spellCalls> {
  function context(): SpellContext {
    const { world, rules } = state.open
    return { world, rules, library: librarySpells(state.library, rules.id) }
  }
  return {
    'spell-list': (query) => spellList(context(), query),
    spell: ({ name, who }) => spellView(context(), name, who),
    'spell-offers'({ words, who }) {
      const { world } = state.shown
      const caster = casterOf(world, who)
      const { rules, library } = context()
      // The last of a name stands, so a cast that is being corrected is offered as it was cast.
      const played = state.corrected && entryPlayed(state.corrected)
      const spells = played ? [...library.spells, played] : library.spells
      return {
        words,
        offers: caster ? spellOffers({ world, rules, library: { ...library, spells } }, words, caster) : [],
      }
    },
    'spell-forms': () => spellForms(state.open.rules),
    'check-spell'({ draft, who }) {
      const { world, rules } = state.open
      const { spell, problems } = checkSpell(rules, draft)
      return {
        problems,
        outcomes: spell ? outcomeLines(spell, scaleFor(state.open, casterOf(world, who), spell), rules) : [],
      }
    },
    async 'read-spell-text'({ text }) {
      const { readSpells } = await import('../../roster/spells/read')
      const read = await readSpells(
        { name: 'The pasted text', bytes: Buffer.from(text) },
        state.open.rules.id,
      )
      const [spell, ...others] = read?.spells ?? []
      if (!spell)
        throw new Problem(
          'bad-input',
          `This is no spell block. It needs a name, then ${BLOCK_STARTS[state.open.rules.id]}.`,
        )
      if (others.length > 0)
        throw new Problem(
          'bad-input',
          `This is ${others.length + 1} spells. Paste them into the Library to add them all.`,
        )
      return spell
    },
    'save-spell'({ draft, replacing }) {
      const { rules, library } = context()
      const { spell, problems } = checkSpell(rules, draft)
      if (!spell) throw new Problem('bad-input', `${problems.join('; ')}.`)
      const namesake = spellNamed(library.spells, spell.name)
      if (namesake && spellKey(namesake.name) !== spellKey(replacing ?? ''))
        throw new Problem(
          'name-taken',
          `The library already has ${namesake.name}. Edit that one, or give this another name.`,
        )
      const old = replacing ? [{ kind: 'spells' as const, rules: rules.id, name: replacing }] : []
      return state.library.save({ spells: [{ ...spell, rules: rules.id }] }, old)
    },
  }
}
