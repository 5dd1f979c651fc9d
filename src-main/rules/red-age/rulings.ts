import type { Basis, Ruling } from '../core/rulings'
import {
  EXCESS_PANOPLY,
  EXTENDED_REST,
  FOCUS,
  HIGH_POWER_COST,
  INSTRUMENT_SHORTFALL,
  LONG_REST,
  SHORT_OF_MANA,
  SHORT_REST,
  SUBTLE,
  TURN,
} from './settings'

function fixed(id: string, topic: string, text: string, basis: Basis[] = ['ours']): Ruling {
  return { id, topic, text, basis }
}

export const rulings: readonly Ruling[] = [
  fixed(
    'stats',
    'Stats',
    'Vigor, Dexterity, Wits and Spirit each give a third of the score, rounded down, less 3. PROF is half the level (the caster level, for an NPC with no other), rounded up, and stops at 5. A proficient save adds PROF and any other half of it. Each figure can be typed over.',
    ['wiki'],
  ),
  fixed(
    'mana-by-level',
    'Mana by caster level',
    'Caster levels 1 to 10 give 4, 6, 9, 12, 17, 22, 28, 37, 44 and 56 Mana, and each later level 2 more. A typed maximum replaces it.',
    ['wiki'],
  ),
  HIGH_POWER_COST,
  SHORT_REST,
  LONG_REST,
  EXTENDED_REST,
  TURN,
  fixed(
    'initiative',
    'Initiative',
    'Roll d20 and add the modifier for Wits or for Dexterity, whichever is higher.',
    ['wiki', 'ours'],
  ),
  fixed(
    'stops-casting',
    'What stops casting',
    'Nobody casts while burnt out, mute, paralysed, petrified, restrained, stunned, unconscious, unable to gesture or cut off from their Panoply. Every other condition, and having no hit points, is left to the GM.',
    ['text', 'ours'],
  ),
  SUBTLE,
  fixed(
    'casting-time',
    'Long casting times',
    'A spell that takes more than a turn is paid for and rolled when it is finished. Anything that stops casting before then spoils it at no cost. Neither caster nor helpers can cast anything else meanwhile, and a helper who is stopped gives nothing.',
  ),
  fixed(
    'long-rest',
    'Long Rest',
    'Reserve tops Mana up as far as it can. Sleep ends Sustained and Concentration spells; they are listed beforehand, and the GM may keep any. A rest that is cut short gives nothing for its unfinished part.',
  ),
  fixed(
    'talisman',
    'Talisman investment',
    'Mana put into a talisman comes off the maximum of both Mana and Reserve for as long as the talisman exists.',
  ),
  SHORT_OF_MANA,
  fixed(
    'cantrip-refresh',
    'Out of cantrip mana',
    'A cantrip cast with no cantrip mana left first spends 1 Mana on a refresh, overdrawing it if need be.',
  ),
  FOCUS,
  INSTRUMENT_SHORTFALL,
  fixed(
    'additional-instruments',
    'Additional Instruments',
    'Instruments past the lower of Power and PROF are additional. Each cancels 1 point of the whole penalty, but never turns it into a bonus.',
  ),
  EXCESS_PANOPLY,
  fixed(
    'earlier-overcasts',
    'Earlier overcasts',
    'Every overcast since the last Long Rest counts, even one that cost nothing. The one being rolled does not.',
  ),
  fixed(
    'advantage',
    '+A and +D',
    'They cancel in pairs. Each one left over adds a d20, and the best or the worst is kept. On an Overcasting roll a kept 1 or 20 decides the outcome whatever the total. Palsy’s +D reaches saves too.',
  ),
  fixed(
    'instability',
    'Instability',
    'The spell warps when the d6 shows the rating or less. If a tie were safe, a rating of 1 would mean nothing.',
  ),
  fixed(
    'kind-of-price',
    'Kind of price',
    'A price can be chosen or rolled. A refused bargain worsens the price by one step and leaves instability alone. The sheet keeps a tally of mutations; their description comes from the GM, or from a house table named Mutations.',
  ),
  fixed(
    'recovery-saves',
    'Recovery saves',
    'The DC is 20 less the Long Rests taken since that price, this one included: 19 the first time.',
  ),
  fixed(
    'fatigue',
    'Fatigue',
    'The three kinds (Drain, Spirit Fatigue and plain Fatigue) are kept apart and added together. A total of 60 brings a warning, never an automatic death. Wracked pushes out the lesser kinds to hold the total to 59. Drain fades by 1d3 each Long Rest; the GM enters any other recovery with a rest.',
  ),
  fixed(
    'overdraw-damage',
    'Overdraw damage',
    'It comes off hit points after the spell has taken effect, and is kept apart: temporary hit points do not absorb it and healing does not mend it. Like any injury it threatens Concentration.',
    ['text', 'ours'],
  ),
  fixed(
    'hours-and-rest',
    'Afflictions that need time and rest',
    'Migraine, Aphasia and Palsy need both their hours and a Short Rest, in any order. Only time after its onset counts towards either.',
  ),
  fixed(
    'embrittlement',
    'Embrittlement with no item',
    'One d8 is rolled. It is the damage, and twice it is the Spirit Fatigue.',
  ),
  fixed('burnout', 'Burnout', 'Its onset ends a Concentration spell and leaves Sustained ones running.'),
  fixed(
    'concentration',
    'Concentration save',
    'The GM names the DC, with 11 suggested, and the player chooses Vigor or Spirit. A new Concentration spell replaces the old one; the Cast panel warns of it first.',
  ),
  fixed(
    'dormant',
    'Dormant spells',
    'A spell waits for its trigger without limit, and its duration starts then. Woven senses add their Mana, Focus and casting time; the highest Power among them is the one that Panoply must bear.',
  ),
  fixed(
    'insight',
    'Weekly insight',
    'Weeks run in blocks of 7 days from the start of the campaign. Whoever overdrew in one rolls once as it ends. A house table named Insights says what they gain.',
  ),
  fixed(
    'instruments',
    'Instruments',
    'One Long Rest attunes every new Instrument; Assistance, a Font, a Ritual or a Sacrament works at once. A Sanctum, Shrine or Font counts only while marked present. Any number of helpers make one Assistance. A Sacrament counts only when offered, and is used up.',
  ),
  fixed(
    'channel',
    'Channel Mana',
    'A helper who could not cast the spell pays for Power P and passes on P Mana. Each 10 ft past the first 5 costs 1 more, which is lost on the way. A helper short of Mana overdraws.',
    ['text', 'ours'],
  ),
  fixed(
    'group',
    'Group overcasting',
    'Everyone rolls against the same shortfall, each with their own earlier overcasts.',
  ),
  fixed(
    'counterspell',
    'Counterspell',
    'Each side rolls a d20, and the incoming spell wins a tie. The counterspell is paid for whether or not it works.',
  ),
  fixed(
    'second-sight',
    'Second Sight',
    'The save rises by an effect’s Power or half a being’s level, rounded down. Each seer’s Gnosis bonus is asked for once. A study ends when the rest does. Unspent questions last as long as the Sight.',
  ),
  fixed(
    'soulburn',
    'Soulburn',
    'The lowered caster level governs maximum Mana and counterspells, but not PROF; at 0 there is no casting. A typed maximum falls by as much as the usual one would. Brutal Soulburn keeps half the caster level, rounded down, takes the lost levels off the character too, and sets XP to the start of the new level: 0, 2, 4, 8, 16, 32, 65, 130, 250 and 370 thousand, then 120 thousand more for each.',
    ['ours', 'wiki'],
  ),
  fixed(
    'transformation',
    'Brutal transformations',
    'The GM sets an interval and a DC. At each interval a failed Spirit save tightens its grip by 1 and a passed one loosens it by 1. What the grip means is for the GM.',
  ),
  fixed(
    'terminal',
    'Terminal prices',
    'The rules give examples and no die, so we made them a table. Nobody leaves play until the GM confirms it. A spell that is not warped runs its full duration unaided; one that is warped is not tracked.',
  ),
  fixed(
    'research',
    'Research',
    'The two-thirds cost of Go Fishing is rounded up. No cost is printed for Power 6 and up, so the GM supplies one.',
  ),
]
