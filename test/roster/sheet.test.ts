import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { writeOds } from 'hucre/ods'
import { writeXlsx } from 'hucre/xlsx'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { rosterJson } from '../../src-main/roster/report'
import { read, values } from './support'
import { zip } from './zip'

const ROWS = [
  ['Name', 'Level', 'Str', 'Dex', 'HP', 'Init'],
  ['Ilse Søndergård', 5, 14, 8, 27, -1],
  ['Éowa of the Fens', 4, 9, 17, 22, 3],
]
const PARTY = [
  { name: 'Ilse Søndergård', level: 5, str: 14, dex: 8, maxHp: 27, initiative: -1 },
  { name: 'Éowa of the Fens', level: 4, str: 9, dex: 17, maxHp: 22, initiative: 3 },
]
const joined = (separator, rows = ROWS) => rows.map((row) => row.join(separator)).join('\n')
const CSV = joined(',')
const TURNED = ROWS[0].map((_, column) => ROWS.map((row) => row[column]))
const headed = (headings) => CSV.replace(/.*/, headings)
const withModifiers = (headings) =>
  `${headings}\nIlse Søndergård,5,14,+2,8,-1,27,-1\nÉowa of the Fens,4,9,-1,17,3,22,3`

test.each([
  ['commas', CSV],
  ['semicolons', joined(';')],
  ['pasted cells', joined('\t')],
  ['a Markdown table', `| ${joined(' | ').replace('\n', '\n---|---\n').replaceAll('\n', ' |\n| ')} |`],
  [
    'spaces before quoted cells',
    joined(
      ', ',
      ROWS.map((row) => row.map((cell) => `"${cell}"`)),
    ),
  ],
  ['a sep= line', `sep=^\r\n${joined('^')}`],
  ['a byte-order mark and CRLF', `\ufeff${CSV.replaceAll('\n', '\r\n')}`],
  ['old Mac line endings', CSV.replaceAll('\n', '\r')],
  ['Windows-1252', iconv.encode(CSV, 'win1252')],
  ['UTF-16', iconv.encode(joined('\t'), 'utf16le', { addBOM: true })],
  ['a title with commas above semicolons', `Our party, at last, in full\n\n${joined(';')}`],
  ['empty rows', CSV.replaceAll('\n', '\n\n,,,,,\n')],
  ['an empty first column', CSV.replace(/^/gm, ',')],
  ['a total and a note below', `${CSV}\nTotal,9,,,49,\n\nUpdated on Friday`],
  ['a code fence', '```csv\n' + CSV + '\n```'],
  ['scientific notation', CSV.replace('27', '2.70E+01')],
  ['repeated headings', CSV.replace('\nÉ', `\n${ROWS[0]}\nÉ`)],
  ['other spellings', headed('CHARACTER NAME,lvl,Strength,dex_score,Hit Points (max),Init. bonus')],
  ['a blank corner', headed(',Level,Str,Dex,HP,Init')],
  ['characters in columns', joined(',', TURNED)],
  ['characters in columns under a title', `The party\n\n${joined('\t', TURNED).replace('Name', '')}`],
  ['named modifier columns', withModifiers('Name,Level,Str,Str mod,Dex,Dex (mod),HP,Init')],
  ['columns headed Mod', withModifiers('Name,Level,Str,Mod,Dex,Mod,HP,Init')],
  ['each heading twice', withModifiers('Name,Level,Str,Str,Dex,Dex,HP,Init')],
  ['headings on two lines', withModifiers('Name,Level,Str,,Dex,,HP,Init\n,,Score,Mod,Score,Mod,,')],
  ['group headings', headed('Name,Level,Abilities,,HP,Init\n,,Str,Dex,,')],
  ['a modifier in the cell', CSV.replace(',14,8,', ',14 (+2),−1 (8),')],
  ['a typographic minus', CSV.replace('-1', '−1')],
  ['an en dash', CSV.replace('-1', '– 1')],
  ['decimals and units', joined(';').replace(';5;14;8;27', ';5th;14,0;8.00;27 hp')],
  ['the roll beside the bonus', CSV.replace('Init', 'initiative_bonus,initiative').replace(/\d$/gm, '$&,19')],
  ['decomposed accents and hard spaces', CSV.normalize('NFD').replace('of the', 'of\u00a0the')],
])('%s: the same party as a clean file', async (_, input) => {
  expect(await values(input)).toEqual(PARTY)
})

describe.each([
  ['XLSX', writeXlsx],
  ['ODS', writeOds],
])('%s', (_, write) => {
  test('the party is found on a later sheet, under a title', async () => {
    const sheets = [
      { name: 'Loot', rows: [['Gold', 12]] },
      { name: 'Party', rows: [['Heroes'], [], ...ROWS] },
    ]
    expect(await values(await write({ sheets }))).toEqual(PARTY)
  })

  test('the GM can choose another sheet, and is told that there is one', async () => {
    const book = await write({
      sheets: [
        { name: 'Party', rows: ROWS },
        { name: 'Foes', rows: [ROWS[0], ['Bandit', 1]] },
      ],
    })
    expect((await read(book)).warnings.join()).toContain('"Foes" may hold characters')
    expect(await values(book, { fixes: { sheet: 'Foes' } })).toEqual([{ name: 'Bandit', level: 1 }])
  })

  test('a bad cell is named with its sheet', async () => {
    const book = await write({
      sheets: [{ name: 'Party', rows: [['Heroes'], [], ROWS[0], ['Ilse', 'five']] }],
    })
    await expect(read(book)).rejects.toThrow('cell B4 of sheet "Party"')
  })

  test('hit points that the spreadsheet turned into a date are refused', async () => {
    const book = await write({
      sheets: [
        {
          name: 'Party',
          rows: [
            ['Name', 'HP'],
            ['Ilse', new Date('2024-05-08')],
          ],
        },
      ],
    })
    await expect(read(book)).rejects.toThrow('is a date')
  })
})

test('a formula gives its saved result, and is refused without one', async () => {
  const parts = unzipSync(
    await writeXlsx({
      sheets: [
        {
          name: 'Party',
          rows: [
            ['Name', 'Level'],
            ['Ilse', 7],
          ],
        },
      ],
    }),
  )
  const path = 'xl/worksheets/sheet1.xml'
  const book = (cell) => zip({ ...parts, [path]: strFromU8(parts[path]).replace('<v>7</v>', cell) })
  expect(await values(book('<f>1+1</f><v>7</v>'))).toEqual([{ name: 'Ilse', level: 7 }])
  await expect(read(book('<f>1+1</f>'))).rejects.toThrow('formulas are never run')
})

test.each([
  ['Name,HP\nIlse,19/27', { hp: 19, maxHp: 27 }],
  ['Name,HP,Max HP\nIlse,19,27', { hp: 19, maxHp: 27 }],
  ['Name,Current HP,HP\nIlse,-2,27', { hp: -2, maxHp: 27 }],
  ['Name,Class\nIlse,Mystic 3 / Scout 2', { class: 'Mystic 3 / Scout 2', level: 5 }],
  ['Name,Con,Dex mod\nIlse,—,+2', {}],
  ['Name,Armor\nIlse,None', { armor: 'None', armorFailure: 0 }],
  ['Name,Armor,Armor failure\nIlse,Chainmail,0.2', { armor: 'Chainmail', armorFailure: 20 }],
  ['Name\tLevel\n"Red" Ilse\t5', { name: '"Red" Ilse', level: 5 }],
  ['Name,Metamagic\nIlse,"Still Spell\nSilent Spell"', { metamagic: 'Still Spell, Silent Spell' }],
])('%j reads as %j', async (input, expected) => {
  expect(await values(input)).toEqual([{ name: 'Ilse', ...expected }])
})

test.each([
  ['Name,Level\n\nIlse,five', 'party: In cell B3 (Ilse), Level "five" is not a whole number.'],
  ['Name,Ilse,Oren\nLevel,5,4.5', 'cell C2 (Oren), Level "4.5"'],
  ['Name,Level\nIlse,500', 'is not between 0 and 99'],
  ['Name,Level\n,5\nOren,4', 'cell A2'],
  ['Name,Str\nIlse,+2', 'looks like a modifier'],
  ['Name,Str,Dex,Con,Int\nIlse,2,0,1,3', 'looks like a modifier'],
  ['Name,HP\nIlse,27/19', 'more than its maximum'],
  ['Name,HP\nIlse,1.000', '"1.000" is not a whole number'],
  ['Name,Level\nIlse,=2+3', 'formulas are never run'],
  ['Name,Level,Level\nIlse,5,6', 'column B and column C'],
  ['Name,Player\nReed, Tobin,Sam', 'Row 2 is too long: cell C2'],
  ['Name,Level\n"Ilse,5\nOren,4', 'In row 2, a cell opens with a quotation mark'],
  ['Name,Level\nIlse,5\nilse,6', 'is used twice'],
  ['Name,Level\nIl\ufffdse,5', 'unreadable letters'],
  ['\ufeffName,Level\nZoÃ«,5', 'cell A2, Name "ZoÃ«" looks garbled'],
  ['Ilse,5\nOren,4', 'No column is headed Name'],
  ['Name,Level', 'holds no characters'],
  ['Name,Vigor,Wits,Spirit\nKesh,9,15,16', 'for Red Age, not Rocksfall'],
])('%j is refused: %s', async (input, message) => {
  await expect(read(input)).rejects.toThrow(message)
})

describe('a preview', () => {
  const input = 'Who,Level,Armor,Notes\nIlse,five,Chainmail,brave'
  const columns = { 0: 'name' }

  test('shows the guessed mapping even without a name column', async () => {
    const { sheet, problems } = await read(input, { preview: true })
    expect(sheet.columns.map(({ label, field }) => [label, field])).toEqual([
      ['A', null],
      ['B', 'level'],
      ['C', 'armor'],
      ['D', null],
    ])
    expect(problems).toHaveLength(1)
  })

  test('says of each field how it came and from which cell', async () => {
    const { drafts, problems } = await read(input, { preview: true, fixes: { columns } })
    expect(drafts[0].fields).toMatchObject({
      name: { status: 'read', place: 'cell A2' },
      level: { status: 'bad', text: 'five', place: 'cell B2' },
      armorFailure: { status: 'derived', value: 30 },
      str: { status: 'missing' },
    })
    expect(problems).toMatchObject([{ draft: drafts[0].id, field: 'level' }])
  })

  test('fixes are checked and derived from like any cell', async () => {
    const fields = [
      { draft: 1, field: 'level', text: '5' },
      { draft: 1, field: 'armor', text: 'Hide' },
    ]
    expect(await values(input, { fixes: { columns, fields } })).toEqual([
      { name: 'Ilse', level: 5, armor: 'Hide', armorFailure: 20 },
    ])
  })

  test('a sheet with no headings can be mapped by hand', async () => {
    expect(await values('Ilse,5', { fixes: { columns: { 0: 'name', 1: 'level' } } })).toEqual([
      { name: 'Ilse', level: 5 },
    ])
  })
})

test('the sample parties read in full, in the shape that the command line prints', async () => {
  const rocksfall = rosterJson(await read(readFileSync('resources/rosters/rocksfall-party.csv')))
  expect(rocksfall).toMatchObject({ companions: [], warnings: [] })
  expect(rocksfall.characters[0].bmb).toBeNull()
  expect(rocksfall.characters[3]).toMatchObject({
    name: 'Tobin "Two-Coats" Reed',
    player: 'Player 4',
    class: 'Soldier',
    level: 5,
    abilities: { str: 17, dex: 12, con: 14, int: 11, wis: 10, cha: 8 },
    maxHp: 48,
    initiative: 1,
    bmb: 1,
    armorFailure: 30,
    shieldFailure: 15,
    fos: 2,
    roots: 0,
  })
  const redAge = await values(readFileSync('resources/rosters/red-age-party.csv'), { rules: 'red-age' })
  expect(redAge[3]).toEqual({
    name: 'Vey the Unmoored',
    player: 'Player 4',
    tradition: 'Malison',
    level: 7,
    casterLevel: 7,
    vigor: 8,
    dexterity: 13,
    wits: 16,
    spirit: 18,
    maxHp: 20,
    maxMana: 26,
    instruments: 'Implement, Talisman, Patron, Transfiguration',
  })
})

test('Red Age words and thousands are read as people type them', async () => {
  const input = 'Name;Tradition;XP;Saves\nKesh;sorceress;16.000;dex and SPIRIT'
  expect(await values(input, { rules: 'red-age' })).toEqual([
    { name: 'Kesh', tradition: 'Sorcerer', xp: 16000, proficientSaves: 'Dexterity, Spirit' },
  ])
  await expect(read('Name,Tradition\nKesh,Wizard', { rules: 'red-age' })).rejects.toThrow('cell B2')
})
