import { describe, expect, test } from 'vitest'
import { actRisks, actsView } from '../../../src-main/campaign/views/acts'
import { abilitiesOf } from '../../../src-main/rules/pathfinder/abilities/abilities'
import { understanding } from '../../../src-main/rules/pathfinder/abilities/words'
import { arena, conditions, damage, fighting, hp, next } from './arena'

const use = (what, targets = [], dice = [], more = {}) => ({
  type: 'use',
  who: 'Orc',
  what,
  targets,
  dice,
  ...more,
})
const read = (game, name = 'Orc') =>
  abilitiesOf(game.world, game.creature(name)).map((one) => understanding(game.rules, one))
const idOf = (game, name) => game.creature(name).id
/** Its paragraph, for an ability that the line of special attacks lists. */
const own = (text, more = {}) => ({
  specialAttacks: 'knell',
  specialAbilities: `Knell (Su) ${text}`,
  melee: 'bite +5 (1d4)',
  ...more,
})

describe('what is understood', () => {
  test.each([
    [
      { specialAttacks: 'br. weapon (40-ft. line, DC 16, 4d8 elect.)' },
      '40-ft. line · 4d8 electricity damage (half on a save) · Reflex DC 16 · every 1d4 rounds',
    ],
    [{ specialAttacks: 'breath weapon (15-foot cone, 3d6 acid, DC 14, 2/day)' }, 'Reflex DC 14 · 2 a day'],
    [
      { specialAttacks: 'breath weapon (20-foot cone, turn to stone, Fortitude DC 17 negates, 1/hour)' },
      'Petrified · Fortitude DC 17 · every 1 hour',
    ],
    [{ specialAttacks: 'web (+4 ranged, DC 13, hp 3)' }, 'Entangled · +4 to hit · 8 a day'],
    [
      { specialAttacks: 'whirlwind (1/10 minutes, 10–30 ft. tall, 1d6+2 damage, DC 15)' },
      '1d6+2 bludgeoning damage · Reflex DC 15 · a second save, or held in the whirlwind · every 10 minutes',
    ],
    [{ aura: 'cold (10 ft., 2d6 cold damage)' }, 'An aura · 10 ft. · 2d6 cold damage'],
    [{ aura: 'fear (30 ft., DC 15)' }, 'An aura · 30 ft. · Will DC 15 · fear · some is left to you'],
    [
      own(
        'Three times per day as a standard action, it tolls. Everyone in a 20-foot-radius burst takes 2d6 points of sonic damage (Fortitude DC 15 halves).',
      ),
      'An action · 20-ft. radius · 2d6 sonic damage (half on a save) · Fortitude DC 15 · sonic · 3 a day',
    ],
    [
      own(
        'Listeners within 30 feet must succeed on a DC 14 Will save or be dazed for 1d3 rounds. This is a sonic mind-affecting effect. A listener who saves is immune to that knell for 24 hours.',
      ),
      'An action · 30 ft. · Dazed (1d3 rounds) · Will DC 14 · who saves is safe for 24 hours · sonic, mind-affecting',
    ],
    [
      own('Whoever is hit by its bite must make a DC 12 Fortitude save or take 1d3 points of Wisdom damage.'),
      'With bite · 1d3 Wis damage · Fortitude DC 12',
    ],
    [
      own('When it is slain, all within 10 feet must make a DC 12 Reflex save or fall prone.'),
      'When it is slain · 10 ft. · Prone · Reflex DC 12',
    ],
    [
      own('Listeners within 30 feet must make a DC 14 Will save or wander off.'),
      'Will DC 14 · some is left to you',
    ],
    [
      own('Everyone except ogres within 30 feet must make a DC 14 Will save or be dazed for 1 round.'),
      '30 ft., except ogres · Dazed',
    ],
    [
      own('While submerged, it tolls. Swimmers must make a DC 14 Will save or be dazed for 1 round.'),
      'Dazed (1 round) · Will DC 14 · some is left to you',
    ],
    [
      own(
        'It tolls in a 40-foot line or a 20-foot cone, for 2d6 points of sonic damage (Reflex DC 14 half).',
      ),
      '40-ft. line or 20-ft. cone · 2d6 sonic',
    ],
    [
      { melee: 'bite +5 (1d4 plus grab), tail +5 (1d4 plus grab)', specialAttacks: 'constrict (tail, 1d4)' },
      '1d4 bludgeoning damage · some is left to you',
    ],
    [
      {
        melee: 'club +5 (1d6)',
        specialAttacks: 'heat (1d6 fire)',
        specialAbilities: 'Heat (Ex) It scorches those it grapples too.',
      },
      'With club · 1d6 fire damage · some is left to you',
    ],
    [
      {
        melee: 'touch +5 (1d4 Str damage)',
        specialAbilities: 'Strength Damage (Su) It does this only to a living creature.',
      },
      'Living only · 1d4 Str damage',
    ],
    [
      { melee: 'slam +5 (1d6 plus entrap)', specialAttacks: 'entrap (DC 14, 1d6 minutes, hardness 5, hp 5)' },
      'Entangled (1d6 minutes',
    ],
    [
      { specialAttacks: 'corrupting gaze (2d8 plus 1d3 Charisma, DC 15)' },
      '2d8 damage (even on a save), 1d3 Cha damage · Fortitude DC 15',
    ],
    [
      {
        melee: 'dagger +3 (1d4 plus poison)',
        specialAbilities: 'Poison Use (Ex) Smugglers use black adder venom on their knives.',
      },
      'With a hit · Black adder venom, DC 11',
    ],
    [
      own(
        'All within 20 feet take 2d6 points of fire damage and catch fire. A DC 14 Reflex save halves the damage.',
      ),
      'Reflex DC 14 · some is left to you',
    ],
    [{ specialAttacks: 'blood drain' }, 'With a grapple check · words only'],
    [{ specialAttacks: 'drowsy breath' }, 'An action · words only'],
    [own('Whoever begins its turn among them is bled white.'), 'An aura · words only'],
    [{ specialAttacks: 'frightful moan (DC 15)' }, 'Living only · Panicked (2d4 rounds) · Will DC 15'],
    [{ class: 'Bard', specialAttacks: 'bardic performance (13 rounds/da)' }, '13 rounds a day'],
  ])('%j', (sheet, words) => {
    expect(read(arena({}, sheet))[0]).toContain(words)
  })

  test.each([
    'If its bite hits twice in a round, the foe must make a DC 14 Will save or be dazed for 1 round.',
    'Any creature that strikes it must make a DC 14 Reflex save or take 1d6 points of fire damage.',
    'Listeners must make a DC 14 Will save or fall asleep for 1d6 rounds plus 1 round per Hit Die.',
    'Listeners take 1d6 points of damage and must make a DC 14 Will save or be shaken for 1 round.',
    'Listeners must make a DC 14 save or be dazed for 1 round.',
    'Listeners must make a Will save or be dazed for 1 round.',
    'A good-aligned foe bitten by it must make a DC 14 Will save or be shaken for 1 round.',
    'A Small or smaller foe bitten by it must make a DC 14 Reflex save or fall prone.',
    'While enraged it shakes its prey: a foe bitten by it must make a DC 14 Will save or be dazed for 1 round.',
    'All undead within 30 feet must make a DC 14 Will save or be staggered for 1 round.',
    'Listeners must make a DC 14 Will save or be blinded for 1 round or deafened for 1 hour, as it likes.',
    'Listeners are shaken for 1 round and deafened for 1 hour (Fortitude DC 14 negates the deafness).',
    'Listeners take 2d6 points of cold damage and 1d4 points of Dexterity damage (Reflex DC 14 half).',
    'As a free action it burns all within 5 feet for 1d6 points of fire damage. A wyrm reaches 10 feet.',
    'Whoever it has swallowed must make a DC 14 Will save or be confused for 1 round.',
    'When old, its bite deals an additional 2d6 points of acid damage.',
  ])('it stays words: %s', (text) => {
    expect(read(arena({}, own(text)))[0]).toContain('words only')
  })

  test('a paragraph that contradicts its figures stays words', () => {
    const text = 'Listeners within 30 feet must make a DC 14 Will save or be dazed for 1 round.'
    expect(read(arena({}, own(text, { specialAttacks: 'knell (DC 19)' })))[0]).toContain('words only')
  })

  test('what follows the save is named when it is used', () => {
    const game = arena(
      {},
      own('Listeners must make a DC 14 Will save or be shaken for 2 rounds. Dwarves flee instead.'),
    )
    expect(game.do(use('knell', ['Ana'], [2])).told).toContain('Dwarves flee instead.')
    expect(conditions(game)).toEqual(['shaken'])
  })
})

test('a second breath has the first one’s DC and recharge', () => {
  const game = arena(
    {},
    {
      specialAttacks: 'breath weapon (30-ft. cone, DC 17, 2d6 fire), drowsy breath',
      specialAbilities:
        'Drowsy Breath (Su) Instead of a cone of fire, it sighs. Those in it must make a Will save or doze for 1 round per age category.',
    },
  ).do(use('drowsy', ['Ana'], [16, 3]))
  expect(game.events.find(({ dc }) => dc)).toMatchObject({ label: 'Will save', dc: [{ amount: 17 }] })
  expect(game.refusal(use('breath weapon')).code).toBe('recharging')
})

test('a second breath lasts by the age that the first one’s dice give', () => {
  const sheet = {
    specialAttacks: 'breath weapon (30-ft. cone, DC 17, 8d6 fire), drowsy breath',
    specialAbilities:
      'Drowsy Breath (Su) Instead of a cone of fire, it sighs. Those in it must make a Will save or fall asleep for 1d4 rounds plus 1 round per age category.',
  }
  const sighed = (ana, dice) => arena(ana, sheet).do(use('drowsy', ['Ana'], dice))
  expect(read(arena({}, sheet))[1]).toContain('Asleep (1d4+4 rounds) · Will DC 17')
  expect(conditions(sighed({}, [2, 3, 3]))).toContain('asleep')
  expect(conditions(sighed({ immune: 'sleep' }, [3]))).toEqual([])
})

test.each([
  { saves: [20, 20], taken: 0 },
  { saves: [1, 20], taken: 4 },
  { saves: [20, 1], taken: 4 },
])('a whirlwind strikes and picks up by separate saves: $saves', ({ saves, taken }) => {
  const sheet = { size: 'Large', hitDice: '2d10', specialAttacks: 'whirlwind (1d6+2 damage, DC 15)' }
  const game = fighting(arena({}, sheet), 'Orc', 'Ana').do(use('whirlwind', ['Ana'], [2, ...saves]))
  const isHeld = saves[1] === 1
  expect(game.world.effects.some(({ label }) => label === 'Held in the whirlwind')).toBe(isHeld)
  game
    .do(isHeld ? next(2) : next())
    .do(next())
    .do(next())
  expect(hp(game, 'Ana')).toBe(50 - taken)
  expect(game.world.effects).toEqual([])
})

test('a ray that hits names its owner’s sneak attack', () => {
  const sheet = { specialAttacks: 'glare (+4 ranged touch, 1d6 fire, Reflex DC 12 half), sneak attack +2d6' }
  const told = (dice) => arena({ ac: 12, touchAc: 12 }, sheet).do(use('glare', ['Ana'], dice)).told
  expect(told([15, 3, 3])).toContain('sneak attack +2d6, if this deals damage and Ana is denied Dex')
  expect(told([2])).not.toContain('sneak attack')
})

test('a web is a ranged touch attack at its printed bonus', () => {
  const game = arena({ ac: 18, touchAc: 12 }, { specialAttacks: 'web (+4 ranged, DC 13, 2 hp)' })
  expect(conditions(game.do(use('web', ['Ana'], [7])))).toEqual([])
  expect(conditions(game.do(use('web', ['Ana'], [8])))).toEqual(['entangled'])
})

test('channelled energy heals the living or harms the undead', () => {
  const game = arena({}, { specialAttacks: 'channel positive energy 3/day (DC 13, 2d6)' })
    .add('Husk', { maxHp: 20, will: 0, creatureType: 'undead', defensive: 'channel resistance +4' }, 'npc')
    .do(damage('Ana', 10))
  game.do(use('channel', ['Ana', 'Husk'], [3, 4], { choice: 'heal' }))
  game.do(use('channel', ['Ana', 'Husk'], [3, 4, 9], { choice: 'harm' }))
  expect([hp(game, 'Ana'), hp(game, 'Husk')]).toEqual([47, 17])
})

describe('an aura', () => {
  const near = (aura, more) =>
    fighting(
      arena({}, { aura, ...more }).add('Bo', { level: 4, maxHp: 30, fort: 0, will: 0 }),
      'Bo',
      'Ana',
      'Orc',
    ).do(next())
  const asked = (game, who, ...dice) =>
    game.do({ ...next(...dice), choices: [who.map((name) => idOf(game, name))] })

  test('asks who is in it as its owner’s turn starts, and remembers who saved for 24 hours', () => {
    const game = asked(near('stench (DC 13, 1 round)'), ['Ana', 'Bo'], 13, 12)
    expect([conditions(game), conditions(game, 'Bo')]).toEqual([[], ['sickened']])
    expect(game.do(use('stench', ['Ana'])).told).toContain('safe from it')
    game.do({ type: 'end-fight' }).do({ type: 'pass-time', duration: '1 day' })
    expect(conditions(game.do(use('stench', ['Ana'], [2])))).toEqual(['sickened'])
  })

  test('of frightful presence goes by Hit Dice', () => {
    const game = asked(
      near('frightful presence (60 ft., DC 18)', { hitDice: '6d12' }),
      ['Ana', 'Bo'],
      2,
      1,
      1,
      1,
      1,
      1,
      2,
    )
    expect([conditions(game), conditions(game, 'Bo')]).toEqual([['shaken'], ['panicked']])
    expect(
      arena({}, { aura: 'frightful presence (DC 18)', hitDice: '5d12' }).do(use('frightful', ['Ana'])).told,
    ).toContain('too many Hit Dice')
  })

  test('that burns each round offers those who were in it last time', () => {
    const game = asked(near('fire (5 ft., 1d6 fire)'), ['Ana'], 4).do(next()).do(next()).do(next(3))
    expect([hp(game, 'Ana'), hp(game, 'Bo')]).toEqual([43, 30])
  })
})

test.each([
  ['meets', [2], ['petrified']],
  ['averts', [50], []],
  ['averts', [51, 2], ['petrified']],
  ['away', [], []],
])('a gaze is faced as the victim’s turn starts: %s, %j', (eyes, dice, after) => {
  const sheet = {
    specialAttacks: 'gaze',
    specialAbilities: 'Gaze (Su) Turn to stone permanently, 30 feet, Fortitude DC 15 negates.',
  }
  const game = fighting(arena({}, sheet), 'Orc', 'Ana').do({ ...next(...dice), choices: [eyes] })
  expect(conditions(game).filter((id) => id === 'petrified')).toEqual(after)
})

test('death throes are named as their owner falls, and can be used then', () => {
  const game = arena(
    {},
    own('When slain, it bursts, dealing 2d4 points of fire damage to all within 5 feet (Reflex DC 12 half).'),
  )
  expect(game.do(damage('Orc', 60)).told).toContain('Orc falls. Use it from its acts')
  expect(hp(game.do(use('knell', ['Ana'], [3, 3, 2])), 'Ana')).toBe(44)
})

test('a constant spell is on, without the bonuses that are printed already', () => {
  const game = arena(
    {},
    { spellLikeAbilities: 'Spell-Like Abilities (CL 6th)\nConstant—displacement, mage armor' },
  )
  const totalOf = (stat) =>
    (game.rules.total(game.world, game.creature('Orc'), stat) ?? []).reduce(
      (all, { amount }) => all + amount,
      0,
    )
  game.do({ type: 'pass-time', duration: '2 days' }).do(use('displacement'))
  expect([totalOf('miss-chance'), totalOf('ac'), game.effects('Orc').length]).toEqual([50, 10, 1])
  game.do({ type: 'edit-character', who: 'Orc', values: { spellLikeAbilities: '' } })
  expect(totalOf('miss-chance')).toBe(0)
})

describe('mending', () => {
  const pack = () =>
    arena()
      .do({ type: 'prepare-fight' })
      .do({ type: 'add-npcs', name: 'Bell', amount: 2, values: own('It tolls in some way (DC 14).') })
  const mend = (line) => ({ type: 'mend-ability', who: 'Bell 1', what: 'knell', line })

  test('reaches every copy, and can be taken back', () => {
    const game = pack().do(mend('30 ft., Will DC 14, paralyzed for 1d4 rounds, 2/day'))
    expect(read(game, 'Bell 2')).toEqual([
      'An action · 30 ft. · Paralysed (1d4 rounds) · Will DC 14 · 2 a day',
    ])
    expect(read(game.do(mend('with bite, 1d6 fire')), 'Bell 2')).toEqual(['With bite · 1d6 fire damage'])
    expect(read(game.do(mend(null)), 'Bell 2')).toEqual(['An action · words only'])
  })

  test.each([
    ['Will DC 14, befuddled', '“befuddled” is not understood'],
    ['DC 14, dazed for 1 round', 'The save is not named'],
    ['2d6 fire, Reflex DC 14', '“half” or “negates”'],
  ])('refuses %s', (line, why) => {
    expect(pack().refusal(mend(line)).message).toContain(why)
  })
})

test('an NPC becomes a Rocksfall caster who keeps the list', () => {
  const game = arena(
    {},
    { spellList: 'Wizard Spells Prepared (CL 5th)\n2nd—blur, silent web (DC 15)\n1st—shield (2)' },
  )
  game.do({ type: 'make-caster', who: 'Orc' })
  expect(game.card('Orc').spells.map(({ name }) => name)).toEqual(['Blur', 'Web', 'Shield'])
  expect(game.value('Orc', 'bmb')).toBe(6)
  expect(game.refusal(use('blur')).code).toBe('no-ability')
  expect(game.refusal({ type: 'cast', who: 'Orc', spell: 'blur' }).code).toBe('not-enough-source')
})

test('words that are not played appear with their hit, and on their owner’s turn', () => {
  const sheet = own('If its bite hits twice in a round, the foe is marked.', { aura: 'gloom (20 ft.)' })
  const game = fighting(arena({}, sheet), 'Ana', 'Orc').do(next())
  expect(game.told).toContain('Its aura is yours to apply: gloom (20 ft.)')
  expect(game.do({ type: 'attack', who: 'Orc', target: 'Ana', dice: [15, 1] }).told).toContain(
    'the foe is marked',
  )
})

test('a turn lists each act with its state, and the chance that it costs the Source', () => {
  const game = arena(
    { class: 'Mystic', source: 2 },
    {
      melee: 'bite +5 (1d4)',
      specialAttacks: 'breath weapon (15-ft. cone, DC 11, 1d4 cold), weapon training (axes +1)',
      spellLikeAbilities: 'Constant—detect magic\n2/day—shield',
    },
  )
  const states = () => actsView(game, idOf(game, 'Orc')).acts.map(({ label, state }) => [label, state])
  const risks = Object.fromEntries(actRisks(game, idOf(game, 'Orc'), idOf(game, 'Ana')))
  expect(Object.keys(risks)).toEqual(['Bite +5 (1d4)', 'Breath weapon'])
  expect(risks['Breath weapon']).toBeCloseTo(42 / 160)
  expect(risks['Bite +5 (1d4)']).toBeGreaterThan(0.2)
  game.do(use('shield')).do(use('breath', [], [3]))
  expect(states()).toEqual([
    ['Bite +5 (1d4)', undefined],
    ['Breath weapon', 'recharging: 3 rounds'],
    ['Shield', '1/2'],
  ])
})
