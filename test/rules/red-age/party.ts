import { redAge } from '../../../src-main/rules/red-age'
import { Game } from '../../support/game'

/** Level 5: 17 Mana, PROF 3, safe to Power 3, Spirit save +3, Vigor save +1, 40 hit points. */
const CASTER = {
  tradition: 'Sorcerer',
  level: 5,
  vigor: 9,
  dexterity: 12,
  wits: 15,
  spirit: 16,
  maxHp: 40,
  instruments: 'Implement, Raiment, Familiar',
}

export function withCaster(game, name, values = {}) {
  return game.add(name, { ...CASTER, ...values })
}

export function kesh(values = {}) {
  return withCaster(new Game(redAge), 'Kesh', values)
}

export function cast(game, line) {
  return game.do({ type: 'cast', who: 'Kesh', ...line })
}

export function values(game, ...keys) {
  return keys.map((key) => game.value('Kesh', key))
}

export function labels(game, name = 'Kesh') {
  return game.effects(name).map(({ label }) => label)
}

export function rolls(game) {
  return game.events.filter(({ type }) => type === 'rolled')
}

export function dcOf({ dc }) {
  return dc.reduce((total, { amount }) => total + amount, 0)
}

export function chances({ bars }) {
  return bars.map(({ chance }) => Number(chance.toFixed(9)))
}
