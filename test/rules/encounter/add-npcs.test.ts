import { expect, test } from 'vitest'
import { parseHitDice } from '../../../src-main/rules/dice/hit-dice'
import { challengeOf } from '../../../src-main/rules/encounter/experience'
import { rateFight, xpFor } from '../../../src-main/rules/pathfinder/sheet/challenge'
import { ruleSets } from '../../../src-main/rules/rule-sets'
import { Game } from '../../support/game'

const GHOUL = { maxHp: 13, hitDice: '2d8+4', initiative: 2, ac: 14, cr: '1', melee: 'bite +3 (1d6+1)' }

function crypt() {
  return new Game(ruleSets.rocksfall)
    .add('Ana', { level: 4, initiative: 2 })
    .add('Ghoul', { ...GHOUL, fos: 2, notes: 'Lurks' }, 'npc')
    .do({ type: 'prepare-fight', name: 'Crypt' })
}

const order = (game) =>
  game.world.fights[0].slots.flatMap((slot) =>
    slot.creature ? `${game.creature(slot.creature).name} ${slot.initiative}` : [],
  )

test('copies have the whole sheet, and none of what play did to their model', () => {
  const game = crypt()
    .do({ type: 'edit-character', who: 'Ghoul', values: { hp: 3, source: 2, dexDamage: 2, hidden: true } })
    .do({ type: 'add-effect', label: 'Cursed', targets: ['Ghoul'] })
    .do({ type: 'add-npcs', name: '2 × Ghoul', like: 'ghoul' })
  const expected = { ...GHOUL, fos: 2, notes: 'Lurks', hp: 13, source: 0, dexDamage: 0, hidden: false }
  expect(Object.fromEntries(Object.keys(expected).map((key) => [key, game.value('Ghoul 2', key)]))).toEqual(
    expected,
  )
  expect(game.effects('Ghoul 2')).toEqual([])
})

test('without a model they are only names, and typed numbers stand in for a model’s', () => {
  const game = crypt()
    .do({ type: 'add-npcs', name: '2 × Ghoul' })
    .do({ type: 'add-npcs', name: '7 Eyes', amount: 1, like: 'Ghoul', maxHp: 30, hitPoints: 'rolled' })
  expect([game.value('Ghoul 1', 'ac'), game.value('7 Eyes', 'ac'), game.value('7 Eyes', 'hp')]).toEqual([
    null,
    14,
    30,
  ])
  expect(game.refusal({ type: 'add-npcs', name: 'Lich', like: 'Lich' }).code).toBe('no-creature')
})

test('hit points are rolled for each, are at least 1 a die, and are the average for a sheet with none', () => {
  const game = crypt()
    .do({ type: 'add-npcs', name: '2 Ghoul', like: 'Ghoul', hitPoints: 'rolled', dice: [1, 2, 8, 8] })
    .do({
      type: 'add-npcs',
      name: 'Imp',
      values: { hitDice: '2d4+1d6-5' },
      hitPoints: 'rolled',
      dice: [1, 1, 1],
    })
    .do({ type: 'add-npcs', name: 'Ogre', values: { hitDice: '3d8+2' } })
    .do({ type: 'add-npcs', name: 'Rat', values: { maxHp: 4 }, hitPoints: 'rolled' })
  expect(['Ghoul 1', 'Ghoul 2', 'Imp', 'Ogre', 'Rat'].map((name) => game.value(name, 'hp'))).toEqual([
    7, 20, 3, 15, 4,
  ])
  expect(game.told).toContain('no Hit Dice')
  expect(['', 'lots', '2d8+', '999d8', '2d8-1d4'].map(parseHitDice)).toEqual([null, null, null, null, null])
})

test('a group rolls once when its fight starts, and a tie does not split it', () => {
  const game = crypt()
    .do({ type: 'add-npcs', name: '3 Ghoul', like: 'Ghoul', grouped: true })
    .do({ type: 'start-fight', dice: [10, 10, 5, 15] })
  expect(order(game)).toEqual(['Ghoul 1 12', 'Ghoul 2 12', 'Ghoul 3 12', 'Ana 12'])
  game.add('Bo', { initiative: 2 }).do({ type: 'join-fight', targets: ['Bo'], dice: [10, 9] })
  expect(order(game).slice(2)).toEqual(['Ghoul 3 12', 'Bo 12', 'Ana 12'])
})

test('a group that arrives later rolls once, and each of it gets a turn', () => {
  const game = crypt()
    .do({ type: 'start-fight', dice: [10] })
    .do({ type: 'add-npcs', name: '2 Ghoul', like: 'Ghoul', grouped: true, dice: [3] })
  const turns = [1, 2, 3].map(
    () => game.do({ type: 'next-turn' }).events.find(({ type }) => type === 'titled').text,
  )
  expect(turns).toEqual(['Ghoul 1’s turn', 'Ghoul 2’s turn', 'Ana’s turn'])
})

test('players hear of those who arrive in the open, and of none of their numbers', () => {
  const groups = [
    { name: '2 Ghoul', like: 'Ghoul', hitPoints: 'rolled', initiative: 5 },
    { name: 'Shade', hidden: true, initiative: 4 },
  ]
  const game = crypt()
    .do({ type: 'start-fight', dice: [10] })
    .do({ type: 'add-groups', groups, dice: [1, 2, 3, 4] })
  const heard = game.events.filter((event) => event.audience === 'all' && 'who' in event)
  expect(heard.map((event) => event.forPlayers ?? event.text)).toEqual(['2 × Ghoul join Crypt'])
})

test.each([
  ['1/8', 50],
  ['½', 200],
  ['1', 400],
  ['4', 1200],
  ['11', 12800],
  ['25', 1638400],
  ['8/MR 3', 4800],
  ['', null],
  ['2/7', null],
])('CR "%s" is worth %s XP', (cr, xp) => expect(xpFor(cr)).toBe(xp))

test.each([
  [2400, [4, 4, 4, 4], 'CR 6, party level 4: hard'],
  [2399, [4, 4, 5, 5], 'CR 5, party level 5: average'],
  [2400, [4, 4, 5, 5, 5, 5], 'CR 6, party level 6: average'],
  [800, [5, 5, 5], 'CR 3, party level 4: easy'],
  [200, [1, 1, 1, 1], 'CR 1/2, party level 1: easy'],
  [400, [1], 'CR 1, party level 1/2: challenging'],
  [9600, [2, 2, 2, 2], 'CR 10, party level 2: beyond epic'],
  [135, [], 'CR 1/3'],
])('%s XP against levels %j is "%s"', (xp, levels, text) => expect(rateFight(xp, levels).text).toBe(text))

test('a fight’s XP counts those who died rounds ago, and is told to the GM alone', () => {
  const game = crypt()
    .add('Bo', { level: 4 })
    .do({ type: 'join-fight', targets: ['Bo'], initiative: 1 })
    .do({
      type: 'add-groups',
      groups: [
        { name: '3 Ghoul', like: 'Ghoul', initiative: 5 },
        { name: 'Mule', initiative: 0 },
      ],
    })
  expect(challengeOf(game, game.world.fights[0])).toMatchObject({
    text: 'CR 4, party level 3: challenging',
    detail: '1,200 XP, not counting 1 with no CR',
  })
  game.do({ type: 'start-fight', dice: [10] }).do({ type: 'set-status', who: 'Ghoul 1', status: 'dead' })
  game.do({ type: 'edit-character', who: 'Ghoul 2', values: { hp: 0 } })
  for (let turn = 0; turn < 9; turn++) game.do({ type: 'next-turn' })
  game.do({ type: 'end-fight' })
  expect(game.told).toContain('1,200 XP, or 600 XP each for 2')
  expect(game.told).toContain('400 XP of that is for Ghoul 3, who did not fall.')
  expect(game.events.filter(({ what }) => what === 'xp')).toMatchObject([
    { name: 'Ana', amount: 600 },
    { name: 'Bo', amount: 600 },
  ])
  expect(
    game.events.filter((event) => event.audience === 'all' && (event.what || /XP|CR/.test(event.text))),
  ).toEqual([])
})

test('a discarded fight gives no XP', () => {
  const game = crypt().do({ type: 'add-npcs', name: 'Ghoul', like: 'Ghoul' }).do({ type: 'end-fight' })
  expect(game.told).not.toContain('XP')
})

test('a fight takes 500 creatures and no more', () => {
  const game = crypt()
  for (const name of ['200 × Rat', '200 × Bat', '99 × Cat']) game.do({ type: 'add-npcs', name })
  expect(order(game)).toHaveLength(500)
  expect(game.refusal({ type: 'add-npcs', name: 'Dog' })).toMatchObject({
    code: 'too-many',
    message: 'A fight holds at most 500 creatures, and Crypt is full.',
  })
})
