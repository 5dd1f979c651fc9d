import { z } from 'zod'
import type { Rule } from '../../core/engine/rule'
import type { Creature } from '../../core/world/world'
import * as creatures from '../../creatures/creatures'
import { aim } from '../../core/basics/values'
import { cancelledCast, hold, lastCast } from '../casting/landing-record'

export const TRADITIONS = ['Sorcerer', 'Theurge', 'Malison'] as const
export type Tradition = (typeof TRADITIONS)[number]

export const STATS = ['vigor', 'dexterity', 'wits', 'spirit'] as const
export type Stat = (typeof STATS)[number]

export const armor = z.enum(['', 'light', 'medium', 'heavy'])

export const restKind = z.enum(['short', 'long', 'extended'])
export type RestKind = z.infer<typeof restKind>

export const instrumentType = z.enum([
  'Implement',
  'Symbol',
  'Raiment',
  'Vestments',
  'Talisman',
  'Relic',
  'Order',
  'Sanctum',
  'Shrine',
  'Patron',
  'Familiar',
  'Transfiguration',
  'Ritual',
  'Assistance',
  'Sacrament',
  'Font',
])
export type InstrumentType = z.infer<typeof instrumentType>

const instrument = z.object({
  type: instrumentType,
  name: z.string(),
  attuned: z.boolean(),
  /** False for a spare. */
  inUse: z.boolean(),
  /** Matters only for the types that are places. */
  present: z.boolean(),
  invested: z.int(),
  benefit: z.string(),
})
export type Instrument = z.infer<typeof instrument>

const span = z.union([z.int(), z.string()])

const spell = z.object({
  name: z.string(),
  /** Null for a name that came from a roster, until its first cast. */
  power: z.int().nullable(),
  subtle: z.boolean(),
  castingTime: span,
  focus: z.int(),
  hold,
  lasts: span.nullable(),
  accessible: z.boolean(),
  /** Rises with each cast, so that the latest can be offered first. */
  recency: z.int(),
  aim: aim.optional(),
})
export type Spell = z.infer<typeof spell>

const project = z.object({
  name: z.string(),
  power: z.int(),
  method: z.enum(['focused', 'fishing']),
  /** What Focused Research of that Power costs. */
  baseCost: z.int(),
  extraOptions: z.int(),
  points: z.int(),
})
export type Project = z.infer<typeof project>

const blank = z.int().nullable().default(null)
const counter = z.int().default(0)

export const sheet = z.object({
  tradition: z.enum(['', ...TRADITIONS]).default(''),
  casterLevel: blank,
  /** How far a Brutal Soulburn has left the caster level below the level. */
  levelsBehind: counter,
  prof: blank,
  xp: blank,
  age: blank,
  vigor: blank,
  dexterity: blank,
  wits: blank,
  spirit: blank,
  vigorMod: blank,
  dexterityMod: blank,
  witsMod: blank,
  spiritMod: blank,
  vigorSave: blank,
  dexteritySave: blank,
  witsSave: blank,
  spiritSave: blank,
  proficientSaves: z.array(z.enum(STATS)).default([]),
  gnosis: blank,
  armor: armor.default(''),
  shield: z.boolean().default(false),
  defense: blank,
  melee: z.string().default(''),
  ranged: z.string().default(''),
  maxLife: blank,
  lifeLost: counter,
  reserveHpSpent: counter,
  spellDc: blank,
  maxMana: blank,
  maxFocus: blank,
  /** A blank pool is a full one. */
  mana: blank,
  reserve: blank,
  focus: blank,
  cantripMana: z.int().default(5),
  fatigue: counter,
  spiritFatigue: counter,
  drain: counter,
  restOnlyDamage: counter,
  /** These two count from the last Long Rest. */
  overcasts: counter,
  openings: counter,
  /** This week's, and the clock at which that week ends. */
  overdrawn: counter,
  weekEnds: counter,
  mutations: counter,
  marks: z.string().default(''),
  /** A count that stands in for the list, as for an NPC. */
  instrumentsInUse: blank,
  instruments: z.array(instrument).default([]),
  spells: z.array(spell).default([]),
  projects: z.array(project).default([]),
  lastCast: lastCast.nullish(),
  cancelledCast: cancelledCast.nullish(),
})
export type Sheet = z.infer<typeof sheet>
export type Character = Creature<Sheet>

/** The most Instruments, spells or projects on one sheet. */
export const MOST_LISTED = 200

export const character: (ref: string) => Rule<Character> = creatures.creature
export const changeSheet: (who: string, set: Partial<Sheet>) => Rule = creatures.changeSheet
