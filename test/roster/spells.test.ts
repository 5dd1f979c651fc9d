import { expect, test } from 'vitest'
import { spellFrom } from '../../src-main/roster/spells/printed'
import { readSpells } from '../../src-main/roster/spells/read'

const read = (text: string, progress?) =>
  readSpells({ name: 'list', bytes: new TextEncoder().encode(text) }, 'rocksfall', progress)

const BLOCK = `Rime Fetters
School evocation (creation) [cold, water]; Level bard 4, cleric 2,
sorcerer/wizard 3; Domain ice 1
CASTING
Casting Time 1 round
Components S, M (a V of bent wire)
EFFECT
Range close (25 ft. + 5 ft./2 levels)
Targets one creature/2 levels, no two of which can be
more than 30 ft. apart
Duration 1 min./level (D)
Saving Throw Reflex partial; see text; Spell Resistance yes
DESCRIPTION
Ice grips their ankles.
Range matters little.`

const FETTERS = {
  name: 'Rime Fetters',
  level: 3,
  school: 'evocation',
  subschool: 'creation',
  descriptors: ['cold', 'water'],
  castingTime: '1 round',
  verbal: false,
  somatic: true,
  range: 'close',
  targets: 'level / 2',
  duration: '1 minute/level',
  save: 'ref',
  onSave: 'partial',
  resistance: true,
  verdict: 'ask',
  outcomes: [],
  text: 'Ice grips their ankles.\nRange matters little.',
}

test.each([
  ['from a PDF', BLOCK],
  [
    'in Markdown',
    `## ${BLOCK.replace(/(School|Level|Casting Time|Duration|Spell Resistance) /g, '**$1:** ')}`,
  ],
])('a spell block %s gives its header and text', async (_, text) => {
  expect((await read(text)).spells).toMatchObject([FETTERS])
})

test('blocks that follow each other are told apart, and one may have no save', async () => {
  const second =
    'Quiet Step\n\nSchool illusion; Level druid 1\nRange personal\nDuration 1 hour\nYou make no sound.'
  expect((await read(`${BLOCK}\n\n${second}`)).spells).toMatchObject([
    FETTERS,
    { name: 'Quiet Step', level: 1, targets: 'self', duration: '1 hour', text: 'You make no sound.' },
  ])
})

test.each([
  ['10 minutes/level', '10 minutes/level'],
  ['1 round/level or until discharged', '1 round/level'],
  ['1d4+1 rounds', '1d4+1 rounds'],
  ['1 hour/2 levels', '(level / 2 at least 1) hours'],
  ['1 round + 1 round/level', '(1 + level) rounds'],
  ['1 round + 1 round per three levels', '(1 + level / 3) rounds'],
  ['1d4 rounds plus 1/level', '(1d4 + level) rounds'],
  ['1 hour + 10 min./level', '(60 + 10 * level) minutes'],
  ['5 minutes/level (maximum 1 hour)', '(5 * level up to 60) minutes'],
  ['one round per level, up to 5 rounds', '(level up to 5) rounds'],
  ['1 round + 1 round per Hit Die', 'special'],
  ['1d4 hours + 10 minutes', 'special'],
  ['Instantaneous; see text', 'instant'],
  ['see text', 'special'],
])('a duration of "%s" is %s', (duration, expected) => {
  expect(spellFrom({ name: 'X', level: '1', duration }, false).duration).toBe(expected)
})

test.each([
  [{ range: '400 ft. + 40 ft./level' }, { range: '400 + 40 * level' }],
  [{ range: 'up to 5 ft./2 levels' }, { range: '5 * (level / 2)' }],
  [{ range: '1,000 ft.' }, { range: 1000 }],
  [{ range: '0 ft.' }, { range: 0 }],
  [{ range: '30 ft. + 5 ft. per rank' }, { range: 'special' }],
  [{ targets: 'one creature per three levels' }, { targets: 'level / 3' }],
  [{ targets: 'you plus one willing creature/2 levels' }, { targets: '1 + level / 2' }],
  [{ targets: 'one ally/level (maximum 5)' }, { targets: 'level up to 5' }],
  [{ targets: 'up to three living creatures' }, { targets: 3 }],
  [{ targets: 'one creature or object of up to 100 lb./level' }, { targets: 1 }],
  [{ targets: 'up to 2 HD/level of undead creatures' }, { targets: 'area' }],
  [{ range: 'personal', area: '20-ft. emanation' }, { targets: 'area' }],
  [{ save: 'none or Will negates; see text' }, { save: 'will', onSave: 'negates' }],
  [{ save: 'see text; Fortitude half' }, { save: 'fort', onSave: 'half' }],
  [{ save: 'Will disbelieve' }, { save: 'will', onSave: 'disbelief' }],
  [{ resistance: 'no or yes; see text' }, { resistance: true }],
  [{ components: 'V (a shout), S' }, { verbal: true, somatic: true }],
  [{ descriptors: 'acid, cold, or fire; see text' }, { descriptors: ['acid', 'cold', 'fire'] }],
  [{ descriptors: 'Mind Affecting' }, { descriptors: ['mind-affecting'] }],
  [{ descriptors: 'evil' }, { verdict: 'ask', under: 'alignment' }],
  [{ descriptors: 'evil, death' }, { verdict: 'prohibited', under: 'life-and-death' }],
])('%j is read as %j', (printed, expected) => {
  expect(spellFrom({ name: 'X', level: '1', ...printed }, false)).toMatchObject(expected)
})

test.each([
  ['its semicolons', BLOCK.replace('; Level', ' Level').replace('; Spell Res', ' Spell Res')],
  ['some line ends', BLOCK.replace('\nComponents', ' Components').replace('\nDuration', ', Duration')],
])('a block that has lost %s is still a spell of its own', async (_, text) => {
  const { spells } = await read(`${BLOCK.replace('Rime', 'Hoar')}\n\n${text}`)
  expect(spells).toMatchObject([{ ...FETTERS, name: 'Hoar Fetters' }, FETTERS])
})

test('a block with no level is refused by name, and is no part of the one before', async () => {
  expect(await read(`${BLOCK}\n\nNettle Kiss\nSchool necromancy\nCasting Time 1 round`)).toMatchObject({
    spells: [FETTERS],
    faults: ['Line 18: Nettle Kiss needs a level from 0 to 9.'],
  })
})

test.each([
  "Miller's Bane;transmutation;druid 4;;V;touch;1 hour;Fortitude negates;yes",
  "Miller's Bane;enchantment;druid 4;;V;touch;1 hour;Fortitude negates;yes",
  'Bane;transmutation;druid 4;;V;touch;1 hour;Fortitude negates;yes',
])('%s is not the catalogue’s Bane', async (row) => {
  const [name, school] = row.split(';')
  expect((await read(`${HEADER}\n${row}`)).spells).toMatchObject([
    { name, school, save: 'fort', outcomes: [] },
  ])
})

test.each(['name_fr,name_en', 'Nom,Name (English)', 'id,spell_name_en', 'id,Title', 'id,Spell title'])(
  'the name is the second of the columns %s',
  async (names) => {
    const list = `${names},school_en,level,range,duration,save\n7,Mud Well,conjuration,2,touch,1 hour,none`
    expect((await read(list)).spells).toMatchObject([{ name: 'Mud Well', school: 'conjuration' }])
  },
)

test('a list of spells with no column of names asks for one', async () => {
  await expect(read('sort,school,level,range,duration,save\nMud Well,,2,,,')).rejects.toThrow(
    'which column holds their names?',
  )
})

const HEADER =
  'name;school;spell_level;casting_time;components;range;duration;saving_throw;spell_resistance;description'

test('a spreadsheet is read with progress, and a bad row is named and left out', async () => {
  const rows = Array.from(
    { length: 450 },
    (_, n) =>
      `Hex ${n};necromancy [death];"witch 5, bard 4";1 swift action;V;30 ft.;permanent;Will negates;no;"A; b"`,
  )
  const shares = []
  const { spells, faults } = await read([HEADER, 'Blank;illusion', ...rows].join('\r\n'), (share) =>
    shares.push(share),
  )
  expect(spells).toHaveLength(450)
  expect(spells[0]).toMatchObject({ level: 4, range: 30, save: 'will', verdict: 'prohibited', text: 'A; b' })
  expect(faults).toEqual(['Row 2: Blank needs a level from 0 to 9.'])
  expect(shares.at(-1)).toBeCloseTo(1)
})

test('a row that names a spell of the catalogue keeps its outcomes and gains the text', async () => {
  const [haste] = (await read(`${HEADER}\nhaste;transmutation;wizard 3;;;;see text;;;Faster.`)).spells
  expect(haste).toMatchObject({ name: 'Haste', duration: '1 round/level', text: 'Faster.' })
  expect(haste.outcomes).not.toEqual([])
})

test.each(['Name,Level,Class,School\nAsh,3,Mystic,Evocation', 'Ghoul CR 1\nInit +2\nhp 13'])(
  'a roster is no spell list: %j',
  async (text) => expect(await read(text)).toBeNull(),
)
