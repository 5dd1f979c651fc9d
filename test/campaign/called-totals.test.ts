import { describe, expect, test } from 'vitest'
import { entryText, lineText } from '../../src-main/rules/core/journal/lines'
import { redAge } from '../../src-main/rules/red-age'
import { party } from '../corrections/support'
import { Game } from '../support/game'

const RAPIER = { melee: 'rapier +9/+4 (1d6+4/18-20)', fort: 3 }
const ATTACK = { type: 'attack', who: 'Ash', target: 'Ogre' }

async function table() {
  const gm = await party(
    { type: 'edit-character', who: 'Ash', values: RAPIER },
    { type: 'edit-character', who: 'Bo', values: { fort: 1 } },
    { type: 'add-character', name: 'Ogre', kind: 'npc', values: { maxHp: 90, ac: 20, fort: 6 } },
  )
  return Object.assign(gm, {
    harm: () => gm.wounds()[2],
    last: () => entryText(gm.campaign.present.recent[0].events),
    asked: () => gm.campaign.question() && `${gm.campaign.question().request.label}`,
    call: (terms, more) => gm.campaign.answer({ type: 'total', terms, ...more }),
  })
}

describe('in a script', () => {
  test.each([
    { what: 'meets the AC', dice: [{ total: 20 }, { total: '12+9' }], harm: 21 },
    { what: 'misses it by 1', dice: [{ total: 19 }], harm: 0 },
    { what: 'the sheet would need a 20 for is no threat', dice: [{ total: 29 }, 3], harm: 7 },
    { what: 'the sheet could not reach stands', dice: [{ total: 45 }, { total: 2 }], harm: 2 },
    { what: 'is a natural 1 misses', dice: [{ total: 30, natural: 1 }], harm: 0 },
    { what: 'is a natural 20 hits', dice: [{ total: 15, natural: 20 }, { total: 19 }, 1], harm: 5 },
    {
      what: 'threatens can be confirmed',
      dice: [{ total: 27, natural: 'threat' }, { total: 20 }, 1, 2],
      harm: 11,
    },
  ])('a total that $what', async ({ dice, harm }) => {
    const gm = await table()
    const { warnings } = await gm.run({ ...ATTACK, dice, roller: 'typed' })
    expect([gm.harm(), warnings]).toEqual([harm, []])
  })

  test.each([
    [{ ...ATTACK, dice: [{ total: 'lots' }] }, /Line 1.*dice/],
    [{ ...ATTACK, dice: [15, { total: -1 }] }, /Damage cannot be below 0/],
    [{ ...ATTACK, dice: [15, { total: 5, natural: 20 }] }, /Only a d20/],
    [{ type: 'roll-table', table: '3A', dice: [{ total: 50 }] }, /faces of 1 × d100, not a total/],
    [{ ...ATTACK, roller: 'called' }, /No die is given for: Rapier/],
  ])('%j is refused', async (line, message) => {
    await expect((await table()).run(line)).rejects.toThrow(message)
  })

  test('one total stands for all the dice of a Red Age roll with +A', () => {
    const game = new Game(redAge).add('Ana', { level: 1, wits: 12 })
    game.do({ type: 'save', who: 'Ana', stat: 'wits', dc: 15, advantage: 2, dice: [{ total: 15 }] })
    expect(entryText(game.events).verdict.text).toBe('Passed')
  })
})

test('the journal tells what was called, and what the sheet has', async () => {
  const gm = await table()
  await gm.run({ ...ATTACK, dice: [{ total: 27 }, { total: '12+9' }] })
  expect(gm.last().lines.slice(0, 2).map(lineText)).toEqual([
    expect.stringMatching(/^Rapier called 27 against AC 20 \(The sheet has d20 \+ attack 9/),
    'Damage called 12 + 9 = 21 (The sheet has d6+4)',
  ])
})

describe('when players call their totals', () => {
  const save = { type: 'save', targets: ['Ash', 'Ogre', 'Bo'], stat: 'fort', dc: 100 }

  test('each is asked in turn, and NPCs and secret actions are rolled for', async () => {
    const gm = await table()
    await gm.run({ type: 'set-dice', to: 'called' })
    gm.campaign.act({ command: save })
    for (const who of ['c1', 'c2']) {
      expect(gm.campaign.question().request.who).toBe(who)
      gm.call([100])
    }
    expect(gm.last().verdict.text).toMatch(/^Ash(, Bo and Ogre save| and Bo save; Ogre fails)$/)
    gm.campaign.act({ command: save, secret: true })
    expect(gm.asked()).toBeNull()
  })

  test('a table’s die and its damage are still the app’s', async () => {
    const gm = await table()
    gm.campaign.act({ command: { type: 'roll-table', table: '2B', roll: 33, who: 'Bo' }, roller: 'called' })
    expect([gm.asked(), gm.wounds()[1] > 0]).toEqual([null, true])
  })

  test('damage that is called with a hit is dealt, and with a miss goes to no later swing', async () => {
    const gm = await table()
    gm.campaign.act({ command: { ...ATTACK, full: true }, roller: 'called' })
    gm.call([19], { damage: [50] })
    gm.call([27])
    expect(gm.asked()).toBe('Damage')
    gm.campaign.answer({ type: 'back' })
    gm.call([27], { damage: [12, 9] })
    expect([gm.asked(), gm.harm()]).toEqual([null, 21])
  })

  test('a natural with no total takes the sheet’s bonus', async () => {
    const gm = await table()
    gm.campaign.act({ command: { ...save, targets: ['Ash'] }, roller: 'called' })
    gm.call([], { natural: 20 })
    expect([lineText(gm.last().lines[0]), gm.last().verdict.text]).toEqual([
      expect.stringContaining('[20] + 3 = 23'),
      'Passed',
    ])
  })
})

test('a called total stands through a correction of the sheet, or of its roll’s dice, and can itself be corrected', async () => {
  const gm = await table()
  await gm.run({ ...ATTACK, dice: [{ total: 20 }, { total: 21 }], roller: 'called' })
  await gm.run(
    {
      type: 'correct',
      entry: 3,
      to: { type: 'edit-character', who: 'Ash', values: { melee: 'rapier +1 (1d6)' } },
    },
    { type: 'insert', after: 5, action: { type: 'add-effect', label: 'Unlucky', targets: ['Ash'] } },
  )
  expect(gm.harm()).toBe(21)
  await gm.run({ type: 'correct', entry: 7, to: { ...ATTACK, dice: [{ total: 19 }] } })
  expect(gm.harm()).toBe(0)
})
