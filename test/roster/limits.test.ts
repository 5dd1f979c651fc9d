import fc from 'fast-check'
import { strToU8, unzipSync } from 'fflate'
import { writeOds } from 'hucre/ods'
import { writeXlsx } from 'hucre/xlsx'
import { expect, test } from 'vitest'
import { writeRosterJson } from '../../src-main/roster/own'
import { RosterError } from '../../src-main/roster/read'
import {
  actor,
  change,
  GROUNDS,
  HERO_LAB,
  MIRA,
  OLD_PORTFOLIO,
  PCGEN,
  portfolio,
  STAT_BLOCK,
  WIZARD,
} from './samples'
import { read, values } from './support'
import { zip } from './zip'

const MB = 1024 * 1024
const HUGE = zip({ 'content.xml': new Uint8Array(101 * MB) })
const party = (count) =>
  `Name,Level\n${Array.from({ length: count }, (_, index) => `Bandit ${index},1`).join('\n')}`
const nestedXml = (depth) =>
  PCGEN.replace('<basics>', `${'<a>'.repeat(depth - 1)}${'</a>'.repeat(depth - 1)}<basics>`)
const nestedJson = (depth) =>
  JSON.stringify(actor()).replace('{', `{"a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)},`)

function claimingSize(archive, size) {
  const bytes = Buffer.from(archive)
  bytes.writeUInt32LE(size, 22)
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24)
  return bytes
}

test.each([
  ['an empty file', () => '', 'empty'],
  ['blank lines', () => '\r\n\r\n', 'empty'],
  ['prose', () => 'Once upon a time\nthere was a party', 'not a roster'],
  ['a PDF', () => '%PDF-1.7', 'This is a PDF'],
  ['binary data', () => new Uint8Array([1, 0, 0, 200, 0, 7, 0, 0]), 'not readable text'],
  ['another archive', () => zip({ 'notes.txt': 'hello' }), 'not a spreadsheet'],
  ['a byte over 20 MB', () => new Uint8Array(20 * MB + 1), '20 MB'],
  ['an archive that declares over 100 MB', () => HUGE, '100 MB'],
  ['an archive that hides over 100 MB', () => claimingSize(HUGE, 10), '100 MB'],
  ['65 levels of XML', () => nestedXml(65), '64 levels'],
  ['65 levels of JSON', () => nestedJson(65), '64 levels'],
  ['65 levels inside a workbook', () => zip({ 'content.xml': nestedXml(65) }), '64 levels'],
  ['2,001 rows', () => party(2001), '2,000 characters'],
  ['2,001 stat blocks', () => STAT_BLOCK.repeat(2001), '2,000 characters'],
  ['2,001 actors', () => JSON.stringify(Array(2001).fill(actor())), '2,000 characters'],
  [
    '2,001 heroes',
    () => `<document><public>${'<character/>'.repeat(2001)}</public></document>`,
    '2,000 characters',
  ],
  ['a huge cell', () => `Name,Notes\nIlse,${'a'.repeat(10_001)}`, 'Cell B2 is longer'],
  ['a huge name', () => PCGEN.replace('Mira', 'a'.repeat(201)), 'longer than 200'],
])('%s is refused', { timeout: 60_000 }, async (_, input, message) => {
  await expect(read(input())).rejects.toThrow(message)
})

test('files right at the limits are read', async () => {
  expect(await values(party(2000))).toHaveLength(2000)
  expect(await values(nestedXml(64))).toHaveLength(1)
  expect(await values(nestedJson(64))).toHaveLength(1)
})

const PIECES = [
  '',
  '"',
  ',',
  '\n',
  '<',
  '>',
  '</a>',
  '&#0;',
  '{',
  '[',
  ']',
  'null',
  '-',
  '9999999999',
  '(',
  '__proto__',
  'constructor',
  '\t',
  'Init +1',
  '—',
]
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(...PIECES)), {
  minLength: 1,
  maxLength: 4,
})

function damaged(bytes, changes) {
  return changes.reduce((result, [position, cut, piece]) => {
    const at = position % (result.length + 1)
    return Buffer.concat([result.subarray(0, at), strToU8(piece), result.subarray(at + cut)])
  }, bytes)
}

async function expectSoundOrRefused(input) {
  const outcome = await read(input, { preview: true }).catch((error) => error)
  // Only a fault that no reader foresaw has a cause.
  if (outcome instanceof RosterError && !outcome.cause) return
  if (outcome instanceof Error) throw outcome.cause ?? outcome
  for (const { value } of outcome.drafts.flatMap(({ fields }) => Object.values(fields))) {
    expect(value === null || typeof value === 'string' || Number.isSafeInteger(value)).toBe(true)
  }
}

const SHEETS = {
  sheets: [
    {
      name: 'Party',
      rows: [
        ['Name', 'Level'],
        ['Ilse', 5],
      ],
    },
  ],
}
const ARCHIVES = { portfolio: portfolio(), XLSX: await writeXlsx(SHEETS), ODS: await writeOds(SHEETS) }
const TEXTS = {
  CSV: 'Name,Level,Str,HP\n"Reed, Tobin",5,14 (+2),19/27\nIlse,4,9,22',
  Foundry: JSON.stringify(actor([WIZARD, change('mhp', 'max(3, @attributes.hd.total)')])),
  export: writeRosterJson([MIRA], 'rocksfall'),
  STAT_BLOCK,
  HERO_LAB,
  OLD_PORTFOLIO,
  PCGEN,
  GROUNDS,
}

test.each(Object.entries({ ...TEXTS, ...ARCHIVES }).map(([name, input]) => ({ name, input })))(
  'a damaged $name file is read or refused, never a crash',
  { timeout: 60_000 },
  async ({ input }) => {
    const bytes = typeof input === 'string' ? strToU8(input) : input
    await fc.assert(
      fc.asyncProperty(edits, (changes) => expectSoundOrRefused(damaged(bytes, changes))),
      { seed: 1, numRuns: 120 },
    )
  },
)

test.each(Object.keys(ARCHIVES))(
  'a %s with a damaged part is read or refused',
  { timeout: 60_000 },
  async (name) => {
    const parts = unzipSync(ARCHIVES[name])
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...Object.keys(parts)), edits, (path, changes) =>
        expectSoundOrRefused(zip({ ...parts, [path]: damaged(parts[path], changes) })),
      ),
      { seed: 2, numRuns: 80 },
    )
  },
)

test('an actor with any JSON in place of its data is read or refused', { timeout: 60_000 }, async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), fc.jsonValue(), (one, other) =>
      expectSoundOrRefused(
        JSON.stringify(
          actor([one, { ...WIZARD, system: { level: one, changes: [other] } }], {
            abilities: { str: { value: other } },
          }),
        ),
      ),
    ),
    { seed: 3, numRuns: 150 },
  )
})
