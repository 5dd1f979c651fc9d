/** Tags say what a roll or a blow is: "fear", "fire", "magic", "area". Defences and modifiers name the tags that they meet. */

import { z } from 'zod'
import { LIMITS } from './limits'
import { nameKey } from './words'

export type Tags = readonly string[]

/** Any word can be a tag. These are the ones that the app gives by itself, and offers. */
export const KNOWN_TAGS: Tags = `
  abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation, spell, spell-like,
  charm, compulsion, figment, glamer, pattern, phantasm, shadow, polymorph, teleportation, scrying, mind-affecting,
  fear, emotion, morale, pain, curse, death, disease, poison, light, darkness, language-dependent, air, earth, water,
  good, evil, lawful, chaotic, acid, cold, electricity, fire, sonic, force, negative, positive, area, gaze, visual, channel,
  bludgeoning, piercing, slashing, weapon damage, nonlethal damage, precision damage, critical hits, flanking,
  ability damage, ability drain, physical ability damage, energy drain, bleed, blindness, deafness, confusion, daze,
  exhaustion, fatigue, nausea, sickened, paralysis, petrification, sleep, stunning, entangle, grapple, trip, bull-rush, fall, trap`
  .split(',')
  .map((tag) => tag.trim())

const SYNONYMS: Record<string, string> = {
  'mind affecting': 'mind-affecting',
  stun: 'stunning',
  stunned: 'stunning',
  dazing: 'daze',
  paralyzation: 'paralysis',
  nauseated: 'nausea',
  sickening: 'sickened',
  weapon: 'weapon damage',
  weapons: 'weapon damage',
  nonlethal: 'nonlethal damage',
  precision: 'precision damage',
  'sneak attack': 'precision damage',
  'level drain': 'energy drain',
  'negative energy': 'negative',
  'positive energy': 'positive',
  'spell-like abilities': 'spell-like',
  'sight-based': 'visual',
  'channel energy': 'channel',
  lightning: 'electricity',
}

/** One spelling for "Fear effects", "illusions" and "stun". */
export function tagOf(words: string): string {
  const bare = nameKey(words).replace(
    /^(?:all|magical?) (?=\S)|(?:-based)? (?:effects?|spells|attacks|magic)$/g,
    '',
  )
  if (Object.hasOwn(SYNONYMS, bare)) return SYNONYMS[bare] ?? bare
  return KNOWN_TAGS.find((tag) => `${tag}s` === bare || `${tag} damage` === bare) ?? bare
}

export const tags = z.array(z.string().trim().toLowerCase().min(1).max(LIMITS.name)).max(60)

/** The first of `wanted` that the tags meet. "cold iron and good" needs both. */
export function matchOf(wanted: Tags, given: Tags): string | undefined {
  return wanted.find((one) => one.split(' and ').every((tag) => given.includes(tag)))
}
