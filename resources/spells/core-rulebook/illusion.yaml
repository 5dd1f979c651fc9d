Blur:
  level: 2
  subschool: glamer
  somatic: false
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [miss-chance], amount: 20 }
  summary: Attacks that rely on sight miss the target 20% of the time. True seeing beats it; see invisibility does not.

Color Spray:
  level: 1
  subschool: pattern
  descriptors: [mind-affecting]
  range: 15
  targets: area
  area: 15-ft cone
  save: will
  resistance: true
  countsAs: [visual]
  outcomes:
    - {
        kind: condition,
        condition: unconscious,
        lasts: 2d4 rounds,
        maxHd: 2,
        only: [living],
        targetIsNot: [blinded],
      }
    - {
        kind: condition,
        condition: blinded,
        lasts: 1d4 rounds,
        longer: true,
        maxHd: 4,
        targetIsNot: [blinded],
      }
    - { kind: condition, condition: stunned, lasts: 1 round, longer: true, targetIsNot: [blinded] }
  summary: Dazzling colours stun for 1 round. At 4 HD or fewer, 1d4 rounds blind and stunned come first; at 2 or fewer, 2d4 rounds unconscious before that. The sightless are safe.

Disguise Self:
  level: 1
  subschool: glamer
  range: personal
  targets: self
  duration: 10 minutes/level
  outcomes:
    - { kind: modifier, stats: [disguise], amount: 10 }
  summary: The caster and their gear look like anyone of the same creature type, up to a foot taller or shorter, for +10 to Disguise. Voice and feel are unchanged, and whoever interacts gets a Will save.

Displacement:
  level: 3
  subschool: glamer
  somatic: false
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [miss-chance], amount: 50 }
  summary: The target seems to stand 2 ft from where it is, so attacks miss it 50% of the time, though it can still be targeted. True seeing beats it.

Dream:
  level: 5
  subschool: phantasm
  descriptors: [mind-affecting]
  castingTime: 1 minute
  range: unlimited
  duration: special
  resistance: true
  harmless: true
  only: [living]
  summary: The caster, or a messenger touched, falls into a helpless trance and speaks a message of any length in a named sleeper's dream, waiting for them to sleep if need be. It is remembered perfectly, and cannot be answered.

False Vision:
  level: 5
  subschool: glamer
  targets: none
  area: 40-ft radius
  duration: 1 hour/level
  summary: Scrying into the area shows a scene of the caster's choosing, which moves only while the caster concentrates.

Ghost Sound:
  level: 0
  subschool: figment
  range: close
  targets: none
  duration: 1 round/level
  save: will
  onSave: disbelief
  summary: Any one kind of noise, as loud as four people a level (40 at most), stays put or moves. A lion's roar takes 16 and a dragon's 32. All who hear it may save.

Hallucinatory Terrain:
  level: 4
  subschool: glamer
  castingTime: 10 minutes
  range: long
  targets: none
  area: a 30-ft cube a level
  duration: 2 hours/level
  save: will
  onSave: disbelief
  summary: Wild country seems, to eye, ear and nose, to be another kind of wild country. Buildings, gear and creatures look as they are.

Hypnotic Pattern:
  level: 2
  subschool: pattern
  descriptors: [mind-affecting]
  verbal: false
  range: medium
  targets: area
  area: 10-ft radius
  duration: concentration
  afterConcentration: 2 rounds
  save: will
  resistance: true
  hdPool: 2d4 + (level up to 10)
  countsAs: [visual]
  outcomes:
    - { kind: condition, condition: fascinated, targetIsNot: [blinded] }
  summary: Shifting colours fascinate 2d4 + level (+10 at most) Hit Dice of creatures that can see, weakest first. It lingers 2 rounds after concentration stops. Only a bard needs a voice for it.
  byHand: End it 2 rounds after concentration stops.

Illusory Script:
  level: 3
  subschool: phantasm
  descriptors: [mind-affecting]
  castingTime: 1 minute
  targets: none
  duration: 1 day/level
  save: will
  onSave: later
  resistance: true
  summary: Writing, at a minute a page, that only chosen readers understand. Anyone else who tries saves or follows a planted suggestion for 30 minutes. True seeing with read magic or comprehend languages reads it; dispelling wipes it.

Illusory Wall:
  level: 4
  subschool: figment
  range: close
  targets: none
  area: 10 ft by 10 ft by 1 ft
  duration: permanent
  save: will
  onSave: disbelief
  summary: A false wall, floor or ceiling that things pass through. Probing shows it up, but even then only the caster can see through it.

Invisibility:
  level: 2
  subschool: glamer
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: condition, condition: invisible, endsOn: [attack] }
  summary: 'A creature and its gear, or an object of 100 lb a level, vanishes: +20 to Stealth, or +40 keeping still. It still makes noise, and any light it carries shows. It ends when the target attacks, or casts a spell at or over a foe; indirect harm does not count.'
Invisibility Sphere:
  level: 3
  subschool: glamer
  targets: area
  area: 10-ft radius around the creature touched
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: condition, condition: invisible, endsOn: [attack] }
  byHand: End it for whoever strays, and for all if the one touched attacks.
  summary: 'All within 10 ft at the casting vanish, but see each other: +20 to Stealth, or +40 keeping still. One who strays or attacks reappears; if the creature at the centre attacks, all do.'
Invisibility, Greater:
  level: 4
  subschool: glamer
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: condition, condition: invisible }
  summary: 'The target and its gear vanish, and stay unseen even when it attacks: +20 to Stealth, or +40 keeping still.'

Invisibility, Mass:
  level: 7
  subschool: glamer
  range: long
  targets: area
  area: a group up to 180 ft across
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: condition, condition: invisible, endsOn: [attack] }
    - { kind: reminder, text: an attack ends it for the whole group, own: [attack], endsOn: [attack] }
  byHand: End it for all when one attacks, and for whoever strays 180 ft from the rest.
  summary: 'A group vanishes, even to each other: +20 to Stealth, or +40 keeping still. One who strays 180 ft from the rest reappears, and an attack by any ends it for all.'
Magic Aura:
  level: 1
  subschool: glamer
  targets: none
  area: an object of 5 lb a level
  duration: 1 day/level
  summary: To detection, an item seems mundane, or seems to bear magic of the caster's choosing. Someone who identifies it sees the truth on a Will save. No artifact can be masked.

Magic Mouth:
  level: 2
  subschool: glamer
  range: close
  targets: none
  duration: permanent
  save: will
  onSave: later
  resistance: true
  summary: A mouth appears on a creature or thing and says up to 25 words, once, when a set sight or sound occurs within 15 ft a level. Disguises, invisibility and silence fool it. It cannot cast or give command words.

Major Image:
  level: 3
  subschool: figment
  range: long
  targets: none
  area: four 10-ft cubes, and one more a level
  duration: concentration
  afterConcentration: 3 rounds
  save: will
  onSave: disbelief
  summary: A picture with sound, smell and heat, movable within range. It vanishes if struck, unless made to react, and lingers 3 rounds after concentration stops. Whoever interacts with it may save to disbelieve.

Minor Image:
  level: 2
  subschool: figment
  range: long
  targets: none
  area: four 10-ft cubes, and one more a level
  duration: concentration
  afterConcentration: 2 rounds
  save: will
  onSave: disbelief
  summary: A moving picture with small sounds, though no real speech. It lingers 2 rounds after concentration stops. Whoever interacts with it may save to disbelieve.

Mirage Arcana:
  level: 5
  subschool: glamer
  range: long
  targets: none
  area: a 20-ft cube a level
  duration: concentration
  afterConcentration: 1 hour/level
  save: will
  onSave: disbelief
  summary: Any place seems to be another, to every sense but taste, with buildings changed or added; creatures are not disguised. It lingers an hour a level after concentration stops.

Mirror Image:
  level: 2
  subschool: figment
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: defence, defence: images, against: [attack roll], pool: 1d4 + level / 3, poolCap: 8 }
  summary: 1d4 doubles, and one more for every three levels (eight at most), share the caster's space. A hit falls at random on the caster or a double, which it destroys; a miss by 5 or less destroys one too. Area spells and those with no attack roll ignore them, as do foes who cannot see.

Misdirection:
  level: 2
  subschool: glamer
  range: close
  duration: 1 hour/level
  save: will
  onSave: later
  summary: Spells that read auras or lies take the target for another object in range, unless their caster makes a Will save. Other divinations are not fooled.

Mislead:
  level: 6
  subschool: figment, glamer
  verbal: false
  range: close
  targets: self
  duration: 1 round/level
  save: will
  onSave: disbelief
  outcomes:
    - { kind: condition, condition: invisible }
  summary: The caster turns invisible, even when attacking, as a talking double appears, in the same spot if wished. The double moves as directed but cannot harm, and lasts while the caster concentrates and 3 rounds more.
  byHand: The double.

Nightmare:
  level: 5
  subschool: phantasm
  descriptors: [mind-affecting, evil]
  castingTime: 10 minutes
  range: unlimited
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: damage, amount: 1d10 }
    - { kind: condition, condition: fatigued, lasts: 24 hours }
    - { kind: roll-bonus, roll: save, amount: 0, choice: Met }
    - { kind: roll-bonus, roll: save, amount: -5, choice: Known well }
    - { kind: roll-bonus, roll: save, amount: 5, choice: Heard of }
    - { kind: roll-bonus, roll: save, amount: 10, choice: Unknown }
  summary: A named sleeper anywhere takes 1d10, wakes fatigued, and regains no arcane spells for a day. The save is at +10 if the caster knows nothing of the target, +5 by hearsay, +0 if they have met, −5 if they know it well; and −2 with a likeness, −4 with a belonging, −10 with hair or the like. If it is awake, the caster can wait in a helpless trance.
  byHand: 'The save is 2 worse with a likeness, 4 with a belonging and 10 with hair or the like. It regains no arcane spells for a day. What never sleeps or dreams is immune.'
  verdict: ask
  under: alignment
  reason: Its only tie to alignment is its descriptor.

Permanent Image:
  level: 6
  subschool: figment
  range: long
  targets: none
  area: a 20-ft cube, and a 10-ft cube a level
  duration: permanent
  save: will
  onSave: disbelief
  summary: A lasting picture with sound, smell and heat, which moves only while the caster concentrates. Whoever interacts with it may save to disbelieve.

Persistent Image:
  level: 5
  subschool: figment
  range: long
  targets: none
  area: four 10-ft cubes, and one more a level
  duration: 1 minute/level
  save: will
  onSave: disbelief
  summary: A picture with sound, speech, smell and heat acts out the caster's script, with no concentration. Whoever interacts with it may save to disbelieve.

Phantasmal Killer:
  level: 4
  subschool: phantasm
  descriptors: [fear, mind-affecting]
  range: medium
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: dead, secondSave: fort }
    - { kind: damage, amount: 3d6, secondSave: fort, onSave: only }
  summary: The target alone sees its worst fear. Will to disbelieve; failing that, Fortitude or die of fright, taking 3d6 even on a success. A telepath who disbelieves can turn it on the caster.
  reason: It kills by fright, and is no death effect.

Phantom Trap:
  level: 2
  subschool: glamer
  targets: none
  duration: permanent
  summary: A lock or small device seems surely trapped to anyone who checks, though it is harmless. It fails within 50 ft of another.

Programmed Image:
  level: 6
  subschool: figment
  range: long
  targets: none
  area: a 20-ft cube, and a 10-ft cube a level
  duration: special
  save: will
  onSave: disbelief
  summary: A picture with sound, speech, smell and heat waits for a set trigger that could be seen, heard, felt or smelt, then plays for a round a level. Whoever interacts with it may save to disbelieve.

Project Image:
  level: 7
  subschool: shadow
  range: medium
  targets: none
  duration: 1 round/level
  save: will
  onSave: disbelief
  summary: An intangible double copies the caster, or acts apart for a move action. The caster can use its senses (and is then blind and deaf in the body) and cast spells from it. It ends the moment line of effect is broken.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Rainbow Pattern:
  level: 4
  subschool: pattern
  descriptors: [mind-affecting]
  verbal: false
  range: medium
  targets: area
  area: 20-ft radius
  duration: concentration
  afterConcentration: 1 round/level
  save: will
  resistance: true
  hdPool: 24
  countsAs: [visual]
  outcomes:
    - { kind: condition, condition: fascinated, targetIsNot: [blinded] }
  summary: Lights fascinate 24 Hit Dice of creatures that can see, weakest first, and lead them 30 ft a round as a free action. Being led into danger gives a new save, and losing sight of the lights frees them. It lingers a round a level after concentration stops. Only a bard needs a voice for it.
  byHand: End it a round a level after concentration stops.

Scintillating Pattern:
  level: 8
  subschool: pattern
  descriptors: [mind-affecting]
  range: close
  targets: area
  area: 20-ft radius
  duration: concentration
  afterConcentration: 2 rounds
  resistance: true
  hdPool: level up to 20
  countsAs: [visual]
  outcomes:
    - {
        kind: condition,
        condition: unconscious,
        lasts: 1d4 rounds,
        maxHd: 6,
        only: [living],
        targetIsNot: [blinded],
      }
    - {
        kind: condition,
        condition: stunned,
        lasts: 1d4 rounds,
        longer: true,
        maxHd: 12,
        targetIsNot: [blinded],
      }
    - { kind: condition, condition: confused, lasts: 1d4 rounds, longer: true, targetIsNot: [blinded] }
  summary: With no save, lights confuse 1 Hit Die a level (20 at most) of creatures that can see, weakest first, for 1d4 rounds. At 12 HD or fewer, 1d4 rounds stunned come first; at 6 or fewer, 1d4 rounds unconscious before that. The lights linger 2 rounds after concentration stops.
  byHand: One d4 times all three stages here. One of 6 HD or fewer that is not alive is stunned for 1d4 rounds more.

Screen:
  level: 8
  subschool: glamer
  castingTime: 10 minutes
  range: close
  targets: none
  area: a 30-ft cube a level
  duration: 24 hours
  save: will
  onSave: disbelief
  summary: The caster fixes, in general terms, what is seen and heard in the area. Scrying shows that with no save; someone on the spot saves only if given cause to doubt.

Seeming:
  level: 5
  subschool: glamer
  range: close
  targets: level / 2 at least 1
  area: a group up to 30 ft across
  duration: 12 hours
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [disguise], amount: 10 }
  summary: One creature for every two levels looks like someone else of its type, for +10 to Disguise. Whoever interacts may save to see through it.
  byHand: Will and spell resistance, for anyone unwilling.

Shades:
  level: 9
  subschool: shadow
  range: special
  targets: area
  duration: special
  save: will
  onSave: disbelief
  resistance: true
  summary: Copies a conjuration of up to level 8. One who disbelieves takes 80% of the damage, and other effects work on it 80% of the time. Spell resistance and the copied spell's own save apply too, at this spell's DC.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Shadow Conjuration:
  level: 4
  subschool: shadow
  range: special
  targets: area
  duration: special
  save: will
  onSave: disbelief
  resistance: true
  summary: Copies a wizard's summoning or creation spell of up to level 3. One who disbelieves takes 20% of the damage, and other effects work on it 20% of the time. Shadow creatures have 20% of their hit points. Spell resistance and the copied spell's own save apply too, at this spell's DC.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Shadow Conjuration, Greater:
  level: 7
  subschool: shadow
  range: special
  targets: area
  duration: special
  save: will
  onSave: disbelief
  resistance: true
  summary: Copies a wizard's summoning or creation spell of up to level 6. One who disbelieves takes 60% of the damage, and other effects work on it 60% of the time. Spell resistance and the copied spell's own save apply too, at this spell's DC.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Shadow Evocation:
  level: 5
  subschool: shadow
  range: special
  targets: area
  duration: special
  save: will
  onSave: disbelief
  resistance: true
  summary: Copies a wizard's evocation of up to level 4. One who disbelieves takes 20% of the damage, suffers its side effects 20% of the time, and ignores a spell that does no damage. Objects always disbelieve. Spell resistance and the copied spell's own save apply too, at this spell's DC.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Shadow Evocation, Greater:
  level: 8
  subschool: shadow
  range: special
  targets: area
  duration: special
  save: will
  onSave: disbelief
  resistance: true
  summary: Copies a wizard's evocation of up to level 7. One who disbelieves takes 60% of the damage, and ignores a spell that does none. Objects always disbelieve. Spell resistance and the copied spell's own save apply too, at this spell's DC.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Shadow Walk:
  level: 6
  subschool: shadow
  targets: level
  duration: 1 hour/level
  save: will
  resistance: true
  summary: From dim light, the caster and those touched travel the edge of the Plane of Shadow at 50 mph, seeing little, and come out 1d10 × 100 ft from their goal. Crossing to a neighbouring plane takes 1d4 hours. The unwilling may save.
  verdict: prohibited
  under: planar
  reason: It travels through the Plane of Shadow.

Silence:
  level: 2
  subschool: glamer
  castingTime: 1 round
  range: long
  targets: area
  area: 20-ft radius
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  zone: true
  outcomes:
    - { kind: condition, condition: silenced, when: [inside] }
    - { kind: defence, defence: immune, against: [sonic, sound, language-dependent], when: [inside] }
  byHand: The save and spell resistance of a creature that it is centred on.
  summary: 'No sound exists in the area or crosses it: no speech, no verbal spells, and no sonic or language-based attacks. It can sit on a point, or move with an object or creature. Only an unwilling creature that it is centred on gets a save and spell resistance.'
Silent Image:
  level: 1
  subschool: figment
  range: long
  targets: none
  area: four 10-ft cubes, and one more a level
  duration: concentration
  save: will
  onSave: disbelief
  summary: A picture of a thing, creature or force, which can move within its area but has no sound, smell, feel or heat. Whoever interacts with it may save to disbelieve.

Simulacrum:
  level: 7
  subschool: shadow
  castingTime: 12 hours
  range: 0
  targets: none
  summary: Snow becomes a lasting, obedient copy of a creature of up to 2 HD a level, with half its HD and powers. Those who know the original notice on Perception against the caster's Disguise, or Sense Motive DC 20. It never improves, melts at 0 hit points, and costs 100 gp a point and a day to mend.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Veil:
  level: 6
  subschool: glamer
  range: long
  targets: area
  area: a group up to 30 ft across
  duration: concentration
  afterConcentration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [disguise], amount: 10 }
  summary: The targets look, feel and smell like any creatures the caster likes, with +10 to Disguise as a particular person. Whoever interacts may save to see through it. It lingers an hour a level after concentration stops.
  byHand: 'Will and spell resistance, for anyone unwilling. End it an hour a level after concentration stops.'

Ventriloquism:
  level: 1
  subschool: figment
  somatic: false
  range: close
  targets: none
  duration: 1 minute/level
  save: will
  onSave: disbelief
  summary: The caster's voice comes from somewhere else in range. A hearer who saves knows it for a trick.

Weird:
  level: 9
  subschool: phantasm
  descriptors: [fear, mind-affecting]
  range: medium
  targets: area
  area: a group up to 30 ft across
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: dead, secondSave: fort }
    - { kind: damage, amount: 3d6, secondSave: fort, onSave: only }
    - { kind: condition, condition: stunned, lasts: 1 round, secondSave: fort, onSave: only }
    - { kind: ability-damage, ability: str, amount: 1d4, secondSave: fort, onSave: only }
  summary: Each target sees its worst fear. Will to disbelieve; failing that, Fortitude or die of fright, and even a success means 3d6 damage, a round stunned and 1d4 Strength damage.
  reason: It kills by fright, and is no death effect.

Zone of Silence:
  level: 4
  subschool: glamer
  castingTime: 1 round
  range: personal
  targets: self
  area: 5-ft radius around the caster
  duration: 1 hour/level
  summary: Those near the caster talk freely, and no sound gets out, sonic spells included. Lips can still be read, on Linguistics DC 20.
