import { expect, test } from 'vitest'
import { importFiles } from '../../src-main/library/import/import'
import { freshLibrary, names, ref } from './support'

function list(...rows) {
  const text = ['name,school,spell_level,range,duration,saving_throw,description', ...rows].join('\n')
  return { files: [{ name: 'spells.csv', bytes: Buffer.from(text) }], rules: 'rocksfall' }
}

test('a list that is imported again brings its facts and text, and leaves what the GM gave its spells', async () => {
  const library = freshLibrary()
  const spell = (name) => library.find(ref(name, 'spells'))
  await importFiles(
    library,
    list("Wren's Nettle,evocation,1,close,see text,Will negates,Old.", 'Fireball,evocation,3,long,,,Old.'),
  )
  const given = { outcomes: [{ kind: 'damage', amount: '1d4' }], byHand: 'It itches.', duration: '3 rounds' }
  await library.save({ spells: ["Wren's Nettle", 'Fireball'].map((name) => ({ ...spell(name), ...given })) })
  await importFiles(
    library,
    list('Wrens nettle,evocation,2,medium,see text,Will negates,New.', 'Fireball,evocation,4,long,,,New.'),
  )
  expect(names(library, 'spells')).toEqual(['Fireball', "Wren's Nettle"])
  expect(spell("Wren's Nettle")).toMatchObject({ ...given, level: 2, range: 'medium', text: 'New.' })
  expect(spell('Fireball')).toMatchObject({ ...given, level: 4, text: 'New.' })
})
