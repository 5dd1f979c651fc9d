import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { rosterTemplate, writeRosterCsv, writeRosterJson } from '../../src-main/roster/own'
import { rosterJson } from '../../src-main/roster/report'
import { MIRA } from './samples'
import { read, values } from './support'

const PARTIES = {
  rocksfall: [
    {
      ...MIRA,
      player: '@zoë',
      class: 'Mystic',
      hp: -3,
      bmb: 3,
      armor: '+1 chainmail',
      armorFailure: 10,
      shield: 'Buckler',
      shieldFailure: 5,
      fos: 4,
      roots: 0,
      mysticDiscount: 2,
      metamagic: 'Still Spell, Extend Spell',
      age: 40,
    },
    { name: '=SUM(A1)', level: 1 },
    { name: '\'=Tobin, "Two-Coats"' },
    { name: 'The Watcher in the Reeds of the Fen, Jr.' },
    { name: 'Total' },
  ],
  'red-age': [
    {
      name: 'Vey',
      player: 'Sam',
      tradition: 'Malison',
      level: 7,
      casterLevel: 6,
      vigor: 8,
      dexterity: 13,
      wits: 16,
      spirit: 18,
      maxHp: 20,
      hp: 9,
      initiative: -1,
      maxMana: 26,
      prof: 4,
      xp: 65000,
      proficientSaves: 'Wits, Spirit',
      instruments: 'Implement: Ash wand, Patron',
      spells: 'Ward, Far Step',
      age: 52,
    },
  ],
}

describe.each([
  ['JSON', writeRosterJson],
  ['CSV', writeRosterCsv],
])('our %s export', (_, write) => {
  test.each(['rocksfall', 'red-age'])('reads back whole for %s', async (rules) => {
    expect(await values(write(PARTIES[rules], rules), { rules })).toEqual(PARTIES[rules])
  })

  test('is refused by the other rule set', async () => {
    await expect(read(write(PARTIES['red-age'], 'red-age'))).rejects.toThrow('for Red Age')
  })

  test('keeps any name', async () => {
    const letter = fc.constantFrom(...'aZé龍🎲"\',;|=+-@<>{}#:. ')
    const name = fc
      .string({ unit: letter, minLength: 1 })
      .map((text) => text.replace(/ +/g, ' ').trim())
      .filter(Boolean)
    await fc.assert(
      fc.asyncProperty(name, async (name) => {
        expect(await values(write([{ name, level: 3 }], 'rocksfall'))).toEqual([{ name, level: 3 }])
      }),
      { seed: 5, numRuns: 200 },
    )
  })
})

test('no text in the CSV can start a formula', () => {
  const cells = Papa.parse(writeRosterCsv(PARTIES.rocksfall, 'rocksfall')).data.flat()
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual(['-3', '-1'])
})

test('what the command line prints can be imported', async () => {
  const printed = rosterJson(await read(writeRosterCsv(PARTIES['red-age'], 'red-age'), { rules: 'red-age' }))
  expect(await values(JSON.stringify(printed), { rules: 'red-age' })).toEqual(PARTIES['red-age'])
})

test('an export from a newer version is refused', async () => {
  await expect(
    read(writeRosterJson([MIRA], 'rocksfall').replace('"version": 1', '"version": 2')),
  ).rejects.toThrow('newer version')
})

test.each(['rocksfall', 'red-age'])('every heading of the %s template is understood', async (rules) => {
  const { sheet, drafts } = await read(`${rosterTemplate(rules)}Mira,Sam`, { rules })
  expect(sheet.columns.filter(({ field }) => !field)).toEqual([])
  expect(drafts[0].fields.player.value).toBe('Sam')
})
