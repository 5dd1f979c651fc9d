// The Vite plugin that checks the YAML under resources/spells and compiles it, so that nothing does so at run time.
import { globSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { load } from 'js-yaml'
import { runnerImport, type Plugin } from 'vite'
import { z } from 'zod'
import type { BookId } from '../src-main/rules/spells/books'
import type { SpellEntry } from '../src-main/rules/spells/spell-entry'

const ID = 'virtual:spell-catalogue'
/** The folder of Red Age's examples, which is no book. Its files are named for the traditions. */
const EXAMPLES = 'red-age-examples'

/** Node alone cannot resolve the source's imports. */
async function fromRules<Module>(name: string): Promise<Module> {
  const file = path.resolve('src-main/rules/spells', name)
  return (await runnerImport<Module>(file)).module
}

/** A folder is named for its book and a file for its school. The spells come out in the order of their names. */
async function compile(files: string[]): Promise<[BookId, SpellEntry][]> {
  const { BOOKS } = await fromRules<typeof import('../src-main/rules/spells/books')>('books.ts')
  const { spellKey } = await fromRules<typeof import('../src-main/rules/spells/names')>('names.ts')
  const { spellEntry } =
    await fromRules<typeof import('../src-main/rules/spells/spell-entry')>('spell-entry.ts')
  const spells = new Map<string, [BookId, SpellEntry]>()
  for (const file of files) {
    const { dir, name: school } = path.parse(file)
    const book = path.basename(dir)
    const example = book === EXAMPLES && { subschool: 'example', castingTime: 'action' }
    if (!example && !Object.hasOwn(BOOKS, book))
      throw new Error(`${file}: its folder is no book of books.ts.`)
    const entries = load(readFileSync(file, 'utf8'), { filename: file }) as Record<string, object>
    for (const [name, facts] of Object.entries(entries)) {
      const { data, error } = spellEntry.safeParse({ name, school, ...example, ...facts })
      if (error) throw new Error(`${name}, in ${file}:\n${z.prettifyError(error)}`)
      if (spells.has(spellKey(name))) throw new Error(`${name}, in ${file}, is listed twice.`)
      spells.set(spellKey(name), [book as BookId, data])
    }
  }
  const byName = new Intl.Collator('en')
  return [...spells.values()].sort(([, a], [, b]) => byName.compare(a.name, b.name))
}

/** With one curly quote in it, the whole string would take two bytes a letter. */
function inAscii(json: string): string {
  return json.replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

export function spellCatalogue(folder: string = path.resolve('resources/spells')): Plugin {
  return {
    name: 'spell-catalogue',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null
      const files = globSync('**/*.yaml', { cwd: folder }).map((file) => path.join(folder, file))
      for (const file of files) this.addWatchFile(file)
      const { books = [], examples = [] } = Object.groupBy(
        await compile(files),
        ([book]: [string, SpellEntry]) => (book === EXAMPLES ? 'examples' : 'books'),
      )
      const literal = (value: unknown): string => JSON.stringify(inAscii(JSON.stringify(value)))
      // One string costs the launch next to nothing, where object literals would have to be parsed as code.
      return `export default ${literal(books)}\nexport const examples = ${literal(examples.map(([, spell]) => spell))}`
    },
  }
}
