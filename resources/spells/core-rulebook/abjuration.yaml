Alarm:
  level: 1
  range: close
  targets: none
  area: 20-ft radius
  duration: 2 hours/level
  summary: When anything Tiny or bigger enters without the password, either the caster is alerted in mind (within a mile, and even asleep), or a bell rings for a round, clear at 60 ft. Ethereal and astral creatures pass unnoticed.

Antilife Shell:
  level: 6
  castingTime: 1 round
  range: 10
  targets: self
  area: 10-ft radius around the caster
  duration: 1 minute/level
  resistance: true
  summary: A moving dome keeps out living creatures, but not constructs, outsiders, elementals or the undead. Pressing it against them breaks it.
  reason: It only bars the way, and has no hold on life or death.

Antimagic Field:
  level: 6
  range: 10
  targets: self
  area: 10-ft radius around the caster
  duration: 10 minutes/level
  zone: true
  countsAs: [cannot be dispelled]
  outcomes:
    - { kind: defence, defence: immune, against: [spell, supernatural], when: [inside] }
    - {
        kind: reminder,
        text: 'its spells, magic items and supernatural abilities count for nothing',
        against: [attack roll],
        own: [attack, save, check, spell],
        when: [inside],
      }
  summary: Spells, magic items and supernatural powers stop working near the caster, though their time runs on. Summoned creatures wink out meanwhile (check any spell resistance). Golems, undead, artifacts, walls of force and prismatic barriers stay as they are. It cannot be dispelled.

Antiplant Shell:
  level: 4
  range: 10
  targets: self
  area: 10-ft radius around the caster
  duration: 1 minute/level
  resistance: true
  summary: A moving barrier keeps plant creatures and animated plants from attacking those within. Pressing it against them breaks it.

Arcane Lock:
  level: 2
  targets: none
  area: a door or chest, 30 sq ft a level
  duration: permanent
  summary: "Locks something against all but the caster: +10 to its lock's DC (or DC 20 if it has none), and +10 to break it. Knock stills it for 10 minutes, and dispel magic ends it."

Atonement:
  level: 5
  castingTime: 1 hour
  resistance: true
  harmless: true
  only: [living]
  summary: Lifts the guilt of a true penitent, restoring lost class powers or a magically changed alignment, or offers a free change to the caster's alignment. Deliberate misdeeds cost 2,500 gp.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Banishment:
  level: 7
  range: close
  targets: area
  area: a group up to 30 ft across
  save: will
  resistance: true
  hdPool: 2 * level
  summary: Drives 2 Hit Dice a level of extraplanar creatures off the caster's plane. Each thing shown that they hate adds 2 to the DC and 1 against spell resistance, or double for a rare one.
  verdict: prohibited
  under: planar
  reason: It affects creatures from other planes.

Break Enchantment:
  level: 5
  castingTime: 1 minute
  range: close
  targets: level
  area: a group up to 30 ft across
  harmless: true
  outcomes:
    - { kind: dispel, of: [enchantment, transmutation, curse], check: each, bonus: level up to 15 }
  byHand: Cursed items, and what an instantaneous spell has done.
  summary: Frees the targets from each enchantment, transmutation or curse, even an instantaneous one, on d20 + level (+15 at most) against 11 + its caster level, or a cursed item's DC. What dispel magic cannot touch yields only if of level 5 or less. A cursed item stays cursed.
  verdict: ask
  under: healing
  reason: It is partly a dispel, and partly the removal of curses, which are afflictions.

Cloak of Chaos:
  level: 8
  descriptors: [chaotic]
  range: 20
  targets: level
  area: 20-ft radius around the caster
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, type: deflection }
    - { kind: modifier, stats: [saves], amount: 4, type: resistance }
    - { kind: modifier, stats: [sr], amount: 25, against: [lawful, by lawful] }
    - { kind: defence, defence: immune, against: [by lawful and charm, by lawful and control] }
    - { kind: condition, condition: confused, lasts: 1 round, when: [struck], targetIs: [lawful] }
  summary: +4 deflection to AC and +4 resistance to saves against everyone. Against lawful creatures and spells, also spell resistance 25 and a bar to mind control; such a creature that hits in melee is confused for a round (Will negates).
  byHand: 'Its bar on a ghost’s possession, and a new save against control that is already in force.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Dimensional Anchor:
  level: 4
  range: medium
  duration: 1 minute/level
  resistance: true
  attack: ray
  outcomes:
    - {
        kind: defence,
        defence: immune,
        against:
          [
            teleportation,
            astral projection,
            blink,
            ethereal jaunt,
            etherealness,
            gate,
            maze,
            plane shift,
            shadow walk,
          ],
      }
    - { kind: reminder, text: it cannot teleport or leave the plane, own: [spell] }
  summary: A ray stops its target from teleporting, blinking, turning ethereal or changing plane by any means. A summoned creature still leaves when its time is up.
  byHand: Any such travel that is not cast on it as a spell.
  reason: It only bars travel, and reaches no other plane.

Dimensional Lock:
  level: 8
  range: medium
  targets: none
  area: 20-ft radius
  duration: 1 day/level
  resistance: true
  summary: Nobody can teleport, blink, turn ethereal or change plane to get in or out. Summoned creatures still leave when their time is up.
  reason: It only bars travel, and reaches no other plane.

Dismissal:
  level: 5
  range: close
  save: will
  resistance: true
  summary: Sends one extraplanar creature home, or 20% of the time to some other plane.
  verdict: prohibited
  under: planar
  reason: It affects creatures from other planes.

Dispel Chaos:
  level: 5
  descriptors: [lawful]
  targets: self
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, type: deflection, against: [by chaotic] }
  summary: +4 deflection to AC against chaotic creatures. The caster can spend the spell on a touch that sends such a creature back to its plane (Will negates), or that ends one of their enchantments or one spell of that alignment without a roll.
  byHand: 'The touch that banishes or dispels, which ends the spell.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Dispel Evil:
  level: 5
  descriptors: [good]
  targets: self
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, type: deflection, against: [by evil] }
  summary: +4 deflection to AC against evil creatures. The caster can spend the spell on a touch that sends such a creature back to its plane (Will negates), or that ends one of their enchantments or one spell of that alignment without a roll.
  byHand: 'The touch that banishes or dispels, which ends the spell.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Dispel Good:
  level: 5
  descriptors: [evil]
  targets: self
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, type: deflection, against: [by good] }
  summary: +4 deflection to AC against good creatures. The caster can spend the spell on a touch that sends such a creature back to its plane (Will negates), or that ends one of their enchantments or one spell of that alignment without a roll.
  byHand: 'The touch that banishes or dispels, which ends the spell.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Dispel Law:
  level: 5
  descriptors: [chaotic]
  targets: self
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, type: deflection, against: [by lawful] }
  summary: +4 deflection to AC against lawful creatures. The caster can spend the spell on a touch that sends such a creature back to its plane (Will negates), or that ends one of their enchantments or one spell of that alignment without a roll.
  byHand: 'The touch that banishes or dispels, which ends the spell.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Dispel Magic:
  level: 3
  range: medium
  outcomes:
    - { kind: dispel, choice: The strongest }
    - { kind: dispel, named: true, choice: One that is named }
  byHand: Magic items, countering, and ending the caster’s own spells without the roll. To aim at a zone, name no target.
  summary: "Roll d20 + level once, against 11 + the caster level of each spell on the target, highest first: the first one beaten ends. Or name one spell to try alone, still a magic item for 1d4 rounds, or counter a spell being cast. One's own spells end with no roll; instantaneous effects and artifacts are beyond it."

Dispel Magic, Greater:
  level: 6
  range: medium
  targets: area
  area: one target, or a 20-ft radius
  outcomes:
    - { kind: dispel, most: level / 4 at least 1, choice: One target }
    - { kind: dispel, choice: An area }
    - { kind: dispel, of: [curse], check: save dc, named: true, choice: A curse }
  byHand: Magic items, countering, and ending the caster’s own spells without the roll. To aim at a zone, name no target.
  summary: Roll d20 + level against 11 + each spell's caster level. On one target it ends a spell for every four levels, highest first, and curses at their own DC. On an area it ends one spell on each creature and object, and area spells there, but spares magic items. As a counterspell it has +4.

Endure Elements:
  level: 1
  duration: 24 hours
  save: will
  resistance: true
  harmless: true
  summary: The target and its gear are comfortable from −50 to 140 °F, with no saves. It stops no fire or cold damage.

Entropic Shield:
  level: 1
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: modifier, stats: [miss-chance], amount: 20, against: [ranged] }
  summary: Arrows, rays and any other ranged attack that needs a roll miss the caster 20% of the time. Melee attacks are unaffected.

Explosive Runes:
  level: 3
  descriptors: [force]
  targets: none
  area: writing on an object of up to 10 lb
  duration: permanent
  save: ref
  onSave: later
  resistance: true
  again: free
  uses: 1
  outcomes:
    - { kind: damage, amount: 6d6, type: force, when: [again], onSave: half }
  summary: 'When read by anyone the caster has not told, the runes burst for 6d6 force: no save for those close enough to read, Reflex half for others within 10 ft. A failed dispel or erase sets them off. DC 28 to find or disarm.'
  byHand: 'The caster’s card holds it: use it from there when it goes off. Whoever is close enough to read gets no save.'
  verdict: ask
  under: energy
  reason: It makes force from nothing.

Fire Trap:
  level: 4
  descriptors: [fire]
  castingTime: 10 minutes
  targets: none
  duration: permanent
  save: ref
  onSave: later
  resistance: true
  again: free
  uses: 1
  outcomes:
    - { kind: damage, amount: 1d4 + (level up to 20), type: fire, when: [again], onSave: half }
  summary: When opened by anyone but the caster or a holder of the password, the object bursts for 1d4 fire + 1 a level (+20 at most) in a 5-ft radius, Reflex half, and is itself unharmed. Knock does not bypass it. DC 29 to find or disarm (27 for a druid's).
  byHand: 'The caster’s card holds it: use it from there when it goes off. Half damage under water.'
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Forbiddance:
  level: 6
  castingTime: 6 rounds
  range: medium
  targets: none
  area: a 60-ft cube a level
  duration: permanent
  save: will
  onSave: later
  resistance: true
  summary: No teleporting, summoning or planar travel works into or inside the area. Those who enter take 6d6 if their alignment differs from the caster's on one axis, or 12d6 on both (Will half), unless they give a password. Only a caster of equal level can dispel it.
  verdict: ask
  under: alignment
  reason: The bar on travel is harmless, but its damage rests on alignment.

Freedom:
  level: 9
  range: close
  save: will
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: ends-conditions,
        conditions: [entangled, grappled, pinned, paralysed, held, petrified, asleep, slowed, stunned],
      }
    - { kind: dispel, of: [temporal stasis, imprisonment, binding, maze], check: none }
  summary: 'Releases a creature from whatever holds it: binding, entangling, grapples, pins, paralysis, petrification, sleep, slow, stunning, stasis or web. For imprisonment or maze, cast it where the creature vanished, knowing its name and history.'
  byHand: 'Imprisonment and maze need the victim’s name and history, and the place where it vanished.'
  reason: It breaks bonds, and heals nothing.

Freedom of Movement:
  level: 4
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: defence, defence: immune, against: [grapple, entangle, paralysis, slowed, hindering] }
    - { kind: defence, defence: suppresses, against: [paralysed, held, slowed, entangled] }
    - { kind: ends-conditions, conditions: [grappled, pinned] }
  summary: The target moves and fights normally despite paralysis, slow, web, solid fog or deep water. It cannot be grappled, and escapes any hold without a roll. It gains no air.

Globe of Invulnerability:
  level: 6
  range: 10
  targets: none
  area: 10-ft radius around the caster
  duration: 1 round/level
  zone: true
  aroundCaster: true
  outcomes:
    - {
        kind: defence,
        defence: immune,
        against:
          [spell and level 0, spell and level 1, spell and level 2, spell and level 3, spell and level 4],
        unless: [again, dispel magic],
        when: [inside],
      }
  summary: A fixed sphere shuts out spells and spell-like effects of level 4 or lower, though spells can be cast out of it and those already running are untouched. The caster may leave and return. Dispel magic can end it.

Globe of Invulnerability, Lesser:
  level: 4
  range: 10
  targets: none
  area: 10-ft radius around the caster
  duration: 1 round/level
  zone: true
  aroundCaster: true
  outcomes:
    - {
        kind: defence,
        defence: immune,
        against: [spell and level 0, spell and level 1, spell and level 2, spell and level 3],
        unless: [again, dispel magic],
        when: [inside],
      }
  summary: A fixed sphere shuts out spells and spell-like effects of level 3 or lower, though spells can be cast out of it and those already running are untouched. The caster may leave and return. Dispel magic can end it.

Glyph of Warding:
  level: 3
  castingTime: 10 minutes
  targets: none
  area: an object, or 5 sq ft a level
  duration: permanent
  save: ref
  onSave: later
  resistance: true
  again: free
  uses: 1
  choices: [A stored spell]
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d8, type: acid, when: [again], onSave: half, choice: Acid }
    - { kind: damage, amount: (level / 2 up to 5)d8, type: cold, when: [again], onSave: half, choice: Cold }
    - {
        kind: damage,
        amount: (level / 2 up to 5)d8,
        type: electricity,
        when: [again],
        onSave: half,
        choice: Electricity,
      }
    - { kind: damage, amount: (level / 2 up to 5)d8, type: fire, when: [again], onSave: half, choice: Fire }
    - { kind: damage, amount: (level / 2 up to 5)d8, type: sonic, when: [again], onSave: half, choice: Sonic }
  summary: A near-invisible ward fires when someone enters or opens it without the password, or fits a set description. It blasts all within 5 ft for 1d8 of one energy every two levels (5d8 at most, Reflex half), or casts a stored harmful spell of up to level 3. DC 28 to find or disarm; it can be dispelled.
  byHand: 'The caster’s card holds a blast glyph: use it from there when it goes off. A stored spell is yours to apply.'
  verdict: ask
  under: energy
  reason: Its blast makes energy from nothing; a glyph that stores a permitted spell does not.

Glyph of Warding, Greater:
  level: 6
  castingTime: 10 minutes
  targets: none
  area: an object, or 5 sq ft a level
  duration: permanent
  save: ref
  onSave: later
  resistance: true
  again: free
  uses: 1
  choices: [A stored spell]
  outcomes:
    - { kind: damage, amount: (level / 2 up to 10)d8, type: acid, when: [again], onSave: half, choice: Acid }
    - { kind: damage, amount: (level / 2 up to 10)d8, type: cold, when: [again], onSave: half, choice: Cold }
    - {
        kind: damage,
        amount: (level / 2 up to 10)d8,
        type: electricity,
        when: [again],
        onSave: half,
        choice: Electricity,
      }
    - { kind: damage, amount: (level / 2 up to 10)d8, type: fire, when: [again], onSave: half, choice: Fire }
    - {
        kind: damage,
        amount: (level / 2 up to 10)d8,
        type: sonic,
        when: [again],
        onSave: half,
        choice: Sonic,
      }
  summary: A near-invisible ward fires when someone enters or opens it without the password, or fits a set description. It blasts all within 5 ft for 1d8 of one energy every two levels (10d8 at most, Reflex half), or casts a stored harmful spell of up to level 6. DC 31 to find or disarm; it can be dispelled.
  byHand: 'The caster’s card holds a blast glyph: use it from there when it goes off. A stored spell is yours to apply.'
  verdict: ask
  under: energy
  reason: Its blast makes energy from nothing; a glyph that stores a permitted spell does not.

Guards and Wards:
  level: 6
  castingTime: 30 minutes
  range: special
  targets: none
  area: 200 sq ft a level, 20 ft high
  duration: 2 hours/level
  summary: "Fogs a stronghold's corridors, puts arcane locks on its doors and regrowing webs on its stairs, hides one door a level as wall, and turns intruders the wrong way at half of all junctions. Add one of: dancing lights in four corridors, two magic mouths, two stinking clouds, a gust of wind, or a suggestion on a 5-ft square. Each effect is dispelled on its own."

Hide from Animals:
  level: 1
  verbal: false
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: No animal notices the targets, by any sense. It ends for all if one touches an animal or attacks anything.

Hide from Undead:
  level: 1
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: The undead cannot notice the targets by any sense, though an intelligent one gets a Will save. It ends for all if one touches the undead, channels against them, or attacks anything.
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Hold Portal:
  level: 1
  somatic: false
  range: medium
  targets: none
  area: a door or window, 20 sq ft a level
  duration: 1 minute/level
  summary: Holds a door, gate or shutter as if locked, and adds 5 to the DC to force it. Knock or dispel magic opens it.

Holy Aura:
  level: 8
  descriptors: [good]
  range: 20
  targets: level
  area: 20-ft radius around the caster
  duration: 1 round/level
  save: fort
  onSave: later
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, type: deflection }
    - { kind: modifier, stats: [saves], amount: 4, type: resistance }
    - { kind: modifier, stats: [sr], amount: 25, against: [evil, by evil] }
    - { kind: defence, defence: immune, against: [by evil and charm, by evil and control] }
    - { kind: condition, condition: blinded, lasts: permanent, when: [struck], targetIs: [evil] }
  summary: +4 deflection to AC and +4 resistance to saves against everyone. Against evil creatures and spells, also spell resistance 25 and a bar to mind control; such a creature that hits in melee is blinded (Fortitude negates).
  byHand: 'Its bar on a ghost’s possession, and a new save against control that is already in force.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Imprisonment:
  level: 9
  save: will
  resistance: true
  attack: touch
  choices: [A stranger]
  countsAs: [cannot be dispelled]
  outcomes:
    - { kind: condition, condition: helpless, lasts: permanent }
    - {
        kind: defence,
        defence: immune,
        against: [damage, ability damage, ability drain, energy drain, poison, disease, death],
        lasts: permanent,
      }
    - { kind: roll-bonus, roll: save, amount: -4, choice: Its name and history are known }
  summary: The creature touched is sealed in stasis deep underground, until freedom is cast on that spot. It saves at −4 if the caster knows its name and something of its life. Only discern location, wish or miracle can find it.
  byHand: 'It is entombed far below: take it out of the fight.'

Mage's Disjunction:
  level: 9
  somatic: false
  range: close
  targets: none
  area: 40-ft radius, or one item
  duration: 1 minute/level
  save: will
  onSave: later
  summary: Ends every spell in the burst but those the caster bears. Each magic item saves or is mundane for the duration, and is destroyed on a 1. Aimed at one item, it destroys it unless it saves at −5. An antimagic field or artifact falls 1% of the time a level; destroying an artifact costs the caster all spellcasting for ever, unless Will DC 25.

Mage's Private Sanctum:
  level: 5
  castingTime: 10 minutes
  range: close
  targets: none
  area: a 30-ft cube a level
  duration: 24 hours
  summary: 'From outside the area is dark fog: no sight, sound, scrying or thought-reading gets anything from it. Those inside see out, anyone may walk through, and telepathy and sendings still work.'

Magic Circle against Chaos:
  level: 3
  descriptors: [lawful]
  targets: area
  area: 10-ft radius around the creature touched
  duration: 10 minutes/level
  save: will
  harmless: true
  zone: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: deflection, against: [by chaotic], when: [inside] }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [by chaotic], when: [inside] }
    - {
        kind: defence,
        defence: immune,
        against: [by chaotic and charm, by chaotic and control],
        when: [inside],
      }
    - {
        kind: reminder,
        text: +2 to AC and saves if its source is chaotic,
        against: [by unknown alignment attack roll, by unknown alignment and save, call and save],
        when: [inside],
      }
  byHand: A new save against control that is already in force. Summoned creatures cannot enter.
  summary: 'For all inside, against chaotic creatures: +2 deflection to AC, +2 resistance to saves, immunity to new possession or mind control and a fresh save at +2 to suspend any in force. Summoned ones cannot touch the warded, unless attacked or by spell resistance. Turned inward, it instead holds a called creature for a day a level, so long as the ring is unbroken; a diagram (Spellcraft DC 20) makes it surer.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Magic Circle against Evil:
  level: 3
  descriptors: [good]
  targets: area
  area: 10-ft radius around the creature touched
  duration: 10 minutes/level
  save: will
  harmless: true
  zone: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: deflection, against: [by evil], when: [inside] }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [by evil], when: [inside] }
    - { kind: defence, defence: immune, against: [by evil and charm, by evil and control], when: [inside] }
    - {
        kind: reminder,
        text: +2 to AC and saves if its source is evil,
        against: [by unknown alignment attack roll, by unknown alignment and save, call and save],
        when: [inside],
      }
  byHand: A new save against control that is already in force. Summoned creatures cannot enter.
  summary: 'For all inside, against evil creatures: +2 deflection to AC, +2 resistance to saves, immunity to new possession or mind control and a fresh save at +2 to suspend any in force. Summoned ones cannot touch the warded, unless attacked or by spell resistance. Turned inward, it instead holds a called creature for a day a level, so long as the ring is unbroken; a diagram (Spellcraft DC 20) makes it surer.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Magic Circle against Good:
  level: 3
  descriptors: [evil]
  targets: area
  area: 10-ft radius around the creature touched
  duration: 10 minutes/level
  save: will
  harmless: true
  zone: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: deflection, against: [by good], when: [inside] }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [by good], when: [inside] }
    - { kind: defence, defence: immune, against: [by good and charm, by good and control], when: [inside] }
    - {
        kind: reminder,
        text: +2 to AC and saves if its source is good,
        against: [by unknown alignment attack roll, by unknown alignment and save, call and save],
        when: [inside],
      }
  byHand: A new save against control that is already in force. Summoned creatures cannot enter.
  summary: 'For all inside, against good creatures: +2 deflection to AC, +2 resistance to saves, immunity to new possession or mind control and a fresh save at +2 to suspend any in force. Summoned ones cannot touch the warded, unless attacked or by spell resistance. Turned inward, it instead holds a called creature for a day a level, so long as the ring is unbroken; a diagram (Spellcraft DC 20) makes it surer.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Magic Circle against Law:
  level: 3
  descriptors: [chaotic]
  targets: area
  area: 10-ft radius around the creature touched
  duration: 10 minutes/level
  save: will
  harmless: true
  zone: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: deflection, against: [by lawful], when: [inside] }
    - { kind: modifier, stats: [saves], amount: 2, type: resistance, against: [by lawful], when: [inside] }
    - {
        kind: defence,
        defence: immune,
        against: [by lawful and charm, by lawful and control],
        when: [inside],
      }
    - {
        kind: reminder,
        text: +2 to AC and saves if its source is lawful,
        against: [by unknown alignment attack roll, by unknown alignment and save, call and save],
        when: [inside],
      }
  byHand: A new save against control that is already in force. Summoned creatures cannot enter.
  summary: 'For all inside, against lawful creatures: +2 deflection to AC, +2 resistance to saves, immunity to new possession or mind control and a fresh save at +2 to suspend any in force. Summoned ones cannot touch the warded, unless attacked or by spell resistance. Turned inward, it instead holds a called creature for a day a level, so long as the ring is unbroken; a diagram (Spellcraft DC 20) makes it surer.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Mind Blank:
  level: 8
  range: close
  duration: 24 hours
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [saves], amount: 8, type: resistance, against: [mind-affecting] }
    - { kind: defence, defence: immune, against: [scrying] }
    - { kind: reminder, text: no divination learns anything of it, against: [divination] }
  summary: No divination, nor even a wish, can find or learn about the target, and scrying overlooks it. It has +8 resistance on saves against mind-affecting effects.
  byHand: Divinations other than scrying also fail to find or read it.

Nondetection:
  level: 3
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: A divination aimed at the creature, its gear or the object needs a caster level check against 11 + this caster's level, or 15 + that level if the caster warded themself.

Obscure Object:
  level: 2
  targets: none
  area: an object of 100 lb a level
  duration: 8 hours
  save: will
  onSave: later
  resistance: true
  summary: Scrying aimed at the object fails, and scrying nearby does not show it.

Prismatic Sphere:
  level: 9
  somatic: false
  range: 10
  targets: none
  area: 10-ft radius around the caster
  duration: 10 minutes/level
  resistance: true
  summary: 'A fixed globe that only the caster passes safely; looking from within 20 ft blinds those under 8 HD for 2d4 × 10 minutes. Each colour, in order, stops something, harms whoever crosses, and falls to one spell. Red: mundane missiles, 20 fire, cone of cold. Orange: enchanted missiles, 40 acid, gust of wind. Yellow: gas and petrifying, 80 electricity, disintegrate (all three Reflex half). Green: breath, deadly poison, passwall. Blue: divination and mental attacks, stone (both Fortitude), magic missile. Indigo: spells, insanity, daylight. Violet: everything, sent to another plane (both Will), dispel magic.'
  verdict: ask
  under: energy
  reason: Its colours make fire, acid and lightning from nothing, and one sends its victim to another plane.

Prismatic Wall:
  level: 8
  range: close
  targets: none
  area: 4 ft wide and 2 ft high, each a level
  duration: 10 minutes/level
  resistance: true
  summary: 'A fixed wall that only the caster passes safely; looking from within 20 ft blinds those under 8 HD for 2d4 rounds. Each colour, in order, stops something, harms whoever crosses, and falls to one spell. Red: mundane missiles, 20 fire, cone of cold. Orange: enchanted missiles, 40 acid, gust of wind. Yellow: gas and petrifying, 80 electricity, disintegrate (all three Reflex half). Green: breath, deadly poison, passwall. Blue: divination and mental attacks, stone (both Fortitude), magic missile. Indigo: spells, insanity, daylight. Violet: everything, sent to another plane (both Will), dispel magic.'
  verdict: ask
  under: energy
  reason: Its colours make fire, acid and lightning from nothing, and one sends its victim to another plane.

Protection from Arrows:
  level: 2
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: defence,
        defence: dr,
        against: [weapon damage and ranged],
        unless: [magic],
        points: 10,
        pool: 10 * level up to 100,
      }
  summary: DR 10/magic against ranged weapons only, until it has stopped 10 damage a level (100 at most).

Protection from Chaos:
  level: 1
  descriptors: [lawful]
  duration: 1 minute/level
  save: will
  harmless: true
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
  summary: 'Against chaotic creatures: +2 deflection to AC, +2 resistance to saves, immunity to new possession or mind control and a fresh save at +2 to suspend any in force. Summoned ones cannot touch the warded, unless attacked or by spell resistance.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Protection from Energy:
  level: 3
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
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
  summary: Soaks up all damage of one energy (fire, cold, acid, sonic or electricity), until it has taken 12 a level (120 at most). It is used up before resist energy counts.

Protection from Evil:
  level: 1
  descriptors: [good]
  duration: 1 minute/level
  save: will
  harmless: true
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
  summary: 'Against evil creatures: +2 deflection to AC, +2 resistance to saves, immunity to new possession or mind control and a fresh save at +2 to suspend any in force. Summoned ones cannot touch the warded, unless attacked or by spell resistance.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Protection from Good:
  level: 1
  descriptors: [evil]
  duration: 1 minute/level
  save: will
  harmless: true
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
  summary: 'Against good creatures: +2 deflection to AC, +2 resistance to saves, immunity to new possession or mind control and a fresh save at +2 to suspend any in force. Summoned ones cannot touch the warded, unless attacked or by spell resistance.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Protection from Law:
  level: 1
  descriptors: [chaotic]
  duration: 1 minute/level
  save: will
  harmless: true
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
  summary: 'Against lawful creatures: +2 deflection to AC, +2 resistance to saves, immunity to new possession or mind control and a fresh save at +2 to suspend any in force. Summoned ones cannot touch the warded, unless attacked or by spell resistance.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Protection from Spells:
  level: 8
  targets: level / 4 at least 1
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [saves], amount: 8, type: resistance, against: [spell, spell-like] }
  summary: +8 resistance on saves, but only when the threat is a spell or a spell-like power.

Remove Curse:
  level: 4
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: dispel, of: [curse], check: save dc }
  summary: A caster level check against each curse's DC lifts it. A cursed weapon or armour stays cursed, but its bearer can be rid of it. Cancels bestow curse.
  verdict: prohibited
  under: healing
  reason: It removes curses, which are afflictions.

Remove Fear:
  level: 1
  range: close
  targets: 1 + level / 4
  area: a group up to 30 ft across
  duration: 10 minutes
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: ends-conditions, conditions: [shaken, frightened, panicked, cowering] }
    - { kind: modifier, stats: [saves], amount: 4, type: morale, against: [fear] }
  summary: +4 morale on saves against fear, and any fear already felt is held off while it lasts. Cancels cause fear.
  byHand: 'Fear is only held off: put back any that outlasts the spell.'
  reason: It lends courage for a while, and cures nothing.

Repel Metal or Stone:
  level: 8
  descriptors: [earth]
  range: 60
  targets: none
  area: 60-ft line
  duration: 1 round/level
  summary: Along a fixed line, loose metal and stone of up to 500 lb is driven away at 40 ft a round, dragging the armoured and anyone who will not let go. Fixed pieces up to 3 inches thick bend or snap.

Repel Vermin:
  level: 4
  range: 10
  targets: self
  area: 10-ft radius around the caster
  duration: 10 minutes/level
  save: will
  onSave: later
  resistance: true
  summary: Vermin with HD under a third of the caster level cannot come in. Stronger ones need a Will save, and take 2d6 as they cross.

Repulsion:
  level: 6
  range: 10 * level
  targets: area
  area: up to 10-ft radius a level, around the caster
  duration: 1 round/level
  save: will
  resistance: true
  summary: Whoever is in or enters the moving field saves or cannot step toward the caster. They are not pushed back, and may shoot, cast, or strike if the caster comes in reach.

Resist Energy:
  level: 2
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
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
  summary: Resistance 10 to one energy for the target and its gear; 20 from level 7 and 30 from level 11. It stops damage only, not side effects.

Resistance:
  level: 0
  duration: 1 minute
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [saves], amount: 1, type: resistance }
  summary: +1 resistance to all saves.

Sanctuary:
  level: 1
  duration: 1 round/level
  save: will
  onSave: later
  outcomes:
    - { kind: defence, defence: sanctuary, against: [attack, targeted], endsOn: [attack] }
  summary: 'Anyone who would attack or aim a spell at the target saves once: on a failure the action is lost, and they cannot try again while it lasts. Area effects still work. It ends if the target attacks.'

Sequester:
  level: 7
  duration: 1 day/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: condition, condition: invisible }
    - { kind: condition, condition: unconscious }
    - { kind: defence, defence: immune, against: [divination] }
  summary: A willing creature, or an object of a 2-ft cube a level, is invisible and hidden from all divination, though it can be felt. A creature lies in suspended animation meanwhile.

Shield:
  level: 1
  descriptors: [force]
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, type: shield }
    - { kind: defence, defence: immune, against: [magic missile] }
    - {
        kind: reminder,
        text: its +4 counts against an incorporeal touch too,
        against: [by incorporeal attack roll],
      }
  summary: An unseen disk adds 4 to AC as a shield, even against incorporeal touches, and stops magic missiles. It has no check penalty or spell failure.
  reason: A ward, not an evocation of energy.

Shield of Faith:
  level: 1
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2 + level / 6 up to 5, type: deflection }
  summary: +2 deflection to AC, and 1 more for every six levels (+5 at most).

Shield of Law:
  level: 8
  descriptors: [lawful]
  range: 20
  targets: level
  area: 20-ft radius around the caster
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, type: deflection }
    - { kind: modifier, stats: [saves], amount: 4, type: resistance }
    - { kind: modifier, stats: [sr], amount: 25, against: [chaotic, by chaotic] }
    - { kind: defence, defence: immune, against: [by chaotic and charm, by chaotic and control] }
    - { kind: condition, condition: slowed, when: [struck], targetIs: [chaotic] }
  summary: +4 deflection to AC and +4 resistance to saves against everyone. Against chaotic creatures and spells, also spell resistance 25 and a bar to mind control; such a creature that hits in melee is slowed (Will negates).
  byHand: 'Its bar on a ghost’s possession, and a new save against control that is already in force.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Shield Other:
  level: 2
  range: close
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 1, type: deflection }
    - { kind: modifier, stats: [saves], amount: 1, type: resistance }
    - { kind: reminder, text: half of its hit point damage goes to the caster, against: [damage] }
  summary: The target gets +1 deflection to AC and +1 resistance to saves, and half of all its hit point damage goes to the caster instead. Parting beyond the range ends it.
  byHand: Sharing the damage. It ends if the two are ever out of range.

Spell Immunity:
  level: 4
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: reminder,
        text: immune if this is one of the spells that were named,
        against: [allows spell resistance],
      }
  summary: The target has unbeatable spell resistance against one named spell for every four levels, each of level 4 or lower. Spells that ignore resistance, and supernatural powers, get through. A creature can bear only one such ward.

Spell Immunity, Greater:
  level: 8
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: The target has unbeatable spell resistance against one named spell for every four levels, each of level 8 or lower. Spells that ignore resistance, and supernatural powers, get through. A creature can bear only one such ward.

Spell Resistance:
  level: 5
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [sr], amount: 12 + level }
  summary: The subject has SR 12 + level.

Spell Turning:
  level: 7
  range: personal
  targets: self
  duration: 10 minutes/level
  outcomes:
    - {
        kind: defence,
        defence: turning,
        against: [spell and targeted],
        unless: [touch, attack roll],
        pool: 1d4 + 6,
      }
    - {
        kind: reminder,
        text: a spell above the levels that are left is turned only in part,
        against: [spell and targeted],
      }
  summary: '1d4+6 levels of spells aimed at the caster, rolled in secret, rebound on their senders; area, effect and touch spells do not. With too few levels left, the damage or the chance is split in proportion. If both sides have it, roll d100: 1–70 the spell fizzles, 71–80 it hits both, 81–97 both wards lapse 1d4 minutes, and on 98–100 both fall into another plane.'

Stoneskin:
  level: 4
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: defence,
        defence: dr,
        against: [weapon damage],
        unless: [adamantine],
        points: 10,
        pool: 10 * level up to 150,
      }
  summary: DR 10/adamantine, until it has stopped 10 damage a level (150 at most).

Undetectable Alignment:
  level: 2
  range: close
  duration: 24 hours
  save: will
  resistance: true
  summary: No divination shows the alignment of the creature or object.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Unholy Aura:
  level: 8
  descriptors: [evil]
  range: 20
  targets: level
  area: 20-ft radius around the caster
  duration: 1 round/level
  save: fort
  onSave: later
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, type: deflection }
    - { kind: modifier, stats: [saves], amount: 4, type: resistance }
    - { kind: modifier, stats: [sr], amount: 25, against: [good, by good] }
    - { kind: defence, defence: immune, against: [by good and charm, by good and control] }
    - { kind: ability-damage, ability: str, amount: 1d6, when: [struck], targetIs: [good] }
  summary: +4 deflection to AC and +4 resistance to saves against everyone. Against good creatures and spells, also spell resistance 25 and a bar to mind control; such a creature that hits in melee takes 1d6 Strength damage (Fortitude negates).
  byHand: 'Its bar on a ghost’s possession, and a new save against control that is already in force.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.
