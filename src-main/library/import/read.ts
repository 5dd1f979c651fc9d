import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { z } from 'zod'
import { Problem } from '../../api/problem'
import { TABLE_FORMAT, tablesIn } from '../../campaign/tables/file'
import { withItsJumps } from '../../campaign/tables/views'
import { toText } from '../../roster/decode'
import { readSpells } from '../../roster/spells/read'
import { rulesId, type RulesId } from '../../rules/core/world/world'
import type { OwnSpell } from '../../rules/spells/spell-entry'
import { explain } from '../../store/failure'
import { LIBRARY_FORMAT, MOST_MEGABYTES, readExport } from '../exchange'
import type { Contents } from '../kinds'
import { readCreatures } from './creatures'
import { sift } from './faults'
import type { Found, InputFile, Progress } from './found'
import { overOwnSpells } from './spell-list'

export async function loadFile(path: string): Promise<InputFile> {
  const refusal = (why: string): Problem => new Problem('cannot-read', `Cannot read ${path}: ${why}.`)
  try {
    const found = await stat(path)
    if (!found.isFile()) throw refusal('it is not a file')
    if (found.size > MOST_MEGABYTES * 2 ** 20) throw refusal(`it is larger than ${MOST_MEGABYTES} MB`)
    return { name: basename(path), bytes: await readFile(path) }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw refusal('there is no such file')
    throw explain(error, path, 'cannot-read', `Cannot read ${path}`)
  }
}

const ours = z.looseObject({ format: z.enum([LIBRARY_FORMAT, TABLE_FORMAT]), rules: rulesId.optional() })

/** One of our own JSON files, if that is what it is. The roster's reader explains what is wrong with broken JSON. */
function ownFile({ bytes }: InputFile): z.infer<typeof ours> | undefined {
  if (!/^\s*\{/.test(toText(bytes.subarray(0, 64)))) return undefined
  try {
    return ours.safeParse(JSON.parse(toText(bytes))).data
  } catch {
    return undefined
  }
}

function tableItems(json: unknown, file: string, rules: RulesId): Contents {
  const tables = tablesIn(json, file)
  return {
    tables: tables.map((one) => ({
      name: one.name,
      rules,
      tables: [one, ...withItsJumps(one, tables).slice(1)],
    })),
  }
}

/** Picks the reader by what the file holds. `rules` is for a file that does not name its own. */
export async function readAnyFile(
  file: InputFile,
  rules: RulesId,
  ownSpells: readonly OwnSpell[],
  progress?: Progress,
): Promise<Found> {
  const own = ownFile(file)
  if (own?.format === LIBRARY_FORMAT) return sift(readExport(own, file.name), progress)
  if (own) return sift(tableItems(own, file.name, own.rules ?? rules), progress)
  const list = await readSpells(file, rules, progress)
  if (!list) return readCreatures(file, rules, progress)
  return {
    contents: { spells: overOwnSpells(list.spells, ownSpells, rules).map((spell) => ({ ...spell, rules })) },
    warnings: [],
    faults: list.faults,
  }
}
