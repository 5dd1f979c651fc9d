import { LIMITS } from '../core/basics/limits'
import { clamp } from '../core/basics/values'
import type { Field } from '../core/engine/field'
import type { Rule } from '../core/engine/rule'
import { numberInput, sheetField } from '../creatures/fields'
import { ARMOR_NAMES, armorFailure, SHIELD_NAMES, shieldFailure } from '../pathfinder/sheet/armor'
import { combatFields, identityFields, liveField } from '../pathfinder/views/fields'
import { classBmb, classDiscount } from './caster'
import { potionsField } from './potions/stock'
import type { Character, Sheet } from './sheet'
import { drawnDown, gainSource, rawIn, setPool, sourceOf } from './source/pool'
import { setStrain } from './source/strain'

function setSource(subject: Character, amount: number): Rule {
  const change = amount - sourceOf(subject)
  return change > 0
    ? gainSource(subject.id, change, false)
    : setPool(subject, drawnDown(subject.sheet.pool, -change, 'oldest'))
}

/** Marks that much of the pool as raw, oldest first, and keeps every timer. */
function setRaw(subject: Character, amount: number): Rule {
  let left = amount
  const pool = subject.sheet.pool.flatMap((dose) => {
    const raw = clamp(left, 0, dose.amount)
    left -= raw
    return [
      { ...dose, raw: true, amount: raw },
      { ...dose, raw: false, amount: dose.amount - raw },
    ]
  })
  return setPool(
    subject,
    pool.filter((dose) => dose.amount > 0),
  )
}

const field = sheetField<Sheet>
const bonus = numberInput(-100, 100)
const share = numberInput(0, 100)
const stock = numberInput(0, LIMITS.number)

export const fields: readonly Field<Sheet>[] = [
  field('class', 'Class', 'Character', { type: 'text', suggestions: ['Herbalist', 'Manifest', 'Mystic'] }),
  ...identityFields,
  field('bmb', 'BMB', 'Magic', bonus, (_, subject) => classBmb(subject)),
  field('mysticDiscount', 'Mystic discount', 'Magic', share, classDiscount),
  liveField<Sheet>('source', 'Source', 'Magic', sourceOf, setSource),
  liveField<Sheet>('rawSource', 'Source that is raw', 'Magic', ({ sheet }) => rawIn(sheet.pool), setRaw),
  liveField<Sheet>('strain', 'Strain', 'Magic', ({ sheet }) => sheet.strain, setStrain),
  { ...field('fos', 'Doses of fos', 'Magic', stock), live: true, copied: true },
  { ...field('roots', 'Raw roots', 'Magic', stock), live: true, copied: true },
  potionsField,
  { ...field('metamagic', 'Metamagic feats', 'Magic', { type: 'text' }), list: true },
  field('armor', 'Armour', 'Armour', { type: 'text', suggestions: ARMOR_NAMES }),
  field('armorFailure', 'Armour spell failure %', 'Armour', share, (_, { sheet }) =>
    armorFailure(sheet.armor),
  ),
  field('shield', 'Shield', 'Armour', { type: 'text', suggestions: SHIELD_NAMES }),
  field('shieldFailure', 'Shield spell failure %', 'Armour', share, (_, { sheet }) =>
    shieldFailure(sheet.shield),
  ),
  ...combatFields,
]
