import { describe, expect, test } from 'vitest'
import { percent } from '../../../src-main/rules/core/basics/words'
import { conditions, damage, fighting, hp, next, verdictOf } from './arena'
import { against, bruteForceLoss, CASTER, concentrationDcs, hit, labels } from './monsters'

const VENOM =
  'Poison (Ex) Bite—injury; save Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save.'
const GHOUL = {
  melee: 'bite +3 (1d6+1 plus disease and paralysis) and 2 claws +3 (1d6+1 plus paralysis)',
  specialAttacks: 'paralysis (1d4+1 rounds, DC 13, elves are immune to this effect)',
  specialAbilities:
    'Disease (Su) Grave Fever: Bite—injury; save Fort DC 13; onset 1 day; frequency 1/day; effect 1d3 Con; cure 2 consecutive saves.',
}
const WIGHT = { melee: 'slam +4 (1d4+1 plus energy drain)', specialAttacks: 'energy drain (1 level, DC 14)' }
const SNAKE = { melee: 'bite +5 (1d4+4 plus grab)', specialAttacks: 'constrict (1d4+4)' }

describe('riders follow their hit', () => {
  test('in the order printed, with one concentration check at the highest DC', () => {
    const game = against(GHOUL, CASTER).do(hit([15, 3, 10, 10, 2, 20]))
    expect(game.world.effects.map(({ label }) => label)).toEqual(['Grave Fever', 'Paralysis'])
    expect(concentrationDcs(game)).toEqual([20])
    expect(verdictOf(game)).toContain('Hits for 4 · Grave Fever · Paralysis')
  })

  test('and spare whom the line spares', () => {
    const game = against(GHOUL, { creatureType: 'humanoid (elf)' }).do(hit([15, 3], { with: 'claws' }))
    expect([conditions(game), game.told]).toEqual([[], expect.stringContaining('being elf')])
  })

  test('with their damage added to the blow’s', () => {
    expect(concentrationDcs(against(SNAKE, CASTER).do(hit([15, 4, 7, 3, 20])))).toEqual([10 + 8 + 7])
  })

  test('but not an injury poison, when DR stops the blow', () => {
    const game = against({ melee: 'bite +5 (1d4 plus poison)', specialAbilities: VENOM }, { dr: '5/-' })
    expect(game.do(hit([15, 4])).told).toContain('No wound, so no poison')
  })

  test.each([
    [
      'poison under another title',
      { melee: 'bite +5 (1 plus poison)', specialAbilities: VENOM.replace('Poison', 'Venom') },
      [2, 1],
      ['Poison'],
    ],
    [
      'poison that only its paragraph gives the bite',
      { melee: 'bite +5 (1)', specialAbilities: VENOM },
      [2, 1],
      ['Poison'],
    ],
    ['a common poison by name', { melee: 'dart +5 (1 plus greenblood oil)' }, [2], ['Greenblood oil']],
    ['trip', { melee: 'bite +5 (1 plus trip)' }, [11], ['Prone']],
    ['a trip that fails badly', { melee: 'bite +5 (1 plus trip)' }, [1], []],
    ['bleed', { melee: 'claw +5 (1 plus bleed)', specialAttacks: 'bleed (1d4)' }, [], ['Bleeding 1d4']],
    ['burn', { melee: 'slam +5 (1 plus burn)', specialAttacks: 'burn (1d6, DC 14)' }, [2, 3, 2], ['On fire']],
    ['distraction', { melee: 'bite +5 (1)', specialAttacks: 'distraction (DC 11)' }, [2], ['Distraction']],
    ['attach', { melee: 'bite +5 (1 plus attach)' }, [], ['Clung to by Orc']],
  ])('%s', (_, monster, dice, expected) => {
    const game = against(monster).do(hit([15, ...dice]))
    expect([labels(game), labels(game, 'Orc').includes('Prone')]).toEqual([expected, false])
  })

  test('burn deals its fire to one who saves, and a second burning replaces the first', () => {
    const game = against({ melee: 'slam +5 (1 plus burn)', specialAttacks: 'burn (1d6, DC 14)' })
    expect([hp(game.do(hit([15, 19, 3])), 'Ana'), labels(game)]).toEqual([46, []])
    expect(labels(game.do(hit([15, 2, 3, 2])).do(hit([15, 2, 3, 2])))).toEqual(['On fire'])
  })

  test('ability drain takes the save that its paragraph gives', () => {
    const game = against({
      melee: 'touch +6 (1d6 negative energy plus 1d6 Con drain)',
      specialAbilities:
        'Constitution Drain (Su) Whoever it touches must make a DC 17 Fortitude save or lose Con.',
    })
    expect(game.do(hit([15, 1, 17])).creature('Ana').sheet.drain).toEqual({})
    expect(game.do(hit([15, 1, 16, 3])).creature('Ana').sheet.drain).toEqual({ con: 3 })
  })

  test('a pull takes a check, and says how far', () => {
    const game = against({ melee: 'tongue +5 (1)', specialAttacks: 'pull (tongue, 10 feet)' })
    expect(game.do(hit([15, 11])).told).toContain('Ana is pulled 10 ft')
  })

  test('rend comes once, with the second claw', () => {
    const game = against({ melee: '3 claws +8 (1)', specialAttacks: 'rend (2 claws, 1d6+7)' })
    expect(hp(game.do(hit([15, 15, 2, 15], { full: true })), 'Ana')).toBe(50 - 3 - 9)
    expect(game.do(hit([15])).told).toContain('if enough of these hit')
  })

  test.each([
    [{ melee: 'bite +5 (1 plus poison)' }, 'poison'],
    [{ melee: 'bite +5 (1 plus paralysis)', specialAttacks: 'paralysis (DC 13)' }, 'paralysis (DC 13)'],
    [
      { melee: 'bite +5 (1 plus 1d4 Wis damage)', specialAbilities: 'Wisdom Damage (Su) Half on a save.' },
      '1d4 Wis damage',
    ],
    [
      { melee: 'bite +5 (1 plus bleed (1d6)), claw +5 (1 plus bleed (2))', specialAttacks: 'bleed (2)' },
      'bleed (1d6)',
    ],
  ])('what is in doubt is named, and not played: %o', (monster, words) => {
    const game = against(monster).do(hit([15]))
    expect([labels(game), game.told]).toEqual([[], expect.stringContaining(`Yours to apply: ${words}`)])
  })
})

describe('swings that the Melee line does not print', () => {
  const CAT = { melee: 'bite +7 (1 plus grab)', specialAttacks: 'pounce, rake (2 claws +7, 1d4+3)' }

  test('a rake needs a hold from an earlier turn', () => {
    const game = fighting(against(CAT), 'Orc', 'Ana').do(hit([15, 15]))
    expect(game.refusal(hit([], { with: 'rake' })).code).toBe('not-grappling')
    game
      .do(next())
      .do(next())
      .do(hit([15, 1, 15, 2], { with: 'rake' }))
    expect(hp(game, 'Ana')).toBe(50 - 1 - 4 - 5)
  })

  test('a pounce adds the rake to its full attack', () => {
    const game = against(CAT).do(hit([1, 15, 1, 15, 2], { full: true, using: ['charge'] }))
    expect(hp(game, 'Ana')).toBe(41)
  })

  test('a powerful charge has its own dice', () => {
    const game = against({ melee: 'gore +8 (1d6+3)', specialAttacks: 'powerful charge (gore +10, 2d6+6)' })
    expect(hp(game.do(hit([15, 1, 2], { using: ['charge'] })), 'Ana')).toBe(41)
  })
})

test('a trample is saved against for half, and passes those as large by', () => {
  const game = against({ size: 'Large', specialAttacks: 'trample (2d6+9, DC 20)' }).add('Ox', {
    size: 'Large',
    maxHp: 9,
  })
  game.do({ type: 'use', who: 'Orc', what: 'trample', targets: ['Ana', 'Ox'], dice: [3, 4, 20] })
  expect([hp(game, 'Ana'), hp(game, 'Ox')]).toEqual([42, 9])
})

test('a bite burns whoever bites a burning creature', () => {
  const game = against(
    { melee: 'bite +5 (1)' },
    { melee: 'slam +5 (1 plus burn)', specialAttacks: 'burn (1d6, DC 14)' },
  )
  expect(hp(game.do(hit([15, 19, 3])), 'Orc')).toBe(47)
})

describe('energy drain', () => {
  test('adds up, doubles on a critical and feeds the drainer', () => {
    const game = against(WIGHT)
      .do(hit([15, 1]))
      .do(hit([20, 15, 1, 1]))
    expect(game.value('Ana', 'negativeLevels')).toBe(3)
    expect(labels(game, 'Orc')).toEqual(['Drained life', 'Drained life'])
  })

  test('allows a save for each level after a day', () => {
    const game = against(WIGHT)
      .do(hit([15, 1]))
      .do(hit([15, 1]))
    game.do({ type: 'pass-time', duration: '3 days', dice: [19, 2] })
    expect(labels(game)).toEqual(['Permanent negative level'])
  })

  test('costs a caster 1 on magic checks', () => {
    const check = (game) => game.rules.total(game.world, game.creature('Ana'), 'magic-check')
    const game = against(WIGHT, { ...CASTER, source: 0 }).do(hit([15, 1]))
    expect(check(game)).toContainEqual({ label: 'negative levels', amount: -1 })
  })

  test('does nothing to the undead', () => {
    const game = against(WIGHT, { creatureType: 'undead' }).do(hit([15, 1]))
    expect(game.world.effects).toEqual([])
  })
})

test('a fallen NPC’s bleed strikes once more after the fight, and does not hold up the days', () => {
  const game = against({}).do({ type: 'start-bleed', who: 'Orc', amount: 5 }).do(damage('Orc', 50))
  game.do({ type: 'pass-time', duration: '8 days' })
  expect([hp(game, 'Orc'), labels(game, 'Orc')]).toEqual([-5, []])
})

test('ferocity fights on below 0, staggered and failing, until minus Con', () => {
  const game = fighting(against({ defensive: 'ferocity', melee: 'axe +5 (1)' }), 'Ana', 'Orc')
  game.do(damage('Orc', 58)).do(next())
  expect([hp(game, 'Orc'), conditions(game, 'Orc')]).toEqual([-9, ['staggered']])
  expect(hp(game.do(hit([15])), 'Ana')).toBe(49)
  expect(game.do(damage('Orc', 1)).refusal(hit([15])).code).toBe('cannot-act')
})

test.each([
  ['a save', { melee: 'swarm (1d4)', specialAttacks: 'distraction (DC 12)' }],
  ['a negative level', { ...WIGHT, melee: 'swarm (1d4+6 plus energy drain)' }],
  ['a grab and its constriction', { melee: 'swarm (4 plus grab)', specialAttacks: 'constrict (1d4+4)' }],
])('the forecast of losing the Source counts %s exactly', (_, monster) => {
  const game = against(monster, CASTER)
  const { world } = game
  const command = { type: 'attack', who: 'Orc', target: 'Ana' }
  const { summary } = game.forecast(command)
  const chance = bruteForceLoss(() => Object.assign(game, { world }), command)
  expect(chance).toBeGreaterThan(0)
  expect(summary).toContain(`${percent(chance)} Ana loses the Source`)
})
