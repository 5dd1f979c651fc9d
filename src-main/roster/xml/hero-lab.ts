import type { Parts } from '../archive'
import { toText } from '../decode'
import { quoted, RosterError } from '../error'
import { ABILITY_NAMES } from '../fields'
import { checkCreatureCount } from '../limits'
import { withinLimits } from '../notation'
import { NO_SCORE, type Creature, type ParsedRoster } from '../parsed-roster'
import {
  ageIn,
  anotherGame,
  classSummary,
  countHitDice,
  eachAbility,
  eachSave,
  isShield,
  metamagicOf,
  missingScores,
  unlessZero,
} from '../pathfinder'
import { statBlockCreatures } from '../stat-block/read'
import { all, get, parseXml, where, type Element } from './element'
import { featureValues } from './hero-lab-features'
import { fightingValues } from './hero-lab-fighting'

/** An XML export, or a portfolio from before they were zipped. */
export function readHeroLab(document: Element): ParsedRoster {
  if (get(document, '@signature') !== 'Hero Lab Portfolio') return readExports([document])
  checkGame(document)
  const warnings: string[] = []
  return toRoster(
    all(document, 'portfolio/hero').flatMap((hero) => fromOldHero(hero, warnings)),
    warnings,
  )
}

export function readPortfolio(parts: Parts): ParsedRoster {
  const index = parsePart(parts, 'index.xml')
  if (get(index, '@signature') !== 'Portfolio Index')
    throw new RosterError('This archive is not a Hero Lab portfolio.')
  checkGame(index)
  const paths = all(index, 'characters/character').map((character) => {
    const block = where(character, 'statblocks/statblock', '@format', /^xml$/)
    if (block) return `${get(block, '@folder')}/${get(block, '@filename')}`
    throw new RosterError(
      `The portfolio has no XML stat block for ${quoted(get(character, '@name'))}. Save it again in Hero Lab.`,
    )
  })
  return readExports([...new Set(paths)].map((path) => parsePart(parts, path)))
}

function parsePart(parts: Parts, path: string): Element {
  const bytes = parts.get(path)
  if (!bytes)
    throw new RosterError(`The portfolio lacks its part ${quoted(path)}. Save it again in Hero Lab.`)
  try {
    return parseXml(toText(bytes))
  } catch (error) {
    throw error instanceof RosterError ? new RosterError(`${path}: ${error.message}`) : error
  }
}

function checkGame(document: Element): void {
  const folder = get(document, 'game/@folder')
  if (!/^(pathfinder|d20)$/.test(folder)) throw anotherGame(`another game (${quoted(folder)})`)
}

function readExports(documents: Element[]): ParsedRoster {
  const warnings = new Set<string>()
  const creatures = documents.flatMap((document) => {
    if (all(document, 'public').length === 0)
      throw new RosterError('This XML is not from Hero Lab, PCGen or Fantasy Grounds.')
    const credits = get(document, 'public/program/programinfo')
    const saves = all(document, 'public/character/saves/save').map((save) => get(save, '@abbr'))
    const otherCredits = /starfinder|shadowrun|savage worlds|mutants|cthulhu|darkness|second edition/i.test(
      credits,
    )
    if (otherCredits || (saves.length > 0 && !saves.some((save) => /^(fort|ref|will)/i.test(save))))
      throw anotherGame()
    if (/d20 system/i.test(credits) && !/pathfinder/i.test(credits))
      warnings.add('This file is for D&D 3.5; its numbers were read as they stand.')
    return all(document, 'public/character').flatMap((character) => fromCharacter(character))
  })
  checkCreatureCount(creatures.length)
  return toRoster(creatures, [...warnings])
}

function toRoster(creatures: Creature[], warnings: string[]): ParsedRoster {
  return {
    format: 'hero-lab',
    rules: 'rocksfall',
    creatures,
    warnings: [...warnings, ...missingScores(creatures)],
  }
}

function fromCharacter(character: Element, owner?: string): Creature[] {
  const name = get(character, '@name')
  const worn = all(character, 'defenses/armor')
    .filter((armor) => get(armor, '@equipped') === 'yes' && get(armor, '@natural') !== 'yes')
    .map((armor) => get(armor, '@name'))
    .filter((armor) => !/^natural armor$/i.test(armor))
  const classLevels = Number(get(character, 'classes/@level'))
  const hitDice = countHitDice(get(character, 'health/@hitdice'))
  const racial = hitDice > classLevels
  const maxHp = unlessZero(get(character, 'health/@hitpoints'))
  const hp = get(character, 'health/@currenthp')
  const creature: Creature = {
    companion: owner !== undefined,
    owner,
    // Hero Lab calls many a player's character an NPC, so its role alone says nothing.
    monster: get(character, '@playername') === '' && (racial || get(character, '@relationship') === 'enemy'),
    derived: racial ? { level: 'From Hit Dice' } : {},
    values: {
      name,
      player: get(character, '@playername'),
      class: classSummary(
        all(character, 'classes/class').map((entry) => ({
          name: get(entry, '@name'),
          level: get(entry, '@level'),
        })),
      ),
      level: unlessZero(racial ? hitDice : classLevels),
      ...eachAbility((key) =>
        scoreOf(
          where(character, 'attributes/attribute', '@name', new RegExp(`^${ABILITY_NAMES[key]}$`, 'i')),
        ),
      ),
      maxHp,
      hp: maxHp === '' || hp === maxHp ? '' : hp,
      initiative: get(character, 'initiative/@total'),
      ...eachSave((key) => get(where(character, 'saves/save', '@abbr', new RegExp(`^${key}`, 'i')), '@save')),
      armor: worn.find((armor) => !isShield(armor)),
      shield: worn.find(isShield),
      metamagic: metamagicOf(
        all(character, 'feats/feat').map((feat) => ({
          name: get(feat, '@name'),
          label: get(feat, '@categorytext'),
        })),
      ),
      age: ageIn(get(character, 'personal/@age')),
      xp: unlessZero(get(character, 'xp/@total')),
      ...fightingValues(character),
      ...withinLimits(featureValues(character)),
    },
  }
  return [creature, ...all(character, 'minions/character').flatMap((minion) => fromCharacter(minion, name))]
}

function scoreOf(attribute: Element | undefined): string {
  return /^[-–—]$/.test(get(attribute, 'attrvalue/@text')) ? NO_SCORE : get(attribute, 'attrvalue/@modified')
}

function fromOldHero(hero: Element, warnings: string[], owner?: string): Creature[] {
  const name = get(hero, '@heroname')
  const [block] = statBlockCreatures(get(hero, 'statblock'))
  const minions = minionsOf(hero).flatMap((minion) => fromOldHero(minion, warnings, name))
  if (block) {
    const values = { ...block.values, name: name || block.values.name, player: get(hero, '@playername') }
    const monster = values.player === '' && block.values.class === ''
    return [
      {
        values,
        derived: { ...block.derived, name: undefined },
        companion: owner !== undefined,
        owner,
        monster,
      },
      ...minions,
    ]
  }
  // Unused minions have no stat block either, and are not worth a warning.
  if (owner === undefined)
    warnings.push(`Skipped ${quoted(name)}, who has no stat block. Save the portfolio again in Hero Lab.`)
  return minions
}

/** Old portfolios hang a minion below the ability that grants it. */
function minionsOf({ children }: Element): Element[] {
  return children.flatMap((child) => (child.tag === 'minion' ? [child] : minionsOf(child)))
}
