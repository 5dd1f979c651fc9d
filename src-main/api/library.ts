import { z } from 'zod'
import type { Item } from '../library/kinds'
import { LIMITS } from '../rules/core/basics/limits'
import { id, name, sheetValues, type SheetValues } from '../rules/core/basics/values'
import { rulesId } from '../rules/core/world/world'
import { replying } from './call'
import type { SheetView } from './views'

export const itemKind = z.enum(['creatures', 'fights', 'tables', 'spells', 'afflictions', 'features'])
export type ItemKind = z.infer<typeof itemKind>

/** Names one item. Each rule set has its own names in each kind. */
const itemRef = z.object({ kind: itemKind, rules: rulesId, name })
export type ItemRef = z.infer<typeof itemRef>

export interface Listing extends ItemRef {
  /** One line: "CR 1 · undead · 13 hp". */
  summary: string
}

/** A change to the library that can still be taken back. */
export interface Change {
  id: number
  title: string
}

export interface Changed {
  /** What was done, in a sentence. */
  text: string
  /** The change that an undo would take back, if this made one. */
  change: number | null
  warnings: string[]
}

/** Something in the open campaign that the library can keep. */
const saveable = z.object({ kind: itemKind.extract(['creatures', 'fights', 'tables']), id })
export type Saveable = z.infer<typeof saveable>

export interface LibraryView {
  /** Those of the kind asked for that match, best first. */
  found: Listing[]
  /** How many of each kind match. */
  counts: Record<ItemKind, number>
  /** It has none of the kind, matching or not. */
  empty: boolean
  lastChange: Change | null
  lastTakenBack: Change | null
}

/** Why the library cannot be used. */
export interface LibraryTrouble {
  message: string
  /** The time of the latest good backup. With none the GM can start again, unless the file is sound but out of reach. */
  remedy: { backup: string } | 'start-again' | null
}

export type ItemView = { [Kind in ItemKind]: Item<Kind> & { kind: Kind } }[ItemKind]

/** A creature that new NPCs can be copies of, with the arguments that name it to `add-npcs`. */
export interface NpcOffer {
  name: string
  summary: string
  like: string
  from?: 'library'
}

export interface NpcOffers {
  /** The count and the name, as they were typed. */
  amount: number
  stem: string
  /** The numbers and attacks that were typed after the name. */
  typed?: { values: SheetValues; summary: string }
  offers: NpcOffer[]
  /** The first offer is more likely meant than a new name. */
  likely: boolean
  /** The library could not be read. */
  trouble: boolean
}

export interface PastedCreatures {
  creatures: { name: string; summary: string; values: SheetValues }[]
  /** The library could take them all without replacing any. */
  allNew: boolean
  warnings: string[]
}

const MOST_PASTED = 1_000_000

/** The open campaign says which rule set. */
const item = itemRef.omit({ rules: true })
const offered = z.object({ name: z.string().max(LIMITS.text), bytes: z.instanceof(Uint8Array) })

export const libraryCalls = {
  library: replying<LibraryView>()(z.object({ kind: itemKind, query: z.string().max(LIMITS.text) })),
  'library-item': replying<ItemView | null>()(item),
  'library-sheet': replying<SheetView['sections']>()(z.object({ values: sheetValues })),
  /** Null if nothing is wrong. */
  'library-trouble': replying<LibraryTrouble | null>()(z.undefined()),
  /** Applies the trouble's remedy, and says what was done. */
  'restore-library': replying<string>()(z.undefined()),
  /** With `again`, the same files without their faulty items. Null if the GM cancelled. */
  'import-to-library': replying<Changed | null>()(
    z.object({ files: z.union([z.enum(['choose', 'again']), z.array(offered).min(1)]) }),
  ),
  /** Gives the file's name, or null if the GM cancelled. */
  'export-library': replying<string | null>()(z.undefined()),
  'save-to-library': replying<Changed>()(saveable),
  /** Gives the library's creature of that name this one's mended abilities, or saves this one if there is none. */
  'mend-in-library': replying<Changed>()(z.object({ who: id })),
  'remove-from-library': replying<Changed>()(z.object({ kind: itemKind, names: z.array(name).min(1) })),
  /** The GM's own first, then the common ones. */
  'affliction-offers': replying<{ name: string; summary: string; tag?: string }[]>()(
    z.object({ query: z.string().max(LIMITS.text) }),
  ),
  'keep-affliction': replying<Changed>()(z.object({ line: z.string().max(LIMITS.text) })),
  'keep-feature': replying<Changed>()(z.object({ line: z.string().max(LIMITS.text) })),
  'npc-offers': replying<NpcOffers>()(z.object({ text: z.string().max(LIMITS.text) })),
  'read-creatures': replying<PastedCreatures>()(z.object({ text: z.string().max(MOST_PASTED) })),
  'redo-library': replying<Changed>()(z.object({ change: z.int() })),
  'undo-library': replying<Changed>()(z.object({ change: z.int() })),
}
