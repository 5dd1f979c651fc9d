import { either, fixed, type Ruling } from '../core/world/rulings'
import { rulings as pathfinderRulings } from '../pathfinder/sheet/rulings'
import { BOOK_RULINGS } from '../spells/books'

export const MYSTIC_DISCOUNT = either(
  fixed(
    'mystic-discount',
    'Mystic discount',
    ['wiki'],
    'A Mystic pays less for the spell itself, though never under 1, and full price for metamagic. A discount typed on a character’s sheet always wins.',
  ),
  ['by-level', '1, and 1 more for every four levels'],
  ['per-character', 'Only the figure on each character’s sheet'],
)
export const LEVEL_ZERO = either(
  fixed(
    'level-0',
    'Level 0 spells',
    ['wiki', 'ours'],
    'A level 0 spell still needs a magic check. When it is free, we read Table 1 on its first row.',
  ),
  ['one', '1 Source; free for a Mystic who has had fos that day'],
  ['free', 'Free for everyone'],
)
export const MANIFEST_EXTRAS = either(
  fixed(
    'manifest-extras',
    'Manifest extras',
    ['wiki'],
    'An older page of the wiki gives Manifests two gifts that the magic rules do not repeat.',
  ),
  ['on', '+4 on concentration, and Source keeps twice as long'],
  ['off', 'Neither'],
)
export const MANIFEST_BURN = {
  ...fixed(
    'manifest-burn',
    'Manifest strain power: strain shed',
    ['ours'],
    'Manifests are said to shed strain better, but no figures were published. They follow the common rule until you give your own.',
  ),
  setting: { type: 'number', default: 1, min: 1, max: 20, unit: 'strain shed by a Manifest' },
} as const satisfies Ruling
export const MANIFEST_BURN_DC = {
  ...fixed(
    'manifest-burn-dc',
    'Manifest strain power: DC',
    ['ours'],
    'What a Manifest rolls against to shed strain, before strain itself is added.',
  ),
  setting: { type: 'number', default: 15, min: 0, max: 50, unit: 'as a Manifest’s DC' },
} as const satisfies Ruling
export const FOS_YIELD = {
  ...fixed(
    'fos-yield',
    'Processing fos: yield',
    ['text', 'ours'],
    'Only a Herbalist can turn roots into fos. No yield was published.',
  ),
  setting: { type: 'number', default: 2, min: 1, max: 100, unit: 'doses a root' },
} as const satisfies Ruling

export const ROOTS_AN_HOUR = {
  ...fixed('fos-pace', 'Processing fos: time', ['ours'], 'Part of an hour’s roots takes the whole hour.'),
  setting: { type: 'number', default: 10, min: 1, max: 1_000, unit: 'roots an hour' },
} as const satisfies Ruling

export const DISSIPATION = either(
  fixed(
    'dissipation',
    'Dissipation',
    ['ours'],
    'Source that runs out of time just fades, with no surge. Spells draw on the oldest first unless you pick otherwise.',
  ),
  ['each', 'Every intake keeps its own time'],
  ['renewed', 'Each intake restarts the time of the whole pool'],
)
export const RAW_ROOT = either(
  fixed(
    'raw-root',
    'Raw root',
    ['ours'],
    'The risk of raw root is rolled once the spell is settled. Its surge has no modifier and costs no Source.',
  ),
  ['once', 'One d100, at 5% for each raw dose spent'],
  ['each', 'A separate 5% roll for every raw dose'],
)
export const CASTER_LEVEL = either(
  fixed(
    'caster-level',
    'Caster level',
    ['ours'],
    'It sets a spell’s range, duration and dice, and is added to the check against spell resistance.',
  ),
  ['level', 'The character’s level'],
  ['bmb', 'The character’s BMB'],
)
export const OVERREACH = either(
  fixed(
    'strain',
    'Strain',
    ['ours'],
    'A check missed by 1–4 gives 1 strain, and a worse miss 2. Spending more Source than BMB adds another.',
  ),
  ['works', 'Over-BMB strain whenever the spell works, near misses included'],
  ['passed', 'Over-BMB strain only when the check is passed'],
)
export const STRAIN_LIMIT = either(
  fixed(
    'maximum-strain',
    'Maximum strain',
    ['ours'],
    'Strain counts from the moment it is gained, even within one cascade. Losing Con lowers the maximum but removes none.',
  ),
  ['stops', 'Strain rises no further than the maximum'],
  ['exceeds', 'Strain can pile up past the maximum'],
)
export const CASCADES = either(
  fixed(
    'cascades',
    'Cascades',
    ['ours'],
    'Several triggers in one event make a single check, at the hardest DC. Being knocked out offers a check at DC 20, which you can waive. Bystanders’ checks wait in the queue.',
  ),
  ['on', 'Harm from a backlash or surge tests concentration too'],
  ['off', 'Backlashes and surges never test concentration'],
)
export const SHIELDS = either(
  fixed(
    'shields',
    'Shields',
    ['ours'],
    'The rules mention armour only. A buckler or light shield is 5%, a heavy one 15% and a tower shield 50%.',
  ),
  ['add', 'A shield adds to spell failure'],
  ['ignored', 'Shields make no difference'],
)
export const GAP_3B = either(
  fixed(
    'table-3b-gap',
    'Table 3B 89–94',
    ['ours'],
    'The published table skips these six numbers. The journal says so when one comes up.',
  ),
  ['reroll', 'Roll again'],
  ['teleport', 'They belong to the teleportation storm'],
)

export const rulings = [
  fixed(
    'bmb',
    'BMB',
    ['wiki'],
    'Mystics and Manifests have their level plus 1, and Herbalists three quarters of their level, rounded up. Everyone else has 0. A figure typed on the sheet replaces any of these.',
  ),
  MYSTIC_DISCOUNT,
  LEVEL_ZERO,
  fixed(
    'manifest',
    'Manifest',
    ['text'],
    'A Manifest rolls a backlash twice, follows both to their last table, and keeps the one the player likes better. Surges are rolled once.',
  ),
  MANIFEST_EXTRAS,
  MANIFEST_BURN,
  MANIFEST_BURN_DC,
  fixed(
    'cost-order',
    'Order of cost',
    ['ours'],
    'Start from twice the level, take off the Mystic discount and add metamagic. Then add half, rounded up, for being desensitised (each time counts), and last double it if a backlash says so; one spend clears the doubling. DC, Table 1 and strain all use the final figure.',
  ),
  fixed(
    'metamagic',
    'Metamagic',
    ['PF', 'ours'],
    'Enlarge, Extend, Silent and Still cost 1; Empower 2; Maximize and Widen 3; Quicken 4. You can add feats of your own. We charge Heighten 1 for each level, which also raises the save DC.',
  ),
  fixed(
    'capacity',
    'Capacity',
    ['text', 'ours'],
    'Twice BMB plus the Con modifier. We never let it go under 0.',
  ),
  DISSIPATION,
  fixed(
    'over-capacity',
    'Over capacity',
    ['ours'],
    'The DC is 10 plus everything held. It is rolled after any intake that ends above capacity, and whenever capacity shrinks beneath the pool. Setting Source directly calls for no roll.',
  ),
  fixed(
    'intake',
    'Intake',
    ['ours', 'PF'],
    'One round can hold both a move action and a standard action of fos. The staggered, slowed and disabled have one of the two, the nauseated only the move. Between fights a caster can fill up to capacity in one go, and a blank stock of fos is not counted at all.',
  ),
  RAW_ROOT,
  fixed('failed-spells', 'Failed spells', ['text'], 'A spell that fails has still used its Source.'),
  fixed(
    'natural-1',
    'Natural 1',
    ['ours'],
    'A 1 that reaches the DC anyway gives a working spell and a roll on Table 2A, without the strain of a miss. A 1 that falls short is an ordinary miss. A 20 is just a 20.',
  ),
  fixed(
    'over-20',
    'Needing over 20',
    ['text'],
    'With every modifier and all strain counted, a spell that no die could reach cannot be tried, and costs nothing.',
  ),
  OVERREACH,
  STRAIN_LIMIT,
  fixed(
    'burning-strain',
    'Burning strain',
    ['text'],
    'A failed attempt surges even with nothing held, but only adds strain when Source was lost.',
  ),
  fixed(
    'rest',
    'Rest',
    ['text'],
    'Each whole hour of rest removes 1 strain. Source goes on ageing meanwhile.',
  ),
  FOS_YIELD,
  ROOTS_AN_HOUR,
  fixed(
    'potions',
    'Potions',
    ['wiki', 'ours'],
    'A Herbalist spends 3 doses for each spell level, and more for metamagic, on a magic check at +2 against 10 + the doses. A miss explodes for 1d4 a level: by 1–4 the Craft (alchemy) check, at DC 15 + the level, takes −4, and by more the fos is lost. We add that a failed Craft loses it too, that level 0 takes 1 dose, that brewing brings no backlash or new strain and moves no clock, and that a potion acts at its brewer’s level and costs no Source.',
  ),
  fixed(
    'empty-pool',
    'Empty pool',
    ['ours'],
    'With no Source there is nothing to lose, so concentration is only rolled to burn strain or to get a spell off.',
  ),
  CASCADES,
  fixed(
    'threatened',
    'Casting while threatened',
    ['ours'],
    'Concentration comes before anything else. Failing it loses all the Source, and the magic check is never made.',
  ),
  fixed(
    'spell-failure',
    'Spell failure',
    ['PF', 'ours'],
    'Armour spoils spells with gestures: hide 20%, scale or breastplate 25%, chainmail 30%, banded or full plate 35%, splint or half-plate 40%. Deafness spoils 20% of spoken ones. We roll these ahead of the magic check; the Source goes, but there is no backlash or strain.',
  ),
  SHIELDS,
  fixed(
    'stops-casting',
    'What stops casting',
    ['PF', 'text', 'ours'],
    'Nobody casts while nauseated, stunned, dazed, asleep, unconscious, petrified, dead, at maximum strain, or under Table 2C 06–10 or 3A 21–22; we add berserk. The mute and the silenced lose spoken spells, the pinned those with gestures, and the held and the paralysed both.',
  ),
  fixed(
    'cut-off',
    'Table 2C 06–10',
    ['ours'],
    'The Source vanishes without a surge or strain, and the caster may still swallow more.',
  ),
  fixed(
    'altered-spells',
    'Rows that alter the spell',
    ['ours'],
    '“Halved” halves damage, healing and bonuses, rounding down, but not the DC or the duration. “Minimised” counts each die as 1. The wrong target suffers the spell in place of the others. When the spell has failed there is nothing to alter, and the row is not rolled again.',
  ),
  fixed(
    'table-3a-gap',
    'Table 3A 75–77',
    ['PF'],
    'The wiki prints “78-78” and nothing for 75 to 77. Its Pathfinder source has 75–78, so we use that.',
  ),
  fixed(
    'table-3a-over',
    'Table 3A over 100',
    ['ours'],
    'Any higher total is read as the last row. Table 3B is then rolled with no modifier.',
  ),
  GAP_3B,
  fixed(
    'area',
    '“The area”',
    ['ours'],
    'Where a row gives no size, it reaches 5 ft for each of the caster’s levels. You tick who stands inside.',
  ),
  fixed(
    'no-duration',
    'Rows with no duration',
    ['ours'],
    'A row that names a spell lasts as that spell would at the character’s level. Any other lasts until you end it.',
  ),
  fixed(
    'unluck',
    'Zone of unluck',
    ['text'],
    'Those you tick roll two d20s and keep the worse, and the odds allow for it. Edit the zone as they come and go.',
  ),
  fixed(
    'tags',
    'Hallucination, addiction, insanity, hunger',
    ['ours'],
    'These have no figures, so they stay on the character as tags with a note.',
  ),
  fixed(
    'prohibited',
    'Prohibited spells',
    ['text'],
    'A spell of one of the six barred kinds is refused with a warning. Allow it once and the permission is kept.',
  ),
  fixed(
    'verdicts',
    'Verdicts',
    ['text', 'ours'],
    'The catalogue’s verdicts are model-labelled rulings of ours. We prohibit healing, summoning, calling and death spells, those that act on or by alignment, and whatever else plainly falls under the six kinds. Other necromancy, evocations that make energy, and spells whose only tie to alignment is a descriptor wait for your word, which then holds for the whole campaign.',
  ),
  ...BOOK_RULINGS,
  fixed(
    'spell-level',
    'A spell’s level',
    ['ours'],
    'It is the wizard’s, else the cleric’s, else the druid’s, else the lowest. Type another for one cast, or make the spell your own to change it for good.',
  ),
  CASTER_LEVEL,
  fixed(
    'resolving',
    'Resolving a spell',
    ['PF', 'ours'],
    'Area damage is rolled once. Each target then meets immunity, a touch attack, spell resistance, the save and the outcome, in that order; a harmless spell rolls nothing. A delayed spell does all this when it lands. A creature of no stated type counts as humanoid.',
  ),
  fixed(
    'casting-time',
    'Casting time',
    ['PF', 'ours'],
    'In a fight, a spell that takes a round or more is paid for and checked at once, and lands when the casting ends, if its caster can still act. Outside a fight it lands at once, and the clock is yours to move.',
  ),
  fixed(
    'rod',
    'Rod of wonder',
    ['PF', 'ours'],
    'The wiki points to the rod without printing it, so its ranges, dice and DCs are Pathfinder’s. Effects that copy a spell run at the rod’s caster level of 10, but for its 6d6 bolt and fireball.',
  ),
  ...pathfinderRulings,
] as const

export type RulingId = (typeof rulings)[number]['id']
