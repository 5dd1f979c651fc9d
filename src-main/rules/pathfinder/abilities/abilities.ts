/** Every special ability of a creature, read from its sheet. */
import { capitalised } from '../../core/basics/words'
import type { World } from '../../core/world/world'
import type { Character, Sheet } from '../sheet/sheet'
import type { SpecialAbility } from './ability'
import { printedAbilities, printedText, type Printed } from './printed'
import { READERS } from './readers'

function read(printed: Printed, sheet: Sheet): SpecialAbility {
  const named = { name: capitalised(printed.name), text: printedText(printed) }
  for (const reader of READERS) {
    const understood = reader(printed, sheet)
    if (understood) return { ...named, ...understood }
  }
  const { listed } = printed
  const when = listed.includes('attack') ? 'hit' : listed.includes('aura') ? 'aura' : listed[0] && 'action'
  return { ...named, when: when ?? 'passive' }
}

const known = new WeakMap<Sheet, readonly SpecialAbility[]>()

export function abilitiesOf(_world: World, { sheet }: Character): readonly SpecialAbility[] {
  const all = known.get(sheet) ?? printedAbilities(sheet).map((printed) => read(printed, sheet))
  known.set(sheet, all)
  return all
}
