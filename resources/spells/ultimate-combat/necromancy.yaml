Absorb Toxicity:
  level: 5
  range: personal
  targets: self
  duration: 10 minutes/level
  outcomes:
    - { kind: defence, defence: immune, against: [poison, disease] }
  summary: The caster is immune to poison and disease, until they choose to soak one up. A touch attack then passes it on, at the higher of its DC and this spell's. Still held at the end, it attacks the caster, who saves at +2.
  byHand: 'Taking in one poison or disease, which ends the other immunities, and passing it on by touch.'
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Brow Gasher:
  level: 2
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: Once, on a hit, a slashing weapon makes a living foe bleed for half the level. Each turn of bleeding is a further −1 on its attacks; at −3 it has a 20% miss chance, and at −5 it is blind. Stopping the bleed ends all this.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Deadly Juggernaut:
  level: 3
  descriptors: [death]
  range: personal
  targets: self
  duration: 1 minute/level
  summary: Each foe that the caster fells in melee, unless over 4 HD weaker, adds DR 2/— and +1 luck to melee attacks, damage, and Strength checks and skills, up to DR 10 and +5.
  verdict: prohibited
  under: life-and-death
  reason: It is a death effect.

Healing Thief:
  level: 3
  duration: 1 round/level
  resistance: true
  attack: touch
  summary: Half of the target's magical healing goes to the caster, until 5 a level (50 at most) is stolen or they are beyond close range.
  verdict: prohibited
  under: healing
  reason: It heals damage, by stealing another's healing.

Litany of Weakness:
  level: 1
  descriptors: [language-dependent]
  castingTime: swift
  range: close
  duration: 1 round
  resistance: true
  outcomes:
    - { kind: condition, condition: fatigued }
  summary: The target is fatigued. One litany works on a creature at a time.
  byHand: No other litany can be cast on it meanwhile.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Summoner Conduit:
  level: 5
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  summary: Any damaging spell aimed at a summoned creature or eidolon strikes its summoner too, who has their own save and SR, and is safe on another plane.
  verdict: prohibited
  under: planar
  reason: It affects creatures from other planes.
