/** The GM mends what was understood of an ability, once for every creature that prints it alike. */
import { LIMITS } from '../../core/basics/limits'
import { name, text, who } from '../../core/basics/values'
import { nameKey, sameName } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { say, title } from '../../core/engine/narrate'
import { context, now, refuse, secretly } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { stemOf } from '../../creatures/names'
import { plain } from '../../notation/text'
import { changeSheet, character, type Sheet } from '../sheet/sheet'
import { abilitiesOf } from './abilities'
import { isPlayed } from './ability'
import { lackOf, readFigures } from './figures'
import { mendedLines, WORDS_ONLY } from './mended'
import { abilityNamed } from './use'
import { understanding } from './words'

function withLine(sheet: Sheet, name: string, line: string | null): string {
  const lines = mendedLines(sheet)
  if (line === null) lines.delete(nameKey(name))
  else lines.set(nameKey(name), { name, line })
  return [...lines.values()].map((one) => `${one.name}: ${one.line}`).join('\n')
}

export const mendCommand = command(
  'mend-ability',
  {
    who,
    what: name,
    /** In the short notation, or "words only". Null goes back to the printed text. */
    line: text.trim().min(1).nullable(),
  },
  function* (args): Rule {
    const owner = yield* character(args.who)
    const { name, text, spell } = yield* abilityNamed(owner, args.what)
    if (spell)
      yield* refuse(
        'bad-input',
        `${name} is a spell: change its line on the sheet, or its entry under Spells.`,
      )
    const line = args.line && plain(args.line)
    const world = yield* now<Sheet>()
    const copies = world.creatures.filter(
      (one) =>
        stemOf(one) === stemOf(owner) && abilitiesOf(world, one).some((ability) => ability.text === text),
    )
    yield* secretly(
      title(`${name} is mended for ${copies.length > 1 ? `every ${stemOf(owner)}` : owner.name}`, owner.id),
    )
    for (const { id, sheet } of copies) {
      const mendedAbilities = withLine(sheet, name, line)
      if (mendedAbilities.length > LIMITS.statBlock)
        yield* refuse('too-long', `${owner.name}’s mended abilities are too long.`)
      yield* changeSheet(id, { mendedAbilities })
    }
    const mended = yield* abilityNamed(yield* character(owner.id), name)
    if (line && !sameName(line, WORDS_ONLY) && !isPlayed(mended))
      yield* refuse(
        'bad-input',
        `${lackOf(readFigures(line)) ?? 'Say when it is used, such as “action” or “with bite”'}.`,
      )
    yield* say(understanding((yield* context()).rules, mended), { who: owner.id, audience: 'gm' })
  },
)
