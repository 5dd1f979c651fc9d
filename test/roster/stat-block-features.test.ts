import { describe, expect, test } from 'vitest'
import { xpFor } from '../../src-main/rules/pathfinder/sheet/challenge'
import { read, values } from './support'

const VENOM =
  'Poison (Ex) Bite—injury; save Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save.'
const WAIL =
  'Drowning Wail (Su) Once a day the widow can wail. Whoever hears it within 30 feet must make a DC 16 Will save or be shaken for 1d4 rounds. The save DC is Charisma-based.'

const BLOCK = `Weir Widow CR 7
XP 3,200
NE Large aberration (aquatic)
Init +2; Senses darkvision 60 ft., tremorsense 30 ft.; Perception +12
Aura stench (30 ft., DC 15, 10 rounds)
DEFENSE
AC 20, touch 11, flat-footed 18 (+2 Dex, +9 natural, –1 size) (+2 deflection vs. good)
hp 76 (9d8+36)
Fort +7, Ref +5, Will +8 (+10 vs. fear); +4 vs. poison
Defensive Abilities evasion, ferocity; Immune cold; SR 18 (vs. fire spells)
Weaknesses light blindness, vulnerability to fire
OFFENSE
Speed 30 ft., swim 40 ft.
Melee bite +10 (1d8+4 plus poison), 2 tentacles +5 (1d6+2 plus grab)
Space 10 ft.; Reach 5 ft. (15 ft. with tentacles)
Special Attacks constrict (1d6+2), drowning wail, web (+7 ranged, DC 18, 9 hp)
Spell-Like Abilities (CL 9th; concentration +11)
Constant—detect magic
3/day—fog cloud, hold person (DC 15)
Cleric Spells Prepared (CL 3rd; concentration +5)
2nd—sound burst (DC 14), shatterD (DC 14)
1st—bane (DC 13), cure light wounds (2), obscuring mistD
0 (at will)—bleed (DC 12), guidance
D Domain spell; Domains Chaos, Water
STATISTICS
Str 18, Dex 14, Con 18, Int 11, Wis 15, Cha 14
Base Atk +6; CMB +11 (+15 grapple); CMD 23 (can't be tripped)
Feats Combat Reflexes, Power AttackB, Spell Focus (enchantment)
Skills Perception +12, Stealth +10 (+14 in water), Swim +20; Racial Modifiers +4 Stealth in water
Languages Aquan
SQ amphibious
ECOLOGY
Environment rivers
SPECIAL ABILITIES
${WAIL}
${VENOM}`

const WIDOW = {
  alignment: 'NE',
  size: 'Large',
  senses: 'darkvision 60 ft., tremorsense 30 ft.',
  aura: 'stench (30 ft., DC 15, 10 rounds)',
  acParts: '+2 Dex, +9 natural, -1 size; +2 deflection vs. good',
  saveBonuses: '+2 Will vs. fear, +4 vs. poison',
  defensive: 'evasion, ferocity, SR 18 (vs. fire spells)',
  weaknesses: 'light blindness',
  speed: '30 ft., swim 40 ft.',
  reach: '5 ft. (15 ft. with tentacles)',
  specialAttacks: 'constrict (1d6+2), drowning wail, web (+7 ranged, DC 18, 9 hp)',
  spellLikeAbilities:
    'Spell-Like Abilities (CL 9th; concentration +11)\nConstant—detect magic\n3/day—fog cloud, hold person (DC 15)',
  spellList: [
    'Cleric Spells Prepared (CL 3rd; concentration +5)',
    '2nd—sound burst (DC 14), shatter (DC 14)',
    '1st—bane (DC 13), cure light wounds (2), obscuring mist',
    '0 (at will)—bleed (DC 12), guidance',
    'Domains Chaos, Water',
  ].join('\n'),
  bab: 6,
  cmbManeuvers: '+15 grapple',
  cmdManeuvers: "can't be tripped",
  feats: 'Combat Reflexes, Power Attack, Spell Focus (enchantment)',
  skills: 'Perception +12, Stealth +10 (+14 in water), Swim +20',
  specialQualities: 'amphibious',
  specialAbilities: `${WAIL}\n${VENOM}`,
}

function wrapped(width) {
  return BLOCK.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n')
}

describe('the rest of a stat block is read', () => {
  test.each([
    ['as printed', BLOCK],
    ['with a blank line after each', BLOCK.replaceAll('\n', '\r\n\r\n')],
    ...[38, 45, 52, 60, 72].map((width) => [`from a PDF ${width} letters wide`, wrapped(width)]),
    [
      'without the description that follows it',
      `${BLOCK}\nThese things nest under mill weirs, and millers who know of one leave it a goat each spring so that it spares their children.`,
    ],
  ])('%s', async (_, text) => {
    expect(await values(text)).toMatchObject([WIDOW])
  })
})

test.each([
  ['a CR that touches the name', 'Weir Widow CR 7', 'Tarn-HoundCr 4', { name: 'Tarn-Hound', cr: '4' }],
  [
    'an aside before the size',
    'NE Large aberration (aquatic)',
    'N (see text) Tiny construct',
    { size: 'Tiny', creatureType: 'construct' },
  ],
  [
    'SR in Hero Lab’s words',
    'SR 18 (vs. fire spells)',
    'SR spell resistance specific 14 (psychic spells pass)',
    { sr: 14, defensive: 'evasion, ferocity, SR 14 (psychic spells pass)' },
  ],
  [
    'a name that wraps',
    'Swim +20;',
    'Sleight of\nHand +2;',
    { skills: expect.stringMatching(/Sleight of Hand \+2$/) },
  ],
  [
    'a page that goes on to a companion',
    /SQ amphibious([^]*rivers)[^]*/,
    '$1\nWidow Companions\nSpecial Qualities scent',
    expect.not.objectContaining({ specialQualities: 'scent' }),
  ],
  [
    'a bracket that is never closed',
    '10 rounds)',
    '10 rounds',
    { aura: 'stench (30 ft., DC 15, 10 rounds', ac: 20 },
  ],
])('%s is read', async (_, from, to, expected) => {
  expect(await values(BLOCK.replace(from, to))).toMatchObject([expected])
})

test('a creature gets those of its family’s abilities that it names, and none of a neighbour’s', async () => {
  const member = (name, attacks) =>
    BLOCK.replace(/ECOLOGY[^]*/, '')
      .replace('Weir Widow', name)
      .replace('drowning wail', attacks)
  const page = [
    `Widows\nEnvironment rivers\nSpecial Abilities\n${WAIL}\nSilt Cloud (Ex) It muddies the water.`,
    member('Young Widow', 'silt cloud'),
    member('Old Widow', 'drowning wail (DC 19), silt cloud'),
    BLOCK,
    member('Stranger', 'drowning wail, silt cloud'),
  ]
  expect((await values(page.join('\n'))).map(({ specialAbilities }) => specialAbilities)).toEqual([
    'Silt Cloud (Ex) It muddies the water.',
    `${WAIL}\nSilt Cloud (Ex) It muddies the water.`,
    WIDOW.specialAbilities,
    undefined,
  ])
})

test('a line of spells that cannot be read stays, and says so', async () => {
  const { drafts, warnings } = await read(BLOCK.replace('Constant—', 'Under a full moon—'))
  expect(drafts[0].fields.spellLikeAbilities.value).toContain('\nUnder a full moon—detect magic\n')
  expect(warnings).toEqual([
    'Weir Widow: "Under a full moon—detect magic" in Spell-like abilities cannot be read, and stays as text.',
  ])
})

test.each([
  ['0.5', 200],
  ['.33', 135],
  ['0.25', 100],
  ['0.125', 50],
  ['2.0', 600],
  ['1/2', 200],
  ['0', null],
])('CR %s is worth %s XP', (cr, xp) => {
  expect(xpFor(cr)).toBe(xp)
})
