import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { rosterJson } from '../../src-main/roster/report'
import { GROUNDS, GROUNDS_SHEET, HERO_LAB, MIRA, OLD_PORTFOLIO, PCGEN, portfolio } from './samples'
import { read, values } from './support'

test.each([
  ['XML export', HERO_LAB],
  ['portfolio with no images', portfolio()],
])('a Hero Lab %s keeps a familiar apart from its owner', async (_, input) => {
  expect((await values(input))[0]).toEqual({
    ...MIRA,
    feats: 'Dodge, Odd Spell',
    player: 'Sam',
    class: 'Wizard',
    hp: 11,
    age: 31,
    armor: 'Scale mail',
    armorFailure: 25,
    shield: 'Buckler',
    shieldFailure: 5,
    metamagic: 'Odd Spell',
  })
  expect(rosterJson(await read(input))).toMatchObject({
    characters: [{ name: 'Mira' }],
    companions: [{ name: 'Soot', owner: 'Mira', level: 1, maxHp: 4 }],
  })
})

test('an old portfolio is Latin-1 with Windows character references', async () => {
  expect(await values(iconv.encode(OLD_PORTFOLIO, 'latin1'))).toMatchObject([
    { ...MIRA, name: 'Mira d’Été', player: 'Zoë' },
    { name: 'Soot', maxHp: 4 },
  ])
})

test('an accent far into a large file is still read right', async () => {
  const input = PCGEN.replace('<basics>', `<!--${'0123 '.repeat(100_000)}--><basics>`).replace('Mira', 'Zoë')
  expect(await values(input)).toMatchObject([{ name: 'Zoë' }])
})

test('racial Hit Dice count towards a Hero Lab level', async () => {
  const input = HERO_LAB.replace('<health hitpoints', '<health hitdice="4d8+2d6+12" hitpoints')
  expect((await values(input))[0]).toMatchObject({ class: 'Wizard', level: 6 })
})

test('a PCGen export with another game’s skills is a warning', async () => {
  const skilled = (name) =>
    read(PCGEN.replace('<feats>', `<skills><skill><name>${name}</name></skill></skills><feats>`))
  expect((await skilled('Spot')).warnings).toEqual([expect.stringContaining('another game')])
  expect((await skilled('Perception')).warnings).toEqual([])
})

test('a score under a name we do not know is a warning', async () => {
  const { drafts, warnings } = await read(HERO_LAB.replace('Strength', 'Fuerza'))
  expect(warnings).toContain('Mira: Str is missing.')
  expect(drafts[0].fields.str.value).toBeNull()
})

test("PCGen gives final scores, and its own figure for armour that we don't know", async () => {
  expect(await values(PCGEN)).toEqual([
    {
      ...MIRA,
      feats: 'Still Spell',
      player: 'Sam',
      class: 'Wizard',
      armor: 'Beetle Shell',
      armorFailure: 20,
      shield: 'Heavy Shield',
      shieldFailure: 15,
      metamagic: 'Still Spell',
    },
  ])
})

test.each([
  ['character', GROUNDS],
  [
    'campaign',
    `<root version="2"><npc><id-1><name>Orc</name></id-1></npc><charsheet><id-1/><id-2>${GROUNDS_SHEET}</id-2></charsheet></root>`,
  ],
])('a Fantasy Grounds %s gives wounds, and no failure in light armour', async (_, input) => {
  expect(await values(input)).toEqual([
    {
      ...MIRA,
      feats: 'Silent Spell',
      player: 'sam',
      class: 'Wizard',
      hp: 15,
      armor: 'Silk coat',
      armorFailure: 0,
      metamagic: 'Silent Spell',
    },
  ])
})

test.each([
  ['Salt &amp;amp; Mira', 'Salt &amp; Mira'],
  ['<![CDATA[Mira <&amp;>]]>', 'Mira <&amp;>'],
])('the name %s is decoded once', async (written, name) => {
  expect(await values(PCGEN.replace('Mira', written))).toMatchObject([{ name }])
})

test.each([
  [
    'a tag inside a name',
    GROUNDS.replace('<name type="string">Mira', '\n\n<name>Bob <the Bold>'),
    'broken at line 3',
  ],
  ['a file cut short', PCGEN.slice(0, PCGEN.indexOf('<score>')), 'cut short'],
  ['a PCGen save', 'PCGVERSION:2.0\nCHARACTERNAME:Mira', 'Export the character from PCGen as XML'],
  ['a Fantasy Grounds file without saves', GROUNDS.replace(/<saves>.*<\/saves>/, ''), 'another game'],
  ['an empty campaign', '<root version="4"><charsheet/></root>', 'no characters'],
  ['a portfolio of another game', portfolio('shadowrun'), 'another game ("shadowrun")'],
  ['a portfolio cut short', portfolio().slice(0, 300), 'damaged or cut short'],
  ['JSON under a comment', '// Our party\n{"characters": []}', 'begins with a comment'],
  ['a web page', '<html><body/></html>', 'not from Hero Lab'],
  ['an entity', `<!DOCTYPE character [<!ENTITY a "Bob">]>${PCGEN.replace('Mira', '&a;')}`, 'never expanded'],
  ['an external entity', `<!DOCTYPE character [<!ENTITY a SYSTEM "name.txt">]>${PCGEN}`, 'never expanded'],
])('%s is refused', async (_, input, message) => {
  await expect(read(input)).rejects.toThrow(message)
})

test('a Pathfinder character is refused in a Red Age campaign', async () => {
  await expect(read(PCGEN, { rules: 'red-age' })).rejects.toThrow('for Rocksfall, not Red Age')
})
