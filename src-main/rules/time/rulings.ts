import type { Ruling } from '../core/world/rulings'

export const DURATIONS = {
  id: 'durations',
  topic: 'Durations',
  text: 'An effect runs out just ahead of the place in the order where it started. That place holds even when its creature has delayed, died or left.',
  basis: ['PF'],
  setting: {
    type: 'choice',
    default: 'before-turn',
    options: [
      { value: 'before-turn', label: 'Everything ends just ahead of the place where it began' },
      { value: 'through-turn', label: 'A condition picked up on your own turn also costs you the next one' },
    ],
  },
} as const satisfies Ruling

/** The rulings on time and turns that both rule sets share. */
export const timeRulings = [
  { id: 'round', topic: 'Round', text: 'Each round moves the clock on by 6 seconds.', basis: ['PF'] },
  {
    id: 'ties',
    topic: 'Ties',
    text: 'Between equal initiatives the better modifier goes first; failing that, a roll-off settles it once for the whole fight. NPCs tied with each other keep the order they were added in. Drag anyone to overrule it.',
    basis: ['PF', 'ours'],
  },
  {
    id: 'surprise',
    topic: 'Surprise',
    text: 'If some are surprised and some are not, round 0 comes first and takes 6 seconds. The surprised are passed over in it, and count as not having acted until their first turn.',
    basis: ['PF', 'ours'],
  },
  {
    id: 'called-totals',
    topic: 'Called totals',
    text: 'A total that a player calls stands, whatever the sheet says. It is a natural 1, a natural 20 or a threat only if you say so.',
    basis: ['ours'],
  },
  DURATIONS,
  {
    id: 'delay-ready',
    topic: 'Delay, ready',
    text: 'Whoever acts after delaying or readying keeps the new place from then on. A readied action comes just ahead of what set it off, and is lost if its owner’s turn comes round first.',
    basis: ['PF'],
  },
  {
    id: 'ticks',
    topic: 'Per-round ticks',
    text: 'Bleeds and the like strike as the victim’s turn opens, and only once in a round no matter how the order is rearranged.',
    basis: ['PF'],
  },
  {
    id: 'passing-time',
    topic: 'Passing time',
    text: 'Whatever falls due happens in order. The clock stops early, with the reason, when something needs the GM’s word or a tick such as a bleed could kill. Ending a fight completes its round: a tick still owed in it strikes once, unless that very tick could kill.',
    basis: ['ours'],
  },
  {
    id: 'sleep-each-night',
    topic: 'Sleeping as days pass',
    text: 'When days pass with sleep each night, every 24 hours end in one night’s rest for the party, with all that such a rest gives. Hours left over give nothing.',
    basis: ['ours'],
  },
  {
    id: 'calendar',
    topic: 'Calendar',
    text: 'Days are counted until you give the campaign a calendar. The Omban year is 13 months of 28 days and then the Abas Feast, which belongs to no week. Unless you set today, day 1 is the first day of year 1, on the first weekday. Dawn is at 06:00 and dusk at 18:00 all year round.',
    basis: ['wiki', 'ours'],
  },
  {
    id: 'levels',
    topic: 'A new level',
    text: 'Every total on the sheet rises by what the level adds to it, and a number typed over the rules’ own rises by as much as theirs. Rocksfall’s three classes have a base attack of (2 × level − 1) / 3, rounded down; their saves are not published, so you are asked.',
    basis: ['wiki', 'PF', 'ours'],
  },
] as const satisfies Ruling[]

declare module '../core/world/vocabulary' {
  interface Rulings {
    time: (typeof timeRulings)[number]['id']
  }
}
