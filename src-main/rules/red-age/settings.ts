import type { Ruling } from '../core/world/rulings'

export const HIGH_POWER_COST = {
  id: 'mana-cost',
  topic: 'Mana cost',
  text: 'The printed costs stand, although the formula beside them disagrees at six Powers. Past Power 9 the cost is 1 + 4N / 3 rounded down, which continues the list.',
  basis: ['text', 'ours'],
  setting: {
    type: 'choice',
    default: 'down',
    options: [
      { value: 'down', label: 'Round down past Power 9' },
      { value: 'up', label: 'Round up past Power 9' },
    ],
  },
} as const satisfies Ruling

export const SHORT_REST = {
  id: 'short-rest-length',
  topic: 'Length of a Short Rest',
  text: 'The GM declares each rest. A Short Rest takes an hour.',
  basis: ['ours'],
  setting: { type: 'number', default: 60, min: 1, max: 1440, unit: 'minutes' },
} as const satisfies Ruling

export const LONG_REST = {
  id: 'long-rest-length',
  topic: 'Length of a Long Rest',
  text: 'A Long Rest takes 8 hours and does all that a Short Rest does.',
  basis: ['ours'],
  setting: { type: 'number', default: 8, min: 1, max: 720, unit: 'hours' },
} as const satisfies Ruling

export const EXTENDED_REST = {
  id: 'extended-rest-length',
  topic: 'Length of an Extended Rest',
  text: 'An Extended Rest takes 7 days, and each of its nights counts as a Long Rest.',
  basis: ['ours'],
  setting: { type: 'number', default: 7, min: 1, max: 365, unit: 'days' },
} as const satisfies Ruling

export const TURN = {
  id: 'turn-length',
  topic: 'A turn',
  text: 'Where an affliction or a casting time is counted in turns, each is one round of 6 seconds.',
  basis: ['ours'],
  setting: { type: 'number', default: 6, min: 1, max: 3600, unit: 'seconds' },
} as const satisfies Ruling

export const SHORT_OF_MANA = {
  id: 'short-of-mana',
  topic: 'Short of Mana',
  text: 'Overdrawing and Overcasting both claim the Mana that a caster lacks. The caster picks one for each spell, Overdrawing unless told otherwise, and never pays for the same Mana twice.',
  basis: ['ours'],
  setting: {
    type: 'choice',
    default: 'pick',
    options: [
      { value: 'pick', label: 'The caster picks' },
      { value: 'overcast', label: 'Missing Mana is always overcast' },
    ],
  },
} as const satisfies Ruling

export const FOCUS = {
  id: 'focus',
  topic: 'Focus',
  text: 'The rules spend Focus without saying what it is. A shortfall can be typed in for any spell; a campaign may also give each caster a pool.',
  basis: ['ours'],
  setting: {
    type: 'choice',
    default: 'typed',
    options: [
      { value: 'typed', label: 'No pool: type any shortfall' },
      { value: 'short', label: 'A pool that a Short Rest refills' },
      { value: 'long', label: 'A pool that a Long Rest refills' },
      { value: 'extended', label: 'A pool that an Extended Rest refills' },
    ],
  },
} as const satisfies Ruling

export const INSTRUMENT_SHORTFALL = {
  id: 'instrument-shortfall',
  topic: 'Instrument shortfall',
  text: 'The shortfall is the Power less the lower of PROF and Instruments in use. Its penalty is the pyramid number plus 1, and nothing when there is no shortfall.',
  basis: ['ours'],
  setting: {
    type: 'choice',
    default: 'add-after',
    options: [
      { value: 'add-after', label: 'Pyramid, then add 1: 2, 4, 7, 11' },
      { value: 'add-before', label: 'Add 1, then pyramid: 3, 6, 10, 15' },
    ],
  },
} as const satisfies Ruling

export const EXCESS_PANOPLY = {
  id: 'excess-panoply',
  topic: 'Excess Panoply and Overdrawing',
  text: 'The author has yet to decide how Instruments beyond a spell’s needs help an overdraw, so they do not.',
  basis: ['text'],
  setting: {
    type: 'choice',
    default: 'nothing',
    options: [
      { value: 'nothing', label: 'No effect' },
      { value: 'bonus', label: 'Each adds 1 to the Spirit save' },
    ],
  },
} as const satisfies Ruling

export const SUBTLE = {
  id: 'subtle',
  topic: 'Subtle spells',
  text: 'Onlookers do not notice a Subtle spell, so an NPC’s is kept from the players. Its caster must still be able to speak and gesture.',
  basis: ['text', 'ours'],
  setting: {
    type: 'choice',
    default: 'unnoticed',
    options: [
      { value: 'unnoticed', label: 'It only goes unnoticed' },
      { value: 'free', label: 'It also needs no speech or gesture' },
    ],
  },
} as const satisfies Ruling
