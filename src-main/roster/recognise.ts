import { toText } from './decode'
import type { Fixes } from './draft'
import { RosterError } from './error'
import type { RuleSet } from './fields'
import type { ParsedRoster } from './parsed-roster'
import { fieldsNamed } from './sheet/header'
import { readStatBlocks } from './stat-block/read'

const SAVE_AS = 'Save it as XLSX, ODS or CSV.'

/** Chats and forums put one around whatever is posted as code. */
const CODE_FENCE = /^\s*```\w*\r?\n([^]*)\n```\s*$/

const REFUSED_SIGNATURES: readonly [signature: string, reason: string][] = [
  ['\xd0\xcf\x11\xe0', `This is an old Office file, or one with a password. ${SAVE_AS}`],
  ['%PDF', 'This is a PDF. Copy the stat block or table out of it and paste that instead.'],
  ['{\\rtf', 'This is a rich text document. Copy its text and paste that instead.'],
  ['SQLite format 3', 'This is a campaign or another database. Open it and export its roster instead.'],
]

/** Picks the reader by what the file holds, since .por, .xml and .json each cover several formats. */
export async function readByContent(bytes: Uint8Array, rules: RuleSet, fixes: Fixes): Promise<ParsedRoster> {
  const start = String.fromCharCode(...bytes.subarray(0, 16))
  if (start.startsWith('PK\x03\x04')) return readArchive(bytes, rules, fixes)
  const refusal = REFUSED_SIGNATURES.find(([signature]) => start.startsWith(signature))
  if (refusal) throw new RosterError(refusal[1])
  return readText(toText(bytes).replace(CODE_FENCE, '$1'), rules, fixes)
}

async function readArchive(bytes: Uint8Array, rules: RuleSet, fixes: Fixes): Promise<ParsedRoster> {
  const parts = (await import('./archive')).unpack(bytes)
  if (parts.has('index.xml')) return (await import('./xml/hero-lab')).readPortfolio(parts)
  if (parts.has('xl/workbook.xml'))
    return (await import('./sheet/workbook')).readWorkbook('xlsx', parts, rules, fixes)
  if (parts.has('content.xml'))
    return (await import('./sheet/workbook')).readWorkbook('ods', parts, rules, fixes)
  throw new RosterError('This archive is not a spreadsheet (XLSX, ODS) or a Hero Lab portfolio.')
}

async function readText(text: string, rules: RuleSet, fixes: Fixes): Promise<ParsedRoster> {
  const start = text.trimStart().slice(0, 1000)
  if (start === '') throw new RosterError('The file is empty.')
  if (text.includes('\0'))
    throw new RosterError('This is not readable text. If it is a roster, save it again as UTF-8.')
  if (start.startsWith('PCGVERSION:')) {
    throw new RosterError(
      'A PCGen save (.pcg) holds only base scores, not the final ones. Export the character from PCGen as XML and import that.',
    )
  }
  if (/^<[?!a-z]/i.test(start)) return readXml(text)
  if (/^(\/\/.*\n|\/\*[^]*?\*\/)\s*[{[]/.test(start))
    throw new RosterError('This JSON begins with a comment, which JSON does not allow. Take the comment out.')
  if (/^(\{|\[\s*[{["\]\d])/.test(start)) return readJson(text)
  if (looksLikeStatBlock(text) && !startsWithHeadings(start, rules)) return readStatBlocks(text)
  return (await import('./sheet/csv')).readCsv(text, rules, fixes)
}

async function readXml(text: string): Promise<ParsedRoster> {
  const root = (await import('./xml/element')).parseXml(text)
  if (root.tag === 'document') return (await import('./xml/hero-lab')).readHeroLab(root)
  if (root.tag === 'character') return (await import('./xml/pcgen')).readPcgen(root)
  if (root.tag === 'root') return (await import('./xml/fantasy-grounds')).readFantasyGrounds(root)
  throw new RosterError('This XML or HTML is not from Hero Lab, PCGen or Fantasy Grounds.')
}

async function readJson(text: string): Promise<ParsedRoster> {
  const { at, parseJsonDocuments } = await import('./json')
  const documents = parseJsonDocuments(text)
  if (Array.isArray(at(documents[0], 'characters')))
    return (await import('./own')).readOwnRoster(documents[0])
  return (await import('./foundry/read')).readFoundry(documents)
}

/** A sheet, such as our own export, may hold whole stat blocks in its cells. */
function startsWithHeadings(start: string, rules: RuleSet): boolean {
  return fieldsNamed((start.split('\n', 1)[0] ?? '').split(/[,;\t|]/), rules).size >= 3
}

/** Labels run on with their numbers in a stat block; in a sheet a separator stands between them. */
function looksLikeStatBlock(text: string): boolean {
  const signs = [
    /\bStr[*_:]{0,3} {1,3}[^\s,]{1,6},?[*_ ]{1,6}Dex\b/i,
    /\bInit[*_:]{0,3} {1,3}[-+–—−]?\d/i,
    /\bhp[*_:]{0,3} {1,3}\d/i,
    /\bFort(?:itude)?[*_:]{0,3} {1,3}[-+–—−]\d/i,
  ]
  const plain = text.replaceAll('\u00a0', ' ')
  return signs.filter((sign) => sign.test(plain)).length >= 2
}
