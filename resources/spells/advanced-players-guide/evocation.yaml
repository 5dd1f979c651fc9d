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
  summary: Two globes (three at level 11, four at 15, five at 19) fly 20 ft a round, all steered by one move action. Each stops in a creature's space and deals 3d6 electricity unless it saves, at −4 in metal armour.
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
  targets: self
  duration: 1 round/level
  save: fort
  onSave: later
  resistance: true
  summary: "For a standard action, one creature within 30 ft makes a Fortitude save or takes 1d6 fire, and then a Reflex save or catches alight: 1d6 each round until it passes one. Meeting the caster's eyes does no harm."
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
  summary: The caster heals 4d8 + 1 a level (+25 at most) and is rid of ability damage, blindness, confusion, dazzle, deafness, disease, fatigue, exhaustion, nausea, poison and sickness. It is also break enchantment against one more effect.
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
  summary: Three rays (four at level 15, five at 19) deal 4d6 fire each. On the caster's later turns, to three rounds in all, a new ray leaps from each creature burned the round before to another within close range of it.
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
  summary: Ends the caster's bardic performance, which it needs. Each target takes 2d8 sonic and, unless it saves, bleeds 3d6 for 1d6 rounds.
  reason: Spells that make sound are allowed.

Deafening Song Bolt:
  level: 5
  descriptors: [sonic]
  range: close
  targets: 3
  attack: ray
  missiles: 3
  summary: Three bolts of sound, shared as the caster likes. Each hit deals 3d10 sonic and deafens for 1d6 rounds.
  reason: Spells that make sound are allowed.

Detonate:
  level: 4
  descriptors: [acid, cold, electricity, fire]
  range: 30
  targets: area
  area: 30-ft radius around the caster
  duration: 1 round
  save: ref
  onSave: later
  resistance: true
  choices: [Acid, Cold, Electricity, Fire]
  summary: 'One round later the caster bursts with the chosen energy: 1d8 a level (10d8 at most) within 15 ft and half that out to 30, with a save for half. The caster takes half, with no save.'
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
  summary: 3d6 sonic, and one bull rush against everyone, at caster level + Charisma, without provoking. Silence stops it.
  reason: Spells that make sound are allowed.

Draconic Reservoir:
  level: 3
  descriptors: [acid, cold, electricity, fire]
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  choices: [Acid, Cold, Electricity, Fire]
  summary: Soaks up 6 points a level (60 at most) of one energy. As a swift action each round, the subject may spend 1d6 of what is stored on its next melee hit, which makes no new room. It does not add to protection from energy.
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
  choices: [Acid, Cold, Electricity, Fire]
  summary: 1d6 a level (12d6 at most), as a cone of acid, cold or fire, or as a line of acid, electricity or fire.
  verdict: ask
  under: energy
  reason: It makes energy from nothing.

Elemental Aura:
  level: 3
  descriptors: [acid, cold, electricity, fire]
  range: personal
  targets: self
  duration: 1 round/level
  save: ref
  onSave: later
  resistance: true
  choices: [Acid, Cold, Electricity, Fire]
  summary: Creatures beside the caster take 2d6 of one energy at the casting and as each of the caster's turns starts. Acid also sickens and deals 1 a round, for 1 round every three levels; cold fatigues; electricity staggers for 1 round; fire sets alight. A save halves the damage and stops the rest.
  verdict: ask
  under: energy
  reason: It makes energy from nothing.

Elemental Touch:
  level: 2
  descriptors: [acid, cold, electricity, fire]
  range: personal
  targets: self
  duration: 1 round/level
  save: fort
  onSave: later
  choices: [Acid, Cold, Electricity, Fire]
  summary: The caster's touch, or one fist, claw or slam, deals 1d6 of one energy. Acid goes on for 1 a round, 1 round for every three levels, and sickens meanwhile; cold fatigues; electricity staggers for 1 round. Fortitude stops those conditions. Fire may set the victim alight.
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
  summary: Three breaths of flame, a standard action each, dealing 4d6, then 2d6, then 1d6.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Fire of Entanglement:
  level: 2
  castingTime: swift
  range: special
  duration: 1 round/level
  save: ref
  onSave: later
  resistance: true
  summary: The next foe that the caster smites is entangled, and cannot move at all if it starts its turn beside them. A save cuts it to 1 round.
  verdict: prohibited
  under: alignment
  reason: It works through smite evil, and Rocksfall has no alignments.

Fire of Judgment:
  level: 3
  castingTime: swift
  range: special
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  summary: The next foe that the caster smites takes 1d6 as each of its turns starts and whenever it attacks anyone else, past any DR; 1d10 for the undead and for evil outsiders and dragons. A save cuts it to 1 round.
  verdict: prohibited
  under: alignment
  reason: It works through smite evil, and Rocksfall has no alignments.

Fire of Vengeance:
  level: 4
  descriptors: [fire]
  castingTime: swift
  range: special
  duration: special
  summary: The next foe that the caster smites takes 3d8 fire, once, on making an attack that leaves the caster out while the smite lasts.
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
  summary: Evil creatures that fail are sickened for 1 round a level, and the undead and evil outsiders and dragons also take 2d8. Good ones have +2 sacred to attack and damage for 1 round.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Hydraulic Push:
  level: 1
  descriptors: [water]
  range: close
  resistance: true
  summary: A jet of water bull rushes one target, at caster level + the best mental modifier, without provoking. It douses ordinary fire there.
  reason: It moves water, which the rules allow.

Hydraulic Torrent:
  level: 3
  descriptors: [water]
  range: 60
  targets: area
  area: 60-ft line
  resistance: true
  summary: Water bull rushes everything in line, of any size, on one roll at caster level + the best mental modifier. That sum is its Strength for breaking fixed things. It douses ordinary fires.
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
  summary: Agony deals 1d6 nonlethal a round, for 10 rounds at most, and sickens the victim. The caster has +4 circumstance to Intimidate it.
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
  summary: Agony deals each victim 1d6 nonlethal a round, for 10 rounds at most, and sickens it. The caster has +4 circumstance to Intimidate them.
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
  summary: 1d8 for every two levels (5d8 at most), half sonic and half divine, and staggered for 1 round. Followers of the caster's god instead take 1d6 a level (10d6 at most) and are stunned for 1d4 rounds. A save halves the damage and stops the rest.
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
  summary: The melee weapon in the caster's hand adds 1d6 sonic until let go. Under a judgment or smite a hit staggers for 1 round, and any critical stuns for 1 round and deafens for 1d6. One Fortitude save stops those conditions.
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
  summary: 4d6 nonlethal and knocked prone; a save halves it and keeps them up. Starting a turn in the wind means 2d6 nonlethal, 20 ft back and prone, or just 1d6 on a save. Air creatures and those with freedom of movement ignore it.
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
  summary: Each round, scorching wind deals 4d6 fire + 1 a level and knocks prone; a save halves it and keeps them up. Any damage fatigues, or exhausts the fatigued. Fliers need Fly DC 15 to stay aloft. Water creatures save at −4 and take double.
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
  targets: none
  duration: 1 round/level
  resistance: true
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
  summary: 1d8 sonic a level (5d8 at most) and knocked prone. A save halves it and keeps them up.
  reason: Spells that make sound are allowed.

Twilight Knife:
  level: 3
  descriptors: [force]
  range: close
  targets: none
  duration: 1 round/level
  resistance: true
  summary: A floating knife flanks and stabs whomever the caster attacks, at base attack + Intelligence or Charisma, for 1d4 force (19–20) and 1d6 sneak attack for every four levels. Failing against spell resistance ends it.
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
  summary: Large or smaller swimmers that fail take 3d6 bludgeoning. Medium or smaller ones then save again or are held, for 1d8 a round. A boat up to 30 ft takes 6d6 and is caught; a longer one, or Profession (sailor) DC 25, means half and sailing free.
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
  summary: The caster flies at 60 ft, breathes anywhere, and is untouched by missiles, gases and wind. As an immediate action, a foe who hits in melee takes 5d8 bludgeoning and is knocked prone or blown away; Fortitude halves it and stops the rest.
  reason: It draws on local wind.

Wrathful Mantle:
  level: 3
  descriptors: [force, light]
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  summary: The subject shines like a torch, with +1 resistance to saves for every four levels (+5 at most). A swift action ends it in a burst of 2d8 force to everyone within 5 ft.
  verdict: ask
  under: energy
  reason: It makes force from nothing.
