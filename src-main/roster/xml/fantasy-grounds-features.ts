import type { Features } from '../fields'
import { listText } from '../notation'
import { featsText, skillsText, specialValues } from '../specials'
import { spellListValues, type SpellList } from '../spell-lists'
import { all, get, type Element } from './element'

/** What a Fantasy Grounds character is and can do, beyond its numbers. */
export function featureValues(sheet: Element): Features {
  const nameOf = (entry: Element): string => get(entry, 'name') || get(entry, 'value')
  const specials = specialValues(
    [...all(sheet, 'specialabilitylist/*'), ...all(sheet, 'traitlist/*')].map((entry) => ({
      name: nameOf(entry),
      text: all(entry, 'text/p').map(wordsOf).join(' '),
    })),
  )
  const speed = Number(get(sheet, 'speed/final') || get(sheet, 'speed/total'))
  return {
    alignment: get(sheet, 'alignment'),
    size: get(sheet, 'size'),
    speed: listText([speed > 0 && `${speed} ft.`, get(sheet, 'speed/special')]),
    ...specials,
    senses: get(sheet, 'senses') || specials.senses,
    feats: featsText(all(sheet, 'featlist/*').map(nameOf)),
    skills: skillsText(
      all(sheet, 'skilllist/*').map((skill) => ({
        name: listText([get(skill, 'label'), get(skill, 'sublabel') && `(${get(skill, 'sublabel')})`], ' '),
        total: parseInt(get(skill, 'total')),
        ranks: Number(get(skill, 'ranks')),
        abilityModifier: Number(get(skill, 'stat')),
      })),
    ),
    ...spellListValues(all(sheet, 'spellset/*').map(spellList)),
  }
}

/** An element keeps no order between its own words and its children's, so a bold lead is put first. */
function wordsOf({ children, text }: Element): string {
  return [...children.map(wordsOf), text].join(' ')
}

function spellList(set: Element): SpellList {
  const spells = all(set, 'levels/*').flatMap((listed) => {
    const level = Number(get(listed, 'level')) || 0
    return all(listed, 'spells/*').map((spell) => ({
      name: get(spell, 'name'),
      level,
      count: Number(get(spell, 'prepared')),
      save: get(spell, 'save'),
      dc: parseInt(get(set, 'dc/total')) + level,
    }))
  })
  const named = spells.filter(({ name }) => name)
  const prepared = get(set, 'castertype') === '' ? named.filter(({ count }) => count > 0) : []
  return {
    kind: prepared.length > 0 ? 'Spells Prepared' : 'Spells Known',
    caster: get(set, 'label'),
    casterLevel: Number(get(set, 'cl')),
    perDay: (level) => Number(get(set, `availablelevel${level}`)),
    spells: prepared.length > 0 ? prepared : named,
  }
}
