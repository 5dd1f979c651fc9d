import { z } from 'zod'
import type { Modifier } from '../../core/world/world'
import type { ConditionRow } from '../../effects/conditions'
import type { Stat } from './stat-names'

export const conditionId = z.enum([
  'asleep',
  'berserk',
  'bleed',
  'blinded',
  'broken',
  'concealed',
  'confused',
  'cowering',
  'dazed',
  'dazzled',
  'dead',
  'deafened',
  'disabled',
  'dying',
  'energy-drained',
  'entangled',
  'enthralled',
  'exhausted',
  'fascinated',
  'fatigued',
  'flat-footed',
  'frightened',
  'grappled',
  'hasted',
  'held',
  'helpless',
  'holding-fast',
  'incorporeal',
  'invisible',
  'mute',
  'nauseated',
  'panicked',
  'paralysed',
  'petrified',
  'pinned',
  'prone',
  'shaken',
  'sickened',
  'silenced',
  'slowed',
  'stable',
  'staggered',
  'stunned',
  'unconscious',
  'unlucky',
])
export type ConditionId = z.infer<typeof conditionId>

/** "acting" rules out every action, "casting" every spell, and the last two spells with that component. */
export type Stops = 'acting' | 'attacking' | 'casting' | 'verbal' | 'somatic'

export interface Row extends ConditionRow {
  /** Conditions that come with it. */
  brings?: readonly ConditionId[]
  /** A lesser form, which does not count beside it. */
  replaces?: ConditionId
  stops?: readonly Stops[]
  /** All that is left of a round: a move action, or one action of either kind. */
  leaves?: 'move' | 'either'
  losesDex?: true
  /** Abilities that count as 0. */
  nullifies?: readonly ('str' | 'dex')[]
  /** Each further one adds its modifiers again. */
  cumulative?: true
  /** For coming under it. A grapple's adds the grappler's CMB. */
  concentrationDc?: number | 'grapple'
}

function by(amount: number, ...stats: Stat[]): Modifier[] {
  return stats.map((stat) => ({ stat, amount }))
}

function dodge(amount: number): Modifier[] {
  return by(amount, 'ac', 'ref').map((modifier) => ({ ...modifier, type: 'dodge' }))
}

const ROLLS: Stat[] = ['attack', 'saves', 'skills', 'ability-checks']
const FEAR = ['fear', 'mind-affecting']

export const CONDITIONS: Record<ConditionId, Row> = {
  asleep: {
    spellings: ['Sleeping'],
    text: 'Helpless until shaken awake or wounded.',
    brings: ['helpless'],
    stops: ['acting'],
    immunities: ['sleep'],
    endsOn: 'damage',
    concentrationDc: 20,
  },
  berserk: { text: 'Too enraged to cast.', stops: ['casting'], immunities: ['mind-affecting'] },
  bleed: {
    spellings: ['Bleeding'],
    text: 'Loses some amount as each turn opens, until healing magic or a DC 15 Heal check. Only the worst bleed of a kind runs.',
    immunities: ['bleed'],
  },
  blinded: {
    spellings: ['Blind'],
    text: '−2 AC and no Dex bonus to it, −4 on Perception and on Str and Dex skills. Half of its own hits go astray.',
    modifiers: [...by(-2, 'ac'), ...by(-4, 'perception', 'physical-skills')],
    losesDex: true,
    immunities: ['blindness'],
  },
  broken: {
    text: 'Said of gear, so the numbers are yours to add: a weapon is at −2 to hit and damage and crits only on 20 for ×2; armour gives half its bonus.',
  },
  concealed: {
    text: 'Attacks on it have a 20% miss chance.',
    modifiers: by(20, 'miss-chance'),
    helpful: true,
  },
  confused: {
    text: 'Each turn a d100 decides: 1–25 as it likes, 26–50 babbles, 51–75 hurts itself, 76–100 attacks whoever is closest. It always hits back at an attacker.',
    immunities: ['confusion', 'mind-affecting'],
  },
  cowering: {
    text: 'Terror stops every action. −2 AC and no Dex bonus to it.',
    modifiers: by(-2, 'ac'),
    losesDex: true,
    stops: ['acting'],
    immunities: FEAR,
  },
  dazed: {
    text: 'Loses its actions, and defends itself as usual.',
    stops: ['acting'],
    immunities: ['daze'],
    concentrationDc: 15,
  },
  dazzled: { text: '−1 to hit and to notice things by sight.', modifiers: by(-1, 'attack', 'perception') },
  dead: {
    text: 'Past all healing. Hit points at minus the Con score, Con 0 or death magic bring it about.',
    brings: ['helpless'],
    stops: ['acting'],
  },
  deafened: {
    spellings: ['Deaf'],
    text: '−4 initiative and Perception. One spoken spell in five is spoiled.',
    modifiers: by(-4, 'initiative', 'perception'),
    immunities: ['deafness'],
  },
  disabled: {
    text: 'At 0 hit points: half speed and one action a round. A standard action costs 1 hit point.',
    leaves: 'either',
  },
  dying: {
    text: 'Below 0 hit points. Each turn a DC 10 Con check, less the negative hit points, stabilises; a failure costs 1 more.',
    brings: ['unconscious'],
  },
  'energy-drained': {
    label: 'Energy drained',
    spellings: ['Negative level', 'Energy drain'],
    text: 'Each negative level is −1 to hit, saves, checks and CMD, and 5 hit points. As many as its Hit Dice kill.',
    modifiers: [...by(-1, ...ROLLS, 'cmd'), ...by(-5, 'max-hp')],
    cumulative: true,
    immunities: ['energy drain'],
  },
  entangled: {
    text: '−2 to hit, −4 Dex and half speed; no running or charging.',
    modifiers: [...by(-2, 'attack'), ...by(-4, 'dex')],
    immunities: ['entangle'],
    concentrationDc: 15,
  },
  enthralled: { text: 'Gives all its attention to one thing.', immunities: ['mind-affecting'] },
  exhausted: {
    text: '−6 Str and Dex, and half speed. An hour’s rest eases it to fatigue.',
    modifiers: by(-6, 'str', 'dex'),
    immunities: ['exhaustion'],
  },
  fascinated: {
    text: 'Only stares, at −4 Perception. A possible threat allows a new save, and a plain one breaks the hold.',
    modifiers: by(-4, 'perception'),
    stops: ['acting'],
    immunities: ['mind-affecting'],
  },
  fatigued: {
    text: '−2 Str and Dex; no running or charging. A second time makes it exhaustion; 8 hours’ rest lifts it.',
    modifiers: by(-2, 'str', 'dex'),
    immunities: ['fatigue'],
  },
  'flat-footed': {
    text: 'Caught unready: no Dex or dodge bonus to AC, and no attacks of opportunity.',
    losesDex: true,
  },
  frightened: {
    text: 'Runs if it can. −2 to hit, saves and checks.',
    modifiers: by(-2, ...ROLLS),
    immunities: FEAR,
    concentrationDc: 15,
  },
  grappled: {
    text: 'Held in place: −2 to hit, −4 Dex, nothing two-handed and no attacks of opportunity.',
    modifiers: [...by(-2, 'attack'), ...by(-4, 'dex')],
    immunities: ['grapple'],
    concentrationDc: 'grapple',
  },
  hasted: {
    text: '+1 to hit, +1 dodge to AC and Reflex, 30 ft more speed, and one more swing in a full attack.',
    modifiers: [...by(1, 'attack'), ...dodge(1)],
    helpful: true,
  },
  held: {
    text: 'Aware but unable to move or speak, and so helpless.',
    brings: ['helpless'],
    stops: ['attacking', 'verbal', 'somatic'],
    immunities: ['paralysis'],
    concentrationDc: 20,
  },
  helpless: {
    text: 'Dex counts as 0, melee attackers gain +4, and a coup de grace is possible.',
    modifiers: by(-4, 'melee-ac'),
    losesDex: true,
    nullifies: ['dex'],
    stops: ['attacking'],
  },
  'holding-fast': {
    label: 'Holding fast',
    text: 'Pins a foe or clings to one, and so has no Dex bonus to AC.',
    losesDex: true,
  },
  incorporeal: {
    text: 'Mundane weapons pass through it, and magic deals half. Force deals all.',
    helpful: true,
  },
  invisible: {
    text: '+2 to hit, against targets denied their Dex, and +20 Stealth. Attacks on it have a 50% miss chance.',
    modifiers: [...by(2, 'attack'), ...by(50, 'miss-chance'), ...by(20, 'stealth')],
    helpful: true,
  },
  mute: { text: 'Cannot speak, nor cast spells that need words.', stops: ['verbal'] },
  nauseated: {
    text: 'One move action a round, and no attacks or spells.',
    stops: ['attacking', 'casting'],
    leaves: 'move',
    immunities: ['nausea'],
    concentrationDc: 20,
  },
  panicked: {
    text: 'Drops everything and bolts, or cowers if cornered. −2 to saves and checks.',
    modifiers: by(-2, 'saves', 'skills', 'ability-checks'),
    stops: ['attacking'],
    immunities: FEAR,
    concentrationDc: 20,
  },
  paralysed: {
    spellings: ['Paralyzed'],
    text: 'Helpless, with Str and Dex counting as 0. Only the mind can act.',
    brings: ['helpless'],
    nullifies: ['str'],
    stops: ['attacking', 'verbal', 'somatic'],
    immunities: ['paralysis'],
    concentrationDc: 20,
  },
  petrified: {
    text: 'Stone, and aware of nothing.',
    brings: ['helpless'],
    stops: ['acting'],
    immunities: ['petrification'],
  },
  pinned: {
    text: '−4 AC and no Dex bonus to it. Can only speak, think or struggle free.',
    modifiers: by(-4, 'ac'),
    replaces: 'grappled',
    losesDex: true,
    stops: ['attacking', 'somatic'],
    immunities: ['grapple'],
    concentrationDc: 'grapple',
  },
  prone: {
    text: '−4 to hit and to AC in melee, +4 AC against missiles. Getting up is a move action that provokes.',
    modifiers: [...by(-4, 'melee-attack', 'melee-ac'), ...by(4, 'ranged-ac')],
  },
  shaken: {
    text: '−2 to hit, saves and checks. More fear makes it frightened, then panicked.',
    modifiers: by(-2, ...ROLLS),
    immunities: FEAR,
    concentrationDc: 15,
  },
  sickened: {
    text: '−2 to hit, weapon damage, saves and checks.',
    modifiers: by(-2, ...ROLLS, 'damage'),
    concentrationDc: 15,
  },
  silenced: { text: 'Makes no sound, so casts no spell that needs words.', stops: ['verbal'] },
  slowed: {
    text: 'One action a round at half speed. −1 to hit, AC and Reflex.',
    modifiers: by(-1, 'attack', 'ac', 'ref'),
    leaves: 'either',
    // Whoever is slowed is staggered too.
    concentrationDc: 15,
  },
  stable: { text: 'Still below 0 hit points and senseless, but losing no more.', brings: ['unconscious'] },
  staggered: {
    text: 'A move action or a standard action each round, never both.',
    leaves: 'either',
    concentrationDc: 15,
  },
  stunned: {
    text: 'Drops what it holds and loses its actions. −2 AC and no Dex bonus to it.',
    modifiers: by(-2, 'ac'),
    losesDex: true,
    stops: ['acting'],
    immunities: ['stunning'],
    concentrationDc: 20,
  },
  unconscious: {
    text: 'Senseless, and so helpless.',
    brings: ['helpless'],
    stops: ['acting'],
    concentrationDc: 20,
  },
  unlucky: { text: 'Throws every d20 twice and keeps the worse.' },
}

/** The steps of each add up: shaken twice is frightened, and shaken while frightened is panicked. */
export const WORSENING: readonly (readonly ConditionId[])[] = [
  ['shaken', 'frightened', 'panicked'],
  ['fatigued', 'exhausted'],
]

export function isGrave({ stops = [], brings = [] }: Row): boolean {
  return (
    stops.includes('acting') || stops.includes('attacking') || brings.some((id) => isGrave(CONDITIONS[id]))
  )
}
