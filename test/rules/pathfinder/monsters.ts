import { sum } from '../../../src-main/rules/core/basics/values'
import { arena } from './arena'

export const CASTER = { class: 'Mystic', int: 14, source: 4 }

/** Ana against an Orc that is whatever monster these lines make it. */
export const against = (monster, ana = {}) =>
  arena({ cmb: 2, cmd: 16, ...ana }, { cmb: 5, cmd: 15, ...monster })
export const hit = (dice, more = {}) => ({ type: 'attack', who: 'Orc', target: 'Ana', dice, ...more })
export const labels = (game, name = 'Ana') => game.effects(name).map(({ label }) => label)
export const rolls = (game) => game.events.filter(({ type }) => type === 'rolled')
export const concentrationDcs = (game) =>
  rolls(game).flatMap(({ label, dc }) => (label.startsWith('Concentration') ? sum(dc) : []))

/** The chance that Ana loses her Source, by playing every throw of the dice. */
export function bruteForceLoss(make, command, dice = []) {
  const game = make()
  try {
    game.do({ ...command, dice })
    return 0
  } catch (error) {
    const [label] = error.message.split(': no dice are left')
    if (label === error.message) throw error
    if (/table|surge/i.test(label)) return 1
    const sides = /^(Damage|Duration)/.test(label) ? 4 : 20
    const faces = Array.from({ length: sides }, (_, face) => face + 1)
    return faces.reduce((total, face) => total + bruteForceLoss(make, command, [...dice, face]), 0) / sides
  }
}
