import { describe, expect, test } from 'vitest'
import { dispatch } from '../../../src-main/rules/core/engine/dispatch'
import { drive } from '../../../src-main/rules/core/engine/drive'
import { sum } from '../../../src-main/rules/core/basics/values'
import { total } from '../../../src-main/rules/rocksfall/stats'
import { catalogue } from '../../../src-main/rules/spells/catalogue'
import { choicesOf } from '../../../src-main/rules/spells/outcome-text'
import { dcOf, pass, rolled, row, table, timed, withBo } from '../rocksfall/table'

const FOE = { level: 3, maxHp: 60, ac: 14, touchAc: 12, fort: 0, ref: 0, will: 5, dex: 10, con: 10 }
const spell = (name, targets, dice, more = {}) => ({
  type: 'cast',
  who: 'Ana',
  spell: name,
  targets,
  dice,
  ...more,
})
const caster = (values = {}) => table({ source: 14, ...values })
const withFoe = (game, values = {}, name = 'Foe') => game.add(name, { ...FOE, ...values }, 'npc')
const stat = (game, who, id) => sum(total(game.world, game.creature(who), id))
const conditions = (game, who) => game.effects(who).flatMap((one) => one.conditions)
const wounds = (game, ...names) => names.map((name) => game.creature(name).wounds)

describe('case 23: a level 7 fireball that rolls 25', () => {
  const TARGETS = ['A', 'B', 'C', 'D']
  const SAVES = [2, 20, 2, 20]
  const DAMAGE = [4, 4, 4, 4, 3, 3, 3]
  function scene() {
    const game = caster({ level: 7, bmb: 7 })
    const sheets = [{}, {}, { resist: 'fire 10' }, { vulnerable: 'fire' }]
    TARGETS.forEach((name, place) => withFoe(game, sheets[place], name))
    return game
  }

  test('is challenged, and once allowed stays so', () => {
    const game = scene()
    expect(game.refusal(spell('fireball', TARGETS))).toMatchObject({ code: 'prohibited', overridable: true })
    game.do(spell('fireball', TARGETS, [20, ...DAMAGE, ...SAVES], { allowed: true }))
    expect(wounds(game, ...TARGETS)).toEqual([25, 12, 15, 18])
    expect(game.forecast({ type: 'cast', who: 'Ana', spell: 'fireball', resolve: true }).refusal).toBeNull()
  })

  test('is halved by 2A 93', () => {
    const game = scene().do(spell('fireball', TARGETS, [7, 93, ...DAMAGE, ...SAVES], { allowed: true }))
    expect(wounds(game, ...TARGETS)).toEqual([12, 6, 2, 9])
  })

  test.each([
    { metamagic: ['Empower'], dice: DAMAGE, taken: 37 },
    { metamagic: ['Maximize'], dice: [], taken: 42 },
  ])('deals $taken with $metamagic', ({ metamagic, dice, taken }) => {
    const game = scene().do(spell('fireball', ['A'], [20, ...dice, 2], { allowed: true, metamagic }))
    expect(wounds(game, 'A')).toEqual([taken])
  })
})

test('case 24: hold person on a caster makes one check at DC 20, and offers a save each turn', () => {
  const game = withBo(caster(), { source: 6, will: 4 }).do(spell('hold person', ['Bo'], [20, 5, 20]))
  expect(rolled(game).slice(1).map(dcOf)).toEqual([16, 20])
  expect(conditions(game, 'Bo')).toEqual(['paralysed'])
  expect(game.effects('Bo')[0].tick).toMatchObject({ waits: true, trigger: { delivery: { save: 'will' } } })
})

test('case 25: it takes hold 75% × 50% of the time', () => {
  const game = withFoe(caster())
  const { dice: _, ...command } = spell('slow', ['Foe'])
  expect(game.forecast(command).targets[0].chance).toBeCloseTo(0.375, 12)
})

test('haste changes everyone’s numbers for a round a level, and remembers whom it was on', () => {
  const game = withBo(caster({ ac: 15 }), { ac: 12 }).do(spell('haste', ['Ana', 'Bo'], [20]))
  expect([stat(game, 'Ana', 'ac'), stat(game, 'Bo', 'ac'), timed(game)]).toEqual([16, 13, ['Haste 30']])
  game.do(pass('1 minute')).do(spell('Haste', undefined, [20], { metamagic: ['Extend'] }))
  expect([stat(game, 'Bo', 'ac'), timed(game)]).toEqual([13, ['Haste 60']])
})

test('a cast that is not to resolve only pays, whatever the spell is called', () => {
  const game = withFoe(caster()).do(spell('Fireball', ['Foe'], [20], { resolve: false, level: 1 }))
  expect([wounds(game, 'Foe'), game.value('Ana', 'source')]).toEqual([[0], 12])
})

test('spell resistance, immunity and Hit Dice each keep a spell off', () => {
  const game = withFoe(caster(), { sr: 20 })
  withFoe(game, { creatureType: 'undead' }, 'Ghoul')
  withFoe(game, { level: 9 }, 'Ogre')
  game.do(spell('sleep', ['Ghoul', 'Ogre', 'Foe'], [20, 14]))
  expect(game.world.effects).toEqual([])
  expect(game.told).toMatch(/Ghoul is unaffected: immune.*Ogre is unaffected.*Foe resists/s)
})

test('the save DC follows the caster’s effects', () => {
  const game = withFoe(caster()).do(spell('fox’s cunning', ['Ana'], [20]))
  game.do(spell('slow', ['Foe'], [20, 1]))
  expect(dcOf(rolled(game).at(-1))).toBe(18)
})

test('a choice picks the outcome', () => {
  const more = { choice: 'deaf', allowed: true }
  const game = withFoe(caster()).do(spell('blindness/deafness', ['Foe'], [20, 2], more))
  expect(conditions(game, 'Foe')).toEqual(['deafened'])
})

test('a surge that names a spell uses its entry', () => {
  const game = caster({ ac: 15, source: 0 }).do(row('3A', 74))
  expect([stat(game, 'Ana', 'ac'), timed(game)]).toEqual([16, ['Hasted 30']])
})

test('the rod’s gems are shared among those in the stream', () => {
  const game = withBo(caster({ source: 0 })).add('Cy', FOE)
  game.do(row('rod', 88, [2, 2, 2, 2, 2], [['Bo', 'Cy']]))
  expect(wounds(game, 'Bo', 'Cy')).toEqual([5, 5])
})

/** Plays a cast with the dice that `face` gives, and every choice as suggested. */
function play({ world, rules }, command, face, override = false) {
  return drive({ world, rules, override }, dispatch(command), {
    answer: (request) =>
      request.kind === 'choice'
        ? { value: request.form.suggested }
        : { faces: Array.from({ length: request.dice.count }, () => face(request)), typed: false },
  })
}

test('every spell of the catalogue can be cast with each of its choices, used again, and run out', () => {
  const game = withFoe(withBo(caster({ level: 20, bmb: 30, source: 40 })), { level: 1 })
  const face = ({ purpose, dice }) => (/magic check|attack|concentration/.test(purpose) ? dice.sides : 2)
  const failed = catalogue().flatMap((entry) =>
    [undefined, ...choicesOf(entry)].flatMap((choice) => {
      const targets = { self: [], none: [] }[entry.targets] ?? [entry.harmless ? 'Bo' : 'Foe']
      const command = { type: 'cast', who: 'Ana', spell: entry.name, resolve: true, targets, choice }
      const cast = play(game, { ...command, allowed: true }, face)
      const held = cast.world?.effects.find(({ act }) => act)
      const run = [
        ...(held ? [{ type: 'use-spell', effect: held.id, targets: ['Foe'] }] : []),
        { type: 'pass-time', duration: '1 hour' },
      ].reduce(
        (last, next) =>
          last.status === 'done' ? play({ ...game, world: last.world }, next, face, true) : last,
        cast,
      )
      return run.status === 'done' ? [] : `${entry.name}: ${run.refusal.message}`
    }),
  )
  expect(failed).toEqual([])
})

describe('the odds on a target equal a count over every roll', () => {
  /** Every way through the dice, each die thrown by itself. The magic check always passes. */
  function everyWay(game, command) {
    const ways = []
    const pending = [[]]
    for (let path; (path = pending.pop());) {
      let [depth, chance] = [0, 1]
      const { world } = play(game, command, ({ purpose, dice: { sides } }) => {
        if (purpose === 'magic check') return 20
        if (depth === path.length) {
          for (let other = 2; other <= sides; other++) pending.push([...path, other])
          path.push(1)
        }
        chance /= sides
        return path[depth++]
      })
      ways.push({ chance, world })
    }
    return ways
  }

  test.each([
    { name: 'slow', sheet: { sr: 12 } },
    { name: 'burning hands', sheet: { sr: 8, resist: 'fire 1' } },
    { name: 'ray of frost', sheet: { vulnerable: 'cold' } },
    { name: 'magic missile', sheet: { sr: 15 } },
  ])('$name', ({ name, sheet }) => {
    const game = withFoe(caster({ level: 1 }), sheet)
    const command = { type: 'cast', who: 'Ana', spell: name, resolve: true, targets: ['Foe'], allowed: true }
    const { bars, targets } = game.forecast(command)
    const works = sum(
      bars.filter(({ label }) => /clean|backlash/.test(label)).map(({ chance }) => ({ amount: chance })),
    )
    const mean = (of) =>
      works * sum(everyWay(game, command).map(({ chance, world }) => ({ amount: chance * of(world) })))
    if (targets[0].damage === null)
      expect(targets[0].chance).toBeCloseTo(
        mean(({ effects }) => effects.length),
        10,
      )
    else
      expect(targets[0].damage).toBeCloseTo(
        mean(({ creatures }) => creatures[1].wounds),
        10,
      )
  })
})

test('the advice names the change that helps most', () => {
  const command = { type: 'cast', who: 'Ana', level: 3 }
  expect(caster({ strain: 1 }).forecast(command).advice).toBe('Burning strain first makes this 10% safer')
  expect(caster().forecast(command).advice).toBeUndefined()
})
