import { entryText } from '../../../src-main/rules/core/journal/lines'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { sum } from '../../../src-main/rules/core/basics/values'
import { Game } from '../../support/game'

const PLAIN = {
  level: 5,
  str: 10,
  dex: 10,
  con: 10,
  int: 10,
  wis: 10,
  cha: 10,
  maxHp: 50,
  ac: 10,
  fort: 0,
  ref: 0,
  will: 0,
}

/** Ana, who does not cast, and an NPC called Orc. Nobody is flat-footed unless a test says so. */
export function arena(ana = {}, orc = {}) {
  return new Game(rocksfall)
    .do({ type: 'set-ruling', id: 'flat-footed', value: 'off' })
    .add('Ana', { ...PLAIN, ...ana })
    .add('Orc', { ...PLAIN, ...orc }, 'npc')
}

/** It is the turn of the first. */
export function fighting(game, ...names) {
  game.do({ type: 'prepare-fight', name: 'Ambush' })
  names.forEach((who, place) => {
    if (game.creature(who).kind === 'npc')
      game.do({ type: 'join-fight', targets: [who], initiative: 20 - place })
    else game.do({ type: 'set-initiative', who, initiative: 20 - place })
  })
  return game.do({ type: 'start-fight' })
}

export const effect = (label, more = {}) => ({ type: 'add-effect', label, targets: ['Ana'], ...more })
export const damage = (who, amount, more = {}) => ({ type: 'damage', targets: [who], amount, ...more })
export const next = (...dice) => ({ type: 'next-turn', dice })
export const hp = (game, name) => game.rules.hitPoints(game.world, game.creature(name)).current
export const conditions = (game, name = 'Ana') => game.rules.conditionsOf(game.world, game.creature(name))
export const totals = (game, ...stats) =>
  stats.map((stat) => sum(game.rules.total(game.world, game.creature('Ana'), stat)))
export const verdictOf = (game) => entryText(game.events).verdict?.text
