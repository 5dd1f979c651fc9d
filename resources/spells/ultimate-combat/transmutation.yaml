Adoration:
  level: 2
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [diplomacy], amount: 2, type: morale }
  summary: +2 morale on Diplomacy outside a fight, and on performance combat checks.
  byHand: In a fight it counts on performance combat checks instead.

Air Walk, Communal:
  level: 5
  descriptors: [air]
  targets: level
  duration: 10 minutes/level
  resistance: true
  harmless: true
  summary: Those touched walk on air, climbing at up to 45 degrees at half speed. They share the duration, in lots of 10 minutes.

Animal Aspect:
  level: 2
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  resistance: true
  choices: [Raptor]
  outcomes:
    - { kind: modifier, stats: [acrobatics], amount: 4, type: competence, choice: Frog }
    - {
        kind: modifier,
        stats: [cmb],
        amount: 4,
        type: competence,
        against: [grapple, reposition],
        choice: Gorilla,
      }
    - { kind: modifier, stats: [climb], amount: 4, type: competence, choice: Monkey }
    - { kind: modifier, stats: [swim], amount: 8, type: racial, choice: Otter }
    - {
        kind: modifier,
        stats: [disable-device, sleight-of-hand, stealth],
        amount: 2,
        type: competence,
        choice: Raccoon,
      }
    - { kind: modifier, stats: [climb], amount: 8, type: racial, choice: Tree lizard }
  summary: 'One trait, whose bonuses are competence. Frog: +4 Acrobatics, and running jumps from a stand. Gorilla: unarmed damage a step higher, +4 to grapple or reposition. Monkey: +4 Climb, Throw Anything. Raccoon: +2 Stealth, Disable Device and Sleight of Hand. Otter: swims at half speed. Tree lizard: climbs at half speed. Raptor: 20 ft faster (enhancement).'
  byHand: 'Speeds, jumping and throwing, and the gorilla’s larger unarmed die.'

Animal Aspect, Greater:
  level: 4
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  resistance: true
  choices: [Raptor, Two lesser aspects]
  outcomes:
    - { kind: modifier, stats: [acrobatics], amount: 4, type: competence, choice: Frog }
    - {
        kind: modifier,
        stats: [cmb],
        amount: 4,
        type: competence,
        against: [grapple, reposition],
        choice: Gorilla,
      }
    - { kind: modifier, stats: [perception], amount: 2, type: competence, choice: Gorilla }
    - { kind: modifier, stats: [fort], amount: 1, type: competence, choice: Gorilla }
    - { kind: modifier, stats: [climb, acrobatics], amount: 4, type: competence, choice: Monkey }
    - { kind: modifier, stats: [swim], amount: 8, type: racial, choice: Otter }
    - {
        kind: modifier,
        stats: [disable-device, sleight-of-hand, stealth],
        amount: 4,
        type: competence,
        choice: Raccoon,
      }
    - { kind: modifier, stats: [climb], amount: 8, type: racial, choice: Tree lizard }
    - { kind: modifier, stats: [stealth], amount: 4, type: competence, choice: Tree lizard }
  summary: 'Two animal aspects, or one improved. Frog: swims at half speed. Gorilla: +2 Perception, +1 Fortitude. Monkey: +4 Acrobatics. Otter: swims at full speed, casts freely under water. Raccoon: its bonuses are +4. Raptor: 30 ft faster, and Run. Tree lizard: +4 Stealth.'
  byHand: 'Speeds, jumping and throwing, and the gorilla’s larger unarmed die.'

Ant Haul, Communal:
  level: 2
  targets: level
  duration: 2 hours/level
  save: fort
  resistance: true
  harmless: true
  summary: Those touched can carry three times as much. They share the duration, in lots of 2 hours.

Arcane Cannon:
  level: 7
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: 'A cannon fires and loads on alternate rounds: 4d10/×4, at level + casting modifier + 1 for every four levels, against touch AC within its 50-ft increment. AC 10, hardness 10, 80 hit points. A move action wheels it 20 ft, and it vanishes out of sight.'

Bowstaff:
  level: 1
  castingTime: swift
  somatic: false
  range: personal
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: A shortbow serves as a club, or a longbow as a quarterstaff, with whatever of its magic suits a melee weapon.

Burst of Speed:
  level: 3
  castingTime: swift
  somatic: false
  range: personal
  targets: self
  duration: special
  summary: For this turn the caster is 20 ft faster (10 in medium or heavy armour), moves without provoking, and can pass through larger creatures.

Certain Grip:
  level: 2
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [climb], amount: 4, type: competence }
    - {
        kind: modifier,
        stats: [cmd],
        amount: 4,
        type: competence,
        against: [bull-rush, drag, reposition, trip],
      }
    - { kind: defence, defence: immune, against: [disarm] }
    - { kind: reminder, text: +4 competence on Acrobatics to balance, own: [check] }
  summary: The subject cannot be disarmed, and has +4 competence to climb, to balance, and to CMD against being tripped, pushed, dragged or repositioned.

Damp Powder:
  level: 1
  range: close
  save: will
  resistance: true
  summary: The shot in a firearm will not fire, and then takes a full-round action to clear; a standard one if noticed first (Spellcraft DC 16).

Darkvision, Communal:
  level: 3
  targets: level
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: Those touched see 60 ft in the dark. They share the duration, in lots of 1 hour.

Destabilize Powder:
  level: 2
  range: close
  save: will
  resistance: true
  summary: The shot in a firearm misfires on 1 more, and 1 for every five levels (5 at most). If noticed (Spellcraft DC 17), a standard action clears it.

Divine Arrow:
  level: 2
  descriptors: [good]
  targets: none
  duration: 1 round/level
  summary: One missile adds the caster's lay on hands dice against undead, not multiplied on a critical. It needs a use left, and spends none.
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Dust Form:
  level: 6
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: condition, condition: incorporeal }
    - { kind: reminder, text: its attacks that are not magical deal half, own: [attack] }
  summary: The caster is incorporeal dust, and fits where one three sizes smaller would. Their nonmagical attacks deal half. If it ends in too tight a place, they are forced out for 3d6.
  byHand: 'Squeezing through gaps, and 3d6 if it ends in one.'

Effortless Armor:
  level: 2
  range: personal
  targets: self
  duration: 1 minute/level
  summary: Armour does not slow the caster, and its check penalty is 1 less, and 1 for every five levels (5 at most).

Energy Siege Shot:
  level: 5
  castingTime: 10 minutes
  range: close
  targets: none
  area: a Large siege engine
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  summary: A Large engine's damage becomes force or one energy, in full against things. Acid splashes half within 15 ft (Reflex halves). Cold ices 20 ft for 1d6 rounds, entangling for 2d6 a turn. Electricity staggers for 1 round and fire ignites, within 15 ft. Sonic deafens within 20 ft for an hour (Fortitude negates).
  verdict: ask
  under: energy
  reason: It makes energy from nothing.

Energy Siege Shot, Greater:
  level: 6
  castingTime: 10 minutes
  range: close
  targets: none
  area: a siege engine
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  summary: Energy siege shot, for an engine however big.
  verdict: ask
  under: energy
  reason: It makes energy from nothing.

Fabricate Bullets:
  level: 1
  castingTime: 1 round
  targets: none
  area: 1 lb of lead
  summary: A pound of lead becomes 30 gun bullets, 10 loads of pellets, or 2 bullets for a sling.

Flash Fire:
  level: 3
  range: close
  save: will
  resistance: true
  summary: A firearm flashes, wasting any shot. All within 15 ft make a Fortitude save, its bearer at −4, or are blind for 1d4 rounds.
  reason: Spells that make light are allowed.

Frightful Aspect:
  level: 8
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Large, str: 6, con: 4, natural: 6 }
    - { kind: defence, defence: dr, against: [weapon damage], unless: [magic], points: 10 }
    - { kind: modifier, stats: [sr], amount: 10 + level / 2 }
    - {
        kind: reminder,
        text: 'foes within 30 ft are shaken; one that hits it in melee is frightened for 1d4 rounds, and then free of the aura',
        own: [turn],
        against: [melee attack roll],
      }
  summary: The caster is Large, with +6 Strength, +4 Constitution, +6 natural armour, DR 10/magic and SR 10 + half the level. Foes within 30 ft are shaken, and one that hits the caster in melee is frightened for 1d4 rounds, then free of the aura.
  byHand: The aura of fear.

Hostile Levitation:
  level: 3
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: modifier, stats: [cmd], amount: 4, penalty: true, against: [bull-rush, drag, reposition] }
    - {
        kind: reminder,
        text: '−1 on its first attack, −2 on the next, down to −5; a full round spent steadying resets it',
        own: [attack],
      }
  summary: The target floats, at half speed and −4 CMD against being pushed, dragged or repositioned. Each weapon attack is a further −1 (−5 at most), until a full round steadies it. Fliers are immune.
  byHand: 'Half speed, and the growing attack penalty. It fails on a flier.'

Instrument of Agony:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [intimidate], amount: 2, type: morale }
    - {
        kind: reminder,
        text: 'on a hit it may end the spell: Will, or nauseated for 1d4+1 rounds; sickened for a round on a save',
        own: [attack],
      }
  summary: A weapon gives +2 morale on Intimidate. Once, on a hit, it can be spent to nauseate the foe for 1d4+1 rounds, or sicken it for 1 if it passes a Will save. SR applies.
  byHand: The agony on a hit.

Jury-Rig:
  level: 1
  targets: none
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: A broken thing of up to 2 lb a level works as if whole. It regains no hit points.

Kinetic Reverberation:
  level: 2
  duration: 1 round/level
  save: fort
  onSave: later
  resistance: true
  welcome: true
  summary: A made weapon that hits the subject in melee makes a Fortitude save, or takes the damage that it rolled.

Liberating Command:
  level: 1
  castingTime: immediate
  somatic: false
  range: close
  save: will
  resistance: true
  harmless: true
  summary: One who is bound or grappled tries Escape Artist as an immediate action, at +2 competence a level (+20 at most).

Litany of Defense:
  level: 2
  castingTime: swift
  range: personal
  targets: self
  duration: 1 round
  resistance: true
  outcomes:
    - { kind: defence, defence: immune, against: [fear] }
    - { kind: reminder, text: its armour’s enhancement bonus counts twice, against: [attack roll] }
  summary: The caster's armour has twice its enhancement, and they feel no fear. One litany works on a creature at a time.
  byHand: The doubled enhancement bonus. No other litany can be cast on it meanwhile.

Litany of Vengeance:
  level: 4
  descriptors: [language-dependent]
  castingTime: swift
  range: close
  duration: 1 round
  resistance: true
  outcomes:
    - { kind: reminder, text: each hit on it deals 5 more, against: [attack] }
  summary: Every hit on the target deals 5 more, as a sacred or profane bonus. One litany works on a creature at a time.

Litany of Warding:
  level: 2
  castingTime: swift
  range: personal
  targets: self
  duration: 1 round
  summary: The caster has two more attacks of opportunity, and +2 sacred AC against those of others. One litany works on a creature at a time.

Longshot:
  level: 1
  range: personal
  targets: self
  duration: 1 minute/level
  summary: The caster's weapons have 10 ft more in each range increment.

Magic Siege Engine:
  level: 2
  targets: none
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  summary: A siege engine has +1 enhancement to its aim and its damage.

Magic Siege Engine, Greater:
  level: 4
  range: close
  targets: none
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: A siege engine has +1 enhancement to its aim and its damage for every four levels (+5 at most).

Mirror Strike:
  level: 1
  range: personal
  targets: self
  duration: special
  summary: The caster's next melee attack, by the end of their next turn, is one roll against two foes in reach, at +2 if they flank the caster. Hitting both deals half to each.

Mutagenic Touch:
  level: 4
  duration: special
  save: fort
  resistance: true
  attack: touch
  summary: The caster's mutagen passes to the target for the time left, with half its bonus and twice its penalty. A mental score under 3 leaves it confused. Antitoxin ends it half the time.

Obsidian Flow:
  level: 4
  descriptors: [earth, fire]
  range: close
  targets: area
  area: 20-ft radius
  save: ref
  onSave: partial
  outcomes:
    - { kind: damage, amount: (level / 2 up to 10)d6, type: fire, onSave: half }
    - { kind: condition, condition: entangled, lasts: until ended, escape: strength }
  summary: "Molten glass deals 1d6 fire for every two levels (10d6 at most) and entangles; a save halves it and keeps free. Escape is a move action, by Strength or Escape Artist at the spell's DC. The ground stays difficult: +5 to Acrobatics DCs, DC 15 to run, and 1d6 for a fall."
  byHand: 'Difficult terrain, with Acrobatics 5 harder. Falling there deals 1d6.'
  verdict: ask
  under: energy
  reason: It changes the ground, but also makes the heat that melts it.

Pup Shape:
  level: 3
  subschool: polymorph
  range: close
  duration: 1 round/level
  save: fort
  resistance: true
  only: [animal, magical beast]
  summary: The beast becomes a Small cub of 1 HD, with −4 Strength, Constitution, Intelligence and Wisdom, +4 Dexterity and +2 natural armour. Any but the evil must pass a Will save to attack it, until it attacks them.

Recoil Fire:
  level: 2
  range: close
  save: will
  resistance: true
  summary: A firearm kicks, wasting any shot. Its bearer is flat-footed until their next turn, or prone if they already were.

Reinforce Armaments:
  level: 1
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: A fragile weapon or armour is not so for now. Any other has twice its hardness, and counts as masterwork.

Reinforce Armaments, Communal:
  level: 2
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: Reinforce armaments, on several weapons or armours. They share the duration, in lots of 10 minutes.

Resinous Skin:
  level: 3
  range: personal
  targets: self
  duration: 10 minutes/level
  save: ref
  onSave: later
  outcomes:
    - { kind: defence, defence: dr, against: [weapon damage], unless: [piercing], points: 5 }
    - { kind: modifier, stats: [cmd], amount: 4, type: circumstance, against: [disarm] }
    - { kind: modifier, stats: [cmb], amount: 2, type: circumstance, against: [grapple] }
    - {
        kind: reminder,
        text: 'a made weapon that strikes it sticks, unless its wielder makes a Reflex save',
        against: [attack and manufactured and melee],
      }
  summary: DR 5/piercing, +4 circumstance against being disarmed or dropping things, and +2 to grapple, which foes escape at −2. A made weapon that hits sticks unless its wielder passes a Reflex save, and comes free to a Strength check at the spell's DC.
  byHand: 'Stuck weapons, and −2 to escape its grapple.'

Siege of Trees:
  level: 7
  castingTime: 10 minutes
  range: close
  targets: none
  area: a Large plant for every three levels
  duration: 1 hour/level
  summary: One Large plant for every three levels is a self-loading light catapult, aimed at + level. Each takes a standard action to aim.
  reason: It stirs trees that are already there.

Siege of Trees, Greater:
  level: 9
  castingTime: 10 minutes
  range: close
  targets: none
  area: a plant for every three levels
  duration: 1 hour/level
  summary: One plant for every three levels, up to Gargantuan, is a self-loading catapult of its own size, aimed at + level.
  reason: It stirs trees that are already there.

Spider Climb, Communal:
  level: 3
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  divided: true
  outcomes:
    - { kind: modifier, stats: [climb], amount: 8, type: racial }
  summary: Those touched climb walls and ceilings at 20 ft, with hands free. They share the duration, in lots of 10 minutes.
  byHand: 'It climbs at 20 ft, on ceilings too, with its hands free.'

Stabilize Powder:
  level: 2
  range: close
  save: will
  resistance: true
  harmless: true
  summary: The shot in a firearm misfires on 1 fewer, and 1 for every five levels (5 at most).

Sun Metal:
  level: 1
  descriptors: [fire]
  duration: 1 round/level
  save: fort
  resistance: true
  welcome: true
  outcomes:
    - { kind: weapon, of: [manufactured and melee], extra: 1d4 fire }
  summary: A melee weapon adds 1d4 fire, not multiplied on a critical. It does not add to other flames or work with frost, and water puts it out.
  byHand: It adds nothing to a weapon that deals extra fire or cold. Water ends it.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Tar Pool:
  level: 6
  descriptors: [earth, fire]
  range: close
  targets: area
  area: 20-ft radius
  duration: 1 round/level
  save: ref
  onSave: partial
  zone: true
  outcomes:
    - { kind: damage, amount: (level / 2 up to 10)d6, type: fire, when: [cast], onSave: nothing }
    - { kind: damage, amount: 2d6, type: fire, when: [enter, turn], onSave: nothing }
    - { kind: condition, condition: entangled, escape: strength }
  summary: Hot tar deals 1d6 fire for every two levels (10d6 at most), and entangles those who fail. Entering or starting a turn there is 2d6 fire and a new save, at −4 if prone. Escape is a save each round, or a move action's Strength or Escape Artist check. It is difficult terrain, and tar burns on until a full-round action cleans it off.
  byHand: The entangled also get a free save each round. The prone are at −4. Tar burns one who has left until a full round is spent scraping it off. Difficult terrain.
  verdict: ask
  under: energy
  reason: It changes the ground, but also makes the heat that melts it.

Targeted Bomb Admixture:
  level: 1
  range: personal
  targets: self
  duration: 1 round/level
  summary: Bombs do not splash, and add twice the Intelligence modifier to their damage. One admixture works at a time.

Telekinetic Assembly:
  level: 2
  castingTime: 1 minute
  range: close
  targets: none
  summary: A siege engine puts itself together, standing in for one worker for every two levels, one for any Knowledge (engineering), and one for each 5 ranks. If that is too few, it fails.

Thunder Fire:
  level: 2
  range: close
  save: will
  resistance: true
  summary: A firearm roars, wasting any shot. All within 15 ft make a Fortitude save, its bearer at −4, or are deaf for 1 minute. It misfires on 1 more for 1d4 rounds.
  reason: Spells that make sound are allowed.

Touch Injection:
  level: 3
  range: personal
  targets: self
  duration: 1 hour/level
  summary: The caster stores a potion, elixir, extract or poison in their body, and a touch delivers it, with no onset. Without poison use there is a 5% risk in storing a poison, and a natural 1 to deliver it poisons the caster.

Twisted Space:
  level: 2
  range: close
  duration: 1 round
  save: will
  resistance: true
  summary: Each of the target's melee attacks goes at a random creature in its reach.

Unerring Weapon:
  level: 1
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: A weapon, or 20 missiles, confirms criticals at +2, and +1 for every four levels (+7 at most).

Water Walk, Communal:
  level: 4
  descriptors: [water]
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: Those touched cross water, mud, snow or ice as if it were ground. They share the duration, in lots of 10 minutes.

Weaken Powder:
  level: 1
  range: close
  save: will
  resistance: true
  summary: The shot in a firearm has half its range increment and −2 damage. If noticed (Spellcraft DC 16), a standard action clears it.

Wilderness Soldiers:
  level: 2
  range: 30
  targets: none
  area: 30-ft radius around the caster
  duration: 1 round/level
  summary: A swift action, a standard one or both each turn direct a plant, at base attack + Wisdom, with +1 damage for every three levels (+5 at most). A tree strikes at 10 ft for 1d8 + Wisdom, or shoves or drags. Undergrowth grapples, and squeezes for 1d4 + Wisdom.
  reason: It stirs plants that are already there.
