import type { Features } from '../fields'
import { listText, signed } from '../notation'
import { featsText, skillsText, specialValues, type Special, type SpecialLine } from '../specials'
import { countedSpell, spellListValues, type SpellList } from '../spell-lists'
import { all, get, where, type Element } from './element'

const GROUPS: Record<string, SpecialLine | undefined> = {
  senses: 'senses',
  auras: 'aura',
  defensive: 'defensive',
  weaknesses: 'weaknesses',
  attack: 'specialAttacks',
  otherspecials: undefined,
}
const MOVEMENT = /^(fly|flight|swim|climb|burrow)\w*\W+(\d+) ?(?:feet|ft\.?|')(?:\W+(\w+))?/i

/** What a Hero Lab character is and can do, beyond its numbers. */
export function featureValues(character: Element): Features {
  const spellLike = all(character, 'spelllike/special')
  const counted = spellLike.map((special) => countedSpell(get(special, '@name')))
  const specials = specialValues([
    ...Object.entries(GROUPS).flatMap(([group, line]) =>
      all(character, `${group}/special`).map((special) => specialOf(special, line)),
    ),
    ...spellLike.filter((_, at) => !counted[at]).map((special) => specialOf(special)),
  ])
  return {
    alignment: get(character, 'alignment/@name'),
    size: get(character, 'size/@name'),
    speed: listText([
      feet(get(character, 'movement/speed/@value')),
      ...all(character, 'movement/special').map((special) => movement(get(special, '@name'))),
    ]),
    reach: feet(get(character, 'size/reach/@value')),
    ...specials,
    saveBonuses: listText([...saveBonuses(character), specials.saveBonuses]),
    ...maneuvers(character),
    feats: featsText(
      all(character, 'feats/feat')
        .filter((feat) => get(feat, '@profgroup') !== 'yes')
        .map((feat) => get(feat, '@name')),
    ),
    skills: skillsText(
      all(character, 'skills/skill').map((skill) => ({
        name: get(skill, '@name'),
        total: parseInt(get(skill, '@value')),
        ranks: Number(get(skill, '@ranks')),
        abilityModifier: Number(get(skill, '@attrbonus')),
        trainedOnly: get(skill, '@trainedonly') === 'yes' || get(skill, '@usable') === 'no',
      })),
    ),
    ...spellListValues([
      { kind: 'Spell-Like Abilities', spells: counted.filter((spell) => spell !== undefined) },
      ...spellLists(character, 'spellsknown', 'Spells Known'),
      ...spellLists(character, 'spellsmemorized', 'Spells Prepared'),
    ]),
  }
}

function specialOf(special: Element, line?: SpecialLine): Special {
  return { name: get(special, '@name'), line, kind: get(special, '@type'), text: get(special, 'description') }
}

function feet(figure: string): string {
  return figure && `${figure} ft.`
}

/** "Flight (60 feet, Good)" is "fly 60 ft. (good)". */
function movement(name: string): string {
  const [, manner, distance = '', handling] = MOVEMENT.exec(name.toLowerCase()) ?? []
  if (!manner) return name
  return manner.startsWith('fl')
    ? `fly ${feet(distance)}${handling ? ` (${handling})` : ''}`
    : `${manner} ${feet(distance)}`
}

function saveBonuses(character: Element): string[] {
  const modifiers = (save: Element | undefined): string[] =>
    all(save, 'situationalmodifiers/situationalmodifier').map((modifier) =>
      get(modifier, '@text').replace(/^([+-]\d+) bonus\b/, '$1'),
    )
  const shared = modifiers(all(character, 'saves/allsaves')[0])
  const own = all(character, 'saves/save').flatMap((save) =>
    modifiers(save)
      .filter((text) => !shared.includes(text))
      .map((text) => text.replace(/^[+-]\d+/, (bonus) => `${bonus} ${get(save, '@abbr')}`)),
  )
  return [...shared, ...own]
}

function maneuvers(character: Element): Features {
  const unusual = (total: string, write: (figure: number, name: string) => string): string =>
    listText(
      all(character, 'maneuvers/maneuvertype').map((maneuver) => {
        const figure = parseInt(get(maneuver, total))
        const differs = Number.isInteger(figure) && figure !== parseInt(get(character, `maneuvers/${total}`))
        return differs && write(figure, get(maneuver, '@name').toLowerCase())
      }),
    )
  return {
    cmbManeuvers: unusual('@cmb', (figure, name) => `${signed(figure)} ${name}`),
    cmdManeuvers: unusual('@cmd', (figure, name) => `${figure} vs. ${name}`),
  }
}

function spellLists(character: Element, tag: string, kind: SpellList['kind']): SpellList[] {
  const byClass = Map.groupBy(all(character, `${tag}/spell`), (spell) => get(spell, '@class'))
  return [...byClass].map(([caster, spells]) => {
    const slots = all(character, 'spellclasses/spellclass').find((one) =>
      get(one, '@name').startsWith(caster),
    )
    return {
      kind,
      caster,
      // A feat or trait raises it for single spells.
      casterLevel: spells.reduce((least, spell) => Math.min(least, Number(get(spell, '@casterlevel'))), 99),
      perDay: (level) =>
        Number(get(slots && where(slots, 'spelllevel', '@level', new RegExp(`^${level}$`)), '@maxcasts')),
      spells: spells.map((spell) => ({
        name: get(spell, '@name'),
        level: Number(get(spell, '@level')) || 0,
        count: Number(get(spell, '@castsleft')) || 1,
        save: get(spell, '@save'),
        dc: Number(get(spell, '@dc')),
      })),
    }
  })
}
