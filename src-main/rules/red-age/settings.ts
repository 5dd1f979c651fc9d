import { either, type Ruling } from '../core/world/rulings'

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

export const INITIATIVE = either(
  {
    id: 'initiative',
    topic: 'Initiative',
    text: 'Each creature rolls d20 and adds the modifier for Wits or for Dexterity, whichever is higher. By sides, each character rolls d6 + Dexterity against one plain d6 for all the NPCs. Those who beat it act, and then the whole sides take turns.',
    basis: ['wiki', 'ours'],
  },
  ['each', 'Each creature rolls a d20'],
  ['sides', 'By sides'],
)

export const SPELL_DC = either(
  {
    id: 'spell-dc',
    topic: 'A spell’s DC',
    text: 'It is 11 + PROF + Spirit for a Theurge, and the better of Wits and Spirit for anyone else. A figure typed on the sheet, in the spell or for one cast replaces it.',
    basis: ['wiki', 'ours'],
  },
  ['caster', 'From the caster'],
  ['power', '11 + Power'],
)

export const LIFE = either(
  {
    id: 'life',
    topic: 'Life and Wounds',
    text: 'Life is 10 + PROF + the Vigor and Spirit modifiers. Damage past 0 hit points comes off it, and each loss rolls d20 + the Life left against 18 + 2 for each Wound. Failing gives a Wound, and at 0 Life it is mortal. Our part: the GM words a Wound, or a house table named Wounds rolls it; it lasts until the GM ends it; healing does not restore Life; the mortally wounded cannot act, and their death waits for the GM; an NPC with no Life just drops.',
    basis: ['wiki', 'ours'],
  },
  ['on', 'Damage past 0 hit points comes off Life'],
  ['off', 'No Life: 0 hit points only warns'],
)

export const RECOVERY = either(
  {
    id: 'recovery',
    topic: 'Recovery',
    text: 'Reserve HP equals the maximum, and rests turn it into hit points. No rate is published, so these are ours. A Long Rest treats it as it does Mana, mends rest-only damage last, and lifts some Fatigue and Spirit Fatigue. An Extended Rest fills hit points, Reserve HP and Life, and lifts all fatigue but Drain.',
    basis: ['wiki', 'ours'],
  },
  ['rates', 'Rests mend at the campaign’s rates'],
  ['typed', 'The GM types what each rest mends'],
)

export const REST_HIT_POINTS = {
  id: 'rest-hit-points',
  topic: 'Hit points from a Long Rest',
  text: 'A Long Rest mends as much as Reserve HP can pay for, up to this share of the maximum, rounded up.',
  basis: ['ours'],
  setting: { type: 'number', default: 100, min: 0, max: 100, unit: 'per cent' },
} as const satisfies Ruling

export const REST_FATIGUE = {
  id: 'rest-fatigue',
  topic: 'Fatigue lifted by a Long Rest',
  text: 'Each Long Rest lifts 10 Fatigue.',
  basis: ['ours'],
  setting: { type: 'number', default: 10, min: 0, max: 60, unit: 'Fatigue' },
} as const satisfies Ruling

export const REST_SPIRIT_FATIGUE = {
  id: 'rest-spirit-fatigue',
  topic: 'Spirit Fatigue lifted by a Long Rest',
  text: 'Each Long Rest lifts 10 Spirit Fatigue.',
  basis: ['ours'],
  setting: { type: 'number', default: 10, min: 0, max: 60, unit: 'Spirit Fatigue' },
} as const satisfies Ruling
