import { expect, test } from 'vitest'
import { readRoster } from '../../src-main/roster/read'
import { rosterJson } from '../../src-main/roster/report'

async function read(text) {
  return rosterJson(await readRoster({ name: 'party.csv', bytes: Buffer.from(text) }, { rules: 'red-age' }))
}

test('a spreadsheet gives what a fight needs', async () => {
  const { characters } = await read(
    'Name,Vigor,Armour,Shield,Defence,Attacks,Life,Wounds,Reserve HP,Spell DC\nDagr,17,Medium,yes,18,spear +6 (1d8+2),12/16,1,20,15',
  )
  expect(characters).toMatchObject([
    {
      armor: 'medium',
      shield: true,
      defense: 18,
      melee: 'spear +6 (1d8+2)',
      life: 12,
      maxLife: 16,
      woundCount: 1,
      reserveHp: 20,
      spellDc: 15,
    },
  ])
})

test.each([
  ['Plate mail', 'no', 'heavy', false],
  ['chain shirt', 'buckler', 'light', true],
  ['Chainmail and shield', '', 'medium', true],
  ['none', 'none', '', false],
])('"%s" with shield "%s"', async (written, carried, armor, shield) => {
  const { characters } = await read(`Name,Vigor,Armor,Shield\nDagr,17,${written},${carried}`)
  expect(characters).toMatchObject([{ armor, shield }])
})

test('armour of no known weight is left out, with a warning', async () => {
  const { characters, warnings } = await read('Name,Vigor,Armor\nDagr,17,bones')
  expect([characters[0].armor, warnings.join()]).toEqual([
    null,
    expect.stringContaining('not light, medium or heavy'),
  ])
})
