Blade Barrier:
  level: 6
  descriptors: [force]
  range: medium
  targets: area
  area: a wall 20 ft long a level, or a ring of 5-ft radius per two levels; 20 ft high
  duration: 1 minute/level
  save: ref
  resistance: true
  zone: true
  outcomes:
    - { kind: damage, amount: (level up to 15)d6, type: force, when: [cast] }
    - { kind: damage, amount: (level up to 15)d6, type: force, onSave: half, when: [enter] }
  byHand: Tick whoever crosses it, and untick them after. It gives cover.
  summary: 'Whirling blades do 1d6 a level (15d6 at most) to whoever crosses, Reflex half. Those it appears on take the same, but a save puts them clear and unhurt. It gives cover: +4 AC, +2 Reflex.'
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Blasphemy:
  level: 7
  descriptors: [evil, sonic]
  somatic: false
  range: 40
  targets: area
  area: 40-ft radius around the caster
  save: will
  onSave: partial
  resistance: true
  maxHd: level
  outcomes:
    - { kind: condition, condition: dazed, lasts: 1 round, targetIsNot: [evil] }
    - {
        kind: modifier,
        stats: [str],
        amount: 2d6,
        penalty: true,
        lasts: 2d4 rounds,
        onSave: half,
        maxHd: level - 1,
        targetIsNot: [evil],
      }
    - { kind: condition, condition: paralysed, lasts: 1d10 minutes, maxHd: level - 5, targetIsNot: [evil] }
    - {
        kind: condition,
        condition: paralysed,
        lasts: 1 round,
        onSave: only,
        maxHd: level - 5,
        targetIsNot: [evil],
      }
    - { kind: condition, condition: dead, maxHd: level - 10, except: [construct], targetIsNot: [evil] }
    - {
        kind: damage,
        amount: 3d6 + (level up to 25),
        onSave: only,
        maxHd: level - 10,
        except: [construct],
        targetIsNot: [evil],
      }
  summary: 'Strikes the nonevil whose HD do not pass the caster level: dazed 1 round (save negates). Below that level, −2d6 Str for 2d4 rounds (save halves). Five or more below, paralysed 1d10 minutes (save: 1 round). Ten or more below, death (save: 3d6 + 1 a level, +25 at most). The effects add up, on one save. Such creatures from other planes are also banished for a day (Will at −4).'
  byHand: 'On the caster’s home plane, visitors from other planes that are not evil are banished for a day unless they make a Will save at −4.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Burning Hands:
  level: 1
  descriptors: [fire]
  range: 15
  targets: area
  area: 15-ft cone
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 5)d4, type: fire }
  summary: A fan of flame for 1d4 fire a level (5d4 at most). It lights what will burn; putting that out takes a full round.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Call Lightning:
  level: 3
  descriptors: [electricity]
  castingTime: 1 round
  range: medium
  targets: area
  area: a bolt 5 ft wide and 30 ft tall
  duration: 1 minute/level
  save: ref
  onSave: half
  resistance: true
  again: standard
  uses: level up to 10
  outcomes:
    - { kind: damage, amount: 3d6, type: electricity, choice: Calm or indoors }
    - { kind: damage, amount: 3d10, type: electricity, choice: Stormy sky }
  summary: One bolt at once, then one for each standard action, up to one a level (10 at most). Each does 3d6 electricity, or 3d10 outdoors in stormy weather. It works indoors, but not under water.
  reason: It calls lightning from the sky, which the rules allow as a local source.

Call Lightning Storm:
  level: 5
  descriptors: [electricity]
  castingTime: 1 round
  range: long
  targets: area
  area: a bolt 5 ft wide and 30 ft tall
  duration: 1 minute/level
  save: ref
  onSave: half
  resistance: true
  again: standard
  uses: level up to 15
  outcomes:
    - { kind: damage, amount: 5d6, type: electricity, choice: Calm or indoors }
    - { kind: damage, amount: 5d10, type: electricity, choice: Stormy sky }
  summary: One bolt at once, then one for each standard action, up to one a level (15 at most). Each does 5d6 electricity, or 5d10 outdoors in stormy weather. It works indoors, but not under water.
  reason: It calls lightning from the sky, which the rules allow as a local source.

Chain Lightning:
  level: 6
  descriptors: [electricity]
  range: long
  targets: 1 + (level up to 20)
  area: within 30 ft of the first target
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 20)d6, type: electricity }
    - { kind: roll-bonus, roll: save, amount: 2, secondary: true }
  summary: 1d6 electricity a level (20d6 at most) hits one target, then leaps to one more a level (20 at most) for the same damage. The later targets save at a DC 2 lower.
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Chaos Hammer:
  level: 4
  descriptors: [chaotic]
  range: medium
  targets: area
  area: 20-ft radius
  save: will
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8, onSave: half, targetIs: [lawful], except: [outsider] }
    - { kind: damage, amount: (level up to 10)d6, onSave: half, targetIs: [lawful], only: [outsider] }
    - { kind: damage, amount: (level / 2 up to 5)d8 / 2, onSave: half, targetIsNot: [lawful, chaotic] }
    - { kind: condition, condition: slowed, lasts: 1d6 rounds, targetIs: [lawful] }
  summary: The lawful take 1d8 for every two levels (5d8 at most), or 1d6 a level (10d6) if outsiders, and are slowed for 1d6 rounds. A save halves the damage and stops the rest. The neutral take half damage and nothing else.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Clenched Fist:
  level: 8
  descriptors: [force]
  range: medium
  targets: 1
  area: a 10-ft hand
  duration: 1 round/level
  resistance: true
  again: free
  attack: melee
  attackBonus: level + 10
  attackAbility: best mental
  save: fort
  onSave: partial
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: 1d8+11, type: bludgeoning, onSave: nothing, countsAs: [force] }
    - { kind: condition, condition: stunned, lasts: 1 round }
  summary: A Large fist moves 60 ft and strikes once a round at caster level + casting modifier + 10, for 1d8+11 and a Fortitude save against a round's stunning. Or it bull rushes at caster level + 12, or gives +4 AC against one foe. It has AC 20 and the caster's full hit points and saves, and a move action gives it a new foe.
  byHand: One blow a round; a new target takes a move action. Pushing and giving cover. The hand has AC 20 and its caster’s hit points.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Cone of Cold:
  level: 5
  descriptors: [cold]
  range: 60
  targets: area
  area: 60-ft cone
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 15)d6, type: cold }
  summary: A freezing blast for 1d6 cold a level (15d6 at most).
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Consecrate:
  level: 2
  descriptors: [good]
  range: close
  targets: area
  area: 20-ft radius
  duration: 2 hours/level
  zone: true
  harmless: true
  outcomes:
    - {
        kind: modifier,
        stats: [attack, damage, saves],
        amount: 1,
        penalty: true,
        choice: Without an altar,
        only: [undead],
        when: [cast, enter],
      }
    - {
        kind: modifier,
        stats: [attack, damage, saves],
        amount: 2,
        penalty: true,
        choice: With an altar,
        only: [undead],
        when: [cast, enter],
      }
  summary: Undead there take −1 to attack, damage and saves, and none can be raised or summoned; channelled positive energy has +3 DC. A shrine of the caster's god doubles the figures; another god's is cut off from it instead. Cancels desecrate.
  byHand: Positive channelling has +3 to its DC; twice that with an altar. No undead can be made or summoned here.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Contingency:
  level: 6
  castingTime: 10 minutes
  range: personal
  targets: self
  duration: 1 day/level
  summary: A second spell, cast along with this one, waits to take effect on the caster the instant a clearly stated event happens. Its level can be a third of the caster's, 6 at most. Only one can wait at a time.
  reason: An evocation, but it makes no energy.

Continual Flame:
  level: 2
  descriptors: [light]
  targets: none
  duration: permanent
  summary: An object bears a torch-bright flame for ever. It has no heat, needs no air, and can be covered but not put out.
  reason: Spells that make light are allowed.

Crushing Hand:
  level: 9
  descriptors: [force]
  range: medium
  targets: 1
  area: a 10-ft hand
  duration: 1 round/level
  resistance: true
  again: free
  attack: grapple
  attackBonus: level + 13
  outcomes:
    - { kind: damage, amount: 2d6+12, type: bludgeoning }
    - { kind: condition, condition: grappled, escape: maneuver, escapeDc: level + 23 }
  summary: A Large hand grapples one foe at caster level + 13, doing 2d6+12 with each success. Or it bull rushes at that bonus, or gives +4 AC against the foe. It has AC 20 and the caster's full hit points and saves, and a move action gives it a new foe.
  byHand: 'One check a round, at +5 on a foe that it holds; end the grapple if that fails. Pushing and giving cover. The hand has AC 20 and its caster’s hit points.'
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Dancing Lights:
  level: 0
  descriptors: [light]
  range: medium
  targets: none
  area: within a 10-ft radius
  duration: 1 minute
  summary: Up to four torch-like lights or glowing orbs, or one dim figure, move together as the caster wishes, 100 ft a round within range. A new casting ends the old.
  reason: Spells that make light are allowed.

Darkness:
  level: 2
  descriptors: [darkness]
  somatic: false
  targets: area
  area: 20-ft radius around an object
  duration: 1 minute/level
  zone: true
  outcomes:
    - {
        kind: reminder,
        text: 'one step darker: 20% miss chance in dim light and 50% in darkness, unless the attacker has darkvision',
        against: [attack roll],
        when: [inside],
      }
  summary: 'Light drops one step: dim light gives a 20% miss chance and darkness 50%, except against darkvision. Torches do not help, nor light spells unless of a higher level. Covering the object blocks it. It dispels light spells of its level or less.'
  reason: It only dims light, and makes no energy.

Daylight:
  level: 3
  descriptors: [light]
  targets: none
  area: 60-ft radius around an object
  duration: 10 minutes/level
  summary: Bright light for 60 ft, and one step brighter for 60 ft more. It troubles the light-sensitive, but is not true sunlight. Where it meets magical darkness both are void, and it dispels darkness spells of its level or less.
  reason: Spells that make light are allowed.

Deeper Darkness:
  level: 3
  descriptors: [darkness]
  somatic: false
  targets: area
  area: 60-ft radius around an object
  duration: 10 minutes/level
  zone: true
  outcomes:
    - {
        kind: reminder,
        text: 'two steps darker: 20% miss chance in dim light and 50% in darkness; darkvision fails where it was dim or dark already',
        against: [attack roll],
        when: [inside],
      }
  summary: Light drops two steps (attacks miss 20% when it is dim, 50% when dark), and where it was already dim or dark even darkvision fails. Covering the object blocks it. It dispels light spells of its level or less.
  reason: It only dims light, and makes no energy.

Delayed Blast Fireball:
  level: 7
  descriptors: [fire]
  range: long
  targets: area
  area: 20-ft radius
  duration: special
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 20)d6, type: fire }
  summary: A fireball of 1d6 a level (20d6 at most) that bursts at once or after up to 5 rounds, as set at the casting. The waiting bead can be thrown (10-ft increment); handling it in its last round sets it off 25% of the time.
  byHand: This is the burst with no delay. For a delay, name no targets and deal the damage when it comes.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Desecrate:
  level: 2
  descriptors: [evil]
  range: close
  targets: area
  area: 20-ft radius
  duration: 2 hours/level
  resistance: true
  zone: true
  harmless: true
  outcomes:
    - {
        kind: modifier,
        stats: [attack, damage, saves],
        amount: 1,
        type: profane,
        choice: Without an altar,
        only: [undead],
        when: [cast, enter],
      }
    - {
        kind: modifier,
        stats: [attack, damage, saves],
        amount: 2,
        type: profane,
        choice: With an altar,
        only: [undead],
        when: [cast, enter],
      }
  summary: Undead there get +1 to attack, damage and saves, and +1 hit point a HD if raised there; animate dead yields double, and channelled negative energy has +3 DC. A shrine of the caster's god doubles the bonuses; another god's is cut off from it instead. Cancels consecrate.
  byHand: 'Negative channelling has +3 to its DC, and undead made here gain 1 hit point a Hit Die; twice that with an altar.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Dictum:
  level: 7
  descriptors: [lawful, sonic]
  somatic: false
  range: 40
  targets: area
  area: 40-ft radius around the caster
  save: will
  onSave: partial
  resistance: true
  maxHd: level
  outcomes:
    - { kind: condition, condition: deafened, lasts: 1d4 rounds, targetIsNot: [lawful] }
    - { kind: condition, condition: staggered, lasts: 2d4 rounds, maxHd: level - 1, targetIsNot: [lawful] }
    - {
        kind: condition,
        condition: staggered,
        lasts: 1d4 rounds,
        onSave: only,
        maxHd: level - 1,
        targetIsNot: [lawful],
      }
    - { kind: condition, condition: paralysed, lasts: 1d10 minutes, maxHd: level - 5, targetIsNot: [lawful] }
    - {
        kind: condition,
        condition: paralysed,
        lasts: 1 round,
        onSave: only,
        maxHd: level - 5,
        targetIsNot: [lawful],
      }
    - { kind: condition, condition: dead, maxHd: level - 10, except: [construct], targetIsNot: [lawful] }
    - {
        kind: damage,
        amount: 3d6 + (level up to 25),
        onSave: only,
        maxHd: level - 10,
        except: [construct],
        targetIsNot: [lawful],
      }
  summary: 'Strikes the nonlawful whose HD do not pass the caster level: deaf 1d4 rounds (save negates). Below that level, staggered 2d4 rounds (save: 1d4). Five or more below, paralysed 1d10 minutes (save: 1 round). Ten or more below, death (save: 3d6 + 1 a level, +25 at most). The effects add up, on one save. Such creatures from other planes are also banished for a day (Will at −4).'
  byHand: 'On the caster’s home plane, visitors from other planes that are not lawful are banished for a day unless they make a Will save at −4.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Divine Favor:
  level: 1
  range: personal
  targets: self
  duration: 1 minute
  outcomes:
    - { kind: modifier, stats: [attack, damage], amount: level / 3 at least 1 up to 3, type: luck }
  summary: +1 luck to attack and weapon damage for every three levels, at least +1 and at most +3.
  reason: An evocation, but it makes no energy.

Divine Power:
  level: 4
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: modifier, stats: [attack, damage], amount: level / 3 up to 6, type: luck }
    - { kind: temp-hp, amount: level }
    - {
        kind: reminder,
        text: 'one more swing at its best bonus in a full attack, unless it is hasted',
        own: [attack],
      }
    - { kind: reminder, text: the luck bonus counts on Strength checks, own: [check] }
    - { kind: modifier, stats: [climb, swim], amount: level / 3 up to 6, type: luck }
  summary: +1 luck for every three levels (+6 at most) to attack, weapon damage, and Strength checks and skills; a temporary hit point a level; and one more swing in a full attack, which does not add to haste's.
  byHand: 'The extra swing, and the bonus on Strength checks.'
  reason: An evocation, but it makes no energy.

Earthquake:
  level: 8
  descriptors: [earth]
  range: long
  targets: area
  area: 80-ft radius
  duration: 1 round
  save: ref
  onSave: partial
  choices: [Water or marsh]
  dc: 15
  outcomes:
    - { kind: damage, amount: 8d6, type: bludgeoning, onSave: half, choice: 'Cave, cliff or building' }
    - {
        kind: condition,
        condition: pinned,
        lasts: until ended,
        onSave: nothing,
        choice: 'Cave, cliff or building',
      }
    - { kind: condition, condition: prone, lasts: until ended, choice: Open ground }
  summary: For a round nobody on the ground can move or attack, and casting needs concentration at 20 + spell level. Buildings take 100 damage. Falling roofs and cliffs do 8d6 (Reflex DC 15 half) and pin, for 1d6 nonlethal a minute. In the open, Reflex DC 15 or fall, with a 25% chance of a 40-ft fissure (Reflex DC 20) that then closes. In marsh or water, Reflex DC 15 or sink.
  byHand: 'Nobody on the ground moves or attacks for the round, and a spell needs concentration at DC 20 + its level. Fissures, quicksand, and 1d6 nonlethal a minute under rubble.'
  reason: It shakes the ground that is there.

Faerie Fire:
  level: 1
  descriptors: [light]
  range: long
  targets: area
  area: 5-ft radius
  duration: 1 minute/level
  resistance: true
  outcomes:
    - { kind: defence, defence: suppresses, against: [invisible] }
    - { kind: modifier, stats: [stealth], amount: 20, penalty: true }
    - { kind: reminder, text: 'no miss chance from blur, displacement or darkness', against: [attack roll] }
  summary: 'A harmless candle-bright glow outlines all in the burst: −20 Stealth, and no concealment from invisibility, blur, displacement or ordinary darkness.'
  reason: Spells that make light are allowed.

Fire Shield:
  level: 4
  descriptors: [fire, cold]
  range: personal
  targets: self
  duration: 1 round/level
  resistance: true
  outcomes:
    - { kind: defence, defence: half, against: [cold], choice: Warm }
    - { kind: defence, defence: evasion, against: [cold and ref save], choice: Warm }
    - { kind: damage, amount: 1d6 + (level up to 15), type: fire, when: [struck], choice: Warm }
    - { kind: defence, defence: half, against: [fire], choice: Chill }
    - { kind: defence, defence: evasion, against: [fire and ref save], choice: Chill }
    - { kind: damage, amount: 1d6 + (level up to 15), type: cold, when: [struck], choice: Chill }
  byHand: Reach weapons are safe.
  summary: Whoever hits the caster in melee, reach weapons aside, takes 1d6 + 1 a level (+15 at most; spell resistance applies). A warm shield deals fire and halves cold; a chill one deals cold and halves fire. A Reflex save for half against that energy avoids it all.
  verdict: ask
  under: energy
  reason: It makes fire or cold from nothing.

Fire Storm:
  level: 8
  descriptors: [fire]
  range: medium
  targets: area
  area: two 10-ft cubes a level
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 20)d6, type: fire }
    - { kind: ongoing-damage, amount: 4d6, type: fire }
  summary: Sheets of flame for 1d6 fire a level (20d6 at most), sparing plants if the caster wishes. Those who fail burn for 4d6 each round, until a full-round action and a DC 20 Reflex save put them out.
  byHand: End the burning for one who spends a full round and makes a DC 20 Reflex save.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Fireball:
  level: 3
  descriptors: [fire]
  range: long
  targets: area
  area: 20-ft radius
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 10)d6, type: fire }
  summary: A blast of flame for 1d6 fire a level (10d6 at most). It lights what will burn, and goes off early if something blocks its path; a narrow gap takes a ranged touch attack.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Flame Blade:
  level: 2
  descriptors: [fire]
  range: 0
  targets: 1
  duration: 1 minute/level
  resistance: true
  again: standard
  attack: touch
  outcomes:
    - { kind: damage, amount: 1d8 + (level / 2 up to 10), type: fire, when: [again] }
  summary: A scimitar of flame strikes as a melee touch for 1d8 fire, plus 1 for every two levels (+10 at most), with no Strength bonus. It lights tinder.
  byHand: 'Use it once for each swing of a full attack, with that swing’s penalty. It threatens on 18–20, and only a 20 is checked here.'
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Flame Strike:
  level: 5
  descriptors: [fire]
  range: medium
  targets: area
  area: 10-ft radius, 40 ft tall
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: ((level up to 15) / 2)d6, type: fire }
    - { kind: damage, amount: ((level + 1 up to 16) / 2)d6 }
  summary: A pillar of flame for 1d6 a level (15d6 at most). Half is fire, and half is divine power that fire resistance does not stop.
  byHand: Half the dice are rolled as fire, where the book halves the total.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Flaming Sphere:
  level: 2
  descriptors: [fire]
  range: medium
  area: a 5-ft ball
  duration: 1 round/level
  save: ref
  resistance: true
  again: move
  countsAs: [area]
  outcomes:
    - { kind: damage, amount: 3d6, type: fire }
  summary: A ball of fire rolls or leaps 30 ft for a move action, and stops in a creature's space to do 3d6 fire (Reflex negates). It clears 4-ft barriers, lights what it touches, and can be doused like any fire.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Flare:
  level: 0
  descriptors: [light]
  somatic: false
  range: close
  save: fort
  resistance: true
  countsAs: [visual]
  outcomes:
    - { kind: condition, condition: dazzled, lasts: 1 minute, targetIsNot: [blinded, dazzled] }
  summary: A flash dazzles one creature that can see, for a minute.
  reason: Spells that make light are allowed.

Floating Disk:
  level: 1
  descriptors: [force]
  range: close
  targets: none
  area: a 3-ft disk
  duration: 1 hour/level
  summary: A disk hovers 3 ft up and trails the caster at walking pace, bearing 100 lb a level or 2 gallons. It vanishes if left out of range or lifted higher.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Forcecage:
  level: 7
  descriptors: [force]
  range: close
  targets: area
  area: a barred 20-ft cube, or a sealed 10-ft one
  duration: 1 round/level
  save: ref
  summary: An invisible prison with hardness 30 and 20 hit points a level; it fails if a creature is too big. The barred kind has half-inch gaps, which give cover and pass spells and breath. Teleporting escapes it, and ethereal travel does not. Disintegrate or disjunction ends it; dispel magic cannot.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Forceful Hand:
  level: 6
  descriptors: [force]
  range: medium
  targets: 1
  area: a 10-ft hand
  duration: 1 round/level
  resistance: true
  again: free
  attack: bull-rush
  attackBonus: level + 9
  outcomes:
    - {
        kind: reminder,
        text: 'pushed back 5 ft, and 5 more for each 5 by which the check won',
        lasts: 1 round,
      }
  summary: A Large hand bull rushes one foe each round at caster level + 9, without provoking, and keeps it from closing; or it gives +4 AC against that foe. It has AC 20 and the caster's full hit points and saves, and a move action gives it a new foe.
  byHand: Move the target. Giving cover. The hand has AC 20 and its caster’s hit points.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Freezing Sphere:
  level: 6
  descriptors: [cold]
  range: long
  targets: area
  area: 40-ft radius
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 15)d6, type: cold, targetIsNot: [water] }
    - { kind: damage, amount: (level up to 15)d8, type: cold, targetIs: [water] }
    - { kind: condition, condition: staggered, lasts: 1d4 rounds, targetIs: [water], onSave: nothing }
  summary: 1d6 cold a level (15d6 at most); water creatures take d8s and are staggered 1d4 rounds. Water freezes 6 inches deep for a round a level, trapping swimmers (Strength or Escape Artist DC 25). The globe can be held a round a level, then bursts on the caster with no save.
  byHand: 'Frozen water, and holding the globe for later.'
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Grasping Hand:
  level: 7
  descriptors: [force]
  range: medium
  targets: 1
  area: a 10-ft hand
  duration: 1 round/level
  resistance: true
  again: free
  attack: grapple
  attackBonus: level + 11
  outcomes:
    - { kind: condition, condition: grappled, escape: maneuver, escapeDc: level + 21 }
  summary: A Large hand grapples (without harm) or bull rushes one foe each round at caster level + 11, without provoking; or it gives +4 AC against that foe. It has AC 20 and the caster's full hit points and saves, and a move action gives it a new foe.
  byHand: 'One check a round, at +5 on a foe that it holds; end the grapple if that fails. Pushing and giving cover. The hand has AC 20 and its caster’s hit points.'
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Gust of Wind:
  level: 2
  descriptors: [air]
  range: 60
  targets: area
  area: 60-ft line
  duration: 1 round
  save: fort
  resistance: true
  countsAs: [objects]
  outcomes:
    - { kind: modifier, stats: [ranged-attack, perception, fly], amount: 4, penalty: true, onSave: nothing }
    - { kind: condition, condition: prone, lasts: until ended, targetIs: [fine, diminutive, tiny, small] }
  summary: A 50 mph blast gives −4 to ranged attacks, Perception and Fly, and blows out open flames (lanterns 50%). Medium creatures need Strength DC 15 to advance; Small ones fall prone; Tiny ones roll 1d4 × 10 ft, for 1d4 nonlethal per 10 ft. Small fliers need Fly DC 20 to advance, and Tiny ones DC 25 or are flung 2d6 × 10 ft for 2d6.
  byHand: 'The Tiny and smaller also roll 1d4 × 10 ft, for 1d4 nonlethal each 10 ft. The Medium need DC 15 Strength to advance. Fliers are not knocked down, but need Fly checks.'
  reason: It draws on local wind.

Hallow:
  level: 5
  descriptors: [good]
  castingTime: 24 hours
  targets: none
  area: 40-ft radius
  summary: 'Makes a site holy for good: a magic circle against evil, +4 DC to channelled positive energy and −4 to negative, and no undead from those buried there. One spell, such as bless, daylight, silence or zone of truth, can fill it for a year, for everyone or by faith.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Helping Hand:
  level: 3
  range: 26400
  targets: none
  duration: 1 hour/level
  summary: A ghostly hand seeks the nearest creature of a given description within 5 miles and beckons it to the caster; nobody else sees it. The search takes a minute at 1,000 ft, 10 minutes at a mile, and an hour more for each mile after. The creature need not follow.
  reason: It invites a local creature, and transports nobody.

Holy Smite:
  level: 4
  descriptors: [good]
  range: medium
  targets: area
  area: 20-ft radius
  save: will
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8, onSave: half, targetIs: [evil], except: [outsider] }
    - { kind: damage, amount: (level up to 10)d6, onSave: half, targetIs: [evil], only: [outsider] }
    - { kind: damage, amount: (level / 2 up to 5)d8 / 2, onSave: half, targetIsNot: [evil, good] }
    - { kind: condition, condition: blinded, lasts: 1 round, targetIs: [evil] }
  summary: The evil take 1d8 for every two levels (5d8 at most), or 1d6 a level (10d6) if outsiders, and are blinded for 1 round. A save halves the damage and stops the rest. The neutral take half damage and nothing else.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Holy Sword:
  level: 4
  descriptors: [good]
  targets: 1
  duration: 1 round/level
  harmless: true
  outcomes:
    - { kind: weapon, of: [manufactured and melee], enhancement: 5, counts: [good] }
    - { kind: reminder, text: +2d6 damage to a creature that is evil, own: [attack] }
    - { kind: modifier, stats: [ac], amount: 2, type: deflection, against: [by evil] }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [by evil] }
  summary: The caster's melee weapon is +5, does 2d6 more to the evil, and sheds a magic circle against evil, in place of its own magic. It ends a round after leaving the hand.
  byHand: 'The extra 2d6, and the magic circle for anyone but the wielder. The weapon’s own powers are off meanwhile.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Holy Word:
  level: 7
  descriptors: [good, sonic]
  somatic: false
  range: 40
  targets: area
  area: 40-ft radius around the caster
  save: will
  onSave: partial
  resistance: true
  maxHd: level
  outcomes:
    - { kind: condition, condition: deafened, lasts: 1d4 rounds, targetIsNot: [good] }
    - { kind: condition, condition: blinded, lasts: 2d4 rounds, maxHd: level - 1, targetIsNot: [good] }
    - {
        kind: condition,
        condition: blinded,
        lasts: 1d4 rounds,
        onSave: only,
        maxHd: level - 1,
        targetIsNot: [good],
      }
    - { kind: condition, condition: paralysed, lasts: 1d10 minutes, maxHd: level - 5, targetIsNot: [good] }
    - {
        kind: condition,
        condition: paralysed,
        lasts: 1 round,
        onSave: only,
        maxHd: level - 5,
        targetIsNot: [good],
      }
    - { kind: condition, condition: dead, maxHd: level - 10, except: [construct], targetIsNot: [good] }
    - {
        kind: damage,
        amount: 3d6 + (level up to 25),
        onSave: only,
        maxHd: level - 10,
        except: [construct],
        targetIsNot: [good],
      }
  summary: 'Strikes the nongood whose HD do not pass the caster level: deaf 1d4 rounds (save negates). Below that level, blind 2d4 rounds (save: 1d4). Five or more below, paralysed 1d10 minutes (save: 1 round). Ten or more below, death (save: 3d6 + 1 a level, +25 at most). The effects add up, on one save. Such creatures from other planes are also banished for a day (Will at −4).'
  byHand: 'On the caster’s home plane, visitors from other planes that are not good are banished for a day unless they make a Will save at −4.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Ice Storm:
  level: 4
  descriptors: [cold]
  range: long
  targets: area
  area: 20-ft radius, 40 ft tall
  duration: 1 round/level
  resistance: true
  zone: true
  outcomes:
    - { kind: damage, amount: 3d6, type: bludgeoning, when: [cast] }
    - { kind: damage, amount: 2d6, type: cold, when: [cast] }
    - { kind: modifier, stats: [perception], amount: 4, penalty: true, when: [inside] }
  summary: Hail does 3d6 bludgeoning and 2d6 cold, once, with no save. Sleet then makes the ground difficult and gives −4 Perception there.
  byHand: Difficult terrain.
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Imbue with Spell Ability:
  level: 4
  castingTime: 10 minutes
  duration: permanent
  save: will
  resistance: true
  harmless: true
  summary: "Lends prepared abjuration, divination or healing spells to a creature with Int 5 and Wis 9 or more: one of level 1 at up to 2 HD, two at 3 or 4 HD, and one of level 2 besides from 5 HD. They work at the lender's level, and this spell's slot stays spent until they are used."
  reason: "Permitted, but of no use: Rocksfall's casters prepare no spells."

Implosion:
  level: 9
  range: close
  duration: concentration
  save: fort
  resistance: true
  again: standard
  uses: level / 2
  outcomes:
    - { kind: damage, amount: 10 * level, targetIsNot: [incorporeal] }
  summary: Each round of concentration, up to one for every two levels, a different solid creature collapses inward for 10 damage a level. The gaseous and incorporeal are immune.
  byHand: 'No creature can be its target twice, nor one in gaseous form.'
  verdict: ask
  under: energy
  reason: It makes crushing force from nothing.

Interposing Hand:
  level: 5
  descriptors: [force]
  range: medium
  targets: none
  area: a 10-ft hand
  duration: 1 round/level
  resistance: true
  summary: A Large hand stays between the caster and one foe, however hidden, for +4 AC against it. A foe of 2,000 lb or less pushes past at half speed. It has AC 20 and the caster's full hit points and saves, and a move action gives it a new foe. Disintegrate or dispelling destroys it.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Invisibility Purge:
  level: 3
  range: personal
  targets: self
  area: 5-ft radius a level
  duration: 1 minute/level
  zone: true
  aroundCaster: true
  outcomes:
    - { kind: defence, defence: suppresses, against: [invisible], when: [inside] }
  summary: Nothing stays invisible while it is within 5 ft a level of the caster.
  byHand: Tick whoever is within 5 ft a level.
  reason: An evocation, but it makes no energy.

Light:
  level: 0
  descriptors: [light]
  somatic: false
  targets: none
  area: 20-ft radius around an object
  duration: 10 minutes/level
  summary: 'An object shines like a torch: normal light for 20 ft, and a step brighter for 20 ft more. A new casting ends the old.'
  reason: Spells that make light are allowed.

Lightning Bolt:
  level: 3
  descriptors: [electricity]
  range: 120
  targets: area
  area: 120-ft line
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 10)d6, type: electricity }
  summary: A stroke from the hand for 1d6 electricity a level (10d6 at most). It lights what will burn, and carries on through any barrier it breaks.
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Mage's Sword:
  level: 7
  descriptors: [force]
  range: close
  targets: 1
  duration: 1 round/level
  resistance: true
  again: free
  attack: melee
  attackBonus: level + 3
  attackAbility: best mental
  outcomes:
    - { kind: damage, amount: 4d6+3, type: force }
  summary: A blade of force attacks once a round, starting now, at caster level + casting modifier + 3, for 4d6+3 force (19–20/×2). Changing its foe is a standard action. Weapons cannot hurt it (AC 13 against spells), and a foe's spell resistance, checked once, can end it.
  byHand: One blow a round; a new target takes a standard action. It threatens on 19 too. End it if spell resistance stops it.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Magic Missile:
  level: 1
  descriptors: [force]
  range: medium
  targets: 5
  area: a group up to 15 ft across
  resistance: true
  missiles: (level + 1) / 2 up to 5
  outcomes:
    - { kind: damage, amount: 1d4+1, type: force }
  summary: Darts that never miss, 1d4+1 force each; one at level 1 and another every two levels, five at most. Total cover or total concealment stops them, and they do nothing to objects.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Meteor Swarm:
  level: 9
  descriptors: [fire]
  range: long
  targets: area
  area: four 40-ft radii
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: 24d6, type: fire, choice: In all four bursts }
    - { kind: damage, amount: 18d6, type: fire, choice: In three }
    - { kind: damage, amount: 12d6, type: fire, choice: In two }
    - { kind: damage, amount: 6d6, type: fire, choice: In one }
  summary: Four meteors each burst for 6d6 fire, with a save for each; fire resistance counts once against the total. One aimed at a creature, as a ranged touch, also does 2d6 bludgeoning and gives −4 on that save.
  byHand: One save stands for all the bursts here; the book gives one for each. Direct hits.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Miracle:
  level: 9
  range: special
  targets: area
  duration: special
  resistance: true
  summary: A god copies any cleric spell up to level 8 or other spell up to 7 (at this spell's DC), undoes such things as feeblemind, or does something of like power. Greater pleas, such as saving a city, cost 25,000 gp, and any against the god's nature is refused.
  verdict: ask
  under: planar
  reason: It is a plea to a god, and can copy prohibited spells.

Order's Wrath:
  level: 4
  descriptors: [lawful]
  range: medium
  targets: area
  area: 30-ft cube
  save: will
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8, onSave: half, targetIs: [chaotic], except: [outsider] }
    - { kind: damage, amount: (level up to 10)d6, onSave: half, targetIs: [chaotic], only: [outsider] }
    - { kind: damage, amount: (level / 2 up to 5)d8 / 2, onSave: half, targetIsNot: [chaotic, lawful] }
    - { kind: condition, condition: dazed, lasts: 1 round, targetIs: [chaotic] }
  summary: The chaotic take 1d8 for every two levels (5d8 at most), or 1d6 a level (10d6) if outsiders, and are dazed for 1 round. A save halves the damage and stops the rest. The neutral take half damage and nothing else.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Polar Ray:
  level: 8
  descriptors: [cold]
  range: medium
  resistance: true
  attack: ray
  outcomes:
    - { kind: damage, amount: (level up to 25)d6, type: cold }
    - { kind: ability-damage, ability: dex, amount: 1d4, drain: true }
  summary: A ray for 1d6 cold a level (25d6 at most) that also drains 1d4 Dexterity.
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Prismatic Spray:
  level: 7
  range: 60
  targets: area
  area: 60-ft cone
  save: ref
  onSave: later
  resistance: true
  outcomes:
    - { kind: condition, condition: blinded, lasts: 2d4 rounds, maxHd: 8, onSave: nothing }
  summary: 'Those of 8 HD or fewer are blinded 2d4 rounds. Everyone rolls d8: 1, 20 fire; 2, 40 acid; 3, 80 electricity (each Reflex half); 4, poison (Fortitude or die, else 1 Con a round for 6 rounds, until two saves running); 5, stone (Fortitude); 6, insane (Will); 7, sent to another plane (Will); 8, roll twice.'
  byHand: Each target's d8 and its save.
  verdict: ask
  under: energy
  reason: Its beams make fire, acid and lightning from nothing, and one sends its victim to another plane.

Produce Flame:
  level: 1
  descriptors: [fire]
  range: 0
  duration: 1 minute/level
  resistance: true
  again: standard
  uses: level
  attack: ray
  targets: 1
  outcomes:
    - { kind: damage, amount: 1d6 + (level up to 5), type: fire }
  byHand: Each attack takes a minute off it. A melee touch uses Str in place of Dex.
  summary: A torch-bright flame in the hand strikes as a melee touch, or is thrown 120 ft as a ranged touch, for 1d6 fire + 1 a level (+5 at most). Each attack uses up a minute. It fails under water.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Ray of Frost:
  level: 0
  descriptors: [cold]
  range: close
  resistance: true
  attack: ray
  outcomes:
    - { kind: damage, amount: 1d3, type: cold }
  summary: A ray for 1d3 cold.
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Resilient Sphere:
  level: 4
  descriptors: [force]
  range: close
  area: a globe 1 ft across a level
  duration: 1 minute/level
  save: ref
  resistance: true
  outcomes:
    - {
        kind: reminder,
        text: 'it is shut in a globe of force: nothing passes in or out',
        own: [turn],
        against: [attack roll, spell],
      }
  summary: A fixed globe shuts in a creature that fits. Nothing passes either way, though it can breathe. The globe has hardness 30 and 20 hit points a level; dispel magic or disintegrate ends it.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Scorching Ray:
  level: 2
  descriptors: [fire]
  range: close
  targets: 3
  area: a group up to 30 ft across
  resistance: true
  attack: ray
  missiles: (level + 1) / 4 at least 1 up to 3
  outcomes:
    - { kind: damage, amount: 4d6, type: fire }
  summary: One ray of 4d6 fire, two from level 7 and three from level 11, each needing its own ranged touch.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Searing Light:
  level: 3
  range: medium
  resistance: true
  attack: ray
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8, only: [living] }
    - { kind: damage, amount: (level up to 10)d6, only: [undead] }
    - { kind: damage, amount: (level / 2 up to 5)d6, only: [construct] }
  summary: A ray of light for 1d8 every two levels (5d8 at most). The undead take 1d6 a level (10d6), or d8s if light harms them; constructs and objects take 1d6 every two levels (5d6).
  byHand: d8s for undead that light harms.
  reason: Spells that make light are allowed.

Sending:
  level: 5
  castingTime: 10 minutes
  range: special
  duration: 1 round
  harmless: true
  summary: Carries 25 words to a creature the caster knows, anywhere, and brings back as many at once. To another plane it fails 5% of the time.
  reason: It makes no energy. Reaching another plane with it is not allowed.

Shatter:
  level: 2
  descriptors: [sonic]
  range: close
  targets: 1
  area: 5-ft radius, or one object or crystalline creature
  save: fort
  onSave: half
  resistance: true
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: (level up to 10)d6, type: sonic }
  summary: Breaks all loose, nonmagical glass, crystal and pottery of up to 1 lb a level in the area; or any single mundane thing within 10 lb a level (Will negates if held); or does 1d6 sonic a level (10d6 at most) to a crystalline creature, Fortitude half.
  byHand: Name a target only if it is made of crystal. Objects are yours to break; one that is carried allows a Will save.
  reason: Spells that make sound are allowed.

Shocking Grasp:
  level: 1
  descriptors: [electricity]
  resistance: true
  attack: touch
  outcomes:
    - { kind: damage, amount: (level up to 5)d6, type: electricity }
    - { kind: roll-bonus, roll: attack, amount: 0, choice: No metal }
    - { kind: roll-bonus, roll: attack, amount: 3, choice: Wears or holds metal }
  summary: A touch for 1d6 electricity a level (5d6 at most), at +3 to hit a foe with metal armour, a metal weapon or a metal body.
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Shout:
  level: 4
  descriptors: [sonic]
  somatic: false
  range: 30
  targets: area
  area: 30-ft cone
  save: fort
  countsAs: [objects]
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: 5d6, type: sonic, onSave: half }
    - { kind: condition, condition: deafened, lasts: 2d6 rounds }
  summary: 5d6 sonic and deafness for 2d6 rounds; a save halves the damage and keeps one's hearing. Brittle objects and crystalline creatures take 1d6 a level (15d6 at most), and a holder's Reflex save protects an object. Silence stops it.
  byHand: Crystal creatures and brittle things take 1d6 a level instead.
  reason: Spells that make sound are allowed.

Shout, Greater:
  level: 8
  descriptors: [sonic]
  range: 60
  targets: area
  area: 60-ft cone
  save: fort
  countsAs: [objects]
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: 10d6, type: sonic, onSave: half }
    - { kind: condition, condition: stunned, lasts: 1 round }
    - { kind: condition, condition: deafened, lasts: 4d6 rounds, onSave: half }
  summary: 10d6 sonic, a round stunned and 4d6 rounds deaf; a save stops the stunning and halves the rest. Brittle objects and crystalline creatures take 1d6 a level (20d6 at most), and a holder's Reflex save protects an object.
  byHand: Crystal creatures and brittle things take 1d6 a level instead.
  reason: Spells that make sound are allowed.

Sound Burst:
  level: 2
  descriptors: [sonic]
  range: close
  targets: area
  area: 10-ft radius
  save: fort
  onSave: partial
  resistance: true
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: 1d8, type: sonic, onSave: nothing }
    - { kind: condition, condition: stunned, lasts: 1 round, targetIsNot: [deafened] }
  summary: A crash does 1d8 sonic, save or no save, and stuns for a round those who fail and can hear.
  reason: Spells that make sound are allowed.

Spiritual Weapon:
  level: 2
  descriptors: [force]
  range: medium
  duration: 1 round/level
  resistance: true
  again: free
  attack: melee
  attackAbility: wis
  targets: 1
  outcomes:
    - { kind: damage, amount: 1d8 + (level / 3 up to 5), type: force }
  byHand: A new target takes a move action. Use it again for each further attack of a high base attack bonus, at its penalty. It threatens as the deity’s weapon does, and ends if spell resistance stops it.
  summary: A weapon of force attacks each round, starting now, at base attack + Wisdom modifier, for 1d8 force + 1 every three levels (+5 at most). It makes full attacks after its first round on a foe, and changing foe is a move action. It ignores DR and cannot be hurt by weapons; a foe's spell resistance, checked once, can end it.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Sunbeam:
  level: 7
  descriptors: [light]
  range: 60
  targets: area
  area: 60-ft line
  duration: 1 round/level
  save: ref
  onSave: partial
  resistance: true
  again: standard
  uses: level / 3 up to 6
  outcomes:
    - { kind: damage, amount: 4d6, onSave: half, except: [undead, ooze] }
    - { kind: damage, amount: (level up to 20)d6, onSave: half, only: [undead, ooze] }
    - { kind: condition, condition: blinded, lasts: permanent }
  summary: One beam for every three levels (six at most), each a standard action, blinds and does 4d6, or double to those sunlight harms. Undead, oozes and fungi take 1d6 a level (20d6 at most). A save halves the damage and keeps one's sight; undead that light harms are destroyed if they fail.
  byHand: Double damage to those that sunlight harms; fungi count as undead; undead that light harms are destroyed if they fail.
  reason: Spells that make light are allowed.

Sunburst:
  level: 8
  descriptors: [light]
  range: long
  targets: area
  area: 80-ft radius
  save: ref
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: 6d6, onSave: half, except: [undead, ooze] }
    - { kind: damage, amount: (level up to 25)d6, onSave: half, only: [undead, ooze] }
    - { kind: condition, condition: blinded, lasts: permanent }
  summary: A silent flash blinds and does 6d6, or double to those sunlight harms. Undead, oozes and fungi take 1d6 a level (25d6 at most). A save halves the damage and keeps one's sight; undead that light harms are destroyed if they fail. It ends darkness spells below level 9.
  byHand: Double damage to those that sunlight harms; fungi count as undead; undead that light harms are destroyed if they fail. It dispels darkness spells below 9th level.
  reason: Spells that make light are allowed.

Sympathetic Vibration:
  level: 6
  descriptors: [sonic]
  castingTime: 10 minutes
  targets: none
  duration: 1 round/level
  resistance: true
  summary: A freestanding building or bridge shakes itself apart, for 2d10 a round that ignores hardness. Creatures are unharmed.
  reason: Spells that make sound are allowed.

Telekinetic Sphere:
  level: 8
  descriptors: [force]
  range: close
  targets: area
  area: a globe 1 ft across a level
  duration: 1 minute/level
  save: ref
  resistance: true
  summary: A globe like resilient sphere's shuts in creatures or things. From the next round, a standard action moves it 30 ft with up to 5,000 lb inside, out to medium range, even from within. Left alone it sinks harmlessly at 60 ft a round.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Tiny Hut:
  level: 3
  descriptors: [force]
  range: 20
  targets: none
  area: 20-ft radius
  duration: 2 hours/level
  summary: A dome for ten keeps out weather short of a hurricane, and holds 70 °F while it is 0 to 100 outside. Those inside see out and have total concealment, but creatures, missiles and spells pass freely. It ends if the caster leaves.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Unhallow:
  level: 5
  descriptors: [evil]
  castingTime: 24 hours
  targets: none
  area: 40-ft radius
  summary: 'Makes a site unholy for good: a magic circle against good, and +4 DC to channelled negative energy and −4 to positive. One spell, such as bane, darkness, silence or cause fear, can fill it for a year, for everyone or by faith.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Unholy Blight:
  level: 4
  descriptors: [evil]
  range: medium
  targets: area
  area: 20-ft radius
  save: will
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8, onSave: half, targetIs: [good], except: [outsider] }
    - { kind: damage, amount: (level up to 10)d6, onSave: half, targetIs: [good], only: [outsider] }
    - { kind: damage, amount: (level / 2 up to 5)d8 / 2, onSave: half, targetIsNot: [good, evil] }
    - { kind: condition, condition: sickened, lasts: 1d4 rounds, targetIs: [good] }
  summary: The good take 1d8 for every two levels (5d8 at most), or 1d6 a level (10d6) if outsiders, and are sickened for 1d4 rounds. A save halves the damage and stops the rest. The neutral take half damage and nothing else.
  byHand: 'Remove curse lifts the sickness, and heal does not.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Wall of Fire:
  level: 4
  descriptors: [fire]
  range: medium
  targets: area
  area: a wall 20 ft long a level, or a ring of 5-ft radius per two levels; 20 ft high
  duration: concentration
  afterConcentration: 1 round/level
  resistance: true
  zone: true
  outcomes:
    - {
        kind: damage,
        amount: 2d6 + (level up to 20),
        type: fire,
        except: [undead],
        when: [cast, enter, round],
      }
    - {
        kind: damage,
        amount: (2d6 + (level up to 20)) * 2,
        type: fire,
        only: [undead],
        when: [cast, enter, round],
      }
  byHand: Tick those in it or crossing it. Its hot side deals 2d4 fire within 10 ft and 1d4 within 20.
  summary: Crossing the opaque wall, or being where it appears, does 2d6 fire + 1 a level (+20 at most). Each round its hot side does 2d4 within 10 ft and 1d4 within 20. The undead take double. 20 cold damage in a round opens 5 ft. It lingers a round a level after concentration stops.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Wall of Force:
  level: 5
  descriptors: [force]
  range: close
  targets: none
  area: a 10-ft square a level
  duration: 1 round/level
  summary: A flat, upright, invisible wall stops bodies, spells, breath and the ethereal, but not gazes or teleporting. It has hardness 30 and 20 hit points a level, and fails if anything is in its way. Disintegrate or disjunction ends it; dispel magic cannot.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Wall of Ice:
  level: 4
  descriptors: [cold]
  range: medium
  targets: none
  area: a 10-ft square a level, or a dome of radius 3 ft + 1 a level
  duration: 1 minute/level
  save: ref
  onSave: later
  resistance: true
  zone: true
  outcomes:
    - { kind: damage, amount: 1d6 + level, type: cold, onSave: nothing, when: [enter] }
  byHand: Tick whoever steps through a breach in the flat wall. One beside it as it forms may save to spoil it.
  summary: Ice an inch thick a level, with 3 hit points an inch for each 10-ft square; Strength DC 15 + level breaks it. Anyone next to it as it forms can spoil the spell with a Reflex save. Stepping through a breach in the flat kind does 1d6 cold + 1 a level. Fire does it full damage, and leaves steam for 10 minutes.
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Whirlwind:
  level: 8
  descriptors: [air]
  range: long
  targets: area
  area: a cyclone 10 ft wide at the foot and 30 ft tall
  duration: 1 round/level
  save: ref
  resistance: true
  again: free
  outcomes:
    - { kind: damage, amount: 3d6, targetIsNot: [huge, gargantuan, colossal] }
    - {
        kind: reminder,
        text: 'it is carried along, and takes 1d8 on each of the caster’s turns with no save',
        own: [turn],
        secondSave: ref,
        targetIsNot: [large, huge, gargantuan, colossal],
      }
  summary: A cyclone moves 60 ft a round, steered by a standard action. Creatures up to Large that it touches save or take 3d6. Those up to Medium who fail save again or are carried, for 1d8 a round, until the caster drops them. Out of range it runs wild for 1d3 rounds and dies.
  byHand: Use it again on whoever it touches later. The damage to those that it carries.
  reason: It draws on local wind.

Wind Wall:
  level: 3
  descriptors: [air]
  range: medium
  targets: none
  area: 10 ft long and 5 ft high, each a level
  duration: 1 round/level
  resistance: true
  zone: true
  outcomes:
    - {
        kind: reminder,
        text: 'arrows and bolts that cross it miss, and other missiles miss 30% of the time',
        against: [ranged attack roll],
        when: [inside],
      }
  byHand: Tick those whom it shelters. Gases and small fliers cannot pass.
  summary: An unseen updraught of any outline turns aside all arrows and bolts, and gives other missiles a 30% miss chance, boulders aside. Gases, gaseous creatures and fliers up to Small cannot cross.
  reason: It draws on local wind.

Word of Chaos:
  level: 7
  descriptors: [chaotic, sonic]
  somatic: false
  range: 40
  targets: area
  area: 40-ft radius around the caster
  save: will
  onSave: partial
  resistance: true
  maxHd: level
  outcomes:
    - { kind: condition, condition: deafened, lasts: 1d4 rounds, targetIsNot: [chaotic] }
    - { kind: condition, condition: stunned, lasts: 1 round, maxHd: level - 1, targetIsNot: [chaotic] }
    - { kind: condition, condition: confused, lasts: 1d10 minutes, maxHd: level - 5, targetIsNot: [chaotic] }
    - {
        kind: condition,
        condition: confused,
        lasts: 1 round,
        onSave: only,
        maxHd: level - 5,
        targetIsNot: [chaotic],
      }
    - { kind: condition, condition: dead, maxHd: level - 10, except: [construct], targetIsNot: [chaotic] }
    - {
        kind: damage,
        amount: 3d6 + (level up to 25),
        onSave: only,
        maxHd: level - 10,
        except: [construct],
        targetIsNot: [chaotic],
      }
  summary: 'Strikes the nonchaotic whose HD do not pass the caster level: deaf 1d4 rounds (save negates). Below that level, stunned 1 round (save negates). Five or more below, confused 1d10 minutes (save: 1 round). Ten or more below, death (save: 3d6 + 1 a level, +25 at most). The effects add up, on one save. Such creatures from other planes are also banished for a day (Will at −4).'
  byHand: 'On the caster’s home plane, visitors from other planes that are not chaotic are banished for a day unless they make a Will save at −4.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.
