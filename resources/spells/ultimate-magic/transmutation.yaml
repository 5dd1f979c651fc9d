Acute Senses:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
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
  summary: The caster is hasted while a bardic performance, already begun, goes on. Ending the spell as an immediate action buys a reroll of a Reflex save or Dexterity skill check.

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
  summary: An animal has +2 on its rolls, damage and DCs, +4 AC and CMD, and 2 more hit points a Hit Die, and forgets every trick but attack. Nothing for one that is already advanced.

Atavism, Mass:
  level: 8
  range: close
  targets: level
  duration: 1 minute/level
  save: fort
  resistance: true
  only: [animal]
  summary: Each animal has +2 on its rolls, damage and DCs, +4 AC and CMD, and 2 more hit points a Hit Die, and forgets every trick but attack. Nothing for those already advanced.

Badger's Ferocity:
  level: 2
  range: close
  targets: level / 3
  duration: concentration
  save: will
  resistance: true
  harmless: true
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
  summary: A paladin's bonded weapon has ghost touch, and changes its kind of damage for a swift action. CMD to keep it whole and in hand gains half the level, as a sacred bonus.
  verdict: ask
  under: alignment
  reason: Its only tie to alignment is its descriptor.

Blade of Dark Triumph:
  level: 3
  descriptors: [evil]
  duration: 1 minute/level
  save: will
  harmless: true
  summary: An antipaladin's boon weapon has ghost touch, and changes its kind of damage for a swift action. CMD to keep it whole and in hand gains half the level, as a profane bonus.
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
  summary: Each subject sees 30 ft in the dark, and has +2 competence on Stealth.

Boiling Blood:
  level: 2
  range: medium
  targets: level / 3
  duration: concentration
  save: fort
  resistance: true
  summary: Each target that has blood takes 1 fire a round; an orc has +2 morale to Strength instead. It lasts 1 round a level after concentration ends.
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
  summary: Eyes open all over the subject, which sees in every direction and so is never flanked.

Dance of a Hundred Cuts:
  level: 4
  somatic: false
  range: personal
  targets: self
  duration: 1 round/level
  summary: +1 morale for every three levels (+5 at most) to melee attacks and damage, Acrobatics and AC, the last lost with Dexterity. It ends in any round without a melee attack or a 10-ft move.

Dance of a Thousand Cuts:
  level: 6
  somatic: false
  range: personal
  targets: self
  duration: 1 round/level
  summary: Haste, and +1 morale for every three levels (+5 at most) to melee attacks and damage, Acrobatics and AC, the last lost with Dexterity. It ends in any round without a melee attack or a 10-ft move.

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
  summary: Whoever strikes the caster by hand or held weapon takes 1d6 acid, and saves or is sickened for 1 round (nauseated, after a critical hit).
  reason: It conjures acid as matter, not as energy from nothing.

Excruciating Deformation:
  level: 3
  subschool: polymorph
  descriptors: [evil, pain]
  duration: 1 round/level
  save: fort
  onSave: partial
  resistance: true
  attack: touch
  summary: Each round the target takes 2d6 nonlethal and 1 damage each to Dexterity and Constitution, and is 10 ft slower. A free Fortitude save on its turn spares it for that round.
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
  summary: The target cannot shout, though it can cast. Its sonic DCs are 2 lower, and it has +2 on saves against sound and +4 circumstance on Stealth.

Frostbite:
  level: 1
  descriptors: [cold]
  resistance: true
  attack: touch
  summary: One touch a level, each for 1d6 + level nonlethal cold. The victim is fatigued, never exhausted, until that damage heals.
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
  summary: The caster has the cold subtype and DR 5/magic, swims through ice and snow, and punches like a club + 1 cold. They ignore electricity, critical hits, ability damage, poison, disease, stunning, blindness, deafness and drowning, and cannot drink.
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
  summary: "The caster becomes a monstrous humanoid. Small: +2 Dexterity, +1 natural armour. Medium: +2 Strength, +2 natural armour. It gives the form's climb, fly or swim to 30 ft, darkvision, low-light vision and scent."

Monstrous Physique II:
  level: 4
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  summary: 'As monstrous physique I, with speeds to 60 ft, grab, pounce and trip, and two more sizes. Tiny: +4 Dexterity, −2 Strength, +1 natural armour. Large: +4 Strength, −2 Dexterity, +4 natural armour.'

Monstrous Physique III:
  level: 5
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  summary: 'As monstrous physique II, with speeds to 90 ft, burrow 30, blindsense, constrict, poison, rake, trample and web, and two more sizes. Diminutive: +6 Dexterity, −4 Strength, +1 natural armour. Huge: +6 Strength, −4 Dexterity, +6 natural armour.'

Monstrous Physique IV:
  level: 6
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  summary: As monstrous physique III, with fly or swim to 120 ft, burrow 60, tremorsense, breath, rend, roar and spikes. The form's energy defences become resistance 20 and its poison immunity +8 on saves; its vulnerabilities come too.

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
  summary: Light drops two steps. Each round all inside take 5d6 cold, and 1d6 Dexterity damage unless they save. Whoever stands still on its turn is iced over, helpless and without air. A move action shifts it 10 ft.
  verdict: ask
  under: energy
  reason: It makes cold from nothing.

Polypurpose Panacea:
  level: 1
  verbal: false
  range: personal
  targets: self
  duration: special
  summary: 'One small comfort: +2 against pain for an hour, +1 on one roll or on saves for a minute, 1 temporary hit point for a minute, 2 hours awake with +5 against sleep, or an hour of sleep, lucid dreams, visions, drunkenness or sobriety.'
  reason: It only masks discomforts, and removes nothing.

Rapid Repair:
  level: 5
  duration: 1 round/level
  save: fort
  resistance: true
  harmless: true
  only: [construct]
  summary: A construct that is above 0 hit points has fast healing 5.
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
  summary: "A save on each of three rounds: 5d6 sonic and staggered 1 round, then 5d6 and stunned 1 round, then 10d6 and stunned 1d4+1 rounds. A pass halves that round's damage and stops its condition."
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
  summary: A hit blinds for 1 round. A target that fails the save also has black adder venom, at this spell's DC.

Strangling Hair:
  level: 3
  range: close
  duration: concentration
  resistance: true
  summary: The caster's hair grapples a foe, with a CMB of level + casting modifier (+5 once it holds), for 1d6 on each success. It cannot pin or drag. A move action changes the foe, and it lasts 1 round a level at most.

Symbol of Slowing:
  level: 4
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: will
  resistance: true
  summary: A rune, set off as symbol of death is, slows those within 60 ft for 1 round a level.

Tar Ball:
  level: 2
  range: close
  summary: An ordinary ranged attack for 1d4 fire + Strength modifier. For 1d4 rounds the target takes 1d4 more on its turn and has −2 Dexterity, unless a full-round action and a DC 15 Reflex save, or a gallon of water, puts it out.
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
  summary: 'Each round, for at most one round for every five levels: 1d6 acid for every two levels (12d6 at most), sickened and staggered; a save halves it and stops the stagger. At 0 the body dissolves. Adjacent melee attackers take 3d6 acid. What ignores criticals or bleed is immune.'
  reason: It changes blood to acid, and makes no energy from nothing.

Undead Anatomy I:
  level: 3
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  summary: 'The caster takes a man-shaped undead form, with a bite, two claws or slams (1d6 each, 1d4 if Small), darkvision, and its climb, fly or swim to 30 ft. Small: +2 Dexterity, +1 natural armour. Medium: +2 Strength, +2 natural armour. Cures, inflicts and channelling treat them as undead.'
  verdict: ask
  under: life-and-death
  reason: It only changes the caster's shape, but some magic then takes them for undead.

Undead Anatomy II:
  level: 5
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  summary: "As undead anatomy I, with speeds to 60 ft, the form's DR 5/bludgeoning, blood drain, grab, pounce and weaknesses, and +4 on saves against mind effects, disease, poison, sleep and stuns. Tiny: +4 Dexterity, −2 Strength, +1 natural armour. Large: +4 Strength, −2 Dexterity, +4 natural armour."
  verdict: ask
  under: life-and-death
  reason: It only changes the caster's shape, but some magic then takes them for undead.

Undead Anatomy III:
  level: 6
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  summary: "As undead anatomy II, with speeds to 90 ft, the form's DR 5/—, disease, fear aura and poison, resistance 20 for its energy defences, and +8 on those saves. Diminutive: +6 Dexterity, −4 Strength, +1 natural armour. Huge: +6 Strength, −4 Dexterity, +6 natural armour."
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
  summary: 'The caster becomes vermin, with its climb, fly or swim to 30 ft, its senses, and +2 resistance on saves against mind effects. Small: +2 Dexterity, +2 natural armour. Medium: +2 Strength, +3 natural armour.'

Vermin Shape II:
  level: 5
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  summary: 'As vermin shape I, with speeds to 60 ft, burrow 30, tremorsense, grab, constrict, poison and web, and +4 against mind effects. Tiny: +4 Dexterity, −2 Strength, +1 natural armour. Large: +4 Strength, −2 Dexterity, +5 natural armour.'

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
