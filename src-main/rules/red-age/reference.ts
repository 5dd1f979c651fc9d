import type { Article } from '../core/engine/rule-set'

export const reference: readonly Article[] = [
  {
    title: 'Mana, Reserve and cantrips',
    where: 'Each caster’s card; the Cast panel',
    text: [
      'Mana is how much magic a spirit can carry before it frays. Powers 1 to 9 cost 2, 3, 5, 6, 7, 9, 10, 11 and 13.',
      'Reserve has the same maximum and cannot be spent on spells: a Long Rest turns it into Mana.',
      'A Power 0 spell takes 1 of 5 cantrip mana. A Short Rest refills all five, and so does spending 1 Mana.',
    ],
  },
  {
    title: 'Rests',
    where: 'Rest, in the top bar',
    text: [
      'A Short Rest refills cantrip mana. A Long Rest also moves Reserve into Mana and Reserve HP into hit points, lifts 10 Fatigue and 10 Spirit Fatigue, attunes new Instruments, lifts 1d3 Drain, allows a save against each price, and clears the counts of overcasts and openings of the mind. An Extended Rest fills Mana, hit points, both Reserves and Life, and lifts all fatigue but Drain. The rates for hit points and fatigue are ours.',
    ],
  },
  {
    title: 'Attacks and Defense',
    where: 'The Attack panel',
    text: [
      'An attack hits if d20 + its bonus meets the target’s Defense: 11 + Dexterity + armour and shield. Light armour gives 2, medium 4 and heavy 6, and a shield 2 more. Medium armour limits Dexterity to +2, and heavy to +1.',
    ],
  },
  {
    title: 'Life and Wounds',
    where: 'Each character’s card',
    text: [
      'Hit points stop at 0, and further damage comes off Life. Each loss of Life calls for d20 + the Life left, against 18 and 2 more for each Wound already carried. Failure is a new Wound. With no Life left the Wound is mortal.',
    ],
  },
  {
    title: 'Overdrawing',
    where: 'The Cast panel, when Mana runs short',
    text: [
      'A caster whose Mana is gone can pull just enough more to finish the spell. Each point pulled costs 5 Spirit Fatigue and 2 damage, which nothing reduces and only rest mends.',
      'A Spirit save follows, at DC 11 + 2 for each point. Failure means a roll on the Afflictions table.',
      'A week with any overdraw has a chance of bringing an insight: 9% and 1% more for each point.',
    ],
  },
  {
    title: 'Panoply',
    where: 'The Panoply panel',
    text: [
      'Instruments are the tools that keep magic safe. One of each type counts, and a spell is safe up to the lower of PROF and that count. Spares can be swapped in at will. Most types need a Long Rest to attune.',
      'Sorcerers and Malisons use an Implement, Raiment, Talisman and Sanctum. Theurges use a Symbol, Vestments, Relic and Shrine. Order, Patron, Familiar, Transfiguration, Ritual, Assistance, Sacrament and Font are open to all.',
      'A Talisman may hold invested Mana, which returns only when it is destroyed. Consumed in a spell, it counts as a Talisman and a Sacrament at once.',
      'Transfiguration is open from level 7, once in a life, and cannot be undone.',
    ],
  },
  {
    title: 'Casting',
    where: 'The Cast panel',
    text: [
      'The spell must be accessible, and the caster able to speak, gesture and reach their Panoply. Anyone watching knows magic is being worked, unless the spell is Subtle.',
      'A spell costs its casting time, its Focus and its Mana. Going past the limit of Focus, Mana or Panoply is Overcasting.',
    ],
  },
  {
    title: 'Sustained and Concentration spells',
    where: 'The Spells panel',
    text: [
      'A conscious caster can sustain any number of spells, and let any go. Concentration holds only one, and injury or real distraction breaks it unless a Vigor or Spirit save succeeds. Neither kind disturbs the other.',
    ],
  },
  {
    title: 'Dormant spells',
    where: 'Trigger, in the Cast panel; the Spells panel',
    text: [
      'Some spells can wait for a trigger, or end on one. The spell judges it as a plain human would, knowing what the caster knew: it is blind in the dark and cannot sense guilt or birthright. Weaving in a spell of perception, at its full cost, lends it that sense.',
    ],
  },
  {
    title: 'Second Sight',
    where: 'The Sight panel',
    text: [
      'For 1 cantrip mana a caster sees magic in a 60 ft cone for 10 minutes. Illusion and other magical deceit stay hidden. An action spent examining one subject shows its Power, aspects, anchor, age, integrity and permanence.',
      'Opening the mind is a Gnosis roll, worth one true answer for each full 10. Two answers can be traded for seeing the invisible. A Spirit save follows, at DC 11 + the subject’s Power (or half its level) + earlier openings since a Long Rest; failure costs 5 Spirit Fatigue.',
      'At Power 1 the caster studies one subject through a rest: a Short Rest for a magic item, longer for a great apparatus.',
    ],
  },
  {
    title: 'Channel Mana',
    where: 'Helpers, in the Cast panel',
    text: [
      'A helper within 5 ft feeds Mana into another’s spell for as long as it is being cast, and counts as an Instrument. One who could cast that spell gives point for point. Any other pays for a Power and delivers that number. Every further 10 ft costs 1 more.',
    ],
  },
  {
    title: 'Counterspell',
    where: 'The Counter panel',
    text: [
      'Any spell of Power 1 or more that takes an action or less can be thrown as a reaction, if it could sensibly thwart the incoming one. It succeeds against equal or lower Power. Against higher, both casters roll d20 + caster level + twice their Power. The GM says whether the spell is cancelled, weakened, turned aside or kept off some targets.',
    ],
  },
  {
    title: 'Overcasting',
    where: 'The Cast panel; the Overcasting table',
    text: [
      'Roll d20, less 1 for each Focus lacking, 1 for every 3 Mana lacking or part of 3, 1 for each earlier overcast since a Long Rest, and the penalty for missing Instruments. Each additional Instrument takes 1 off the penalty.',
      'A 20 is free. 16 to 19 is a Moderate price, 6 to 15 Serious, 2 to 5 Brutal, and anything lower Terminal. The last three carry instability 1, 2 and 3: a d6 that does not beat it warps the spell.',
      'In a group everyone rolls, and only the leader’s result can warp the spell. The leader may take +A and give every helper +D, or give helpers +A and take +D for each.',
    ],
  },
  {
    title: 'Prices',
    where: 'Asked after an overcast; the four price tables',
    text: [
      'A price leaves the caster Afflicted, Wracked, Soulburnt or mutated, and nothing short of a miracle cures it. Conditions and Soulburn allow a Spirit save after each Long Rest, at a DC that falls from 19. Brutal prices do permanent harm, and a Terminal one takes the character out of play.',
      'The GM may offer a bargain instead. Whoever turns it down pays at the next severity.',
    ],
  },
  {
    title: 'Research',
    where: 'The Research panel',
    text: [
      'Powers 0 to 5 take 50, 100, 600, 1,500, 3,000 and 5,000 research points. Focused Research pays that for a spell of one’s choice. Go Fishing pays two thirds and picks from three that the GM offers; each further option costs two thirds again.',
    ],
  },
]
