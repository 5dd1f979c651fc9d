Acid Arrow:
  level: 2
  subschool: creation
  descriptors: [acid]
  range: long
  duration: (1 + level / 3 up to 7) rounds
  attack: ray
  outcomes:
    - { kind: damage, amount: 2d4, type: acid, repeats: (level / 3 up to 6) rounds }
  summary: A ranged touch for 2d4 acid, which burns again for one round in every three levels (six at most) unless washed off.
  reason: It conjures acid as matter, not as energy from nothing.

Acid Fog:
  level: 6
  subschool: creation
  descriptors: [acid]
  range: medium
  targets: area
  area: 20-ft radius, 20 ft tall
  duration: 1 round/level
  zone: true
  outcomes:
    - { kind: damage, amount: 2d6, type: acid, when: [cast, round] }
    - { kind: modifier, stats: [miss-chance], amount: 20, when: [inside] }
    - { kind: reminder, text: 50% to miss from beyond 5 ft, against: [attack roll], when: [inside] }
    - {
        kind: reminder,
        text: '50% to miss beyond 5 ft, and 20% against one just outside',
        own: [attack],
        when: [inside],
      }
    - { kind: modifier, stats: [melee-attack], amount: 2, penalty: true, when: [inside] }
    - { kind: modifier, stats: [damage], amount: 2, penalty: true, against: [melee], when: [inside] }
    - {
        kind: reminder,
        text: 'half speed, no 5-ft step, and no missile weapons',
        own: [turn],
        when: [inside],
      }
  summary: A solid fog that does 2d6 acid to all within, now and on each of the caster's turns. It halves speed, gives −2 to melee attack and damage, and stops ranged weapons. Within it, attacks from 5 ft miss 20% of the time; from farther off they miss 50%, and sight finds nobody, darkvision included.
  reason: It conjures acid as matter, not as energy from nothing.

Acid Splash:
  level: 0
  subschool: creation
  descriptors: [acid]
  range: close
  attack: ray
  outcomes:
    - { kind: damage, amount: 1d3, type: acid }
  summary: A ranged touch for 1d3 acid.
  reason: It conjures acid as matter, not as energy from nothing.

Black Tentacles:
  level: 4
  subschool: creation
  range: medium
  targets: area
  area: 20-ft radius
  duration: 1 round/level
  zone: true
  attack: grapple
  attackBonus: level + 5
  outcomes:
    - { kind: damage, amount: 1d6 + 4, type: bludgeoning, when: [cast, enter, round] }
    - {
        kind: condition,
        condition: grappled,
        escape: maneuver,
        escapeDc: level + 15,
        when: [cast, enter, round],
      }
    - { kind: roll-bonus, roll: attack, amount: 5, targetIs: [grappled] }
  byHand: The ground is difficult.
  summary: "Tentacles make the ground difficult, and grapple everyone there now, on entering, and as each of the caster's turns begins: one roll a round, at caster level + 5, and +5 more against those already held. Each success does 1d6+4 and grapples. Escaping is against CMD 15 + caster level. They cannot be hurt."
  reason: The tentacles are made, not summoned creatures.

Breath of Life:
  level: 5
  subschool: healing
  save: will
  onSave: half
  resistance: true
  harmless: true
  attack: touch
  outcomes:
    - { kind: healing, amount: 5d8 + (level up to 25), only: [living] }
    - { kind: damage, amount: 5d8 + (level up to 25), type: positive, only: [undead], hostile: true }
  summary: Heals 5d8 + 1 a level (+25 at most). Within a round of death it revives someone if that lifts them above minus their Constitution, with a negative level for a day, unless a death effect killed them. The undead are hurt instead.
  byHand: 'Reviving one who died within the round, who then has a negative level for a day.'
  verdict: prohibited
  under: healing
  reason: It heals damage, and can undo a death.

Cloudkill:
  level: 5
  subschool: creation
  range: medium
  targets: area
  area: 20-ft radius, 20 ft tall
  duration: 1 minute/level
  save: fort
  onSave: partial
  only: [living]
  countsAs: [poison]
  zone: true
  outcomes:
    - { kind: condition, condition: dead, maxHd: 3, onSave: nothing, when: [cast, enter, round] }
    - { kind: condition, condition: dead, minHd: 4, maxHd: 6, when: [cast, enter, round] }
    - {
        kind: ability-damage,
        ability: con,
        amount: 1d4,
        minHd: 4,
        maxHd: 6,
        onSave: only,
        when: [cast, enter, round],
      }
    - { kind: ability-damage, ability: con, amount: 1d4, minHd: 7, onSave: half, when: [cast, enter, round] }
    - { kind: modifier, stats: [miss-chance], amount: 20, when: [inside] }
    - { kind: reminder, text: 50% to miss from beyond 5 ft, against: [attack roll], when: [inside] }
    - {
        kind: reminder,
        text: '50% to miss beyond 5 ft, and 20% against one just outside',
        own: [attack],
        when: [inside],
      }
  byHand: It drifts 10 ft away from the caster each round.
  summary: Poison fog kills those of 3 HD or fewer outright, and those of 4 to 6 HD who fail. The rest take 1d4 Con damage each round inside, halved by a save above 6 HD. It hides like fog cloud, rolls 10 ft a round away from the caster, and sinks into hollows. Holding one's breath is no help; immunity to poison is.
  reason: It kills by poison, and is no death effect.

Create Food and Water:
  level: 3
  subschool: creation
  castingTime: 10 minutes
  range: close
  targets: none
  duration: 24 hours
  summary: A day's plain food and clean water for three people or one horse a level. The food spoils after a day; the water keeps.

Create Water:
  level: 0
  subschool: creation
  descriptors: [water]
  range: close
  targets: none
  summary: Makes 2 gallons of clean water a level, in vessels or as a brief rain, never inside a creature. What is not drunk vanishes in a day.

Creeping Doom:
  level: 7
  subschool: summoning
  range: close
  targets: none
  duration: 1 round/level
  save: fort
  onSave: later
  summary: Four centipede swarms, each with 60 hit points, 4d6 damage, and poison and distraction at this spell's DC; overlapping adds nothing. A standard action sends any of them at targets within 100 ft of the caster.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Cure Critical Wounds:
  level: 4
  subschool: healing
  save: will
  onSave: half
  resistance: true
  harmless: true
  attack: touch
  outcomes:
    - { kind: healing, amount: 4d8 + (level up to 20), only: [living] }
    - { kind: damage, amount: 4d8 + (level up to 20), type: positive, only: [undead], hostile: true }
  summary: A touch heals 4d8, plus 1 a level (+20 at most). The undead are hurt by as much instead, with Will for half.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Cure Critical Wounds, Mass:
  level: 8
  subschool: healing
  range: close
  targets: level
  area: a group up to 30 ft across
  save: will
  onSave: half
  resistance: true
  harmless: true
  outcomes:
    - { kind: healing, amount: 4d8 + (level up to 40), only: [living] }
    - { kind: damage, amount: 4d8 + (level up to 40), type: positive, only: [undead], hostile: true }
  summary: Heals each target 4d8, plus 1 a level (+40 at most). The undead are hurt by as much instead, with Will for half.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Cure Light Wounds:
  level: 1
  subschool: healing
  save: will
  onSave: half
  resistance: true
  harmless: true
  attack: touch
  outcomes:
    - { kind: healing, amount: 1d8 + (level up to 5), only: [living] }
    - { kind: damage, amount: 1d8 + (level up to 5), type: positive, only: [undead], hostile: true }
  summary: A touch heals 1d8, plus 1 a level (+5 at most). The undead are hurt by as much instead, with Will for half.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Cure Light Wounds, Mass:
  level: 5
  subschool: healing
  range: close
  targets: level
  area: a group up to 30 ft across
  save: will
  onSave: half
  resistance: true
  harmless: true
  outcomes:
    - { kind: healing, amount: 1d8 + (level up to 25), only: [living] }
    - { kind: damage, amount: 1d8 + (level up to 25), type: positive, only: [undead], hostile: true }
  summary: Heals each target 1d8, plus 1 a level (+25 at most). The undead are hurt by as much instead, with Will for half.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Cure Moderate Wounds:
  level: 2
  subschool: healing
  save: will
  onSave: half
  resistance: true
  harmless: true
  attack: touch
  outcomes:
    - { kind: healing, amount: 2d8 + (level up to 10), only: [living] }
    - { kind: damage, amount: 2d8 + (level up to 10), type: positive, only: [undead], hostile: true }
  summary: A touch heals 2d8, plus 1 a level (+10 at most). The undead are hurt by as much instead, with Will for half.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Cure Moderate Wounds, Mass:
  level: 6
  subschool: healing
  range: close
  targets: level
  area: a group up to 30 ft across
  save: will
  onSave: half
  resistance: true
  harmless: true
  outcomes:
    - { kind: healing, amount: 2d8 + (level up to 30), only: [living] }
    - { kind: damage, amount: 2d8 + (level up to 30), type: positive, only: [undead], hostile: true }
  summary: Heals each target 2d8, plus 1 a level (+30 at most). The undead are hurt by as much instead, with Will for half.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Cure Serious Wounds:
  level: 3
  subschool: healing
  save: will
  onSave: half
  resistance: true
  harmless: true
  attack: touch
  outcomes:
    - { kind: healing, amount: 3d8 + (level up to 15), only: [living] }
    - { kind: damage, amount: 3d8 + (level up to 15), type: positive, only: [undead], hostile: true }
  summary: A touch heals 3d8, plus 1 a level (+15 at most). The undead are hurt by as much instead, with Will for half.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Cure Serious Wounds, Mass:
  level: 7
  subschool: healing
  range: close
  targets: level
  area: a group up to 30 ft across
  save: will
  onSave: half
  resistance: true
  harmless: true
  outcomes:
    - { kind: healing, amount: 3d8 + (level up to 35), only: [living] }
    - { kind: damage, amount: 3d8 + (level up to 35), type: positive, only: [undead], hostile: true }
  summary: Heals each target 3d8, plus 1 a level (+35 at most). The undead are hurt by as much instead, with Will for half.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Delay Poison:
  level: 2
  subschool: healing
  duration: 1 hour/level
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: defence, defence: immune, against: [poison] }
  summary: No poison, old or new, acts on the target until the spell ends. Harm already done remains.
  byHand: 'A poison that it meets meanwhile is only put off: apply that once the spell ends.'
  verdict: prohibited
  under: healing
  reason: It belongs to the healing subschool, and holds off an affliction.

Dimension Door:
  level: 4
  subschool: teleportation
  somatic: false
  range: long
  targets: 1 + level / 3
  save: will
  resistance: true
  harmless: true
  summary: The caster, with a full load and one willing Medium creature for every three levels (Large counts as two), appears at any spot in range, and can do no more that turn. Arriving in a solid does 1d6 and shunts them up to 100 ft; with no room, 2d6 more and 1,000 ft; failing that, 4d6 more and the spell fails.
  reason: It moves the caster within this world, and brings no creature to them.

Elemental Swarm:
  level: 9
  subschool: summoning
  castingTime: 10 minutes
  range: medium
  targets: none
  duration: 10 minutes/level
  summary: 2d4 Large elementals of one element arrive, 1d4 Huge ones 10 minutes later, and a greater one 10 minutes after that. All have full hit points and obey without concentration.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Fire Seeds:
  level: 6
  subschool: creation
  descriptors: [fire]
  targets: none
  duration: 10 minutes/level
  save: ref
  onSave: later
  again: free
  uses: 8
  choices: [Acorns]
  outcomes:
    - { kind: damage, amount: 1d8 + level, type: fire, when: [again], onSave: half, choice: Holly berries }
  summary: Either four acorns, thrown as ranged touches (20-ft increment), share 1d4 fire a level (20d4 in all, 10d4 in one) and splash 1 a die; or eight holly berries burst on a word from within 200 ft, each for 1d8 fire + 1 a level in a 5-ft radius, Reflex half.
  byHand: 'Each berry is one use, and one word sets off as many as the caster likes. Acorns are yours to throw.'
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Fog Cloud:
  level: 2
  subschool: creation
  range: medium
  targets: area
  area: 20-ft radius
  duration: 10 minutes/level
  zone: true
  outcomes:
    - { kind: modifier, stats: [miss-chance], amount: 20, when: [inside] }
    - { kind: reminder, text: 50% to miss from beyond 5 ft, against: [attack roll], when: [inside] }
    - {
        kind: reminder,
        text: '50% to miss beyond 5 ft, and 20% against one just outside',
        own: [attack],
        when: [inside],
      }
  summary: A bank of fog. Within it, attacks from 5 ft miss 20% of the time; from farther off they miss 50%, and sight finds nobody, darkvision included. Moderate wind clears it in 4 rounds, strong wind in 1.
Gate:
  level: 9
  subschool: creation or calling
  range: medium
  targets: none
  area: a ring 5 to 20 ft across
  duration: special
  summary: Opens a door to an exact spot on another plane, for up to a round a level of concentration. Or, for 10,000 gp, it pulls through a named being or creatures of up to 2 HD a level; the caster commands a single one whose HD do not pass the caster level, but no god or unique being. Long service must be paid for.
  verdict: prohibited
  under: planar
  reason: It opens a way to another plane, and calls creatures through it.

Glitterdust:
  level: 2
  subschool: creation
  range: medium
  targets: area
  area: 10-ft radius
  duration: 1 round/level
  save: will
  outcomes:
    - { kind: condition, condition: blinded, repeatSave: true, freeSave: true }
    - { kind: defence, defence: suppresses, against: [invisible], onSave: nothing }
    - { kind: modifier, stats: [stealth], amount: 40, penalty: true, onSave: nothing }
  summary: Sparkling dust blinds those who fail, with a new save as each of their turns ends. Saved or not, all it coats can be seen, and take −40 on Stealth.
Grease:
  level: 1
  subschool: creation
  range: close
  targets: area
  area: 10-ft square, or one object
  duration: 1 minute/level
  save: ref
  zone: true
  outcomes:
    - { kind: condition, condition: prone, lasts: until ended, targetIsNot: [prone], when: [cast] }
    - {
        kind: reminder,
        text: 'moving takes a DC 10 Acrobatics check, at half speed',
        own: [turn],
        when: [inside],
      }
  byHand: End prone when they stand. Greasing an item.
  summary: "Those on the patch save or fall. Crossing is at half speed with Acrobatics DC 10: a miss means no move and a new save, and a miss by 5 a fall. A greased item's holder saves or drops it, then again each round it is used. Greased armour gives +10 to escape or resist a grapple."
Heal:
  level: 6
  subschool: healing
  save: will
  resistance: true
  harmless: true
  attack: touch
  outcomes:
    - { kind: healing, amount: 10 * level up to 150, only: [living] }
    - {
        kind: ends-conditions,
        conditions:
          [blinded, confused, dazed, dazzled, deafened, exhausted, fatigued, nauseated, sickened, stunned],
        only: [living],
      }
    - { kind: restores, only: [living] }
    - { kind: dispel, of: [poison, disease, feeblemind, insanity], check: none, only: [living] }
    - {
        kind: damage,
        amount: 10 * level up to 150,
        type: positive,
        only: [undead],
        hostile: true,
        onSave: half,
        spares: true,
      }
  summary: Heals 10 hit points a level (150 at most) and ends ability damage, blindness, deafness, confusion, daze, dazzle, disease, fatigue, exhaustion, feeblemind, insanity, nausea, poison, sickness and stunning, but not drain or negative levels. To the undead it is harm.
  verdict: prohibited
  under: healing
  reason: It heals damage and removes afflictions.

Heal Mount:
  level: 3
  subschool: healing
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: healing, amount: 10 * level up to 150, only: [living] }
    - {
        kind: ends-conditions,
        conditions:
          [blinded, confused, dazed, dazzled, deafened, exhausted, fatigued, nauseated, sickened, stunned],
        only: [living],
      }
    - { kind: restores, only: [living] }
    - { kind: dispel, of: [poison, disease, feeblemind, insanity], check: none, only: [living] }
  summary: A paladin's own mount regains 10 hit points a level (150 at most), and the spell ends ability damage, blindness, deafness, confusion, daze, dazzle, disease, fatigue, exhaustion, feeblemind, insanity, nausea, poison, sickness and stunning.
  verdict: prohibited
  under: healing
  reason: It heals damage and removes afflictions.

Heal, Mass:
  level: 9
  subschool: healing
  range: close
  targets: area
  area: a group up to 30 ft across
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: healing, amount: 10 * level up to 250, only: [living] }
    - {
        kind: ends-conditions,
        conditions:
          [blinded, confused, dazed, dazzled, deafened, exhausted, fatigued, nauseated, sickened, stunned],
        only: [living],
      }
    - { kind: restores, only: [living] }
    - { kind: dispel, of: [poison, disease, feeblemind, insanity], check: none, only: [living] }
    - {
        kind: damage,
        amount: 10 * level up to 250,
        type: positive,
        only: [undead],
        hostile: true,
        onSave: half,
        spares: true,
      }
  summary: Heals each target 10 hit points a level (250 at most) and ends ability damage, blindness, deafness, confusion, daze, dazzle, disease, fatigue, exhaustion, feeblemind, insanity, nausea, poison, sickness and stunning. To the undead it is harm.
  verdict: prohibited
  under: healing
  reason: It heals damage and removes afflictions.

Heroes' Feast:
  level: 6
  subschool: creation
  castingTime: 10 minutes
  range: close
  targets: level
  duration: special
  harmless: true
  outcomes:
    - { kind: temp-hp, amount: 1d8 + (level / 2 up to 10), lasts: 13 hours }
    - { kind: modifier, stats: [attack, will], amount: 1, type: morale, lasts: 13 hours }
    - { kind: ends-conditions, conditions: [sickened, nauseated] }
    - { kind: modifier, stats: [saves], amount: 4, type: morale, against: [poison, fear], lasts: 13 hours }
    - { kind: dispel, of: [poison, disease], check: save dc }
  summary: An hour's unbroken banquet cures sickness, nausea, poison and disease. For 12 hours diners then have 1d8 temporary hit points + 1 every two levels (+10 at most), +1 morale to attack and Will, and +4 morale against poison and fear.
  byHand: 'The timer includes the hour’s meal, before which nothing counts.'
  verdict: ask
  under: healing
  reason: Mostly a meal and a blessing, but it also cures poison and disease.

Incendiary Cloud:
  level: 8
  subschool: creation
  descriptors: [fire]
  range: medium
  targets: area
  area: 20-ft radius, 20 ft tall
  duration: 1 round/level
  save: ref
  onSave: half
  zone: true
  outcomes:
    - { kind: damage, amount: 6d6, type: fire, when: [cast, round] }
    - { kind: modifier, stats: [miss-chance], amount: 20, when: [inside] }
    - { kind: reminder, text: 50% to miss from beyond 5 ft, against: [attack roll], when: [inside] }
    - {
        kind: reminder,
        text: '50% to miss beyond 5 ft, and 20% against one just outside',
        own: [attack],
        when: [inside],
      }
  byHand: It drifts 10 ft away from the caster each round.
  summary: Smoke and embers do 6d6 fire on each of the caster's turns, and hide like fog cloud. The cloud rolls away 10 ft a round, or up to 60 ft with concentration. Wind scatters it.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Insect Plague:
  level: 5
  subschool: summoning
  castingTime: 1 round
  range: long
  targets: none
  duration: 1 minute/level
  summary: One wasp swarm for every three levels (six at most), side by side. They attack whatever shares their space, and never move.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Instant Summons:
  level: 7
  subschool: summoning
  range: special
  targets: none
  duration: permanent
  summary: Crushing a prepared 1,000 gp sapphire later brings to hand one item bearing the caster's arcane mark (10 lb and 6 ft at most), from anywhere. If someone has it, the caster learns who and roughly where instead.
  verdict: prohibited
  under: summoning
  reason: It belongs to the summoning subschool, though it brings no creature.

Mage Armor:
  level: 1
  subschool: creation
  descriptors: [force]
  duration: 1 hour/level
  save: will
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, type: armor }
    - {
        kind: reminder,
        text: its +4 counts against an incorporeal touch too,
        against: [by incorporeal attack roll],
      }
  summary: +4 armour bonus to AC, with no check penalty, spell failure or loss of speed. It counts against incorporeal attacks too.
  reason: A conjured ward, not an evocation of energy.

Mage's Faithful Hound:
  level: 5
  subschool: creation
  range: close
  targets: 1
  duration: 1 hour/level
  again: free
  attack: melee
  attackBonus: 12
  outcomes:
    - { kind: damage, amount: 2d6+3, type: piercing, when: [again], countsAs: [weapon damage, magic] }
  summary: 'An invisible, untouchable watchdog barks when anything Small or bigger comes within 30 ft, even if invisible or ethereal, and then lasts a round a level. It bites those within 5 ft once a round: +10, 2d6+3 piercing, as magic. It ends if the caster goes 100 ft away.'
  byHand: 'One bite a round. Its +12 holds 2 for being invisible, and a target that cannot see it is denied Dex. Once it barks it lasts a round a level.'
  reason: The hound is a made phantom, not a summoned creature.

Mage's Magnificent Mansion:
  level: 7
  subschool: creation
  range: close
  targets: none
  area: three 10-ft cubes a level
  duration: 2 hours/level
  summary: A shimmering door, open only to those the caster names, leads to a furnished house outside the world, with a banquet for twelve and two servants for each level. Nothing outside reaches in.
  verdict: ask
  under: planar
  reason: It opens a space outside the world, which may count as another plane.

Major Creation:
  level: 5
  subschool: creation
  castingTime: 10 minutes
  range: close
  targets: none
  area: 1 cubic ft a level
  duration: special
  summary: Makes a nonmagical object; a complex one needs a Craft check. For each level it lasts 2 hours if plant matter, 1 hour if stone, crystal or base metal, 20 minutes if precious metal, 10 if gems, and 1 round if a rare metal.

Maze:
  level: 8
  subschool: teleportation
  range: close
  duration: special
  resistance: true
  summary: With no save, the target vanishes into a labyrinth. Each turn it may spend a full round trying Intelligence DC 20 to return, and after 10 minutes it returns anyway. Plane shift gets out and teleport does not. Minotaurs are immune.
  verdict: prohibited
  under: planar
  reason: It sends its target out of this world.

Minor Creation:
  level: 4
  subschool: creation
  castingTime: 1 minute
  range: 0
  targets: none
  area: 1 cubic ft a level
  duration: 1 hour/level
  summary: Makes a nonmagical object of dead plant matter, such as wood, rope or cloth. A complex one needs a Craft check.

Mount:
  level: 1
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 2 hours/level
  summary: A willing light horse or pony arrives, saddled and bridled.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Neutralize Poison:
  level: 4
  subschool: healing
  duration: special
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: dispel, of: [poison], check: save dc }
  byHand: Taking the venom from a creature or an object.
  summary: A caster level check against each poison's DC ends it, though damage already done remains. Or a venomous creature or thing is harmless for 10 minutes a level (Will negates).
  verdict: prohibited
  under: healing
  reason: It removes afflictions.

Obscuring Mist:
  level: 1
  subschool: creation
  range: 20
  targets: area
  area: 20-ft radius around the caster, 20 ft high
  duration: 1 minute/level
  zone: true
  aroundCaster: true
  outcomes:
    - { kind: modifier, stats: [miss-chance], amount: 20, when: [inside] }
    - { kind: reminder, text: 50% to miss from beyond 5 ft, against: [attack roll], when: [inside] }
    - {
        kind: reminder,
        text: '50% to miss beyond 5 ft, and 20% against one just outside',
        own: [attack],
        when: [inside],
      }
  summary: A mist that stays where it rose. Within it, attacks from 5 ft miss 20% of the time; from farther off they miss 50%, and sight finds nobody, darkvision included. Moderate wind clears it in 4 rounds, strong wind in 1. Fire spells burn it off.
Phantom Steed:
  level: 3
  subschool: creation
  castingTime: 10 minutes
  range: 0
  targets: none
  duration: 1 hour/level
  summary: 'A silent half-real horse for one named rider and 10 lb a level: AC 18, 7 hit points + 1 a level, speed 20 ft every two levels (100 at most). It does not fight, and animals shun it. It crosses bog from level 8, water from 10, air for a round from 12, and flies from 14.'
  reason: The steed is a made phantom, not a summoned creature.

Phase Door:
  level: 7
  subschool: creation
  somatic: false
  targets: none
  area: 5 ft by 8 ft, with a depth of 10 ft and 5 more every three levels
  duration: special
  summary: An invisible passage through wood, plaster or stone, good for one trip every two levels. Only the caster, or those who meet a set condition, can use it; bringing a companion costs two trips. No light, sound or spell passes.
  verdict: ask
  under: planar
  reason: The passage runs through the Ethereal Plane.

Planar Ally:
  level: 6
  subschool: calling
  castingTime: 10 minutes
  range: close
  targets: none
  summary: 'A god sends one or two outsiders of 12 HD in all for one task, paid in advance for each HD: 100 gp for up to a minute a level, 500 gp for an hour a level, 1,000 gp for a day a level. Safe work costs half, and suicidal work is refused.'
  verdict: prohibited
  under: summoning
  reason: It calls creatures from another plane.

Planar Ally, Greater:
  level: 8
  subschool: calling
  castingTime: 10 minutes
  range: close
  targets: none
  summary: 'A god sends up to three outsiders of 18 HD in all for one task, paid in advance for each HD: 100 gp for up to a minute a level, 500 gp for an hour a level, 1,000 gp for a day a level. Safe work costs half, and suicidal work is refused.'
  verdict: prohibited
  under: summoning
  reason: It calls creatures from another plane.

Planar Ally, Lesser:
  level: 4
  subschool: calling
  castingTime: 10 minutes
  range: close
  targets: none
  summary: 'A god sends an outsider of up to 6 HD for one task, paid in advance for each HD: 100 gp for up to a minute a level, 500 gp for an hour a level, 1,000 gp for a day a level. Safe work costs half, and suicidal work is refused.'
  verdict: prohibited
  under: summoning
  reason: It calls creatures from another plane.

Planar Binding:
  level: 6
  subschool: calling
  castingTime: 10 minutes
  range: close
  targets: 3
  save: will
  resistance: true
  summary: Draws up to three outsiders of one kind, 12 HD in all, into an inward magic circle (Will negates). Once a day a captive may try to escape by spell resistance, dimensional travel, or Charisma against 15 + half the caster level + the caster's Charisma modifier. Once a day the caster may demand one service with opposed Charisma, at +0 to +6 for the terms; a natural 1 frees it. Open-ended tasks last a day a level.
  verdict: prohibited
  under: summoning
  reason: It calls creatures from another plane.

Planar Binding, Greater:
  level: 8
  subschool: calling
  castingTime: 10 minutes
  range: close
  targets: 3
  save: will
  resistance: true
  summary: Draws up to three outsiders of one kind, 18 HD in all, into an inward magic circle (Will negates). Once a day a captive may try to escape by spell resistance, dimensional travel, or Charisma against 15 + half the caster level + the caster's Charisma modifier. Once a day the caster may demand one service with opposed Charisma, at +0 to +6 for the terms; a natural 1 frees it. Open-ended tasks last a day a level.
  verdict: prohibited
  under: summoning
  reason: It calls creatures from another plane.

Planar Binding, Lesser:
  level: 5
  subschool: calling
  castingTime: 10 minutes
  range: close
  save: will
  resistance: true
  summary: Draws an outsider of up to 6 HD into an inward magic circle (Will negates). Once a day a captive may try to escape by spell resistance, dimensional travel, or Charisma against 15 + half the caster level + the caster's Charisma modifier. Once a day the caster may demand one service with opposed Charisma, at +0 to +6 for the terms; a natural 1 frees it. Open-ended tasks last a day a level.
  verdict: prohibited
  under: summoning
  reason: It calls creatures from another plane.

Plane Shift:
  level: 7
  subschool: teleportation
  targets: 8
  save: will
  resistance: true
  summary: Sends one creature touched, or eight willing ones holding hands, to another plane, 5 to 500 miles from the spot intended. It gives no way back.
  verdict: prohibited
  under: planar
  reason: It travels to another plane.

Raise Dead:
  level: 5
  subschool: healing
  castingTime: 1 minute
  resistance: true
  harmless: true
  summary: Revives a willing soul in a whole body, dead up to a day a level, with 1 hit point a HD and two permanent negative levels (2 Con drain at level 1). Ordinary poison and disease are cured. It fails after old age, a death effect or undeath, and on constructs and outsiders.
  verdict: prohibited
  under: life-and-death
  reason: It brings back the dead.

Refuge:
  level: 9
  subschool: teleportation
  targets: none
  duration: permanent
  summary: Whoever is given the token can break it and say a word to be carried, with a heavy load, to the caster's home on the same plane. Or it can be made to bring the caster to within 10 ft of them.
  verdict: ask
  under: summoning
  reason: One of its two uses carries another creature to the caster's home.

Regenerate:
  level: 7
  subschool: healing
  castingTime: 3 rounds
  save: fort
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: healing, amount: 4d8 + (level up to 35) }
    - { kind: ends-conditions, conditions: [fatigued, exhausted] }
  summary: Lost limbs and organs grow back in 2d10 rounds, or rejoin in 1. It heals 4d8 + 1 a level (+35 at most) and all nonlethal damage, and ends fatigue and exhaustion.
  byHand: Any nonlethal damage left.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Remove Blindness/Deafness:
  level: 3
  subschool: healing
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: ends-conditions, conditions: [blinded], choice: Blindness }
    - { kind: ends-conditions, conditions: [deafened], choice: Deafness }
  summary: Cures either blindness or deafness, magical or not, so long as the eyes or ears are still there.
  verdict: prohibited
  under: healing
  reason: It removes afflictions.

Remove Disease:
  level: 3
  subschool: healing
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: dispel, of: [disease], check: save dc }
  summary: A caster level check against each disease's DC cures it. It also kills parasites and green slime, but gives no immunity.
  verdict: prohibited
  under: healing
  reason: It removes afflictions.

Remove Paralysis:
  level: 2
  subschool: healing
  range: close
  targets: 4
  area: a group up to 30 ft across
  save: will
  resistance: true
  harmless: true
  choices: [Several creatures]
  outcomes:
    - { kind: ends-conditions, conditions: [paralysed, held, staggered, slowed], choice: One creature }
  summary: Frees one creature from paralysis or from magic that staggers it. Shared between two, it gives each a new save at +4; among three or four, at +2.
  verdict: prohibited
  under: healing
  reason: It removes afflictions.

Restoration:
  level: 4
  subschool: healing
  castingTime: 3 rounds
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
  summary: Heals all ability damage and one ability's drain, and ends fatigue, exhaustion and temporary negative levels. Or it lifts one permanent negative level, once a week.
  byHand: 'Negative levels: all the temporary ones, or one permanent one a week. Magical penalties to one ability.'
  verdict: prohibited
  under: healing
  reason: It removes afflictions.

Restoration, Greater:
  level: 7
  subschool: healing
  castingTime: 3 rounds
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: ends-conditions, conditions: [fatigued, exhausted, confused, energy-drained] }
    - { kind: restores }
    - { kind: restores, drain: true }
    - { kind: dispel, of: [insanity, feeblemind], check: none }
  summary: Ends all negative levels, ability damage, drain and magical penalties to abilities, along with fatigue, exhaustion, insanity and confusion.
  byHand: End any magical penalties to its abilities.
  verdict: prohibited
  under: healing
  reason: It removes afflictions.

Restoration, Lesser:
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
  summary: Ends magic that lowers one ability, or heals 1d4 damage to it. Fatigue goes, and exhaustion eases to fatigue. Drain remains.
  byHand: End a magical penalty to an ability yourself.
  verdict: prohibited
  under: healing
  reason: It removes afflictions.

Resurrection:
  level: 7
  subschool: healing
  castingTime: 1 minute
  resistance: true
  harmless: true
  summary: Revives a willing soul from any scrap of its body, dead up to 10 years a level, in full health with one permanent negative level (2 Con drain at level 1). It works after a death effect or destroyed undeath, but not after old age, or on constructs and outsiders.
  verdict: prohibited
  under: life-and-death
  reason: It brings back the dead.

Secret Chest:
  level: 5
  subschool: summoning
  castingTime: 10 minutes
  range: special
  targets: none
  area: 1 cubic ft of goods a level
  duration: 60 days
  summary: Hides a costly chest on the Ethereal Plane; a standard action with its miniature brings it back. After 60 days the chance of losing it grows 5% a day, and without the miniature it is gone. With anything alive inside, the spell fails 75% of the time.
  verdict: prohibited
  under: planar
  reason: It sends a chest to the Ethereal Plane and summons it back.

Secure Shelter:
  level: 4
  subschool: creation
  castingTime: 10 minutes
  range: close
  targets: none
  area: 20 ft square
  duration: 2 hours/level
  summary: A cottage with eight bunks and a hearth, as strong and fireproof as stone. Its door and shutters have arcane locks, they and the chimney have alarms, and an unseen servant attends.

Sepia Snake Sigil:
  level: 3
  subschool: creation
  descriptors: [force]
  castingTime: 10 minutes
  targets: 1
  duration: permanent
  save: ref
  onSave: later
  again: free
  uses: 1
  outcomes:
    - { kind: condition, condition: helpless, lasts: 1d4 days + 1 day/level, when: [again] }
  summary: Whoever reads the marked text (25 words or more) saves or is frozen in amber force, unaware and unageing, for 1d4 days + 1 a level or until the caster frees them. They can still be hurt. Dispel magic removes the sigil, and erase takes the page with it.
  byHand: 'The caster’s card holds it: use it from there when it goes off. The victim is unaware, and does not age or go on dying.'

Shambler:
  level: 9
  subschool: creation
  range: medium
  targets: none
  duration: 7 days
  summary: Makes 1d4+2 advanced shambling mounds that serve for 7 days, or guard one place for 7 months. They resist fire only in wet country. A new casting ends the old.
  verdict: ask
  under: summoning
  reason: It makes creatures to serve the caster, which is close to summoning them.

Sleet Storm:
  level: 3
  subschool: creation
  descriptors: [cold]
  range: long
  targets: area
  area: 40-ft radius, 20 ft tall
  duration: 1 round/level
  zone: true
  outcomes:
    - { kind: modifier, stats: [miss-chance], amount: 50, when: [inside] }
    - { kind: reminder, text: 50% to miss one who is outside too, own: [attack], when: [inside] }
    - {
        kind: reminder,
        text: 'moving takes a DC 10 Acrobatics check, at half speed',
        own: [turn],
        when: [inside],
      }
  summary: 'Sleet blocks all sight, darkvision too, and puts out small fires. Moving on the ice is at half speed with Acrobatics DC 10: a miss means no move, and a miss by 5 a fall.'
  reason: It conjures weather, not energy.

Solid Fog:
  level: 4
  subschool: creation
  range: medium
  targets: area
  area: 20-ft radius
  duration: 1 minute/level
  zone: true
  outcomes:
    - { kind: modifier, stats: [miss-chance], amount: 20, when: [inside] }
    - { kind: reminder, text: 50% to miss from beyond 5 ft, against: [attack roll], when: [inside] }
    - {
        kind: reminder,
        text: '50% to miss beyond 5 ft, and 20% against one just outside',
        own: [attack],
        when: [inside],
      }
    - { kind: modifier, stats: [melee-attack], amount: 2, penalty: true, when: [inside] }
    - { kind: modifier, stats: [damage], amount: 2, penalty: true, against: [melee], when: [inside] }
    - {
        kind: reminder,
        text: 'half speed, no 5-ft step, and no missile weapons',
        own: [turn],
        when: [inside],
      }
  summary: Thick fog halves speed, forbids 5-ft steps, gives −2 to melee attack and damage, stops ranged weapons, and takes 1d6 off a fall for each 10 ft. Within it, attacks from 5 ft miss 20% of the time; from farther off they miss 50%, and sight finds nobody, darkvision included. Only wind of 31 mph clears it, in a round.
Stabilize:
  level: 0
  subschool: healing
  range: close
  save: will
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: ends-conditions, conditions: [dying], targetIs: [dying] }
  summary: A dying creature stops losing hit points, until it is hurt again.
  verdict: prohibited
  under: healing
  reason: It belongs to the healing subschool.

Stinking Cloud:
  level: 3
  subschool: creation
  range: medium
  targets: area
  area: 20-ft radius, 20 ft tall
  duration: 1 round/level
  save: fort
  only: [living]
  countsAs: [poison]
  zone: true
  outcomes:
    - { kind: condition, condition: nauseated, lingers: 1d4+1 rounds, when: [cast, enter, round] }
    - { kind: modifier, stats: [miss-chance], amount: 20, when: [inside] }
    - { kind: reminder, text: 50% to miss from beyond 5 ft, against: [attack roll], when: [inside] }
    - {
        kind: reminder,
        text: '50% to miss beyond 5 ft, and 20% against one just outside',
        own: [attack],
        when: [inside],
      }
  summary: Poisonous fog nauseates those who fail, until 1d4+1 rounds after they are out of it. Anyone who stays saves again on each of the caster's turns. It hides like fog cloud, and wind clears it.
Storm of Vengeance:
  level: 9
  subschool: summoning
  castingTime: 1 round
  range: long
  targets: area
  area: 360-ft radius
  duration: concentration
  save: fort
  resistance: true
  outcomes:
    - { kind: condition, condition: deafened, lasts: 1d4 * 10 minutes }
  summary: Those beneath the storm save or are deaf for 1d4 × 10 minutes. With concentration, round 2 rains 1d6 acid; round 3 brings six bolts of 10d6 electricity at different targets (Reflex half); round 4, 5d6 of hail. In rounds 5 to 10 rain hides like fog, quarters speed, stops missiles, and calls for concentration at the spell's DC + spell level.
  byHand: 'The later rounds: acid, lightning, hail, then blinding rain.'
  verdict: prohibited
  under: summoning
  reason: It belongs to the summoning subschool, though it brings no creature.

Summon Instrument:
  level: 0
  subschool: summoning
  castingTime: 1 round
  range: 0
  targets: none
  duration: 1 minute/level
  summary: An ordinary hand-held musical instrument appears, and plays for the caster alone.
  verdict: prohibited
  under: summoning
  reason: It belongs to the summoning subschool, though it brings no creature.

Summon Monster I:
  level: 1
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one creature from another plane, off the monsters' level 1 list. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Monster II:
  level: 2
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one creature from another plane, off the monsters' level 2 list, or 1d3 of a kind from level 1. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Monster III:
  level: 3
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one creature from another plane, off the monsters' level 3 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Monster IV:
  level: 4
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one creature from another plane, off the monsters' level 4 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Monster V:
  level: 5
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one creature from another plane, off the monsters' level 5 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Monster VI:
  level: 6
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one creature from another plane, off the monsters' level 6 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Monster VII:
  level: 7
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one creature from another plane, off the monsters' level 7 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Monster VIII:
  level: 8
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one creature from another plane, off the monsters' level 8 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Monster IX:
  level: 9
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one creature from another plane, off the monsters' level 9 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Nature's Ally I:
  level: 1
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one animal, fey, giant or elemental, off the natural allies' level 1 list. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Nature's Ally II:
  level: 2
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one animal, fey, giant or elemental, off the natural allies' level 2 list, or 1d3 of a kind from level 1. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Nature's Ally III:
  level: 3
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one animal, fey, giant or elemental, off the natural allies' level 3 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Nature's Ally IV:
  level: 4
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one animal, fey, giant or elemental, off the natural allies' level 4 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Nature's Ally V:
  level: 5
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one animal, fey, giant or elemental, off the natural allies' level 5 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Nature's Ally VI:
  level: 6
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one animal, fey, giant or elemental, off the natural allies' level 6 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Nature's Ally VII:
  level: 7
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one animal, fey, giant or elemental, off the natural allies' level 7 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Nature's Ally VIII:
  level: 8
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one animal, fey, giant or elemental, off the natural allies' level 8 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Nature's Ally IX:
  level: 9
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 1 round/level
  summary: Brings one animal, fey, giant or elemental, off the natural allies' level 9 list, 1d3 of a kind from the list below, or 1d4+1 from any lower one. They act at once, on the caster's turn, and fight the caster's foes or follow orders they understand. They cannot summon or teleport.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Summon Swarm:
  level: 2
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: concentration
  afterConcentration: 2 rounds
  summary: A spider, rat or bat swarm attacks whoever shares its space, or else chases the nearest creature; the caster cannot steer it. It stays 2 rounds after concentration stops.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Teleport:
  level: 5
  subschool: teleportation
  somatic: false
  targets: 1 + level / 3
  save: will
  resistance: true
  harmless: true
  summary: 'The caster, with a full load and one willing Medium creature for every three levels (Large counts as two), travels up to 100 miles a level. Roll d100 for on target, off target (by d100% of the way) and a similar place; anything higher is a mishap. Very familiar: 97, 99, 100. Studied: 94, 97, 99. Seen casually: 88, 94, 98. Seen once: 76, 88, 96. A false place rolls d20+80, similar up to 92. A mishap does 1d10 to all, and rolls again on d20+80.'
  reason: It moves the caster within this world, and brings no creature to them.

Teleport Object:
  level: 7
  subschool: teleportation
  somatic: false
  targets: none
  area: an object of 50 lb and 3 cubic ft a level
  save: will
  onSave: later
  resistance: true
  summary: Sends an object up to 100 miles a level, with teleport's chances of going astray. Or it hides the object on the Ethereal Plane, until dispel magic is cast on the spot it left.
  reason: Permitted within this world; its Ethereal use is not.

Teleport, Greater:
  level: 7
  subschool: teleportation
  somatic: false
  targets: 1 + level / 3
  save: will
  resistance: true
  harmless: true
  summary: The caster, with a full load and one willing Medium creature for every three levels (Large counts as two), goes without error anywhere on the same plane. A reliable description is enough; with a bad one, they stay where they were.
  reason: It moves the caster within this world, and brings no creature to them.

Teleportation Circle:
  level: 9
  subschool: teleportation
  castingTime: 10 minutes
  somatic: false
  range: 0
  targets: none
  area: 5-ft radius
  duration: 10 minutes/level
  resistance: true
  summary: Whoever steps on a barely visible circle is sent without error to one fixed place on the same plane, which the caster knows or has well described. DC 34 to find or disarm.
  reason: It sends creatures away within this world, and brings none to the caster.

Transport via Plants:
  level: 6
  subschool: teleportation
  range: unlimited
  targets: 1 + level / 3
  duration: 1 round
  harmless: true
  summary: The caster, with a full load and one willing Medium creature for every three levels (Large counts as two), steps into a living plant of their size and out of another of its kind at any distance, the nearest to a named place. Destroying a plant while they are in it kills them.
  reason: It moves the caster within this world, and brings no creature to them.

Trap the Soul:
  level: 8
  subschool: summoning
  range: close
  duration: permanent
  save: will
  resistance: true
  summary: Shuts a creature, body and soul, in a gem until the gem is broken. Speaking its name adds 2 to the DC and ignores spell resistance; if it resists, the gem shatters. Or one that accepts an object inscribed with its name is caught with no save.
  verdict: prohibited
  under: life-and-death
  reason: It takes a soul captive, and belongs to the summoning subschool.

Tree Stride:
  level: 5
  subschool: teleportation
  range: personal
  targets: self
  duration: 1 hour/level
  summary: 'The caster enters a living tree and, as a full-round action, passes to another of its kind, once for each level: 3,000 ft for oak, ash or yew, 2,000 for elm or linden, 1,500 for other broadleaves, 1,000 for conifers. Stepping out ends it. Staying in a tree as it is felled or burned is death.'
  reason: It moves the caster within this world, and brings no creature to them.

True Resurrection:
  level: 9
  subschool: healing
  castingTime: 10 minutes
  resistance: true
  harmless: true
  summary: Revives a willing soul dead up to 10 years a level, with no body needed, in full health and with no loss. It works on outsiders, but not on constructs or after old age.
  verdict: prohibited
  under: life-and-death
  reason: It brings back the dead.

Unseen Servant:
  level: 1
  subschool: creation
  range: close
  targets: none
  duration: 1 hour/level
  summary: 'A mindless, invisible helper does one simple chore at a time within range: speed 15 ft, lifts 20 lb, drags 100, and manages untrained tasks up to DC 10. It cannot attack, fly or climb, and 6 damage from an area attack ends it.'

Wall of Iron:
  level: 6
  subschool: creation
  range: medium
  targets: none
  area: a 5-ft square a level
  save: ref
  onSave: later
  summary: 'A lasting, flat iron wall, an inch thick every four levels (or half that and twice the area): hardness 10, 30 hit points an inch, Strength DC 25 + 2 an inch. Left loose it topples either way, or as pushed (Strength DC 40), for 10d6 to those up to Large who fail a Reflex save. The iron is worthless.'

Wall of Stone:
  level: 5
  subschool: creation
  descriptors: [earth]
  range: medium
  targets: none
  area: a 5-ft square a level
  save: ref
  onSave: later
  summary: 'A lasting wall, ramp or bridge of any shape, joined to existing rock, an inch thick every four levels (or half that and twice the area): hardness 8, 15 hit points an inch, Strength DC 20 + 2 an inch. A span over 20 ft halves the area. A Reflex save avoids being walled in.'

Wall of Thorns:
  level: 5
  subschool: creation
  range: medium
  targets: none
  area: a 10-ft cube a level
  duration: 10 minutes/level
  zone: true
  outcomes:
    - {
        kind: reminder,
        text: moving takes a Strength check and deals 25 less its AC without Dex or dodge,
        own: [turn],
        when: [inside],
      }
  summary: Being caught in the thorns, and each round of moving there, does piercing damage of 25 less AC (not counting Dex or dodge). A full-round Strength check gains 5 ft for each 5 points over 20. Blades clear a foot in 10 minutes; only magical fire burns it, in 10 minutes.

Web:
  level: 2
  subschool: creation
  range: medium
  targets: area
  area: 20-ft radius, between two anchors
  duration: 10 minutes/level
  save: ref
  zone: true
  outcomes:
    - { kind: condition, condition: grappled, escape: maneuver, when: [cast] }
    - {
        kind: reminder,
        text: moving takes a maneuver or Escape Artist check against the spell’s DC or it is grappled,
        own: [turn],
        when: [inside],
      }
    - {
        kind: reminder,
        text: cover behind 5 ft of web and total cover behind 20,
        against: [attack roll],
        when: [inside],
      }
  byHand: Setting it alight deals 2d4 fire.
  summary: Those who fail are grappled; a standard action frees them on a manoeuvre or Escape Artist check against the spell's DC. Moving through is difficult, and needs the same check to stay free. 5 ft of web is cover and 20 ft total cover. Fire clears a square a round, for 2d4 to anyone in it.
Word of Recall:
  level: 6
  subschool: teleportation
  somatic: false
  range: unlimited
  targets: 1 + level / 3
  save: will
  resistance: true
  harmless: true
  summary: The caster, with a full load and one willing Medium creature for every three levels (Large counts as two), returns at once to a very familiar sanctuary chosen beforehand, anywhere on the same plane.
  reason: It moves the caster within this world, and brings no creature to them.
