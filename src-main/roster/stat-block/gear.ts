import { armorFailure, shieldFailure } from '../../rules/pathfinder/sheet/armor'
import { splitTopLevel } from '../../rules/notation/text'
import { entryAt } from './entries'

const LISTS = /\b(?:Gear|GEAR|Treasure|Possessions|Equipment)\b:? ?/g
const ARMOR =
  /(?:armou?r|mail|plate|shirt|leathers?|hide|\S chain|coat|padded|scale|splint|banded|lamellar|cuirass|kilt|do-maru|kikko|haramaki|gusoku|tatami-do|o-yoroi)$/i
const SHIELD = /\b(?:shield|buckler|klar|madu)$/i
/** The spells among a list of scrolls or potions. */
const SPELL = /\b(?:mage|natural|ice) armou?r$|^(?:(?:fire|entropic) )?shield$/i

/** The armour and shield among a block's gear and treasure. One that we do not know is given too, for a warning. */
export function wornGear(block: string, acParts: string): { armor?: string; shield?: string } {
  const items = [...block.matchAll(LISTS)]
    .slice(0, 10)
    .flatMap((label) => itemsOf(entryAt(block, label.index + label[0].length)))
    .filter((item) => item.length < 80 && !SPELL.test(noun(item)))
  const armors = items.filter((item) => ARMOR.test(noun(item)))
  const shields = items.filter((item) => SHIELD.test(noun(item)))
  return {
    armor:
      armors.find((item) => armorFailure(item) !== null && !/^plate$/i.test(item)) ??
      (/armou?r/i.test(acParts) ? armors.find((item) => /armou?r$|mail$/i.test(noun(item))) : undefined),
    shield:
      shields.find((item) => shieldFailure(item) !== null) ??
      (/shield/i.test(acParts) ? shields[0] : undefined),
  }
}

function itemsOf(list: string): string[] {
  const opened = list
    .replace(/^(?:NPC gear|standard|double|triple|half|incidental|none)\b[^(]{0,20}\((.*)\).*/i, '$1')
    .replace(/^\((.*)\).*/, '$1')
    .replace(
      /(?<=^|[,;] |\+\d |mwk |masterwork )(shield), ((?:light|heavy)(?: steel| wooden)?|tower)(?= ?[,;(]|$)/gi,
      '$2 $1',
    )
  return splitTopLevel(opened, /[,;]|\band\b/g).map((item) =>
    item.replace(/ ?[([](?!leather|horn|steel|iron|mithr)[^]*|\.$/i, '').replace(/^(?:an? )?suit of /i, ''),
  )
}

/** What an item is: "+1 full plate" of "+1 full plate with armor spikes", "scroll" of "scroll of shield". */
function noun(item: string): string {
  return item
    .replace(/ (?:of|with|made|bearing) .*| ?\(.*| \+\d$/i, '')
    .replace(/(?<=\p{Ll})[A-Z]{1,4}$/u, '')
}
