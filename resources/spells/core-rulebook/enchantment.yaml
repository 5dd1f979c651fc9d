Aid:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  duration: 1 minute/level
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: modifier, stats: [attack], amount: 1, type: morale }
    - { kind: temp-hp, amount: 1d8 + (level up to 10) }
    - { kind: modifier, stats: [saves], amount: 1, type: morale, against: [fear] }
  summary: Gives 1d8 temporary hit points plus 1 a level (+10 at most), and +1 morale to attack and to saves against fear.

Animal Messenger:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 minute
  range: close
  duration: 1 day/level
  resistance: true
  only: [animal]
  summary: A wild Tiny animal, lured with food, carries a note or trinket to a landmark or a place the caster knows well. It waits there until the spell ends, and lets anyone take what it bears.
  reason: It draws a local animal, which the rules allow.

Animal Trance:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting, sonic]
  range: close
  targets: area
  duration: concentration
  save: will
  resistance: true
  only: [animal, magical beast]
  hdPool: 2d6
  outcomes:
    - { kind: condition, condition: fascinated, only: [animal] }
    - { kind: condition, condition: fascinated, only: [magical beast], targetIs: [unintelligent] }
  summary: Swaying and song fascinate 2d6 Hit Dice of animals or magical beasts of Intelligence 1 or 2, nearest first.
  byHand: The nearest are taken first.

Antipathy:
  level: 8
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 hour
  range: close
  targets: none
  area: an object, or a 10-ft cube a level
  duration: 2 hours/level
  save: will
  onSave: later
  resistance: true
  summary: One named kind of intelligent creature must shun the place or thing. One that saves may stay, at −4 Dexterity while it does. Cancels sympathy.
  reason: Permitted when it names a kind of creature; there are no alignments to name.

Bane:
  level: 1
  subschool: compulsion
  descriptors: [fear, mind-affecting]
  range: 50
  targets: area
  area: enemies within 50 ft
  duration: 1 minute/level
  save: will
  resistance: true
  outcomes:
    - { kind: modifier, stats: [attack], amount: 1, penalty: true }
    - { kind: modifier, stats: [saves], amount: 1, penalty: true, against: [fear] }
  summary: Foes lose heart, for −1 to attack and to saves against fear. Cancels bless.

Binding:
  level: 8
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 minute
  range: close
  duration: special
  save: will
  resistance: true
  only: [living]
  summary: 'Imprisons a creature, which saves only if its HD reach half the caster level. Chained in place, a year a level; asleep, a year a level (DC −1); both, a month a level (−2); or for ever, penned in an area (−3), or as gas or an inch tall in a jar (−4). A release clause adds 2 to the DC. Up to six helpers raise the caster level: +1 for suggestion, a third of their level for a dominate spell. Dispel magic fails; antimagic and disjunction work.'

Bless:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: 50
  targets: area
  area: allies within 50 ft
  duration: 1 minute/level
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [attack], amount: 1, type: morale }
    - { kind: modifier, stats: [saves], amount: 1, type: morale, against: [fear] }
  summary: The caster and nearby allies take heart, for +1 morale to attack and to saves against fear. Cancels bane.

Calm Animals:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  targets: area
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: will
  resistance: true
  only: [animal]
  hdPool: 2d4 + level
  outcomes:
    - {
        kind: reminder,
        text: it neither attacks nor flees until it is threatened,
        own: [turn],
        endsOn: [damage],
      }
  summary: Ordinary animals of one kind, 2d4 + level Hit Dice in all, stay put and neither attack nor flee. They still defend themselves, and a threat frees whichever is threatened.

Calm Emotions:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  targets: area
  area: 20-ft radius
  duration: concentration
  save: will
  resistance: true
  outcomes:
    - {
        kind: defence,
        defence: suppresses,
        against: [shaken, frightened, panicked, cowering, confused, berserk],
      }
    - {
        kind: reminder,
        text: 'it can do nothing violent, and its morale bonuses do not count',
        own: [turn, attack, save],
      }
  summary: For up to a round a level, those affected do nothing violent except in defence. Morale bonuses, rage, inspired courage, fear and confusion are held off meanwhile. Aggression against any one of them frees them all.
  byHand: Take off morale bonuses. Any attack on one of the calmed ends it for all. It lasts a round a level at most.

Charm Animal:
  level: 1
  subschool: charm
  descriptors: [mind-affecting]
  range: close
  duration: 1 hour/level
  save: will
  resistance: true
  only: [animal]
  outcomes:
    - { kind: roll-bonus, roll: save, amount: 0, choice: At ease }
    - { kind: roll-bonus, roll: save, amount: 5, choice: Threatened }
    - {
        kind: reminder,
        text: it takes the caster for a friend until the caster’s side threatens it,
        against: [attack roll],
        own: [turn],
      }
  summary: An animal takes the caster for a trusted friend; +5 to the save if the caster's side is threatening it. An order against its habits needs an opposed Charisma check, with no retry, and plainly harmful ones are refused. A threat from the caster's side ends it.

Charm Monster:
  level: 4
  subschool: charm
  descriptors: [mind-affecting]
  range: close
  duration: 1 day/level
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: roll-bonus, roll: save, amount: 0, choice: At ease }
    - { kind: roll-bonus, roll: save, amount: 5, choice: Threatened }
    - {
        kind: reminder,
        text: it takes the caster for a friend until the caster’s side threatens it,
        against: [attack roll],
        own: [turn],
      }
  summary: Any living creature takes the caster for a trusted friend; +5 to the save if the caster's side is threatening it. An order against its habits needs an opposed Charisma check, with no retry, and plainly harmful ones are refused. A threat from the caster's side ends it.

Charm Monster, Mass:
  level: 8
  subschool: charm
  descriptors: [mind-affecting]
  somatic: false
  range: close
  targets: area
  area: a group up to 30 ft across
  duration: 1 day/level
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: roll-bonus, roll: save, amount: 0, choice: At ease }
    - { kind: roll-bonus, roll: save, amount: 5, choice: Threatened }
    - {
        kind: reminder,
        text: it takes the caster for a friend until the caster’s side threatens it,
        against: [attack roll],
        own: [turn],
      }
  byHand: Keep to 2 Hit Dice a level in all, or to one creature.
  summary: Charms 2 Hit Dice a level, or one creature of any HD. Each takes the caster for a trusted friend; +5 to the save if the caster's side is threatening it. An order against its habits needs an opposed Charisma check, with no retry, and plainly harmful ones are refused. A threat from the caster's side ends it.

Charm Person:
  level: 1
  subschool: charm
  descriptors: [mind-affecting]
  range: close
  duration: 1 hour/level
  save: will
  resistance: true
  only: [humanoid]
  outcomes:
    - { kind: roll-bonus, roll: save, amount: 0, choice: At ease }
    - { kind: roll-bonus, roll: save, amount: 5, choice: Threatened }
    - {
        kind: reminder,
        text: it takes the caster for a friend until the caster’s side threatens it,
        against: [attack roll],
        own: [turn],
      }
  summary: A humanoid takes the caster for a trusted friend; +5 to the save if the caster's side is threatening it. An order against its habits needs an opposed Charisma check, with no retry, and plainly harmful ones are refused. A threat from the caster's side ends it.

Command:
  level: 1
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  somatic: false
  range: close
  duration: 1 round
  save: will
  resistance: true
  only: [living]
  countsAs: [control]
  outcomes:
    - { kind: condition, condition: prone, lasts: until ended, choice: Fall }
    - {
        kind: reminder,
        text: 'it must come straight to the caster, and do nothing else',
        own: [turn],
        choice: Approach,
      }
    - { kind: reminder, text: it must drop what it holds, own: [turn], choice: Drop }
    - { kind: reminder, text: 'it must run from the caster, and do nothing else', own: [turn], choice: Flee }
    - { kind: reminder, text: it must stand still and take no action, own: [turn], choice: Halt }
  summary: 'On its next turn the target obeys one word: approach, drop what it holds, fall prone, flee, or halt (no actions, but not helpless). Approaching or fleeing takes its whole turn, and provokes.'
  byHand: Each order is carried out on the target’s own turn. One that falls stays down for that round.

Command, Greater:
  level: 5
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  somatic: false
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: 1 round/level
  save: will
  resistance: true
  only: [living]
  countsAs: [control]
  outcomes:
    - { kind: condition, condition: prone, choice: Fall }
    - {
        kind: reminder,
        text: 'it must come straight to the caster, and do nothing else',
        own: [turn],
        choice: Approach,
      }
    - { kind: reminder, text: it must drop what it holds, own: [turn], choice: Drop }
    - { kind: reminder, text: 'it must run from the caster, and do nothing else', own: [turn], choice: Flee }
    - { kind: reminder, text: it must stand still and take no action, own: [turn], choice: Halt }
    - { kind: reminder, text: 'from its second turn on, a new Will save ends it', own: [turn] }
  summary: 'Every target keeps obeying the same order: approach, drop what it holds, fall prone, flee, or halt (no actions, but not helpless). Each saves again as its second and later turns begin.'
  byHand: Each order is carried out on the target’s own turn. The later saves.

Confusion:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  targets: area
  area: 15-ft radius
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: confused }
  summary: 'The targets are confused. Roll d100 each turn: 1–25 acts normally, 26–50 babbles, 51–75 hurts itself for 1d8 + Str, 76–100 attacks whoever is nearest. If attacked, it strikes back on its next turn instead.'

Confusion, Lesser:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 round
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: confused }
  summary: 'One round of confusion. Roll d100 each turn: 1–25 acts normally, 26–50 babbles, 51–75 hurts itself for 1d8 + Str, 76–100 attacks whoever is nearest. If attacked, it strikes back on its next turn instead.'

Crushing Despair:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: 30
  targets: area
  area: 30-ft cone
  duration: 1 minute/level
  save: will
  resistance: true
  outcomes:
    - { kind: modifier, stats: [attack, damage, saves, skills, ability-checks], amount: 2, penalty: true }
  summary: Misery gives −2 to attacks, weapon damage, saves, skills and ability checks. Cancels good hope.

Daze:
  level: 0
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 round
  save: will
  resistance: true
  only: [humanoid]
  maxHd: 4
  outcomes:
    - { kind: condition, condition: dazed }
    - { kind: defence, defence: immune, against: [level 0 and daze], lasts: 1 minute, longer: true }
  summary: A humanoid of at most 4 HD loses its next turn. Once dazed, it is proof against this spell for a minute.

Daze Monster:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  duration: 1 round
  save: will
  resistance: true
  only: [living]
  maxHd: 6
  outcomes:
    - { kind: condition, condition: dazed }
    - { kind: defence, defence: immune, against: [spell and daze monster], lasts: 1 minute, longer: true }
  summary: A living creature of at most 6 HD loses its next turn. Once dazed, it is proof against this spell for a minute.

Deep Slumber:
  level: 3
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 round
  range: close
  targets: area
  area: 10-ft radius
  duration: 1 minute/level
  save: will
  resistance: true
  only: [living]
  hdPool: 10
  outcomes:
    - { kind: condition, condition: asleep, targetIsNot: [unconscious, asleep] }
  summary: Up to 10 Hit Dice of creatures drop asleep, weakest first. A wound, or a slap as a standard action, wakes one; noise does not.

Demand:
  level: 8
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 10 minutes
  range: special
  duration: 1 round
  save: will
  onSave: partial
  resistance: true
  summary: Sends 25 words to a familiar creature anywhere, and it may answer briefly. The words can hold a suggestion, which it follows unless it saves; the message arrives either way.

Dominate Animal:
  level: 3
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 round
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  only: [animal]
  countsAs: [control]
  outcomes:
    - { kind: reminder, text: it obeys any order of the caster’s that is not suicidal, own: [turn] }
  summary: The caster steers an animal by thought while it stays in range; a new order is a move action. It ignores suicidal orders, such as attacking something two sizes bigger.

Dominate Monster:
  level: 9
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 round
  range: close
  duration: 1 day/level
  save: will
  resistance: true
  countsAs: [control]
  outcomes:
    - {
        kind: reminder,
        text: it obeys the caster; an order against its nature allows a new save at +2,
        own: [turn],
      }
  summary: Any creature obeys the caster by thought at any distance (simple orders only, with no shared tongue); a new order is a move action. An order against its nature gives a new save at +2, and suicidal ones are ignored. It also saves again on any day the caster spends no round on it. Sense Motive DC 15 notices.

Dominate Person:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 round
  range: close
  duration: 1 day/level
  save: will
  resistance: true
  only: [humanoid]
  countsAs: [control]
  outcomes:
    - {
        kind: reminder,
        text: it obeys the caster; an order against its nature allows a new save at +2,
        own: [turn],
      }
  summary: A humanoid obeys the caster by thought at any distance (simple orders only, with no shared tongue); a new order is a move action. An order against its nature gives a new save at +2, and suicidal ones are ignored. It also saves again on any day the caster spends no round on it. Sense Motive DC 15 notices.

Enthrall:
  level: 2
  subschool: charm
  descriptors: [language-dependent, mind-affecting, sonic]
  castingTime: 1 round
  range: medium
  targets: area
  duration: 1 hour
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: enthralled }
  summary: Listeners stand rapt and friendly while the caster speaks or sings, up to an hour, and 1d3 rounds more. Those of an unfriendly race or faith save at +4. Anyone with 4 HD or Wisdom 16 stays alert and indifferent, and saves again on seeing something it opposes. Hecklers get one opposed Charisma check to end it; an attack on the audience ends it too.
  byHand: '+4 on the save for an unfriendly race or faith. Those of 4 HD or Wisdom 16 stay aware. End it 1d3 rounds after the performance stops, or at any hostile act.'

Feeblemind:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  save: will
  resistance: true
  choices: [Anyone else]
  outcomes:
    - {
        kind: reminder,
        text: 'Intelligence and Charisma are 1: it can cast nothing, follow no speech, and use no skill of either',
        own: [turn, spell, check],
        lasts: permanent,
      }
    - { kind: roll-bonus, roll: save, amount: -4, choice: An arcane caster }
  summary: 'Intelligence and Charisma fall to 1: no spells, language or skills that rest on them, though the victim still knows its friends. Arcane casters save at −4. Only heal, limited wish, wish or miracle undoes it.'
  byHand: Set Intelligence and Charisma to 1.

Geas, Lesser:
  level: 4
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  castingTime: 1 round
  somatic: false
  range: close
  duration: 1 day/level
  save: will
  resistance: true
  only: [living]
  maxHd: 7
  summary: A creature of at most 7 HD must perform or avoid something, short of certain death, until it is done (a day a level if open-ended). Each day it cannot comply costs −2 to every ability, to −8, lifted a day after it resumes. Remove curse, break enchantment or a wish ends it; dispel magic does not.

Geas/Quest:
  level: 6
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  castingTime: 10 minutes
  somatic: false
  range: close
  duration: 1 day/level
  resistance: true
  only: [living]
  summary: With no save, a creature must perform or avoid something, short of certain death, until it is done (a day a level if open-ended). Each day it cannot comply costs −3 to every ability, to −12, lifted a day after it resumes. A wish or miracle ends it, or remove curse from a caster two levels higher.

Good Hope:
  level: 3
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  targets: level
  area: a group up to 30 ft across
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: modifier, stats: [attack, damage, saves, skills, ability-checks], amount: 2, type: morale }
  summary: +2 morale to attacks, weapon damage, saves, skills and ability checks. Cancels crushing despair.

Heroism:
  level: 3
  subschool: compulsion
  descriptors: [mind-affecting]
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [attack, saves, skills], amount: 2, type: morale }
  summary: +2 morale to attacks, saves and skills.

Heroism, Greater:
  level: 6
  subschool: compulsion
  descriptors: [mind-affecting]
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [attack, saves, skills], amount: 4, type: morale }
    - { kind: temp-hp, amount: level up to 20 }
    - { kind: defence, defence: immune, against: [fear] }
  summary: +4 morale to attacks, saves and skills, a temporary hit point a level (20 at most), and no fear can touch the target.

Hideous Laughter:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: dazed, repeatSave: true, tries: 1, targetIsNot: [unintelligent] }
    - { kind: condition, condition: prone, lasts: until ended, targetIsNot: [unintelligent, prone] }
    - { kind: roll-bonus, roll: save, amount: 4, targetIsNot: [same type] }
  byHand: Dazed stands for the laughter. End prone when it stands.
  summary: The target drops prone and can do nothing but laugh, though it is not helpless. It may spend its next turn on one more save; failing that, it laughs to the end. A creature of another type than the caster saves at +4, and Intelligence 2 or less is immune.
Hold Animal:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  duration: 1 round/level
  save: will
  resistance: true
  only: [animal]
  outcomes:
    - { kind: condition, condition: paralysed, repeatSave: true }
  summary: One animal is paralysed, awake but unable even to speak. It may spend each of its turns on a new save.

Hold Monster:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  duration: 1 round/level
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: paralysed, repeatSave: true }
  summary: One living creature is paralysed, awake but unable even to speak. It may spend each of its turns on a new save.

Hold Monster, Mass:
  level: 9
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  targets: area
  area: a group up to 30 ft across
  duration: 1 round/level
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: paralysed, repeatSave: true }
  summary: Each living creature chosen is paralysed, awake but unable even to speak. It may spend each of its turns on a new save.

Hold Person:
  level: 3
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  duration: 1 round/level
  save: will
  resistance: true
  only: [humanoid]
  outcomes:
    - { kind: condition, condition: paralysed, repeatSave: true }
  summary: One humanoid is paralysed, awake but unable even to speak. It may spend each of its turns on a new save.

Hold Person, Mass:
  level: 7
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  targets: area
  area: a group up to 30 ft across
  duration: 1 round/level
  save: will
  resistance: true
  only: [humanoid]
  outcomes:
    - { kind: condition, condition: paralysed, repeatSave: true }
  summary: Each humanoid chosen is paralysed, awake but unable even to speak. It may spend each of its turns on a new save.

Hypnotism:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 round
  range: close
  targets: area
  area: a group up to 30 ft across
  duration: 2d4 rounds
  save: will
  resistance: true
  only: [living]
  hdPool: 2d4
  choices: ['Several, out of a fight']
  outcomes:
    - { kind: condition, condition: fascinated }
    - { kind: roll-bonus, roll: save, amount: 2, choice: In a fight }
    - { kind: roll-bonus, roll: save, amount: -2, choice: 'One creature, out of a fight' }
  summary: Fascinates 2d4 Hit Dice of creatures that see or hear the caster, weakest first. The save is at +2 in a fight, or −2 for a lone target outside one. Each hears one short, reasonable request as if two steps friendlier, keeps that view afterwards, and forgets the spell.
  byHand: The request.

Insanity:
  level: 7
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: confused, lasts: permanent }
  summary: 'Confusion without end. Roll d100 each turn: 1–25 acts normally, 26–50 babbles, 51–75 hurts itself for 1d8 + Str, 76–100 attacks whoever is nearest. If attacked, it strikes back on its next turn instead. Greater restoration, heal, limited wish, wish or miracle cures it; remove curse does not.'

Irresistible Dance:
  level: 8
  subschool: compulsion
  descriptors: [mind-affecting]
  somatic: false
  duration: 1d4+1 rounds
  save: will
  onSave: partial
  resistance: true
  attack: touch
  only: [living]
  outcomes:
    - { kind: modifier, stats: [ac], amount: 4, penalty: true }
    - { kind: modifier, stats: [ref], amount: 10, penalty: true }
    - { kind: modifier, stats: [ac], amount: 4, penalty: true, lasts: 1 round, onSave: only }
    - { kind: modifier, stats: [ref], amount: 10, penalty: true, lasts: 1 round, onSave: only }
    - {
        kind: reminder,
        text: 'it can only dance, has no shield bonus, and provokes on each of its turns',
        own: [turn],
        against: [attack roll],
      }
    - {
        kind: reminder,
        text: 'it can only dance, has no shield bonus, and provokes on each of its turns',
        own: [turn],
        against: [attack roll],
        lasts: 1 round,
        onSave: only,
      }
  summary: 'The target can do nothing but dance: −4 AC, −10 Reflex, no shield bonus, and it provokes on each of its turns. A save cuts it to 1 round.'
  byHand: It takes no actions, loses its shield bonus and provokes.

Lullaby:
  level: 0
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  targets: area
  area: 10-ft radius
  duration: concentration
  afterConcentration: 1 round/level
  save: will
  resistance: true
  only: [living]
  outcomes:
    - { kind: modifier, stats: [perception], amount: 5, penalty: true }
    - { kind: modifier, stats: [will], amount: 2, penalty: true, against: [sleep] }
  summary: Drowsiness gives −5 Perception and −2 on Will against sleep. It lingers a round a level after concentration stops.
  byHand: End it a round a level after concentration stops.

Mind Fog:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  targets: area
  area: 20-ft radius, 20 ft tall
  duration: 30 minutes
  save: will
  resistance: true
  zone: true
  outcomes:
    - { kind: modifier, stats: [will], amount: 10, penalty: true, lingers: 2d6 rounds, when: [cast, enter] }
    - { kind: reminder, text: −10 on a Wisdom check, own: [check], lingers: 2d6 rounds, when: [cast, enter] }
  summary: A thin, still mist gives −10 to Will saves and Wisdom checks, until 2d6 rounds after one leaves it. One successful save protects for good. Moderate wind clears it in 4 rounds, strong wind in 1.
Modify Memory:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 round
  range: close
  duration: permanent
  save: will
  resistance: true
  only: [living]
  summary: Erases, sharpens, alters or invents up to 5 minutes of memory. The caster then concentrates for as long as the memory runs, with the target in range. A memory that makes no sense is shrugged off as a dream.

Power Word Blind:
  level: 7
  subschool: compulsion
  descriptors: [mind-affecting]
  somatic: false
  range: close
  duration: special
  resistance: true
  outcomes:
    - { kind: condition, condition: blinded, lasts: permanent, maxHp: 50 }
    - { kind: condition, condition: blinded, lasts: 1d4+1 minutes, minHp: 51, maxHp: 100 }
    - { kind: condition, condition: blinded, lasts: 1d4+1 rounds, minHp: 101, maxHp: 200 }
  summary: 'Blinds by current hit points, with no save: up to 50, for good; up to 100, 1d4+1 minutes; up to 200, 1d4+1 rounds. The target need not hear it.'

Power Word Kill:
  level: 9
  subschool: compulsion
  descriptors: [death, mind-affecting]
  somatic: false
  range: close
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: dead, maxHp: 100 }
  summary: A creature with no more than 100 hit points left dies, with no save. It need not hear the word.
  verdict: prohibited
  under: life-and-death
  reason: It is a death effect.

Power Word Stun:
  level: 8
  subschool: compulsion
  descriptors: [mind-affecting]
  somatic: false
  range: close
  duration: special
  resistance: true
  outcomes:
    - { kind: condition, condition: stunned, lasts: 4d4 rounds, maxHp: 50 }
    - { kind: condition, condition: stunned, lasts: 2d4 rounds, minHp: 51, maxHp: 100 }
    - { kind: condition, condition: stunned, lasts: 1d4 rounds, minHp: 101, maxHp: 150 }
  summary: 'Stuns by current hit points, with no save: up to 50, 4d4 rounds; up to 100, 2d4; up to 150, 1d4. The target need not hear it.'

Prayer:
  level: 3
  subschool: compulsion
  descriptors: [mind-affecting]
  range: 40
  targets: area
  area: allies and foes within 40 ft
  duration: 1 round/level
  resistance: true
  outcomes:
    - { kind: modifier, stats: [attack, damage, saves, skills], amount: 1, type: luck, on: allies }
    - { kind: modifier, stats: [attack, damage, saves, skills], amount: 1, penalty: true, on: foes }
  summary: The caster's side gets +1 luck to attacks, weapon damage, saves and skills; foes get −1 to the same.

Rage:
  level: 3
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  targets: level / 3 at least 1
  area: a group up to 30 ft across
  duration: concentration
  afterConcentration: 1 round/level
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: modifier, stats: [str, con], amount: 2, type: morale }
    - { kind: modifier, stats: [will], amount: 1, type: morale }
    - { kind: modifier, stats: [ac], amount: 2, penalty: true }
    - { kind: condition, condition: berserk }
  summary: 'Willing targets rage like barbarians: +2 morale to Strength and Constitution, +1 morale to Will, −2 AC, and nothing that takes patience or concentration. It lingers a round a level after the caster stops concentrating, and leaves no fatigue.'
  byHand: End it a round a level after concentration stops. No skill that needs patience or thought can be used.

Sleep:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 round
  range: medium
  targets: area
  area: 10-ft radius
  duration: 1 minute/level
  save: will
  resistance: true
  only: [living]
  hdPool: 4
  outcomes:
    - { kind: condition, condition: asleep, targetIsNot: [unconscious, asleep] }
  summary: Up to 4 Hit Dice of creatures drop asleep, weakest first. A wound, or a slap as a standard action, wakes one; noise does not.

Song of Discord:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting, sonic]
  range: medium
  targets: area
  area: 20-ft radius
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - {
        kind: reminder,
        text: 'on a d100 of 50 or less it attacks whoever is nearest, as hard as it can',
        own: [turn],
      }
  summary: As each of its turns begins, a victim rolls d100, and on 1–50 goes all out against whoever is nearest; otherwise it acts freely. It leaves the unconscious alone.

Suggestion:
  level: 3
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  somatic: false
  range: close
  duration: 1 hour/level
  save: will
  resistance: true
  only: [living]
  countsAs: [control]
  summary: The target follows a course of action, put in one or two reasonable-sounding sentences, until it is done; it may wait on a trigger. Anything plainly harmful fails, and a very plausible idea gives −1 or −2 to the save.

Suggestion, Mass:
  level: 6
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  somatic: false
  range: medium
  targets: level
  area: a group up to 30 ft across
  duration: 1 hour/level
  save: will
  resistance: true
  only: [living]
  countsAs: [control]
  summary: All the targets follow a course of action, put in one or two reasonable-sounding sentences, until it is done; it may wait on a trigger. Anything plainly harmful fails, and a very plausible idea gives −1 or −2 to the save.

Symbol of Insanity:
  level: 8
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: confused, lasts: permanent, only: [living] }
  summary: A rune left in plain view wakes when seen, read, touched or passed, as the caster sets; a password or attunement spares a creature. For 10 minutes a level it then leaves all within 60 ft confused for good, as insanity does. DC 33 to find or disarm.
  byHand: 'It is a trap: name targets only if it goes off now.'

Symbol of Persuasion:
  level: 6
  subschool: charm
  descriptors: [mind-affecting]
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: will
  onSave: later
  resistance: true
  summary: A rune left in plain view wakes when seen, read, touched or passed, as the caster sets; a password or attunement spares a creature. For 10 minutes a level it then charms all within 60 ft, as charm monster does, for an hour a level. DC 31 to find or disarm.

Symbol of Sleep:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: will
  resistance: true
  maxHd: 10
  outcomes:
    - { kind: condition, condition: unconscious, lasts: 3d6 * 10 minutes, countsAs: [sleep] }
  summary: A rune left in plain view wakes when seen, read, touched or passed, as the caster sets; a password or attunement spares a creature. For 10 minutes a level it then puts those of at most 10 HD within 60 ft to sleep for 3d6 × 10 minutes; only magic wakes them. DC 30 to find or disarm.
  byHand: 'It is a trap: name targets only if it goes off now. Only magic wakes the sleepers.'

Symbol of Stunning:
  level: 7
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: stunned, lasts: 1d6 rounds }
  summary: A rune left in plain view wakes when seen, read, touched or passed, as the caster sets; a password or attunement spares a creature. It then stuns those within 60 ft for 1d6 rounds, nearest first, until it has claimed 150 hit points of creatures or 10 minutes a level pass. DC 32 to find or disarm.
  byHand: 'It is a trap: name targets only if it goes off now. Keep to 150 hit points of creatures.'

Sympathy:
  level: 8
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 hour
  range: close
  targets: none
  area: an object, or a 10-ft cube a level
  duration: 2 hours/level
  save: will
  onSave: later
  resistance: true
  summary: One named kind of intelligent creature longs to stay at the place or hold the thing. One that saves must save again 1d6 × 10 minutes later or come back. Cancels antipathy.
  reason: Permitted when it names a kind of creature; there are no alignments to name.

Touch of Idiocy:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  duration: 10 minutes/level
  resistance: true
  attack: touch
  only: [living]
  outcomes:
    - { kind: modifier, stats: [int, wis, cha], amount: 1d6, penalty: true }
  summary: A touch takes 1d6 off Intelligence, Wisdom and Charisma, never below 1, with no save.

Zone of Truth:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  targets: area
  area: 20-ft radius
  duration: 1 minute/level
  save: will
  resistance: true
  summary: Whoever fails a save, at the casting or on first entering, cannot knowingly lie while inside. They know it, and may keep silent or dodge the question.
