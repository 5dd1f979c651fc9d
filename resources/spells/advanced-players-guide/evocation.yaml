Arcane Concordance:
  level: 3
  range: personal
  targets: self
  area: 10-ft radius around the caster
  duration: 1 round/level
  summary: Arcane spells that allies cast within 10 ft of the caster have +1 enhancement to their DC, and a free Enlarge, Extend, Silent or Still, picked at this casting.
  reason: An evocation, but it makes no energy.

Ball Lightning:
  level: 4
  descriptors: [air, electricity]
  range: medium
  targets: area
  area: 5-ft globes
  duration: 1 round/level
  save: ref
  resistance: true
  again: move
  outcomes:
    - { kind: damage, amount: 3d6, type: electricity }
  summary: Two globes (three at level 11, four at 15, five at 19) fly 20 ft a round, all steered by one move action. Each stops in a creature's space and deals 3d6 electricity unless it saves, at −4 in metal armour.
  byHand: 'Two globes, and one more at levels 11, 15 and 19: use it once for each globe that strikes the same creature. Metal armour is −4 on the save.'
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Borrow Fortune:
  level: 3
  castingTime: immediate
  somatic: false
  range: personal
  targets: self
  duration: 2 rounds
  summary: The caster rerolls a d20 before hearing the result and keeps the better. For the next two rounds every d20 of theirs is rolled twice, and the worse counts.
  reason: An evocation, but it makes no energy.

Brilliant Inspiration:
  level: 6
  descriptors: [language-dependent]
  somatic: false
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  summary: The subject rolls twice and keeps the better on attacks, ability checks and skill checks. A natural 20 ends the spell.
  reason: An evocation, but it makes no energy.

Burning Gaze:
  level: 2
  descriptors: [fire]
  range: personal
  targets: 1
  duration: 1 round/level
  save: fort
  onSave: later
  resistance: true
  again: standard
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: 1d6, type: fire, when: [again] }
    - { kind: ongoing-damage, amount: 1d6, type: fire, save: ref, when: [again], secondSave: ref }
  summary: "For a standard action, one creature within 30 ft makes a Fortitude save or takes 1d6 fire, and then a Reflex save or catches alight: 1d6 each round until it passes one. Meeting the caster's eyes does no harm."
  byHand: It does nothing more to one who is on fire already.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Burst Bonds:
  level: 1
  somatic: false
  save: fort
  onSave: half
  resistance: true
  summary: Bonds take 1d6 a level (5d6 at most), ignoring hardness up to 10; magical ones save for half. A creature holding the caster is unhurt, but if it fails the caster gets a free escape at +1 luck a level, or a new save at +1 for every two levels (+5 at most). Being grappled calls for no concentration.
  reason: An evocation, but it makes no energy.

Campfire Wall:
  level: 3
  descriptors: [fire, light]
  range: close
  targets: none
  area: 20-ft radius around a fire
  duration: 2 hours/level
  resistance: true
  summary: A glowing shell round a campfire blocks sight both ways. Whatever comes in through it takes 1d6 fire and shines for 1d6 minutes, losing all concealment. It ends if the fire dies or is moved.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Cleanse:
  level: 5
  verbal: false
  range: personal
  targets: self
  outcomes:
    - { kind: healing, amount: 4d8 + (level up to 25) }
    - {
        kind: ends-conditions,
        conditions: [blinded, confused, dazzled, deafened, exhausted, fatigued, nauseated, sickened],
      }
    - { kind: restores }
    - { kind: dispel, of: [poison, disease], check: none }
  summary: The caster heals 4d8 + 1 a level (+25 at most) and is rid of ability damage, blindness, confusion, dazzle, deafness, disease, fatigue, exhaustion, nausea, poison and sickness. It is also break enchantment against one more effect.
  byHand: It also works as break enchantment on one more effect.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Contagious Flame:
  level: 6
  descriptors: [fire]
  range: close
  duration: 3 rounds
  resistance: true
  attack: ray
  missiles: (level + 1) / 4 at least 3 up to 5
  outcomes:
    - { kind: damage, amount: 4d6, type: fire }
  summary: Three rays (four at level 15, five at 19) deal 4d6 fire each. On the caster's later turns, to three rounds in all, a new ray leaps from each creature burned the round before to another within close range of it.
  byHand: 'On each later round of the three, a new ray leaps from everyone who was burned the round before.'
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Deadly Finale:
  level: 6
  descriptors: [sonic]
  range: close
  targets: level / 3 at least 1
  save: fort
  onSave: partial
  resistance: true
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: 2d8, type: sonic, onSave: nothing }
    - { kind: bleed, amount: 3d6 }
  summary: Ends the caster's bardic performance, which it needs. Each target takes 2d8 sonic and, unless it saves, bleeds 3d6 for 1d6 rounds.
  byHand: It ends the bardic performance. Stop the bleeding after 1d6 rounds.
  reason: Spells that make sound are allowed.

Deafening Song Bolt:
  level: 5
  descriptors: [sonic]
  range: close
  targets: 3
  attack: ray
  missiles: 3
  outcomes:
    - { kind: damage, amount: 3d10, type: sonic }
    - { kind: condition, condition: deafened, lasts: 1d6 rounds }
  summary: Three bolts of sound, shared as the caster likes. Each hit deals 3d10 sonic and deafens for 1d6 rounds.
  reason: Spells that make sound are allowed.

Detonate:
  level: 4
  descriptors: [acid, cold, electricity, fire]
  range: 30
  targets: area
  area: 30-ft radius around the caster
  duration: 2 rounds
  save: ref
  onSave: later
  resistance: true
  again: free
  uses: 1
  outcomes:
    - { kind: damage, amount: (level up to 10)d8, type: acid, when: [again], onSave: half, choice: Acid }
    - { kind: damage, amount: (level up to 10)d8, type: cold, when: [again], onSave: half, choice: Cold }
    - {
        kind: damage,
        amount: (level up to 10)d8,
        type: electricity,
        when: [again],
        onSave: half,
        choice: Electricity,
      }
    - { kind: damage, amount: (level up to 10)d8, type: fire, when: [again], onSave: half, choice: Fire }
  summary: 'One round later the caster bursts with the chosen energy: 1d8 a level (10d8 at most) within 15 ft and half that out to 30, with a save for half. The caster takes half, with no save.'
  byHand: 'Use it on the caster’s next turn, on those within 15 ft. Those out to 30 ft take half, and so does the caster, with no save.'
  verdict: ask
  under: energy
  reason: It makes energy from nothing.

Discordant Blast:
  level: 4
  descriptors: [sonic]
  range: 10
  targets: area
  area: 10-ft radius around the caster, or 30-ft cone
  resistance: true
  outcomes:
    - { kind: damage, amount: 3d6, type: sonic }
  summary: 3d6 sonic, and one bull rush against everyone, at caster level + Charisma, without provoking. Silence stops it.
  byHand: 'One bull rush against them all, at caster level + Charisma.'
  reason: Spells that make sound are allowed.

Draconic Reservoir:
  level: 3
  descriptors: [acid, cold, electricity, fire]
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: defence, defence: immune, against: [acid], pool: 6 * level up to 60, choice: Acid }
    - { kind: defence, defence: immune, against: [cold], pool: 6 * level up to 60, choice: Cold }
    - {
        kind: defence,
        defence: immune,
        against: [electricity],
        pool: 6 * level up to 60,
        choice: Electricity,
      }
    - { kind: defence, defence: immune, against: [fire], pool: 6 * level up to 60, choice: Fire }
  summary: Soaks up 6 points a level (60 at most) of one energy. As a swift action each round, the subject may spend 1d6 of what is stored on its next melee hit, which makes no new room. It does not add to protection from energy.
  byHand: As a swift action its bearer adds 1d6 of the stored energy to a melee attack.
  reason: It stores energy that strikes it, and makes none.

Dragon's Breath:
  level: 4
  descriptors: [acid, cold, electricity, fire]
  range: 30
  targets: area
  area: 30-ft cone or 60-ft line
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 12)d6, type: acid, choice: Acid }
    - { kind: damage, amount: (level up to 12)d6, type: cold, choice: Cold }
    - { kind: damage, amount: (level up to 12)d6, type: electricity, choice: Electricity }
    - { kind: damage, amount: (level up to 12)d6, type: fire, choice: Fire }
  summary: 1d6 a level (12d6 at most), as a cone of acid, cold or fire, or as a line of acid, electricity or fire.
  verdict: ask
  under: energy
  reason: It makes energy from nothing.

Elemental Aura:
  level: 3
  descriptors: [acid, cold, electricity, fire]
  range: personal
  targets: area
  duration: 1 round/level
  save: ref
  onSave: half
  resistance: true
  zone: true
  outcomes:
    - { kind: damage, amount: 2d6, type: acid, onSave: half, when: [cast, round], choice: Acid }
    - {
        kind: condition,
        condition: sickened,
        lasts: (level / 3 at least 1) rounds,
        when: [cast, round],
        choice: Acid,
      }
    - {
        kind: ongoing-damage,
        amount: 1,
        type: acid,
        rounds: level / 3 at least 1,
        when: [cast, round],
        choice: Acid,
      }
    - { kind: damage, amount: 2d6, type: cold, onSave: half, when: [cast, round], choice: Cold }
    - {
        kind: condition,
        condition: fatigued,
        lasts: until ended,
        targetIsNot: [fatigued, exhausted],
        when: [cast, round],
        choice: Cold,
      }
    - { kind: damage, amount: 2d6, type: electricity, onSave: half, when: [cast, round], choice: Electricity }
    - { kind: condition, condition: staggered, lasts: 1 round, when: [cast, round], choice: Electricity }
    - { kind: damage, amount: 2d6, type: fire, onSave: half, when: [cast, round], choice: Fire }
    - { kind: ongoing-damage, amount: 1d6, type: fire, save: ref, dc: 15, when: [cast, round], choice: Fire }
  summary: Creatures beside the caster take 2d6 of one energy at the casting and as each of the caster's turns starts. Acid also sickens and deals 1 a round, for 1 round every three levels; cold fatigues; electricity staggers for 1 round; fire sets alight. A save halves the damage and stops the rest.
  byHand: 'Tick whoever is next to the caster. Burning and acid do not add up: end the older.'
  verdict: ask
  under: energy
  reason: It makes energy from nothing.

Elemental Touch:
  level: 2
  descriptors: [acid, cold, electricity, fire]
  range: personal
  targets: 1
  duration: 1 round/level
  save: fort
  onSave: later
  again: standard
  attack: touch
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: 1d6, type: acid, onSave: nothing, when: [again], choice: Acid }
    - {
        kind: ongoing-damage,
        amount: 1,
        type: acid,
        rounds: level / 3 at least 1,
        when: [again],
        onSave: nothing,
        choice: Acid,
      }
    - {
        kind: condition,
        condition: sickened,
        lasts: (level / 3 at least 1) rounds,
        when: [again],
        choice: Acid,
        except: [undead, construct],
      }
    - { kind: damage, amount: 1d6, type: cold, onSave: nothing, when: [again], choice: Cold }
    - {
        kind: condition,
        condition: fatigued,
        lasts: until ended,
        targetIsNot: [fatigued, exhausted],
        when: [again],
        choice: Cold,
        except: [undead, construct],
      }
    - { kind: damage, amount: 1d6, type: electricity, onSave: nothing, when: [again], choice: Electricity }
    - {
        kind: condition,
        condition: staggered,
        lasts: 1 round,
        when: [again],
        choice: Electricity,
        except: [undead, construct],
      }
    - { kind: damage, amount: 1d6, type: fire, onSave: nothing, when: [again], choice: Fire }
  summary: The caster's touch, or one fist, claw or slam, deals 1d6 of one energy. Acid goes on for 1 a round, 1 round for every three levels, and sickens meanwhile; cold fatigues; electricity staggers for 1 round. Fortitude stops those conditions. Fire may set the victim alight.
  byHand: 'It also rides on one fist, claw or slam. The lingering acid does not add up: end the older. Fire may set the target alight.'
  verdict: ask
  under: energy
  reason: It makes energy from nothing.

Fire Breath:
  level: 2
  descriptors: [fire]
  range: 15
  targets: area
  area: 15-ft cone
  duration: 1 round/level
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: 4d6, type: fire, when: [cast] }
  summary: Three breaths of flame, a standard action each, dealing 4d6, then 2d6, then 1d6.
  byHand: 'Two more breaths while it lasts, of 2d6 and then 1d6.'
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Fire of Entanglement:
  level: 2
  castingTime: swift
  range: special
  duration: 1 round/level
  save: ref
  onSave: partial
  resistance: true
  outcomes:
    - { kind: condition, condition: entangled }
    - { kind: condition, condition: entangled, lasts: 1 round, onSave: only }
  summary: The next foe that the caster smites is entangled, and cannot move at all if it starts its turn beside them. A save cuts it to 1 round.
  byHand: Name the creature that the smite strikes. It cannot move if it starts its turn beside the caster.
  verdict: prohibited
  under: alignment
  reason: It works through smite evil, and Rocksfall has no alignments.

Fire of Judgment:
  level: 3
  castingTime: swift
  range: special
  duration: 1 round/level
  save: will
  onSave: partial
  resistance: true
  outcomes:
    - {
        kind: damage,
        amount: 1d6,
        when: [turn],
        onSave: nothing,
        targetIsNot: [undead, evil and outsider, evil and dragon],
      }
    - {
        kind: damage,
        amount: 1d10,
        when: [turn],
        onSave: nothing,
        targetIs: [undead, evil and outsider, evil and dragon],
      }
    - {
        kind: reminder,
        text: it takes the damage again for each attack on anyone but the caster,
        own: [attack],
      }
  summary: The next foe that the caster smites takes 1d6 as each of its turns starts and whenever it attacks anyone else, past any DR; 1d10 for the undead and for evil outsiders and dragons. A save cuts it to 1 round.
  byHand: Name the creature that the smite strikes. One that saves burns for a single round.
  verdict: prohibited
  under: alignment
  reason: It works through smite evil, and Rocksfall has no alignments.

Fire of Vengeance:
  level: 4
  descriptors: [fire]
  castingTime: swift
  range: special
  duration: special
  again: free
  uses: 1
  outcomes:
    - { kind: damage, amount: 3d8, type: fire, when: [again] }
  summary: The next foe that the caster smites takes 3d8 fire, once, on making an attack that leaves the caster out while the smite lasts.
  byHand: Use it when the smitten foe first attacks someone else. It ends with the smite.
  verdict: prohibited
  under: alignment
  reason: It works through smite evil, and Rocksfall has no alignments.

Fire Snake:
  level: 5
  descriptors: [fire]
  range: 60
  targets: area
  area: a winding line of one 5-ft square a level
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 15)d6, type: fire }
  summary: Flame winds from the caster along any path of adjoining squares, for 1d6 a level (15d6 at most).
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Flare Burst:
  level: 1
  descriptors: [light]
  somatic: false
  range: close
  targets: area
  area: 10-ft radius
  save: fort
  resistance: true
  countsAs: [visual]
  outcomes:
    - { kind: condition, condition: dazzled, lasts: 1 minute, targetIsNot: [blinded, dazzled] }
  summary: A flash dazzles those who fail and can see, for 1 minute.
  reason: Spells that make light are allowed.

Holy Whisper:
  level: 3
  descriptors: [good]
  range: 30
  targets: area
  area: 30-ft cone
  save: fort
  resistance: true
  outcomes:
    - { kind: condition, condition: sickened, lasts: 1 round/level, targetIs: [evil], only: [living] }
    - { kind: damage, amount: 2d8, only: [undead] }
    - { kind: damage, amount: 2d8, only: [outsider, dragon], targetIs: [evil] }
    - {
        kind: modifier,
        stats: [attack, damage],
        amount: 2,
        type: sacred,
        lasts: 1 round,
        targetIs: [good],
        onSave: nothing,
      }
  summary: Evil creatures that fail are sickened for 1 round a level, and the undead and evil outsiders and dragons also take 2d8. Good ones have +2 sacred to attack and damage for 1 round.
  byHand: An outsider takes the damage only if it has the evil subtype.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Hydraulic Push:
  level: 1
  descriptors: [water]
  range: close
  resistance: true
  attack: bull-rush
  attackBonus: level
  attackAbility: best mental
  outcomes:
    - {
        kind: reminder,
        text: 'pushed back 5 ft, and 5 more for each 5 by which the check won',
        lasts: 1 round,
      }
  summary: A jet of water bull rushes one target, at caster level + the best mental modifier, without provoking. It douses ordinary fire there.
  byHand: 'Move the target: 5 ft, and 5 more for each 5 by which the check won. Ordinary fires go out.'
  reason: It moves water, which the rules allow.

Hydraulic Torrent:
  level: 3
  descriptors: [water]
  range: 60
  targets: area
  area: 60-ft line
  resistance: true
  attack: bull-rush
  attackBonus: level
  attackAbility: best mental
  outcomes:
    - {
        kind: reminder,
        text: 'pushed back 5 ft, and 5 more for each 5 by which the check won',
        lasts: 1 round,
      }
  summary: Water bull rushes everything in line, of any size, on one roll at caster level + the best mental modifier. That sum is its Strength for breaking fixed things. It douses ordinary fires.
  byHand: 'Move the target: 5 ft, and 5 more for each 5 by which the check won. Ordinary fires go out.'
  reason: It moves water, which the rules allow.

Light Lance:
  level: 2
  descriptors: [good, light]
  range: personal
  targets: self
  duration: (1 + level) rounds
  summary: A +1 holy lance of light fills a free hand until let go. Held aloft as a standard action, it lights 90 ft brightly, and its beam shows 2 miles further by night each round.
  verdict: prohibited
  under: alignment
  reason: Its lance is holy, which works by alignment.

Pain Strike:
  level: 3
  descriptors: [evil]
  range: close
  duration: 1 round/level
  save: fort
  resistance: true
  only: [living]
  countsAs: [pain]
  outcomes:
    - { kind: damage, amount: 1d6, nonlethal: true, repeats: (level - 1 up to 9) rounds }
    - { kind: condition, condition: sickened }
  summary: Agony deals 1d6 nonlethal a round, for 10 rounds at most, and sickens the victim. The caster has +4 circumstance to Intimidate it.
  byHand: The caster has +4 to Intimidate it.
  verdict: ask
  under: alignment
  reason: Its only tie to alignment is its descriptor.

Pain Strike, Mass:
  level: 5
  descriptors: [evil]
  range: close
  targets: level
  duration: 1 round/level
  save: fort
  resistance: true
  only: [living]
  countsAs: [pain]
  outcomes:
    - { kind: damage, amount: 1d6, nonlethal: true, repeats: (level - 1 up to 9) rounds }
    - { kind: condition, condition: sickened }
  summary: Agony deals each victim 1d6 nonlethal a round, for 10 rounds at most, and sickens it. The caster has +4 circumstance to Intimidate them.
  byHand: The caster has +4 to Intimidate it.
  verdict: ask
  under: alignment
  reason: Its only tie to alignment is its descriptor.

Rebuke:
  level: 4
  descriptors: [sonic]
  range: 20
  targets: area
  area: enemies within 20 ft
  save: fort
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8 / 2, type: sonic, onSave: half }
    - { kind: damage, amount: (level / 2 up to 5)d8 / 2, onSave: half }
    - { kind: condition, condition: staggered, lasts: 1 round }
  summary: 1d8 for every two levels (5d8 at most), half sonic and half divine, and staggered for 1 round. Followers of the caster's god instead take 1d6 a level (10d6 at most) and are stunned for 1d4 rounds. A save halves the damage and stops the rest.
  byHand: Each half has its own roll here. A foe of the caster’s own faith takes 1d6 a level (10d6 at most) and is stunned for 1d4 rounds instead.
  reason: Spells that make sound are allowed.

Resounding Blow:
  level: 4
  descriptors: [sonic]
  castingTime: swift
  somatic: false
  range: personal
  targets: self
  duration: 1 round/level
  save: fort
  onSave: later
  outcomes:
    - { kind: weapon, of: [manufactured and melee], extra: 1d6 sonic }
    - {
        kind: reminder,
        text: a hit with judgment or smite staggers for a round; a critical stuns for a round and deafens for 1d6 (Fortitude negates),
        own: [attack],
      }
  summary: The melee weapon in the caster's hand adds 1d6 sonic until let go. Under a judgment or smite a hit staggers for 1 round, and any critical stuns for 1 round and deafens for 1d6. One Fortitude save stops those conditions.
  byHand: 'Staggering, stunning and deafening.'
  reason: Spells that make sound are allowed.

River of Wind:
  level: 4
  descriptors: [air]
  range: 120
  targets: area
  area: 120-ft line
  duration: 1 round/level
  save: fort
  onSave: partial
  resistance: true
  zone: true
  countsAs: [hindering]
  outcomes:
    - { kind: damage, amount: 4d6, nonlethal: true, onSave: half, when: [cast], targetIsNot: [air] }
    - { kind: condition, condition: prone, lasts: until ended, when: [cast, turn], targetIsNot: [air] }
    - { kind: damage, amount: 2d6, nonlethal: true, when: [turn], targetIsNot: [air] }
    - { kind: damage, amount: 1d6, nonlethal: true, when: [turn], onSave: only, targetIsNot: [air] }
  summary: 4d6 nonlethal and knocked prone; a save halves it and keeps them up. Starting a turn in the wind means 2d6 nonlethal, 20 ft back and prone, or just 1d6 on a save. Air creatures and those with freedom of movement ignore it.
  byHand: One that fails on its turn is pushed 20 ft.
  reason: It draws on local wind.

Saving Finale:
  level: 1
  descriptors: [mind-affecting]
  castingTime: immediate
  range: close
  save: will
  resistance: true
  harmless: true
  only: [living]
  summary: Ends the caster's bardic performance, so that one creature under it rerolls a save that it has just failed.
  reason: An evocation, but it makes no energy.

Screech:
  level: 3
  descriptors: [sonic]
  somatic: false
  range: 30
  targets: area
  area: enemies within 30 ft
  save: fort
  resistance: true
  summary: Enemies who fail are startled, and at once provoke from everyone who threatens them.
  reason: Spells that make sound are allowed.

Sirocco:
  level: 6
  descriptors: [air, fire]
  range: medium
  targets: area
  area: 20-ft radius, 60 ft high
  duration: 1 round/level
  save: fort
  onSave: partial
  resistance: true
  zone: true
  outcomes:
    - {
        kind: damage,
        amount: 4d6 + level,
        type: fire,
        onSave: half,
        targetIsNot: [water],
        when: [cast, round],
      }
    - {
        kind: damage,
        amount: (4d6 + level) * 2,
        type: fire,
        onSave: half,
        targetIs: [water],
        when: [cast, round],
      }
    - { kind: condition, condition: prone, lasts: until ended, when: [cast, round] }
    - { kind: condition, condition: fatigued, lasts: until ended, onSave: nothing, when: [cast, round] }
    - { kind: roll-bonus, roll: save, amount: -4, targetIs: [water] }
  summary: Each round, scorching wind deals 4d6 fire + 1 a level and knocks prone; a save halves it and keeps them up. Any damage fatigues, or exhausts the fatigued. Fliers need Fly DC 15 to stay aloft. Water creatures save at −4 and take double.
  byHand: 'Only those who take damage tire. Fliers need DC 15 Fly, or fall.'
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Spark:
  level: 0
  descriptors: [fire]
  range: close
  targets: none
  save: fort
  onSave: later
  resistance: true
  summary: Lights one tiny, flammable thing that nobody holds, in any weather.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Spiritual Ally:
  level: 4
  descriptors: [force]
  range: medium
  duration: 1 round/level
  resistance: true
  again: free
  attack: melee
  attackAbility: wis
  targets: 1
  outcomes:
    - { kind: damage, amount: 1d10 + (level / 3 up to 5), type: force }
  byHand: Moving it takes a swift action. Further attacks for a high base attack bonus, flanking, and attacks of opportunity.
  summary: A warrior of force attacks at the caster's base attack + Wisdom for 1d10 + 1 for every three levels (+5 at most), past DR. It flanks, takes attacks of opportunity, and flies 30 ft for a swift action. Weapons cannot hurt it, but failing against spell resistance ends it.
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Stormbolts:
  level: 8
  descriptors: [electricity]
  range: 30
  targets: area
  area: 30-ft radius around the caster
  save: fort
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 20)d8, type: electricity, onSave: half }
    - { kind: condition, condition: stunned, lasts: 1 round }
  summary: Those whom the caster does not spare take 1d8 electricity a level (20d8 at most) and spend 1 round stunned. A save halves the damage and stops the stun.
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Thundering Drums:
  level: 3
  descriptors: [sonic]
  range: 15
  targets: area
  area: 15-ft cone
  save: fort
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 5)d8, type: sonic, onSave: half }
    - { kind: condition, condition: prone, lasts: until ended }
  summary: 1d8 sonic a level (5d8 at most) and knocked prone. A save halves it and keeps them up.
  reason: Spells that make sound are allowed.

Twilight Knife:
  level: 3
  descriptors: [force]
  range: close
  targets: 1
  duration: 1 round/level
  resistance: true
  again: free
  attack: melee
  attackAbility: best mental
  outcomes:
    - { kind: damage, amount: 1d4, type: force, when: [again] }
  summary: A floating knife flanks and stabs whomever the caster attacks, at base attack + Intelligence or Charisma, for 1d4 force (19–20) and 1d6 sneak attack for every four levels. Failing against spell resistance ends it.
  byHand: 'Once a round, on the caster’s own target. It threatens on 19 too. When it flanks, add +2 and 1d6 for every four levels. It adds Intelligence or Charisma, never Wisdom.'
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Vortex:
  level: 7
  descriptors: [water]
  range: long
  targets: area
  area: a whirlpool 30 ft wide and 50 deep
  duration: 1 round/level
  save: ref
  resistance: true
  again: free
  outcomes:
    - { kind: damage, amount: 3d6, type: bludgeoning, targetIsNot: [huge, gargantuan, colossal] }
    - {
        kind: reminder,
        text: 'it is carried along, and takes 1d8 on each of the caster’s turns with no save',
        own: [turn],
        secondSave: ref,
        targetIsNot: [large, huge, gargantuan, colossal],
      }
  summary: Large or smaller swimmers that fail take 3d6 bludgeoning. Medium or smaller ones then save again or are held, for 1d8 a round. A boat up to 30 ft takes 6d6 and is caught; a longer one, or Profession (sailor) DC 25, means half and sailing free.
  byHand: Use it again on whoever it touches later. The damage to those that it carries.
  reason: It moves water, which the rules allow.

Wake of Light:
  level: 2
  descriptors: [good]
  range: 120
  targets: none
  area: a path 10 ft wide and up to 120 long
  duration: 1 round/level
  resistance: true
  summary: Glowing mist trails the caster's mount. Good creatures cross difficult terrain on it freely, and evil ones find it difficult terrain.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Winds of Vengeance:
  level: 9
  descriptors: [air]
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: defence, defence: immune, against: [attack and ranged, inhaled] }
  summary: The caster flies at 60 ft, breathes anywhere, and is untouched by missiles, gases and wind. As an immediate action, a foe who hits in melee takes 5d8 bludgeoning and is knocked prone or blown away; Fortitude halves it and stops the rest.
  byHand: 'Flying at 60 ft. As an immediate action, one who hits in melee takes 5d8 and falls prone (Fortitude for half, and standing).'
  reason: It draws on local wind.

Wrathful Mantle:
  level: 3
  descriptors: [force, light]
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [saves], amount: level / 4 up to 5, type: resistance }
  summary: The subject shines like a torch, with +1 resistance to saves for every four levels (+5 at most). A swift action ends it in a burst of 2d8 force to everyone within 5 ft.
  byHand: 'Its bearer may end it as a swift action, for 2d8 force to all within 5 ft.'
  verdict: ask
  under: energy
  reason: It makes force from nothing.
