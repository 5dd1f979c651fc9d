Acidic Spray:
  level: 5
  subschool: creation
  descriptors: [acid]
  range: 60
  targets: area
  area: 60-ft line
  save: ref
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 15)d6, type: acid, onSave: half }
    - { kind: ongoing-damage, amount: (level / 2 up to 7)d6, type: acid, rounds: 1, save: ref }
  summary: 1d6 acid a level (15d6 at most). A round later, those who failed make a second Reflex save or take 1d6 for every two levels (7d6 at most).
  reason: It conjures acid as matter, not as energy from nothing.

Ash Storm:
  level: 3
  subschool: creation
  descriptors: [fire]
  range: long
  targets: area
  area: 40-ft radius, 20 ft high
  duration: 1 round/level
  zone: true
  outcomes:
    - { kind: modifier, stats: [miss-chance], amount: 50, when: [inside] }
    - { kind: reminder, text: 'it cannot see, even with darkvision', own: [attack], when: [inside] }
  summary: Falling ash blinds every kind of sight inside it, and the ground there is difficult terrain.
  byHand: Difficult terrain.
  reason: It conjures weather, not energy.

Blood Mist:
  level: 8
  subschool: creation
  descriptors: [poison]
  range: medium
  targets: area
  area: 60-ft radius
  duration: 1 minute/level
  save: fort
  resistance: true
  summary: A red cloud gives concealment. A creature saves each time that it enters, or takes 1d4 Wisdom damage and attacks whoever is nearest until the spell ends.

Burst of Nettles:
  level: 3
  descriptors: [acid]
  range: close
  targets: area
  area: 10-ft radius
  save: ref
  onSave: half
  resistance: true
  outcomes:
    - { kind: damage, amount: 3d6 }
    - { kind: ongoing-damage, amount: 1d6, type: acid, rounds: 1 }
  summary: 3d6 damage from barbs. Those who fail the save take 1d6 acid a round later.
  reason: It conjures acid as matter, not as energy from nothing.

Call Construct:
  level: 8
  subschool: teleportation
  castingTime: 10 minutes
  duration: permanent
  only: [construct]
  summary: 'Marks a construct that the caster controls, to be fetched later by crushing a sapphire: 1,000 gp, or 5,000 for one immune to magic. If it is lost or destroyed, the caster only learns roughly where it lies.'
  verdict: prohibited
  under: summoning
  reason: It carries a creature to the caster.

Cape of Wasps:
  level: 4
  subschool: summoning
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: modifier, stats: [miss-chance], amount: 20, against: [ranged] }
    - { kind: damage, amount: 2d6, when: [struck] }
  summary: Wasps give the caster concealment from ranged attacks, and deal 2d6 and their poison to whoever hits in melee. For a free action they instead carry the caster, flying 20 ft (poor).
  byHand: 'The wasps’ poison (Fortitude DC 13). While they fly the caster, they neither hide nor sting.'
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Caustic Eruption:
  level: 7
  subschool: creation
  descriptors: [acid]
  range: 30
  targets: area
  area: 30-ft radius
  duration: 2 rounds
  save: ref
  onSave: half
  outcomes:
    - { kind: damage, amount: (level up to 20)d6, type: acid }
    - { kind: ongoing-damage, amount: (level / 2 up to 10)d6, type: acid, rounds: 2 }
  summary: 1d6 acid a level (20d6 at most) all round the caster. Those who fail take 1d6 for every two levels (10d6 at most) on each of the caster's next two turns, unless it is washed off.
  byHand: Washing the acid off ends it.
  reason: It conjures acid as matter, not as energy from nothing.

Conjure Black Pudding:
  level: 6
  subschool: summoning
  descriptors: [acid]
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Summons a black pudding that obeys nobody and attacks whatever is near, the caster too. Its split halves vanish with it.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Corrosive Consumption:
  level: 5
  subschool: creation
  descriptors: [acid]
  duration: 3 rounds
  resistance: true
  attack: touch
  outcomes:
    - { kind: damage, amount: level up to 15, type: acid }
    - {
        kind: reminder,
        text: 'the acid spreads: 1d4 a level in the second round and 1d6 a level in the third (15 dice at most), unless it is scraped or washed off',
        own: [turn],
      }
  summary: Spreading acid deals 1 a level, then 1d4 a level, then 1d6 a level, over three rounds (15 levels at most). A full-round action to scrape it off, or a gallon of liquid, halves that round's damage and ends it.
  byHand: The second and third rounds.
  reason: It conjures acid as matter, not as energy from nothing.

Corrosive Touch:
  level: 1
  subschool: creation
  descriptors: [acid]
  resistance: true
  attack: touch
  outcomes:
    - { kind: damage, amount: (level up to 5)d4, type: acid }
  summary: 1d4 acid a level (5d4 at most).
  reason: It conjures acid as matter, not as energy from nothing.

Create Demiplane:
  level: 8
  subschool: creation
  castingTime: 4 hours
  range: 0
  targets: none
  area: ten 10-ft cubes a level
  duration: 1 day/level
  summary: 'Makes or enlarges a private plane. Cast inside it, it instead sets one trait for good: alignment, plant life, an element, gravity, seasons, looping edges or a structure.'
  verdict: prohibited
  under: planar
  reason: It makes another plane, and travels to it.

Create Demiplane, Greater:
  level: 9
  subschool: creation
  castingTime: 6 hours
  range: 0
  targets: none
  area: twenty 10-ft cubes a level
  duration: 1 day/level
  summary: "Makes or enlarges a private plane. Cast inside it, it instead sets one trait for good: any of create demiplane's, or energy, magic, shapeable ground, a standing gate or the pace of time."
  verdict: prohibited
  under: planar
  reason: It makes another plane, and travels to it.

Create Demiplane, Lesser:
  level: 7
  subschool: creation
  castingTime: 2 hours
  range: 0
  targets: none
  area: three 10-ft cubes a level
  duration: 1 day/level
  summary: Makes a small, bare plane of air or water, and takes the caster and up to seven others there. A standard action throws a creature out (Will negates), and all are thrown out when it ends.
  verdict: prohibited
  under: planar
  reason: It makes another plane, and travels to it.

Cushioning Bands:
  level: 2
  subschool: creation
  descriptors: [force]
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: defence,
        defence: dr,
        against: [weapon damage],
        unless: [piercing, slashing],
        points: 2,
        pool: 12 * level up to 120,
      }
    - {
        kind: reminder,
        text: 'half damage from crushing, constriction and falls, which counts toward its limit',
        against: [fall, constrict, crushing hand],
      }
  summary: The subject takes half from falls, constriction and other crushing, and has DR 2/piercing or slashing, until 12 damage a level (120 at most) has been stopped.
  byHand: Halving crushes and falls.
  reason: A conjured ward, not an evocation of energy.

Eagle Aerie:
  level: 6
  subschool: summoning
  descriptors: [good]
  castingTime: 1 round
  range: long
  targets: none
  duration: 1 hour/level
  summary: Summons a giant eagle for every three levels (six at most), to ride. Once they attack, each hour left becomes a round.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Fleshworm Infestation:
  level: 4
  subschool: summoning
  descriptors: [evil]
  duration: 1 round/level
  save: fort
  onSave: later
  resistance: true
  attack: touch
  outcomes:
    - { kind: damage, amount: 1d6, when: [turn] }
    - { kind: ability-damage, ability: dex, amount: 2, when: [turn] }
    - { kind: condition, condition: staggered, lasts: 1 round, when: [turn] }
    - { kind: condition, condition: sickened, lasts: 1 round, onSave: only, when: [turn] }
  summary: The target saves each round. A failure is 1d6 damage, 2 Dexterity damage and staggered for the round; a pass is only sickened. Cures do not end it; dispel evil does, and protection from evil holds it off.
  byHand: 'Protection from evil holds it off, and dispel evil ends it.'
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Ice Crystal Teleport:
  level: 6
  subschool: teleportation
  descriptors: [cold]
  somatic: false
  range: long
  duration: 1d4 rounds
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: paralysed }
  summary: The target is paralysed in ice (3 hit points a level, hardness 0) for 1d4 rounds, then teleported to a safe place that the caster knows very well. Breaking the ice first stops it.
  byHand: 'When it ends the target is teleported, unless the ice (3 hit points a level) is broken first.'
  verdict: ask
  under: summoning
  reason: It stays within this world, but could carry a creature to the caster's home.

Icicle Dagger:
  level: 1
  subschool: creation
  descriptors: [cold]
  range: 0
  targets: none
  duration: 1 minute/level
  summary: A masterwork dagger that adds 1 cold, and melts after a round out of hand. From level 6 it is +1 frost, and from level 11 it returns when thrown.
  reason: It conjures ice as matter, not as energy from nothing.

Interplanetary Teleport:
  level: 9
  subschool: teleportation
  somatic: false
  targets: 1 + level / 3
  save: will
  resistance: true
  harmless: true
  summary: Teleport to any world that the caster can name, seen or not. It lands at a known spot without mishap, or else somewhere survivable, and fails if there is no such place.
  reason: It moves creatures within this plane, and summons none.

Joyful Rapture:
  level: 7
  subschool: healing
  descriptors: [emotion]
  range: 60
  targets: area
  area: 60-ft radius around the caster
  resistance: true
  harmless: true
  outcomes:
    - { kind: dispel, of: [emotion], check: none }
    - { kind: restores, abilities: [int], amount: 1d4, choice: Intelligence }
    - { kind: restores, abilities: [wis], amount: 1d4, choice: Wisdom }
    - { kind: restores, abilities: [cha], amount: 1d4, choice: Charisma }
  summary: Allies shed all harmful emotion effects, and 1d4 damage to Intelligence, Wisdom or Charisma.
  byHand: Name only allies. Put back any helpful emotion that it ends.
  verdict: prohibited
  under: healing
  reason: It heals damage and removes afflictions.

Ki Arrow:
  level: 1
  verbal: false
  targets: none
  save: fort
  resistance: true
  summary: The caster throws an arrow up to 100 ft as a ranged attack, for their unarmed damage with Strength.

Mad Monkeys:
  level: 3
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Summons an obedient monkey swarm, whose distraction also deafens for 1 minute. Each turn it tries to disarm or rob those inside, with a CMB of level + casting modifier, and damages what it takes.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Rain of Frogs:
  level: 3
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: concentration
  afterConcentration: 2 rounds
  summary: Summons frogs that fight as a centipede swarm, but are animals whose poison harms Constitution. They last 2 rounds after concentration ends.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Raise Animal Companion:
  level: 5
  subschool: healing
  castingTime: 1 minute
  resistance: true
  harmless: true
  summary: Raise dead, for a companion, a familiar or a paladin's mount.
  verdict: prohibited
  under: life-and-death
  reason: It brings back the dead.

Remove Sickness:
  level: 1
  subschool: healing
  range: close
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [saves], amount: 4, type: morale, against: [disease, nausea, sickened] }
    - { kind: ends-conditions, conditions: [nauseated, sickened] }
  summary: +4 morale on saves against disease, nausea and being sickened. Any of those that the subject already has is held off.
  byHand: 'They are only held off, as is a disease: put back any that outlasts the spell.'
  verdict: prohibited
  under: healing
  reason: It belongs to the healing subschool, and holds off an affliction.

Restore Eidolon:
  level: 3
  subschool: healing
  castingTime: 1 minute
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: ends-conditions, conditions: [fatigued, exhausted] }
    - { kind: restores }
    - { kind: restores, abilities: [str], drain: true, choice: Strength drain }
    - { kind: restores, abilities: [dex], drain: true, choice: Dexterity drain }
    - { kind: restores, abilities: [con], drain: true, choice: Constitution drain }
    - { kind: restores, abilities: [int], drain: true, choice: Intelligence drain }
    - { kind: restores, abilities: [wis], drain: true, choice: Wisdom drain }
    - { kind: restores, abilities: [cha], drain: true, choice: Charisma drain }
  summary: Restoration, for an eidolon alone.
  byHand: 'Negative levels: all the temporary ones, or one permanent one a week. Magical penalties to one ability.'
  verdict: prohibited
  under: healing
  reason: It removes afflictions.

Restore Eidolon, Lesser:
  level: 2
  subschool: healing
  castingTime: 3 rounds
  save: will
  resistance: true
  harmless: true
  choices: [Ends a magical penalty]
  outcomes:
    - { kind: ends-conditions, conditions: [fatigued] }
    - { kind: condition, condition: fatigued, lasts: until ended, targetIs: [exhausted] }
    - { kind: ends-conditions, conditions: [exhausted] }
    - { kind: restores, abilities: [str], amount: 1d4, choice: Strength }
    - { kind: restores, abilities: [dex], amount: 1d4, choice: Dexterity }
    - { kind: restores, abilities: [con], amount: 1d4, choice: Constitution }
    - { kind: restores, abilities: [int], amount: 1d4, choice: Intelligence }
    - { kind: restores, abilities: [wis], amount: 1d4, choice: Wisdom }
    - { kind: restores, abilities: [cha], amount: 1d4, choice: Charisma }
  summary: Lesser restoration, for an eidolon alone.
  byHand: End a magical penalty to an ability yourself.
  verdict: prohibited
  under: healing
  reason: It removes afflictions.

Summon Elder Worm:
  level: 9
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Summons a giant purple worm to fight for the caster.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Froghemoth:
  level: 9
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Summons a froghemoth to fight for the caster.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Minor Ally:
  level: 1
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Summons 1d3 natural animals of one kind, none bigger than Tiny.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Minor Monster:
  level: 1
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Summons 1d3 animals of one kind, none bigger than Tiny, with a template to suit the caster's alignment.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Symbol of Healing:
  level: 3
  subschool: healing
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: will
  onSave: half
  resistance: true
  harmless: true
  outcomes:
    - { kind: healing, amount: 2d8 + (level up to 15), only: [living] }
    - { kind: damage, amount: 2d8 + (level up to 15), type: positive, only: [undead], hostile: true }
  summary: A rune, set off as symbol of death is, then works for 10 minutes a level. Each creature within 60 ft heals 2d8 + 1 a level (+15 at most), once a day; undead take that instead, with Will for half.
  byHand: 'It is a trap: name targets only if it goes off now. It works on each creature once a day.'
  verdict: prohibited
  under: healing
  reason: It heals damage.

Touch of Slime:
  level: 4
  subschool: creation
  descriptors: [disease]
  save: fort
  resistance: true
  attack: touch
  only: [living]
  outcomes:
    - { kind: ability-damage, ability: con, amount: 1d3 }
    - {
        kind: reminder,
        text: 'green slime: 1d3 Constitution damage each round, until it is scraped, burned or frozen off',
        own: [turn],
        lasts: until ended,
      }
  summary: Green slime eats 1d3 Constitution a round, until scraped, cut, burned or frozen off, or killed by sunlight or remove disease. It consumes the dead, and spreads to nobody else.
  byHand: The later rounds.

Web Shelter:
  level: 2
  subschool: creation
  castingTime: 1 minute
  range: close
  targets: none
  area: sphere up to 10 ft across, or a dome up to 20 ft
  duration: 1 hour/level
  summary: A dry, warm, opaque hut of webbing with a door, giving total cover. Each 5-ft square has 2 hit points, and burns like wood.

Wooden Phalanx:
  level: 9
  subschool: creation
  range: medium
  targets: none
  duration: 1 hour/level
  summary: Makes 1d4+2 advanced wood golems that fight, guard or run errands for the caster. A new casting ends the last.
  verdict: ask
  under: summoning
  reason: It makes creatures to serve the caster, which is close to summoning them.
