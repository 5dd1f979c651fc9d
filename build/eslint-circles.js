import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'

const ANY_IMPORT = /^(?:import|export) [^'"=]*from '(\.[^']*)'/gm
/** `import type` is the only kind that the compiler drops. */
const VALUE_IMPORT = /^(?:import|export) (?!type )[^'"=]*from '(\.[^']*)'/gm

/** @type {(file: string, source: string) => string | undefined} */
function resolve(file, source) {
  const target = path.resolve(path.dirname(file), source)
  return [`${target}.ts`, path.join(target, 'index.ts')].find(existsSync)
}

/** @type {(file: string) => boolean} whether a circle counts there even if it runs through types */
const inRules = (file) => file.includes(path.join('src-main', 'rules'))

/** @type {Map<string, string[]>} */
const known = new Map()

/** @type {(file: string) => string[]} */
function importsOf(file) {
  const found =
    known.get(file) ??
    [...readFileSync(file, 'utf8').matchAll(inRules(file) ? ANY_IMPORT : VALUE_IMPORT)].flatMap(
      ([, source]) => resolve(file, source) ?? [],
    )
  known.set(file, found)
  return found
}

/** @type {(from: string, to: string) => string[] | undefined} the shortest way by imports */
function wayBetween(from, to) {
  const ways = new Map([[from, [from]]])
  for (const [file, way] of ways) {
    for (const next of importsOf(file)) if (!ways.has(next)) ways.set(next, [...way, next])
  }
  return ways.get(to)
}

/** @type {import('eslint').Rule.RuleModule} */
export const circles = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    /** @param {import('eslint').Rule.Node & { source?: { value?: unknown }, importKind?: string, exportKind?: string }} node */
    'ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration'(node) {
      const source = node.source?.value
      if (typeof source !== 'string' || !source.startsWith('.')) return
      const counts = inRules(context.filename) || (node.importKind ?? node.exportKind) !== 'type'
      const target = counts && resolve(context.filename, source)
      const way = target && wayBetween(target, context.filename)
      if (way)
        context.report({
          node,
          message: `An import circle: ${way.map((file) => path.basename(file)).join(' → ')}.`,
        })
    },
  }),
}
