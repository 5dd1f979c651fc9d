import { countBy } from 'es-toolkit'
import { expect, test } from 'vitest'
import { spellAffliction } from '../../../src-main/rules/pathfinder/health/afflictions'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { bookOf, catalogue } from '../../../src-main/rules/spells/catalogue'
import { amountText } from '../../../src-main/rules/core/basics/amount'
import { strangersIn } from '../../../src-main/rules/spells/outcome-text'

const namesOf = (wrong: (spell: ReturnType<typeof catalogue>[number]) => boolean): string[] =>
  catalogue()
    .filter(wrong)
    .map(({ name }) => name)

test('every entry is a valid spell, listed once, with a summary', () => {
  expect(new Set(catalogue().map(({ name }) => name.toLowerCase())).size).toBe(catalogue().length)
  expect(namesOf(({ summary, level }) => summary.length < 10 || level > 9)).toEqual([])
})

test('a spell that is not plainly permitted says under which kind, and why', () => {
  expect(namesOf(({ verdict, under, reason }) => verdict !== 'permitted' && !(under && reason))).toEqual([])
})

test('an outcome speaks of a save only in a spell that has one', () => {
  const usesSave = (one: object): boolean => ['onSave', 'repeatSave', 'secondSave'].some((key) => key in one)
  expect(namesOf(({ save, outcomes }) => !save && outcomes.some(usesSave))).toEqual([])
})

test('every condition, stat and save that an entry names is one of Rocksfall’s', () => {
  expect(catalogue().flatMap((spell) => strangersIn(spell, rocksfall))).toEqual([])
})

test('it holds every spell of each book, at least 550 with outcomes that are more than words', () => {
  expect(countBy(catalogue(), bookOf)).toEqual({
    'core-rulebook': 623,
    'advanced-players-guide': 262,
    'ultimate-magic': 229,
    'ultimate-combat': 147,
  })
  expect(
    namesOf(({ outcomes }) => outcomes.some(({ kind }) => kind !== 'reminder' && kind !== 'roll-bonus'))
      .length,
  ).toBeGreaterThanOrEqual(550)
})

test('healing, summoning, calling and death spells are prohibited, and no necromancy or aligned spell is plainly permitted', () => {
  const banned = /healing|summoning|calling|death/
  expect(
    namesOf(
      ({ subschool, descriptors, verdict }) =>
        banned.test([subschool, ...descriptors].join()) && verdict !== 'prohibited',
    ),
  ).toEqual([])
  const doubtful = /necromancy|good|evil|lawful|chaotic/
  expect(
    namesOf(
      ({ school, descriptors, verdict }) =>
        doubtful.test([school, ...descriptors].join()) && verdict === 'permitted',
    ),
  ).toEqual([])
})

test.each([
  { name: 'Barkskin', amounts: { 2: '2', 5: '2', 6: '3', 12: '5', 20: '5' } },
  { name: 'Cure Light Wounds', amounts: { 1: '1d8+1', 6: '1d8+5' } },
  { name: 'Disintegrate', amounts: { 11: '22d6', 21: '40d6' } },
  { name: 'Divine Favor', amounts: { 1: '1', 6: '2', 12: '3' } },
  { name: 'Fireball', amounts: { 7: '7d6', 11: '10d6' } },
  { name: 'Resist Energy', amounts: { 1: '10', 6: '10', 7: '20', 10: '20', 11: '30', 20: '30' } },
  { name: 'Shield of Faith', amounts: { 5: '2', 6: '3', 18: '5', 24: '5' } },
])('$name grows with caster level as far as its cap', ({ name, amounts }) => {
  const { amount } = catalogue().find((spell) => spell.name === name).outcomes[0]
  for (const [level, expected] of Object.entries(amounts))
    expect(amountText(amount, { level: Number(level), power: 0 })).toBe(expected)
})

test('every poison and disease that an entry names can be read', () => {
  const unread = (one): boolean =>
    one.kind === 'affliction' && typeof spellAffliction(one.affliction, 15) === 'string'
  expect(namesOf(({ outcomes }) => outcomes.some(unread))).toEqual([])
})

test('an outcome waits only for a moment that its spell has', () => {
  const comes = (moment, { zone, again }): boolean =>
    moment === 'again' ? !!again : !!zone || (moment !== 'enter' && moment !== 'inside')
  expect(
    namesOf((spell) => spell.outcomes.some(({ when = [] }) => when.some((moment) => !comes(moment, spell)))),
  ).toEqual([])
})
