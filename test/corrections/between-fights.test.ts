import { expect, test } from 'vitest'
import { stateJson } from '../../src-main/campaign/views/state'
import { character, play, played } from '../export/support'

const sheet = { class: 'Fighter', level: 2, maxHp: 40, xp: 2_000 }
const PARTY = ['Ana', 'Bo', 'Cy'].map((name) => character(name, sheet))
const of = (campaign, key) => stateJson(campaign).characters.map((one) => one[key])

test('a corrected wound makes a later rest until fit as long as it then needs, and one undo takes the rest back', async () => {
  const hit = (amount) => ({ type: 'damage', targets: ['Ana'], amount })
  const campaign = await played([
    { type: 'set-calendar', calendar: 'omban' },
    ...PARTY,
    hit(4),
    { type: 'rest-until-fit' },
  ])
  expect(stateJson(campaign).date).toEqual({ year: 1, month: 'Fikho', day: 2, weekday: 'Iklis' })
  campaign.undo()
  expect([stateJson(campaign).date.day, of(campaign, 'hp')[0]]).toEqual([1, 36])
  campaign.redo()
  await play(campaign, [{ type: 'correct', entry: 5, to: hit(12) }])
  expect([stateJson(campaign).date.day, of(campaign, 'hp')[0]]).toEqual([4, 40])
})

test('a night keeps the watches that it was slept with, when the night before is corrected', async () => {
  const night = (watches) => ({ type: 'rest', watches })
  const campaign = await played([...PARTY, night([['Ana'], ['Bo'], ['Cy']]), { type: 'rest' }])
  await play(campaign, [{ type: 'correct', entry: 4, to: night([['Ana'], ['Bo']]) }])
  expect(campaign.world.clock / 3600).toBe(8 + 16 + 12)
})

test('an award follows the fight that is corrected before it', async () => {
  const foe = (cr) => ({ type: 'add-npcs', name: 'Ogre', values: { cr } })
  const fight = [
    { type: 'prepare-fight' },
    foe('2'),
    { type: 'start-fight' },
    { type: 'end-fight', keepNpcs: false },
  ]
  const campaign = await played([...PARTY, ...fight, { type: 'award-xp' }])
  await play(campaign, [{ type: 'correct', entry: 5, to: foe('4') }])
  expect(of(campaign, 'xp')).toEqual([2_400, 2_400, 2_400])
})
