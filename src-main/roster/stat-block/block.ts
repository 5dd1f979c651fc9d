import { ABILITIES } from '../fields'
import {
  anotherGame,
  countHitDice,
  eachAbility,
  eachSave,
  hitDiceIn,
  metamagicIn,
  titleCase,
  unlessZero,
} from '../pathfinder'
import { withinLimits } from '../notation'
import type { Creature } from '../parsed-roster'
import { featureValues } from './features'
import { fightingValues } from './fighting'
import { wornGear } from './gear'
import type { Heading } from './heading'

export const INITIATIVE = /\bInit(?:iative)?:? ?([+-]? ?\d+)/i
export const HIT_POINTS =
  /(?:^|[;)] ?|\d )(?:hp|Hit Points):? (\d{1,2},\d{3}|\d+)(?: each)?(?:\s?\(([^()]{0,200})\))?(?: ?\(currently (-?[\d,]+)\))?/im

/** A score with gear is written 20/26, and the second counts. */
const SCORE = String.raw`:?\s(?:\d+/\n?)?([+-]?\d+|-+)(?: ?\([^()]{0,20}\))?[*,; \n]*`
const SCORES = new RegExp(String.raw`\b` + ABILITIES.map((key) => key + SCORE).join(''), 'i')
const FEATS =
  /\bFeats:? ([^]{0,3000}?)(?:\b(?:Skills|Languages|SQ|Traits|Gear|Special Abilities|Ecology)\b|$)/i
const SAVES = { fort: 'Fort(?:itude)?', ref: 'Ref(?:lex)?', will: 'Will' }

/** Reads one stat block, from its Init onward. */
export function readBlock(heading: Heading, body: string): Creature {
  const scores = SCORES.exec(body)
  if (/\bStr:? \+\d|\bEAC \d/i.test(scores?.[0] ?? body)) throw anotherGame()
  const scoresAt = scores?.index ?? Math.max(0, body.search(/^Str:? /im))
  const statistics = body.slice(scoresAt)
  const saves = body.slice(Math.max(0, body.search(/\bFort(?:itude)?:?\s[+-]?\d/i)))
  const [, maxHp = '', dice = '', hp] = HIT_POINTS.exec(body) ?? []
  const hitDice = countHitDice(dice)
  const fighting = fightingValues(body, statistics)
  const shouted = /\p{Lu}{3}/u.test(heading.name) && heading.name === heading.name.toUpperCase()
  return {
    monster: heading.cr !== '' || heading.class === '',
    values: {
      name: shouted
        ? heading.name.replace(/\S+/g, (word) => (/^[IVX]+$/.test(word) ? word : titleCase(word)))
        : heading.name,
      class: heading.class,
      cr: heading.cr,
      creatureType: heading.creatureType,
      // Copies often lose a class, and monsters have none, so the dice are the better witness.
      level: unlessZero(hitDice || heading.classLevels),
      ...eachAbility((key) => scores?.[ABILITIES.indexOf(key) + 1] ?? looseScore(statistics, key)),
      maxHp: unlessZero(maxHp),
      hp,
      hitDice: hitDiceIn(dice),
      initiative: INITIATIVE.exec(body)?.[1],
      ...eachSave(
        (key) => new RegExp(String.raw`\b${SAVES[key]}:?\s([+-]? ?\d+)`, 'i').exec(saves)?.[1] ?? '',
      ),
      ...fighting,
      ...withinLimits({ alignment: heading.alignment, size: heading.size, ...featureValues(body, scoresAt) }),
      ...wornGear(body, String(fighting.acParts ?? '')),
      metamagic: [...new Set(metamagicIn(FEATS.exec(statistics)?.[1]?.replaceAll('\n', ' ') ?? ''))].join(
        ', ',
      ),
    },
    derived: {
      name: shouted ? 'Written in capitals in the file' : undefined,
      level: hitDice && hitDice !== heading.classLevels ? 'From Hit Dice' : undefined,
    },
  }
}

/** When the six scores are not all in order, whatever stands after each label, so that a bad one is reported. */
function looseScore(statistics: string, key: string): string {
  const line = /^Str:? [^\n]*/i.exec(statistics)?.[0] ?? ''
  return new RegExp(String.raw`\b${key}:? (?:\d+/)?([^\s,;]+)`, 'i').exec(line)?.[1] ?? ''
}
