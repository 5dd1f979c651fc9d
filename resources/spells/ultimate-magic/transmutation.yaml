Acute Senses:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [perception], amount: 10 + 10 * (level / 8) up to 30, type: enhancement }
  summary: Perception is at +10 (enhancement), +20 from level 8 and +30 from level 16.

Age Resistance:
  level: 6
  range: personal
  targets: self
  duration: 24 hours
  summary: The caster's Strength, Dexterity and Constitution suffer nothing from middle or old age.

Age Resistance, Greater:
  level: 7
  range: personal
  targets: self
  duration: 24 hours
  summary: The caster's Strength, Dexterity and Constitution suffer nothing from age, however great.

Age Resistance, Lesser:
  level: 4
  range: personal
  targets: self
  duration: 24 hours
  summary: Middle age's −1 to Strength, Dexterity and Constitution is set aside. Later ages still take their toll.

Allegro:
  level: 2
  somatic: false
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: condition, condition: hasted }
    - { kind: ends-conditions, conditions: [slowed] }
  summary: The caster is hasted while a bardic performance, already begun, goes on. Ending the spell as an immediate action buys a reroll of a Reflex save or Dexterity skill check.
  byHand: It ends with the bardic performance. It may be given up for a reroll of a Reflex save or a Dexterity skill.

Anthropomorphic Animal:
  level: 3
  subschool: polymorph
  duration: 1 hour/level
  save: fort
  resistance: true
  only: [animal]
  summary: An animal stands upright, with hands, Intelligence 3 and one of the caster's languages. It keeps only its land speed and any bite, and is proficient with no weapon.

Arboreal Hammer:
  level: 4
  range: medium
  targets: none
  duration: 1 round/level
  summary: 'A tree slams one foe each round, with Strength 10 + level, at level + its modifier, for dice + 1½ times that modifier. Huge: −2 to hit, 2d6, reach 15 ft. Gargantuan, from level 11: −4, 3d6, 20 ft. Colossal, from level 16: −8, 4d6, 30 ft. A move action changes the foe.'
  reason: It stirs a tree that is already there.

Atavism:
  level: 4
  range: close
  duration: 1 minute/level
  save: fort
  resistance: true
  only: [animal]
  welcome: true
  outcomes:
    - { kind: modifier, stats: [attack, damage, saves, skills, ability-checks], amount: 2 }
    - { kind: modifier, stats: [ac], amount: 4 }
  summary: An animal has +2 on its rolls, damage and DCs, +4 AC and CMD, and 2 more hit points a Hit Die, and forgets every trick but attack. Nothing for one that is already advanced.
  byHand: '2 more hit points for each Hit Die, and +2 to its DCs. It keeps no trick but attack. It does nothing for an advanced animal.'

Atavism, Mass:
  level: 8
  range: close
  targets: level
  duration: 1 minute/level
  save: fort
  resistance: true
  only: [animal]
  welcome: true
  outcomes:
    - { kind: modifier, stats: [attack, damage, saves, skills, ability-checks], amount: 2 }
    - { kind: modifier, stats: [ac], amount: 4 }
  summary: Each animal has +2 on its rolls, damage and DCs, +4 AC and CMD, and 2 more hit points a Hit Die, and forgets every trick but attack. Nothing for those already advanced.
  byHand: '2 more hit points for each Hit Die, and +2 to its DCs. It keeps no trick but attack. It does nothing for an advanced animal.'

Badger's Ferocity:
  level: 2
  range: close
  targets: level / 3
  duration: concentration
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: weapon, of: [manufactured and piercing, manufactured and slashing], keen: true }
  summary: One piercing or slashing weapon for every three levels, each in different hands, has its threat range doubled while it stays in range.

Bestow Grace of the Champion:
  level: 7
  descriptors: [good, lawful]
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: A lawful good creature that is no paladin detects evil, ignores disease and fear, and adds its Charisma bonus to saves. Once each it can smite evil and lay hands on itself, at half the caster's level.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Blade of Bright Victory:
  level: 3
  descriptors: [good]
  duration: 1 minute/level
  save: will
  harmless: true
  outcomes:
    - { kind: weapon, of: [manufactured], counts: [ghost touch] }
    - { kind: modifier, stats: [cmd], amount: level / 2, type: sacred, against: [disarm, sunder] }
  summary: A paladin's bonded weapon has ghost touch, and changes its kind of damage for a swift action. CMD to keep it whole and in hand gains half the level, as a sacred bonus.
  byHand: A swift action changes its kind of damage. The CMD bonus guards that weapon only.
  verdict: ask
  under: alignment
  reason: Its only tie to alignment is its descriptor.

Blade of Dark Triumph:
  level: 3
  descriptors: [evil]
  duration: 1 minute/level
  save: will
  harmless: true
  outcomes:
    - { kind: weapon, of: [manufactured], counts: [ghost touch] }
    - { kind: modifier, stats: [cmd], amount: level / 2, type: profane, against: [disarm, sunder] }
  summary: An antipaladin's boon weapon has ghost touch, and changes its kind of damage for a swift action. CMD to keep it whole and in hand gains half the level, as a profane bonus.
  byHand: A swift action changes its kind of damage. The CMD bonus guards that weapon only.
  verdict: ask
  under: alignment
  reason: Its only tie to alignment is its descriptor.

Blessing of the Mole:
  level: 3
  castingTime: 1 round
  range: close
  targets: level
  duration: 1 minute/level
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [stealth], amount: 2, type: competence }
  summary: Each subject sees 30 ft in the dark, and has +2 competence on Stealth.
  byHand: Darkvision to 30 ft.

Boiling Blood:
  level: 2
  range: medium
  targets: level / 3
  duration: concentration
  afterConcentration: 1 round/level
  save: fort
  resistance: true
  outcomes:
    - { kind: damage, amount: 1, type: fire, targetIsNot: [orc], when: [cast] }
    - { kind: damage, amount: 1, type: fire, targetIsNot: [orc], when: [round], onSave: nothing }
    - { kind: modifier, stats: [str], amount: 2, type: morale, targetIs: [orc], onSave: nothing }
  summary: Each target that has blood takes 1 fire a round; an orc has +2 morale to Strength instead. It lasts 1 round a level after concentration ends.
  byHand: The bloodless are immune. End it a round a level after concentration stops.
  verdict: ask
  under: energy
  reason: It makes heat from nothing.

Burrow:
  level: 3
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  summary: The subject digs through loose ground at 15 ft (10 in medium or heavy armour or load) and through stone at 5. It cannot run or charge, must hold its breath, and leaves no lasting tunnel.

Control Construct:
  level: 7
  range: close
  duration: concentration
  only: [construct]
  summary: The caster commands a construct, with a Spellcraft check each round against 10 + its HD, or opposed if its master is there and resists.

Countless Eyes:
  level: 3
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: defence, defence: immune, against: [flanking] }
  summary: Eyes open all over the subject, which sees in every direction and so is never flanked.

Dance of a Hundred Cuts:
  level: 4
  somatic: false
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: modifier, stats: [melee-attack, acrobatics, ac], amount: level / 3 up to 5, type: morale }
    - { kind: modifier, stats: [damage], amount: level / 3 up to 5, type: morale, against: [melee] }
    - { kind: reminder, text: it ends unless it moves 10 ft or attacks in melee this round, own: [turn] }
  summary: +1 morale for every three levels (+5 at most) to melee attacks and damage, Acrobatics and AC, the last lost with Dexterity. It ends in any round without a melee attack or a 10-ft move.
  byHand: The AC bonus is lost with Dex to AC.

Dance of a Thousand Cuts:
  level: 6
  somatic: false
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: modifier, stats: [melee-attack, acrobatics, ac], amount: level / 3 up to 5, type: morale }
    - { kind: modifier, stats: [damage], amount: level / 3 up to 5, type: morale, against: [melee] }
    - { kind: reminder, text: it ends unless it moves 10 ft or attacks in melee this round, own: [turn] }
    - { kind: condition, condition: hasted }
  summary: Haste, and +1 morale for every three levels (+5 at most) to melee attacks and damage, Acrobatics and AC, the last lost with Dexterity. It ends in any round without a melee attack or a 10-ft move.
  byHand: The AC bonus is lost with Dex to AC.

Darkvision, Greater:
  level: 4
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: The subject sees 120 ft in the dark, without colour.

Disfiguring Touch:
  level: 2
  descriptors: [curse]
  duration: 1 day/level
  save: will
  resistance: true
  attack: touch
  choices: [5 ft slower, Another curse]
  outcomes:
    - { kind: modifier, stats: [str], amount: 2, penalty: true, choice: −2 Strength }
    - { kind: modifier, stats: [dex], amount: 2, penalty: true, choice: −2 Dexterity }
    - { kind: modifier, stats: [con], amount: 2, penalty: true, choice: −2 Constitution }
    - { kind: modifier, stats: [int], amount: 2, penalty: true, choice: −2 Intelligence }
    - { kind: modifier, stats: [wis], amount: 2, penalty: true, choice: −2 Wisdom }
    - { kind: modifier, stats: [cha], amount: 2, penalty: true, choice: −2 Charisma }
    - { kind: modifier, stats: [attack], amount: 2, penalty: true, choice: −2 to hit }
    - { kind: modifier, stats: [saves], amount: 2, penalty: true, choice: −2 to saves }
  summary: 'A deformity costs the target one of these: 2 from an ability score, −2 on attacks, −2 on saves, or 5 ft of speed.'

Divine Pursuit:
  level: 5
  range: personal
  targets: self
  duration: 1 minute/level
  summary: The caster copies one burrow, climb, fly or swim speed from a creature within 60 ft that they have hurt, and can breathe while using it. It ends if the quarry gets 1,000 ft away.

Echolocation:
  level: 5
  descriptors: [sonic]
  somatic: false
  range: personal
  targets: self
  duration: 10 minutes/level
  summary: The caster has blindsight to 40 ft, unless deaf or in silence. Dragons, bats and their like hear it.

Eruptive Pustules:
  level: 3
  descriptors: [acid]
  range: personal
  targets: self
  duration: 1 minute/level
  save: fort
  onSave: later
  resistance: true
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: 1d6, type: acid, when: [struck], onSave: nothing }
    - { kind: condition, condition: sickened, lasts: 1 round, when: [struck], except: [undead, construct] }
  summary: Whoever strikes the caster by hand or held weapon takes 1d6 acid, and saves or is sickened for 1 round (nauseated, after a critical hit).
  byHand: After a critical hit the attacker is nauseated instead.
  reason: It conjures acid as matter, not as energy from nothing.

Excruciating Deformation:
  level: 3
  subschool: polymorph
  descriptors: [evil, pain]
  duration: 1 round/level
  save: fort
  onSave: later
  resistance: true
  attack: touch
  outcomes:
    - { kind: damage, amount: 2d6, nonlethal: true, when: [turn] }
    - { kind: ability-damage, ability: dex, amount: 1, when: [turn] }
    - { kind: ability-damage, ability: con, amount: 1, when: [turn] }
  summary: Each round the target takes 2d6 nonlethal and 1 damage each to Dexterity and Constitution, and is 10 ft slower. A free Fortitude save on its turn spares it for that round.
  byHand: Its speed is 10 ft less in a round when it fails.
  verdict: ask
  under: alignment
  reason: Its only tie to alignment is its descriptor.

Fickle Winds:
  level: 5
  descriptors: [air]
  range: special
  targets: level
  duration: 1 minute/level
  resistance: true
  harmless: true
  summary: Each subject carries a wind wall that turns arrows and bolts aside, but not its own. A Large creature counts as 4 subjects, Huge 8, Gargantuan 16 and Colossal 32. The book prints no range.
  reason: It draws on local wind.

Forced Quiet:
  level: 1
  descriptors: [sonic]
  verbal: false
  range: medium
  duration: 1 round/level
  save: will
  resistance: true
  welcome: true
  outcomes:
    - { kind: modifier, stats: [saves], amount: 2, against: [sonic] }
    - { kind: modifier, stats: [stealth], amount: 4, type: circumstance }
  summary: The target cannot shout, though it can cast. Its sonic DCs are 2 lower, and it has +2 on saves against sound and +4 circumstance on Stealth.
  byHand: 'It cannot shout, and its sonic effects have −2 DC.'

Frostbite:
  level: 1
  descriptors: [cold]
  resistance: true
  attack: touch
  uses: level
  outcomes:
    - { kind: damage, amount: 1d6 + level, type: cold, nonlethal: true }
    - { kind: condition, condition: fatigued, lasts: until ended, targetIsNot: [fatigued, exhausted] }
  summary: One touch a level, each for 1d6 + level nonlethal cold. The victim is fatigued, never exhausted, until that damage heals.
  byHand: The fatigue ends when the nonlethal damage is healed.
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Holy Ice:
  level: 5
  descriptors: [cold, good, water]
  range: medium
  targets: none
  area: a wall or javelins
  duration: 1 minute/level
  save: ref
  onSave: later
  resistance: true
  summary: Either a wall of ice that burns like holy water, where crossing a breach deals 1d6 + level, half of it cold; or one javelin a level (15 at most), thrown at base attack + Wisdom, each for 1d6, 1 cold and 1 of holy water.
  verdict: prohibited
  under: alignment
  reason: Its holy water works by alignment.

Ice Body:
  level: 7
  descriptors: [cold]
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: defence, defence: dr, against: [weapon damage], unless: [magic], points: 5 }
    - {
        kind: defence,
        defence: immune,
        against:
          [
            cold,
            blindness,
            critical hits,
            ability damage,
            deafness,
            disease,
            electricity,
            poison,
            stunning,
            inhaled,
          ],
      }
    - { kind: defence, defence: vulnerable, against: [fire] }
  summary: The caster has the cold subtype and DR 5/magic, swims through ice and snow, and punches like a club + 1 cold. They ignore electricity, critical hits, ability damage, poison, disease, stunning, blindness, deafness and drowning, and cannot drink.
  byHand: 'The club-like fists, burrowing through ice, and whatever else needs a living body. It cannot drink.'
  reason: It only changes the caster's body.

Imbue with Aura:
  level: 2
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  summary: Magic reads and treats the target as having the alignment of the caster's clerical aura.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Malfunction:
  level: 4
  range: close
  duration: 1 round/level
  save: fort
  resistance: true
  only: [construct]
  countsAs: [objects]
  outcomes:
    - {
        kind: reminder,
        text: 'as if confused: on a d100, 1–25 acts as it likes, 26–50 does nothing, 51–75 hurts itself, 76–100 attacks the nearest',
        own: [turn],
      }
  summary: A construct is confused, and stands idle where another would babble.

Masterwork Transformation:
  level: 2
  castingTime: 1 hour
  summary: One weapon, armour, shield or tool, or 50 missiles, becomes masterwork for good. The book asks for reagents worth the difference in price.

Monstrous Physique I:
  level: 3
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small monstrous humanoid }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium monstrous humanoid }
  summary: "The caster becomes a monstrous humanoid. Small: +2 Dexterity, +1 natural armour. Medium: +2 Strength, +2 natural armour. It gives the form's climb, fly or swim to 30 ft, darkvision, low-light vision and scent."
  byHand: 'The form’s attacks, movement and senses.'

Monstrous Physique II:
  level: 4
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small monstrous humanoid }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium monstrous humanoid }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny monstrous humanoid }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large monstrous humanoid }
  summary: 'As monstrous physique I, with speeds to 60 ft, grab, pounce and trip, and two more sizes. Tiny: +4 Dexterity, −2 Strength, +1 natural armour. Large: +4 Strength, −2 Dexterity, +4 natural armour.'
  byHand: 'The form’s attacks, movement and senses.'

Monstrous Physique III:
  level: 5
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small monstrous humanoid }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium monstrous humanoid }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny monstrous humanoid }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large monstrous humanoid }
    - { kind: size, to: Diminutive, str: -4, dex: 6, natural: 1, choice: Diminutive monstrous humanoid }
    - { kind: size, to: Huge, str: 6, dex: -4, natural: 6, choice: Huge monstrous humanoid }
  summary: 'As monstrous physique II, with speeds to 90 ft, burrow 30, blindsense, constrict, poison, rake, trample and web, and two more sizes. Diminutive: +6 Dexterity, −4 Strength, +1 natural armour. Huge: +6 Strength, −4 Dexterity, +6 natural armour.'
  byHand: 'The form’s attacks, movement and senses.'

Monstrous Physique IV:
  level: 6
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small monstrous humanoid }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium monstrous humanoid }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny monstrous humanoid }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large monstrous humanoid }
    - { kind: size, to: Diminutive, str: -4, dex: 6, natural: 1, choice: Diminutive monstrous humanoid }
    - { kind: size, to: Huge, str: 6, dex: -4, natural: 6, choice: Huge monstrous humanoid }
  summary: As monstrous physique III, with fly or swim to 120 ft, burrow 60, tremorsense, breath, rend, roar and spikes. The form's energy defences become resistance 20 and its poison immunity +8 on saves; its vulnerabilities come too.
  byHand: 'The form’s attacks, movement and senses. Its resistances, at 20, and its vulnerabilities. +8 against poison, if the form is immune.'

Oracle's Vessel:
  level: 4
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  summary: The subject has the good side of the caster's oracle curse, and none of the bad.

Polar Midnight:
  level: 9
  descriptors: [cold, darkness]
  range: close
  targets: area
  area: 30-ft radius
  duration: 1 round/level
  save: fort
  onSave: partial
  resistance: true
  zone: true
  countsAs: [objects]
  outcomes:
    - { kind: damage, amount: 5d6, type: cold, onSave: nothing, when: [cast, round] }
    - { kind: ability-damage, ability: dex, amount: 1d6, when: [cast, round], except: [undead, construct] }
    - {
        kind: reminder,
        text: 'if it does not move this turn it is encased in ice, helpless and without air',
        own: [turn],
        when: [inside],
      }
  summary: Light drops two steps. Each round all inside take 5d6 cold, and 1d6 Dexterity damage unless they save. Whoever stands still on its turn is iced over, helpless and without air. A move action shifts it 10 ft.
  byHand: The light is two steps darker. Encasing those who stand still.
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Polypurpose Panacea:
  level: 1
  verbal: false
  range: personal
  targets: self
  duration: special
  choices: [Intoxication, Lucid dream, Sleep, Sobriety]
  outcomes:
    - {
        kind: modifier,
        stats: [saves],
        amount: 2,
        type: resistance,
        against: [spell and pain],
        lasts: 1 hour,
        choice: Analgesic,
      }
    - {
        kind: modifier,
        stats: [attack, saves, skills],
        amount: 1,
        type: competence,
        lasts: 1 minute,
        endsOn: [attack-roll, save, check],
        choice: Clarity,
      }
    - { kind: modifier, stats: [perception], amount: 2, penalty: true, lasts: 1 hour, choice: Hallucination }
    - { kind: modifier, stats: [saves], amount: 1, type: resistance, lasts: 1 minute, choice: Resistance }
    - { kind: temp-hp, amount: 1, lasts: 1 minute, choice: Tenacity }
    - {
        kind: modifier,
        stats: [saves],
        amount: 5,
        type: resistance,
        against: [spell and sleep, lullaby],
        lasts: 2 hours,
        choice: Wakefulness,
      }
  summary: 'One small comfort: +2 against pain for an hour, +1 on one roll or on saves for a minute, 1 temporary hit point for a minute, 2 hours awake with +5 against sleep, or an hour of sleep, lucid dreams, visions, drunkenness or sobriety.'
  reason: It only masks discomforts, and removes nothing.

Rapid Repair:
  level: 5
  duration: 1 round/level
  save: fort
  resistance: true
  harmless: true
  only: [construct]
  outcomes:
    - { kind: healing, amount: 5, when: [turn], minHp: 1 }
  summary: A construct that is above 0 hit points has fast healing 5.
  byHand: It does not add to fast healing that it has.
  reason: It repairs things, and heals nothing that lives.

Reprobation:
  level: 5
  descriptors: [curse]
  castingTime: 1 minute
  range: close
  duration: permanent
  resistance: true
  summary: "Brands a sinner of the caster's faith: the faithful see the mark, their spells treat it as a foe, and it loses the powers that the faith gave. If it was innocent, the caster is branded instead."

Resonating Word:
  level: 7
  descriptors: [sonic]
  somatic: false
  range: medium
  duration: 3 rounds
  save: fort
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: 5d6, type: sonic, onSave: half }
    - { kind: condition, condition: staggered, lasts: 1 round }
    - {
        kind: reminder,
        text: 'Fortitude again on the caster’s turn: 5d6 sonic and stunned for a round, then 10d6 and stunned for 1d4+1 rounds; a save halves and keeps off the stun',
        own: [turn],
        onSave: nothing,
      }
  summary: "A save on each of three rounds: 5d6 sonic and staggered 1 round, then 5d6 and stunned 1 round, then 10d6 and stunned 1d4+1 rounds. A pass halves that round's damage and stops its condition."
  byHand: The second and third rounds.
  reason: Spells that make sound are allowed.

Ride the Waves:
  level: 4
  descriptors: [water]
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: The subject breathes water as well as air, and swims at 30 ft, with +8 on Swim.

Sculpt Simulacrum:
  level: 2
  save: fort
  resistance: true
  summary: Remoulds a simulacrum's looks, as far as disguise self could, and none of its abilities.

Silk to Steel:
  level: 2
  targets: none
  duration: 1 round/level
  summary: Each round a scarf serves as either a whip or a +2 shield bonus to AC.

Snapdragon Fireworks:
  level: 1
  descriptors: [fire, light]
  range: long
  targets: area
  area: one 5-ft square a round
  duration: 1 round/level
  save: ref
  onSave: half
  resistance: true
  again: move
  outcomes:
    - { kind: damage, amount: 1d4, type: fire }
    - { kind: condition, condition: dazzled, lasts: 1 round }
  summary: 'Once a round, a move action bursts a firework in one square: 1d4 fire, and dazzled for 1 round. A save halves the damage and stops the dazzle.'
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Spit Venom:
  level: 4
  descriptors: [poison]
  somatic: false
  range: close
  save: fort
  onSave: partial
  attack: ray
  outcomes:
    - { kind: condition, condition: blinded, lasts: 1 round, onSave: nothing }
    - { kind: affliction, affliction: poison; frequency 1/round for 6 rounds; effect 1d2 Con; cure 1 save }
  summary: A hit blinds for 1 round. A target that fails the save also has black adder venom, at this spell's DC.

Strangling Hair:
  level: 3
  range: close
  duration: concentration
  resistance: true
  again: free
  attack: grapple
  attackBonus: level
  attackAbility: best mental
  outcomes:
    - { kind: damage, amount: 1d6, type: bludgeoning }
    - { kind: condition, condition: grappled }
  summary: The caster's hair grapples a foe, with a CMB of level + casting modifier (+5 once it holds), for 1d6 on each success. It cannot pin or drag. A move action changes the foe, and it lasts 1 round a level at most.
  byHand: 'One check a round, at +5 on a foe that it holds; end the grapple if that fails. Its CMD is 10 + its bonus. Use the caster’s unarmed damage if that is more.'

Symbol of Slowing:
  level: 4
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: slowed, lasts: 1 round/level }
  summary: A rune, set off as symbol of death is, slows those within 60 ft for 1 round a level.
  byHand: 'It is a trap: name targets only if it goes off now.'

Tar Ball:
  level: 2
  range: close
  attack: ranged
  outcomes:
    - { kind: damage, amount: 1d4, type: fire, repeats: 1d4 rounds }
    - { kind: modifier, stats: [dex], amount: 2, penalty: true, lasts: 1d4 rounds }
  summary: An ordinary ranged attack for 1d4 fire + Strength modifier. For 1d4 rounds the target takes 1d4 more on its turn and has −2 Dexterity, unless a full-round action and a DC 15 Reflex save, or a gallon of water, puts it out.
  byHand: Add the caster’s Strength modifier to the first damage. A full-round action and a DC 15 Reflex save put it out.
  verdict: ask
  under: energy
  reason: It makes tar, but also the fire that burns it.

Transmute Blood to Acid:
  level: 9
  descriptors: [acid, pain]
  range: close
  duration: concentration
  save: fort
  onSave: half
  resistance: true
  only: [living]
  again: standard
  uses: level / 5
  outcomes:
    - { kind: damage, amount: (level / 2 up to 12)d6, type: acid }
    - { kind: condition, condition: staggered, lasts: 1 round }
    - { kind: condition, condition: sickened, lasts: 1 round, onSave: nothing }
  summary: 'Each round, for at most one round for every five levels: 1d6 acid for every two levels (12d6 at most), sickened and staggered; a save halves it and stops the stagger. At 0 the body dissolves. Adjacent melee attackers take 3d6 acid. What ignores criticals or bleed is immune.'
  byHand: Use it again on the same target for each round of concentration. What is immune to bleed or criticals is immune. Whoever hits it in melee takes 3d6 acid. At 0 hit points it dissolves.
  reason: It changes blood to acid, and makes no energy from nothing.

Undead Anatomy I:
  level: 3
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small undead }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium undead }
    - { kind: reminder, text: it counts as undead for this, against: [channel, healing, positive, negative] }
  summary: 'The caster takes a man-shaped undead form, with a bite, two claws or slams (1d6 each, 1d4 if Small), darkvision, and its climb, fly or swim to 30 ft. Small: +2 Dexterity, +1 natural armour. Medium: +2 Strength, +2 natural armour. Cures, inflicts and channelling treat them as undead.'
  byHand: 'The form’s attacks, movement and senses. Channelled energy, cures and inflicts treat it as undead.'
  verdict: ask
  under: life-and-death
  reason: It only changes the caster's shape, but some magic then takes them for undead.

Undead Anatomy II:
  level: 5
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small undead }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium undead }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny undead }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large undead }
    - {
        kind: modifier,
        stats: [saves],
        amount: 4,
        against: [mind-affecting, disease, poison, sleep, stunning],
      }
    - { kind: reminder, text: it counts as undead for this, against: [channel, healing, positive, negative] }
  summary: "As undead anatomy I, with speeds to 60 ft, the form's DR 5/bludgeoning, blood drain, grab, pounce and weaknesses, and +4 on saves against mind effects, disease, poison, sleep and stuns. Tiny: +4 Dexterity, −2 Strength, +1 natural armour. Large: +4 Strength, −2 Dexterity, +4 natural armour."
  byHand: 'The form’s attacks, movement and senses. Channelled energy, cures and inflicts treat it as undead. Its DR and vulnerabilities.'
  verdict: ask
  under: life-and-death
  reason: It only changes the caster's shape, but some magic then takes them for undead.

Undead Anatomy III:
  level: 6
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small undead }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium undead }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny undead }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large undead }
    - { kind: size, to: Diminutive, str: -4, dex: 6, natural: 1, choice: Diminutive undead }
    - { kind: size, to: Huge, str: 6, dex: -4, natural: 6, choice: Huge undead }
    - {
        kind: modifier,
        stats: [saves],
        amount: 8,
        against: [mind-affecting, disease, poison, sleep, stunning],
      }
    - { kind: reminder, text: it counts as undead for this, against: [channel, healing, positive, negative] }
  summary: "As undead anatomy II, with speeds to 90 ft, the form's DR 5/—, disease, fear aura and poison, resistance 20 for its energy defences, and +8 on those saves. Diminutive: +6 Dexterity, −4 Strength, +1 natural armour. Huge: +6 Strength, −4 Dexterity, +6 natural armour."
  byHand: 'The form’s attacks, movement and senses. Channelled energy, cures and inflicts treat it as undead. Its DR. Its resistances, at 20, and its vulnerabilities.'
  verdict: ask
  under: life-and-death
  reason: It only changes the caster's shape, but some magic then takes them for undead.

Unholy Ice:
  level: 5
  descriptors: [cold, evil, water]
  range: medium
  targets: none
  area: a wall or javelins
  duration: 1 minute/level
  save: ref
  onSave: later
  resistance: true
  summary: Either a wall of ice that burns like unholy water, where crossing a breach deals 1d6 + level, half of it cold; or one javelin a level (15 at most), thrown at base attack + Wisdom, each for 1d6, 1 cold and 1 of unholy water.
  verdict: prohibited
  under: alignment
  reason: Its unholy water works by alignment.

Vermin Shape I:
  level: 4
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 2, choice: Small vermin }
    - { kind: size, to: Medium, str: 2, natural: 3, choice: Medium vermin }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [mind-affecting] }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: 'The caster becomes vermin, with its climb, fly or swim to 30 ft, its senses, and +2 resistance on saves against mind effects. Small: +2 Dexterity, +2 natural armour. Medium: +2 Strength, +3 natural armour.'
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses.'

Vermin Shape II:
  level: 5
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 2, choice: Small vermin }
    - { kind: size, to: Medium, str: 2, natural: 3, choice: Medium vermin }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny vermin }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 5, choice: Large vermin }
    - { kind: modifier, stats: [saves], amount: 4, against: [mind-affecting] }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: 'As vermin shape I, with speeds to 60 ft, burrow 30, tremorsense, grab, constrict, poison and web, and +4 against mind effects. Tiny: +4 Dexterity, −2 Strength, +1 natural armour. Large: +4 Strength, −2 Dexterity, +5 natural armour.'
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses.'

Virtuoso Performance:
  level: 4
  somatic: false
  range: personal
  targets: self
  duration: 1 round/level
  summary: A bard keeps up two performances at once. The second costs 2 rounds to start, and the pair 3 each round.

Vocal Alteration:
  level: 1
  range: close
  duration: 1 minute/level
  save: fort
  resistance: true
  only: [humanoid]
  summary: A humanoid speaks in another voice or accent, for +10 on Disguise against listeners.

Youthful Appearance:
  level: 1
  subschool: polymorph
  duration: 1 hour/level
  harmless: true
  summary: The subject looks as much younger as the caster likes, at the same size. Its abilities are unchanged.
