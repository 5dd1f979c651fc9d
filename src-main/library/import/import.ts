import { isDeepStrictEqual } from 'node:util'
import { itemKind, type Changed } from '../../api/library'
import { Problem } from '../../api/problem'
import { LIMITS } from '../../rules/core/basics/limits'
import { nameKey } from '../../rules/core/basics/words'
import type { RulesId } from '../../rules/core/world/world'
import type { OwnSpell } from '../../rules/spells/spell-entry'
import type { Contents, Item } from '../kinds'
import type { Library } from '../library'
import { librarySpells } from '../spells'
import type { InputFile, Progress } from './found'
import { loadFile, readAnyFile } from './read'

export interface Import {
  /** Each a path, or what was dropped or pasted. */
  files: (string | InputFile)[]
  rules: RulesId
  /** Import the rest when some items are faulty. */
  skipBad?: boolean
}

/** Books print different creatures under one name. Each is kept, the second as "Guard (2)". */
function numberNamesakes(items: Item[], warnings: string[]): Item[] {
  const kept = new Map<string, Item>()
  const keyOf = ({ rules, name }: Item): string => `${rules} ${nameKey(name)}`
  const copies = new Map<string, number>()
  for (const item of items) {
    if (isDeepStrictEqual(kept.get(keyOf(item)), item)) continue
    let [renamed, copy] = [item, copies.get(keyOf(item)) ?? 1]
    while (kept.has(keyOf(renamed)))
      renamed = { ...item, name: `${item.name.slice(0, LIMITS.name - 8)} (${++copy})` }
    copies.set(keyOf(item), copy)
    if (renamed !== item) warnings.push(`Another ${item.name} is saved as ${renamed.name}.`)
    kept.set(keyOf(renamed), renamed)
  }
  return [...kept.values()]
}

/** What the files hold, with nothing stored. A file that cannot be read stops them all. */
export async function readFiles(
  { files, rules, skipBad }: Import,
  ownSpells: readonly OwnSpell[] = [],
  progress?: Progress,
): Promise<{ contents: Contents; warnings: string[] }> {
  const [all, warnings, faults] = [[] as Contents[], [] as string[], [] as string[]]
  for (const [index, given] of files.entries()) {
    const file = typeof given === 'string' ? await loadFile(given) : given
    const found = await readAnyFile(file, rules, ownSpells, (share) =>
      progress?.((index + share) / files.length),
    )
    all.push(found.contents)
    warnings.push(
      ...found.warnings.map((warning) => (files.length > 1 ? `${file.name}: ${warning}` : warning)),
    )
    faults.push(...found.faults.map((fault) => `${file.name}: ${fault}`))
  }
  const contents = Object.fromEntries(
    itemKind.options.map((kind) => [
      kind,
      numberNamesakes(
        all.flatMap((one): Item[] => one[kind] ?? []),
        warnings,
      ),
    ]),
  )
  const sound = Object.values(contents).flat().length
  const [fault, ...others] = faults
  if (fault && !(skipBad && sound > 0))
    throw new Problem(
      'bad-items',
      fault + (others.length ? ` (${others.length} more to fix.)` : ''),
      sound > 0,
    )
  return { contents, warnings: [...faults.map((one) => `Left out: ${one}`), ...warnings] }
}

/** One change, which one undo takes back. An item takes the place of its namesake in the library. */
export async function importFiles(library: Library, job: Import, progress?: Progress): Promise<Changed> {
  const { contents, warnings } = await readFiles(job, librarySpells(library, job.rules).spells, progress)
  progress?.(1)
  const changed = await library.save(contents)
  return { ...changed, warnings: [...changed.warnings, ...warnings] }
}
