Chameleon Stride:
  level: 2
  subschool: glamer
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: modifier, stats: [stealth], amount: 4 }
    - { kind: modifier, stats: [miss-chance], amount: 20, against: [ranged] }
    - {
        kind: reminder,
        text: '20% miss chance for a melee attacker more than 5 ft away, and none for anyone closer',
        against: [attack roll],
      }
  summary: +4 to Stealth, and attacks from beyond 5 ft miss the caster 20% of the time.

Hide Campsite:
  level: 3
  subschool: glamer
  castingTime: 10 minutes
  range: close
  targets: none
  area: 20-ft cube
  duration: 2 hours/level
  save: will
  onSave: disbelief
  summary: From outside, a camp seems an uninviting thicket or the like, and gives off no sound, smell or heat. Those within see out, and anyone who steps in sees the truth.

Invigorate:
  level: 1
  subschool: figment
  somatic: false
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: defence, defence: suppresses, against: [fatigued, exhausted] }
  summary: The subject ignores the penalties of fatigue and exhaustion. When it ends they return, with 1d6 nonlethal damage.
  byHand: 1d6 nonlethal damage when it ends.
  reason: It only masks weariness, and removes nothing.

Invigorate, Mass:
  level: 3
  subschool: figment
  somatic: false
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: defence, defence: suppresses, against: [fatigued, exhausted] }
  summary: The subjects ignore the penalties of fatigue and exhaustion. When it ends these return, with 1d6 nonlethal damage.
  byHand: 1d6 nonlethal damage when it ends.
  reason: It only masks weariness, and removes nothing.

Mask Dweomer:
  level: 1
  subschool: glamer
  duration: 1 day/level
  harmless: true
  summary: One spell on a creature or object, and this one, are hidden from detect magic. Stronger sight pierces it on a Will save, and analyze dweomer always does.

Phantasmal Revenge:
  level: 7
  subschool: phantasm
  descriptors: [fear, mind-affecting]
  targets: 1
  save: will
  resistance: true
  outcomes:
    - { kind: damage, amount: 10 * level, secondSave: fort }
    - { kind: damage, amount: 5d6 + level, secondSave: fort, onSave: only }
  summary: A phantom rises from a body dead no more than 1 day a level, and finds its killer anywhere on the plane. Unless the killer disbelieves (Will), it takes 10 a level, or 5d6 + 1 a level on a Fortitude save. The caster learns only whether it died. Once for each body.
  byHand: Name the corpse’s killer as the target.
  reason: It kills by fright, and is no death effect.

Phantasmal Web:
  level: 5
  subschool: phantasm
  descriptors: [mind-affecting]
  range: medium
  targets: level
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: grappled, escape: maneuver }
    - {
        kind: reminder,
        text: 'a Fortitude save as each turn opens, or it is nauseated for the round; its targets have concealment',
        own: [turn],
      }
  summary: Those who believe it are caught as by web, in strands that cannot be burned or left behind, and that conceal their foes but give no cover. Each turn they make a Fortitude save or are nauseated for the round.
  byHand: 'The nausea, and moving as through a web.'

Vanish:
  level: 1
  subschool: glamer
  duration: (level up to 5) rounds
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: condition, condition: invisible, endsOn: [attack] }
  summary: The subject is invisible for a few rounds, or until it attacks.

Wandering Star Motes:
  level: 4
  subschool: pattern
  descriptors: [light, mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  only: [living]
  countsAs: [visual]
  outcomes:
    - { kind: condition, condition: dazed, repeatSave: true, freeSave: true }
  summary: Lights strip a foe of concealment, and it saves each round or is dazed for that round. Once it passes, they jump to the closest enemy within 30 ft that has not had them, or else go out.
  byHand: It has no concealment. On any save the motes jump to the nearest new foe within 30 ft.
