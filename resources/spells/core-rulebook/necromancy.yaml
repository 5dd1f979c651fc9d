Animate Dead:
  level: 4
  descriptors: [evil]
  targets: none
  summary: Raises mostly whole corpses as obedient skeletons or zombies, 2 HD a level at a casting, until they are destroyed. The caster can command 4 HD a level in all; any older excess goes free.
  verdict: prohibited
  under: life-and-death
  reason: It makes undead.

Astral Projection:
  level: 9
  castingTime: 30 minutes
  targets: 1 + level / 2
  duration: special
  resistance: true
  harmless: true
  summary: The caster and one willing companion for every two levels leave their bodies in stasis and travel the Astral Plane, forming new bodies on other planes. Dying there sends one home with two permanent negative levels. A cut silver cord, or the true body's death, kills. Dispelling either body ends it.
  verdict: prohibited
  under: planar
  reason: It travels to other planes.

Bestow Curse:
  level: 4
  duration: permanent
  save: will
  resistance: true
  attack: touch
  choices: [Another curse]
  countsAs: [curse]
  outcomes:
    - {
        kind: modifier,
        stats: [attack, saves, skills, ability-checks],
        amount: 4,
        penalty: true,
        choice: −4 to rolls,
      }
    - { kind: modifier, stats: [str], amount: 6, penalty: true, choice: −6 Strength }
    - { kind: modifier, stats: [dex], amount: 6, penalty: true, choice: −6 Dexterity }
    - { kind: modifier, stats: [con], amount: 6, penalty: true, choice: −6 Constitution }
    - { kind: modifier, stats: [int], amount: 6, penalty: true, choice: −6 Intelligence }
    - { kind: modifier, stats: [wis], amount: 6, penalty: true, choice: −6 Wisdom }
    - { kind: modifier, stats: [cha], amount: 6, penalty: true, choice: −6 Charisma }
    - { kind: reminder, text: on a d100 of 50 or less it loses this turn, own: [turn], choice: Lost turns }
  summary: 'A lasting curse: −6 to one ability (never below 1); or −4 to attacks, saves, skills and ability checks; or a 50% chance of losing each turn; or another as strong. Remove curse, break enchantment or a wish lifts it; dispel magic does not.'
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Bleed:
  level: 0
  range: close
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: damage, amount: 1, targetIs: [dying, stable], maxHp: -1 }
  summary: A stable creature below 0 hit points starts dying again, and one already dying takes 1 damage.
  byHand: 'A stable creature loses this point on its own turn by the book; here it loses it at once, and is dying again.'
  verdict: prohibited
  under: life-and-death
  reason: It tips the dying toward death.

Blight:
  level: 5
  save: fort
  onSave: half
  resistance: true
  attack: touch
  only: [plant]
  outcomes:
    - { kind: damage, amount: (level up to 15)d6 }
  summary: A plant creature takes 1d6 a level (15d6 at most). An ordinary plant of any size dies at once.
  verdict: ask
  under: life-and-death
  reason: Necromancy that withers plants.

Blindness/Deafness:
  level: 2
  somatic: false
  range: medium
  duration: permanent
  save: fort
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: blinded, choice: Blindness }
    - { kind: condition, condition: deafened, choice: Deafness }
  summary: The caster takes away one creature's sight or its hearing, for good or until dismissed.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Cause Fear:
  level: 1
  descriptors: [fear, mind-affecting]
  range: close
  duration: 1d4 rounds
  save: will
  onSave: partial
  resistance: true
  only: [living]
  maxHd: 5
  outcomes:
    - { kind: condition, condition: frightened }
    - { kind: condition, condition: shaken, lasts: 1 round, onSave: only }
  summary: A creature of at most 5 HD is frightened for 1d4 rounds, or shaken for 1 if it saves. Cancels remove fear.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Chill Touch:
  level: 1
  save: fort
  onSave: partial
  resistance: true
  attack: touch
  uses: level
  outcomes:
    - { kind: damage, amount: 1d6, type: negative, onSave: nothing, only: [living] }
    - { kind: ability-damage, ability: str, amount: 1, only: [living], countsAs: [negative] }
    - {
        kind: reminder,
        text: it flees unless it has made a Will save,
        own: [turn],
        lasts: 1 round,
        only: [undead],
        onSave: nothing,
      }
  byHand: An undead target makes a Will save or flees for 1d4 rounds and 1 more a level.
  summary: One touch a level, each for 1d6 negative energy and, on a failed save, 1 Strength damage. An undead creature is unhurt, but makes a Will save or flees for 1d4 rounds + 1 a level.
  verdict: ask
  under: life-and-death
  reason: Necromancy that saps the living with negative energy.

Circle of Death:
  level: 6
  descriptors: [death]
  range: medium
  targets: area
  area: 40-ft radius
  save: fort
  resistance: true
  only: [living]
  maxHd: 8
  hdPool: (level up to 20)d4
  outcomes:
    - { kind: condition, condition: dead }
  summary: Kills 1d4 Hit Dice of creatures a level (20d4 at most), weakest first, then nearest the centre. Those of 9 HD or more are safe.
  verdict: prohibited
  under: life-and-death
  reason: It is a death effect.

Clone:
  level: 8
  castingTime: 10 minutes
  range: 0
  targets: none
  summary: A cubic inch of living flesh grows, in 2d4 months, into a spare body. When the original dies, other than of age, its willing soul wakes there with two permanent negative levels (2 Con drain at level 1). An empty clone rots unless preserved.
  verdict: prohibited
  under: life-and-death
  reason: It brings back the dead.

Command Undead:
  level: 2
  range: close
  duration: 1 day/level
  save: will
  resistance: true
  only: [undead]
  summary: A mindless undead creature gets no save and obeys any simple spoken order. An intelligent one turns friendly, needs an opposed Charisma check for unusual orders, and refuses harmful ones. A threat from the caster's side ends it.
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Contagion:
  level: 4
  descriptors: [evil]
  save: fort
  resistance: true
  attack: touch
  only: [living]
  countsAs: [disease]
  outcomes:
    - { kind: affliction, affliction: Blinding sickness, choice: Blinding sickness }
    - { kind: affliction, affliction: Bubonic plague, choice: Bubonic plague }
    - { kind: affliction, affliction: Cackle fever, choice: Cackle fever }
    - { kind: affliction, affliction: Filth fever, choice: Filth fever }
    - { kind: affliction, affliction: Leprosy, choice: Leprosy }
    - { kind: affliction, affliction: Mindfire, choice: Mindfire }
    - { kind: affliction, affliction: Red ache, choice: Red ache }
    - { kind: affliction, affliction: Shakes, choice: Shakes }
    - { kind: affliction, affliction: Slimy doom, choice: Slimy doom }
  summary: The target sickens at once with the caster's choice of plague, leprosy, the shakes, filth or cackle fever, slimy doom, red ache, mindfire or blinding sickness, which then runs at its own DC and pace.
  verdict: ask
  under: life-and-death
  reason: Necromancy that brings disease. Its only tie to alignment is its descriptor.

Control Undead:
  level: 7
  range: close
  targets: area
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: will
  resistance: true
  only: [undead]
  hdPool: 2 * level
  summary: Undead, 2 Hit Dice a level, obey the caster's voice in any language and never attack the caster. The intelligent remember it afterwards.
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Create Greater Undead:
  level: 8
  descriptors: [evil]
  castingTime: 1 hour
  range: close
  targets: none
  summary: By night, a corpse rises as a shadow; from level 16 a wraith, from 18 a spectre, at 20 a devourer. It is not under the caster's control.
  verdict: prohibited
  under: life-and-death
  reason: It makes undead.

Create Undead:
  level: 6
  descriptors: [evil]
  castingTime: 1 hour
  range: close
  targets: none
  summary: By night, a corpse rises as a ghoul; from level 12 a ghast, from 15 a mummy, from 18 a mohrg. It is not under the caster's control.
  verdict: prohibited
  under: life-and-death
  reason: It makes undead.

Curse Water:
  level: 1
  descriptors: [evil]
  castingTime: 1 minute
  targets: none
  save: will
  onSave: later
  resistance: true
  summary: A pint of water becomes unholy water, which burns good outsiders.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Death Knell:
  level: 2
  descriptors: [death, evil]
  duration: special
  save: will
  resistance: true
  attack: touch
  only: [living]
  outcomes:
    - { kind: condition, condition: dead, maxHp: -1 }
    - { kind: temp-hp, amount: 1d8, on: caster, lasts: until ended }
    - { kind: modifier, stats: [str], amount: 2, type: enhancement, on: caster, lasts: until ended }
    - { kind: reminder, text: its caster level is 1 higher, own: [spell], on: caster, lasts: until ended }
  summary: A creature below 0 hit points saves or dies. If it dies, the caster has 1d8 temporary hit points, +2 enhancement to Strength and +1 caster level, for 10 minutes for each of its HD.
  byHand: The caster level. End the caster’s gains after 10 minutes for each of the victim’s Hit Dice.
  verdict: prohibited
  under: life-and-death
  reason: It is a death effect.

Death Ward:
  level: 4
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: defence, defence: immune, against: [energy drain, negative] }
    - { kind: defence, defence: suppresses, against: [energy-drained] }
    - { kind: modifier, stats: [saves], amount: 4, type: morale, against: [death] }
    - { kind: reminder, text: a save even where none is allowed, against: [death] }
  summary: +4 morale on saves against death effects, with a save even where none is usual. The target ignores energy drain, negative energy, and the penalties of negative levels it already has.
  verdict: ask
  under: life-and-death
  reason: Necromancy that wards against death, though it does not command it.

Deathwatch:
  level: 1
  range: 30
  targets: self
  area: 30-ft cone
  duration: 10 minutes/level
  summary: The caster sees whether each creature in the cone is dead, near death (3 hit points or fewer), wounded, healthy, undead, or a thing such as a construct. Feigned death does not fool it.
  verdict: ask
  under: life-and-death
  reason: Necromancy that only senses life and death.

Destruction:
  level: 7
  descriptors: [death]
  range: close
  save: fort
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: 10 * level }
    - { kind: damage, amount: 10d6, onSave: only }
  summary: 10 damage a level, or 10d6 on a save. A body it kills is consumed, gear aside, and only true resurrection, wish or miracle brings it back.
  verdict: prohibited
  under: life-and-death
  reason: It is a death effect.

Disrupt Undead:
  level: 0
  range: close
  resistance: true
  attack: ray
  only: [undead]
  outcomes:
    - { kind: damage, amount: 1d6, type: positive }
  summary: A ray of positive energy does 1d6 to an undead creature.
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Doom:
  level: 1
  descriptors: [fear, mind-affecting]
  range: medium
  duration: 1 minute/level
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: shaken }
  summary: Dread leaves one creature shaken.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Energy Drain:
  level: 9
  range: close
  save: fort
  onSave: later
  resistance: true
  attack: ray
  outcomes:
    - { kind: condition, condition: energy-drained, lasts: 24 hours, times: 2d4, only: [living] }
    - { kind: temp-hp, amount: 2d4 * 5, lasts: 1 hour, only: [undead] }
  summary: A ray gives 2d4 negative levels. Each gives −1 to attacks, saves, skills, ability checks, manoeuvres and caster level, and takes 5 hit points; as many as its HD kill. After a day, a Fortitude save for each decides if it is permanent. The undead instead get five times the roll as temporary hit points, lasting an hour.
  byHand: 'When the day is up, each negative level needs a Fortitude save, or becomes permanent.'
  verdict: ask
  under: life-and-death
  reason: Necromancy that saps the living with negative energy.

Enervation:
  level: 4
  range: close
  resistance: true
  attack: ray
  outcomes:
    - {
        kind: condition,
        condition: energy-drained,
        times: 1d4,
        lasts: (level up to 15) hours,
        only: [living],
      }
    - { kind: temp-hp, amount: 1d4 * 5, lasts: 1 hour, only: [undead] }
  summary: A ray gives 1d4 negative levels for an hour a level (15 at most). Each gives −1 to attacks, saves, skills, ability checks, manoeuvres and caster level, and takes 5 hit points; as many as its HD kill. The undead instead get five times the roll as temporary hit points, lasting an hour.
  verdict: ask
  under: life-and-death
  reason: Necromancy that saps the living with negative energy.

Eyebite:
  level: 6
  range: close
  duration: 1 round/level
  save: fort
  resistance: true
  only: [living]
  again: swift
  outcomes:
    - { kind: condition, condition: sickened, lasts: 10 minutes/level }
    - { kind: condition, condition: unconscious, lasts: 10 minutes/level, maxHd: 4 }
    - { kind: condition, condition: panicked, lasts: 1d4 rounds, maxHd: 9 }
    - { kind: condition, condition: shaken, lasts: 10 minutes/level, maxHd: 9 }
  summary: A glance, repeated each round as a swift action, sickens for 10 minutes a level. At 9 HD or fewer the victim also panics for 1d4 rounds, and is then shaken for 10 minutes a level, panicking again on sight of the caster. At 4 HD or fewer it also lies in a coma for that long, which only dispelling ends.
  byHand: A shaken victim panics again at the sight of the caster.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

False Life:
  level: 2
  range: personal
  targets: self
  duration: 1 hour/level
  outcomes:
    - { kind: temp-hp, amount: 1d10 + (level up to 10) }
  summary: The caster gains 1d10 temporary hit points, plus 1 a level (+10 at most).
  verdict: ask
  under: life-and-death
  reason: Necromancy that borrows a semblance of life, though it heals nothing.

Fear:
  level: 4
  descriptors: [fear, mind-affecting]
  range: 30
  targets: area
  area: 30-ft cone
  duration: 1 round/level
  save: will
  onSave: partial
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: panicked }
    - { kind: condition, condition: shaken, lasts: 1 round, onSave: only }
  summary: Those who fail are panicked, and cower if cornered. Those who save are shaken for a round.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Finger of Death:
  level: 7
  descriptors: [death]
  range: close
  save: fort
  onSave: partial
  resistance: true
  outcomes:
    - { kind: damage, amount: 10 * level }
    - { kind: damage, amount: 3d6 + level, onSave: only }
  summary: 10 damage a level, or 3d6 + 1 a level on a save.
  verdict: prohibited
  under: life-and-death
  reason: It is a death effect.

Gentle Repose:
  level: 3
  targets: none
  duration: 1 day/level
  save: will
  onSave: later
  resistance: true
  summary: A corpse or severed part does not decay, and those days do not count against the limit for raising it.
  verdict: ask
  under: life-and-death
  reason: Necromancy that only preserves a body.

Ghoul Touch:
  level: 2
  duration: 1d6+2 rounds
  save: fort
  resistance: true
  attack: touch
  only: [humanoid]
  outcomes:
    - { kind: condition, condition: paralysed }
    - {
        kind: reminder,
        text: 'the living within 10 ft of it, the caster aside, need a Fortitude save or are sickened (a poison)',
        own: [turn],
      }
  summary: A touch paralyses a living humanoid. Its stench, a poison, sickens everyone living within 10 ft but the caster (Fortitude negates).
  byHand: The stench.
  verdict: ask
  under: life-and-death
  reason: Necromancy that saps the living with negative energy.

Halt Undead:
  level: 3
  range: medium
  targets: 3
  area: a group up to 30 ft across
  duration: 1 round/level
  save: will
  resistance: true
  only: [undead]
  outcomes:
    - { kind: condition, condition: helpless, endsOn: [damage], choice: Intelligent undead }
    - { kind: condition, condition: helpless, endsOn: [damage], onSave: nothing, choice: Mindless undead }
  summary: Up to three undead stand frozen, until attacked or hurt. The mindless get no save.
  byHand: 'An attack that misses frees it too. In a mixed group, the mindless get no save.'
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Harm:
  level: 6
  save: will
  onSave: half
  resistance: true
  attack: touch
  welcome: true
  outcomes:
    - {
        kind: damage,
        amount: 10 * level up to 150,
        type: negative,
        spares: true,
        only: [living],
        hostile: true,
      }
    - { kind: healing, amount: 10 * level up to 150, only: [undead], onSave: nothing }
  summary: 10 negative energy damage a level (150 at most), which never takes the target below 1 hit point. To the undead it is heal.
  verdict: ask
  under: life-and-death
  reason: Necromancy that saps the living with negative energy.

Horrid Wilting:
  level: 8
  range: long
  targets: area
  area: a group up to 60 ft across
  save: fort
  onSave: half
  resistance: true
  only: [living]
  outcomes:
    - { kind: damage, amount: (level up to 20)d6, except: [plant], targetIsNot: [water and elemental] }
    - { kind: damage, amount: (level up to 20)d8, targetIs: [plant, water and elemental] }
  summary: Dries out living bodies for 1d6 a level (20d6 at most). Plants and water elementals take d8s.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Inflict Critical Wounds:
  level: 4
  save: will
  onSave: half
  resistance: true
  attack: touch
  welcome: true
  outcomes:
    - { kind: damage, amount: 4d8 + (level up to 20), type: negative, only: [living], hostile: true }
    - { kind: healing, amount: 4d8 + (level up to 20), only: [undead], onSave: nothing }
  summary: A touch does 4d8 negative energy, plus 1 a level (+20 at most). The undead are healed by as much instead.
  verdict: ask
  under: life-and-death
  reason: Necromancy that wounds with negative energy, and would heal the undead.

Inflict Critical Wounds, Mass:
  level: 8
  range: close
  targets: level
  area: a group up to 30 ft across
  save: will
  onSave: half
  resistance: true
  welcome: true
  outcomes:
    - { kind: damage, amount: 4d8 + (level up to 40), type: negative, only: [living], hostile: true }
    - { kind: healing, amount: 4d8 + (level up to 40), only: [undead], onSave: nothing }
  summary: Each target takes 4d8 negative energy, plus 1 a level (+40 at most). The undead are healed by as much instead.
  verdict: ask
  under: life-and-death
  reason: Necromancy that wounds with negative energy, and would heal the undead.

Inflict Light Wounds:
  level: 1
  save: will
  onSave: half
  resistance: true
  attack: touch
  welcome: true
  outcomes:
    - { kind: damage, amount: 1d8 + (level up to 5), type: negative, only: [living], hostile: true }
    - { kind: healing, amount: 1d8 + (level up to 5), only: [undead], onSave: nothing }
  summary: A touch does 1d8 negative energy, plus 1 a level (+5 at most). The undead are healed by as much instead.
  verdict: ask
  under: life-and-death
  reason: Necromancy that wounds with negative energy, and would heal the undead.

Inflict Light Wounds, Mass:
  level: 5
  range: close
  targets: level
  area: a group up to 30 ft across
  save: will
  onSave: half
  resistance: true
  welcome: true
  outcomes:
    - { kind: damage, amount: 1d8 + (level up to 25), type: negative, only: [living], hostile: true }
    - { kind: healing, amount: 1d8 + (level up to 25), only: [undead], onSave: nothing }
  summary: Each target takes 1d8 negative energy, plus 1 a level (+25 at most). The undead are healed by as much instead.
  verdict: ask
  under: life-and-death
  reason: Necromancy that wounds with negative energy, and would heal the undead.

Inflict Moderate Wounds:
  level: 2
  save: will
  onSave: half
  resistance: true
  attack: touch
  welcome: true
  outcomes:
    - { kind: damage, amount: 2d8 + (level up to 10), type: negative, only: [living], hostile: true }
    - { kind: healing, amount: 2d8 + (level up to 10), only: [undead], onSave: nothing }
  summary: A touch does 2d8 negative energy, plus 1 a level (+10 at most). The undead are healed by as much instead.
  verdict: ask
  under: life-and-death
  reason: Necromancy that wounds with negative energy, and would heal the undead.

Inflict Moderate Wounds, Mass:
  level: 6
  range: close
  targets: level
  area: a group up to 30 ft across
  save: will
  onSave: half
  resistance: true
  welcome: true
  outcomes:
    - { kind: damage, amount: 2d8 + (level up to 30), type: negative, only: [living], hostile: true }
    - { kind: healing, amount: 2d8 + (level up to 30), only: [undead], onSave: nothing }
  summary: Each target takes 2d8 negative energy, plus 1 a level (+30 at most). The undead are healed by as much instead.
  verdict: ask
  under: life-and-death
  reason: Necromancy that wounds with negative energy, and would heal the undead.

Inflict Serious Wounds:
  level: 3
  save: will
  onSave: half
  resistance: true
  attack: touch
  welcome: true
  outcomes:
    - { kind: damage, amount: 3d8 + (level up to 15), type: negative, only: [living], hostile: true }
    - { kind: healing, amount: 3d8 + (level up to 15), only: [undead], onSave: nothing }
  summary: A touch does 3d8 negative energy, plus 1 a level (+15 at most). The undead are healed by as much instead.
  verdict: ask
  under: life-and-death
  reason: Necromancy that wounds with negative energy, and would heal the undead.

Inflict Serious Wounds, Mass:
  level: 7
  range: close
  targets: level
  area: a group up to 30 ft across
  save: will
  onSave: half
  resistance: true
  welcome: true
  outcomes:
    - { kind: damage, amount: 3d8 + (level up to 35), type: negative, only: [living], hostile: true }
    - { kind: healing, amount: 3d8 + (level up to 35), only: [undead], onSave: nothing }
  summary: Each target takes 3d8 negative energy, plus 1 a level (+35 at most). The undead are healed by as much instead.
  verdict: ask
  under: life-and-death
  reason: Necromancy that wounds with negative energy, and would heal the undead.

Magic Jar:
  level: 5
  range: medium
  duration: 1 hour/level
  save: will
  resistance: true
  countsAs: [control]
  summary: The caster's soul enters a gem, and from there tries, as a full-round action, to swap with a creature within 10 ft a level; one that saves is safe from then on. The caster keeps mind, class and base numbers, and takes the body's Str, Dex, Con, hit points and natural traits. A standard action returns to the gem. Any soul out of range of its home when the spell ends or the host dies is dead. Breaking the gem ends it.
  verdict: ask
  under: life-and-death
  reason: Necromancy that moves souls between bodies.

Mark of Justice:
  level: 5
  castingTime: 10 minutes
  duration: permanent
  resistance: true
  summary: 'A mark on a willing or bound creature curses it when it does a named deed: −6 to one ability (never below 1); or −4 to attacks, saves, skills and ability checks; or a 50% chance of losing each turn; or another as strong. Break enchantment, a wish, or remove curse from a caster of equal level lifts it.'
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Poison:
  level: 4
  save: fort
  resistance: true
  attack: touch
  only: [living]
  countsAs: [poison]
  outcomes:
    - { kind: affliction, affliction: poison; frequency 1/round for 6 rounds; effect 1d3 Con; cure 1 save }
  summary: A touch poisons, for 1d3 Con damage each round for 6 rounds. A save in any round stops that round's damage and ends it.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Ray of Enfeeblement:
  level: 1
  range: close
  duration: 1 round/level
  save: fort
  onSave: half
  resistance: true
  attack: ray
  outcomes:
    - { kind: modifier, stats: [str], amount: 1d6 + (level / 2 up to 5), penalty: true, onSave: half }
  summary: A ray saps 1d6 Strength, plus 1 for every two levels (+5 at most), never below 1. Fortitude halves it, and of two rays only the worse counts.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Ray of Exhaustion:
  level: 3
  range: close
  duration: 1 minute/level
  save: fort
  onSave: partial
  resistance: true
  attack: ray
  outcomes:
    - { kind: condition, condition: exhausted }
    - { kind: condition, condition: fatigued, onSave: only }
  summary: A ray exhausts its target, or fatigues one that saves; one already fatigued is exhausted either way. It all lifts when the spell ends.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Scare:
  level: 2
  descriptors: [fear, mind-affecting]
  range: medium
  targets: level / 3 at least 1
  area: a group up to 30 ft across
  duration: 1 round/level
  save: will
  onSave: partial
  resistance: true
  only: [living]
  maxHd: 5
  outcomes:
    - { kind: condition, condition: frightened }
    - { kind: condition, condition: shaken, lasts: 1 round, onSave: only }
  summary: One creature of at most 5 HD for every three levels is frightened, or shaken for a round if it saves.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Slay Living:
  level: 5
  descriptors: [death]
  save: fort
  onSave: partial
  resistance: true
  attack: touch
  only: [living]
  outcomes:
    - { kind: damage, amount: 12d6 + level }
    - { kind: damage, amount: 3d6 + level, onSave: only }
  summary: A touch for 12d6 + 1 a level, or 3d6 + 1 a level on a save.
  verdict: prohibited
  under: life-and-death
  reason: It is a death effect.

Soul Bind:
  level: 9
  range: close
  duration: permanent
  save: will
  summary: Locks the soul of someone dead no more than a round a level in a sapphire worth 1,000 gp for each HD. Nothing can revive them until the gem is broken or dispelled.
  verdict: prohibited
  under: life-and-death
  reason: It takes a soul captive.

Speak with Dead:
  level: 3
  descriptors: [language-dependent]
  castingTime: 10 minutes
  range: 10
  targets: none
  duration: 1 minute/level
  save: will
  onSave: later
  summary: A corpse with a mouth answers one question for every two levels, briefly, from what it knew alive. One of another alignment saves, and may then refuse or lie. It fails on the undead, and on a corpse questioned within the week.
  verdict: prohibited
  under: life-and-death
  reason: It calls on the dead.

Spectral Hand:
  level: 2
  range: medium
  targets: self
  duration: 1 minute/level
  outcomes:
    - {
        kind: modifier,
        stats: [melee-attack],
        amount: 2,
        against:
          [touch and level 0, touch and level 1, touch and level 2, touch and level 3, touch and level 4],
      }
  summary: A ghostly hand delivers touch spells of up to level 4 anywhere in range, at +2 to hit. It holds 1d4 of the caster's hit points, returned at the end unless it is destroyed. It is incorporeal, with AC 22 + Int modifier, the caster's saves and improved evasion.
  byHand: The caster lends the hand 1d4 hit points until it ends. It has AC 22 + Intelligence. The +2 is only for touches made through it.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Symbol of Death:
  level: 8
  descriptors: [death]
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: fort
  resistance: true
  outcomes:
    - { kind: condition, condition: dead, maxHp: 150 }
  summary: A rune left in plain view wakes when seen, read, touched or passed, as the caster sets; a password or attunement spares a creature. It then kills those within 60 ft who fail, nearest first, until it has claimed 150 hit points of creatures or 10 minutes a level pass. It cannot be used as a weapon. DC 33 to find or disarm; dispel magic removes it.
  byHand: 'It is a trap: name targets only if it goes off now. Keep to 150 hit points of creatures in all, the nearest first.'
  verdict: prohibited
  under: life-and-death
  reason: It is a death effect.

Symbol of Fear:
  level: 6
  descriptors: [fear, mind-affecting]
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: panicked, lasts: 1 round/level }
  summary: A rune left in plain view wakes when seen, read, touched or passed, as the caster sets; a password or attunement spares a creature. It then panics those within 60 ft for a round a level, nearest first, until it has claimed 150 hit points of creatures or 10 minutes a level pass. DC 31 to find or disarm.
  byHand: 'It is a trap: name targets only if it goes off now. Keep to 150 hit points of creatures.'
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Symbol of Pain:
  level: 5
  descriptors: [evil]
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: fort
  resistance: true
  countsAs: [pain]
  outcomes:
    - { kind: modifier, stats: [attack, skills, ability-checks], amount: 4, penalty: true, lasts: 1 hour }
  summary: A rune left in plain view wakes when seen, read, touched or passed, as the caster sets; a password or attunement spares a creature. For 10 minutes a level it then racks all within 60 ft, for −4 to attacks, skills and ability checks until an hour after they leave. DC 30 to find or disarm.
  byHand: 'It is a trap: name targets only if it goes off now. The hour starts once a victim is 60 ft away.'
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death. Its only tie to alignment is its descriptor.

Symbol of Weakness:
  level: 7
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: fort
  resistance: true
  outcomes:
    - { kind: ability-damage, ability: str, amount: 3d6 }
  summary: A rune left in plain view wakes when seen, read, touched or passed, as the caster sets; a password or attunement spares a creature. For 10 minutes a level it then does 3d6 Strength damage, once each, to all within 60 ft. DC 32 to find or disarm.
  byHand: 'It is a trap: name targets only if it goes off now.'
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Touch of Fatigue:
  level: 0
  duration: 1 round/level
  save: fort
  resistance: true
  attack: touch
  outcomes:
    - { kind: condition, condition: fatigued, countsAs: [negative], targetIsNot: [fatigued, exhausted] }
  summary: A touch fatigues until the spell ends. It does nothing to someone already fatigued.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Undeath to Death:
  level: 6
  range: medium
  targets: area
  area: 40-ft radius
  save: will
  resistance: true
  only: [undead]
  maxHd: 8
  hdPool: (level up to 20)d4
  outcomes:
    - { kind: condition, condition: dead }
  summary: Destroys 1d4 Hit Dice of undead a level (20d4 at most), weakest first. Those of 9 HD or more are safe.
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Vampiric Touch:
  level: 3
  resistance: true
  attack: touch
  only: [living]
  outcomes:
    - { kind: damage, amount: (level / 2 up to 10)d6, feeds: 1 hour }
  summary: A touch does 1d6 for every two levels (10d6 at most). For an hour the caster has as many temporary hit points, up to the victim's hit points plus its Constitution.
  verdict: ask
  under: life-and-death
  reason: Necromancy that steals life from its target.

Wail of the Banshee:
  level: 9
  descriptors: [death, sonic]
  somatic: false
  range: close
  targets: level
  area: 40-ft radius
  save: fort
  resistance: true
  only: [living]
  outcomes:
    - { kind: damage, amount: 10 * level, targetIsNot: [deafened] }
  summary: A scream does 10 damage a level to one hearer a level, nearest the centre first.
  verdict: prohibited
  under: life-and-death
  reason: It is a death effect.

Waves of Exhaustion:
  level: 7
  range: 60
  targets: area
  area: 60-ft cone
  resistance: true
  only: [living]
  outcomes:
    - {
        kind: condition,
        condition: exhausted,
        lasts: until ended,
        countsAs: [negative],
        targetIsNot: [exhausted],
      }
  summary: Everyone living in the cone is exhausted, with no save.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Waves of Fatigue:
  level: 5
  range: 30
  targets: area
  area: 30-ft cone
  resistance: true
  only: [living]
  outcomes:
    - {
        kind: condition,
        condition: fatigued,
        lasts: until ended,
        countsAs: [negative],
        targetIsNot: [fatigued, exhausted],
      }
  summary: Everyone living in the cone is fatigued, with no save. It does nothing to those already so.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.
