import { listItems, namedDamageType } from '../../rules/notation/text'
import type { Creature } from '../parsed-roster'
import { armorParts } from '../qualifiers'
import { entry, fightingPart } from './entries'

const BONUS = String.raw`:?\s?([+-]? ?\d+)`
/** Old Hero Lab lists these beside every weapon with "and", as if all struck at once. */
const SPARE_WEAPON = /\) and (?=Gauntlet \(from|Unarmed Strike)/g

/** Armour class, attacks and defences. `statistics` is the block from its ability scores on. */
export function fightingValues(block: string, statistics: string): Creature['values'] {
  const part = fightingPart(block)
  const flowing = part.replaceAll('\n', ' ')
  const armorClass = entry(part, 'AC|Armou?r Class')
  const attacks = (label: string): string =>
    entry(new RegExp(`\\b${label}`, 'i').test(part) ? part : beforeAbilities(block), label).replace(
      SPARE_WEAPON,
      ') or ',
    )
  return {
    ac: /^-?\d+/.exec(armorClass)?.[0],
    touchAc: /\btouch(?: AC)?:? (-?\d+)/i.exec(armorClass)?.[1],
    flatFootedAc: /\b(?:flat\W{0,2}footed|ff)(?: AC)?:? (-?\d+)/i.exec(armorClass)?.[1],
    acParts: armorParts(armorClass),
    melee: attacks('Melee(?! ?\\()'),
    ranged: attacks('Ranged(?! ?\\(| touch \\()'),
    bab: /\b(?:Base\sAt(?:k|tack)(?:\sBonus)?|BAB):?\s?([+-]?\d+)/i.exec(statistics)?.[1],
    cmb: new RegExp(`\\bCMB${BONUS}`).exec(statistics)?.[1],
    cmd: new RegExp(`\\bCMD${BONUS}`).exec(statistics)?.[1],
    perception: new RegExp(`\\bPerception${BONUS}`, 'i').exec(`${part}\n${entry(statistics, 'Skills')}`)?.[1],
    dr: firstClause(entry(part, 'DR(?=:?\\s\\d)|Damage Reduction')),
    resist: firstClause(entry(part, 'Resist(?:ances?(?=:| [a-z]+ \\d))?')),
    immune: entry(part, 'Immun(?:e|ities)(?: to)?'),
    vulnerable: vulnerabilities(part),
    sr: /\b(?:SR:? (?:spell resistance[a-z ,]{0,30})?|Spell Resistance:? )\(?(\d+)/i.exec(flowing)?.[1],
    regeneration: /\bregeneration:? (\d+(?: ?\([^()]{0,150}\))?)/i.exec(flowing)?.[1],
    fastHealing: /\bfast healing:? (\d+)/i.exec(flowing)?.[1],
  }
}

/** A homemade block may put its attacks after its feats. Only lines that hold an attack bonus can be meant. */
function beforeAbilities(block: string): string {
  const lines = (block.split(/^Special Abilities/im)[0] ?? '').split('\n')
  return lines.filter((line) => /^(?:Melee|Ranged)\b.*[+-]\d+ ?\(/.test(line)).join('\n')
}

/** Without a following "; regeneration 5", which has no capital to end the entry. */
function firstClause(text: string): string {
  return text.replace(/; (?:regeneration|fast healing|hardness)\b.*/i, '')
}

/** Of "light blindness, vulnerable to cold and fire", the cold and the fire. */
function vulnerabilities(part: string): string {
  const found: string[] = []
  let listing = false
  for (const item of listItems(entry(part, 'Weakness(?:es)?'))) {
    const cause = item.replace(/\bvulnerab(?:le|ility|ilities)(?: to)?\b/i, '').trim()
    listing = cause !== item || (listing && namedDamageType(item) !== null)
    if (listing && cause) found.push(cause)
  }
  return found.join(', ') || entry(part, 'Vulnerab(?:le|ility|ilities)(?: to)?')
}
