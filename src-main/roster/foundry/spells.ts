import { at, listAt, textAt } from '../json'
import { titleCase } from '../pathfinder'
import type { ListedSpell, SpellList } from '../spell-lists'
import { numberAt, type Item } from './item'
import type { Totals } from './totals'

const BOOKS = ['spelllike', 'primary', 'secondary', 'tertiary']
const CONSTANT = /^constant: ?/i

export function spellListsOf(totals: Totals): SpellList[] {
  return BOOKS.map((id) => {
    const book = at(totals.data, `attributes.spells.spellbooks.${id}`)
    const isSpellLike = id === 'spelllike'
    const taken = textAt(book, 'class') || (isSpellLike ? '_hd' : '')
    const levels = taken === '_hd' ? totals.level : (totals.evaluate(`@classes.${taken}.level`) ?? 0)
    const casterLevel = totals.changed(levels + (totals.evaluate(textAt(book, 'cl.formula')) ?? NaN), 'cl')
    const modifier = totals.modifier(textAt(book, 'ability') || (isSpellLike ? 'cha' : 'int'))
    const baseDc = (textAt(book, 'baseDCFormula') || '10 + @sl + @ablMod')
      .replaceAll('@ablMod', `(${modifier})`)
      .replace(/@cl\b/g, `(${casterLevel})`)
    const items = totals.items.filter(
      ({ type, data }) => type === 'spell' && (textAt(data, 'spellbook') || 'primary') === id,
    )
    const spells = items.map((item) => ({
      ...spellOf(item, baseDc, totals),
      often: isSpellLike ? frequency(item) : undefined,
    }))
    if (isSpellLike) return { kind: 'Spell-Like Abilities', casterLevel, spells }
    const prepares = /prepared|hybrid/.test(textAt(book, 'spellPreparationMode'))
    const prepared = prepares ? spells.filter(({ count }) => count) : []
    return {
      kind: prepared.length > 0 ? 'Spells Prepared' : 'Spells Known',
      caster: levels > 0 && taken !== '_hd' ? titleCase(taken) : undefined,
      casterLevel,
      perDay: (level) =>
        numberAt(book, `spells.spell${level}.max`) || numberAt(book, `spells.spell${level}.base`),
      spells: prepared.length > 0 ? prepared : spells,
    }
  })
}

function timesPrepared({ data }: Item): number {
  return numberAt(data, 'preparation.max') || numberAt(data, 'preparation.maxAmount') || 0
}

function frequency(item: Item): string {
  if (CONSTANT.test(item.name)) return 'Constant'
  return at(item.data, 'atWill') === true ? 'At will' : `${timesPrepared(item) || 1}/day`
}

/** A spell's own `dc` is what it adds to its book's. */
function spellOf(item: Item, baseDc: string, totals: Totals): ListedSpell {
  const { name, data } = item
  const level = numberAt(data, 'level', 1) || 0
  const save = at(listAt(data, 'actions')[0] ?? data, 'save')
  const dc = totals.evaluate(`${baseDc.replaceAll('@sl', `${level}`)} + (${textAt(save, 'dc') || 0})`)
  return {
    name: name.replace(CONSTANT, ''),
    level,
    count: timesPrepared(item),
    save: at(save, 'harmless') === true ? '' : `${textAt(save, 'type')} ${textAt(save, 'description')}`,
    dc: dc === null ? undefined : totals.changed(dc, 'dc', `dc.school.${textAt(data, 'school')}`),
  }
}
