Adjuring Step:
  level: 1
  subschool: force
  range: personal
  targets: self
  duration: 1 round/level
  summary: The caster can take two 5-ft steps a round, and casts without provoking. It ends on an attack, a harmful spell or a longer move.
  reason: A ward, not an evocation of energy.

Bullet Shield:
  level: 2
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4 + level / 5 up to 8, type: deflection, against: [ranged] }
  summary: +4 deflection to AC against shots and missiles, and +1 for every five levels (+8 at most).

Endure Elements, Communal:
  level: 2
  targets: 24
  duration: 24 hours
  save: will
  resistance: true
  harmless: true
  summary: Those touched are comfortable from −50 to 140 °F. They share the duration, in lots of 1 hour.

Forest Friend:
  level: 2
  castingTime: 1 round
  range: close
  targets: level / 3
  duration: 1 minute/level
  harmless: true
  only: [living]
  summary: Forest undergrowth does not slow the subjects or hinder their Acrobatics and Stealth, and its miss chance is 10% lower. Among trees they have +5 circumstance on Acrobatics and Climb.

Mind Blank, Communal:
  level: 9
  range: close
  targets: 24
  duration: 24 hours
  save: will
  resistance: true
  harmless: true
  divided: true
  outcomes:
    - { kind: modifier, stats: [saves], amount: 8, type: resistance, against: [mind-affecting] }
    - { kind: defence, defence: immune, against: [scrying] }
    - { kind: reminder, text: no divination learns anything of it, against: [divination] }
  summary: No divination finds or reads the subjects, who have +8 resistance on saves against mind effects. They share the duration, in lots of 1 hour.
  byHand: Divinations other than scrying also fail to find or read it.

Nondetection, Communal:
  level: 4
  targets: level
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: A divination on those touched needs a caster level check against 11 + level (15 + level for the caster). They share the duration, in lots of 1 hour.

Peacebond:
  level: 1
  verbal: false
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  summary: A sheathed weapon sticks. Drawing it is a standard action that provokes, and needs a Strength check at the spell's DC.

Protection from Arrows, Communal:
  level: 3
  targets: level
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  divided: true
  outcomes:
    - {
        kind: defence,
        defence: dr,
        against: [weapon damage and ranged],
        unless: [magic],
        points: 10,
        pool: 10 * level up to 100,
      }
  summary: Each subject has DR 10/magic against ranged weapons, until it has stopped 10 a level (100 at most). They share the duration, in lots of 1 hour.

Protection from Chaos, Communal:
  level: 2
  descriptors: [lawful]
  targets: level
  duration: 1 minute/level
  save: will
  harmless: true
  divided: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: deflection, against: [by chaotic] }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [by chaotic] }
    - { kind: defence, defence: immune, against: [by chaotic and charm, by chaotic and control] }
    - {
        kind: reminder,
        text: +2 to AC and saves if its source is chaotic,
        against: [by unknown alignment attack roll, by unknown alignment and save, call and save],
      }
  byHand: A new save against control that is already in force. Summoned creatures cannot touch the target.
  summary: Each subject has +2 deflection to AC and +2 resistance on saves against the chaotic, and is warded from their mind control and their summoned creatures' touch. They share the duration, in lots of 1 minute.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Protection from Energy, Communal:
  level: 4
  targets: level
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  divided: true
  outcomes:
    - { kind: defence, defence: immune, against: [fire], pool: 12 * level up to 120, choice: Fire }
    - { kind: defence, defence: immune, against: [cold], pool: 12 * level up to 120, choice: Cold }
    - { kind: defence, defence: immune, against: [acid], pool: 12 * level up to 120, choice: Acid }
    - {
        kind: defence,
        defence: immune,
        against: [electricity],
        pool: 12 * level up to 120,
        choice: Electricity,
      }
    - { kind: defence, defence: immune, against: [sonic], pool: 12 * level up to 120, choice: Sonic }
  summary: Each subject ignores one energy, until it has soaked up 12 a level (120 at most). They share the duration, in lots of 10 minutes.

Protection from Evil, Communal:
  level: 2
  descriptors: [good]
  targets: level
  duration: 1 minute/level
  save: will
  harmless: true
  divided: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: deflection, against: [by evil] }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [by evil] }
    - { kind: defence, defence: immune, against: [by evil and charm, by evil and control] }
    - {
        kind: reminder,
        text: +2 to AC and saves if its source is evil,
        against: [by unknown alignment attack roll, by unknown alignment and save, call and save],
      }
  byHand: A new save against control that is already in force. Summoned creatures cannot touch the target.
  summary: Each subject has +2 deflection to AC and +2 resistance on saves against the evil, and is warded from their mind control and their summoned creatures' touch. They share the duration, in lots of 1 minute.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Protection from Good, Communal:
  level: 2
  descriptors: [evil]
  targets: level
  duration: 1 minute/level
  save: will
  harmless: true
  divided: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: deflection, against: [by good] }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [by good] }
    - { kind: defence, defence: immune, against: [by good and charm, by good and control] }
    - {
        kind: reminder,
        text: +2 to AC and saves if its source is good,
        against: [by unknown alignment attack roll, by unknown alignment and save, call and save],
      }
  byHand: A new save against control that is already in force. Summoned creatures cannot touch the target.
  summary: Each subject has +2 deflection to AC and +2 resistance on saves against the good, and is warded from their mind control and their summoned creatures' touch. They share the duration, in lots of 1 minute.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Protection from Law, Communal:
  level: 2
  descriptors: [chaotic]
  targets: level
  duration: 1 minute/level
  save: will
  harmless: true
  divided: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: deflection, against: [by lawful] }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [by lawful] }
    - { kind: defence, defence: immune, against: [by lawful and charm, by lawful and control] }
    - {
        kind: reminder,
        text: +2 to AC and saves if its source is lawful,
        against: [by unknown alignment attack roll, by unknown alignment and save, call and save],
      }
  byHand: A new save against control that is already in force. Summoned creatures cannot touch the target.
  summary: Each subject has +2 deflection to AC and +2 resistance on saves against the lawful, and is warded from their mind control and their summoned creatures' touch. They share the duration, in lots of 1 minute.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Resist Energy, Communal:
  level: 3
  targets: level
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  divided: true
  outcomes:
    - {
        kind: modifier,
        stats: [resist-fire],
        amount: 10 * ((level + 1) / 4 at least 1 up to 3),
        choice: Fire,
      }
    - {
        kind: modifier,
        stats: [resist-cold],
        amount: 10 * ((level + 1) / 4 at least 1 up to 3),
        choice: Cold,
      }
    - {
        kind: modifier,
        stats: [resist-acid],
        amount: 10 * ((level + 1) / 4 at least 1 up to 3),
        choice: Acid,
      }
    - {
        kind: modifier,
        stats: [resist-electricity],
        amount: 10 * ((level + 1) / 4 at least 1 up to 3),
        choice: Electricity,
      }
    - {
        kind: modifier,
        stats: [resist-sonic],
        amount: 10 * ((level + 1) / 4 at least 1 up to 3),
        choice: Sonic,
      }
  summary: Those touched have resistance 10 to one energy; 20 from level 7 and 30 from level 11. They share the duration, in lots of 10 minutes.

Shock Shield:
  level: 1
  descriptors: [electricity, force]
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: shield }
    - { kind: defence, defence: immune, against: [magic missile] }
    - {
        kind: reminder,
        text: its +2 counts against an incorporeal touch too,
        against: [by incorporeal attack roll],
      }
  summary: +2 shield to AC, even against the incorporeal, and magic missiles are stopped. Ending it, a free action, deals 1d6 electricity to all within 5 ft, the caster too (Reflex halves).
  byHand: 'Dismissing it deals 1d6 electricity to all within 5 ft, the caster too (Reflex half).'
  verdict: ask
  under: energy
  reason: A ward, but its burst makes lightning from nothing.

Spell Immunity, Communal:
  level: 5
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: Those touched have unbeatable SR against one named spell, of level 4 or lower, for every four levels. They share the duration, in lots of 10 minutes.

Spell Immunity, Greater Communal:
  level: 9
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: Those touched have unbeatable SR against one named spell, of level 8 or lower, for every four levels. They share the duration, in lots of 10 minutes.

Stoneskin, Communal:
  level: 5
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  divided: true
  outcomes:
    - {
        kind: defence,
        defence: dr,
        against: [weapon damage],
        unless: [adamantine],
        points: 10,
        pool: 10 * level up to 150,
      }
  summary: Each subject has DR 10/adamantine, until it has stopped 10 a level (150 at most). They share the duration, in lots of 10 minutes.

Warding Weapon:
  level: 2
  range: personal
  targets: self
  duration: 1 round/level
  summary: A hovering weapon parries, so that the caster casts without provoking, except from foes with Disruptive.

Wreath of Blades:
  level: 5
  range: personal
  targets: area
  area: 5-ft radius around the caster
  duration: 1 round/level
  save: ref
  onSave: later
  zone: true
  outcomes:
    - {
        kind: damage,
        amount: (level / 2 up to 10)d4,
        type: slashing,
        when: [turn],
        onSave: half,
        countsAs: [weapon damage, silver],
      }
  summary: Whoever starts a turn within 5 ft takes 1d4 for every two levels (10d4 at most), as silver, with any magic that all the daggers share. The caster casts without provoking, except from foes with Spellbreaker.
  byHand: 'Tick whoever is next to the caster, whose spells do not provoke. Add any magic that all four daggers share.'
