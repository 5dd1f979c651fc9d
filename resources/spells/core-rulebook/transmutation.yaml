Air Walk:
  level: 4
  descriptors: [air]
  duration: 10 minutes/level
  resistance: true
  harmless: true
  summary: A creature up to Gargantuan walks on air, climbing or descending at up to 45 degrees at half speed. Wind of 21 mph or more shifts it 5 ft a round for each 5 mph. If it ends in mid-air the target drifts down 60 ft a round for 1d6 rounds, then falls.

Align Weapon:
  level: 2
  area: a weapon or 50 missiles
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  targets: 1
  outcomes:
    - { kind: weapon, of: [manufactured], counts: [good], choice: Good }
    - { kind: weapon, of: [manufactured], counts: [evil], choice: Evil }
    - { kind: weapon, of: [manufactured], counts: [lawful], choice: Lawful }
    - { kind: weapon, of: [manufactured], counts: [chaotic], choice: Chaotic }
  summary: A manufactured weapon with no alignment counts as good, evil, lawful or chaotic against damage reduction.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Alter Self:
  level: 2
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, choice: Small humanoid }
    - { kind: size, to: Medium, str: 2, choice: Medium humanoid }
    - { kind: modifier, stats: [disguise], amount: 10 }
  summary: The caster becomes a Small humanoid (+2 Dex) or a Medium one (+2 Str), with its darkvision 60 ft, low-light vision, scent or swim 30 ft. +10 to Disguise.
  byHand: The form’s senses and swimming.

Animal Growth:
  level: 5
  range: medium
  duration: 1 minute/level
  save: fort
  welcome: true
  resistance: true
  only: [animal]
  outcomes:
    - { kind: size, steps: 1, str: 8, dex: -2, con: 4, targetIsNot: [colossal] }
    - { kind: modifier, stats: [ac], amount: 2, type: natural-enhancement, targetIsNot: [colossal] }
  summary: "An animal up to Gargantuan grows one size: +8 Str, +4 Con, −2 Dex, +2 natural armour, with that size's modifiers, reach and damage dice. It gives no control over the animal."
  byHand: Space and reach. It does not add to other growth. Its 2 natural armour should add to barkskin’s, and here only the better counts.

Animal Shapes:
  level: 8
  subschool: polymorph
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 hour/level
  resistance: true
  harmless: true
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small animal }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium animal }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny animal }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large animal }
    - { kind: size, to: Diminutive, str: -4, dex: 6, natural: 1, choice: Diminutive animal }
    - { kind: size, to: Huge, str: 6, dex: -4, natural: 6, choice: Huge animal }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: Willing creatures all become one kind of animal, Diminutive to Huge, with the figures and powers of beast shape III. Each can leave the form for good as a full-round action.
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses.'

Animate Objects:
  level: 6
  range: medium
  targets: none
  duration: 1 round/level
  summary: Unattended, nonmagical objects come alive and attack whom the caster names (a move action to change). One Small object a level; Medium counts as 2, Large 4, Huge 8, Gargantuan 16, Colossal 32.

Animate Plants:
  level: 7
  somatic: false
  range: close
  targets: none
  duration: 1 round/level
  summary: 'Ordinary plants fight as animated objects: one Large plant for every three levels, with Huge counting as 2, Gargantuan 4, Colossal 8. Or all plants in range act as an entangle spell for an hour a level.'

Animate Rope:
  level: 1
  range: medium
  targets: none
  area: a rope of 50 ft + 5 ft a level
  duration: 1 round/level
  summary: 'A loose rope coils, loops, knots or unties on command, one move action each. Thrown as a ranged touch (10-ft increment), it entangles a creature that fails a Reflex save: Escape Artist DC 20 or Strength DC 23 gets free, and casting needs concentration at 15 + spell level. It has AC 10 and 2 hit points.'

Awaken:
  level: 5
  castingTime: 24 hours
  save: will
  resistance: true
  summary: If the caster passes a Will save (DC 10 + its HD), an animal or tree of Intelligence 2 or less gains a mind, speech and goodwill. An animal gets 3d6 Int, +1d3 Cha and +2 HD; a tree moves as an animated object, with 3d6 in each mental score.

Baleful Polymorph:
  level: 5
  subschool: polymorph
  range: close
  duration: permanent
  save: fort
  resistance: true
  countsAs: [polymorph]
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small animal, targetIsNot: [incorporeal] }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny animal, targetIsNot: [incorporeal] }
    - {
        kind: size,
        to: Diminutive,
        str: -4,
        dex: 6,
        natural: 1,
        choice: Diminutive animal,
        targetIsNot: [incorporeal],
      }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
        targetIsNot: [incorporeal],
      }
    - {
        kind: reminder,
        text: 'it has an animal’s mind: no spells or special abilities',
        own: [turn, spell],
        secondSave: will,
        targetIsNot: [incorporeal],
      }
  summary: The target becomes a harmless animal of Small size or less and 1 HD; +4 to the save if that form would die here. If it then fails a Will save too, it loses its spells and special abilities and takes the animal's mind, keeping its hit points, base attack and saves. The incorporeal and gaseous are immune, and a shapechanger reverts as a standard action.
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. +4 on the save if the form would kill it. One that fails the Will save too takes the animal’s mental scores. A shapechanger can turn back.'

Barkskin:
  level: 2
  duration: 10 minutes/level
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: modifier, stats: [ac], amount: 1 + level / 3 at least 2 up to 5, type: natural-enhancement }
  summary: Natural armour improves by 2, by 3 at level 6, 4 at level 9 and 5 at level 12.

Bear's Endurance:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [con], amount: 4, type: enhancement }
  summary: +4 enhancement to Constitution. The hit points it brings are not temporary ones, and go when it ends.

Bear's Endurance, Mass:
  level: 6
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [con], amount: 4, type: enhancement }
  summary: One creature a level gets +4 enhancement to Constitution. The hit points it brings go when it ends.

Beast Shape I:
  level: 3
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small animal }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium animal }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: The caster becomes a Small animal (+2 Dex, +1 natural armour) or a Medium one (+2 Str, +2 natural), with what it has of climb, fly or swim 30 ft, darkvision, low-light vision and scent. Gear merges into the body, so armour and shield stop counting; the form's natural attacks and speed replace the caster's.
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses.'

Beast Shape II:
  level: 4
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small animal }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium animal }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny animal }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large animal }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: Adds to beast shape I a Tiny animal (+4 Dex, −2 Str, +1 natural armour) or a Large one (+4 Str, −2 Dex, +4 natural). The form may bring climb, fly or swim 60 ft, darkvision, scent, grab, pounce and trip. Gear merges into the body, so armour and shield stop counting; the form's natural attacks and speed replace the caster's.
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses.'

Beast Shape III:
  level: 5
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small animal }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium animal }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny animal }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large animal }
    - { kind: size, to: Diminutive, str: -4, dex: 6, natural: 1, choice: Diminutive animal }
    - { kind: size, to: Huge, str: 6, dex: -4, natural: 6, choice: Huge animal }
    - { kind: size, to: Small, dex: 4, natural: 2, choice: Small magical beast }
    - { kind: size, to: Medium, str: 4, natural: 4, choice: Medium magical beast }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: Adds to beast shape II a Diminutive animal (+6 Dex, −4 Str, +1 natural armour), a Huge one (+6 Str, −4 Dex, +6), a Small magical beast (+4 Dex, +2) or a Medium one (+4 Str, +4). The form may bring burrow 30 ft, climb, fly or swim 90 ft, blindsense 30 ft, darkvision, scent, grab, constrict, trip, pounce, rake, web, poison, jet, ferocity and trample. Gear merges into the body, so armour and shield stop counting; the form's natural attacks and speed replace the caster's.
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses.'

Beast Shape IV:
  level: 6
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small animal }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium animal }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny animal }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large animal }
    - { kind: size, to: Diminutive, str: -4, dex: 6, natural: 1, choice: Diminutive animal }
    - { kind: size, to: Huge, str: 6, dex: -4, natural: 6, choice: Huge animal }
    - { kind: size, to: Small, dex: 4, natural: 2, choice: Small magical beast }
    - { kind: size, to: Medium, str: 4, natural: 4, choice: Medium magical beast }
    - { kind: size, to: Tiny, str: -2, dex: 8, natural: 3, choice: Tiny magical beast }
    - { kind: size, to: Large, str: 6, dex: -2, con: 2, natural: 6, choice: Large magical beast }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: Adds to beast shape III a Tiny magical beast (+8 Dex, −2 Str, +3 natural armour) or a Large one (+6 Str, −2 Dex, +2 Con, +6). The form may also bring fly or swim 120 ft, burrow, blindsense or tremorsense 60 ft, a breath weapon, rend, roar and spikes; resistance 20 where it resists or is immune; and its vulnerabilities. Gear merges into the body, so armour and shield stop counting; the form's natural attacks and speed replace the caster's.
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. Its resistances, at 20, and its vulnerabilities.'

Bless Water:
  level: 1
  descriptors: [good]
  castingTime: 1 minute
  targets: none
  save: will
  onSave: later
  resistance: true
  summary: A pint of water becomes holy water.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Bless Weapon:
  level: 1
  duration: 1 minute/level
  targets: 1
  outcomes:
    - { kind: weapon, of: [manufactured], counts: [good] }
    - { kind: reminder, text: against evil foes the weapon is magic and confirms every threat, own: [attack] }
  summary: A weapon counts as magic and good against evil creatures' damage reduction, and its threats against them confirm by themselves, unless it is keen, vorpal or the like.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Blink:
  level: 3
  range: personal
  targets: self
  duration: 1 round/level
  countsAs: [ethereal]
  outcomes:
    - { kind: modifier, stats: [miss-chance], amount: 50 }
    - { kind: modifier, stats: [attack], amount: 2 }
    - {
        kind: defence,
        defence: chance,
        points: 50,
        against: [spell and targeted],
        unless: [attack roll, force],
      }
    - { kind: defence, defence: chance, points: 20, against: [own attack, own spell] }
    - { kind: defence, defence: half, against: [area, fall], unless: [force] }
    - {
        kind: reminder,
        text: the miss chance is 20% for one who sees the invisible or strikes the ethereal,
        against: [attack roll],
      }
    - { kind: reminder, text: take its +2 off against one who sees the invisible, own: [attack] }
  summary: The caster flickers in and out of the Ethereal Plane. Attacks miss 50% of the time (20% if the foe can see the invisible or strike the ethereal; never if both), targeted spells fail 50%, and areas and falls do half. The caster's own attacks and spells fail 20%, but attacks get +2 against foes who cannot see the invisible. Each 5 ft of wall stepped through risks, at 50%, being thrown out for 1d6 per 5 ft.
  verdict: prohibited
  under: planar
  reason: It carries the caster to and from the Ethereal Plane.

Bull's Strength:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [str], amount: 4, type: enhancement }
  summary: +4 enhancement to Strength.

Bull's Strength, Mass:
  level: 6
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [str], amount: 4, type: enhancement }
  summary: One creature a level gets +4 enhancement to Strength.

Cat's Grace:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [dex], amount: 4, type: enhancement }
  summary: +4 enhancement to Dexterity.

Cat's Grace, Mass:
  level: 6
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [dex], amount: 4, type: enhancement }
  summary: One creature a level gets +4 enhancement to Dexterity.

Changestaff:
  level: 7
  castingTime: 1 round
  targets: none
  duration: 1 hour/level
  summary: A prepared quarterstaff turns into a Huge treant that obeys speech, though it cannot command trees. It is whole at each casting; at 0 hit points the staff is lost.
  reason: It changes a staff, and brings no creature from elsewhere.

Chill Metal:
  level: 2
  descriptors: [cold]
  range: close
  targets: level / 2 at least 1
  area: a group up to 30 ft across
  duration: 7 rounds
  save: will
  resistance: true
  outcomes:
    - {
        kind: reminder,
        text: 'cold damage by round: none, 1d4, 2d4, 2d4, 2d4, 1d4, none; the least if it wears and wields no metal',
        own: [turn],
      }
  summary: "Metal freezes its bearer, with cold damage by round: none, 1d4, 2d4, 2d4, 2d4, 1d4, none. That is for armour, a shield or a weapon; other gear does 1 or 2. It takes one creature's gear for every two levels, or 25 lb of metal a level. Fire damage offsets it point for point, and it is harmless under water. Cancels heat metal."

Command Plants:
  level: 4
  somatic: false
  range: close
  targets: area
  area: a group up to 30 ft across
  duration: 1 day/level
  save: will
  resistance: true
  only: [plant]
  hdPool: 2 * level
  summary: Plant creatures, 2 Hit Dice a level, understand the caster, turn friendly and will not attack. An unusual order needs an opposed Charisma check, with no retry; suicidal ones are refused.

Control Plants:
  level: 8
  range: close
  targets: area
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: will
  only: [plant]
  hdPool: 2 * level
  summary: Plant creatures, 2 Hit Dice a level, obey the caster's voice in any language and never attack the caster. They ignore suicidal orders.

Control Water:
  level: 6
  descriptors: [water]
  range: long
  targets: none
  area: 10 ft by 10 ft by 2 ft deep, each a level
  duration: 10 minutes/level
  summary: Lowers or raises water by up to 2 ft a level. Lowering deep water makes a whirlpool that traps ships, and slows water creatures (Will negates). Raising it sheds boats and can flood the shore.
  reason: It moves water that is already there.

Control Weather:
  level: 7
  castingTime: 10 minutes
  range: 10560
  targets: none
  area: 2-mile radius
  duration: 4d12 hours
  summary: "Ten minutes after the casting, weather that suits the climate and season arrives, or calm does: tornado or thunderstorm in spring, downpour, heat or hail in summer, fog or sleet in autumn, blizzard or thaw in winter, hurricane at winter's end. A standard action picks anew. Lightning and tornadoes cannot be aimed. A druid gets 3 miles and twice the time."
  reason: It draws on local wind and water.

Control Winds:
  level: 5
  descriptors: [air]
  range: 40 * level
  targets: none
  area: 40-ft radius a level, 40 ft high
  duration: 10 minutes/level
  save: fort
  onSave: later
  summary: 'Sets the wind blowing outward, inward, in a circle or one way, and moves its force one step for every three levels: strong (21 mph), severe (31), windstorm (51), hurricane (75), tornado (175). A calm eye up to 80 ft across is optional. Those in the wind save each round or suffer it.'
  reason: It draws on local wind.

Darkvision:
  level: 2
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: The target sees 60 ft in the dark, without colour.

Diminish Plants:
  level: 3
  range: special
  targets: none
  summary: Either cuts ordinary growth to a third in a 100-ft radius (150-ft half circle, 200-ft quarter) at long range, ending spells that swell plants, such as entangle; or halves the year's yield within half a mile. Plant creatures are untouched.

Disintegrate:
  level: 6
  range: medium
  save: fort
  countsAs: [objects]
  onSave: partial
  resistance: true
  attack: ray
  outcomes:
    - { kind: damage, amount: (2 * level up to 40)d6 }
    - { kind: damage, amount: 5d6, onSave: only }
  summary: A ray for 2d6 a level (40d6 at most), or 5d6 on a save. Whoever it brings to 0 hit points is dust, gear aside. It also destroys a 10-ft cube of matter, or a thing made of force.
  byHand: A target brought to 0 hit points is destroyed.

Disrupting Weapon:
  level: 5
  targets: none
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: An undead creature struck by this melee weapon, with no more HD than the caster's level, is destroyed unless it makes a Will save. Spell resistance is no help.
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Eagle's Splendor:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [cha], amount: 4, type: enhancement }
  summary: +4 enhancement to Charisma.

Eagle's Splendor, Mass:
  level: 6
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [cha], amount: 4, type: enhancement }
  summary: One creature a level gets +4 enhancement to Charisma.

Elemental Body I:
  level: 4
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 2, choice: Air }
    - { kind: size, to: Small, str: 2, natural: 4, choice: Earth }
    - { kind: size, to: Small, dex: 2, natural: 2, choice: Fire }
    - { kind: size, to: Small, con: 2, natural: 4, choice: Water }
    - { kind: modifier, stats: [resist-fire], amount: 20, choice: Fire }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Fire }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: 'The caster becomes a Small elemental: air or fire (+2 Dex, +2 natural armour), earth (+2 Str, +4) or water (+2 Con, +4). All have darkvision. Air flies 60 ft and makes a whirlwind; earth glides through ground; fire burns, resists fire 20 and is vulnerable to cold; water swims 60 ft, breathes water and makes a vortex.'
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses.'
  reason: It only changes the caster's shape, and reaches no other plane.

Elemental Body II:
  level: 5
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Medium, dex: 4, natural: 3, choice: Air }
    - { kind: size, to: Medium, str: 4, natural: 5, choice: Earth }
    - { kind: size, to: Medium, dex: 4, natural: 3, choice: Fire }
    - { kind: size, to: Medium, con: 4, natural: 5, choice: Water }
    - { kind: modifier, stats: [resist-fire], amount: 20, choice: Fire }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Fire }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: 'The caster becomes a Medium elemental: air or fire (+4 Dex, +3 natural armour), earth (+4 Str, +5) or water (+4 Con, +5). All have darkvision. Air flies 60 ft and makes a whirlwind; earth glides through ground; fire burns, resists fire 20 and is vulnerable to cold; water swims 60 ft, breathes water and makes a vortex.'
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. For a smaller form, cast the earlier spell.'
  reason: It only changes the caster's shape, and reaches no other plane.

Elemental Body III:
  level: 6
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Large, str: 2, dex: 4, natural: 4, choice: Air }
    - { kind: size, to: Large, str: 6, dex: -2, con: 2, natural: 6, choice: Earth }
    - { kind: size, to: Large, dex: 4, con: 2, natural: 4, choice: Fire }
    - { kind: size, to: Large, str: 2, dex: -2, con: 6, natural: 6, choice: Water }
    - { kind: modifier, stats: [resist-fire], amount: 20, choice: Fire }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Fire }
    - { kind: defence, defence: immune, against: [bleed, critical hits, precision damage] }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: 'The caster becomes a Large elemental, proof against bleed, criticals and sneak attack: air (+2 Str, +4 Dex, +4 natural armour), earth (+6 Str, −2 Dex, +2 Con, +6), fire (+4 Dex, +2 Con, +4) or water (+2 Str, −2 Dex, +6 Con, +6). All have darkvision. Air flies 60 ft and makes a whirlwind; earth glides through ground; fire burns, resists fire 20 and is vulnerable to cold; water swims 60 ft, breathes water and makes a vortex.'
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. For a smaller form, cast the earlier spell.'
  reason: It only changes the caster's shape, and reaches no other plane.

Elemental Body IV:
  level: 7
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Huge, str: 4, dex: 6, natural: 4, choice: Air }
    - { kind: size, to: Huge, str: 8, dex: -2, con: 4, natural: 6, choice: Earth }
    - { kind: size, to: Huge, dex: 6, con: 4, natural: 4, choice: Fire }
    - { kind: size, to: Huge, str: 4, dex: -2, con: 8, natural: 6, choice: Water }
    - { kind: modifier, stats: [resist-fire], amount: 20, choice: Fire }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Fire }
    - { kind: defence, defence: immune, against: [bleed, critical hits, precision damage] }
    - { kind: defence, defence: dr, against: [weapon damage], points: 5 }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: 'The caster becomes a Huge elemental with DR 5/—, proof against bleed, criticals and sneak attack: air (+4 Str, +6 Dex, +4 natural armour), earth (+8 Str, −2 Dex, +4 Con, +6), fire (+6 Dex, +4 Con, +4) or water (+4 Str, −2 Dex, +8 Con, +6). All have darkvision. Air flies 60 ft and makes a whirlwind; earth glides through ground; fire burns, resists fire 20 and is vulnerable to cold; water swims 60 ft, breathes water and makes a vortex. Flying and swimming rise to 120 ft.'
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. For a smaller form, cast the earlier spell.'
  reason: It only changes the caster's shape, and reaches no other plane.

Enlarge Person:
  level: 1
  castingTime: 1 round
  range: close
  duration: 1 minute/level
  save: fort
  welcome: true
  resistance: true
  only: [humanoid]
  outcomes:
    - { kind: size, steps: 1, str: 2, dex: -2 }
  summary: 'A humanoid grows one size, gear and all: +2 Str, −2 Dex, −1 to attack and AC, bigger melee damage dice, and 10-ft reach if now Large. Speed stays the same, and growth effects do not stack. Cancels reduce person.'
  byHand: Space and reach. It does not add to other growth.

Enlarge Person, Mass:
  level: 4
  castingTime: 1 round
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: fort
  welcome: true
  resistance: true
  only: [humanoid]
  outcomes:
    - { kind: size, steps: 1, str: 2, dex: -2 }
  summary: 'One humanoid a level grows one size, gear and all: +2 Str, −2 Dex, −1 to attack and AC, bigger melee damage dice, and 10-ft reach if now Large. Speed stays the same, and growth effects do not stack. Cancels reduce person.'
  byHand: Space and reach. It does not add to other growth.

Entangle:
  level: 1
  range: long
  targets: area
  area: 40-ft radius of plants
  duration: 1 minute/level
  save: ref
  onSave: partial
  zone: true
  outcomes:
    - { kind: condition, condition: entangled, escape: strength, when: [cast, enter, round] }
  byHand: The ground is difficult.
  summary: "Plants entangle those who fail, and make the ground difficult. Anyone who enters saves at once, and anyone still free inside saves again as the caster's turn ends. Breaking loose is a move action: Strength or Escape Artist against the spell's DC. Thorns do 1 damage at each failure."
Erase:
  level: 1
  range: close
  targets: none
  summary: Wipes a scroll or two pages. Mundane writing goes for certain if touched, else 90% of the time. Magical writing needs a touch and a DC 15 caster level check (a 1 fails), and failure sets off runes, glyphs and sigils. Symbols and illusory script are immune.

Ethereal Jaunt:
  level: 7
  range: personal
  targets: self
  duration: 1 round/level
  summary: 'The caster turns ethereal: unseen and bodiless, moving in any direction and through solids at half speed, and seeing and hearing 60 ft into the world. Only force and abjurations reach across, and nothing reaches back. Ending inside a solid costs 1d6 for each 5 ft to open space.'
  verdict: prohibited
  under: planar
  reason: It travels to the Ethereal Plane.

Etherealness:
  level: 9
  targets: 1 + level / 3
  duration: 1 minute/level
  resistance: true
  harmless: true
  summary: 'The caster and one willing creature for every three levels turn ethereal: unseen and bodiless, moving in any direction and through solids at half speed, and seeing and hearing 60 ft into the world. Only force and abjurations reach across, and nothing reaches back. Ending inside a solid costs 1d6 for each 5 ft to open space.'
  verdict: prohibited
  under: planar
  reason: It travels to the Ethereal Plane.

Expeditious Retreat:
  level: 1
  range: personal
  targets: self
  duration: 1 minute/level
  summary: +30 ft enhancement to land speed, which also lengthens jumps.

Fabricate:
  level: 5
  castingTime: special
  range: close
  targets: none
  area: 10 cubic ft a level, or 1 of mineral
  summary: Works raw material into finished, nonmagical goods of the same stuff, taking a round for each 10 cubic ft. Fine work needs a Craft check.

Feather Fall:
  level: 1
  castingTime: immediate
  somatic: false
  range: close
  targets: level
  area: a group up to 20 ft across
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: Falling creatures or things sink at 60 ft a round and land unhurt; it ends on landing. Large counts as two targets, Huge as four.

Flame Arrow:
  level: 3
  descriptors: [fire]
  range: close
  area: 50 missiles
  duration: 10 minutes/level
  targets: 1
  outcomes:
    - { kind: weapon, of: [manufactured and ranged], every: true, extra: 1d6 fire }
  byHand: It is good for fifty missiles.
  summary: Each piece of ammunition adds 1d6 fire when it hits. It can light objects, but not creatures.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Flesh to Stone:
  level: 6
  range: medium
  save: fort
  resistance: true
  outcomes:
    - { kind: condition, condition: petrified, lasts: permanent }
  summary: A creature of flesh and its gear become a statue, neither alive nor dead. Damage to the statue stays with it if it is restored.
  byHand: Only flesh is affected.

Fly:
  level: 3
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [fly], amount: level / 2 }
  summary: Flight at 60 ft with good manoeuvrability (40 ft in medium or heavy armour or load), and half the caster level on Fly checks. Climbing is at half speed and diving at double; it can charge but not run. If it ends in mid-air the target drifts down 60 ft a round for 1d6 rounds, then falls.
  byHand: The flying itself.

Form of the Dragon I:
  level: 6
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  save: ref
  onSave: later
  outcomes:
    - { kind: size, to: Medium, str: 4, con: 2, natural: 4 }
    - { kind: modifier, stats: [resist-acid], amount: 20, choice: 'Black, green or copper' }
    - { kind: modifier, stats: [resist-electricity], amount: 20, choice: Blue or bronze }
    - { kind: modifier, stats: [resist-fire], amount: 20, choice: Brass }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Brass }
    - { kind: modifier, stats: [resist-fire], amount: 20, choice: Gold }
    - { kind: modifier, stats: [resist-fire], amount: 30, choice: Red }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Red }
    - { kind: modifier, stats: [resist-cold], amount: 20, choice: White }
    - { kind: defence, defence: vulnerable, against: [fire], choice: White }
    - { kind: modifier, stats: [resist-cold], amount: 30, choice: Silver }
    - { kind: defence, defence: vulnerable, against: [fire], choice: Silver }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: 'The caster becomes a Medium dragon: +4 Str, +2 Con, +4 natural armour, fly 60 ft, darkvision, bite 1d8, claws 1d6 each, wings 1d4 each. One breath of 6d8 (60-ft line or 30-ft cone, Reflex half), and resistance 20 to that energy (30 for red and silver). Black, green and copper breathe acid; blue and bronze, electricity; red, brass and gold, fire; white and silver, cold. Black, blue, brass, bronze and copper breathe lines, the rest cones. Red and brass are vulnerable to cold, white and silver to fire.'
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. One breath of 6d8.'

Form of the Dragon II:
  level: 7
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  save: ref
  onSave: later
  outcomes:
    - { kind: size, to: Large, str: 6, con: 4, natural: 6 }
    - { kind: defence, defence: dr, against: [weapon damage], unless: [magic], points: 5 }
    - { kind: modifier, stats: [resist-acid], amount: 20, choice: 'Black, green or copper' }
    - { kind: modifier, stats: [resist-electricity], amount: 20, choice: Blue or bronze }
    - { kind: modifier, stats: [resist-fire], amount: 20, choice: Brass }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Brass }
    - { kind: modifier, stats: [resist-fire], amount: 20, choice: Gold }
    - { kind: modifier, stats: [resist-fire], amount: 30, choice: Red }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Red }
    - { kind: modifier, stats: [resist-cold], amount: 20, choice: White }
    - { kind: defence, defence: vulnerable, against: [fire], choice: White }
    - { kind: modifier, stats: [resist-cold], amount: 30, choice: Silver }
    - { kind: defence, defence: vulnerable, against: [fire], choice: Silver }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: 'The caster becomes a Large dragon: +6 Str, +4 Con, +6 natural armour, DR 5/magic, fly 90 ft, darkvision, bite 2d6, claws 1d8 each, wings 1d6 each, tail 1d8. Two breaths of 8d8, 1d4 rounds apart (80-ft line or 40-ft cone, Reflex half), and resistance 20 to that energy (30 for red and silver). Black, green and copper breathe acid; blue and bronze, electricity; red, brass and gold, fire; white and silver, cold. Black, blue, brass, bronze and copper breathe lines, the rest cones. Red and brass are vulnerable to cold, white and silver to fire.'
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. Two breaths of 8d8, 1d4 rounds apart.'

Form of the Dragon III:
  level: 8
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  save: ref
  onSave: later
  outcomes:
    - { kind: size, to: Huge, str: 10, con: 8, natural: 8 }
    - { kind: defence, defence: dr, against: [weapon damage], unless: [magic], points: 10 }
    - { kind: defence, defence: immune, against: [acid], choice: 'Black, green or copper' }
    - { kind: defence, defence: immune, against: [electricity], choice: Blue or bronze }
    - { kind: defence, defence: immune, against: [fire], choice: Brass }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Brass }
    - { kind: defence, defence: immune, against: [fire], choice: Gold }
    - { kind: defence, defence: immune, against: [fire], choice: Red }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Red }
    - { kind: defence, defence: immune, against: [cold], choice: White }
    - { kind: defence, defence: vulnerable, against: [fire], choice: White }
    - { kind: defence, defence: immune, against: [cold], choice: Silver }
    - { kind: defence, defence: vulnerable, against: [fire], choice: Silver }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: 'The caster becomes a Huge dragon: +10 Str, +8 Con, +8 natural armour, DR 10/magic, fly 120 ft, blindsense 60 ft, frightful presence, bite 2d8, claws 2d6 each, wings 1d8 each, tail 2d6. A breath of 12d8 every 1d4 rounds (100-ft line or 50-ft cone, Reflex half), and immunity to that energy. Black, green and copper breathe acid; blue and bronze, electricity; red, brass and gold, fire; white and silver, cold. Black, blue, brass, bronze and copper breathe lines, the rest cones. Red and brass are vulnerable to cold, white and silver to fire.'
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. A breath of 12d8 every 1d4 rounds, and frightful presence.'

Fox's Cunning:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [int], amount: 4, type: enhancement }
  summary: +4 enhancement to Intelligence. It brings no skill ranks.

Fox's Cunning, Mass:
  level: 6
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [int], amount: 4, type: enhancement }
  summary: One creature a level gets +4 enhancement to Intelligence. It brings no skill ranks.

Gaseous Form:
  level: 3
  verbal: false
  duration: 2 minutes/level
  harmless: true
  outcomes:
    - { kind: defence, defence: dr, against: [weapon damage], unless: [magic], points: 10 }
    - { kind: defence, defence: immune, against: [poison, critical hits, precision damage] }
    - {
        kind: reminder,
        text: 'its armour, shield and natural armour do not count, unless they are force',
        against: [attack roll],
      }
    - { kind: reminder, text: 'it cannot attack, speak or gesture', own: [attack, spell] }
  summary: A willing creature becomes mist that flies 10 ft and seeps through cracks, but cannot enter liquid. It has DR 10/magic and ignores poison, criticals and sneak attack. It loses worn and natural armour and its supernatural abilities, and cannot attack, handle things, or cast with words or gestures.
  byHand: 'Its AC, its flying at 10 ft, and the loss of supernatural abilities.'

Giant Form I:
  level: 7
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Large, str: 6, dex: -2, con: 4, natural: 4 }
  summary: 'The caster becomes a Large giant: +6 Str, −2 Dex, +4 Con, +4 natural armour, low-light vision. The form may bring darkvision, rend 2d6, regeneration 5, rock catching and throwing (60 ft, 2d6), resistance 20 where it resists or is immune, and its vulnerabilities.'
  byHand: 'Reach, and the form’s powers, resistances and vulnerabilities.'

Giant Form II:
  level: 8
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Huge, str: 8, dex: -2, con: 6, natural: 6 }
  summary: 'The caster becomes a Huge giant: +8 Str, −2 Dex, +6 Con, +6 natural armour, +10 ft speed, low-light vision. The form may bring swim 60 ft, darkvision, rend 2d8, regeneration 5, rock catching and throwing (120 ft, 2d10), one immunity or resistance, and its vulnerabilities.'
  byHand: 'Reach, speed, and the form’s powers, resistances and vulnerabilities.'

Giant Vermin:
  level: 4
  range: close
  targets: none
  area: a group up to 30 ft across
  duration: 1 minute/level
  resistance: true
  summary: 'Vermin of one kind grow giant, spare the caster, and follow one-word orders; without one they attack whatever is near. Centipedes, scorpions or spiders: 3, 1 or 2 up to level 9; 4, 2 or 3 from 10; 6, 3 or 4 from 14; 8, 4 or 5 from 18; 12, 6 or 8 at 20.'
  reason: It changes vermin that are already there.

Glibness:
  level: 3
  verbal: false
  range: personal
  targets: self
  duration: 10 minutes/level
  outcomes:
    - { kind: reminder, text: +20 on Bluff to be believed, own: [check] }
  summary: +20 to Bluff when lying, but not for feints or diversions. Magic that would expose a lie or force the truth needs a caster level check against 15 + this caster's level.

Goodberry:
  level: 1
  targets: 1
  area: 2d4 fresh berries
  duration: 1 day/level
  resistance: true
  again: standard
  uses: 8
  harmless: true
  outcomes:
    - { kind: healing, amount: 1, when: [again] }
  summary: Each of 2d4 berries is a full meal and heals 1 hit point, up to 8 points a day for one eater.
  byHand: 'Roll 2d4 for the berries, and end it when they are gone. Each is also a meal; at most 8 heal anyone in a day.'
  verdict: prohibited
  under: healing
  reason: It heals damage.

Haste:
  level: 3
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 round/level
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: condition, condition: hasted }
    - { kind: ends-conditions, conditions: [slowed] }
  summary: One creature a level gains +1 to attack, +1 dodge to AC and Reflex, 30 ft more speed (double at most), and one more swing at its best bonus in a full attack. Cancels slow.
Heat Metal:
  level: 2
  descriptors: [fire]
  range: close
  targets: level / 2 at least 1
  area: a group up to 30 ft across
  duration: 7 rounds
  save: will
  resistance: true
  outcomes:
    - {
        kind: reminder,
        text: 'fire damage by round: none, 1d4, 2d4, 2d4, 2d4, 1d4, none; the least if it wears and wields no metal',
        own: [turn],
      }
  summary: "Metal scorches its bearer, with fire damage by round: none, 1d4, 2d4, 2d4, 2d4, 1d4, none. That is for armour, a shield or a weapon; other gear does 1 or 2. It takes one creature's gear for every two levels, or 25 lb of metal a level. Cold damage offsets it point for point, and water halves it. Cancels chill metal."
  verdict: ask
  under: energy
  reason: It makes heat from nothing.

Iron Body:
  level: 8
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: modifier, stats: [str], amount: 6, type: enhancement }
    - { kind: modifier, stats: [dex], amount: 6, penalty: true }
    - { kind: modifier, stats: [spell-failure], amount: 35 }
    - { kind: defence, defence: dr, against: [weapon damage], unless: [adamantine], points: 15 }
    - {
        kind: defence,
        defence: immune,
        against:
          [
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
    - { kind: defence, defence: half, against: [acid, fire] }
    - { kind: modifier, stats: [physical-skills], amount: 6, penalty: true }
  summary: 'The caster turns to iron: DR 15/adamantine, +6 Str, −6 Dex, half speed, 35% spell failure, −6 armour check, fists like clubs, ten times the weight. Acid and fire do half. Electricity, criticals, ability damage, poison, disease, stunning, blindness, deafness and drowning do nothing. Potions cannot be drunk.'
  byHand: 'Half speed, the club-like fists, and whatever else needs a living body. It cannot drink or swim.'

Ironwood:
  level: 6
  castingTime: special
  range: 0
  targets: none
  area: 5 lb of wood a level
  duration: 1 day/level
  summary: Wood becomes as strong, heavy and fireproof as steel, while still wood to spells. Casting takes a minute a pound. With half the amount or less, a weapon, shield or armour of it is +1.

Jump:
  level: 1
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: reminder,
        text: 'on Acrobatics to jump, +10 enhancement; +20 from caster level 5, +30 from 9',
        own: [check],
      }
  summary: +10 enhancement to Acrobatics for jumping; +20 from level 5 and +30 from level 9.

Keen Edge:
  level: 3
  range: close
  area: a weapon or 50 missiles
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  targets: 1
  outcomes:
    - { kind: weapon, of: [manufactured and slashing, manufactured and piercing], keen: true }
  summary: Doubles the threat range of a made piercing or slashing weapon. It does not add to Improved Critical or the like, and a missile loses it once shot.

Knock:
  level: 2
  somatic: false
  range: medium
  targets: none
  area: a door or container, 10 sq ft a level
  summary: A caster level check at +10 against the lock's DC undoes up to two locks, bars or chains, secret doors too. An arcane lock is stilled for 10 minutes. It lifts no portcullis and unties no rope.

Levitate:
  level: 2
  range: close
  duration: 1 minute/level
  harmless: true
  summary: As a move action the caster raises or lowers a willing creature or an object (100 lb a level) by 20 ft, never sideways. Weapon attacks while aloft take −1, then −2 and so on to −5, until a full round is spent steadying.

Liveoak:
  level: 6
  castingTime: 10 minutes
  targets: none
  duration: 1 day/level
  summary: A healthy Huge oak stands guard, waking as a treant on a trigger of one word a level. The caster can keep one at a time; dispelled, it roots where it stands.

Longstrider:
  level: 1
  range: personal
  targets: self
  duration: 1 hour/level
  summary: +10 ft enhancement to land speed.

Mage Hand:
  level: 0
  range: close
  targets: none
  duration: concentration
  summary: Lifts a loose, nonmagical thing of 5 lb or less, and shifts it 15 ft for a move action, within range.

Mage's Lucubration:
  level: 6
  range: personal
  targets: self
  summary: Prepares again one spell, up to level 5, that the caster cast in the last day.
  reason: "Permitted, but of no use: Rocksfall's casters prepare no spells."

Magic Fang:
  level: 1
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: weapon, of: [natural], enhancement: 1 }
  summary: A single bite, claw, fist or the like gets +1 enhancement to attack and damage.
Magic Fang, Greater:
  level: 3
  range: close
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: weapon, of: [natural], enhancement: level / 4 at least 1 up to 5, choice: One natural weapon }
    - { kind: weapon, of: [natural], every: true, enhancement: 1, choice: All natural weapons }
  summary: One natural weapon gets +1 enhancement to attack and damage for every four levels (+5 at most), or all of them get +1. Against damage reduction it counts only as magic.
Magic Stone:
  level: 1
  targets: none
  area: three pebbles
  duration: 30 minutes
  save: will
  resistance: true
  harmless: true
  summary: Three pebbles, thrown (20-ft increment) or slung, attack at +1 and do 1d6+1 each, or 2d6+2 to the undead.
  reason: Its bite against the undead is incidental.

Magic Vestment:
  level: 3
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: modifier,
        stats: [ac],
        amount: level / 4 at least 1 up to 5,
        type: armor-enhancement,
        choice: Armour,
      }
    - {
        kind: modifier,
        stats: [ac],
        amount: level / 4 at least 1 up to 5,
        type: shield-enhancement,
        choice: Shield,
      }
  byHand: An enhancement that the item has already is taken off only if the sheet’s Armour or Shield names it.
  summary: Armour, a shield or plain clothes get +1 enhancement to AC for every four levels (+5 at most).
Magic Weapon:
  level: 1
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: weapon, of: [manufactured], enhancement: 1 }
  summary: A made weapon gets +1 enhancement to attack and damage, which does not add to masterwork. Cast it on the wielder.
Magic Weapon, Greater:
  level: 3
  range: close
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: weapon, of: [manufactured], enhancement: level / 4 at least 1 up to 5 }
  summary: A weapon, or 50 missiles, gets +1 enhancement to attack and damage for every four levels (+5 at most). Against damage reduction it counts only as magic. Cast it on the wielder.
Make Whole:
  level: 2
  castingTime: 10 minutes
  range: close
  save: will
  harmless: true
  outcomes:
    - { kind: healing, amount: (level up to 5)d6, only: [construct] }
  summary: Mends an object of 10 cubic ft a level by 1d4, or a construct by 1d6 a level (5d6 at most). A ruined magic item regains its powers if the caster has twice its level, unless it is charged or single-use.
  reason: It repairs things, and heals nothing that lives.

Meld into Stone:
  level: 3
  descriptors: [earth]
  range: personal
  targets: self
  duration: 10 minutes/level
  summary: The caster, with 100 lb of gear, hides inside a big enough stone, hearing but not seeing, and able to cast on themself. Expiry, dispelling, stone to flesh or breaking the stone throws them out for 5d6; stone shape does 3d6; passwall ejects them unhurt. Destroying it or turning it to mud kills, unless Fortitude DC 18.

Mending:
  level: 0
  castingTime: 10 minutes
  range: 10
  targets: none
  area: an object of 1 lb a level
  save: will
  resistance: true
  harmless: true
  summary: Repairs 1d4 damage to an object whose pieces are all at hand; at half its hit points it is no longer broken. A magic item needs a caster of its level, and a destroyed one stays powerless.
  reason: It repairs things, and heals nothing that lives.

Message:
  level: 0
  descriptors: [language-dependent]
  range: medium
  targets: level
  duration: 10 minutes/level
  harmless: true
  summary: Whispers pass to and from the targets along any open path in range; bystanders overhear on Perception DC 25. Silence, a foot of stone, an inch of metal, lead, or a yard of wood or earth stops them.

Mnemonic Enhancer:
  level: 4
  castingTime: 10 minutes
  range: personal
  targets: self
  summary: Prepares three more levels of spells (a cantrip is half), or keeps one of up to level 3 that was just cast. They fade in a day.
  reason: "Permitted, but of no use: Rocksfall's casters prepare no spells."

Move Earth:
  level: 6
  descriptors: [earth]
  castingTime: special
  range: long
  targets: none
  area: up to 750 ft square, 10 ft deep
  summary: Slowly reshapes soil, sand or clay into ditches, banks and mounds, at 10 minutes for each 150-ft square. It moves no rock, digs no tunnel, and is too slow to bury anyone.

Open/Close:
  level: 0
  range: close
  targets: none
  save: will
  onSave: later
  resistance: true
  summary: Opens or shuts a door, lid or bag of 30 lb or less. A lock or bar defeats it.

Overland Flight:
  level: 5
  range: personal
  targets: self
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [fly], amount: level / 2 }
  summary: 'The caster flies at 40 ft (30 ft in medium or heavy armour or load), with half the caster level on Fly checks, and hustles without harm: 64 miles in 8 hours, or 48 when slowed. If it ends in mid-air the target drifts down 60 ft a round for 1d6 rounds, then falls.'
  byHand: The flying itself.

Owl's Wisdom:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [wis], amount: 4, type: enhancement }
  summary: +4 enhancement to Wisdom.

Owl's Wisdom, Mass:
  level: 6
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [wis], amount: 4, type: enhancement }
  summary: One creature a level gets +4 enhancement to Wisdom.

Pass without Trace:
  level: 1
  targets: level
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: The targets leave no tracks or scent, and only magic can follow them.

Passwall:
  level: 5
  targets: none
  area: 5 ft by 8 ft, 10 ft deep
  duration: 1 hour/level
  summary: 'Opens a tunnel in wood, plaster or stone, never metal: 10 ft deep, 15 at level 12, 20 at 15 and 25 at 18. When it closes, anyone inside is put out unhurt.'

Plant Growth:
  level: 3
  range: special
  targets: none
  summary: Either turns brush into thicket in a 100-ft radius (150-ft half circle, 200-ft quarter) at long range, cutting speed to 5 ft (10 ft if Large or more) and adding 4 to entangle and wall of thorns DCs for a day; or raises the year's yield by a third within half a mile.

Plant Shape I:
  level: 5
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, con: 2, natural: 2, choice: Small plant }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium plant }
    - { kind: modifier, stats: [con], amount: 2, type: enhancement, choice: Medium plant }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: The caster becomes a Small plant creature (+2 Con, +2 natural armour) or a Medium one (+2 Str as well), with what it has of darkvision, low-light vision, constrict, grab, poison and vulnerabilities. A rooted form moves 5 ft. Gear merges into the body, so armour and shield stop counting; the form's natural attacks and speed replace the caster's.
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. Its vulnerabilities.'

Plant Shape II:
  level: 6
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, con: 2, natural: 2, choice: Small plant }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium plant }
    - { kind: modifier, stats: [con], amount: 2, type: enhancement, choice: Medium plant }
    - { kind: size, to: Large, str: 4, con: 2, natural: 4, choice: Large plant }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: Adds to plant shape I a Large plant creature (+4 Str, +2 Con, +4 natural armour), and resistance 20 where the form resists or is immune. Gear merges into the body, so armour and shield stop counting; the form's natural attacks and speed replace the caster's.
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. Its resistances, at 20, and its vulnerabilities.'

Plant Shape III:
  level: 7
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: size, to: Small, con: 2, natural: 2, choice: Small plant }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium plant }
    - { kind: modifier, stats: [con], amount: 2, type: enhancement, choice: Medium plant }
    - { kind: size, to: Large, str: 4, con: 2, natural: 4, choice: Large plant }
    - { kind: size, to: Huge, str: 8, dex: -2, con: 4, natural: 6, choice: Huge plant }
    - {
        kind: reminder,
        text: 'its armour and shield have melded into the form: take them off its AC',
        against: [attack roll],
      }
  summary: Adds to plant shape II a Huge plant creature (+8 Str, −2 Dex, +4 Con, +6 natural armour), and the form's DR, regeneration 5 and trample. Gear merges into the body, so armour and shield stop counting; the form's natural attacks and speed replace the caster's.
  byHand: 'Take off armour and shield bonuses, and add the form’s attacks, movement and senses. Its resistances, at 20, and its vulnerabilities. Its DR and regeneration.'

Polymorph:
  level: 5
  subschool: polymorph
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small animal }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium animal }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny animal }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large animal }
    - { kind: size, to: Small, dex: 2, choice: Small humanoid }
    - { kind: size, to: Medium, str: 2, choice: Medium humanoid }
    - { kind: size, to: Small, dex: 2, natural: 2, choice: Air elemental }
    - { kind: size, to: Small, str: 2, natural: 4, choice: Earth elemental }
    - { kind: size, to: Small, dex: 2, natural: 2, choice: Fire elemental }
    - { kind: size, to: Small, con: 2, natural: 4, choice: Water elemental }
    - { kind: modifier, stats: [resist-fire], amount: 20, choice: Fire elemental }
    - { kind: defence, defence: vulnerable, against: [cold], choice: Fire elemental }
    - {
        kind: reminder,
        text: 'unless it is a humanoid now, take its armour and shield off its AC',
        against: [attack roll],
      }
  summary: A willing creature becomes an animal (as beast shape II), an elemental (elemental body I) or a humanoid (alter self), as the caster picks. Changing back early takes it a full-round action.
  byHand: 'In any form but a humanoid’s, take off armour and shield bonuses. The form’s attacks, movement and senses.'

Polymorph Any Object:
  level: 8
  subschool: polymorph
  range: close
  duration: special
  save: fort
  countsAs: [objects]
  resistance: true
  summary: 'Turns a creature or a nonmagical object (100 cubic ft a level) into any other, though nothing precious or magical. Score 5 for the same kingdom, and 2 each for the same class, the same size, being related, and no higher Intelligence: 0 lasts 20 minutes, 2 an hour, 4 three hours, 5 twelve, 6 two days, 7 a week, 9 for ever. Missing physical scores become 10, mental ones 5. It can also copy greater or baleful polymorph, flesh to stone and its reverse, and the transmute spells.'

Polymorph, Greater:
  level: 7
  subschool: polymorph
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small animal }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium animal }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny animal }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large animal }
    - { kind: size, to: Diminutive, str: -4, dex: 6, natural: 1, choice: Diminutive animal }
    - { kind: size, to: Huge, str: 6, dex: -4, natural: 6, choice: Huge animal }
    - { kind: size, to: Small, dex: 4, natural: 2, choice: Small magical beast }
    - { kind: size, to: Medium, str: 4, natural: 4, choice: Medium magical beast }
    - { kind: size, to: Tiny, str: -2, dex: 8, natural: 3, choice: Tiny magical beast }
    - { kind: size, to: Large, str: 6, dex: -2, con: 2, natural: 6, choice: Large magical beast }
    - { kind: size, to: Small, dex: 2, choice: Small humanoid }
    - { kind: size, to: Medium, str: 2, choice: Medium humanoid }
    - { kind: size, to: Large, str: 2, dex: 4, natural: 4, choice: Air elemental }
    - { kind: size, to: Large, str: 6, dex: -2, con: 2, natural: 6, choice: Earth elemental }
    - { kind: size, to: Large, dex: 4, con: 2, natural: 4, choice: Fire elemental }
    - { kind: size, to: Large, str: 2, dex: -2, con: 6, natural: 6, choice: Water elemental }
    - { kind: size, to: Small, con: 2, natural: 2, choice: Small plant }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium plant }
    - { kind: modifier, stats: [con], amount: 2, type: enhancement, choice: Medium plant }
    - { kind: size, to: Large, str: 4, con: 2, natural: 4, choice: Large plant }
    - { kind: size, to: Medium, str: 4, con: 2, natural: 4, choice: Dragon }
    - {
        kind: reminder,
        text: 'unless it is a humanoid now, take its armour and shield off its AC',
        against: [attack roll],
      }
  summary: 'A willing creature takes a form, with the figures of the matching spell: beast shape IV, elemental body III, alter self, plant shape II or form of the dragon I. Changing back early takes it a full-round action.'
  byHand: 'In any form but a humanoid’s, take off armour and shield bonuses. The form’s attacks, movement, senses, resistances and immunities.'

Purify Food and Drink:
  level: 0
  range: 10
  targets: none
  area: 1 cubic ft a level
  save: will
  onSave: later
  resistance: true
  summary: Rotten, fouled or poisoned food and water become wholesome, about 8 gallons a level. Creatures and potions are unchanged.
  reason: It cleans food, and cures no creature.

Pyrotechnics:
  level: 2
  range: long
  targets: area
  area: 120 ft from a fire, or 20 ft for smoke
  duration: 1d4+1 rounds
  save: will
  resistance: true
  countsAs: [visual]
  outcomes:
    - { kind: condition, condition: blinded, targetIsNot: [blinded] }
  summary: Uses up a fire as much as 20 ft across. Fireworks blind those who can see it within 120 ft for 1d4+1 rounds. Or smoke blocks all sight within 20 ft for a round a level, and gives −4 Str and Dex (Fortitude negates, no spell resistance) until 1d4+1 rounds after one is clear. A fire creature used as fuel takes 1 damage a level.
  byHand: This is the fireworks. For smoke, name no targets and apply it yourself.
  reason: It draws on a fire that is already burning.

Quench:
  level: 3
  range: medium
  targets: area
  area: a 20-ft cube a level, or one item
  save: will
  onSave: later
  resistance: true
  outcomes:
    - { kind: damage, amount: (level up to 10)d6, targetIs: [fire] }
  summary: Puts out ordinary fires, and fire spells on a dispel check (d20 + level, +15 at most, against 11 + caster level). Fire creatures there take 1d6 a level (10d6 at most), with no save. Or it stills one item's fire magic for 1d4 hours (Will negates).
  byHand: 'Ordinary fires go out. Each fire spell in the area needs a dispel check, at +15 at most.'

Reduce Animal:
  level: 2
  duration: 1 hour/level
  harmless: true
  only: [animal]
  outcomes:
    - { kind: size, steps: -1, str: -2, dex: 2 }
  summary: 'A willing animal, Small to Huge, shrinks one size: +2 Dex, −2 Str, +1 to attack and AC, and smaller damage dice.'
  byHand: Space and reach. It does not add to other shrinking.

Reduce Person:
  level: 1
  castingTime: 1 round
  range: close
  duration: 1 minute/level
  save: fort
  welcome: true
  resistance: true
  only: [humanoid]
  outcomes:
    - { kind: size, steps: -1, str: -2, dex: 2 }
  summary: 'A humanoid shrinks one size, gear and all: +2 Dex, −2 Str, +1 to attack and AC, smaller damage dice, and no reach if now Tiny. Speed stays the same, and shrinking effects do not stack. Cancels enlarge person.'
  byHand: Space and reach. It does not add to other shrinking.

Reduce Person, Mass:
  level: 4
  castingTime: 1 round
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: fort
  welcome: true
  resistance: true
  only: [humanoid]
  outcomes:
    - { kind: size, steps: -1, str: -2, dex: 2 }
  summary: 'One humanoid a level shrinks one size, gear and all: +2 Dex, −2 Str, +1 to attack and AC, smaller damage dice, and no reach if now Tiny. Speed stays the same, and shrinking effects do not stack. Cancels enlarge person.'
  byHand: Space and reach. It does not add to other shrinking.

Reincarnate:
  level: 4
  castingTime: 10 minutes
  resistance: true
  harmless: true
  summary: Within a week of death, a willing soul returns in a new young adult body of a random race, grown in an hour from any scrap of the old. It keeps its mind and class, takes the new race's physical modifiers, and bears two permanent negative levels (2 Con drain at level 1). It fails after a death effect or undeath, and on constructs and outsiders.
  verdict: prohibited
  under: life-and-death
  reason: It brings back the dead.

Repel Wood:
  level: 6
  range: 60
  targets: none
  area: 60-ft line
  duration: 1 minute/level
  summary: Along a fixed line, loose wood is driven away at 40 ft a round, dragging anyone who will not let go. Fixed wood up to 3 inches thick snaps; thicker wood holds.

Reverse Gravity:
  level: 7
  range: medium
  targets: area
  area: a 10-ft cube a level
  duration: 1 round/level
  summary: Whatever is loose falls upward to the spell's limit in a round, taking falling damage if it hits something, and drops again at the end. A creature with a handhold gets a Reflex save; fliers are safe.

Righteous Might:
  level: 5
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: size, steps: 1, str: 4, dex: -2, con: 4 }
    - { kind: modifier, stats: [ac], amount: 2, type: natural-enhancement }
    - {
        kind: defence,
        defence: dr,
        against: [weapon damage],
        unless: [evil],
        points: 5 + 5 * (level / 15) up to 10,
        choice: Channels positive energy,
      }
    - {
        kind: defence,
        defence: dr,
        against: [weapon damage],
        unless: [good],
        points: 5 + 5 * (level / 15) up to 10,
        choice: Channels negative energy,
      }
  summary: "The caster grows one size, gear and all: +4 Str and Con, −2 Dex, +2 natural armour, −1 to attack and AC, with that size's reach and damage dice. DR 5/evil or 5/good, and 10 from level 15."
  byHand: Space and reach. It does not add to other growth.
  verdict: ask
  under: alignment
  reason: The growth is harmless, but its damage reduction rests on alignment.

Rope Trick:
  level: 2
  targets: none
  area: a rope of 5 to 30 ft
  duration: 1 hour/level
  summary: A rope rises to a hidden pocket of space that holds eight creatures, who can look out. Spells and divinations do not cross its mouth. The rope stays in view, bears 16,000 lb and takes one climber at a time. Everything drops out at the end.
  verdict: ask
  under: planar
  reason: It opens a space outside the world, which may count as another plane.

Rusting Grasp:
  level: 4
  duration: special
  attack: touch
  choices: [A weapon or object]
  outcomes:
    - { kind: damage, amount: 3d6 + (level up to 15), choice: An iron creature }
    - {
        kind: modifier,
        stats: [ac],
        amount: 1d6,
        penalty: true,
        type: armor,
        lasts: permanent,
        choice: Metal armour,
      }
  summary: A touch rusts away nonmagical iron within 3 ft. For a round a level, one touch attack a round strips 1d6 AC from metal armour, destroys a metal weapon (which provokes), or does 3d6 + 1 a level (+15 at most) to an iron creature.
  byHand: 'Armour loses no more than it gave, and magic metal is immune. The caster may touch again once a round, for a round a level.'

Sculpt Sound:
  level: 3
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 hour/level
  save: will
  resistance: true
  summary: Adds, deadens or changes the sounds that the targets make, all in one way, fixed at the casting. A caster whose voice is much altered cannot cast verbal spells.

Secret Page:
  level: 3
  castingTime: 10 minutes
  targets: none
  area: a page of up to 3 sq ft
  duration: permanent
  summary: A page shows other contents until a chosen word is said; saying it twice ends the spell. Reading the original otherwise takes true seeing and comprehend languages together, or dispelling.

Shapechange:
  level: 9
  subschool: polymorph
  range: personal
  targets: self
  duration: 10 minutes/level
  outcomes:
    - { kind: size, to: Small, dex: 2, natural: 1, choice: Small animal }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium animal }
    - { kind: size, to: Tiny, str: -2, dex: 4, natural: 1, choice: Tiny animal }
    - { kind: size, to: Large, str: 4, dex: -2, natural: 4, choice: Large animal }
    - { kind: size, to: Diminutive, str: -4, dex: 6, natural: 1, choice: Diminutive animal }
    - { kind: size, to: Huge, str: 6, dex: -4, natural: 6, choice: Huge animal }
    - { kind: size, to: Small, dex: 4, natural: 2, choice: Small magical beast }
    - { kind: size, to: Medium, str: 4, natural: 4, choice: Medium magical beast }
    - { kind: size, to: Tiny, str: -2, dex: 8, natural: 3, choice: Tiny magical beast }
    - { kind: size, to: Large, str: 6, dex: -2, con: 2, natural: 6, choice: Large magical beast }
    - { kind: size, to: Small, dex: 2, choice: Small humanoid }
    - { kind: size, to: Medium, str: 2, choice: Medium humanoid }
    - { kind: size, to: Huge, str: 4, dex: 6, natural: 4, choice: Air elemental }
    - { kind: size, to: Huge, str: 8, dex: -2, con: 4, natural: 6, choice: Earth elemental }
    - { kind: size, to: Huge, dex: 6, con: 4, natural: 4, choice: Fire elemental }
    - { kind: size, to: Huge, str: 4, dex: -2, con: 8, natural: 6, choice: Water elemental }
    - { kind: size, to: Small, con: 2, natural: 2, choice: Small plant }
    - { kind: size, to: Medium, str: 2, natural: 2, choice: Medium plant }
    - { kind: modifier, stats: [con], amount: 2, type: enhancement, choice: Medium plant }
    - { kind: size, to: Large, str: 4, con: 2, natural: 4, choice: Large plant }
    - { kind: size, to: Huge, str: 8, dex: -2, con: 4, natural: 6, choice: Huge plant }
    - { kind: size, to: Huge, str: 10, con: 8, natural: 8, choice: Huge dragon }
    - { kind: size, to: Huge, str: 8, dex: -2, con: 6, natural: 6, choice: Huge giant }
    - {
        kind: reminder,
        text: 'unless it is a humanoid or a giant now, take its armour and shield off its AC',
        against: [attack roll],
      }
  summary: Once a round, as a free action before or after acting, the caster takes any form allowed by alter self or by the highest of the beast, plant, giant, elemental or dragon shape spells, with that spell's figures.
  byHand: 'In any form but a humanoid’s or a giant’s, take off armour and shield bonuses. The form’s attacks, movement, senses, resistances and immunities. Its DR. For a new form, replace the effect.'

Shillelagh:
  level: 1
  targets: self
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: weapon, of: [manufactured and bludgeoning], enhancement: 1, larger: 2 }
  summary: "In the caster's hands a plain oak club or staff gets +1 enhancement to attack and damage, and hits as if two sizes bigger: 2d6 for a Medium one, 1d8 Small, 3d6 Large."
  byHand: Only a club or quarterstaff that is not magical.

Shrink Item:
  level: 3
  targets: none
  area: an object of 2 cubic ft a level
  duration: 1 day/level
  save: will
  onSave: later
  resistance: true
  summary: A nonmagical object, even a burning fire, shrinks to a sixteenth of its length, and to cloth if wished. Throwing it down, or the caster's word, restores it.

Slow:
  level: 3
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: slowed }
    - { kind: ends-conditions, conditions: [hasted] }
  summary: One creature a level is staggered (a move or a standard action each turn), moves at half speed, and takes −1 to attack, AC and Reflex. Cancels haste.
Snare:
  level: 3
  castingTime: 3 rounds
  targets: 1
  area: a loop 2 ft across, plus 2 ft a level
  duration: special
  again: free
  uses: 1
  outcomes:
    - {
        kind: condition,
        condition: entangled,
        lasts: until ended,
        when: [again],
        escape: strength,
        escapeDc: 23,
        choice: No tree,
      }
    - { kind: damage, amount: 1d6, when: [again], choice: Tied to a tree }
    - {
        kind: condition,
        condition: entangled,
        lasts: until ended,
        when: [again],
        escape: strength,
        escapeDc: 23,
        choice: Tied to a tree,
      }
  summary: A hidden noose (Perception DC 23, with trapfinding) entangles whoever steps in it, or with a springy tree hoists them for 1d6. Escape Artist or Strength DC 23 gets free as a full-round action. 5 damage against AC 7 cuts it.
  byHand: 'The caster’s card holds it: use it from there when it goes off. 5 damage cuts the cord (AC 7).'

Soften Earth and Stone:
  level: 2
  descriptors: [earth]
  range: close
  targets: none
  area: a 10-ft square a level, 1 to 4 ft deep
  summary: Wet earth turns to mud, dry earth to sand, unworked stone to clay. Mud and sand halve speed and stop runs and charges; in mud, a failed Reflex save also means 1d2 rounds stuck, with no attacks or spells. Softened ceilings and cliffs partly collapse.

Spellstaff:
  level: 6
  castingTime: 10 minutes
  targets: none
  duration: permanent
  save: will
  onSave: later
  resistance: true
  summary: Keeps one spell in a wooden staff, to be cast later. A caster can have only one such staff.

Spider Climb:
  level: 2
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [climb], amount: 8, type: racial }
  summary: With hands free, the target climbs walls and ceilings at 20 ft without checks, keeps its Dex to AC, and has +8 to Climb. It cannot run there.
  byHand: 'It climbs at 20 ft, on ceilings too, with its hands free.'

Spike Growth:
  level: 3
  range: medium
  targets: none
  area: a 20-ft square a level
  duration: 1 hour/level
  save: ref
  onSave: later
  resistance: true
  zone: true
  outcomes:
    - { kind: damage, amount: 1d4, type: piercing, onSave: nothing, when: [enter] }
    - {
        kind: reminder,
        text: half speed until a cure spell or a Heal check,
        own: [turn],
        lasts: 24 hours,
        when: [enter],
      }
    - { kind: reminder, text: 1d4 piercing for each 5 ft that it moves, own: [turn], when: [inside] }
  byHand: Entering counts as the first 5 ft.
  summary: Plants and roots turn to unseen spikes that do 1d4 piercing for each 5 ft walked. Whoever is hurt saves or has half speed for a day, until cured or tended for 10 minutes (Heal, at the spell's DC). Only a rogue can spot it, at DC 28; it cannot be disarmed.

Spike Stones:
  level: 4
  descriptors: [earth]
  range: medium
  targets: none
  area: a 20-ft square a level
  duration: 1 hour/level
  save: ref
  onSave: later
  resistance: true
  zone: true
  outcomes:
    - { kind: damage, amount: 1d8, type: piercing, onSave: nothing, when: [enter] }
    - {
        kind: reminder,
        text: half speed until a cure spell or a Heal check,
        own: [turn],
        lasts: 24 hours,
        when: [enter],
      }
    - { kind: reminder, text: 1d8 piercing for each 5 ft that it moves, own: [turn], when: [inside] }
  byHand: Entering counts as the first 5 ft.
  summary: Stony ground grows unseen spikes that halve speed and do 1d8 piercing for each 5 ft walked. Whoever is hurt saves or has half speed for a day, until cured or tended for 10 minutes (Heal, at the spell's DC). Only a rogue can spot it, at DC 29; it cannot be disarmed.

Statue:
  level: 7
  castingTime: 1 round
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: reminder, text: hardness 8 while it is stone, against: [damage] }
  summary: The target can turn to stone and back at will, as a free action. As stone it has hardness 8, keeps its hit points and senses, and needs no air or food.

Stone Shape:
  level: 4
  descriptors: [earth]
  targets: none
  area: 10 cubic ft, plus 1 a level
  summary: Moulds stone into any rough shape. Anything with moving parts fails 30% of the time.

Stone to Flesh:
  level: 6
  range: medium
  save: fort
  onSave: later
  resistance: true
  harmless: true
  outcomes:
    - { kind: ends-conditions, conditions: [petrified] }
  summary: Restores a petrified creature, which must pass Fortitude DC 15 to live through it. Or turns a column of stone, up to 3 ft by 10 ft, into lifeless flesh.
  byHand: Fortitude DC 15, or the creature dies.
  verdict: ask
  under: healing
  reason: It undoes petrification, which may count as removing an affliction.

Telekinesis:
  level: 5
  range: long
  targets: area
  duration: concentration
  save: will
  onSave: later
  resistance: true
  summary: One of three uses. Move 25 lb a level (375 at most) 20 ft a round; or bull rush, disarm, grapple or trip once a round, with caster level + casting modifier and no save; both last a round a level, with concentration. Or hurl that weight at once, one thing a level (15 at most), attacking at base attack + casting modifier, for 1 to 1d6 per 25 lb, or a weapon's damage. A thrown creature takes 1d6. Will protects a creature and what it holds.

Temporal Stasis:
  level: 8
  duration: permanent
  save: fort
  resistance: true
  attack: touch
  outcomes:
    - { kind: condition, condition: helpless }
    - {
        kind: defence,
        defence: immune,
        against: [damage, ability damage, ability drain, energy drain, poison, disease, death],
      }
  summary: 'Time stops for the creature touched: it does not age or act, and nothing can harm it, until dispel magic or freedom releases it.'
  byHand: 'It takes no actions, and nothing else changes it either.'

Time Stop:
  level: 9
  somatic: false
  range: personal
  targets: self
  duration: special
  summary: The caster takes 1d4+1 rounds of actions, unnoticed, while all else is still. Creatures and what they carry cannot be harmed or targeted, but area spells that outlast the pause work when it ends.

Transformation:
  level: 6
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: modifier, stats: [str, dex, con], amount: 4, type: enhancement }
    - { kind: modifier, stats: [ac], amount: 4, type: natural }
    - { kind: modifier, stats: [fort], amount: 5, type: competence }
    - { kind: reminder, text: 'its base attack bonus equals its level, which may add swings', own: [attack] }
    - { kind: reminder, text: 'it can cast nothing, even from an item', own: [spell] }
  summary: 'The caster becomes a warrior: +4 enhancement to Str, Dex and Con, +4 natural armour, +5 competence to Fortitude, base attack equal to character level, and skill with simple and martial weapons. No spells can be cast meanwhile, even from items.'
  byHand: The base attack bonus, and the loss of spellcasting.

Transmute Metal to Wood:
  level: 7
  range: long
  targets: area
  area: 40-ft radius
  resistance: true
  summary: All metal there becomes wood for good. Weapons take −2 to attack and damage and break on a natural 1 or 2; armour loses 2 AC, and 1 more at each hit on a 19 or 20. A magic item has spell resistance 20 + its caster level, and artifacts are immune.

Transmute Mud to Rock:
  level: 5
  descriptors: [earth]
  range: medium
  targets: area
  area: two 10-ft cubes a level
  duration: permanent
  save: ref
  summary: Mud or quicksand sets into soft stone. Anyone in it saves to get out first. Cancels transmute rock to mud.

Transmute Rock to Mud:
  level: 5
  descriptors: [earth]
  range: medium
  targets: area
  area: two 10-ft cubes a level
  duration: permanent
  save: ref
  onSave: half
  zone: true
  choices: [Ground]
  outcomes:
    - { kind: modifier, stats: [attack, ac], amount: 2, penalty: true, when: [inside] }
    - { kind: damage, amount: 8d6, type: bludgeoning, when: [cast], choice: Ceiling }
  summary: Unworked rock becomes mud up to 10 ft deep, which dries over days. Those in it move 5 ft and take −2 to attack and AC. Cast on a ceiling, it falls for 8d6 bludgeoning (Reflex half) and lies 5 ft deep. Cancels transmute mud to rock.
  byHand: Speed is 5 ft. Leave out those who fly or float.

Tree Shape:
  level: 2
  range: personal
  targets: self
  duration: 1 hour/level
  outcomes:
    - { kind: modifier, stats: [ac], amount: 10, type: natural }
    - { kind: defence, defence: immune, against: [critical hits] }
    - { kind: reminder, text: its Dexterity counts as 0, against: [attack roll, ref save] }
  summary: 'The caster passes perfectly for a Large tree, shrub or trunk, and stays aware: +10 natural armour and no criticals, but Dexterity 0 and no movement. Ending it is a free action.'
  byHand: Dexterity counts as 0, and the caster cannot move.

Virtue:
  level: 0
  duration: 1 minute
  resistance: true
  harmless: true
  outcomes:
    - { kind: temp-hp, amount: 1 }
  summary: Gives 1 temporary hit point.
  reason: Temporary hit points heal no damage.

Warp Wood:
  level: 2
  range: close
  targets: none
  area: 20-ft radius
  save: will
  onSave: later
  resistance: true
  summary: Warps or straightens one Small wooden object a level (Medium counts as 2, Large 4, and so on). Doors spring or jam, boats leak, bows are useless, and melee weapons attack at −4.

Water Breathing:
  level: 3
  targets: area
  duration: 2 hours/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  summary: Those touched breathe water as well as air. The duration is split evenly among them.
  byHand: Divide the time by the number of targets.

Water Walk:
  level: 3
  descriptors: [water]
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: The targets cross water, mud, snow, ice or even lava as if it were ground, though heat still burns. Anyone submerged rises 60 ft a round.

Whispering Wind:
  level: 2
  descriptors: [air]
  range: 5280 * level
  targets: none
  area: 10-ft radius
  duration: 1 hour/level
  summary: A breeze carries 25 words or a round of sound to a known spot within a mile a level, at 1 to 6 mph, and speaks there whether or not anyone listens.
  reason: It draws on local wind.

Wind Walk:
  level: 6
  descriptors: [air]
  targets: 1 + level / 3
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: The caster and one creature for every three levels become vapour, as with gaseous form, and can fly at 60 mph. Changing either way takes 5 rounds. In white they pass for cloud 80% of the time. They sink gently during the last minute.

Wood Shape:
  level: 2
  targets: none
  area: 10 cubic ft, plus 1 a level
  save: will
  onSave: later
  resistance: true
  summary: Moulds one piece of wood into any rough shape. Anything with moving parts fails 30% of the time.
