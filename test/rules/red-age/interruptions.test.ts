import { describe, expect, test } from 'vitest'
import { cast, kesh, labels, withCaster } from './party'

const WITCH = { casterLevel: 5, instrumentsInUse: 3, spiritSave: 0, maxHp: 10 }
const give = (label, who = 'Kesh') => ({ type: 'add-effect', label, targets: [who] })

function fight() {
  return kesh()
    .do({ type: 'prepare-fight', party: false })
    .do({ type: 'add-npcs', name: 'Witch', initiative: 10 })
    .do({ type: 'edit-character', who: 'Witch', values: WITCH })
    .do({ type: 'start-fight' })
}

describe('an NPC', () => {
  test.each([{ hold: 'concentration' }, { hold: 'sustained' }, { castingTime: '1 minute', lasts: '1 hour' }])(
    'who is downed drops a spell with %o, and rolls no save for it',
    (spell) => {
      const game = cast(fight(), { who: 'Witch', spell: 'Hex', power: 1, targets: ['Kesh'], ...spell })
      expect(game.world.effects).toHaveLength(1)
      expect(game.do({ type: 'damage', targets: ['Witch'], amount: 10 }).world.effects).toEqual([])
    },
  )

  test.each([{}, { hold: 'sustained' }, { targets: ['Kesh'] }])(
    'leaves a dormant spell with %o that can be triggered after its fight',
    (more) => {
      const trap = { who: 'Witch', spell: 'Trap', power: 1, lasts: '1 minute', trigger: 'the door opens' }
      const game = cast(fight(), { ...trap, ...more }).do({ type: 'end-fight', keepNpcs: false })
      expect(game.creature('Witch')).toBeUndefined()
      game.do({ type: 'trigger-spell', effect: game.world.effects[0].id })
      expect(game.told).toContain('Trap takes effect for 1 min')
    },
  )
})

describe('the unconscious', () => {
  test.each([
    { type: 'second-sight', depth: 'open', power: 1 },
    { type: 'second-sight', depth: 'examine' },
    { type: 'ask-question' },
    { type: 'see-invisible' },
    { type: 'refresh-cantrips' },
  ])('cannot $type $depth', (line) => {
    const game = kesh({ gnosis: 10 })
      .do({ type: 'second-sight', who: 'Kesh', depth: 'open', power: 1, dice: [20, 20] })
      .do(give('Unconscious'))
    expect(game.refusal({ ...line, who: 'Kesh' })).toMatchObject({
      message: 'Kesh is unconscious, and cannot act.',
      overridable: true,
    })
  })

  test('learn nothing from a study', () => {
    const game = kesh({ gnosis: 10 })
      .do({ type: 'second-sight', who: 'Kesh', depth: 'study', power: 1 })
      .do(give('Unconscious'))
    expect(labels(game.do({ type: 'rest', kind: 'short' }))).toEqual(['Unconscious'])
  })
})

describe('sleep', () => {
  test.each([
    { case: 'its caster sleeps', rest: {}, cast: false, mana: [17, 17] },
    { case: 'its helper sleeps', rest: { sitOut: ['Kesh'] }, cast: true, mana: [14, 17] },
    { case: 'the GM keeps it', rest: { keep: ['Casting Rite'] }, cast: true, mana: [16, 14] },
  ])('and a long casting, when $case', ({ rest, mana, ...after }) => {
    const game = withCaster(kesh({ reserve: 0 }), 'Vey', { reserve: 0 })
    const rite = { spell: 'Rite', power: 2, castingTime: '2 hours', lasts: '1 day', wait: false }
    cast(game, { ...rite, helpers: [{ who: 'Vey', mana: 2 }] }).do({ type: 'rest', kind: 'long', ...rest })
    expect(labels(game)).toEqual(after.cast ? ['Rite'] : [])
    expect(['Kesh', 'Vey'].map((who) => game.value(who, 'mana'))).toEqual(mana)
  })
})
