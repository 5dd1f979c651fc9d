import { decodeHTML } from 'entities/decode'
import { SIZES } from '../../rules/pathfinder/sheet/sheet'
import type { Features } from '../fields'
import { at, listAt, textAt } from '../json'
import { listText } from '../notation'
import { titleCase } from '../pathfinder'
import { featsText, skillsText, specialValues, type Skill, type Special, type SpecialLine } from '../specials'
import { spellListValues } from '../spell-lists'
import { isGear, numberAt, type Item } from './item'
import { spellListsOf } from './spells'
import type { Totals } from './totals'

/** How the stat-block converter names the items that it makes. */
const PREFIX = /^(Sense|Aura|Special Attack|Special Quality): +/i
const PREFIXED = new Map<string, SpecialLine>([
  ['sense', 'senses'],
  ['aura', 'aura'],
  ['special attack', 'specialAttacks'],
])
const SENSES = {
  bs: 'blindsight',
  bse: 'blindsense',
  dv: 'darkvision',
  ll: 'low-light vision',
  sc: 'scent',
  si: 'see invisibility',
  sid: 'see in darkness',
  tr: 'true seeing',
  ts: 'tremorsense',
}

/** What an actor is and can do, beyond its numbers. */
export function featureValues(totals: Totals, skills: Skill[]): Features {
  const { data, items } = totals
  const specials = specialValues(
    items.filter((item) => PREFIX.test(item.name) || isAbility(item)).map((item) => specialOf(item, totals)),
  )
  const alignment = textAt(data, 'details.alignment')
  return {
    alignment: alignment.length > 2 ? alignment : alignment.toUpperCase().replace('TN', 'N'),
    size: SIZES[SIZES.indexOf('Medium') + totals.size],
    speed: speeds(totals),
    ...specials,
    senses: senses(at(data, 'traits.senses')) || specials.senses,
    // The converter writes a bonus both here and on the item that grants it.
    saveBonuses: oneLine(textAt(data, 'attributes.saveNotes')) || saveNotes(totals),
    cmdManeuvers: oneLine(textAt(data, 'attributes.cmdNotes')),
    feats: featsText(items.filter(isFeat).map(({ name }) => name)),
    skills: skillsText(skills),
    ...spellListValues(spellListsOf(totals)),
  }
}

function isFeat({ type, subType, data }: Item): boolean {
  return type === 'feat' && (subType || textAt(data, 'featType') || 'feat') === 'feat'
}

/** Besides feats, whatever is a feature or an attack that is not rolled. The converter's "Ecology" is neither. */
function isAbility(item: Item): boolean {
  if (item.type === 'feat') return !isFeat(item) && item.name !== 'Ecology'
  const action = listAt(item.data, 'actions')[0] ?? item.data
  return item.type === 'attack' && /save$/.test(textAt(action, 'actionType'))
}

function specialOf({ name, type, data }: Item, totals: Totals): Special {
  const description = textAt(data, 'description.value')
  const save = at(listAt(data, 'actions')[0] ?? data, 'save')
  const dc = textAt(save, 'type') && !/\bDC\b/i.test(name) && totals.evaluate(textAt(save, 'dc'))
  return {
    name: name.replace(PREFIX, '') + (dc ? ` (${titleCase(textAt(save, 'type'))} DC ${dc})` : ''),
    line:
      PREFIXED.get(PREFIX.exec(name)?.[1]?.toLowerCase() ?? '') ??
      (type === 'attack' ? 'specialAttacks' : undefined),
    kind: textAt(data, 'abilityType'),
    text: description.includes('sbc | Placeholder') ? '' : plainText(description),
  }
}

/** Without HTML, and with Foundry's links as their labels. */
function plainText(html: string): string {
  return decodeHTML(
    html
      .replace(/<\/?(?:p|br|li|div|h\d|t[dhr])\b[^<>]*>/g, ' ')
      .replace(/<[^<>]*>/g, '')
      .replace(/@\w{1,20}\[[^[\]]*\]\{([^{}]*)\}/g, '$1'),
  )
}

function oneLine(notes: string): string {
  return listText(notes.split('\n').map((note) => note.trim()))
}

function speeds(totals: Totals): string {
  const { data, items } = totals
  const isSlowed = items.some(
    (item) => isGear(item, 'armor') && /medium|heavy/.test(textAt(item.data, 'equipmentSubtype')),
  )
  return listText(
    ['land', 'burrow', 'climb', 'fly', 'swim'].map((manner) => {
      const base = numberAt(data, `attributes.speed.${manner}.base`, manner === 'land' ? 30 : 0)
      const feet = totals.changed(base || 0, `${manner}Speed`, ...(base > 0 ? ['allSpeeds'] : []))
      if (feet <= 0) return false
      if (manner === 'land') return `${feet} ft.${isSlowed ? ' (before armor)' : ''}`
      const handling = textAt(data, 'attributes.speed.fly.maneuverability') || 'average'
      return `${manner} ${feet} ft.${manner === 'fly' ? ` (${handling})` : ''}`
    }),
  )
}

/** Text in the old layout, and a range or a switch for each in the new. */
function senses(stored: unknown): string {
  if (typeof stored === 'string') return stored.replace(/[,;]? ?\bPerception [+-]?\d+/i, '').trim()
  const known = Object.entries(SENSES).map(([key, name]) => {
    const value = at(stored, `${key}.value`) ?? at(stored, `${key}.enabled`) ?? at(stored, key)
    return value === true ? name : typeof value === 'number' && value > 0 && `${name} ${value} ft.`
  })
  return listText([...known, textAt(stored, 'custom')])
}

/** Items' notes on saves, with their formulas worked out: "+[[2]] vs. poison". */
function saveNotes(totals: Totals): string {
  const notes = totals.items.flatMap(({ data }) => listAt(data, 'contextNotes'))
  return listText(
    notes.map((note) => {
      const target = textAt(note, 'subTarget') || textAt(note, 'target')
      if (!/^(?:allSavingThrows|fort|ref|will)$/.test(target)) return false
      const text = textAt(note, 'text')
        .slice(0, 500)
        .replace(/\[\[(.+?)\]\]/g, (whole, formula: string) => String(totals.evaluate(formula) ?? whole))
      if (target === 'allSavingThrows') return text
      return /^[+-]\d+ /.test(text)
        ? text.replace(' ', ` ${titleCase(target)} `)
        : `${titleCase(target)}: ${text}`
    }),
  )
}
