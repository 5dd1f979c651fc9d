import { describe, expect, test } from 'vitest'
import { sum } from '../../../src-main/rules/core/basics/values'
import { flaw } from '../../../src-main/campaign/soundness'
import { playersWorld } from '../../../src-main/rules/core/engine/players-world'
import { checkSpell, spellForms } from '../../../src-main/campaign/spells/draft'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { catalogue } from '../../../src-main/rules/spells/catalogue'
import { total } from '../../../src-main/rules/rocksfall/stats'
import { dcOf, pass, rolled, table, timed } from '../rocksfall/table'

const BODY = {
  maxHp: 100,
  ac: 14,
  touchAc: 12,
  fort: 0,
  ref: 0,
  will: 0,
  str: 10,
  dex: 10,
  con: 10,
  cmb: 2,
  cmd: 14,
}

/** Ana, who always makes her magic check, her friend Bo, and two foes. */
function scene(level = 5, foe = {}, bo = {}) {
  const game = table({ level, bmb: 30, source: 60, ac: 14, touchAc: 12, bab: 2, con: 30, wis: 14 })
  game.add('Bo', {
    ...BODY,
    level: 5,
    melee: 'longsword +8/+3 (1d8/19-20)',
    ranged: 'longbow +5 (1d8)',
    ...bo,
  })
  for (const name of ['Orc', 'Gnoll'])
    game.add(
      name,
      { ...BODY, level: 3, melee: 'greataxe +5 (1d12)', ranged: 'sling +5 (1d4)', ...foe },
      'npc',
    )
  return game
}

const spell = (name, targets, dice = [], more = {}) => ({
  type: 'cast',
  who: 'Ana',
  spell: name,
  targets,
  dice: [20, ...dice],
  allowed: true,
  override: true,
  ...more,
})
const attack = (who, target, dice, more = {}) => ({ type: 'attack', who, target, dice, ...more })
const hurt = (who, amount) => ({ type: 'damage', targets: [who], amount })
const next = (dice = []) => ({ type: 'next-turn', dice })
const inside = (effect, targets, dice = []) => ({ type: 'edit-effect', effect, targets, dice })
const use = (effect, targets, dice) => ({ type: 'use-spell', effect, targets, dice })
const odds = (game, { dice, override, ...command }) => game.forecast(command)
/** In the order Ana, Bo, Orc, Gnoll, with nobody flat-footed. */
const fight = (game) =>
  game
    .do({ type: 'set-ruling', id: 'flat-footed', value: 'off' })
    .do({ type: 'prepare-fight' })
    .do({ type: 'join-fight', targets: ['Orc', 'Gnoll'] })
    .do({ type: 'start-fight', dice: [20, 15, 10, 5] })
const wounds = (game, who) => game.creature(who).wounds
const labels = (game, who) => game.effects(who).map(({ label }) => label)
const left = (game, who) => game.effects(who).find(({ count }) => count)?.count.left
const has = (game, who) => game.rules.conditionsOf(game.world, game.creature(who))
const stat = (game, who, id) => sum(total(game.world, game.creature(who), id))

describe('wards', () => {
  test('case 36: images fall to a hit and to a near miss, and then the caster is hit', () => {
    const game = scene(6).do(spell('mirror image', [], [1]))
    expect(left(game, 'Ana')).toBe(3)
    expect(odds(game, attack('Orc', 'Ana')).summary).toMatch(/\b15%/)
    expect(left(game.do(attack('Orc', 'Ana', [15, 3])), 'Ana')).toBe(2)
    expect(left(game.do(attack('Orc', 'Ana', [3])), 'Ana')).toBe(2)
    expect(left(game.do(attack('Orc', 'Ana', [5])), 'Ana')).toBe(1)
    expect(wounds(game.do(attack('Orc', 'Ana', [15, 1, 7, 20])), 'Ana')).toBe(7)
  })

  test('there are at most eight images', () => {
    expect(left(scene(20).do(spell('mirror image', [], [4])), 'Ana')).toBe(8)
  })

  test('case 37: protection from energy absorbs ahead of resistance, and ends', () => {
    const game = scene(5, {}, { resist: 'fire 10' }).do(
      spell('protection from energy', ['Bo'], [], { choice: 'fire' }),
    )
    game.do(hurt('Bo', '50 fire'))
    expect([wounds(game, 'Bo'), left(game, 'Bo')]).toEqual([0, 10])
    game.do(hurt('Bo', '30 fire'))
    expect([wounds(game, 'Bo'), labels(game, 'Bo')]).toEqual([10, []])
  })

  test.each([
    { ward: 'stoneskin', with: 'greataxe', dice: [15, 12], taken: 2, points: 60 },
    { ward: 'protection from arrows', with: 'sling', dice: [15, 4], taken: 0, points: 66 },
    { ward: 'protection from arrows', with: 'greataxe', dice: [15, 12], taken: 12, points: 70 },
  ])('$ward against a $with lets $taken through', ({ ward, dice, taken, points, with: weapon }) => {
    const game = scene(7)
      .do(spell(ward, ['Bo']))
      .do(attack('Orc', 'Bo', dice, { with: weapon }))
    expect([wounds(game, 'Bo'), left(game, 'Bo')]).toEqual([taken, points])
  })

  test('a communal ward’s targets share its time, and each has its own points', () => {
    const game = scene(10).do(spell('stoneskin, communal', ['Ana', 'Bo']))
    expect(timed(game)).toEqual(['Stoneskin, Communal 3000', 'Stoneskin, Communal 3000'])
  })

  test('shield stops magic missile, and a globe stops low spells for those inside', () => {
    const game = scene(7).do(spell('shield', []))
    expect(game.do(spell('magic missile', ['Ana'])).told).toMatch(/immune to magic missile/)
    game.do(spell('globe of invulnerability, lesser', ['Bo']))
    expect(game.do(spell('fireball', ['Bo'])).told).toMatch(/Bo is unaffected/)
  })

  test.each([
    { alignment: 'CE', ac: 16 },
    { alignment: 'lawful evil', ac: 16 },
    { alignment: 'N', ac: 14 },
  ])('protection from evil gives AC $ac against one who is $alignment', ({ alignment, ac }) => {
    const game = scene(5, { alignment }).do(spell('protection from evil', ['Bo']))
    expect(dcOf(rolled(game.do(attack('Orc', 'Bo', [2])))[0])).toBe(ac)
  })

  test('a sanctuary is saved against once, and ends when its bearer attacks', () => {
    const game = scene().do(spell('sanctuary', ['Bo']))
    expect(game.do(attack('Orc', 'Bo', [2])).told).toMatch(/keeps Orc from attacking Bo/)
    expect(game.do(attack('Orc', 'Bo', [])).told).toMatch(/keeps Orc from attacking Bo/)
    expect(wounds(game.do(attack('Gnoll', 'Bo', [20, 15, 3])).do(attack('Gnoll', 'Bo', [15, 3])), 'Bo')).toBe(
      6,
    )
    expect(labels(game.do(attack('Bo', 'Orc', [2])), 'Bo')).toEqual([])
  })

  test('a sanctuary meets maneuvers and aimed abilities, and counts in an attack’s odds', () => {
    const game = scene(5, { specialAttacks: 'web (+5 ranged, DC 12, 2 hp)' })
    const hits = () => 1 - odds(game, attack('Orc', 'Bo')).bars.at(-1).chance
    const open = hits()
    game.do(spell('sanctuary', ['Bo']))
    game.do({ type: 'maneuver', who: 'Gnoll', target: 'Bo', kind: 'trip', dice: [2] })
    expect(hits()).toBeCloseTo((open * (21 - sum(rolled(game)[0].dc))) / 20)
    game.do({ type: 'use', who: 'Orc', what: 'web', targets: ['Bo'], dice: [2] })
    expect([has(game, 'Bo'), hits()]).toEqual([[], 0])
  })

  test('delay poison puts a poison off, and does not cure it', () => {
    const affliction =
      'Venom: poison; save Fort DC 14; frequency 1/round for 2 rounds; effect 1 Str; cure 1 save'
    const game = scene(1).do({ type: 'afflict', targets: ['Bo'], affliction, dice: [2] })
    game.do(spell('delay poison', ['Bo'])).do({ type: 'pass-time', duration: '59 minutes' })
    expect([labels(game, 'Bo'), game.value('Bo', 'strDamage')]).toEqual([['Venom', 'Delay Poison'], 1])
    game.do({ type: 'pass-time', duration: '2 minutes', dice: [2, 2] })
    expect([labels(game, 'Bo'), game.value('Bo', 'strDamage')]).toEqual([[], 3])
  })

  test('a maximized poison stays so at each later save', () => {
    const game = scene(7).do(spell('poison', ['Orc'], [19, 1], { metamagic: ['Maximize'] }))
    game.do({ type: 'pass-time', duration: '1 round', dice: [1] })
    expect(game.value('Orc', 'conDamage')).toBe(6)
  })

  test('a fire shield burns who hits it in melee, and halves cold', () => {
    const game = scene(7).do(spell('fire shield', [], [], { choice: 'warm' }))
    game.do(attack('Orc', 'Ana', [15, 4, 20, 3])).do(attack('Gnoll', 'Ana', [15, 1, 20], { with: 'sling' }))
    expect([wounds(game, 'Orc'), wounds(game, 'Gnoll')]).toEqual([10, 0])
    expect(wounds(game.do({ ...hurt('Ana', '10 cold'), dice: [20] }), 'Ana')).toBe(10)
  })

  test('a blinking caster’s own spell can come to nothing', () => {
    const game = scene().do(spell('blink', []))
    expect(odds(game, spell('magic missile', ['Orc'])).targets[0].chance).toBeCloseTo(0.8)
    expect(game.do(spell('magic missile', ['Orc'], [20])).told).toMatch(/comes to nothing/)
  })

  test('freedom of movement holds off a hold that is already there, until it ends', () => {
    const game = scene(7).do({ type: 'add-effect', label: 'Paralysed', targets: ['Bo'] })
    expect(has(game.do(spell('freedom of movement', ['Bo'])), 'Bo')).toEqual([])
    expect(has(game.do(pass('2 hours')), 'Bo')).toContain('paralysed')
  })
})

describe('zones', () => {
  test('a cloud strikes as it lands, on entering and on its caster’s turn, and lingers on those who leave', () => {
    const game = fight(scene()).do(spell('stinking cloud', ['Orc', 'Gnoll'], [2, 20]))
    expect(labels(game, 'Ana')).toEqual([])
    expect([has(game, 'Orc'), has(game, 'Gnoll')]).toEqual([['nauseated'], []])
    expect(odds(game, inside('Stinking Cloud', ['Orc', 'Gnoll', 'Bo'])).targets).toMatchObject([
      { chance: expect.closeTo(0.75) },
    ])
    game.do(inside('Stinking Cloud', ['Orc', 'Gnoll', 'Bo'], [20]))
    game
      .do(next())
      .do(next())
      .do(next())
      .do(next([2, 20]))
    expect(has(game, 'Gnoll')).toEqual(['nauseated'])
    game.do(inside('Stinking Cloud', ['Gnoll'], [2]))
    expect(timed(game)).toContain('Stinking Cloud (nauseated) 18')
    expect(stat(game, 'Orc', 'miss-chance')).toBe(0)
    expect(stat(game, 'Gnoll', 'miss-chance')).toBe(20)
  })

  test('whoever a web holds is offered a check, and is freed when it goes', () => {
    const game = fight(scene())
      .do(spell('web', ['Bo', 'Orc'], [2, 2]))
      .do(next())
    expect(game.world.followUps).toMatchObject([{ label: 'Bo: a try to break free' }])
    expect(has(game.do({ type: 'resolve-follow-up', dice: [13] }), 'Bo')).toEqual([])
    expect(has(game, 'Orc')).toEqual(['grappled'])
    expect(game.do({ type: 'end-effect', effect: 'Web' }).world.effects).toEqual([])
  })

  test('black tentacles grapple against CMD, at +5 on those whom they hold', () => {
    const game = fight(scene(7)).do(spell('black tentacles', ['Orc'], [2, 3]))
    expect([wounds(game, 'Orc'), has(game, 'Orc')]).toEqual([7, ['grappled']])
    game.do(next()).do(next())
    expect(game.world.followUps[0].cause).toMatch(/DC 22/)
    game.do(next()).do(next([2, 1]))
    expect([rolled(game)[0].total, wounds(game, 'Orc')]).toEqual([19, 12])
  })

  test('black tentacles roll once for all, their caster too, against any printed figure', () => {
    const game = scene(7, {}, { cmdManeuvers: '30 vs. grapple' })
    game.do({ type: 'edit-character', who: 'Ana', values: { cmd: 25 } })
    game.do(spell('black tentacles', ['Orc', 'Gnoll', 'Bo', 'Ana'], [2, 3, 1]))
    expect(['Orc', 'Gnoll', 'Bo', 'Ana'].map((who) => wounds(game, who))).toEqual([7, 5, 0, 0])
  })

  test('concentration in black tentacles is against their own bonus', () => {
    const game = scene(7).do({ type: 'edit-character', who: 'Ana', values: { cmd: 10 } })
    expect(sum(rolled(game.do(spell('black tentacles', ['Ana'], [10, 1, 20]))).at(-1).dc)).toBe(22)
  })

  test('a zone’s dice do not tell of a hidden creature in it', () => {
    const game = scene(7).do({ type: 'edit-character', who: 'Gnoll', values: { hidden: true } })
    const seen = () =>
      rolled(game)
        .filter(({ audience }) => audience === 'all')
        .map(({ label }) => label)
    game.do(spell('black tentacles', ['Orc', 'Gnoll'], [19, 1, 1]))
    expect(seen()).toEqual(['Magic check', 'Damage'])
    game.do(spell('wall of fire', ['Gnoll'], [1, 1]))
    expect([seen(), wounds(game, 'Gnoll')]).toEqual([['Magic check'], 14])
  })

  test('a zone goes on working once its caster is removed', () => {
    const game = scene(7, { sr: 15 }).do(spell('black tentacles', [])).do(spell('wall of fire', []))
    game.do({ type: 'remove-character', who: 'Ana' })
    game.do(inside('Black Tentacles', ['Orc'], [10, 1])).do(inside('Wall of Fire', ['Gnoll'], [1, 1, 20]))
    expect([wounds(game, 'Orc'), wounds(game, 'Gnoll')]).toEqual([5, 9])
  })

  test('spell resistance is tried once, and a harmful zone empties with its fight', () => {
    const game = fight(scene(7, { sr: 15 })).do(spell('wall of fire', ['Orc', 'Gnoll'], [1, 1, 2, 20]))
    game
      .do(next())
      .do(next())
      .do(next())
      .do(next([1, 1]))
    expect([wounds(game, 'Orc'), wounds(game, 'Gnoll')]).toEqual([0, 18])
    expect(game.do({ type: 'end-fight' }).world.effects[0].targets).toEqual([])
  })

  test('what is left by hand is said on the roll', () => {
    const game = scene().do(spell('fog cloud', ['Orc']))
    const words = /Not applied: Fog Cloud: 50% to miss from beyond 5 ft/
    expect(odds(game, attack('Bo', 'Orc')).notes.join()).toMatch(words)
    expect(game.do(attack('Bo', 'Orc', [2])).told).toMatch(words)
    expect(game.do(attack('Orc', 'Bo', [2])).told).toMatch(/Fog Cloud: 50% to miss beyond/)
  })
})

describe('spells that are used again', () => {
  test('an empowered flaming sphere stays empowered', () => {
    const game = scene(7).do(spell('flaming sphere', ['Orc'], [2, 2, 2, 1], { metamagic: ['Empower'] }))
    expect(labels(game, 'Orc')).toEqual([])
    game.do(use('flaming sphere', ['Gnoll'], [4, 4, 4, 1]))
    expect([wounds(game, 'Orc'), wounds(game, 'Gnoll')]).toEqual([9, 18])
    expect(game.refusal(use('flaming sphere', ['Orc', 'Gnoll'], []))).toMatchObject({ code: 'too-many' })
  })

  test('call lightning counts its bolts', () => {
    const game = scene().do(spell('call lightning', [])).do(pass('1 round'))
    expect(left(game, 'Ana')).toBe(5)
    expect(left(game.do(use('call lightning', ['Orc'], [1, 1, 1, 1])), 'Ana')).toBe(4)
  })

  test('a spiritual weapon adds Wis to base attack, against the whole AC', () => {
    const game = scene(6).do(spell('spiritual weapon', ['Orc'], [10, 5]))
    expect([rolled(game)[1].total, dcOf(rolled(game)[1]), wounds(game, 'Orc')]).toEqual([14, 14, 7])
  })

  test('a touch that misses is held until it hits, or until another spell is cast', () => {
    const game = scene(1).do(spell('shocking grasp', ['Orc'], [2]))
    expect(labels(game.do(use('shocking grasp', ['Orc'], [2])), 'Ana')).toEqual(['Shocking Grasp (held)'])
    game.do(use('shocking grasp', ['Orc'], [15, 6]))
    expect([wounds(game, 'Orc'), labels(game, 'Ana')]).toEqual([6, []])
    expect(labels(game.do(spell('shocking grasp', ['Orc'], [2])).do(spell('shield', [])), 'Ana')).toEqual([
      'Shield',
    ])
  })
})

describe('spells that end on an event', () => {
  test('a held touch outlasts a potion, and not a cast that is only paid for', () => {
    const game = scene(1).do(spell('shocking grasp', ['Orc'], [2]))
    game.do({ type: 'give-potion', who: 'Ana', spell: 'mage armor' })
    game.do({ type: 'drink', who: 'Ana', spell: 'mage armor' })
    expect(labels(game, 'Ana')).toEqual(['Shocking Grasp (held)', 'Mage Armor'])
    expect(labels(game.do(spell('Spark of my own', [], [], { level: 1 })), 'Ana')).toEqual(['Mage Armor'])
  })

  test.each([
    [[], []],
    [['Ana'], ['Wall of Fire']],
  ])('a rest that %j sit out leaves concentration on %j', (sitOut, left) => {
    const game = scene(7)
      .do(spell('wall of fire', []))
      .do({ type: 'rest', sitOut, joinedBy: ['Orc'], override: true })
    expect(game.world.effects.map(({ label }) => label)).toEqual(left)
  })

  test('a caster’s fall ends concentration, and a wall of fire then burns a round a level', () => {
    const game = scene(7)
      .do(spell('calm emotions', ['Orc'], [1]))
      .do(spell('wall of fire', []))
    const running = () => game.world.effects.map(({ label }) => label)
    game
      .do({ type: 'set-status', who: 'Ana', status: 'dead' })
      .do({ type: 'pass-time', duration: '6 rounds' })
    expect(running()).toEqual(['Wall of Fire'])
    game.do({ type: 'pass-time', duration: '1 round' })
    expect(running()).toEqual([])
  })

  test('a maneuver spends a true strike', () => {
    const game = scene().do(spell('true strike', []))
    game.do({ type: 'edit-character', who: 'Ana', values: { cmb: 0 } })
    game.do({ type: 'maneuver', who: 'Ana', target: 'Orc', kind: 'trip', dice: [2] })
    expect([has(game, 'Orc'), labels(game, 'Ana')]).toEqual([['prone'], []])
  })

  test('invisibility outlasts a spell on a friend, and not one on a foe', () => {
    const game = scene()
      .do(spell('invisibility', ['Ana']))
      .do(spell('mage armor', ['Bo']))
    expect(has(game, 'Ana')).toEqual(['invisible'])
    expect(has(game.do(spell('daze', ['Orc'], [20])), 'Ana')).toEqual([])
  })

  test('true strike ignores concealment, for one roll', () => {
    const game = scene()
      .do(spell('blur', ['Orc']))
      .do(spell('true strike', []))
    game.do(spell('ray of frost', ['Orc'], [2, 3]))
    expect([wounds(game, 'Orc'), labels(game, 'Ana')]).toEqual([3, []])
  })

  test('glitterdust’s save rolls by itself as the turn ends, and the invisible show while the dust lasts', () => {
    const game = fight(scene()).do(spell('invisibility, greater', ['Orc'], [], { metamagic: ['Extend'] }))
    expect(has(game.do(spell('glitterdust', ['Orc'], [2])), 'Orc')).toEqual(['blinded'])
    expect(has(game.do(next()).do(next()), 'Orc')).toEqual(['blinded'])
    expect(has(game.do(next([20])), 'Orc')).toEqual([])
    expect(has(game.do({ type: 'end-fight' }).do(pass('5 rounds')), 'Orc')).toEqual(['invisible'])
  })

  test('hideous laughter is +4 for another type, and allows one more save', () => {
    const game = fight(scene(5, { creatureType: 'fey' })).do(spell('hideous laughter', ['Orc'], [2]))
    game
      .do(next())
      .do(next())
      .do({ type: 'resolve-follow-up', dice: [2] })
    expect(dcOf(rolled(game)[0])).toBe(11)
    expect(game.do(next()).do(next()).do(next()).do(next()).world.followUps).toEqual([])
  })
})

describe('dispelling', () => {
  function warded(level) {
    const game = scene(9).do(spell('haste', ['Orc', 'Gnoll']))
    game.do({ type: 'edit-character', who: 'Ana', values: { level: 3 } }).do(spell('mage armor', ['Orc']))
    return game.do({ type: 'edit-character', who: 'Ana', values: { level, source: 20 } })
  }

  test('case 38: one check is held against the strongest spell first', () => {
    const game = warded(7)
    const { targets, notes } = odds(game, spell('dispel magic', ['Orc']))
    expect(targets[0].chance).toBeCloseTo(0.7)
    expect(notes[0]).toBe('Orc: Haste 40% (DC 20), Mage Armor 30% (DC 14)')
    expect(labels(game.do(spell('dispel magic', ['Orc'], [10])), 'Orc')).toEqual(['Haste'])
    game.do(spell('dispel magic', ['Orc'], [13]))
    expect([labels(game, 'Orc'), labels(game, 'Gnoll')]).toEqual([[], ['Haste']])
  })

  test('the greater spell ends several, and with no target a zone is aimed at', () => {
    const game = warded(11).do(spell('dispel magic, greater', ['Orc'], [9]))
    expect(labels(game, 'Orc')).toEqual([])
    game.do(spell('web', ['Orc'], [2])).do(spell('dispel magic', [], [11]))
    expect(labels(game, 'Orc')).toEqual([])
  })

  test('neutralize poison rolls against the poison’s DC, which dispel magic cannot touch', () => {
    const affliction =
      'Bite—injury; save Fort DC 17; frequency 1/round for 4 rounds; effect 1 Str; cure 1 save'
    const game = scene(7).do({
      type: 'afflict',
      targets: ['Bo'],
      affliction: `Poison (Ex) ${affliction}`,
      dice: [2],
    })
    expect(game.do(spell('dispel magic', ['Bo'])).told).toMatch(/finds nothing/)
    expect(labels(game.do(spell('neutralize poison', ['Bo'], [9])), 'Bo')).toHaveLength(1)
    expect(labels(game.do(spell('neutralize poison', ['Bo'], [10])), 'Bo')).toEqual([])
  })
})

describe('whom a spell reaches', () => {
  test('silence stops a sound that deals no sonic damage', () => {
    const game = scene(17).do(spell('silence', ['Orc']))
    game.do(spell('wail of the banshee', ['Orc']))
    expect(game.told).toMatch(/Orc is unaffected: immune to sound/)
  })

  test('protection from evil bars every spell of control', () => {
    const game = scene(9).do({ type: 'edit-character', who: 'Ana', values: { alignment: 'NE' } })
    game
      .do(spell('protection from evil', ['Orc']))
      .do(spell('command, greater', ['Orc'], [], { choice: 'Halt' }))
    expect(game.told).toMatch(/Orc is unaffected/)
  })

  test('a flaming sphere burns a swarm', () => {
    const game = scene(5, { creatureType: 'vermin (swarm)' }).do(
      spell('flaming sphere', ['Orc'], [2, 2, 2, 2]),
    )
    expect(wounds(game, 'Orc')).toBe(9)
  })

  test('a spell that names the undead or constructs gets past their immunities', () => {
    const undead = scene(9, { creatureType: 'undead', alignment: 'NE' })
    expect(wounds(undead.do(spell('holy whisper', ['Orc'], [2, 2, 2])), 'Orc')).toBe(4)
    expect(undead.do(spell('chill touch', ['Orc'], [15])).told).toMatch(/Will save or flees/)
    const golem = scene(5, { creatureType: 'construct' })
    golem.do(spell('sands of time', ['Orc'], [15, 1, 1, 1], { choice: 'Old' }))
    expect(wounds(golem, 'Orc')).toBe(8)
  })

  test('spell turning lets a ray by, and says when it turns only a part', () => {
    const game = scene(15).do(spell('spell turning', [], [1]))
    game.do({
      type: 'edit-character',
      who: 'Bo',
      values: { level: 15, bmb: 40, bab: 2, int: 18, con: 30, source: 60 },
    })
    game.do({ ...spell('ray of frost', ['Ana'], [15, 2, 20]), who: 'Bo' })
    expect([wounds(game, 'Ana'), left(game, 'Ana')]).toEqual([2, 7])
    expect(game.do({ ...spell('power word stun', ['Ana'], [1, 1, 20]), who: 'Bo' }).told).toMatch(
      /turned only in part/,
    )
  })

  test('a spell for the dead says what is left to the GM', () => {
    const game = scene(9).do({ type: 'set-status', who: 'Orc', status: 'dead' })
    expect(game.do(spell('breath of life', ['Orc'])).told).toMatch(/Left to the GM: Reviving/)
  })
})

describe('weapons', () => {
  test('haste adds a swing at the best bonus to a full attack', () => {
    const game = scene()
      .do(spell('haste', ['Bo']))
      .do(attack('Bo', 'Orc', [2, 2, 2], { full: true }))
    expect(rolled(game).map((roll) => roll.total)).toEqual([11, 11, 6])
  })

  test('magic weapon changes the one weapon, against DR too', () => {
    const game = scene(5, { dr: '5/magic' }).do(spell('magic weapon', ['Bo'], [], { choices: ['longsword'] }))
    game.do(attack('Bo', 'Orc', [15, 6])).do(attack('Bo', 'Gnoll', [15, 6], { with: 'longbow' }))
    expect([wounds(game, 'Orc'), wounds(game, 'Gnoll')]).toEqual([7, 1])
  })

  test('keen edge doubles the threat range, and flame arrow adds its die', () => {
    const game = scene()
      .do(spell('keen edge', ['Bo'], [], { choices: ['longsword'] }))
      .do(spell('flame arrow', ['Bo']))
    game.do(attack('Bo', 'Orc', [17, 15, 1, 1])).do(attack('Bo', 'Gnoll', [17, 1, 6], { with: 'longbow' }))
    expect([wounds(game, 'Orc'), wounds(game, 'Gnoll')]).toEqual([2, 7])
  })

  test('magic vestment counts what the armour has already, and adds to a shield’s', () => {
    const game = scene(12, {}, { armor: '+1 chainmail' })
    for (const choice of ['armour', 'shield']) game.do(spell('magic vestment', ['Bo'], [], { choice }))
    expect([stat(game, 'Bo', 'ac'), stat(game, 'Bo', 'touch-ac')]).toEqual([19, 12])
  })
})

test('harm leaves 1 hit point, in its odds too', () => {
  const game = scene(15, { maxHp: 30, touchAc: 1 })
  expect(odds(game, spell('harm', ['Orc'])).targets[0].damage).toBeCloseTo(29 * 0.95)
  expect(wounds(game.do(spell('harm', ['Orc'], [15, 2])), 'Orc')).toBe(29)
})

test('enervation gives negative levels that stack and wear off', () => {
  const game = scene(7, { level: 9 })
    .do(spell('enervation', ['Orc'], [15, 3]))
    .do(spell('enervation', ['Orc'], [15, 1]))
  expect([game.value('Orc', 'negativeLevels'), stat(game, 'Orc', 'max-hp')]).toEqual([4, 80])
  expect(game.do(pass('7 hours')).value('Orc', 'negativeLevels')).toBe(0)
})

test('waves of fatigue never exhaust, and rest lifts them', () => {
  const game = scene(9)
    .do(spell('waves of fatigue', ['Bo']))
    .do(spell('waves of fatigue', ['Bo']))
  expect(has(game, 'Bo')).toEqual(['fatigued'])
  expect(has(game.do({ type: 'rest' }), 'Bo')).toEqual([])
})

test('spell turning sends back as many spell levels as it has', () => {
  const game = scene(13).do(spell('spell turning', [], [1]))
  game.do({ type: 'edit-character', who: 'Bo', values: { bmb: 30, int: 18, con: 30, source: 20 } })
  game.do({ ...spell('hold person', ['Ana'], [20]), who: 'Bo' })
  expect(left(game, 'Ana')).toBe(4)
})

describe('a backlash reaches what goes on', () => {
  test('halved numbers halve a ward’s points, and each later use', () => {
    const game = scene(7).do({ type: 'edit-character', who: 'Ana', values: { bmb: 7, con: 18, source: 14 } })
    game.do({ ...spell('protection from energy', ['Bo'], [], { choice: 'fire' }), dice: [7, 93] })
    expect(left(game, 'Bo')).toBe(42)
    game.do({ ...spell('call lightning', []), dice: [7, 93] }).do(pass('1 round'))
    expect(wounds(game.do(use('call lightning', ['Orc'], [4, 4, 4, 1])), 'Orc')).toBe(6)
  })

  test('Extend doubles a zone’s time', () => {
    expect(timed(scene().do(spell('stinking cloud', [], [], { metamagic: ['Extend'] })))).toEqual([
      'Stinking Cloud 60',
    ])
  })
})

test('the editor has a field for all that the catalogue says, and takes back each spell as it is', () => {
  const { header, outcomes } = spellForms(rocksfall)
  const lacking = (values, fields) =>
    Object.keys(values).filter((key) => !fields.some((one) => one.key === key))
  const missing = catalogue().flatMap(({ outcomes: all, ...facts }) => [
    ...lacking(facts, header),
    ...all.flatMap(({ kind, ...terms }) => lacking(terms, outcomes.find((one) => one.kind === kind).fields)),
  ])
  expect([...new Set(missing)]).toEqual([])
  expect(catalogue().flatMap((one) => checkSpell(rocksfall, one).problems)).toEqual([])
})

test('all that goes on working passes the file’s check once stored, and what was cast in secret stays so', () => {
  const game = scene(9)
    .do(spell('mirror image', [], [1]))
    .do(spell('fire shield', [], [], { choice: 'warm' }))
    .do(spell('flame arrow', ['Bo']))
    .do(spell('black tentacles', ['Orc'], [19, 1]))
    .do(spell('call lightning', []))
    .do({ ...spell('stinking cloud', ['Gnoll'], [2]), secret: true })
  expect(flaw(JSON.parse(JSON.stringify(game.world)))).toBeNull()
  game.do(inside('Stinking Cloud', ['Orc'], [2, 1]))
  expect(labels(game, 'Orc')).toContain('Stinking Cloud (nauseated)')
  expect(JSON.stringify(playersWorld(game.world).effects)).not.toMatch(/stinking/i)
})
