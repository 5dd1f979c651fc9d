import { command } from '../core/engine/command'
import { now, refuse, type Rule } from '../core/engine/rule'
import { title } from '../core/engine/narrate'
import { name } from '../core/basics/values'
import { copiesIn, keepCopy, keepVerdict, knownSpell } from './known'
import { spellNamed } from './names'
import { verdict } from './verdict'

const RULED = { permitted: 'is permitted', ask: 'needs the GM’s word', prohibited: 'is prohibited' }

/** Any name will do, since the spell may be one of the library's that has not been cast yet. */
export const ruleOnSpell = command('rule-on-spell', { spell: name, verdict }, function* (args): Rule {
  const spell = knownSpell(yield* now(), args.spell)?.name ?? args.spell
  yield* title(`${spell} ${RULED[args.verdict]} in this campaign`)
  yield* keepVerdict(spell, args.verdict)
})

export const dropSpellCopy = command('drop-spell-copy', { spell: name }, function* (args): Rule {
  const copy = spellNamed(copiesIn(yield* now()), args.spell)
  if (!copy) return yield* refuse('no-spell', `This campaign holds no copy of "${args.spell}".`)
  yield* title(`The campaign’s copy of ${copy.name} is removed`)
  yield* keepCopy(copy.name, null)
})
