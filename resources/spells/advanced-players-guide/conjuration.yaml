Acid Pit:
  level: 4
  subschool: creation
  descriptors: [acid]
  range: medium
  targets: area
  area: 10-ft square
  duration: (1 + level) rounds
  save: ref
  zone: true
  outcomes:
    - {
        kind: damage,
        amount: (level / 2 up to 10)d6,
        type: bludgeoning,
        when: [cast, enter],
        countsAs: [fall],
      }
    - { kind: condition, condition: prone, lasts: until ended, when: [cast, enter] }
    - { kind: damage, amount: 2d6, type: acid, when: [round], onSave: nothing }
  summary: Those who fail drop into a pit 10 ft deep for every two levels (100 at most), taking falling damage as onto a soft surface and 2d6 acid each round. Climb DC 30. Ending a turn at its edge calls for a save at +2. After 3 rounds in the acid, gear saves piece by piece or is broken, then destroyed.
  byHand: 'Untick those who save. The acid is soft to land in, so the first die of the fall is nonlethal. Whoever ends a turn at its edge saves at +2. Climbing out is DC 30. Acid eats gear after 3 rounds.'
  verdict: ask
  under: planar
  reason: It opens a space outside the world, which may count as another plane.

Aqueous Orb:
  level: 3
  subschool: creation
  descriptors: [water]
  range: medium
  targets: area
  area: 10-ft sphere
  duration: 1 round/level
  save: ref
  again: move
  outcomes:
    - { kind: damage, amount: 2d6, nonlethal: true }
    - {
        kind: condition,
        condition: entangled,
        secondSave: ref,
        targetIsNot: [huge, gargantuan, colossal],
        repeatSave: true,
        freeSave: true,
      }
    - {
        kind: reminder,
        text: 'engulfed: 2d6 nonlethal as each turn opens, and it cannot breathe; it has cover',
        own: [turn],
        against: [attack roll],
        secondSave: ref,
        targetIsNot: [huge, gargantuan, colossal],
        repeatSave: true,
        freeSave: true,
      }
  summary: 'A ball of water rolls 30 ft for a move action, dousing fires and dealing 2d6 nonlethal to those who fail. A Large or smaller victim saves again or is swallowed: entangled, airless, with cover, and taking 2d6 nonlethal each turn until a Reflex save frees it. It holds one Large, 4 Medium or 16 Small creatures.'
  byHand: 'The damage to those engulfed, and putting out fires.'

Arrow Eruption:
  level: 2
  subschool: creation
  range: long
  targets: level up to 15
  area: 30-ft radius
  resistance: true
  summary: An arrow or bolt with which the caster killed last round is copied at one foe a level (15 at most) within 30 ft of the body. One attack roll serves for all, with the first shot's bonuses but none of its single-use magic.

Bard's Escape:
  level: 5
  subschool: teleportation
  range: medium
  targets: 1 + level / 2
  harmless: true
  summary: The caster and one willing ally for every two levels each reappear on any open footing in range, seen or not. As after dimension door, the caster's turn then ends.
  reason: It moves creatures within this world, and summons none.

Blaze of Glory:
  level: 4
  subschool: healing
  descriptors: [good, mind-affecting]
  somatic: false
  range: special
  targets: area
  area: 30-ft radius around the caster
  duration: 1 round/level
  save: will
  onSave: partial
  resistance: true
  welcome: true
  outcomes:
    - { kind: healing, amount: (level / 2)d6, targetIs: [good], onSave: nothing }
    - { kind: damage, amount: (level / 2)d6, targetIs: [evil], onSave: half, hostile: true }
    - {
        kind: modifier,
        stats: [attack, damage, saves, skills],
        amount: 1,
        type: luck,
        on: allies,
        onSave: nothing,
      }
    - {
        kind: modifier,
        stats: [attack, damage, saves, skills],
        amount: 1,
        penalty: true,
        on: foes,
        onSave: nothing,
      }
  summary: The caster drops to −1 hit points, stable, or casts it as an immediate action on falling below 0. Good creatures heal 1d6 for every two levels, and evil ones take as much (half on a save). Allies and foes are then under prayer.
  byHand: 'The caster drops to −1 hit points, stable, unless already below 0. Leave the caster out of the targets.'
  verdict: prohibited
  under: healing
  reason: It heals damage.

Blessing of Courage and Life:
  level: 2
  subschool: healing
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: modifier, stats: [saves], amount: 2, type: morale, against: [fear, death] }
  summary: +2 morale on saves against fear and death. The subject may end it as a swift action to heal 1d8 + 1 a level (+10 at most).
  byHand: 'Its bearer may end it as a swift action, to heal 1d8 + 1 a level (10 at most).'
  verdict: prohibited
  under: healing
  reason: It heals damage.

Bow Spirit:
  level: 4
  subschool: creation
  range: personal
  targets: self
  duration: 1 round/level
  summary: For a swift action, an unseen helper shoots one of the caster's arrows or bolts without provoking, at base attack + Dexterity with the caster's ranged feats. Weapons cannot hurt it.
  reason: The spirit is a shapeless force, not a summoned creature.

Clashing Rocks:
  level: 9
  subschool: creation
  descriptors: [earth]
  range: long
  save: ref
  onSave: partial
  attack: ray
  outcomes:
    - { kind: damage, amount: 20d6, type: bludgeoning, onSave: nothing }
    - { kind: condition, condition: prone, lasts: until ended, onSave: nothing }
    - { kind: reminder, text: 'buried, as by a cave-in', own: [turn], lasts: until ended }
  summary: Two huge rocks meet on one creature, ignoring cover and concealment. A hit deals 20d6 bludgeoning and knocks it prone, and it is buried unless it saves. On a miss it takes 10d6 and falls, as does anyone in the path (30 ft wide, 60 long); there a save halves it and keeps them up.
  byHand: 'It ignores cover and concealment. On a miss, and for others in its path: 10d6 and prone, or half and standing on a Reflex save.'

Create Pit:
  level: 2
  subschool: creation
  range: medium
  targets: area
  area: 10-ft square
  duration: (1 + level) rounds
  save: ref
  zone: true
  outcomes:
    - {
        kind: damage,
        amount: (level / 2 up to 3)d6,
        type: bludgeoning,
        when: [cast, enter],
        countsAs: [fall],
      }
    - { kind: condition, condition: prone, lasts: until ended, when: [cast, enter] }
  summary: Those who fail drop into a pit 10 ft deep for every two levels (30 at most) and take falling damage. Climb DC 25. Ending a turn at its edge calls for a save at +2. When it ends, the floor lifts them out.
  byHand: Untick those who save. Whoever ends a turn at its edge saves at +2. Climbing out is DC 25.
  verdict: ask
  under: planar
  reason: It opens a space outside the world, which may count as another plane.

Dust of Twilight:
  level: 2
  descriptors: [darkness]
  range: medium
  targets: area
  area: 10-ft spread
  save: fort
  outcomes:
    - { kind: condition, condition: fatigued, lasts: until ended }
  summary: Black dust puts out ordinary lights and may dispel light spells of up to level 2. Those in it who fail are fatigued.
  byHand: 'It puts out ordinary lights, and may dispel light spells up to 2nd level.'

Getaway:
  level: 6
  subschool: teleportation
  castingTime: 1 minute
  range: unlimited
  targets: 1 + level / 2
  duration: 1 hour/level
  harmless: true
  summary: Cast at a refuge with the party present. Later, a swift action brings the caster back there from anywhere on the plane, with those of them, living or dead, who are within 30 ft and willing.
  reason: It moves creatures within this world, and summons none.

Geyser:
  level: 5
  subschool: creation
  descriptors: [fire, water]
  range: long
  targets: area
  area: 5-ft square
  duration: concentration
  afterConcentration: 1 round/level
  save: ref
  onSave: partial
  again: free
  outcomes:
    - { kind: damage, amount: 3d6, type: fire, onSave: half }
    - { kind: condition, condition: prone, lasts: until ended }
  summary: Boiling water spouts 10 ft high for every two levels. Whoever is in it takes 3d6 fire, is thrown that high and lands prone; a save halves the fire and avoids the fall. Spray deals 1d6 fire a round out to half its height. It outlasts concentration by 1 round a level.
  byHand: 'Those who fail also fall, for 1d6 each 10 ft of its height. Its spray deals 1d6 fire a round. Use it again on whoever enters.'
  verdict: ask
  under: energy
  reason: It conjures water, but also the heat that boils it.

Grove of Respite:
  level: 4
  subschool: creation
  castingTime: 10 minutes
  range: close
  targets: none
  area: 20-ft radius
  duration: 2 hours/level
  summary: Outdoors, a mild grove springs up with clean water, fruit that serves as goodberries for eight, and an alarm against intruders. It gives no light and keeps out no weather.
  verdict: ask
  under: healing
  reason: The shelter is harmless, but its fruit heals as goodberry does.

Hero's Defiance:
  level: 1
  subschool: healing
  castingTime: immediate
  somatic: false
  range: personal
  targets: self
  summary: About to drop to 0 hit points or below, the caster spends a use of lay on hands on themselves, with 1d6 extra, and stays up if that is enough.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Hungry Pit:
  level: 5
  subschool: creation
  range: medium
  targets: area
  area: 10-ft square
  duration: (1 + level) rounds
  save: ref
  zone: true
  outcomes:
    - {
        kind: damage,
        amount: (level / 2 up to 10)d6,
        type: bludgeoning,
        when: [cast, enter],
        countsAs: [fall],
      }
    - { kind: condition, condition: prone, lasts: until ended, when: [cast, enter] }
    - { kind: damage, amount: 4d6, type: bludgeoning, when: [round], onSave: half }
  summary: Those who fail drop into a pit 10 ft deep for every two levels (100 at most), take falling damage, and are crushed for 4d6 bludgeoning each round (Reflex half). Climb DC 35. Ending a turn at its edge calls for a save at +2.
  byHand: Untick those who save. Whoever ends a turn at its edge saves at +2. Climbing out is DC 35.
  verdict: ask
  under: planar
  reason: It opens a space outside the world, which may count as another plane.

Instant Armor:
  level: 2
  subschool: creation
  descriptors: [force]
  range: personal
  targets: self
  duration: 1 minute/level
  summary: 'Armour of force replaces what the caster wears, with the usual figures: chainmail, banded mail from level 6, half-plate from 9, full plate from 12. Each step lighter than allowed gives +1 enhancement. It stops incorporeal attacks.'

Jester's Jaunt:
  level: 3
  subschool: teleportation
  save: will
  resistance: true
  welcome: true
  attack: touch
  only: [living]
  summary: The target reappears up to 30 ft away, on safe, solid ground that the caster can see.
  reason: It moves creatures within this world, and summons none.

King's Castle:
  level: 4
  subschool: teleportation
  range: close
  save: will
  resistance: true
  harmless: true
  summary: The caster and one ally instantly trade places.
  reason: It moves creatures within this world, and summons none.

Pillar of Life:
  level: 5
  subschool: healing
  descriptors: [light]
  range: medium
  targets: none
  area: 5-ft square
  duration: 1 round/level
  again: free
  outcomes:
    - { kind: healing, amount: 2d8 + (level up to 20), only: [living], when: [again] }
    - { kind: damage, amount: (level up to 10)d6, type: positive, only: [undead], when: [again] }
  summary: A shining pillar heals each living creature that spends a standard action touching it, once, for 2d8 + 1 a level (+20 at most). Undead that enter take 1d6 a level (10 dice at most), in d8s if light harms them.
  byHand: 'Use it on whoever touches or enters it, once for each creature. d8s for undead that light harms.'
  verdict: prohibited
  under: healing
  reason: It heals damage.

Protective Spirit:
  level: 2
  subschool: creation
  range: personal
  targets: self
  duration: 1 round/level
  summary: An unseen guard rolls base attack + Dexterity against each foe that takes an attack of opportunity on the caster, and a hit makes that attack miss. It does so as often each round as the Dexterity bonus, at least once.
  reason: The spirit is a mindless force, not a summoned creature.

Purging Finale:
  level: 3
  subschool: healing
  range: close
  save: will
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: ends-conditions, conditions: [cowering], choice: Cowering }
    - { kind: ends-conditions, conditions: [dazzled], choice: Dazzled }
    - { kind: ends-conditions, conditions: [exhausted], choice: Exhausted }
    - { kind: ends-conditions, conditions: [paralysed], choice: Paralysed }
    - { kind: ends-conditions, conditions: [shaken], choice: Shaken }
    - { kind: ends-conditions, conditions: [stunned], choice: Stunned }
  summary: Ends the caster's bardic performance, so that one creature under it stops being cowering, dazzled, exhausted, paralysed, shaken or stunned (one of these).
  byHand: It ends the bardic performance.
  verdict: prohibited
  under: healing
  reason: It removes afflictions.

Purified Calling:
  level: 4
  subschool: healing
  range: personal
  targets: self
  duration: 1 minute
  summary: An eidolon whose summoning begins at once arrives with all its hit points, free of ability damage and passing conditions. Drain and permanent conditions stay.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Rampart:
  level: 7
  subschool: creation
  descriptors: [earth]
  range: medium
  targets: none
  area: a bank 10 ft long for every two levels, or a ring of radius 3 ft + 1 a level
  summary: Raises earth 10 ft high and 5 thick on empty ground. Each 5 ft has 180 hit points and no hardness. Break DC 60, Climb DC 20.

Rejuvenate Eidolon:
  level: 3
  subschool: healing
  harmless: true
  outcomes:
    - { kind: healing, amount: 3d10 + (level up to 10) }
  summary: An eidolon heals 3d10 + 1 a level (+10 at most).
  verdict: prohibited
  under: healing
  reason: It heals damage.

Rejuvenate Eidolon, Greater:
  level: 5
  subschool: healing
  harmless: true
  outcomes:
    - { kind: healing, amount: 5d10 + (level up to 20) }
  summary: An eidolon heals 5d10 + 1 a level (+20 at most).
  verdict: prohibited
  under: healing
  reason: It heals damage.

Rejuvenate Eidolon, Lesser:
  level: 1
  subschool: healing
  harmless: true
  outcomes:
    - { kind: healing, amount: 1d10 + (level up to 5) }
  summary: An eidolon heals 1d10 + 1 a level (+5 at most).
  verdict: prohibited
  under: healing
  reason: It heals damage.

Resurgent Transformation:
  level: 5
  subschool: healing
  range: personal
  targets: self
  duration: 1 hour/level
  summary: On falling to a quarter of their hit points, the caster heals 4d8 + 1 a level (+25 at most), takes 1d4 Intelligence and Wisdom damage, and for 1 round a level has haste, DR 5/— and +4 enhancement to Strength and Constitution. Then come exhaustion and 1d4 Constitution damage. A second in a day costs 1d4 more, and kills unless Fortitude DC 15 is passed.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Reviving Finale:
  level: 3
  subschool: healing
  castingTime: swift
  range: 20
  targets: area
  area: allies within 20 ft
  save: will
  onSave: half
  resistance: true
  harmless: true
  except: [undead]
  outcomes:
    - { kind: healing, amount: 2d6 }
  summary: Ends the caster's bardic performance, which it needs, and heals nearby allies 2d6.
  byHand: It ends the bardic performance.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Sacred Bond:
  level: 3
  subschool: healing
  castingTime: 1 round
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: The caster and the subject can cast touch spells of healing on each other at close range, while both keep their bracelets on.
  verdict: prohibited
  under: healing
  reason: It belongs to the healing subschool.

Seamantle:
  level: 8
  subschool: creation
  descriptors: [water]
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: modifier, stats: [melee-ac, ranged-ac], amount: 8 }
    - { kind: modifier, stats: [ref], amount: 4 }
    - { kind: reminder, text: a fire effect from outside cannot reach it, against: [fire] }
    - {
        kind: reminder,
        text: 'the +8 is cover, and does not count against freedom of movement',
        against: [attack roll],
      }
  summary: A column of water gives +8 cover to AC and +4 to Reflex, except against foes with freedom of movement. The caster swims at land speed, has a slam with 30-ft reach, and puts out fire by touch (magical fire on a dispel check). A fire spell gets in only on a caster level check against 20 + its level, as steam.
  byHand: 'Swimming, the slam, and putting out fires.'

Slipstream:
  level: 2
  subschool: creation
  descriptors: [water]
  duration: 10 minutes/level
  save: ref
  harmless: true
  summary: A wave adds 10 ft to speed on the flat, 20 downhill and nothing uphill. It adds 20 ft to a swim speed, or gives one of 20.

Solid Note:
  level: 1
  subschool: creation
  somatic: false
  range: close
  targets: none
  duration: concentration
  afterConcentration: 1 round/level
  summary: A hand-sized note hangs fixed in the air as a hook or doorstop, with Strength 10 + level. It vanishes if overloaded, outmuscled or hit (AC 10 + Charisma), or 1 round a level after concentration ends.

Spiked Pit:
  level: 3
  subschool: creation
  range: medium
  targets: area
  area: 10-ft square
  duration: (1 + level) rounds
  save: ref
  zone: true
  outcomes:
    - {
        kind: damage,
        amount: (level / 2 up to 5)d6,
        type: bludgeoning,
        when: [cast, enter],
        countsAs: [fall],
      }
    - { kind: damage, amount: 2d6, type: piercing, when: [cast, enter] }
    - { kind: condition, condition: prone, lasts: until ended, when: [cast, enter] }
  summary: Those who fail drop into a pit 10 ft deep for every two levels (50 at most), taking falling damage and 2d6 piercing. Climb DC 20, at 1d6 piercing a round. Ending a turn at its edge calls for a save at +2.
  byHand: 'Untick those who save. Whoever ends a turn at its edge saves at +2. Climbing out is DC 20, for 1d6 piercing a round.'
  verdict: ask
  under: planar
  reason: It opens a space outside the world, which may count as another plane.

Stone Call:
  level: 2
  subschool: creation
  descriptors: [earth]
  range: medium
  targets: area
  area: 40-ft radius, 20 ft high
  duration: 1 round/level
  outcomes:
    - { kind: damage, amount: 2d6, type: bludgeoning }
  summary: Falling gravel deals 2d6 bludgeoning, once, and leaves difficult terrain until the spell ends.
  byHand: Difficult terrain.

Stumble Gap:
  level: 1
  subschool: creation
  range: close
  targets: area
  area: 5-ft square
  duration: (1 + level) rounds
  save: ref
  onSave: partial
  zone: true
  outcomes:
    - { kind: damage, amount: 1d6, when: [cast, enter] }
    - { kind: condition, condition: prone, lasts: until ended, when: [cast, enter] }
    - {
        kind: modifier,
        stats: [attack, damage, saves, skills, ability-checks],
        amount: 1,
        penalty: true,
        lasts: 1 round,
        onSave: only,
        when: [cast, enter],
      }
  summary: Whoever stands or steps on a shallow hole takes 1d6 and falls prone beside it, or on a save has −1 to all rolls for 1 round.
  verdict: ask
  under: planar
  reason: It opens a space outside the world, which may count as another plane.

Summon Eidolon:
  level: 2
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 minute/level
  summary: Brings the caster's absent eidolon for a while, even one sent home by its wounds. It can be dispelled, and is held off by wards against the summoned.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Tsunami:
  level: 9
  subschool: creation
  descriptors: [water]
  range: long
  targets: area
  area: a wave 10 ft wide and 2 ft high a level
  duration: 5 rounds
  save: fort
  onSave: half
  again: free
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: 8d6, type: bludgeoning }
  summary: A wave runs straight, 60 ft a round on water and 30 on land, for 8d6 bludgeoning. Its manoeuvre, at level + casting modifier + 8, knocks prone and sweeps along. Escape is a standard action, by an opposed manoeuvre or Swim check, and failing costs 6d6 (Fortitude half). Buildings take 8d6, ignoring hardness.
  byHand: 'Use it again on whoever it reaches later. Its check (caster level + casting ability + 8) knocks down and carries off, for 6d6 more at each failed escape.'

Vomit Swarm:
  level: 2
  subschool: summoning
  verbal: false
  range: personal
  targets: none
  duration: 1 round/level
  summary: The caster spews a spider swarm (wasps from level 7, army ants from 13) that attacks whatever it covers and otherwise keeps going one way. Steering it is a standard action.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Wall of Lava:
  level: 8
  subschool: creation
  descriptors: [earth, fire]
  range: medium
  targets: none
  area: one 5-ft square a level
  duration: 1 round/level
  zone: true
  outcomes:
    - { kind: damage, amount: 20d6, type: fire, when: [enter] }
  byHand: Tick whoever tries to force a way through. Its heat, its burning afterwards, and its bursts of lava.
  summary: Each square has hardness 4 and 90 hit points, and burns what strikes it for 2d6. Pushing through takes a full round, Strength DC 25 and 20d6 fire. Both faces give heat as wall of fire. A move action spends 1d4 squares on a 60-ft ranged touch for 10d6. Contact burns on for half, 1d3 rounds.
  verdict: ask
  under: energy
  reason: It conjures rock, but also the heat that melts it.
