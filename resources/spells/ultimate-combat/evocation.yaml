Blistering Invective:
  level: 2
  descriptors: [fire, language-dependent]
  range: personal
  targets: area
  area: 30-ft radius around the caster
  save: ref
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: 1d10, type: fire, onSave: nothing }
    - { kind: ongoing-damage, amount: 1d6, type: fire, save: ref, dc: 15 }
  summary: One Intimidate check to demoralise every foe within 30 ft. Those cowed take 1d10 fire, and catch alight unless they save. SR stops only the fire.
  byHand: 'First make an Intimidate check against each foe, and name only those that it demoralises. Add their shaken condition.'
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Caging Bomb Admixture:
  level: 6
  descriptors: [force]
  range: personal
  targets: self
  duration: 1 round/level
  summary: A bomb's direct hit shuts its splash area in a cage of force (hardness 20, 20 hit points a level), unless someone there is too big. One cage stands at a time, and one admixture works at a time.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Chain of Perdition:
  level: 3
  descriptors: [force]
  range: close
  targets: 1
  duration: 1 round/level
  resistance: true
  again: free
  attack: trip
  attackBonus: level
  attackAbility: best mental
  outcomes:
    - { kind: condition, condition: prone, lasts: until ended }
  summary: A chain of force with 10-ft reach trips, drags, repositions, blinds or entangles, with a CMB of level + casting modifier, ignoring concealment. A move action shifts it 30 ft. Weapons cannot hurt it; failing against SR ends it.
  byHand: 'This is its trip, once a round. It can also blind, entangle, drag or reposition, at the same bonus.'
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Daybreak Arrow:
  level: 3
  descriptors: [light]
  targets: none
  area: 50 missiles
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  summary: Up to 50 missiles deal 1d6 more to undead and to what sunlight harms; that, and half of the rest, ignores resistance. A target that suffers in bright light does so for 1 round.
  verdict: ask
  under: life-and-death
  reason: It makes light, but chiefly to hurt the undead.

Discovery Torch:
  level: 3
  descriptors: [light]
  castingTime: 1 round
  targets: area
  duration: 10 minutes/level
  zone: true
  outcomes:
    - { kind: modifier, stats: [perception, sense-motive], amount: 2, type: enhancement, when: [inside] }
  summary: A thing sheds bright, cold light for 20 ft (40 during an inquisitor's judgment). Allies in it have +2 enhancement on Perception, Sense Motive, and Knowledge of the monsters there.
  byHand: Tick the allies in its light. They also have +2 on Knowledge of monsters there.
  reason: Spells that make light are allowed.

Frost Fall:
  level: 2
  subschool: cold
  range: close
  targets: area
  area: 5-ft radius
  duration: (level / 2 at least 1) rounds
  save: fort
  onSave: partial
  resistance: true
  zone: true
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: 2d6, type: cold, when: [cast], onSave: nothing }
    - { kind: condition, condition: staggered, lasts: 1 round, when: [cast], except: [undead, construct] }
    - { kind: damage, amount: 1d6, type: cold, when: [round], onSave: half }
  summary: 2d6 cold, and staggered for 1 round unless it saves. Whoever is there as the caster's later turns start takes 1d6 cold (Fortitude halves).
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Jolting Portent:
  level: 7
  descriptors: [electricity]
  range: medium
  duration: 1 round/level
  resistance: true
  summary: Once a round, when the target attacks or casts, it makes a Fortitude save (DC 10 + half the level + casting modifier) or takes 4d6 + that modifier in electricity. Ending the spell as an immediate action makes its critical a plain hit, and dazes it for 1 round.
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Judgment Light:
  level: 4
  descriptors: [light]
  range: personal
  targets: area
  area: 30-ft radius
  summary: "By the inquisitor's judgment. Destruction: foes take 4d8 and are shaken 1d4 rounds (Will for half, and no fear). Healing: allies regain 1d8 + Wisdom. Purity: allies save again against one effect, at +2. For 1 round a level, justice outlines the hidden, piercing takes 5 from foes' SR, and allies have +2 sacred AC and CMD (protection), DR 3/magic (resiliency), resistance 5 (resistance), or magic, aligned, adamantine weapons (smiting)."
  verdict: ask
  under: healing
  reason: It makes light, but one of its uses heals.

Lightning Lash Bomb Admixture:
  level: 3
  descriptors: [electricity]
  range: personal
  targets: self
  duration: 1 round/level
  save: ref
  onSave: later
  resistance: true
  summary: After a bomb's direct hit, its target and up to three that it splashes make a Reflex save, or take 1d6 electricity for each move of over 5 ft. One admixture works at a time.
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Litany of Righteousness:
  level: 2
  descriptors: [good, language-dependent]
  castingTime: swift
  range: close
  duration: 1 round
  resistance: true
  outcomes:
    - {
        kind: reminder,
        text: it takes double damage from an attacker with a good aura,
        against: [attack],
        targetIs: [evil],
      }
  summary: An evil target takes double damage from attackers with a good aura, whose hits also dazzle one of the evil subtype for 1d4 rounds. One litany works on a creature at a time.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Litany of Thunder:
  level: 4
  descriptors: [language-dependent, sonic]
  castingTime: swift
  range: close
  duration: 1 round
  save: fort
  resistance: true
  outcomes:
    - { kind: condition, condition: deafened, lasts: until ended }
    - { kind: condition, condition: confused }
  summary: The target is confused for 1 round, and deaf until cured. One litany works on a creature at a time.
  byHand: No other litany can be cast on it meanwhile.
  reason: Spells that make sound are allowed.

Pilfering Hand:
  level: 2
  descriptors: [force]
  verbal: false
  range: close
  duration: special
  resistance: true
  summary: From afar, the caster disarms or steals, with a CMB of level + casting modifier, and the thing flies to them. Or, concentrating, they use Disable Device or pick a pocket, which is +2 to notice.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Ricochet Shot:
  level: 2
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: One hit for every three levels (six at most) bounces on to a second target within 20 ft, as a new attack without the missile's magic.
  reason: An evocation, but it makes no energy.

Spontaneous Immolation:
  level: 2
  descriptors: [fire]
  range: medium
  save: fort
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: 3d6, type: fire }
    - { kind: ongoing-damage, amount: 1d6, type: fire, save: ref }
  summary: 3d6 fire, and the target burns for 1d6 a round until it passes a Reflex save. The first save halves the damage and stops the burning.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Telekinetic Charge:
  level: 4
  descriptors: [force]
  range: close
  save: will
  resistance: true
  harmless: true
  summary: A willing ally is flung to any spot in range, provoking as usual. Landing by a foe, it may strike at +2 as an immediate action.
  verdict: ask
  under: energy
  reason: It makes force from nothing.
