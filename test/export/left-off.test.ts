import { expect, test } from 'vitest'
import { leftOff, leftOffText } from '../../src-main/campaign/journal/left-off'
import { character, exported, note, notes, play, played } from './support'

const EVENING = [
  { type: 'set-calendar', calendar: 'omban', today: '1 Khurar 1021' },
  character('Ash', { maxHp: 20, fos: 3, potions: 'Fly' }),
  { type: 'prepare-fight', name: 'The ford' },
  { type: 'add-npcs', name: '2 × Wolf', maxHp: 5 },
  { type: 'start-fight' },
  { type: 'damage', targets: ['Ash', 'Wolf 1', 'Wolf 2'], amount: 6 },
  { type: 'end-fight' },
  note('The ferryman owes us a crossing'),
  { type: 'add-effect', label: 'Sickened', targets: ['Ash'], lasts: '2 days' },
  { type: 'remind', text: 'Market day', on: '5 Khurar', shared: true },
]
const SECRETS = [
  note('The ferryman is the spy', { secret: true }),
  { type: 'damage', targets: ['Ash'], amount: 3, secret: true },
  { type: 'add-effect', label: 'Hag curse', targets: ['Ash'], private: true },
  { type: 'remind', text: 'The assassin arrives', on: '3 Khurar' },
  { type: 'remind', text: 'Name the innkeeper' },
  { type: 'edit-character', who: 'Ash', values: { notes: 'Is the lost heir' } },
]
const NEXT_WEEK = [{ type: 'end-session' }, { type: 'start-session' }]
const sections = ({ scenes }) => Object.fromEntries(scenes.map(({ heading, lines }) => [heading, lines]))

test('the GM’s page has the last evening, the party, what is due and the open notes', async () => {
  expect(sections(await leftOff(await played([...EVENING, ...SECRETS, ...NEXT_WEEK]), false))).toEqual({
    'Session 1': [
      'The ford: A fight with 2 × Wolf ended after 1 round. They all fell.',
      'The ferryman owes us a crossing',
    ],
    'The party': [
      'Ash: 11/20 hp · Sickened (until 3 Khurar · 08:00) · Hag curse (GM only) · 3 fos · Potion: Fly',
    ],
    'Coming up': [
      'The assassin arrives: 3 Khurar · 06:00, in 1 day 21 h',
      'Market day: 5 Khurar · 06:00, in 3 days 21 h',
    ],
    'Open notes': ['Name the innkeeper', 'The ferryman is the spy', 'Ash: Is the lost heir'],
  })
})

test('the players’ page is the same with and without the secrets', async () => {
  const open = await leftOffText(await played([...EVENING, ...NEXT_WEEK]), true)
  expect(open).toMatch(/Ash: 14\/20 hp.*Market day/s)
  expect(await leftOffText(await played([...EVENING, ...SECRETS, ...NEXT_WEEK]), true)).toBe(open)
})

test('a long evening is told in eight lines, its fights among them', async () => {
  const campaign = await played(EVENING)
  await play(campaign, [...notes(30), ...NEXT_WEEK])
  const lines = sections(await leftOff(campaign, true))['Session 1']
  expect([lines.length, lines[0].slice(0, 8), lines.at(-1)]).toEqual([8, 'The ford', 'Line 30'])
})

test.each([
  ['md', 'Day 1 \\<i\\>Frost'],
  ['html', 'Day 1 &lt;i&gt;Frost'],
  ['csv', 'Day 1 <i>Frost'],
  ['json', 'Day 1 <i>Frost'],
  ['wiki', 'Frost'],
])('a %s export dates even earlier entries, and a month’s name stays text', async (format, date) => {
  const calendar = { months: ['<i>Frost 30'], weekdays: ['Day'] }
  const casting = [character('Ash', { class: 'Mystic', level: 3, con: 14 }), { type: 'take-fos', who: 'Ash' }]
  const log = await exported(await played([...casting, { type: 'set-calendar', calendar }]), format)
  expect(log).toContain(date)
  expect(log).not.toContain('Day 1 ·')
  if (!date.includes('<i>')) expect(log).not.toContain('<i>Frost')
})
