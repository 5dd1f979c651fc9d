import type { Features } from '../fields'
import { listText } from '../notation'
import { featsText, skillsText, specialValues, type Special } from '../specials'
import { spellListValues, type ListedSpell, type SpellList } from '../spell-lists'
import { all, get, type Element } from './element'

/** What a PCGen character is and can do, beyond its numbers. */
export function featureValues(character: Element): Features {
  const shown = (path: string): Element[] => all(character, path).filter((one) => get(one, 'hidden') !== 'T')
  const specials = specialValues(shown('ability_objects/*').flatMap(specialOf))
  return {
    alignment: get(character, 'basics/alignment/short'),
    size: get(character, 'basics/size/long'),
    speed: get(character, 'basics/move/all')
      .toLowerCase()
      .replace(/^walk /, ''),
    reach: get(character, 'basics/reach/reach'),
    ...specials,
    senses: get(character, 'basics/vision/all') || specials.senses,
    saveBonuses: listText([
      ...all(character, 'saving_throws/conditional_modifiers/*').map((one) => get(one, 'description')),
      specials.saveBonuses,
    ]),
    feats: featsText(shown('feats/feat').map((feat) => get(feat, 'name'))),
    skills: skillsText(
      all(character, 'skills/skill').map((skill) => ({
        name: get(skill, 'name'),
        total: parseInt(get(skill, 'skill_mod')),
        ranks: Number(get(skill, 'ranks')),
        abilityModifier: Number(get(skill, 'ability_mod')),
        trainedOnly: get(skill, 'untrained') === 'N',
      })),
    ),
    ...spellListValues([
      spellLikeList(character),
      // For one who prepares spells, PCGen "knows" the class's whole list, and gives no count of them.
      ...all(character, 'spells/known_spells/class')
        .filter((caster) => all(caster, 'level').some((level) => Number(get(level, '@known')) > 0))
        .map((caster) => classList(caster, 'Spells Known')),
      ...all(character, 'spells/memorized_spells/spellbook/class').map((caster) =>
        classList(caster, 'Spells Prepared'),
      ),
    ]),
  }
}

/** The list also holds the builder's own bookkeeping, which has no kind. */
function specialOf(ability: Element): Special[] {
  const types = get(ability, 'type').split('.')
  const kind = types.find((type) => /^(?:EXTRAORDINARY|SUPERNATURAL|SPELLLIKE)$/.test(type))
  const line = types.includes('SPECIALATTACK')
    ? 'specialAttacks'
    : types.includes('AURA')
      ? 'aura'
      : undefined
  return kind || line ? [{ name: get(ability, 'name'), line, kind, text: get(ability, 'description') }] : []
}

function spellOf(spell: Element): ListedSpell {
  return { name: get(spell, 'name'), save: get(spell, 'saveinfo'), dc: Number(get(spell, 'dc')) }
}

function spellLikeList(character: Element): SpellList {
  const spells = ['racial_innate/spell', 'class_innate/spellbook/spell'].flatMap((path) =>
    all(character, `spells/spells_innate/${path}`),
  )
  const casterLevel = Number(get(spells[0], 'casterlevel'))
  return {
    kind: 'Spell-Like Abilities',
    casterLevel,
    spells: spells.map((spell) => {
      const times = parseInt(get(spell, 'times_memorized'))
      const own = Number(get(spell, 'casterlevel'))
      const listed = spellOf(spell)
      return {
        ...listed,
        name: own > 0 && own !== casterLevel ? `${listed.name} (CL ${own})` : listed.name,
        often: times > 0 ? `${times}/${get(spell, 'times_unit').toLowerCase() || 'day'}` : 'At will',
      }
    }),
  }
}

function classList(caster: Element, kind: SpellList['kind']): SpellList {
  const levels = new Map(all(caster, 'level').map((level) => [Number(get(level, '@number')) || 0, level]))
  return {
    kind,
    caster: get(caster, '@spelllistclass').split(/[/(]/)[0]?.trim(),
    casterLevel: Number(get(caster, 'level/spell/casterlevel')),
    perDay: (level) => parseInt(get(levels.get(level), '@cast')),
    spells: [...levels].flatMap(([level, listed]) =>
      all(listed, 'spell').map((spell) => ({
        ...spellOf(spell),
        level,
        count: Number(get(spell, 'times_memorized')) || 1,
      })),
    ),
  }
}
