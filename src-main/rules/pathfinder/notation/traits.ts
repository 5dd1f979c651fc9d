/** The defences that come with a type, a subtype or a named defensive ability. */
import { damageType } from '../../core/basics/damage-types'
import type { Tags } from '../../core/basics/tags'
import type { Defence } from '../../core/world/defence'

const immune = (...against: string[]): Defence => ({ kind: 'immune', against })
const named = (label: string, ...against: string[]): Defence => ({ kind: 'unapplied', label, against })

const UNLIVING = ['death', 'disease', 'paralysis', 'poison', 'sleep', 'stunning', 'mind-affecting']
const TIRELESS = ['ability drain', 'energy drain', 'exhaustion', 'fatigue', 'nonlethal damage']
const MINDLESS_BODY = ['paralysis', 'poison', 'polymorph', 'sleep', 'stunning']
const VITALS = ['critical hits', 'precision damage']
const BODILY = ['trip', 'grapple', 'bull-rush']

/** What the GM calls for may work on objects too, so there it is only named. */
const NO_FORTITUDE: Defence[] = [
  {
    ...immune('fort save'),
    unless: ['objects', 'for undead', 'for construct', 'call'],
    label: 'what needs a Fortitude save',
  },
  named('immune to what needs a Fortitude save, unless it works on objects', 'call and fort save'),
]
const CONSTRUCT = [
  immune(...UNLIVING, ...TIRELESS, 'bleed', 'ability damage'),
  { ...immune('necromancy'), unless: ['for construct'] },
  ...NO_FORTITUDE,
]
const REACHES_GHOSTS = ['force', 'ghost touch', 'incorporeal', 'channel', 'holy water']

export const TRAITS: Readonly<Record<string, readonly Defence[]>> = {
  undead: [immune(...UNLIVING, ...TIRELESS, 'bleed', 'physical ability damage'), ...NO_FORTITUDE],
  construct: CONSTRUCT,
  inevitable: CONSTRUCT,
  plant: [immune(...MINDLESS_BODY, 'mind-affecting')],
  ooze: [immune(...MINDLESS_BODY, ...VITALS, 'flanking', 'mind-affecting', 'gaze', 'visual', 'trip')],
  vermin: [immune('mind-affecting')],
  dragon: [immune('paralysis', 'sleep')],
  elemental: [immune('bleed', 'paralysis', 'poison', 'sleep', 'stunning', ...VITALS, 'flanking')],
  fire: [immune('fire'), { kind: 'vulnerable', against: ['cold'] }],
  cold: [immune('cold'), { kind: 'vulnerable', against: ['fire'] }],
  swarm: [
    immune(...VITALS, 'flanking', ...BODILY),
    { ...immune('targeted'), unless: ['mind-affecting'], label: 'what is aimed at single creatures' },
    { kind: 'vulnerable', against: ['area', 'splash'], label: 'area effects' },
  ],
  'tiny swarm': [
    { kind: 'half', against: ['weapon damage and slashing', 'weapon damage and piercing'], label: 'swarm' },
  ],
  'diminutive swarm': [immune('weapon damage')],
  'fine swarm': [immune('weapon damage')],
  'unsized swarm': [named('a swarm’s defence against weapons, which needs its size', 'weapon damage')],
  incorporeal: [
    { ...immune('weapon damage'), unless: ['magic', ...REACHES_GHOSTS], label: 'mundane weapons' },
    { ...immune(...VITALS), unless: ['ghost touch'] },
    { ...immune(...BODILY, 'fall'), unless: REACHES_GHOSTS },
    {
      kind: 'half',
      against: [...damageType.options, 'weapon damage', 'spell', 'ability'],
      unless: REACHES_GHOSTS,
      label: 'incorporeal',
    },
    {
      kind: 'chance',
      amount: 50,
      against: ['spell and no damage'],
      unless: REACHES_GHOSTS,
      label: 'incorporeal',
    },
  ],
}

/** An ability that is not listed is named on every roll against its owner. One with an empty list bears on none, or has a rule of its own. */
export const DEFENSIVE_ABILITIES: Readonly<Record<string, readonly Defence[]>> = {
  evasion: [{ kind: 'evasion', against: ['ref save'] }],
  'improved evasion': [{ kind: 'improved-evasion', against: ['ref save'] }],
  amorphous: [immune(...VITALS)],
  'all-around vision': [immune('flanking')],
  'freedom of movement': [immune('grapple', 'entangle', 'paralysis', 'slowed')],
  'no need to breathe': [immune('inhaled')],
  'no breath': [immune('inhaled')],
  ferocity: [],
  'uncanny dodge': [],
  'improved uncanny dodge': [],
  rejuvenation: [],
  'self-resurrection': [],
  'never surprised': [],
}

/** Those that are the GM's to apply, with the rolls that each can bear on. */
export const BEARS_ON: Readonly<Record<string, Tags>> = {
  'trap sense': ['trap', 'untagged and ref save'],
  'defensive training': ['attack'],
  'air mastery': ['attack'],
  fortification: ['attack'],
  'rock catching': ['rock'],
  'improved rock catching': ['rock'],
  'orc ferocity': ['damage'],
  split: ['slashing', 'piercing', 'electricity'],
  'indomitable will': ['enchantment', 'untagged and will save'],
  'mind blank': ['mind-affecting', 'divination', 'untagged and will save'],
  nondetection: ['divination'],
  misdirection: ['divination'],
  'spell turning': ['spell'],
}
