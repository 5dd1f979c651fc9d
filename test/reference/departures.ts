/** Where an entry differs from the book's header on purpose. */
export const DEPARTURES = [
  {
    why: 'It works on things, plants or corpses, which are not creatures to tick',
    facts: ['targets'],
    spells: [
      'Animate Objects',
      'Animate Plants',
      'Create Treasure Map',
      'Rest Eternal',
      'Sculpt Corpse',
      'Siege of Trees',
      'Speak with Dead',
      'Warp Wood',
    ],
  },
  {
    why: 'The target is a bow, or there are fewer missiles than five',
    facts: ['targets'],
    spells: ['Bowstaff', 'Magic Missile'],
  },
  {
    why: 'The book gives several durations, and the entry has the one to track, or none',
    facts: ['duration'],
    spells: [
      'Banish Seeming',
      'Blaze of Glory',
      'Borrow Fortune',
      'Caustic Eruption',
      'Death Knell',
      'Delayed Blast Fireball',
      'Detonate',
      'Divine Transfer',
      'Gate',
      "Heroes' Feast",
      'Neutralize Poison',
      'Persuasive Goad',
      'Programmed Image',
      'Transmute Potion to Poison',
    ],
  },
  {
    why: 'It is cast on its caster, and the entry has those whom it harms',
    facts: ['targets'],
    spells: ['Burning Gaze', 'Elemental Aura', 'Elemental Touch', 'Wreath of Blades'],
  },
  {
    why: 'The entry has the save of a creature, and not of an object',
    facts: ['save', 'onSave'],
    spells: ['Shatter'],
  },
  { why: 'Its rounds pass for the caster alone', facts: ['duration'], spells: ['Time Stop'] },
  {
    why: 'The book gives several saves, and the entry has the main one',
    facts: ['onSave'],
    spells: ['Blade Barrier', 'Breath of Life', 'Dictum', 'Sunbeam', 'Word of Chaos'],
  },
  {
    why: 'Its Will save is for the outer ring, and its Reflex save for the damage',
    facts: ['save', 'onSave'],
    spells: ['Firefall'],
  },
  {
    why: 'The save to disbelieve is rolled at the casting, and negates',
    facts: ['onSave'],
    spells: ['Phantasmal Killer', 'Phantasmal Revenge', 'Phantasmal Web', 'Weird'],
  },
  {
    why: 'The text says otherwise than the header',
    facts: ['onSave'],
    spells: ['Overwhelming Presence', 'Pied Piping', 'Ray of Sickening', 'Snapdragon Fireworks'],
  },
  {
    why: 'The header names no save, but there is one',
    facts: ['save'],
    spells: ['Bestow Grace of the Champion', 'Clenched Fist', 'Litany of Madness'],
  },
  {
    why: 'Its text, and not its header, says when spell resistance counts',
    facts: ['resistance'],
    spells: ['Make Whole'],
  },
  { why: 'It needs a touch attack, and can confuse', facts: ['harmless'], spells: ['Mutagenic Touch'] },
  {
    why: 'Only a bard needs words for it',
    facts: ['components'],
    spells: ['Hypnotic Pattern', 'Rainbow Pattern'],
  },
]
