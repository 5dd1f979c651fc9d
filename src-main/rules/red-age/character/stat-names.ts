/** All that an effect can modify. */
export const STAT_NAMES = {
  advantage: '+A on every d20 (negative for +D)',
  'overcasting-advantage': '+A on Overcasting',
  'vigor-advantage': '+A on Vigor rolls',
  'dexterity-advantage': '+A on Dexterity rolls',
  'wits-advantage': '+A on Wits rolls',
  'spirit-advantage': '+A on Spirit rolls',
  vigor: 'Vigor score',
  dexterity: 'Dexterity score',
  wits: 'Wits score',
  spirit: 'Spirit score',
  saves: 'All saves',
  'vigor-save': 'Vigor saves',
  'dexterity-save': 'Dexterity saves',
  'wits-save': 'Wits saves',
  'spirit-save': 'Spirit saves',
  'attack-advantage': '+A on attacks',
  'defense-advantage': '+A to defend (attackers take +D)',
  attack: 'Attack rolls',
  damage: 'Weapon damage',
  defense: 'Defense',
  'spell-dc': 'Spell DC',
  initiative: 'Initiative',
  'caster-level': 'Effective caster level',
} as const

export type Modifiable = keyof typeof STAT_NAMES
