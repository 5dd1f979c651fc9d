import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { afflictionItem, afflictionOffers, ownAffliction } from '../../src-main/library/afflictions'
import { Library } from '../../src-main/library/library'
import { librarySpells } from '../../src-main/library/spells'
import { arena } from '../rules/pathfinder/arena'

const LINE = 'Arsenic: poison; save Fort DC 30; effect 3 Wis'
const folder = mkdtempSync(join(tmpdir(), 'wildsurge-'))
afterAll(() => rmSync(folder, { recursive: true }))

test('the GM’s own affliction takes the place of a common one, and a correction keeps its line', async () => {
  const library = new Library(folder)
  await library.save({ afflictions: [afflictionItem(LINE)] })
  expect(afflictionOffers(library, 'arsen')).toEqual([{ name: 'Arsenic', summary: LINE, tag: 'yours' }])
  expect(librarySpells(library, 'rocksfall')).toEqual({ spells: [], trouble: null })

  const game = arena()
  const typed = { type: 'afflict', targets: ['Ana'], affliction: 'Arsenic' }
  const command = { ...typed, ...ownAffliction(typed, library, game.world) }
  expect(game.do({ ...command, dice: [19] }).creature('Ana').sheet.damage).toEqual({ wis: 3 })

  await library.save({ afflictions: [afflictionItem(LINE.replace('3 Wis', '1 Int'))] })
  expect(ownAffliction(typed, library, game.world, { command })).toEqual({ definition: LINE })
})

test.each([
  ['save Fort DC 14; effect 1 Str', 'its name'],
  ['Bog venom: save Fort DC 14; frequency often; effect 1 Str', 'frequency'],
])('“%s” is not kept', (line, reason) => {
  expect(() => afflictionItem(line)).toThrow(reason)
})
