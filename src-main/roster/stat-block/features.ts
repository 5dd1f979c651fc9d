/** What a block says beyond its numbers: senses, movement, feats, skills, special attacks, spells and abilities. */
import { listItems, namedDamageType, splitTopLevel } from '../../rules/notation/text'
import type { Features } from '../fields'
import { listText } from '../notation'
import { titleCase } from '../pathfinder'
import { qualifierOf, saveBonusesIn } from '../qualifiers'
import { entry, entryAt, fightingPart, NEXT_LABEL } from './entries'
import { specialAbilitiesIn, startsAbility } from './special-abilities'
import { spellValues, withoutRaisedLetters } from './spells'

const SECTION = 'Defen[cs]es?|DEFEN[CS]ES?|AC:? -?\\d+'
const AFTER_SENSES = new RegExp(`\\b(?:Auras?|${SECTION})\\b`)
const AFTER_AURA = new RegExp(`\\b(?:Senses|Languages|${SECTION})\\b`)
const AFTER_STATISTIC =
  /\b(?:Feats|Skills|Traits|Languages?|SQ|Special Qualities|Racial(?: Modifiers?|$)|Modifiers|(?:Combat |Other )?Gear|Possessions|Equipment|Ecology|ECOLOGY|Environment|Organization|Treasure|Special Abilities|SPECIAL ABILITIES)\b/
const AFTER_MANEUVER = new RegExp(`\\bCMD\\b|${AFTER_STATISTIC.source}`)
const AFTER_SPECIAL_ATTACKS =
  /\b(?:Arcane School |[A-Z][a-z]+ (?:\(_+\) )?)?(?:Spell-[Ll]ike Abilit|Psychic Magic|(?:Spells|Extracts|Talents) (?:Prepared|Known))|\b(?:Tactics|TACTICS|Statistics|STATISTICS|(?:Before|During) Combat|Str:? \d+,? Dex|Space \d|Reach \d)|^(?:Melee|Ranged|Feats|Skills) /
const ABILITIES_HEADING =
  /^Special Abilities:?$|\b(?:SPECIAL ABILITIES|Special Abilities)\b(?=:? \p{Lu}.{0,50}\((?:Ex|Su|Sp))/imu
const TACTICS = /^Tactics$|\b(?:TACTICS|(?:Tactics )?(?:Before|During) Combat)\b/m
const STATISTIC_LINE = new RegExp(`^(?:Base Atk|Boon|Spellbook|${AFTER_STATISTIC.source})`, 'i')
const PERCEPTION = /[,;]? ?\b(?:Perception|Listen|Spot):? ?[+-]? ?\d+(?: \([^()]*\))?/gi
const SAVES = /\b(Fort|Ref|Will)(?:itude|lex)?:? (?=[+-]? ?\d)/gi

/** `scoresAt` is where the block's ability scores begin. */
export function featureValues(block: string, scoresAt: number): Features {
  const top = scoresAt > 0 ? block.slice(0, scoresAt) : block
  const offence = top.slice(0, TACTICS.exec(top)?.index)
  const defence = fightingPart(offence)
  const opening = defence.slice(0, /\bAC:? -?\d/.exec(defence)?.index)
  const { statistics, abilities } = afterScores(block.slice(scoresAt))
  // A homemade block may have any entry after its scores.
  const entries = `${offence}\n${statistics}`
  const statistic = (label: string): string =>
    entry(statistics, label, AFTER_STATISTIC) || entryOnLine(offence, label)
  return {
    senses: entry(opening, 'Senses', AFTER_SENSES)
      .replace(PERCEPTION, '')
      .replace(/^[,; ]+/, ''),
    aura: entry(opening, 'Auras?', AFTER_AURA) || entryOnLine(entries, 'Auras?'),
    speed: entry(entries, '(?:Speed|Spd)(?=:?\\s(?:\\d|fly|swim|burrow|climb))', NEXT_LABEL),
    reach: entry(entries, 'Reach(?=:?\\s\\d+(?!\\d|/[a-z]))', NEXT_LABEL).replace(/^[\d½ /-]+ft\.?\/ ?/, ''),
    defensive: defensiveAbilities(defence),
    weaknesses: otherWeaknesses(defence),
    saveBonuses: saveBonuses(defence),
    cmbManeuvers: qualifierOf(entry(statistics, 'CMB', AFTER_MANEUVER)),
    cmdManeuvers: qualifierOf(entry(statistics, 'CMD', AFTER_MANEUVER)),
    feats: withoutRaisedLetters(statistic('Feats')),
    skills: statistic('Skills'),
    specialQualities: withoutRaisedLetters(statistic('SQ|Special Qualities')),
    specialAttacks: entry(entries, 'Special Attacks?|Offensive Abilities', AFTER_SPECIAL_ATTACKS),
    ...spellValues(offence),
    specialAbilities: specialAbilitiesIn(abilities),
  }
}

function entryOnLine(text: string, label: string): string {
  const match = new RegExp(`^(?:${label}):? `, 'm').exec(text)
  return match ? entryAt(text, match.index + match[0].length, AFTER_STATISTIC) : ''
}

/** A page goes on to describe the creature, and perhaps a template or a relative, with labels of their own. */
function afterScores(text: string): { statistics: string; abilities: string[] } {
  const heading = ABILITIES_HEADING.exec(text)
  const lines = text.slice(0, heading?.index).split('\n')
  const end = lines.findIndex(
    (line, at) =>
      at > 0 && !STATISTIC_LINE.test(line) && (startsAbility(line) || isDescription(line, lines[at + 1])),
  )
  const own = lines.slice(0, end === -1 ? undefined : end).join('\n')
  const statistics = own.slice(0, /^Environment\b/m.exec(own)?.index)
  if (end !== -1 && !(heading && startsAbility(lines[end] ?? '')))
    return { statistics, abilities: startsAbility(lines[end] ?? '') ? lines.slice(end) : [] }
  const rest = heading ? text.slice(heading.index + heading[0].length).replace(/^:?\s/, '') : ''
  return { statistics, abilities: rest ? rest.split('\n') : [] }
}

/** A template, a relative's scores, or prose, which a PDF wraps into lines that run on. */
function isDescription(line: string, next = ''): boolean {
  return (
    /^Creating an? |^Str:? \d+, Dex/.test(line) ||
    /^\p{Lu}.{100,}[.!?]["”]?$/u.test(line) ||
    (/^(?:An?|The|This|These) [^\d()+;]{30,}$/.test(line) && /^\p{Ll}/u.test(next))
  )
}

/** The sheet keeps SR and fast healing as bare numbers, so what qualifies one is listed with the abilities. */
function defensiveAbilities(defence: string): string {
  const flowing = defence.replaceAll('\n', ' ')
  const listed = entry(defence, 'Defensive Abilit(?:ies|y)', NEXT_LABEL)
  const qualified = [
    ...flowing.matchAll(
      /\b(?:(SR|[Ff]ast [Hh]ealing):? (?:[Ss]pell [Rr]esistance[a-z ,]{0,30})?(\d+) ?(\([^()]*\)|(?:vs\.?|against|in|when|while) [a-z ,-]+)|([Hh]ardness):? (\d+))/g,
    ),
  ]
    .map(([, ...words]) => words.filter(Boolean).join(' ').trim())
    .filter((words) => !listed.includes(words))
  return listText([listed, ...qualified])
}

/** Those that are not vulnerabilities, which have a field of their own. */
function otherWeaknesses(defence: string): string {
  const text = entry(defence, 'Weakness(?:es)?', NEXT_LABEL)
  return splitTopLevel(text, /[,;]/g)
    .filter((item) => !/\bvulnerab/i.test(item) && !listItems(item).every((word) => namedDamageType(word)))
    .join(', ')
}

function saveBonuses(defence: string): string {
  const start = defence.search(/\bFort(?:itude)?:?\s[+-]? ?\d/i)
  if (start === -1) return ''
  const [line = ''] = /^(?:[^]*?\bWill:?\s[+-]? ?\d+)?/i.exec(defence.slice(start, start + 200)) ?? []
  const saves =
    line.replaceAll('\n', ' ') + entryAt(`0${defence.slice(start + line.length)}`, 0, NEXT_LABEL).slice(1)
  const labels = [...saves.matchAll(SAVES)].slice(0, 3)
  return listText(
    labels.map(({ 0: { length }, 1: save = '', index }, at) =>
      saveBonusesIn(titleCase(save), saves.slice(index + length, labels[at + 1]?.index)),
    ),
  )
}
