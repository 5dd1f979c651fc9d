Ill Wish:
  level: 0
  range: 30
  subtle: true
  duration: (Power + 1) rounds
  save: spirit
  outcomes:
    - { kind: modifier, stats: [attack-advantage], amount: 1, penalty: true }
  summary: A muttered grudge gives one creature +D on its attacks.

Marrow Ache:
  level: 1
  range: 60
  save: vigor
  outcomes:
    - { kind: damage, amount: (Power)d6, type: negative, repeats: 2 rounds }
  summary: A cold pain settles in the bones, and gnaws twice more before it fades.

Stolen Breath:
  level: 2
  save: vigor
  onSave: half
  outcomes:
    - { kind: damage, amount: (Power)d8 + Power, type: negative }
    - { kind: temp-hp, amount: 3 * Power, lasts: 10 minutes, on: caster }
  summary: A touch drags the air from a victim’s chest, and the caster is the stronger for it.

Stitched Lips:
  level: 1
  range: 60
  duration: (Power) rounds
  hold: sustained
  save: spirit
  outcomes:
    - { kind: condition, condition: mute }
  summary: Unseen thread draws a mouth shut, which ends a caster’s chanting.

Gallows Stare:
  level: 3
  range: 30
  targets: Power - 2
  duration: (Power) rounds
  hold: concentration
  descriptors: [fear]
  save: wits
  outcomes:
    - { kind: condition, condition: stunned, repeatSave: true, freeSave: true }
  summary: Whoever meets the caster’s eye sees their own end, and stands rooted before it.

Graveside Miasma:
  level: 2
  range: 60
  targets: area
  area: 20-ft radius
  zone: true
  duration: 1 minute
  hold: sustained
  descriptors: [poison]
  save: vigor
  outcomes:
    - { kind: damage, amount: (Power - 1)d6, type: negative, when: [turn] }
    - { kind: modifier, stats: [attack], amount: Power, penalty: true, lasts: 1 round, when: [turn] }
  summary: A reek of turned earth hangs low, and sickens whoever begins a turn in it.
