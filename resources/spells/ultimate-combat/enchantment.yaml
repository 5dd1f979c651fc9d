Bestow Weapon Proficiency:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  summary: The subject is proficient with the kind of weapon in its hand, even an exotic one.

Companion Mind Link:
  level: 3
  subschool: charm
  descriptors: [mind-affecting]
  range: close
  duration: 1 minute/level
  harmless: true
  summary: In sight of their animal companion, the caster talks with it by thought, handles it without checks, and pushes it for a swift action.

Compel Hostility:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: personal
  targets: self
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  summary: For an immediate action, a foe that threatens the caster and attacks an ally must attack the caster instead. Will negates, and SR applies.

Debilitating Portent:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  duration: 1 round/level
  resistance: true
  outcomes:
    - {
        kind: reminder,
        text: 'a Will save (DC 10 + half the caster level + casting ability), or it deals half damage',
        own: [attack, spell],
      }
  summary: Each time the target attacks or casts, it makes a Will save (DC 10 + half the level + casting modifier) or deals half damage. Ending the spell as an immediate action turns its critical hit into a half-damage one.

Heroic Invocation:
  level: 9
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 10 minutes
  range: close
  targets: area
  area: creatures within 30 ft of each other
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [attack, damage], amount: 4, type: morale }
    - { kind: temp-hp, amount: 2d8+4 }
    - { kind: defence, defence: immune, against: [fear, charm] }
  summary: Each subject has +4 morale to attack and damage and 2d8+4 temporary hit points, and cannot be frightened or charmed. It is fatigued afterwards.
  byHand: All are fatigued when it ends.

Languid Bomb Admixture:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting]
  range: personal
  targets: self
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  summary: A bomb's direct hit fatigues its target and up to three that it splashes, unless they save. One admixture works at a time.

Litany of Eloquence:
  level: 2
  subschool: charm
  descriptors: [language-dependent, mind-affecting]
  castingTime: swift
  range: close
  duration: 1 round
  resistance: true
  outcomes:
    - { kind: condition, condition: fascinated }
  summary: The target is fascinated. One litany works on a creature at a time.
  byHand: No other litany can be cast on it meanwhile.

Litany of Madness:
  level: 4
  subschool: charm
  descriptors: [language-dependent, mind-affecting]
  castingTime: swift
  range: close
  duration: special
  save: will
  onSave: later
  resistance: true
  outcomes:
    - { kind: condition, condition: confused, lasts: until ended, repeatSave: true, freeSave: true }
  summary: The target is confused, until it passes a Will save as one of its turns starts. One litany works on a creature at a time.
  byHand: No other litany can be cast on it meanwhile.

Litany of Sloth:
  level: 1
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  castingTime: swift
  range: close
  duration: 1 round
  resistance: true
  summary: The target has no attacks of opportunity, and no defensive casting. One litany works on a creature at a time.

Lock Gaze:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  summary: The target stares at the caster, so all others have concealment from it. If it chooses to lose sight of them, that frees it, but blinds it for 1 round. Useless on the blind, and on what ignores gazes.

Moment of Greatness:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: 50
  targets: area
  area: allies within 50 ft
  duration: 1 minute/level
  resistance: true
  harmless: true
  summary: Each subject may double one morale bonus, once, before a roll.

Qualm:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  outcomes:
    - { kind: modifier, stats: [ability-checks, skills], amount: 10, penalty: true }
    - { kind: reminder, text: −10 on concentration, own: [spell] }
  summary: Doubt puts the target at −10 on ability, skill and concentration checks, until it spends a whole turn idle.
  byHand: 'Concentration checks. A whole turn spent idle ends it. Initiative is an ability check, and takes the penalty.'

Tactical Acumen:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  range: 30
  targets: area
  area: allies within 30 ft
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: reminder,
        text: 'a bonus from flanking, height or cover is 1 higher, and 1 more at levels 10, 15 and 20',
        own: [attack],
        against: [attack roll],
      }
  summary: Any bonus to attack or AC from position, such as flanking, height or cover, is 1 higher (insight), and 1 more for every five levels past 5 (4 at most).

Terrain Bond:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: personal
  targets: self
  duration: (level / 2 at least 1) hours
  summary: A caster who has favoured terrains counts this one as the best of them.
