import { describe, expect, test } from 'vitest'
import { playersWorld } from '../../../src-main/rules/core/engine/players-world'
import { arena, conditions, fighting, hp, next } from './arena'

const use = (what, targets = [], dice = [], more = {}) => ({
  type: 'use',
  who: 'Orc',
  what,
  targets,
  dice,
  ...more,
})
const BREATH = 'breath weapon (30-ft. cone, 6d8 fire, Reflex DC 18 half, every 1d4 rounds)'
const TWENTY_SEVEN = [5, 5, 5, 4, 4, 4]
const CASTER = { class: 'Mystic', source: 2 }
const heard = (game) =>
  game.events
    .flatMap((event) => (event.audience === 'all' && (event.forPlayers ?? event.text ?? event.label)) || [])
    .join('\n')

describe('a breath weapon', () => {
  const dragon = (ana = {}) =>
    fighting(arena(ana, { specialAttacks: BREATH }).add('Bo', { maxHp: 50, ref: 0 }), 'Orc', 'Ana', 'Bo')
  const round = (game) => game.do(next()).do(next()).do(next())

  test('deals 27 and 13, is refused next round and is ready the round after', () => {
    const game = dragon().do(use('breath weapon', ['Ana', 'Bo'], [...TWENTY_SEVEN, 17, 18, 2]))
    expect([hp(game, 'Ana'), hp(game, 'Bo')]).toEqual([23, 37])
    expect(round(game).refusal(use('breath'))).toMatchObject({ code: 'recharging', overridable: true })
    expect(round(game).refusal(use('breath', [], [1]))).toBeUndefined()
  })

  test('rolls concentration before its recharge, which the players never learn', () => {
    const game = dragon(CASTER).do(use('breath', ['Ana'], [1, 1, 1, 1, 1, 1, 2, 20, 3]))
    expect(game.events.flatMap((event) => (event.type === 'rolled' ? event.label : []))).toEqual([
      'Damage',
      'Reflex save',
      'Concentration (damage)',
      'Recharge',
    ])
    game.do(use('breath', [], [1], { override: true }))
    expect(heard(game)).not.toMatch(/recharg/i)
    expect(playersWorld(game.world).effects).toEqual([])
    expect(game.effects('Orc')).toHaveLength(1)
    expect(heard(game.do(next()).do(next()).do(next()))).not.toMatch(/recharg/i)
  })

  test('of a hidden creature is felt, and does not name it', () => {
    const game = dragon().do({ type: 'edit-character', who: 'Orc', values: { hidden: true } })
    game.do(use('breath', ['Ana'], [...TWENTY_SEVEN, 2, 1]))
    expect(heard(game)).toContain('Something strikes Ana')
    expect(heard(game)).not.toContain('Orc')
  })

  test('forecasts the exact chance of losing the Source', () => {
    const game = arena(CASTER, { specialAttacks: 'breath weapon (15-ft. cone, 1d4 cold, DC 11)' })
    // At +5 against 10 + damage, 1 to 4 lose it on 5 to 8 faces. Their halves, 0, 1, 1 and 2, on 0, 5, 5 and 6: 42 in 160.
    expect(game.forecast({ type: 'use', who: 'Orc', what: 'breath', targets: ['Ana'] }).summary).toBe(
      '26.3% Ana loses the Source',
    )
  })

  test('is refused to a creature that cannot act', () => {
    const game = dragon().do({ type: 'add-effect', label: 'Stunned', targets: ['Orc'] })
    expect(game.refusal(use('breath'))).toMatchObject({ code: 'cannot-act', overridable: true })
  })
})

describe('uses a day', () => {
  const spent = () => arena({}, { specialAttacks: 'war cry (2/day)' }).do(use('war cry')).do(use('war cry'))

  test('are counted for an ability that is only words', () => {
    const game = spent()
    expect(game.told).toContain('Yours to apply: war cry (2/day)')
    expect(game.refusal(use('war cry'))).toMatchObject({ code: 'no-uses', overridable: true })
  })

  test.each([
    [{ type: 'rest' }, undefined],
    [{ type: 'rest', duration: '4 hours' }, 'no-uses'],
    [{ type: 'pass-time', duration: '23 hours' }, 'no-uses'],
    [{ type: 'pass-time', duration: '1 day' }, undefined],
  ])('of an NPC, after %j: %s', (line, code) => {
    expect(spent().do(line).refusal(use('war cry'))?.code).toBe(code)
  })

  test('of a character need her own rest, and a week’s need the week', () => {
    const game = arena({ specialAttacks: 'war cry (1/day), omen (1/week)' }).add('Bo')
    const own = (what) => use(what, [], [], { who: 'Ana' })
    game
      .do(own('war cry'))
      .do(own('omen'))
      .do({ type: 'rest', sitOut: ['Ana'] })
    expect(game.refusal(own('war cry')).code).toBe('no-uses')
    game.do({ type: 'rest' }).do(own('war cry'))
    expect(game.refusal(own('omen')).code).toBe('no-uses')
  })
})

describe('printed spells', () => {
  const MAGE = {
    cha: 16,
    spellLikeAbilities:
      'Spell-Like Abilities (CL 3rd)\nAt will—cause fear\n1/day—hold person (DC 19), empowered magic missile (CL 1st), bog fire (2d6)',
    spellList:
      'Wizard Spells Prepared (CL 5th)\n3rd—fireball (cold, DC 17), hold person\n1st—magic missile (2), shield\n0 (at will)—daze (DC 14)',
  }
  const mage = (ana = {}) => arena({ level: 4, ...ana }, MAGE)
  const dcOf = (game) => game.events.find((event) => event.dc).dc.reduce((all, { amount }) => all + amount, 0)

  test('are cast at the printed level and DC, with the energy that is printed and no magic check', () => {
    const game = mage({ resist: 'cold 5' }).do(use('fireball', ['Ana'], [2, 2, 2, 2, 2, 16]))
    expect([hp(game, 'Ana'), dcOf(game)]).toEqual([45, 17])
    expect(game.refusal(use('fireball')).code).toBe('no-uses')
  })

  test('take a missing DC from the list, or from Charisma', () => {
    expect(dcOf(mage().do(use('hold person (3rd)', ['Ana'], [20])))).toBe(17)
    expect(dcOf(mage().do(use('cause fear', ['Ana'], [20])))).toBe(14)
  })

  test('go on to the second printing when the first is spent', () => {
    const game = mage().do(use('hold person', ['Ana'], [20]))
    expect(dcOf(game)).toBe(19)
    expect(conditions(game.do(use('hold person', ['Ana'], [16])))).toContain('paralysed')
    expect(game.refusal(use('hold person', ['Ana'])).code).toBe('no-uses')
  })

  test('keep their metamagic, their own caster level and their copies apart', () => {
    const game = mage().do(use('empowered magic missile', ['Ana'], [3]))
    expect(hp(game, 'Ana')).toBe(44)
    game.do(use('magic missile', ['Ana'], [1, 1, 1])).do(use('magic missile', ['Ana'], [1, 1, 1]))
    expect(game.refusal(use('magic missile', ['Ana'])).code).toBe('no-uses')
  })

  test('that are known share the slots of their level', () => {
    const game = arena({}, { spellList: 'Spells Known (CL 1st)\n1st (2/day)—shield, mage armor\n0—light' })
    game
      .do(use('shield'))
      .do(use('mage armor', ['Orc']))
      .do(use('light'))
    expect(game.refusal(use('shield')).message).toBe('Orc’s 1st-level spells: 0 of 2 uses left.')
  })

  test('that the catalogue lacks are counted and left as words', () => {
    expect(mage().do(use('bog fire')).told).toContain('Yours to apply: 1/day: bog fire (2d6)')
    expect(mage().refusal(use('sneeze')).code).toBe('no-ability')
  })

  test('need a voice, unless they are spell-like', () => {
    const game = mage().do({ type: 'add-effect', label: 'Silenced', targets: ['Orc'] })
    expect(game.refusal(use('shield')).code).toBe('cannot-act')
    expect(game.refusal(use('cause fear', ['Ana'], [20]))).toBeUndefined()
  })
})
