import { expect, test } from 'vitest'
import { isDown } from '../../../src-main/rules/creatures/creatures'
import { cast, dcOf, kesh, labels, rolls, values } from './party'

const her = (more = {}) => kesh({ vigor: 12, armor: 'medium', shield: true, maxHp: 30, ...more })
const hurt = (game, amount, more = {}) => game.do({ type: 'damage', targets: ['Kesh'], amount, ...more })
const effect = (game, stat, amount) =>
  game.do({ type: 'add-effect', label: 'Charm', targets: ['Kesh'], modifiers: [{ stat, amount }] })

test('42: a level 5 Sorcerer in medium armour with a shield has Life 16, Defense 18 and spell DC 16', () => {
  expect(values(her(), 'life', 'maxLife', 'defense', 'spellDc')).toEqual([16, 16, 18, 16])
})

test('43: 10 damage at 4 hit points takes 6 Life and gives a Wound; a Long Rest restores only the hit points', () => {
  const game = hurt(her({ hp: 4 }), 10, { dice: [7] })
  expect(values(game, 'hp', 'life', 'woundCount')).toEqual([0, 10, 1])
  expect([rolls(game)[0].total, dcOf(rolls(game)[0])]).toEqual([17, 18])
  expect(game.card('Kesh').vitals).toMatchObject([{ label: 'Life', value: 10, max: 16 }])
  game.do({ type: 'rest', kind: 'long' })
  expect(values(game, 'hp', 'reserveHp', 'life', 'woundCount')).toEqual([30, 0, 10, 1])
})

test.each([
  { sheet: { armor: '', shield: false, dexterity: 21 }, defense: 15 },
  { sheet: { armor: 'light', shield: false, dexterity: 21 }, defense: 17 },
  { sheet: { armor: 'medium', shield: false, dexterity: 21 }, defense: 17 },
  { sheet: { armor: 'heavy', dexterity: 21 }, defense: 20 },
  { sheet: { armor: 'heavy', dexterity: 5 }, defense: 17 },
  { sheet: { defense: 9 }, defense: 9 },
])('$sheet gives Defense $defense', ({ sheet, defense }) => {
  expect(her(sheet).fact('Kesh', 'Defense').value).toBe(String(defense))
})

test('a typed Defense follows Dexterity as far as the armour allows', () => {
  expect(effect(her({ defense: 20 }), 'dexterity', 9).fact('Kesh', 'Defense').value).toBe('21')
})

test.each([
  { sheet: { wits: 18 }, dc: 17 },
  { sheet: { wits: 18, tradition: 'Theurge' }, dc: 16 },
  { sheet: { tradition: '' }, dc: null },
])('$sheet gives spell DC $dc', ({ sheet, dc }) => {
  expect(her(sheet).value('Kesh', 'spellDc')).toBe(dc)
})

test('a roll that meets the DC gives no Wound, and each Wound adds 2 to it', () => {
  const game = hurt(her({ hp: 0, woundCount: 2 }), 1, { dice: [7] })
  expect([dcOf(rolls(game)[0]), game.value('Kesh', 'woundCount')]).toEqual([22, 2])
})

test('temporary hit points go first, and damage that stops at 0 rolls nothing', () => {
  const game = hurt(effect(her({ hp: 4 }), 'temp-hp', 6), 10)
  expect(values(game, 'hp', 'life')).toEqual([0, 16])
})

test('overdraw damage past 0 hit points comes off Life', () => {
  const game = cast(her({ hp: 1, mana: 0 }), { power: 1, dice: [20, 20] })
  expect(values(game, 'hp', 'restOnlyDamage', 'life')).toEqual([0, 1, 13])
})

test('the GM names a Wound, and ending it lowers the count', () => {
  const game = hurt(her({ hp: 0 }), 6, { dice: [1], choices: ['Cracked ribs'] })
  expect(labels(game)).toEqual(['Wound: Cracked ribs'])
  game.do({ type: 'end-effect', effect: game.effects('Kesh')[0].id })
  expect(game.value('Kesh', 'woundCount')).toBe(0)
})

test('a house table named Wounds rolls it, and what its row leaves is part of the Wound', () => {
  const rows = [
    { from: 1, to: 1, text: 'Scar' },
    {
      from: 2,
      to: 2,
      text: 'Ruined eye. It will not open.',
      consequences: [
        { kind: 'condition', condition: 'blinded' },
        { kind: 'modifier', stat: 'defense', by: -2 },
      ],
    },
  ]
  const game = her({ hp: 0 }).do({
    type: 'save-table',
    table: { id: 'house-wounds', name: 'Wounds', die: 2, rows },
  })
  expect(hurt(game, 6, { dice: [1, 2] }).effects('Kesh')).toMatchObject([
    { label: 'Wound: Ruined eye', note: 'It will not open.', conditions: ['blinded'] },
  ])
  expect(game.fact('Kesh', 'Defense').value).toBe('16')
})

test('at 0 Life held spells drop and death waits for the GM, until Life is back', () => {
  const game = hurt(cast(her(), { spell: 'Veil', power: 1, hold: 'sustained' }), 60)
  expect([game.creature('Kesh').status, game.value('Kesh', 'life'), ...labels(game)]).toEqual([
    'active',
    0,
    'Wound: mortal',
  ])
  expect(game.refusal({ type: 'cast', who: 'Kesh', power: 1 }).message).toContain('mortally wounded')
  expect(game.world.followUps).toMatchObject([{ label: 'Kesh dies' }])
  expect(game.do({ type: 'edit-character', who: 'Kesh', values: { life: 1 } }).world.followUps).toEqual([])
  expect(hurt(game, 1).do({ type: 'resolve-follow-up' }).creature('Kesh').status).toBe('dead')
})

test('an NPC with no Life drops, and one with Life fights on', () => {
  const game = her().add('Reaver', { maxHp: 5 }, 'npc').add('Chief', { maxHp: 5, maxLife: 12 }, 'npc')
  game.do({ type: 'damage', targets: ['Reaver', 'Chief'], amount: 7, dice: [10] })
  expect(['Reaver', 'Chief'].map((name) => isDown(game, game.creature(name)))).toEqual([true, false])
})

test('a Long Rest mends rest-only damage last, and lifts 10 of each lesser fatigue', () => {
  const game = her({ restOnlyDamage: 6, hp: 14, reserveHp: 12, fatigue: 4, spiritFatigue: 15 })
  game.do({ type: 'rest', kind: 'long' })
  expect(values(game, 'hp', 'restOnlyDamage', 'reserveHp', 'fatigue', 'spiritFatigue')).toEqual([
    26, 4, 0, 0, 5,
  ])
})

test('an Extended Rest fills both pools and Life, and leaves Wounds', () => {
  const game = her({ restOnlyDamage: 6, hp: 3, reserveHp: 0, life: 2, woundCount: 1, fatigue: 59 })
  game.do({ type: 'rest', kind: 'extended' })
  expect(values(game, 'hp', 'reserveHp', 'life', 'woundCount', 'fatigue')).toEqual([30, 30, 16, 1, 0])
})

test('amounts typed for one creature take the place of the rates', () => {
  const game = her({ hp: 10, fatigue: 20 }).do({
    type: 'rest',
    kind: 'long',
    recover: [{ who: 'Kesh', hitPoints: 5 }],
  })
  expect(values(game, 'hp', 'reserveHp', 'fatigue')).toEqual([15, 30, 20])
})

test.each(['short', 'long', 'extended'])('the preview of a %s rest is its report', (kind) => {
  const game = her({
    restOnlyDamage: 4,
    hp: 9,
    life: 5,
    mana: 1,
    cantripMana: 2,
    fatigue: 25,
    spiritFatigue: 8,
  })
  const counts = (events) => events.filter(({ type }) => type === 'counted')
  const preview = counts(game.forecast({ type: 'rest', kind }).certain)
  expect(preview).not.toEqual([])
  expect(counts(game.do({ type: 'rest', kind }).events)).toEqual(preview)
})
