import Database from 'better-sqlite3'
import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { Library } from '../../src-main/library/library'
import { troubleWith } from '../../src-main/library/trouble'
import { freshLibrary, monster, names, ref } from './support'

function alter(library, sql) {
  const db = new Database(library.path)
  db.exec(sql)
  db.close()
}

test('a library that was never saved to is empty, and reading it makes no file', () => {
  const library = freshLibrary()
  expect([names(library), library.find(ref('Ghoul')), existsSync(library.path)]).toEqual([[], null, false])
})

test('a name is one item in each rule set, however it is typed', async () => {
  const library = freshLibrary()
  await library.save({
    creatures: [monster('Ghoul'), monster('Rat'), { ...monster('Ghoul'), rules: 'red-age' }],
  })
  const again = await library.save({
    creatures: [monster('GHOUL', { maxHp: 20 }), monster('Rat'), monster('Bat')],
  })
  expect(again.text).toBe(
    'Saved 2 creatures to the library, in place of 1 of the same name. It already had 1 more.',
  )
  expect(names(library)).toEqual(['Bat', 'GHOUL', 'Rat'])
  expect(library.find(ref(' ghoul'))).toMatchObject({ values: { maxHp: 20 } })
  expect(library.find({ ...ref('ghoul'), rules: 'red-age' })).toMatchObject({ values: { maxHp: 13 } })
})

test('removing and replacing are taken back, newest first', async () => {
  const library = freshLibrary()
  await library.save({ creatures: [monster('Ghoul'), monster('Rat')] })
  const replaced = await library.save({ creatures: [monster('Ghoul', { maxHp: 20 })] })
  await library.remove([ref('ghoul')])
  await expect(library.undo(replaced.change!)).rejects.toThrow('changed since')
  await library.undo()
  expect(library.find(ref('Ghoul'))).toMatchObject({ values: { maxHp: 20 } })
  await library.undo()
  expect(library.all('creatures')).toEqual([monster('Ghoul'), monster('Rat')])
})

test('a change that is refused in part changes nothing', async () => {
  const library = freshLibrary()
  await library.save({ creatures: [monster('Ghoul')] })
  await expect(library.remove([ref('Ghoul'), ref('Lich')])).rejects.toThrow('no creature called "Lich"')
  await expect(library.save({ creatures: [monster('Rat'), monster('')] })).rejects.toThrow('cannot be saved')
  expect(names(library)).toEqual(['Ghoul'])
})

test('writers that start together on a new library lose nothing', async () => {
  const folder = dirname(freshLibrary().path)
  const saved = await Promise.all(
    ['A', 'B', 'C'].map((name) => new Library(folder).save({ creatures: [monster(name)] })),
  )
  expect(saved.flatMap(({ warnings }) => warnings)).toEqual([])
  expect(names(new Library(folder))).toEqual(['A', 'B', 'C'])
})

test.each([
  ['cut short', (library) => truncateSync(library.path, 5000), 'cut short'],
  ['emptied', (library) => truncateSync(library.path, 0), 'the file is empty'],
  ['overwritten', (library) => writeFileSync(library.path, 'notes'), 'not a Wildsurge library'],
  [
    'changed by hand',
    (library) => alter(library, `UPDATE items SET data = replace(data, '13', '31')`),
    '"Ghoul" is not as it was saved',
  ],
  [
    'given a trigger',
    (library) => alter(library, 'CREATE TRIGGER t AFTER INSERT ON items BEGIN SELECT 1; END'),
    'did not put there',
  ],
])('a library that is %s says so, and is restored with the damaged file kept', async (_, spoil, why) => {
  const library = freshLibrary()
  await library.save({ creatures: [monster('Ghoul')] })
  spoil(library)
  const spoiled = readFileSync(library.path)
  expect(() => library.find(ref('Ghoul'))).toThrow(why)
  const keptAs = /kept as (.*)\.$/.exec(await library.restore())?.[1]
  expect(library.find(ref('Ghoul'))).toEqual(monster('Ghoul'))
  expect(readFileSync(keptAs!).equals(spoiled)).toBe(true)
})

test('what is taken back is redone, oldest first, until another change is made', async () => {
  const library = freshLibrary()
  const states = []
  const state = () => library.all('creatures').map(({ name, values }) => `${name} ${values.maxHp}`)
  for (const change of [
    () => library.save({ creatures: [monster('Ghoul'), monster('Rat')] }),
    () => library.save({ creatures: [monster('Ghoul', { maxHp: 20 })] }),
    () => library.remove([ref('Ghoul'), ref('Rat')]),
  ]) {
    await change()
    states.push(state())
  }
  for (let left = states.length; left > 0; left--) await library.undo()
  for (const expected of states) {
    await library.redo()
    expect(state()).toEqual(expected)
  }
  await library.undo()
  await library.undo()
  await expect(library.redo(-1)).rejects.toThrow('changed since')
  await library.save({ creatures: [monster('Bat')] })
  await expect(library.redo()).rejects.toThrow('no change to redo')
  expect([state(), await library.check()]).toEqual([['Bat 13', 'Ghoul 13', 'Rat 13'], null])
})

test('a damaged library takes no change', async () => {
  const library = freshLibrary()
  await library.save({ creatures: [monster('Ghoul')] })
  alter(library, `UPDATE items SET name = 'Ghast'`)
  const before = readFileSync(library.path)
  await expect(library.save({ creatures: [monster('Rat')] })).rejects.toThrow(
    '"Ghast" is not as it was saved. Nothing was changed.',
  )
  expect(readFileSync(library.path).equals(before)).toBe(true)
})

test('a deleted library is brought back before anything is added to it', async () => {
  const library = freshLibrary()
  await library.save({ creatures: [monster('Ghoul')] })
  rmSync(library.path)
  expect((await library.save({ creatures: [monster('Rat')] })).warnings).toEqual([
    `${library.path} was missing, so it was first restored from its backup.`,
  ])
  await library.restore()
  expect(names(library)).toEqual(['Ghoul', 'Rat'])
})

test('a restore carries over the sound items that no backup has', async () => {
  const library = freshLibrary()
  await library.save({ creatures: [monster('Ghoul'), monster('Rat')] })
  rmSync(join(library.dataFolder, 'Backups'), { recursive: true })
  alter(library, `UPDATE items SET summary = '' WHERE name = 'Ghoul'`)
  expect(await library.restore()).toContain('Carried over, being sound: Rat.')
  expect([names(library), await troubleWith(library)]).toEqual([['Rat'], null])
})

test('a damaged library with no backup can be set aside, and a sound one cannot', async () => {
  const library = freshLibrary()
  await library.save({ creatures: [monster('Ghoul')] })
  rmSync(join(library.dataFolder, 'Backups'), { recursive: true })
  await expect(library.restore()).rejects.toThrow('no good backup')
  truncateSync(library.path, 5000)
  expect(await troubleWith(library)).toMatchObject({ remedy: 'start-again' })
  await library.restore()
  expect([names(library), await troubleWith(library)]).toEqual([[], null])
})

test('a newer format is refused untouched', async () => {
  const library = freshLibrary()
  await library.save({ creatures: [monster('Ghoul')] })
  alter(library, 'PRAGMA user_version = 9')
  const before = readFileSync(library.path)
  await expect(library.save({ creatures: [monster('Rat')] })).rejects.toThrow('newer Wildsurge')
  expect(readFileSync(library.path).equals(before)).toBe(true)
})

test('a change stands when its backup cannot be made', async () => {
  const library = freshLibrary()
  await library.save({ creatures: [monster('Ghoul')] })
  const backups = join(dirname(library.path), 'Backups')
  rmSync(backups, { recursive: true })
  writeFileSync(backups, '')
  expect((await library.save({ creatures: [monster('Rat')] })).warnings[0]).toMatch(/^Cannot back up/)
  expect(names(library)).toEqual(['Ghoul', 'Rat'])
})
