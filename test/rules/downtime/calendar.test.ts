import { expect, test } from 'vitest'
import { calendarView, comingUp, reminders } from '../../../src-main/campaign/views/dates'
import { ruleSets } from '../../../src-main/rules/rule-sets'
import { clockText, dateAt } from '../../../src-main/rules/time/dates'
import { Game } from '../../support/game'

const DAY = 86_400
const dated = (calendar = 'omban', today = undefined) =>
  new Game(ruleSets.rocksfall).do({ type: 'set-calendar', calendar, today })
const time = ({ world }) => clockText(world, world.clock)
const HOUSE = {
  months: ['Frost 30', 'Thaw: 28 days, leap 4', 'Midsummer 1 feast', 'Long Dusk 31', 'Meet 0 feast leap 3'],
  weekdays: ['One', 'Two', 'Three', 'Four', 'Five'],
}

test.each([
  [1, { year: 1, month: 'Fikho', day: 1, weekday: 'Afras' }],
  [29, { year: 1, month: 'Khurar', day: 1, weekday: 'Afras' }],
  [365, { year: 1, month: 'Abas Feast', day: 1, weekday: null }],
  [366, { year: 2, month: 'Fikho', day: 1, weekday: 'Afras' }],
])('worked case 41: day %i of the Omban calendar', (day, date) => {
  const game = dated().do({ type: 'pass-time', duration: (day - 1) * DAY })
  expect(calendarView(game.world).today).toEqual(date)
})

test('dates with leap days and feasts agree with counting day by day', () => {
  const { calendar } = dated(HOUSE).world
  let [clock, weekday] = [0, 0]
  for (let year = 1; year <= 25; year++)
    for (const month of calendar.months)
      for (let day = 1; day <= month.days + Number(year % month.leap === 0); day++, clock += DAY)
        expect(dateAt(calendar, clock)).toEqual({
          year,
          month,
          day,
          weekday: month.feast ? null : HOUSE.weekdays[weekday++ % 5],
        })
})

test.each([
  ['dawn', 'Iklis 2 Fikho, year 1 · 06:00:00'],
  ['Dusk', 'Afras 1 Fikho, year 1 · 18:00:00'],
  ['8:00', 'Iklis 2 Fikho, year 1 · 08:00:00'],
  ['3 Khurar', 'Savos 3 Khurar, year 1 · 08:00:00'],
  ['the 3rd of khurar at noon', 'Savos 3 Khurar, year 1 · 12:00:00'],
  ['dawn on Khurar 3, 2', 'Savos 3 Khurar, year 2 · 06:00:00'],
  ['Savos 3 Khurar, year 1 · 14:30', 'Savos 3 Khurar, year 1 · 14:30:00'],
  ['Pesme', 'Afras 1 Pesme, year 1 · 08:00:00'],
  ['the Abas Feast', 'Abas Feast, year 1 · 08:00:00'],
  ['Abas Feast 2', 'Abas Feast, year 2 · 08:00:00'],
  ['Afras', 'Afras 8 Fikho, year 1 · 08:00:00'],
  ['tomorrow midnight', 'Iklis 2 Fikho, year 1 · 00:00:00'],
  ['day 12', 'Nakhami 12 Fikho, year 1 · 08:00:00'],
])('time passes until %s', (until, then) => {
  expect(time(dated().do({ type: 'pass-time', until }))).toBe(then)
})

test('a date that has gone by this year is next year’s, and a leap day waits for its year', () => {
  const game = dated(HOUSE, 'Three 5 Thaw 813')
  expect(time(game.do({ type: 'pass-time', until: '2 Long Dusk' }))).toMatch('2 Long Dusk 813')
  expect(time(game.do({ type: 'pass-time', until: '1 Frost' }))).toMatch('1 Frost 814')
  expect(time(game.do({ type: 'pass-time', until: '29 Thaw' }))).toMatch('29 Thaw 816')
})

test('today can be set at any time, and is kept when the calendar is edited', () => {
  const game = new Game(ruleSets['red-age']).do({ type: 'pass-time', duration: '50 days' })
  game.do({
    type: 'set-calendar',
    calendar: HOUSE,
    today: { year: 1, month: 'Frost', day: 2, weekday: 'Five' },
  })
  expect(time(game)).toBe('Five 2 Frost, year 1 · 08:00:00')
  expect(clockText(game.world, 0)).toMatch('year 0')
  game.do({ type: 'set-calendar', calendar: { ...HOUSE, months: ['Night 9', ...HOUSE.months] } })
  expect(time(game)).toBe('Five 2 Frost, year 1 · 08:00:00')
  expect(time(game.do({ type: 'set-calendar', calendar: null }))).toBe('Day 51 · 08:00:00')
})

test.each([
  [{ calendar: 'julian' }, 'must be "omban", null, or your own'],
  [{ calendar: { months: [] } }, 'months: takes at least 1 item'],
  [{ calendar: { months: ['Frost'] } }, '“Frost” needs its days'],
  [{ calendar: { months: ['Frost 0'] } }, 'Frost needs at least one day'],
  [{ calendar: { months: ['Frost 5000'] } }, 'must be at most 1,000'],
  [{ calendar: { months: [{ name: 'Frost', days: 'many' }] } }, 'days: must be a number'],
  [{ calendar: { months: ['Frost 3', 'FROST 4'] } }, 'names FROST twice'],
  [{ calendar: 'omban', today: '29 Khurar' }, 'Khurar has 28 days'],
  [{ calendar: 'omban', today: '3 March' }, 'The months are Fikho'],
  [{ calendar: HOUSE, today: '29 Thaw 5' }, 'Thaw has 28 days'],
  [{ type: 'pass-time', until: '1 Fikho' }, 'not in the future'],
  [{ type: 'pass-time', until: '1 Fikho 900' }, 'more than 100 years'],
  [{ type: 'pass-time', until: '25:00' }, 'no time of day'],
])('%j is refused', (line, why) => {
  expect(dated().refusal({ type: 'set-calendar', ...line }).message).toContain(why)
})

test('a reminder shows its date, stops the days that pass, and is the GM’s alone', () => {
  const game = dated().do({ type: 'remind', text: 'The caravan arrives', on: '3 Khurar' })
  expect(comingUp(game, new Set())).toMatchObject([
    { label: 'The caravan arrives', date: '3 Khurar · 06:00' },
  ])
  game.do({ type: 'pass-time', duration: '1 year' })
  expect(time(game)).toBe('Savos 3 Khurar, year 1 · 06:00:00')
  expect(game.world.followUps).toMatchObject([{ label: 'The caravan arrives', audience: 'gm' }])
  const heard = game.events.filter(({ audience }) => audience === 'all')
  expect(heard.map((event) => event.forPlayers ?? event.text).join()).not.toContain('caravan')
  expect(game.do({ type: 'resolve-follow-up' }).world.followUps).toEqual([])
})

test('a reminder costs nobody their night', () => {
  const game = dated().add('Ana', { level: 3, maxHp: 30, hp: 1 })
  game
    .do({ type: 'remind', text: 'Rent', on: '3 Fikho' })
    .do({ type: 'pass-time', duration: '5 days', sleep: true })
  expect([time(game), game.value('Ana', 'hp')]).toEqual(['Savos 3 Fikho, year 1 · 08:00:00', 7])
})

test('an open note stays until it is ticked off', () => {
  const game = dated().do({ type: 'remind', text: 'Who paid the ferryman?' })
  expect(reminders(game.do({ type: 'pass-time', duration: '1 year' }).world)).toMatchObject([{ when: null }])
  expect(reminders(game.do({ type: 'tick-off', effect: 'who paid the ferryman?' }).world)).toEqual([])
})

test('a month and a year are the calendar’s own', () => {
  expect(time(dated().do({ type: 'pass-time', duration: '2 months' }))).toMatch('1 Pesme, year 1')
  expect(time(dated(HOUSE).do({ type: 'pass-time', duration: '1 year' }))).toMatch('1 Frost, year 2')
})
