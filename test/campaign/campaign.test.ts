import { describe, expect, onTestFinished, test } from 'vitest'
import { Campaign } from '../../src-main/campaign/campaign'
import { runScript } from '../../src-main/campaign/script'
import { campaignView } from '../../src-main/campaign/views/play'
import { scratch } from '../support/scratch'

function table(seed = 'seed') {
  const path = scratch('test.wildsurge')
  const desk = {
    campaign: Campaign.create(path, { rules: 'rocksfall', name: 'Test', seed }),
    act: (command, manner = {}, options = {}) => desk.campaign.act({ command, ...manner }, options),
    view: () => campaignView(desk.campaign),
    wounds: () => desk.campaign.world.creatures.map(({ wounds }) => wounds),
    restart() {
      desk.campaign.close()
      desk.campaign = Campaign.open(path)
    },
  }
  onTestFinished(() => desk.campaign.close())
  for (const name of ['A', 'B'])
    desk.act({ type: 'add-character', name, values: { level: 1, con: 10, maxHp: 9000 } })
  return desk
}

const hit = (who = 'A', amount = '3d100') => ({ type: 'damage', targets: [who], amount })

describe('undo and redo', () => {
  test('go all the way back and forward across restarts, naming each step', () => {
    const desk = table()
    for (let count = 0; count < 120; count++) desk.act(hit('A', 1))
    const end = desk.campaign.world
    desk.restart()
    expect(desk.view().undo).toBe('A takes 1 damage')
    for (let count = 0; count < 122; count++) desk.campaign.undo()
    desk.restart()
    expect(desk.view()).toMatchObject({ creatures: [], undo: null, redo: 'A joins the party' })
    for (let count = 0; count < 122; count++) desk.campaign.redo()
    expect(desk.campaign.world).toEqual(end)
  })

  test('redo brings the same dice back, and a new action gets fresh ones', () => {
    const desk = table()
    desk.act(hit())
    const first = desk.wounds()
    desk.campaign.undo()
    desk.campaign.redo()
    expect(desk.wounds()).toEqual(first)
    desk.campaign.undo()
    desk.act(hit())
    expect(desk.wounds()).not.toEqual(first)
    expect(desk.view().redo).toBeNull()
  })
})

test('one seed gives one campaign, and another seed another', () => {
  const [one, same, other] = ['1', '1', '11'].map((seed) => {
    const desk = table(seed)
    desk.act(hit())
    return desk.wounds()
  })
  expect(one).toEqual(same)
  expect(one).not.toEqual(other)
})

describe('typed dice', () => {
  test('the question changes nothing, blocks other changes and survives a restart', () => {
    const desk = table()
    desk.act(hit(), { roller: 'typed' })
    expect(() => desk.act(hit('B', 1))).toThrow('Answer or cancel')
    desk.restart()
    expect([desk.wounds(), desk.view().question.summary]).toEqual([[0, 0], 'Damage: 3d100'])
    expect(() => desk.campaign.answer({ type: 'faces', faces: [1, 2, 101] })).toThrow(
      'A d100 cannot show 101',
    )
    expect(() => desk.campaign.answer({ type: 'faces', faces: [1] })).toThrow('needs 3 × d100')
    desk.campaign.answer({ type: 'faces', faces: [0, 2, 3] })
    expect([desk.wounds(), desk.view().entries[0].lines[0].typed]).toEqual([[105, 0], true])
  })

  test('a character’s choice beats the campaign’s, and one action’s beats both', () => {
    const desk = table()
    desk.act({ type: 'set-dice', to: 'typed' })
    desk.act({ type: 'edit-character', who: 'A', values: { roller: 'app' } })
    desk.act({ type: 'start-fight' })
    expect(desk.view().question.name).toBe('B')
    desk.campaign.undo()
    expect(desk.view()).toMatchObject({ question: null, fights: [] })
    desk.act({ type: 'start-fight' }, { roller: 'app' })
    expect(desk.view()).toMatchObject({ question: null, fights: [{ status: 'running' }] })
  })

  test('an answer can be changed, and the rest can be left to the app', () => {
    const desk = table()
    desk.act({ type: 'start-fight' }, { roller: 'typed' })
    desk.campaign.answer({ type: 'faces', faces: [2] })
    desk.campaign.answer({ type: 'back' })
    expect(desk.view().question.name).toBe('A')
    desk.campaign.answer({ type: 'faces', faces: [20] })
    desk.campaign.answer({ type: 'roll-the-rest' })
    expect(desk.view().fights[0].order[0]).toMatchObject({ creature: 'c1', initiative: 20 })
    expect(
      desk
        .view()
        .entries[0].lines.slice(0, 2)
        .map(({ typed }) => typed),
    ).toEqual([true, false])
  })
})

describe('correcting the last action', () => {
  test('replaces it and keeps its dice', () => {
    const desk = table()
    desk.act(hit('A'))
    const [damage] = desk.wounds()
    desk.act(hit('B'), {}, { corrects: true })
    desk.restart()
    expect(desk.wounds()).toEqual([0, damage])
    desk.campaign.undo()
    expect([desk.wounds(), desk.view().undo]).toEqual([[0, 0], 'B joins the party'])
  })

  test('leaves it standing when the correction is refused or cancelled', () => {
    const desk = table()
    desk.act(hit('A', 5))
    expect(() => desk.act(hit('Nobody'), {}, { corrects: true })).toThrow('Nobody in this campaign')
    desk.act(hit('B'), { roller: 'typed' }, { corrects: true })
    desk.campaign.answer({ type: 'cancel' })
    expect(desk.wounds()).toEqual([5, 0])
  })
})

test('what is done between game sessions belongs to the next', () => {
  const desk = table()
  for (const command of [{ type: 'end-session' }, hit('A', 1), { type: 'start-session', title: 'The ford' }])
    desk.act(command)
  expect(
    desk
      .view()
      .entries.slice(0, 3)
      .map(({ session }) => session),
  ).toEqual([2, 2, 1])
  expect(desk.view().session).toEqual({ number: 2, title: 'The ford', open: true })
})

describe('a script', () => {
  const lines = (...commands) => commands.map((command) => JSON.stringify(command)).join('\r\n\r\n')

  test('uses its dice, and can undo', async () => {
    const desk = table()
    const { warnings } = await runScript(
      desk.campaign,
      lines({ ...hit(), dice: [1, 2, 3, 4] }, hit('B'), { type: 'undo' }),
    )
    expect([desk.wounds(), warnings]).toEqual([
      [6, 0],
      ['Line 1: 1 of its dice and choices were not needed.'],
    ])
  })

  test.each([
    [lines(hit(), hit('Z')), 'Line 3: Nobody in this campaign is called "Z".'],
    [lines(hit(), { ...hit('A', 'd6'), dice: [7] }), 'Line 3: Damage: A d6 cannot show 7.'],
    [lines(hit(), { type: 'fly' }), 'Line 3: This rule set has no command "fly".'],
    [`${lines(hit())}\n{"type":`, 'Line 2: '],
  ])('with a bad line changes nothing', async (script, message) => {
    const desk = table()
    await expect(runScript(desk.campaign, script)).rejects.toThrow(message)
    expect(desk.wounds()).toEqual([0, 0])
    desk.restart()
    expect(desk.wounds()).toEqual([0, 0])
  })
})

test('an effect begun in secret also ends in secret', () => {
  const desk = table()
  desk.act({ type: 'add-effect', label: 'Curse', targets: ['A'], lasts: 6 }, { secret: true })
  desk.act({ type: 'pass-time', duration: 6 })
  const told = desk.campaign.present.recent[0].events.filter(({ text }) => text?.includes('Curse'))
  expect(told.map(({ audience }) => audience)).toEqual(['gm'])
})
