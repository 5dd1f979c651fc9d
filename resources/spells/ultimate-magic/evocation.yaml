Agonize:
  level: 4
  descriptors: [evil, pain]
  range: close
  duration: 1 round
  save: fort
  resistance: true
  summary: 'Tortures a conjured outsider: for an hour its saves and checks against the caster are at −1 for every two levels (−10 at most), and its price drops 20% for every four (60% at most). It will bear a grudge. Useless on what ignores nonlethal damage.'
  verdict: prohibited
  under: planar
  reason: It affects creatures from other planes.

Archon's Aura:
  level: 3
  descriptors: [good, lawful]
  range: 20
  targets: area
  area: 20-ft radius around the caster
  duration: 1 minute/level
  save: will
  resistance: true
  zone: true
  outcomes:
    - {
        kind: modifier,
        stats: [attack, saves, ac],
        amount: 2,
        penalty: true,
        when: [cast, enter],
        lasts: 1 minute/level,
        on: foes,
      }
  summary: Each foe that comes within 20 ft saves once, or is at −2 on attacks, saves and AC until it hits the caster.
  byHand: 'End it for one that hits the caster, and for all when the aura ends. Nobody saves against it twice.'
  verdict: ask
  under: alignment
  reason: Its only tie to alignment is its descriptor.

Arrow of Law:
  level: 2
  descriptors: [lawful]
  range: close
  save: will
  onSave: partial
  resistance: true
  attack: ray
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8, onSave: half, targetIs: [chaotic], except: [outsider] }
    - { kind: damage, amount: (level up to 10)d6, onSave: half, targetIs: [chaotic], only: [outsider] }
    - { kind: damage, amount: (level / 2 up to 5)d8 / 2, onSave: half, targetIsNot: [chaotic, lawful] }
    - { kind: condition, condition: dazed, lasts: 1 round, targetIs: [chaotic], only: [outsider] }
  summary: A chaotic target takes 1d8 for every two levels (5d8 at most); a chaotic outsider 1d6 a level (10d6 at most), and is dazed for 1 round. The neutral take half and the lawful nothing. A save halves it and stops the daze.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Blood Crow Strike:
  level: 4
  descriptors: [fire]
  castingTime: 1 round
  range: medium
  resistance: true
  summary: The caster's unarmed strikes, or a flurry, reach one distant target. Half their damage is fire and half negative energy, which heals no undead.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Chord of Shards:
  level: 1
  range: 15
  targets: area
  area: 15-ft cone
  save: ref
  outcomes:
    - { kind: damage, amount: 2d6, type: piercing }
  summary: Played during a bardic performance, crystal splinters deal 2d6 piercing.
  byHand: It needs a bardic performance.
  reason: An evocation, but it makes no energy.

Cold Ice Strike:
  level: 6
  descriptors: [cold]
  castingTime: swift
  range: 30
  targets: area
  area: 30-ft line
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 15)d6, type: cold }
  summary: Splinters of ice deal 1d6 cold a level (15d6 at most).
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Defensive Shock:
  level: 2
  descriptors: [electricity]
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - {
        kind: reminder,
        text: whoever hits it in melee takes 1d6 electricity for every two levels (6d6 at most); the dice halve each time,
        against: [attack and melee],
      }
  summary: Whoever strikes the caster by hand or held weapon takes 1d6 electricity for every two levels (6d6 at most); its SR applies. The dice halve after each shock, until none is left.
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Distracting Cacophony:
  level: 3
  descriptors: [sonic]
  range: medium
  targets: area
  area: 20-ft radius
  duration: 1 round/level
  resistance: true
  summary: In the din, casting needs a concentration check at DC 15 + the spell's level. Other concentration DCs, and those to hear, are 5 higher.
  reason: Spells that make sound are allowed.

Distressing Tone:
  level: 2
  descriptors: [sonic]
  castingTime: 1 round
  range: close
  targets: 4
  duration: 1 round/level
  save: fort
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: sickened, countsAs: [critical hits] }
  summary: 1d4 living creatures are sickened, unless they are proof against critical hits.
  byHand: Roll 1d4 for the number of targets.
  reason: Spells that make sound are allowed.

Dread Bolt:
  level: 2
  descriptors: [evil]
  range: close
  save: will
  onSave: partial
  resistance: true
  attack: ray
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8, onSave: half, targetIs: [good], except: [outsider] }
    - { kind: damage, amount: (level up to 10)d6, onSave: half, targetIs: [good], only: [outsider] }
    - { kind: damage, amount: (level / 2 up to 5)d8 / 2, onSave: half, targetIsNot: [good, evil] }
    - { kind: condition, condition: sickened, lasts: 1 round, targetIs: [good], only: [outsider] }
  summary: A good target takes 1d8 for every two levels (5d8 at most); a good outsider 1d6 a level (10d6 at most), and is sickened for 1 round. The neutral take half and the evil nothing. A save halves it and stops the sickness.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Ear-Piercing Scream:
  level: 1
  descriptors: [sonic]
  range: close
  save: fort
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: (level / 2 at least 1 up to 5)d6, type: sonic, onSave: half }
    - { kind: condition, condition: dazed, lasts: 1 round }
  summary: 1d6 sonic for every two levels (5d6 at most), and dazed for 1 round. A save halves the damage and stops the daze. Nobody else hears it.
  reason: Spells that make sound are allowed.

Force Hook Charge:
  level: 3
  descriptors: [force]
  range: close
  resistance: true
  attack: ray
  outcomes:
    - { kind: damage, amount: level, type: force }
  summary: A hit deals 1 force a level. Hit or miss, the caster is hauled straight to the target's side, over any gap, provoking as usual. A barrier on the way hurts like a fall of that distance.
  byHand: 'Hit or miss, the caster is pulled next to the target.'
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Force Punch:
  level: 3
  descriptors: [force]
  save: fort
  onSave: partial
  resistance: true
  attack: touch
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: (level up to 10)d4, type: force, onSave: nothing }
    - {
        kind: reminder,
        text: 'pushed 5 ft for every two levels, less 5 for each size above Medium',
        lasts: 1 round,
      }
  summary: 1d4 force a level (10d4 at most). A target that fails is also pushed 5 ft for every two levels, less 5 ft for each size over Medium.
  byHand: The push.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Frigid Touch:
  level: 2
  descriptors: [cold]
  resistance: true
  attack: touch
  outcomes:
    - { kind: damage, amount: 4d6, type: cold }
    - { kind: condition, condition: staggered, lasts: 1 round }
  summary: 4d6 cold, and staggered for 1 round, or for 1 minute on a critical hit.
  byHand: A critical hit staggers for a minute.
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Horn of Pursuit:
  level: 1
  descriptors: [sonic]
  verbal: false
  range: personal
  targets: self
  duration: 1 round
  summary: Up to three horn blasts, long or short, that carry 2 miles in the open.
  reason: Spells that make sound are allowed.

Icy Prison:
  level: 5
  descriptors: [cold]
  range: medium
  duration: 1 minute/level
  save: ref
  onSave: partial
  resistance: true
  outcomes:
    - { kind: condition, condition: helpless }
    - { kind: condition, condition: entangled, onSave: only }
    - { kind: ongoing-damage, amount: level, type: cold, rounds: 10 * level, onSave: nothing }
  summary: The target is helpless in ice, or entangled if it saves, and takes 1 cold a level each round. The ice has 3 hit points a level, and breaks to a full-round Strength check at DC 15 + level.
  byHand: Breaking out is a full-round Strength check at DC 15 + caster level; the ice has 3 hit points a level. End the cold with it.
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Icy Prison, Mass:
  level: 9
  descriptors: [cold]
  range: medium
  targets: level
  duration: 1 minute/level
  save: ref
  onSave: partial
  resistance: true
  outcomes:
    - { kind: condition, condition: helpless }
    - { kind: condition, condition: entangled, onSave: only }
    - { kind: ongoing-damage, amount: level, type: cold, rounds: 10 * level, onSave: nothing }
  summary: Each target is helpless in ice, or entangled if it saves, and takes 1 cold a level each round. The ice has 3 hit points a level, and breaks to a full-round Strength check at DC 15 + level.
  byHand: Breaking out is a full-round Strength check at DC 15 + caster level; the ice has 3 hit points a level. End the cold with it.
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Ki Shout:
  level: 7
  descriptors: [sonic]
  range: close
  save: fort
  onSave: partial
  resistance: true
  only: [living]
  outcomes:
    - { kind: damage, amount: (level up to 20)d6, type: sonic, onSave: half }
    - { kind: condition, condition: stunned, lasts: 1 round }
  summary: 1d6 sonic a level (20d6 at most), and stunned for 1 round. A save halves the damage and stops the stun.
  reason: Spells that make sound are allowed.

Leashed Shackles:
  level: 6
  descriptors: [force]
  range: medium
  duration: 1 minute/level
  save: ref
  resistance: true
  outcomes:
    - { kind: condition, condition: entangled }
  summary: The target is entangled, and tethered to a solid anchor by 30 ft. The bonds cannot be attacked; breaking the anchor frees it to move, still entangled.
  byHand: It cannot go over 30 ft from the anchor.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Lightning Arc:
  level: 5
  descriptors: [electricity]
  range: long
  targets: area
  area: line of up to 60 ft between two targets
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 15)d6, type: electricity }
  summary: 1d6 electricity a level (15d6 at most) to two targets up to 60 ft apart, and to all on the line between them. It lights what can burn, and melts soft metals.
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Piercing Shriek:
  level: 2
  descriptors: [pain, sonic]
  somatic: false
  range: medium
  duration: 1 round/level
  save: fort
  resistance: true
  outcomes:
    - { kind: condition, condition: staggered, targetIsNot: [deafened] }
  summary: A scream that only the target hears leaves it staggered. The deaf, and those in silence, are safe.
  reason: Spells that make sound are allowed.

Protective Penumbra:
  level: 2
  descriptors: [darkness]
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: Shade spares the subject the penalties of light blindness, light sensitivity or weakness to the sun, and gives +2 on saves against glare and sunburn.
  reason: It only dims light, and makes no energy.

Ride the Lightning:
  level: 9
  descriptors: [electricity]
  castingTime: swift
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: defence, defence: immune, against: [electricity] }
  summary: The caster is immune to electricity, and for a standard action can streak up to 120 ft in a line without provoking. Those on it take 10d6 electricity and are staggered for 1 round; Reflex halves it and stops the stagger, and SR applies.
  byHand: 'Each ride is a standard action: 10d6 electricity along a 120-ft line, and staggered for a round (Reflex for half, and not staggered).'
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Sanctify Corpse:
  level: 1
  descriptors: [good]
  targets: none
  duration: 24 hours
  summary: A corpse cannot rise as undead until the spell ends.
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Scouring Winds:
  level: 7
  descriptors: [air, earth]
  range: medium
  targets: area
  area: 20-ft radius, 20 ft high
  duration: 1 round/level
  resistance: true
  zone: true
  outcomes:
    - { kind: damage, amount: 3d6, type: piercing, when: [cast, round] }
    - {
        kind: reminder,
        text: 'nobody sees into or within the sand, and ranged weapons are useless there',
        own: [attack],
        against: [attack roll],
        when: [inside],
      }
  summary: A blinding windstorm of sand deals 3d6 piercing each round. A move action shifts it 30 ft. SR keeps off the wind and sand, but not the blindness.
  byHand: 'Blocked sight, and a windstorm’s force.'
  reason: It draws on local wind.

Shard of Chaos:
  level: 2
  descriptors: [chaotic]
  range: close
  save: will
  onSave: partial
  resistance: true
  attack: ray
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8, onSave: half, targetIs: [lawful], except: [outsider] }
    - { kind: damage, amount: (level up to 10)d6, onSave: half, targetIs: [lawful], only: [outsider] }
    - { kind: damage, amount: (level / 2 up to 5)d8 / 2, onSave: half, targetIsNot: [lawful, chaotic] }
    - { kind: condition, condition: slowed, lasts: 1 round, targetIs: [lawful], only: [outsider] }
  summary: A lawful target takes 1d8 for every two levels (5d8 at most); a lawful outsider 1d6 a level (10d6 at most), and is slowed for 1 round. The neutral take half and the chaotic nothing. A save halves it and stops the slowing.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Sonic Thrust:
  level: 5
  descriptors: [sonic]
  range: long
  targets: level up to 15
  save: will
  resistance: true
  summary: Hurls one thing or creature a level (15 at most), 25 lb a level in all (375 at most), away from the caster. Aimed at base attack + casting modifier, weapons do their own damage and other things 1 to 1d6 for each 25 lb. A creature thrown at a wall takes 1d6.
  reason: Spells that make sound are allowed.

Spear of Purity:
  level: 2
  descriptors: [good]
  range: close
  save: will
  onSave: partial
  resistance: true
  attack: ray
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8, onSave: half, targetIs: [evil], except: [outsider] }
    - { kind: damage, amount: (level up to 10)d6, onSave: half, targetIs: [evil], only: [outsider] }
    - { kind: damage, amount: (level / 2 up to 5)d8 / 2, onSave: half, targetIsNot: [evil, good] }
    - { kind: condition, condition: blinded, lasts: 1 round, targetIs: [evil], only: [outsider] }
  summary: An evil target takes 1d8 for every two levels (5d8 at most); an evil outsider 1d6 a level (10d6 at most), and is blinded for 1 round. The neutral take half and the good nothing. A save halves it and stops the blindness.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Unholy Sword:
  level: 4
  descriptors: [evil]
  duration: 1 round/level
  targets: 1
  harmless: true
  outcomes:
    - { kind: weapon, of: [manufactured and melee], enhancement: 5, counts: [evil] }
    - { kind: reminder, text: +2d6 damage to a creature that is good, own: [attack] }
    - { kind: modifier, stats: [ac], amount: 2, type: deflection, against: [by good] }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [by good] }
  summary: A melee weapon is +5, with 2d6 more against the good, in place of its own magic, and carries a magic circle against good. It ends a round after leaving the caster's hand.
  byHand: 'The extra 2d6, and the magic circle for anyone but the wielder. The weapon’s own powers are off meanwhile.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Vitriolic Mist:
  level: 4
  descriptors: [acid]
  range: personal
  targets: self
  duration: 1 round/level
  resistance: true
  outcomes:
    - { kind: defence, defence: half, against: [acid] }
    - { kind: defence, defence: evasion, against: [acid and ref save] }
    - { kind: damage, amount: 1d6 + (level up to 15), type: acid, when: [struck] }
  summary: 'A fire shield of acid, giving no light: melee attackers without reach take 1d6 + 1 a level (+15 at most), and the caster takes half from acid, or none on a Reflex save for half.'
  byHand: Reach weapons are safe.
  verdict: ask
  under: energy
  reason: It makes acid from nothing, by evocation.

Volcanic Storm:
  level: 4
  descriptors: [fire]
  range: long
  targets: area
  area: 20-ft radius, 40 ft high
  duration: 1 round/level
  resistance: true
  zone: true
  outcomes:
    - { kind: damage, amount: 3d6, type: bludgeoning, when: [cast] }
    - { kind: damage, amount: 2d6, type: fire, when: [cast] }
    - { kind: modifier, stats: [perception], amount: 4, penalty: true, when: [inside] }
  summary: Hot rock falls once, for 3d6 bludgeoning and 2d6 fire. The ash that follows is difficult terrain, with −4 on Perception.
  byHand: Difficult terrain.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Wall of Sound:
  level: 5
  descriptors: [sonic]
  range: medium
  targets: area
  area: wall 20 ft long a level, or a ring of 5-ft radius for every two levels; 20 ft high
  duration: concentration
  afterConcentration: 1 round/level
  resistance: true
  zone: true
  outcomes:
    - { kind: damage, amount: 2d6 + (level up to 20), type: sonic, when: [cast, enter] }
  byHand: Tick whoever touches it. Each touch also deals 2d4 sonic within 10 ft. It stops arrows.
  summary: Stops arrows, bolts and small fliers. Touching or crossing it deals 2d6 + 1 a level (+20 at most) sonic, and 2d4 to those within 10 ft of the spot. Silence suppresses it. It lasts 1 round a level after concentration ends.
  reason: Spells that make sound are allowed.
