import type { Article } from '../core/engine/rule-set'
import { TABLE_1 } from './consequences/backlash'
import { PROHIBITED } from '../spells/verdict'

export const reference: readonly Article[] = [
  {
    title: 'Fos and Source',
    where: 'Play, Take fos',
    text: [
      'Each dose of fos gives 1 Source. A move action takes in as many doses as the Con modifier (at least 1), and a standard action double that.',
      'Capacity is twice BMB plus the Con modifier. Going over it takes a concentration check at DC 10 plus the Source held.',
      'Unspent Source fades after an hour for each character level.',
    ],
  },
  {
    title: 'Raw root',
    where: 'Play, Take fos',
    text: [
      'An unprepared root is one dose, eaten as a move action, one to a round. Each raw dose that goes into a spell brings a 5% risk of a wild surge.',
    ],
  },
  {
    title: 'Cost of a spell',
    where: 'Play, Cast',
    text: [
      'A spell costs 2 Source for each of its levels, less for a Mystic. Metamagic leaves the level alone and adds its level adjustment to the cost.',
      'Nothing is prepared, and fos is the only material. Words and gestures are still needed where the spell has them.',
    ],
  },
  {
    title: 'The magic check',
    where: 'Play, Cast',
    text: [
      'Roll d20 + BMB + Int modifier against 12 + the Source spent. A miss by up to 4 gives the spell and a backlash; a worse miss gives only the backlash.',
      'A natural 1 brings a backlash whatever the total. A spell that would take more than a 20 cannot be tried.',
      'Targets save against 10 + spell level + Int modifier.',
    ],
  },
  {
    title: 'Table 1: which backlash',
    where: 'Tables',
    text: [
      ...TABLE_1.map(
        ({ label, tables: [near, far, worst] }) =>
          `${label} Source: Table ${near} for a miss by 1–4, ${far} by 5–8, ${worst} by 9 or more.`,
      ),
      'A Manifest rolls two backlashes and chooses between them.',
    ],
  },
  {
    title: 'Concentration',
    where: 'Play, Concentration; also raised by Damage and Effect',
    text: [
      'Holding Source takes no effort until something upsets the holder. Then roll d20 + level + Con modifier; a failure spills the whole pool in a wild surge.',
      'Damage: DC 10 + the damage. Casting while threatened: 15 + the Source used. A failed save against something that deals no damage: 10 + the margin. Violent movement: 10 to 20.',
      'DC 15 on becoming dazed, entangled, frightened, shaken, sickened or staggered; DC 20 if held, nauseated, panicked, paralysed or stunned. Grappled or pinned: 10 + the grappler’s CMB. Ability damage: 20.',
    ],
  },
  {
    title: 'Wild surges',
    where: 'Tables 3A and 3B',
    text: [
      'A surge is a d100 on Table 3A, plus 2 for each Source lost. High totals lead on to Table 3B, so a full pool spills far more wildly.',
    ],
  },
  {
    title: 'Strain',
    where: 'Play, Burn strain; Rest',
    text: [
      'Strain comes from a missed magic check (2 for a miss by 5 or more), from a working spell that cost more than BMB, and from Source lost to a failed concentration check.',
      'Each point makes magic and concentration checks 2 harder. At as many points as the Con modifier (at least 1), casting stops.',
      'An hour of rest removes 1. So does a full round and a DC 15 concentration check, at the risk of a surge.',
    ],
  },
  {
    title: 'Armour',
    where: 'Party, a character’s sheet',
    text: [
      'Light armour never hinders a spell. Medium and heavy armour have their usual arcane spell failure chance.',
    ],
  },
  {
    title: 'Prohibited spells',
    where: 'Play, Cast, More',
    text: [
      `Any Pathfinder spell is open to any caster, apart from six kinds: ${Object.values(PROHIBITED).join('; ').toLowerCase()}.`,
      'Luring local creatures, drawing on energy that is already there, and making light or sound are all fine. The GM decides the doubtful cases.',
    ],
  },
]
