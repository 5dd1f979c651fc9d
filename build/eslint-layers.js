import path from 'node:path'

const ROOT = path.resolve(import.meta.dirname, '..')
const CORE = ['api', 'rules']
const FORMATS = ['store', 'roster', 'export']

/** @type {Record<string, string[] | undefined>} */
const MAY_IMPORT = {
  shell: ['service', 'library', 'campaign', ...FORMATS, ...CORE],
  service: ['library', 'campaign', ...FORMATS, ...CORE],
  cli: ['library', 'campaign', ...FORMATS, ...CORE],
  library: ['campaign', ...FORMATS, ...CORE],
  campaign: [...FORMATS, ...CORE],
  store: ['roster', ...CORE],
  export: ['roster', ...CORE],
  roster: ['rules'],
  api: ['rules'],
  rules: [],
}
const PURE_PACKAGES = ['zod', 'virtual:spell-catalogue']

/** The parts of rules/, lowest first. Each imports only from itself and from those before it. */
const RULES_ORDER = [
  ...['core/basics', 'core/world', 'core/journal', 'core/engine'],
  ...['notation', 'creatures', 'dice', 'time', 'effects', 'odds', 'tables', 'party', 'resolver', 'spells'],
  ...['attacks', 'encounter', 'downtime', 'commands', 'shared', 'red-age'],
  ...[
    'pathfinder/notation',
    'pathfinder/sheet',
    'pathfinder/stats',
    'pathfinder/health',
    'pathfinder/abilities',
    'pathfinder/attacks',
  ],
  ...['pathfinder', 'pathfinder/views', 'rocksfall', 'rule-sets'],
]

/** @type {(file: string) => string} */
const fromRoot = (file) => path.relative(ROOT, file).replaceAll(path.sep, '/')
/** @type {(file: string) => string | undefined} */
const layerOf = (file) =>
  file.startsWith('src-renderer/') ? 'renderer' : /^src-main\/([^/]+)/.exec(file)?.[1]
/** @type {(file: string) => string | undefined} the most particular part that holds it */
const partOf = (file) =>
  RULES_ORDER.toSorted((a, b) => b.length - a.length).find((part) =>
    `${file.replace(/\.ts$/, '')}/`.startsWith(`src-main/rules/${part}/`),
  )

/** @type {(file: string, target: string) => string | undefined} */
function rulesRefusal(file, target) {
  const [from, to] = [partOf(file), partOf(target)]
  if (!from || !to) return 'List this folder of rules/ in RULES_ORDER, in build/eslint-layers.js.'
  const acrossSystems = to === 'red-age' && from !== to && from !== 'rule-sets'
  return acrossSystems || RULES_ORDER.indexOf(to) > RULES_ORDER.indexOf(from)
    ? `In rules/, ${from} may not import ${to}: imports point one way, types included.`
    : undefined
}

/**
 * @param {string} file the importer, from the project's root
 * @param {string} source as written in the import
 * @param {boolean} typesOnly
 * @returns {string | undefined} why the import is refused
 */
function refusal(file, source, typesOnly) {
  const from = layerOf(file) ?? ''
  if (source.startsWith('@api/')) {
    if (from !== 'renderer') return 'The @api alias is for the renderer.'
    return typesOnly ? undefined : 'The renderer imports only types from @api: write `import type`.'
  }
  if (!source.startsWith('.')) return packageRefusal(from, source)

  const target = path.posix.join(path.posix.dirname(file), source)
  if (target.startsWith('resources/') || target === 'package.json') return undefined
  const to = layerOf(target) ?? target
  if (from === 'rules' && to === 'rules') return rulesRefusal(file, target)
  if (to === from || MAY_IMPORT[from]?.includes(to) || (from === 'api' && typesOnly)) return undefined
  return `${from} may not import ${to}: imports point one way.`
}

/** @type {(layer: string, name: string) => string | undefined} */
function packageRefusal(layer, name) {
  if (/^electron($|\/)/.test(name) && layer !== 'shell') return 'Only shell/ imports Electron.'
  if (layer === 'rules' && !PURE_PACKAGES.includes(name))
    return `rules/ is pure, so it may not import ${name}.`
  if (layer === 'renderer' && name.startsWith('node:')) return 'There is no Node in the renderer.'
  return undefined
}

/** @type {import('eslint').Rule.RuleModule} */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = fromRoot(context.filename)
    /** @param {import('eslint').Rule.Node & { source?: { value?: unknown }, importKind?: string, exportKind?: string }} node */
    function check(node) {
      if (typeof node.source?.value !== 'string') return
      const typesOnly = node.type.startsWith('TS') || (node.importKind ?? node.exportKind) === 'type'
      const message = refusal(file, node.source.value, typesOnly)
      if (message) context.report({ node, message })
    }
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration':
        check,
    }
  },
}
