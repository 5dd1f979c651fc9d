import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { z } from 'zod'
import { preferences } from '../api/app'
import type { RulesId } from '../rules/core/world/world'
import { renameAtOnce } from '../store/atomic-file'

/** Not the rules' own schema, since this is read before they load. */
const rulesId = z.enum({ rocksfall: 'rocksfall', 'red-age': 'red-age' } satisfies { [Id in RulesId]: Id })

const stored = z.object({
  preferences: preferences.catch({ theme: 'dark', zoom: 0 }),
  recent: z.array(z.object({ path: z.string(), name: z.string(), rules: rulesId })).catch([]),
  /** The campaign that was open when the app last closed. */
  last: z.string().nullable().catch(null),
  /** Where the GM last picked a file. */
  folder: z.string().nullable().catch(null),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .nullable()
    .catch(null),
})
export type StoredSettings = z.infer<typeof stored>

/** What the app remembers apart from campaigns. None of it is precious: losing it must never stop play. */
export class Settings {
  values: StoredSettings

  constructor(private readonly path: string) {
    try {
      this.values = stored.parse(JSON.parse(readFileSync(path, 'utf8')))
    } catch {
      this.values = stored.parse({})
    }
  }

  change(set: Partial<StoredSettings>): void {
    const text = JSON.stringify({ ...this.values, ...set })
    if (text === JSON.stringify(this.values)) return
    this.values = { ...this.values, ...set }
    try {
      mkdirSync(dirname(this.path), { recursive: true })
      writeFileSync(`${this.path}.tmp`, text)
      renameAtOnce(`${this.path}.tmp`, this.path)
    } catch (error) {
      console.warn(`Settings were not saved to ${this.path}:`, error)
    }
  }
}
