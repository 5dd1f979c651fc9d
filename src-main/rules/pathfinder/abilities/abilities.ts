/** Every special ability of a creature, read from its sheet. */
import { capitalised, nameKey } from '../../core/basics/words'
import type { World } from '../../core/world/world'
import { effectsOfKind } from '../../effects/effects'
import type { Character, Sheet } from '../sheet/sheet'
import type { SpecialAbility } from './ability'
import { classFeatures } from './class-features'
import { mendedLines, readMended } from './mended'
import { ownFeatures } from './own-features'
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

/** A class feature takes the place of the words that list it, unless the GM has mended it. */
function withClassFeatures(owner: Character, printed: SpecialAbility[]): SpecialAbility[] {
  const { sheet } = owner
  const features = classFeatures(owner, printed)
  const listed = features.flatMap(({ listedAs }) => listedAs)
  return [
    ...features.map(({ listedAs: _, ...one }) => {
      const { name, text } = one
      const key = nameKey(name)
      const bare: Printed = { name, key, listed: ['specialAttacks'], figures: '', description: '' }
      return mendedLines(sheet).has(key) ? { ...read(bare, sheet), text } : one
    }),
    ...printed.filter(({ name }) => !listed.includes(nameKey(name))),
  ]
}

const known = new WeakMap<Sheet, { level: Character['level']; all: readonly SpecialAbility[] }>()

function onSheet(owner: Character): readonly SpecialAbility[] {
  const { sheet, level } = owner
  const kept = known.get(sheet)
  if (kept?.level === level) return kept.all
  const printed = printedAbilities(sheet).map((one) => read(one, sheet))
  const all = distinct([
    ...ownFeatures(sheet, 'used').map(({ ability }) => ability),
    ...withClassFeatures(owner, printed),
    ...printedSpells(sheet),
  ])
  known.set(sheet, { level, all })
  return all
}

/** While it keeps something up, it can also end that. */
export function abilitiesOf(world: World, owner: Character): readonly SpecialAbility[] {
  const endings = effectsOfKind(world, owner.id, 'sustained').map(({ data: { of } }): SpecialAbility => ({
    name: `End ${of.toLowerCase()}`,
    text: 'A free action.',
    when: 'action',
    targets: 'self',
    rule: { kind: 'end', ability: of },
  }))
  return endings.length > 0 ? [...endings, ...onSheet(owner)] : onSheet(owner)
}
