/** Every special ability of a creature, read from its sheet. */
import { capitalised, nameKey } from '../../core/basics/words'
import type { World } from '../../core/world/world'
import type { Character, Sheet } from '../sheet/sheet'
import type { SpecialAbility } from './ability'
import { mendedLines, readMended } from './mended'
import { printedAbilities, printedText, type Printed } from './printed'
import { asWords } from './read-figures'
import { readPrinted } from './readers'
import { printedSpells } from './spell-lists'

function read(printed: Printed, sheet: Sheet): SpecialAbility {
  const named = { name: capitalised(printed.name), text: printedText(printed) }
  const mended = mendedLines(sheet).get(printed.key)?.line
  const understood = mended ? readMended(printed, mended, sheet) : readPrinted(printed, sheet)
  return { ...named, line: mended ?? printed.figures, ...(understood ?? asWords(printed, sheet)) }
}

/** A spell that is printed again under another heading is named with that heading. Under the same one, its uses add up. */
function distinct(all: SpecialAbility[]): SpecialAbility[] {
  const byName = new Map<string, SpecialAbility>()
  for (const one of all) {
    const first = byName.get(nameKey(one.name))
    const apart =
      first && one.spell && (first.spell?.group !== one.spell.group || one.spell.level === undefined)
    const name = apart ? `${one.name} (${one.text.replace(/[ :].*/, '').toLowerCase()})` : one.name
    const same = byName.get(nameKey(name))
    const uses = same?.uses && one.uses && !one.pool ? same.uses + one.uses : one.uses
    byName.set(nameKey(name), same ? { ...same, uses } : { ...one, name })
  }
  return [...byName.values()]
}

const known = new WeakMap<Sheet, readonly SpecialAbility[]>()

export function abilitiesOf(_world: World, { sheet }: Character): readonly SpecialAbility[] {
  const all =
    known.get(sheet) ??
    distinct([...printedAbilities(sheet).map((printed) => read(printed, sheet)), ...printedSpells(sheet)])
  known.set(sheet, all)
  return all
}
