Deadeye's Lore:
  level: 1
  castingTime: 1 round
  range: personal
  targets: self
  duration: 1 hour/level
  outcomes:
    - { kind: modifier, stats: [survival], amount: 4, type: sacred }
  summary: +4 sacred on Survival, and the caster tracks and crosses wild country at full speed.
  byHand: 'Full speed in the wild, even while tracking.'

Find Quarry:
  level: 4
  range: personal
  targets: self
  summary: Gives the distance, bearing and movement of a creature that the caster knows well, within 20 miles, and 5 more for every two levels past 10 (45 at most).

Litany of Sight:
  level: 3
  castingTime: swift
  range: personal
  targets: self
  duration: 1 round
  resistance: true
  outcomes:
    - { kind: defence, defence: ignores, against: [invisible] }
  summary: The caster sees the invisible out to 30 ft. One litany works on a creature at a time.
  byHand: Only within 30 ft. No other litany can be cast on it meanwhile.

Locate Weakness:
  level: 3
  range: personal
  targets: self
  duration: 1 minute/level
  summary: On a critical hit the caster rolls the weapon's own dice twice, and keeps the better.

Named Bullet:
  level: 4
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: 'One missile, against one named creature or kind: it ignores misfires and partial concealment, and meets touch AC within 30 ft. A hit threatens a critical and adds 1 a level (20 at most), multiplied only on a natural one. SR applies.'

Named Bullet, Greater:
  level: 6
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: 'One missile, against one named creature or kind: it ignores misfires and partial concealment, and meets touch AC within 30 ft. A hit threatens a critical and adds 2 a level (40 at most), multiplied only on a natural one. SR applies.'

See Alignment:
  level: 1
  range: personal
  targets: self
  duration: 1 round/level
  summary: Creatures of one exact alignment glow, to the caster's eyes alone, unless magic masks it.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Share Language, Communal:
  level: 3
  targets: 24
  duration: 24 hours
  save: will
  resistance: true
  harmless: true
  summary: Those touched speak and read languages of the caster's, as share language. They share the duration, in lots of 1 hour.

Tongues, Communal:
  level: 4
  somatic: false
  targets: level
  duration: 10 minutes/level
  save: will
  harmless: true
  summary: Those touched speak and understand every language. They share the duration, in lots of 10 minutes.
