import type { SpellList, SpellQuery, SpellRow, SpellView } from '../../api/spells'
import { sameItems } from '../../rules/core/basics/memo'
import type { RiskChart, RuleSet } from '../../rules/core/engine/rule-set'
import { capitalised, percent } from '../../rules/core/basics/words'
import type { Creature, World } from '../../rules/core/world/world'
import { BOOKS } from '../../rules/spells/books'
import { bookOf } from '../../rules/spells/catalogue'
import type { Scale } from '../../rules/core/basics/amount'
import { headerFacts, schoolText } from '../../rules/spells/header'
import { catalogueFor, copiesIn, verdictOn } from '../../rules/spells/known'
import { keyOf, spellKey, spellNamed, spellsMatching } from '../../rules/spells/names'
import { choicesOf, outcomeLines } from '../../rules/spells/outcome-text'
import type { OwnSpell } from '../../rules/spells/spell-entry'
import { verdict, verdictReason } from '../../rules/spells/verdict'

export interface SpellContext {
  world: World
  rules: RuleSet
  library: { spells: readonly OwnSpell[]; trouble: string | null }
}

/** Each key typed asks for the same list again, and merging it costs more than searching it. */
let lastMerged: { given: OwnSpell[]; merged: readonly OwnSpell[] } = { given: [], merged: [] }

/** By name. Of two with one name, the library's stands before the campaign's copy, and that before the catalogue's. */
export function allSpells(world: World, own: readonly OwnSpell[]): readonly OwnSpell[] {
  const given: OwnSpell[] = catalogueFor(world).concat(copiesIn(world), own)
  if (!sameItems(given, lastMerged.given)) {
    const merged = [...new Map(given.map((spell) => [keyOf(spell), spell])).values()]
    lastMerged = { given, merged: merged.sort((a, b) => a.name.localeCompare(b.name, 'en')) }
  }
  return lastMerged.merged
}

export function casterOf(world: World, who: string | null | undefined): Creature | undefined {
  return world.creatures.find(({ id }) => id === who)
}

export function scaleFor(
  { world, rules }: Omit<SpellContext, 'library'>,
  caster: Creature | undefined,
  { level }: OwnSpell,
): Scale {
  return { level: (caster && (rules.casterLevel?.(world, caster) ?? caster.level)) ?? 1, power: level }
}

/** A chart takes longer than a search, and holds until the world changes. */
const charts = new WeakMap<World, { caster: Creature; chart: RiskChart }>()

function chartFor({ world, rules }: SpellContext, caster: Creature): RiskChart {
  const last = charts.get(world)
  const chart = last?.caster === caster ? last.chart : rules.riskChart(world, caster)
  charts.set(world, { caster, chart })
  return chart
}

function pricesFor(context: SpellContext, caster: Creature | undefined): SpellRow['price'][] {
  const columns = caster ? (chartFor(context, caster).scenarios[0]?.columns ?? []) : []
  return columns.map(({ cost, refusal, bars }) => {
    if (refusal) return { cost, risk: 'out of reach', tone: 'bad' }
    const risk = bars.reduce((total, { chance, tone }) => total + (tone === 'good' ? 0 : chance), 0)
    return { cost, risk: `${percent(risk)} risk`, tone: risk > 0.5 ? 'bad' : risk > 0.2 ? 'warn' : 'plain' }
  })
}

function rowOf({ world, library }: SpellContext, spell: OwnSpell, prices: SpellRow['price'][]): SpellRow {
  const { name, level, school, outcomes } = spell
  const origin = copiesIn(world).includes(spell) ? 'campaign' : 'catalogue'
  return {
    name,
    level,
    school,
    verdict: world.rules === 'rocksfall' ? verdictOn(world, spell) : null,
    origin: library.spells.includes(spell) ? 'library' : origin,
    applied: outcomes.length > 0,
    price: prices[level] ?? null,
  }
}

/** A few letters should find what is likeliest to be cast: the caster's own, then what the app applies, then the simplest. */
export function likeliestFirst(spells: readonly OwnSpell[], known: { name: string }[] = []): OwnSpell[] {
  const cast = new Set(known.map(({ name }) => spellKey(name)))
  const unlikeliness = (spell: OwnSpell): number =>
    (cast.has(keyOf(spell)) ? 0 : 100) + (spell.outcomes.length > 0 ? 0 : 30) + spell.level
  const groups = [...Map.groupBy(spells, unlikeliness)].sort(([a], [b]) => a - b)
  return groups.flatMap(([, group]) => group)
}

function isVerdict(word: string): boolean {
  return Object.hasOwn(verdict.enum, word)
}

/** "level 2 illusion", "prohibited 3": words that name a level, a school or a verdict, and the rest as a name. */
function byHeaderWords(world: World, spells: OwnSpell[], words: string): OwnSpell[] {
  const terms = words
    .toLowerCase()
    .replace(/\b(level|power) *(?=\d)/, '')
    .split(/\s+/)
  const has = (spell: OwnSpell, term: string): boolean =>
    isVerdict(term) ? verdictOn(world, spell) === term : term === spell.school || term === String(spell.level)
  const wanted = terms.filter((term) => term && spells.some((spell) => has(spell, term)))
  if (wanted.length === 0) return []
  const kept = spells.filter((spell) => wanted.every((term) => has(spell, term)))
  return spellsMatching(kept, terms.filter((term) => !wanted.includes(term)).join(' '))
}

export function spellList(context: SpellContext, query: SpellQuery): SpellList {
  const { world, library } = context
  const caster = casterOf(world, query.who)
  const all = allSpells(world, library.spells)
  const own = query.own ? new Set([...library.spells, ...copiesIn(world)]) : undefined
  const kept = all.filter(
    (spell) =>
      spell.level === (query.level ?? spell.level) &&
      spell.school === (query.school ?? spell.school) &&
      (!query.verdict || verdictOn(world, spell) === query.verdict) &&
      (!own || own.has(spell)),
  )
  const known = caster && context.rules.card(world, caster).spells
  const named = query.words.trim() ? spellsMatching(likeliestFirst(kept, known), query.words) : kept
  const found = [...new Set([...named, ...byHeaderWords(world, kept, query.words)])]
  const prices = pricesFor(context, caster)
  return {
    rows: found.slice(0, query.most).map((spell) => rowOf(context, spell, prices)),
    total: found.length,
    schools: [...new Set(all.map(({ school }) => school))].filter(Boolean).sort(),
    trouble: library.trouble,
  }
}

function redAgeFacts(entry: OwnSpell, scale: Scale): Record<string, string> {
  const { 'Spell resistance': _, ...facts } = headerFacts(entry, scale)
  const { hold, trigger, subtle, focus } = entry
  const manner = [hold && capitalised(hold), subtle && 'Subtle', focus && `${focus} Focus`]
    .filter(Boolean)
    .join(', ')
  return { ...facts, ...(manner && { Manner: manner }), ...(trigger && { 'Dormant until': trigger }) }
}

export function spellView(context: SpellContext, name: string, who?: string | null): SpellView | null {
  const { world, rules, library } = context
  const entry = spellNamed(allSpells(world, library.spells), name)
  if (!entry) return null
  const caster = casterOf(world, who)
  const scale = scaleFor(context, caster, entry)
  const book = bookOf(entry)
  return {
    ...rowOf(context, entry, pricesFor(context, caster)),
    entry,
    book: book ? BOOKS[book] : null,
    casterLevel: scale.level,
    heading: schoolText(entry),
    facts: world.rules === 'red-age' ? redAgeFacts(entry, scale) : headerFacts(entry, scale),
    outcomes: outcomeLines(entry, scale, rules),
    choices: choicesOf(entry),
    reason: verdictReason(entry),
  }
}
