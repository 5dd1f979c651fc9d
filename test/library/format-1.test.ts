import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Campaign } from '../../src-main/campaign/campaign'
import { runScript } from '../../src-main/campaign/script'
import { stateJson } from '../../src-main/campaign/views/state'
import { copyingFrom } from '../../src-main/library/copying'
import { readExport, writeExport } from '../../src-main/library/exchange'
import { FIXTURES } from '../store/released'
import { closedLater, folder } from '../store/support'
import { freshLibrary, names } from './support'

const exported = JSON.parse(readFileSync(join(FIXTURES, 'library-1/export.json'), 'utf8'))

/** A later Wildsurge may keep outcomes and consequences in other shapes, but none may go missing. */
function outline({ creatures, fights, tables, spells }) {
  return {
    creatures,
    fights,
    tables: tables.map(({ name, rules, tables: [{ rows }] }) => ({
      name,
      rules,
      rows: rows.map(({ text, consequences = [] }) => [text, consequences.length]),
    })),
    spells: spells.map(({ name, rules, level, summary, text, outcomes }) => [
      ...[name, rules, level, summary, text],
      outcomes.length,
    ]),
  }
}

function released() {
  const library = freshLibrary()
  mkdirSync(library.dataFolder, { recursive: true })
  copyFileSync(join(FIXTURES, 'library-1/Library.sqlite'), library.path)
  return library
}

test('a library of format 1 opens whole, and its last change can be taken back', async () => {
  const library = released()
  expect(await library.check()).toBeNull()
  expect(outline(JSON.parse(writeExport(library)))).toMatchObject(outline(exported))
  await library.undo()
  expect(names(library)).toEqual(['Bog Hound', 'Mire Hulk', 'Removed Rat'])
  await library.redo()
  expect(names(library)).toEqual(['Bog Hound', 'Mire Hulk'])
  expect(await library.check()).toBeNull()
  expect(readdirSync(library.dataFolder)).toContain('Library (format 1).sqlite')
})

test('its export imports whole', async () => {
  const library = freshLibrary()
  await library.save(readExport(exported, 'export.json'))
  expect(outline(JSON.parse(writeExport(library)))).toMatchObject(outline(exported))
})

test('a new campaign can use its fights and spells', async () => {
  const campaign = closedLater(
    Campaign.create(join(folder(), 'New.wildsurge'), { rules: 'rocksfall', name: 'New' }),
  )
  const values = { class: 'Mystic', level: 6, int: 18, con: 16, dex: 10, maxHp: 30, fos: 9, ac: 10 }
  const lines = [
    { type: 'add-character', name: 'Ash', values },
    { type: 'prepare-fight', like: 'The mill' },
    { type: 'take-fos', who: 'Ash', doses: 4 },
    { type: 'cast', who: 'Ash', spell: 'Shield', resolve: true, targets: ['Ash'], dice: [20] },
  ]
  await runScript(campaign, lines.map((line) => JSON.stringify(line)).join('\n'), {
    complete: copyingFrom(released()),
  })
  expect(stateJson(campaign).characters).toMatchObject([
    { name: 'Ash', totals: { ac: 13 } },
    { name: 'Bog Hound 1', sr: 11 },
    { name: 'Bog Hound 2', sr: 11 },
  ])
})
