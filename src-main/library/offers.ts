import type { NpcOffer, NpcOffers, PastedCreatures } from '../api/library'
import { Problem } from '../api/problem'
import type { TableContext } from '../campaign/tables/views'
import { LIMITS } from '../rules/core/basics/limits'
import type { SheetValues } from '../rules/core/basics/values'
import { nameKey } from '../rules/core/basics/words'
import type { RulesId } from '../rules/core/world/world'
import { parseGroup } from '../rules/encounter/group-names'
import { readNpcLine } from '../rules/encounter/npc-line'
import { freshValues, modelName } from '../rules/party/copies'
import { creatureSummary } from './kinds'
import type { Library } from './library'
import { isShortFor, search } from './search'

const MOST_OFFERS = 50

/** Null if the library cannot be read, which must not stop anybody from adding NPCs. */
function libraryOffers(library: Library, rules: RulesId): NpcOffer[] | null {
  try {
    return library
      .list('creatures', rules)
      .map(({ name, summary }) => ({ name, summary, like: name, from: 'library' }))
  } catch (error) {
    if (error instanceof Problem) return null
    throw error
  }
}

/** One for each name. An NPC that is only a name has nothing to copy. */
function campaignOffers(context: TableContext, extra: boolean, query: string): NpcOffer[] {
  const npcs = context.world.creatures.filter((one) => one.kind === 'npc' && one.extra === extra)
  const models = new Map(
    npcs.map((one) => [nameKey(modelName(one)), { name: modelName(one), summary: '', one }]),
  )
  return search([...models.values()], query)
    .slice(0, MOST_OFFERS)
    .map(({ name, one }) => ({ name, summary: creatureSummary(freshValues(context, one)), like: one.id }))
    .filter(({ summary }) => summary !== '')
}

function typedSummary({ fields }: TableContext['rules'], values: SheetValues): string {
  const labelled = ([key, value]: [string, unknown]): string => {
    const label = key === 'maxHp' ? 'HP' : fields.find((field) => field.key === key)?.label
    return `${label} ${String(value)}`
  }
  return Object.entries(values).map(labelled).join(' · ')
}

/** What the GM may mean by "6 gho": the campaign's lasting NPCs, the library's, then those made for a fight. */
export function npcOffers(library: Library, context: TableContext, text: string): NpcOffers {
  const onlyCount = /^(\d+)\s*[x×*]?$/i.exec(text.trim())
  const { amount, stem } = onlyCount ? { amount: Number(onlyCount[1]), stem: '' } : parseGroup(text.trim())
  const { name, values } = readNpcLine(stem, context.rules.fields)
  if (Object.keys(values).length > 0) {
    const typed = { values, summary: typedSummary(context.rules, values) }
    return { amount, stem: name, typed, offers: [], likely: false, trouble: false }
  }
  const kept = libraryOffers(library, context.rules.id)
  const all = [
    ...campaignOffers(context, false, stem),
    ...(kept ?? []),
    ...campaignOffers(context, true, stem),
  ]
  const distinct = Map.groupBy(
    stem ? search(all, stem) : [],
    ({ name, summary }) => `${nameKey(name)} ${summary}`,
  )
  const offers = [...distinct.values()].slice(0, MOST_OFFERS).flatMap((alike) => alike.slice(0, 1))
  return { amount, stem, offers, likely: isShortFor(stem, offers[0]?.name ?? ''), trouble: kept === null }
}

/** Stores nothing. */
export async function readPasted(library: Library, rules: RulesId, text: string): Promise<PastedCreatures> {
  const { readFiles } = await import('./import/import')
  // The byte-order mark leaves no doubt about the encoding.
  const files = [{ name: 'Pasted text', bytes: Buffer.from(`\ufeff${text}`) }]
  const { contents, warnings } = await readFiles({ files, rules })
  const found = contents.creatures ?? []
  if (found.length === 0 || found.length > LIMITS.targets)
    throw new Problem(
      'bad-input',
      `Paste from 1 to ${LIMITS.targets} creatures here. The Library takes more.`,
    )
  const kept = libraryOffers(library, rules)
  const known = new Set(kept?.map(({ name }) => nameKey(name)))
  return {
    creatures: found.map(({ name, values }) => ({ name, summary: creatureSummary(values), values })),
    allNew: kept !== null && !found.some(({ name }) => known.has(nameKey(name))),
    warnings,
  }
}
