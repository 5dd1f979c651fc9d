import { describe, expect, test } from 'vitest'
import { printedFigure } from '../../../src-main/rules/pathfinder/notation/maneuvers'
import { conditions, damage, effect, fighting, hp, next, verdictOf } from './arena'
import { against, CASTER, concentrationDcs, hit, labels, rolls } from './monsters'

const GRABBER = { melee: 'bite +5 (1d4+4 plus grab)' }
const orc = (kind, ...dice) => ({ type: 'maneuver', who: 'Orc', target: 'Ana', kind, dice })
const ana = (kind, ...dice) => ({ type: 'maneuver', who: 'Ana', target: 'Orc', kind, dice })
const bonusOf = (game) => rolls(game)[0].total - rolls(game)[0].natural

test.each([
  ['+16 disarm or trip', 'trip', { amount: 16 }],
  ['+8 grappling', 'grapple', { amount: 8 }],
  ['+8 grappling', 'trip', { doubtful: [] }],
  ['20 vs. bull rush, 24 vs. trip', 'bull-rush', { amount: 20 }],
  ['22 vs. bull rush, sunder, or trip', 'trip', { amount: 22 }],
  ['20 vs. bull rush, can’t be tripped', 'trip', { immune: true }],
  ['+10 when attached', 'grapple', { doubtful: [] }],
  ['+12 grapple with tentacles', 'grapple', { doubtful: ['+12 grapple with tentacles'] }],
  ['+2 vs. disarm', 'disarm', { doubtful: ['+2 vs. disarm'] }],
])('“%s” gives for %s %o', (line, kind, expected) => {
  expect(printedFigure(line, kind, 5)).toEqual({ doubtful: [], ...expected })
})

describe('a maneuver', () => {
  test('shows its chance first', () => {
    const { summary, notes } = against({}).forecast({
      type: 'maneuver',
      who: 'Orc',
      target: 'Ana',
      kind: 'trip',
    })
    expect([summary, notes]).toEqual(['50% to succeed', [expect.stringContaining('provokes')]])
  })

  test.each([
    ['trip', 11, 'Ana falls prone'],
    ['trip', 10, 'Fails'],
    ['bull-rush', 16, 'Ana is pushed back up to 10 ft'],
    ['overrun', 16, 'Passes through, and Ana falls prone'],
    ['disarm', 11, 'Ana drops one item'],
  ])('%s with a %i: %s', (kind, die, words) => {
    expect(verdictOf(against({}).do(orc(kind, die)))).toBe(words)
  })

  test('trips its maker when it fails by 10', () => {
    expect(conditions(against({ cmb: 4 }).do(orc('trip', 2)), 'Orc')).toEqual(['prone'])
  })

  test.each([
    [{ feats: 'Improved Trip, Greater Trip' }, 9],
    [{ feats: 'Improved Trip', cmbManeuvers: '+7 trip' }, 7],
  ])('takes a printed figure, or else the feats: %o', (monster, bonus) => {
    expect(bonusOf(against(monster).do(orc('trip', 10)))).toBe(bonus)
  })

  test('needs no roll against the helpless', () => {
    expect(conditions(against({}).do(effect('Paralysed')).do(orc('grapple')))).toContain('grappled')
  })

  test.each([{ size: 'Huge' }, { cmdManeuvers: 'can’t be tripped' }, { creatureType: 'ooze' }])(
    'cannot trip %o unless the GM insists',
    (monster) => {
      expect(against(monster).refusal(ana('trip'))).toMatchObject({ code: 'out-of-reach', overridable: true })
    },
  )
})

describe('a grapple', () => {
  const grabbed = (monster = {}, own = {}) =>
    fighting(against({ ...GRABBER, ...monster }, own), 'Orc', 'Ana').do(hit([15, 1, 7]))
  const aRoundLater = (game) => game.do(next()).do(next())

  test('begins with a grab, and one check at 10 + the bonus used (case 33)', () => {
    const game = against(GRABBER, CASTER).do(hit([15, 1, 7, 20]))
    expect([hp(game, 'Ana'), conditions(game), conditions(game, 'Orc')]).toEqual([
      45,
      ['grappled'],
      ['grappled'],
    ])
    expect(concentrationDcs(game)).toEqual([19])
  })

  test('does not take one larger, unless the grab says so', () => {
    expect(against(GRABBER, { size: 'Large' }).do(hit([15, 1])).told).toContain('too large for grab')
    expect(labels(grabbed({ specialAttacks: 'grab (Large)' }, { size: 'Large' }))).toEqual([
      'Grappled by Orc',
    ])
  })

  test('is kept at +5, with no penalty for being grappled, and deals the grab’s damage', () => {
    const game = aRoundLater(grabbed()).do(orc('maintain', 2, 3))
    expect([bonusOf(game), hp(game, 'Ana')]).toEqual([14, 38])
  })

  test('is lost with a failed check', () => {
    expect(aRoundLater(grabbed()).do(orc('grapple', 1)).world.effects).toEqual([])
  })

  test('becomes a pin, which the pinned can still escape', () => {
    const game = against({}).do(orc('grapple', 11)).do(orc('pin', 10))
    expect([conditions(game), conditions(game, 'Orc')]).toEqual([['pinned'], ['grappled', 'holding-fast']])
    expect(game.do(ana('escape', 15)).world.effects).toEqual([])
  })

  test('is escaped with Escape Artist, if that is better', () => {
    const game = grabbed({}, { skills: 'Escape Artist +9' }).do({ ...ana('escape', 6), target: undefined })
    expect([rolls(game)[0].label, game.world.effects]).toEqual(['Escape Artist', []])
  })

  test('can be reversed', () => {
    const game = grabbed().do(ana('reverse', 15))
    expect([labels(game), labels(game, 'Orc')]).toEqual([['Grappling Orc'], ['Grappled by Ana']])
  })

  test('hurts with a bare fist', () => {
    const game = against({}, { str: 14 })
      .do(ana('grapple', 15))
      .do(ana('damage', 15, 3))
    expect(game.creature('Orc').sheet.nonlethal).toBe(5)
  })

  test.each([
    ['is let go', () => orc('release')],
    ['loses its holder', () => damage('Orc', 50)],
    ['outlasts its fight', () => ({ type: 'end-fight' })],
    ['is ended on one card', (game) => ({ type: 'end-effect', effect: game.effects('Orc')[0].id })],
    ['has its holder removed', () => ({ type: 'remove-character', who: 'Orc' })],
  ])('ends on both sides when it %s', (_, line) => {
    const game = grabbed()
    expect(game.do(line(game)).world.effects).toEqual([])
  })

  test('does not give a hidden holder away', () => {
    const game = against({})
    game
      .add('Lurker', { ...GRABBER, cmb: 5, cmd: 15 }, 'npc')
      .do({ type: 'edit-character', who: 'Lurker', values: { hidden: true } })
    for (const line of [
      hit([15, 1, 15], { who: 'Lurker' }),
      { ...orc('pin', 15, 1), who: 'Lurker' },
      { ...ana('escape', 19), target: 'Lurker' },
    ]) {
      const heard = game.do(line).events.filter(({ audience }) => audience === 'all')
      expect(heard.map((event) => event.forPlayers ?? event.text ?? event.label).join()).not.toContain(
        'Lurker',
      )
    }
  })

  test('needs a hold for a pin', () => {
    expect(against({}).refusal(orc('pin')).message).toBe('Orc has no hold on Ana.')
  })

  test('drains blood while it is attached, and leaves its victim free to act', () => {
    const leech = {
      melee: 'touch +7 (attach)',
      specialAttacks: 'blood drain (1 Con)',
      cmbManeuvers: '+11 when attached',
    }
    const game = against(leech)
      .do(hit([15]))
      .do(orc('maintain', 2))
    expect([bonusOf(game), game.creature('Ana').sheet.damage, conditions(game)]).toEqual([16, { con: 2 }, []])
  })

  test('ends in a gullet, which hurts each round until the victim climbs back to the mouth', () => {
    const game = grabbed({ size: 'Large', specialAttacks: 'swallow whole (1d6+2 acid damage, AC 12, 5 hp)' })
    expect(game.refusal(orc('swallow')).code).toBe('too-quick')
    aRoundLater(game)
      .do(orc('swallow', 10, 1))
      .do(next(4))
    expect([hp(game, 'Ana'), labels(game), conditions(game, 'Orc')]).toEqual([34, ['Swallowed by Orc'], []])
    expect(labels(game.do(ana('escape', 19)))).toEqual(['Grappled by Orc'])
  })
})
