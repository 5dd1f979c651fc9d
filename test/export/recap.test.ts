import { expect, test } from 'vitest'
import { RecapBuilder } from '../../src-main/export/recap'
import { character, exported, played } from './support'

const tallied = (name, what, amount = 1, text = '') => ({
  type: 'tallied',
  who: name,
  name,
  what,
  amount,
  text,
})
const counted = (meter, from, to) => ({
  type: 'counted',
  who: 'c1',
  name: 'Oren',
  meter,
  label: meter,
  from,
  to,
})

function recapOf(events) {
  const builder = new RecapBuilder({})
  events.forEach((event, index) => builder.add({ clock: index * 3600, events: [event] }))
  return builder.recap
}

test('fos is counted in doses, and the rest in occasions', () => {
  const recap = recapOf([
    tallied('Oren', 'fos', 3),
    tallied('Ilse', 'fos', 2),
    tallied('Oren', 'overdraw', 4),
    tallied('Ilse', 'lasting-harm', 1, 'Blind'),
  ])
  expect(recap.totals).toMatchObject({ fosUsed: 5, overdraws: 1, lastingHarm: 1, casts: 0 })
  expect(recap.characters).toMatchObject([
    { name: 'Oren', fosUsed: 3 },
    { name: 'Ilse', fosUsed: 2 },
  ])
  expect(recap.columns.map(({ label }) => label)).toEqual(['Fos used', 'Overdraws', 'Lasting harm'])
  expect(recap.lists).toEqual([{ label: 'Lasting harm', items: ['Ilse: Blind'] }])
})

test('a chart steps through each change of Source and strain, and leaves out hit points', () => {
  const [chart] = recapOf([counted('strain', 0, 2), counted('hp', 9, 3), counted('source', 4, 0)]).charts
  expect(chart.description).toBe('Oren: source from 4 to 0, at most 4; strain from 0 to 2, at most 2')
  expect(chart.series.map(({ path }) => path)).toEqual(['M26 7H246V84H356', 'M26 84H136V45.5H356'])
})

test('the recap of a very long game session stays small, and still ends where the session does', () => {
  const changes = Array.from({ length: 20_000 }, (_, index) => counted('mana', index % 7, (index + 1) % 7))
  const recap = recapOf([...changes, ...Array(80).fill(tallied('Oren', 'price'))])
  expect(recap.charts[0].series[0].path.split('V').length).toBeLessThan(801)
  expect(recap.charts[0].description).toBe('Oren: mana from 0 to 1, at most 6')
  expect(recap.lists[0].items.at(-1)).toBe('and 30 more')
})

test('the players’ recap leaves out a secret cast', async () => {
  const cast = { type: 'cast', who: 'Kesh', spell: 'Gust', power: 1 }
  const kesh = character('Kesh', {
    tradition: 'Sorcerer',
    level: 5,
    maxHp: 17,
    vigor: 9,
    wits: 15,
    spirit: 16,
    gnosis: 5,
  })
  const campaign = await played([kesh, cast, { ...cast, secret: true }], { rules: 'red-age' })
  const casts = async (players) =>
    JSON.parse(await exported(campaign, 'json', { players })).sessions[0].recap.totals.casts
  expect([await casts(false), await casts(true)]).toEqual([2, 1])
})
