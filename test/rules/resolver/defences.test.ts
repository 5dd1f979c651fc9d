import { describe, expect, test } from 'vitest'
import { arena, conditions, damage, effect, fighting, hp, next } from '../pathfinder/arena'
import { dcOf, rolled, table, withBo } from '../rocksfall/table'

const lost = (game, name = 'Orc') => 50 - hp(game, name)
const swing = (dice, more = {}) => ({ type: 'attack', who: 'Ana', target: 'Orc', dice, ...more })
const fire = (d20, more = {}) => ({
  type: 'save',
  targets: ['Orc'],
  stat: 'ref',
  dc: 15,
  amount: 20,
  damageType: 'fire',
  dice: [d20],
  ...more,
})
const row = (id, roll, dice = [], who = 'Orc') => ({ type: 'roll-table', table: id, roll, who, dice })
const spell = (name, targets, dice, more = {}) => ({
  type: 'cast',
  who: 'Ana',
  spell: name,
  allowed: true,
  targets,
  dice: [20, ...dice],
  ...more,
})
const CASTER = { level: 7, bmb: 20, int: 10, con: 30, source: 30, bab: 3 }
const GHOST = { creatureType: 'undead (incorporeal)' }
const swarm = (size) => ({ creatureType: 'animal (swarm)', size })

test.each([
  ['evasion', [], 0, 20],
  ['improved evasion', [], 0, 10],
  ['evasion', ['Paralysed'], 10, 20],
])('case 28: %s, %o, takes %i on a pass and %i on a failure', (defensive, held, ...taken) => {
  const each = [20, 1].map((d20) => {
    const game = arena({}, { defensive })
    for (const label of held) game.do(effect(label, { targets: ['Orc'] }))
    return lost(game.do(fire(d20)))
  })
  expect(each).toEqual(taken)
})

test('evasion is no help on a Fortitude save', () => {
  expect(lost(arena({}, { defensive: 'evasion' }).do(fire(20, { stat: 'fort' })))).toBe(10)
})

test('case 29: the incorporeal take force in full, and half of a fireball', () => {
  expect(lost(arena({}, GHOST).do(damage('Orc', 9, { damageType: 'force' })))).toBe(9)
  expect(lost(arena(CASTER, GHOST).do(spell('Fireball', ['Orc'], [3, 3, 3, 3, 3, 3, 2, 1])))).toBe(10)
})

test.each([
  ['longsword +9 (1d8+4)', {}, GHOST, [10, 5], 0],
  ['+1 longsword +9 (1d8+4)', {}, GHOST, [10, 5], 4],
  ['+1 ghost touch longsword +9 (1d8+4)', {}, GHOST, [10, 5], 9],
  ['+1 ghost touch spear +2 (1d8+4)', {}, { ac: 25, touchAc: 10 }, [10], 0],
  ['touch +9 (1d6 cold)', GHOST, { ...GHOST, touchAc: 10 }, [10, 6], 6],
  ['longsword +9 (1d8+3)', {}, swarm('Tiny'), [10, 5], 4],
  ['club +9 (1d8+3)', {}, swarm('Tiny'), [10, 5], 8],
  ['bite +9 (1d8+3)', {}, swarm('Tiny'), [10, 5], 8],
  ['club +9 (1d8+3 plus 1d6 fire)', {}, swarm('Fine'), [10, 5, 2], 2],
  ['swarm (2d6)', swarm('Tiny'), { dr: '5/-' }, [3, 3], 1],
  ['falcata +9 (1d8+5)', {}, { dr: '5/slashing' }, [10, 5], 10],
  ['Sword, short +9 (1d6+5)', {}, { dr: '5/slashing' }, [10, 5], 5],
  ['slam +9 (1d6+2)', { dr: '10/epic' }, { dr: '5/epic' }, [10, 4], 6],
  ['slam +9 (1d6+2)', { dr: '10/magic' }, { dr: '5/epic' }, [10, 4], 1],
  ['club +9 (1d6+2)', { dr: '10/magic' }, { dr: '5/magic' }, [10, 4], 1],
  ['+1 flaming burst longsword +9 (1d8+3/19-20 plus 1d6 fire)', {}, {}, [19, 15, 4, 4, 3, 3], 20],
  [
    '+1 flaming burst longsword +9 (1d8+3/19-20 plus 1d6 fire)',
    {},
    { resist: 'fire 5' },
    [19, 15, 4, 4, 3, 3],
    15,
  ],
  ['longsword +9 (1d8+3/19-20)', {}, { defensive: 'amorphous' }, [19, 5], 8],
  ['bite +9 (1d8)', {}, { immune: 'slashing, piercing' }, [10, 5], 5],
  ['longsword +9 (1d8)', {}, { immune: 'weapon damage' }, [10, 5], 0],
  ['longsword +9 (1d8+3)', {}, { dr: '10/magic (arrows only)' }, [10, 5], 8],
])('%s from %o against %o', (melee, own, target, dice, taken) => {
  expect(lost(arena({ melee, ...own }, target).do(swing(dice)))).toBe(taken)
})

test('a hit for less than 1 deals 1 nonlethal', () => {
  const game = arena({ melee: 'bite +9 (1d3-4)' }).do(swing([10, 2]))
  expect([lost(game), game.creature('Orc').sheet.nonlethal]).toEqual([0, 1])
})

test.each([
  ['longsword +9 (1d8+3)', 9],
  ['+2 longsword +9 (1d8+3)', 8],
  ['claw +9 (1d8+3)', 3],
])('magic weapon on %s', (melee, taken) => {
  const game = arena({ ...CASTER, melee }, { dr: '5/magic' }).do(spell('Magic Weapon', ['Ana'], []))
  expect(lost(game.do(swing([10, 5])))).toBe(taken)
})

test('an unknown weapon is asked about once, and only when its kind matters', () => {
  const melee = 'thresher +9 (1d8+5)'
  expect(lost(arena({ melee }, { dr: '5/magic' }).do(swing([10, 5])))).toBe(5)
  const game = arena({ melee }, { dr: '5/slashing' }).do(swing([10, 5], { choices: [['slashing']] }))
  expect(lost(game.do(swing([10, 5])))).toBe(20)
})

test.each([
  [{ resist: 'fire 5' }, '20 fire, half on a save, resist 5: 5'],
  [
    { ...swarm('Tiny'), vulnerable: 'fire' },
    '20 fire, half on a save, vulnerable to area effects, vulnerable to fire: 22',
  ],
  [{ creatureType: 'dragon (cold)', vulnerable: 'fire' }, '20 fire, half on a save, vulnerable to fire: 15'],
  [{ creatureType: 'outsider (fire)' }, 'Orc is unaffected: immune to fire'],
])('%o shows each step', (values, line) => {
  expect(arena({}, values).do(fire(20)).told.split('\n')).toContain(line)
})

test('a pool of points is used up, and stays so', () => {
  const game = arena({}, { immune: 'fire (60 points)', resist: 'fire 10' })
  const burn = (amount) => lost(game.do(damage('Orc', amount, { damageType: 'fire' })))
  expect([burn(50), burn(30), burn(15)]).toEqual([0, 10, 15])
})

test('a sum is reduced type by type', () => {
  const game = arena({}, { dr: '5/bludgeoning', resist: 'fire 5' })
  expect(lost(game.do(damage('Orc', '1d8+4 slashing + 2d6 fire', { dice: [4, 3, 4] })))).toBe(5)
})

test.each([
  [{ immune: 'fire (while in water)' }, 'immune to fire (while in water)'],
  [{ resist: 'fire 10 (by day)' }, 'resist fire 10 (by day)'],
  [{ defensive: 'shadow shift' }, 'shadow shift'],
  [{ saveBonuses: '+2 vs. fear' }, '+2 vs. fear'],
])('%o is named on the roll and in its forecast', (values, words) => {
  const game = arena({}, values)
  const { dice: _, ...command } = fire(1)
  expect(game.forecast(command).notes).toContain(`Orc · Not applied: ${words}`)
  expect(game.do(fire(1)).told).toContain(`Not applied: ${words}`)
  expect(lost(game)).toBe(20)
})

test.each([
  [{ tags: ['Fear effects'] }, 2],
  [{ condition: 'shaken' }, 2],
  [{ tags: ['poison', 'spell'] }, 4],
  [{ tags: ['disease'] }, 0],
])('a save with %o gains %i', (more, bonus) => {
  const game = arena({}, { saveBonuses: '+2 vs. fear, +4 vs. poison, spells, and spell-like abilities' })
  game.do({ type: 'save', targets: ['Orc'], stat: 'will', dc: 5, dice: [10], ...more })
  expect(rolled(game)[0].total).toBe(10 + bonus)
})

test.each([
  ['Hold Monster', swarm('Tiny'), [1], ['paralysed', 'helpless']],
  ['Slow', swarm('Tiny'), [], []],
  ['Blindness/Deafness', { creatureType: 'undead' }, [], []],
  ['Slow', GHOST, [50], []],
  ['Slow', GHOST, [51, 1], ['slowed']],
])('%s on %o', (name, values, dice, left) => {
  expect(conditions(arena(CASTER, values).do(spell(name, ['Orc'], dice)), 'Orc')).toEqual(left)
})

describe('table rows', () => {
  test.each([
    ['2A', 58, { creatureType: 'undead' }, []],
    ['3A', 19, { immune: 'sleep' }, []],
    ['3A', 13, { creatureType: 'vermin' }, []],
    ['3A', 17, { creatureType: 'construct' }, []],
    ['3B', 3, { immune: 'fear' }, []],
    ['3B', 58, { creatureType: 'plant' }, [6]],
    ['3B', 70, { creatureType: 'ooze', cmd: 5 }, []],
    ['2C', 43, { creatureType: 'undead' }, []],
  ])('%s %i passes by %o', (id, roll, values, dice) => {
    const game = arena({}, values).do({ ...row(id, roll, dice), choices: id === '3B' ? [['Orc']] : [] })
    expect([game.effects('Orc'), game.creature('Orc').sheet.drain]).toEqual([[], {}])
    expect(game.told).toMatch(/Orc is (unaffected|immune to trip)/)
  })

  test('case 30: a fire storm meets resistance and stops regeneration', () => {
    const game = fighting(
      arena({ level: 7, resist: 'fire 10' }, { regeneration: '5 (acid or fire)' }),
      'Ana',
      'Orc',
    )
    game.do({ ...row('3B', 65, [4], 'Ana'), choices: [['Ana', 'Orc']] })
    expect(lost(game.do(next(1)))).toBe(14)
    expect(lost(game.do(next(1)), 'Ana')).toBe(4)
  })

  test('a storm strikes each one inside once a round for as many rounds as levels, until they get clear', () => {
    const game = fighting(arena({ level: 2 }), 'Ana', 'Orc')
    game
      .do({ ...row('3B', 65, [4], 'Ana'), choices: [['Ana', 'Orc']] })
      .do(next(1))
      .do(next(1))
    game.do({ type: 'edit-effect', effect: game.world.effects[0].id, targets: ['Ana'] })
    game.do(next()).do(next(1)).do(next()).do(next())
    expect([lost(game, 'Ana'), lost(game), game.world.effects]).toEqual([8, 4, []])
  })

  test('the confused of 3B 55–62 recover on acting normally', () => {
    const game = fighting(arena(), 'Ana', 'Orc').do({ ...row('3B', 58, [1, 1], 'Ana'), choices: [['Orc']] })
    expect(conditions(game.do(next(30)), 'Orc')).toEqual(['confused'])
    expect(conditions(game.do(next()).do(next(10)), 'Orc')).toEqual([])
  })

  test('spell turning sends back one spell that is aimed at its bearer', () => {
    const game = arena({ ...CASTER, source: 8 }, { creatureType: 'humanoid' }).do(row('3A', 85))
    game.do(spell('Fireball', ['Orc'], [1, 1, 1, 1, 1, 1, 1, 1], { cost: 4 }))
    expect(lost(game)).toBe(7)
    const { dice: _, ...hold } = spell('Hold Person', ['Orc'], [])
    expect(game.forecast(hold).targets[0].note).toBe('turns it back on its caster')
    game.do(spell('Hold Person', ['Orc'], [1], { cost: 4 }))
    expect([conditions(game), game.effects('Orc')]).toEqual([['paralysed', 'helpless'], []])
  })

  test('2B 91–95 gives the spell, as it was meant, to the wrong target', () => {
    const game = withBo(table({ source: 9 })).add('Orc', { maxHp: 20, will: 0 }, 'npc')
    fighting(game, 'Ana', 'Bo', 'Orc')
    game.do({ ...spell('Bless', ['Bo'], []), cost: 9, dice: [12, 97, 93], choices: [['Orc']] })
    expect([game.effects('Bo'), game.effects('Orc').map(({ label }) => label)]).toEqual([[], ['Bless']])
  })
})

test('a new save on each turn keeps the spell’s DC and tags', () => {
  const game = fighting(arena(CASTER, { saveBonuses: '+2 vs. enchantments' }), 'Ana', 'Orc')
  game
    .do(spell('Hold Person', ['Orc'], [1]))
    .do(next())
    .do({ type: 'resolve-follow-up', dice: [11] })
  expect([rolled(game)[0].total, dcOf(rolled(game)[0]), conditions(game, 'Orc')]).toEqual([13, 13, []])
})

test('a save’s forecast gives no die to aim for to one who is immune to it all', () => {
  const { dice: _, ...command } = fire(1, { targets: ['Ana', 'Orc'] })
  expect(arena({}, { immune: 'fire' }).forecast(command).details).toContain('Orc · unaffected')
})
