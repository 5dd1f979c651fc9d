Cinder Dart:
  level: 0
  range: 60
  descriptors: [fire]
  save: dexterity
  outcomes:
    - { kind: damage, amount: (Power + 1)d6, type: fire }
  summary: A spark flies from a fingertip and burns whoever fails to duck.

Kiln Breath:
  level: 1
  range: 15
  targets: area
  area: 15-ft cone
  descriptors: [fire]
  save: dexterity
  onSave: half
  outcomes:
    - { kind: damage, amount: (Power + 1)d6, type: fire }
  summary: The caster breathes out the heat of a furnace.

Rime Shackles:
  level: 2
  range: 60
  targets: Power - 1
  descriptors: [cold]
  duration: 1 minute
  hold: concentration
  save: vigor
  outcomes:
    - { kind: damage, amount: (Power)d4, type: cold, onSave: half }
    - { kind: condition, condition: restrained, repeatSave: true, freeSave: true }
  summary: Ice climbs the legs and locks the wrists, until it is cracked or the caster lets go.

Mirrorglass Mantle:
  level: 1
  duration: 10 minutes
  hold: sustained
  harmless: true
  outcomes:
    - { kind: defence, defence: immune, against: [damage], pool: 6 * Power }
  summary: A skin of glass takes every blow until it shatters.

Hailstone Ring:
  level: 2
  range: 90
  targets: area
  area: 15-ft radius
  zone: true
  descriptors: [cold]
  duration: 1 minute
  hold: concentration
  save: dexterity
  onSave: half
  outcomes:
    - { kind: damage, amount: (Power)d4, type: cold, when: [turn] }
  summary: Hail hammers one patch of ground, and whoever begins a turn on it.

Thunder Sigil:
  level: 1
  castingTime: 1 minute
  targets: area
  area: 10-ft radius
  trigger: an intruder crosses the sigil
  descriptors: [sonic]
  save: vigor
  onSave: half
  outcomes:
    - { kind: damage, amount: (Power + 1)d8, type: sonic }
    - { kind: condition, condition: deaf, lasts: (Power) minutes }
  summary: A chalk mark waits on a threshold, and bursts with a clap that carries for a mile.
