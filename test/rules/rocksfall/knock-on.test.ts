import { describe, expect, test } from 'vitest'
import { namesOf } from '../../../src-main/rules/creatures/names'
import { cast, KNOCK, pools, rolled, row, table, timed, withBo } from './table'

const under = (game, label, who = 'Ana') => game.do({ type: 'add-effect', label, targets: [who] })
const fos = (doses, more = {}) => ({ type: 'take-fos', who: 'Ana', doses, ...more })
const labels = (game, who) => game.effects(who).map(({ label }) => label)
const verdictOf = (game) => game.events.findLast(({ type }) => type === 'judged').text
const fight = (game, name) =>
  game
    .do({ type: 'prepare-fight' })
    .do({ type: 'set-initiative', who: 'Ana', initiative: 20 })
    .do({ type: 'add-npcs', name, initiative: 10 })
    .do({ type: 'start-fight' })

describe('saving throws', () => {
  test.each([
    { will: 30, die: 1, dazed: true },
    { will: 30, die: 2, dazed: false },
    { will: -30, die: 19, dazed: true },
    { will: -30, die: 20, dazed: false },
  ])('Will $will with a $die: dazed is $dazed', ({ will, die, dazed }) => {
    expect(
      table({ will })
        .do(row('3A', 79, [die]))
        .effects('Ana'),
    ).toHaveLength(Number(dazed))
  })

  test.each([
    { conditions: ['hasted'], roll: ['rod', 47], total: 11 },
    { conditions: ['slowed'], roll: ['rod', 47], total: 9 },
    { conditions: ['slowed'], roll: ['3A', 79], total: 10 },
    { conditions: ['shaken', 'frightened', 'sickened'], roll: ['3A', 79], total: 6 },
  ])('a 10 on $roll totals $total when $conditions', ({ conditions, roll, total }) => {
    const game = conditions.reduce((so, label) => under(so, label), table())
    expect(rolled(game.do(row(...roll, [10])))[0].total).toBe(total)
  })

  test('one bonus serves a numbered group of NPCs', () => {
    const game = table().do({ type: 'prepare-fight', party: false })
    game.do({ type: 'add-npcs', name: 'Bandit', initiative: 9 })
    game.do({ type: 'add-npcs', name: 'Bandit', initiative: 8 })
    game.do({ type: 'add-npcs', name: 'Wolf', initiative: 7 }).do({ type: 'start-fight' })
    game.do(row('3A', 79, [15, 15], [['Bandit', 'Bandit 2'], 3]))
    expect(['Bandit', 'Bandit 2', 'Wolf'].map((name) => game.value(name, 'will'))).toEqual([3, 3, null])
  })
})

describe('actions in a round', () => {
  test.each([
    { condition: 'nauseated', most: 4 },
    { condition: 'staggered', most: 8 },
    { condition: 'slowed', most: 8 },
  ])('the $condition take $most doses and cannot burn strain', ({ condition, most }) => {
    const game = under(table({ strain: 1 }), condition)
    expect(game.refusal(fos(most + 1))).toMatchObject({ code: 'too-much-at-once', overridable: true })
    expect(game.refusal({ type: 'burn-strain', who: 'Ana' }).code).toBe('cannot-act')
    expect(pools(game.do(fos(most))).source).toBe(most)
  })

  test('the disabled have one action, and the paralysed take no fos', () => {
    expect(table({ hp: 0 }).refusal(fos(9)).message).toMatch(/disabled/)
    expect(under(table(), 'paralysed').refusal(fos(1)).message).toMatch(/paralysed/)
  })

  test('between fights a caster fills up in one go, but no further', () => {
    const game = table()
    expect(game.refusal(fos(15, { unhurried: true })).message).toMatch(/room for 14/)
    expect(fight(table(), 'Wolf').refusal(fos(14, { unhurried: true })).message).toMatch(/round by round/)
    expect(pools(game.do(fos(14, { unhurried: true }))).source).toBe(14)
    expect(game.told).toContain('Over 2 rounds')
  })
})

describe('when the pool runs dry', () => {
  test('a queued check lapses', () => {
    const game = withBo(table(), { source: 2 }).do(row('3A', 79, [2], [['Bo']]))
    expect(game.world.followUps).toHaveLength(1)
    game.do({ type: 'damage', targets: ['Bo'], amount: 20, dice: [1, KNOCK - 4] })
    expect(game.world.followUps).toEqual([])
  })

  test('the centipedes lose interest', () => {
    const game = table({ source: 4 }).do(row('3B', 8))
    expect(labels(game.do(cast(1, [15])), 'Ana')).toEqual(['Hunted by centipedes'])
    expect(labels(game.do(cast(1, [15])), 'Ana')).toEqual([])
  })
})

test('the unconscious cannot treat their own bleeding', () => {
  const game = under(withBo(table()).do(row('3A', 17)), 'unconscious')
  expect(game.refusal({ type: 'treat-bleed', who: 'Ana' }).message).toBe(
    'Ana cannot treat anyone: unconscious.',
  )
  expect(labels(game.do({ type: 'treat-bleed', who: 'Ana', healer: 'Bo', dice: [15] }), 'Ana')).toEqual([
    'Unconscious',
  ])
})

test('a wound wakes a sleeper', () => {
  const game = table().do(row('3A', 19))
  expect(timed(game.do({ type: 'damage', targets: ['Ana'], amount: 1 }))).toEqual([])
})

test('ending Dying by hand leaves the character stable, not awake', () => {
  const game = table().do({ type: 'damage', targets: ['Ana'], amount: 103 })
  expect(labels(game.do({ type: 'end-effect', effect: 'Dying' }), 'Ana')).toEqual(['Stable'])
  expect(labels(game.do({ type: 'end-effect', effect: 'Stable' }), 'Ana')).toEqual([])
})

test('a rod’s fireball is offered with its target ticked', () => {
  const game = withBo(table()).do(row('3B', 75, [1, 70, 2, 2, 2, 2, 2, 2, 5]))
  expect(game.value('Bo', 'hp')).toBe(88)
})

test('a Manifest whose spell failed is steered to the row that then does nothing', () => {
  const game = table({ class: 'Manifest', source: 4 }).do(cast(2, [2, 83, 62]))
  expect(game.told).toContain('The Manifest takes the second: The spell lasts half as long.')
})

test('the verdict owns up to a raw root’s surge', () => {
  const game = table({ source: 2, rawSource: 2 }).do(cast(1, [15, 10, KNOCK]))
  expect(verdictOf(game)).toBe('Works; the raw root surges')
})

test('numbered NPCs are named once, and a hidden one not to the players', () => {
  const some = ['Ana', 'Bandit 1', 'Bandit 2', 'Bandit 3', 'Bandit 4'].map((name, id) => ({
    id: `c${id}`,
    name,
    hidden: id === 3,
  }))
  expect(namesOf(some).wording(() => true)).toBe('Ana and Bandit 1, 2, 3, 4')
  expect(namesOf(some).wording(({ hidden }) => !hidden)).toBe('Ana and Bandit 1, 2, 4')
})
