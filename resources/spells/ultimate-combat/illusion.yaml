Haunted Fey Aspect:
  level: 0
  subschool: glamer
  verbal: false
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - {
        kind: defence,
        defence: dr,
        against: [weapon damage],
        unless: [cold iron],
        points: 1,
        endsOn: [damage],
      }
  summary: The caster seems a mad fey, and has DR 1/cold iron against one foe, until first hurt.
  byHand: It holds against one chosen foe only.

Illusion of Calm:
  level: 1
  subschool: figment
  range: personal
  targets: self
  duration: 1 minute/level
  save: will
  onSave: disbelief
  summary: The caster seems to stand still, and does not provoke by casting, throwing or leaving their first square. Whoever hits them may disbelieve.

Mask Dweomer, Communal:
  level: 2
  subschool: glamer
  targets: level
  duration: 1 day/level
  harmless: true
  summary: One spell on each creature or thing touched is hidden from detect magic. They share the duration, in lots of 1 day.

Negative Reaction:
  level: 1
  subschool: glamer
  verbal: false
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: modifier, stats: [bluff, diplomacy, intimidate], amount: 10, penalty: true }
  summary: The target is at −10 to bluff, persuade or intimidate, and in performance combat.

Shocking Image:
  level: 4
  subschool: figment
  descriptors: [electricity]
  range: personal
  targets: self
  duration: 1 minute/level
  resistance: true
  outcomes:
    - { kind: defence, defence: images, against: [attack roll], pool: 1d4 + level / 3, poolCap: 8 }
    - {
        kind: reminder,
        text: destroying an image in melee costs the attacker 2d6 electricity,
        against: [melee attack roll],
      }
  summary: Mirror image, with 1d4 doubles + 1 for every three levels (eight at most). Whoever breaks one in melee takes 2d6 electricity; SR applies.
  byHand: 'The shock, against which spell resistance is tried once.'
  verdict: ask
  under: energy
  reason: It makes lightning from nothing, and draws on no storm.

Symbol of Striking:
  level: 5
  subschool: shadow
  castingTime: 10 minutes
  range: 0
  targets: none
  area: a 5-ft square
  duration: special
  save: will
  onSave: later
  resistance: true
  summary: A rune, set off as symbol of death is, threatens the squares round it for 10 minutes a level, or one attack a level. Each round it has 1 + casting modifier attacks of opportunity with a magic weapon, at level + 1 + that modifier, adding the modifier to damage. One who saves takes half.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.
