Ablative Barrier:
  level: 3
  subschool: creation
  descriptors: [force]
  duration: 1 hour/level
  save: will
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: armor }
    - {
        kind: reminder,
        text: 'the first 5 of each attack turn nonlethal, or are stopped if nonlethal already; it ends after turning 5 a level (50 at most)',
        against: [attack],
      }
    - {
        kind: reminder,
        text: its +2 counts against an incorporeal touch too,
        against: [by incorporeal attack roll],
      }
  summary: +2 armour to AC. Of each attack's damage 5 turns nonlethal, and nonlethal attacks meet DR 5/—. It ends after turning 5 a level (50 at most).
  byHand: Turning damage nonlethal.
  reason: A conjured ward, not an evocation of energy.

Abundant Ammunition:
  level: 1
  subschool: summoning
  targets: none
  area: a quiver or pouch
  duration: 1 minute/level
  summary: A quiver or pouch of plain ammunition refills each round, as the last round's shots vanish. A later spell on it covers all that it makes.
  verdict: prohibited
  under: summoning
  reason: It belongs to the summoning subschool, though it brings no creature.

Air Bubble:
  level: 1
  subschool: creation
  verbal: false
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  summary: Air to breathe round one head, or to keep one thing dry. A firearm in it can be loaded and shot under water.

Delay Poison, Communal:
  level: 3
  subschool: healing
  targets: level
  duration: 1 hour/level
  save: fort
  resistance: true
  harmless: true
  divided: true
  outcomes:
    - { kind: defence, defence: immune, against: [poison] }
  summary: No poison acts on those touched for now. They share the duration, in lots of 1 hour.
  byHand: 'Poison is only put off: skip the saves of any that it has, and apply all that it met once the spell ends.'
  verdict: prohibited
  under: healing
  reason: It belongs to the healing subschool, and holds off an affliction.

Fiery Shuriken:
  level: 2
  subschool: creation
  descriptors: [fire]
  range: close
  duration: 1 round/level
  resistance: true
  attack: ray
  missiles: 2 + (level - 3) / 2 at least 2 up to 8
  outcomes:
    - { kind: damage, amount: 1d8, type: fire }
  summary: 'Two stars of fire, and another for every two levels past 3 (eight at most), each 1d8 fire. Those not thrown at once hover: a swift action throws one, and a standard action any number.'
  byHand: All are thrown at once here. The caster may keep some for later rounds.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Hostile Juxtaposition:
  level: 5
  subschool: teleportation
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  summary: Once, as an immediate action, the caster swaps places with the target, no bigger than they, which takes the attack or damaging spell meant for them. It fails if the target is senseless or will not fit.
  reason: It moves creatures within this world, and summons none.

Hostile Juxtaposition, Greater:
  level: 7
  subschool: teleportation
  range: close
  targets: level / 4
  duration: 1 round/level
  save: will
  resistance: true
  summary: As hostile juxtaposition, once with each target; or with a single one that is bigger than the caster.
  reason: It moves creatures within this world, and summons none.

Life Conduit:
  level: 1
  subschool: healing
  range: personal
  targets: self
  duration: 1 round/level
  summary: A swift action moves 1d6 hit points between the caster and their eidolon, either way. It ends if they are over 50 ft apart.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Life Conduit, Greater:
  level: 5
  subschool: healing
  range: personal
  targets: self
  duration: 1 round/level
  summary: A swift action moves 3d6 hit points between the caster and their eidolon, either way. It ends if they are over 50 ft apart.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Life Conduit, Improved:
  level: 3
  subschool: healing
  range: personal
  targets: self
  duration: 1 round/level
  summary: A swift action moves 2d6 hit points between the caster and their eidolon, either way. It ends if they are over 50 ft apart.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Litany of Entanglement:
  level: 2
  subschool: calling
  descriptors: [language-dependent]
  castingTime: swift
  range: close
  duration: 1 round
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: entangled }
  summary: Chains entangle a target that stands on solid ground. One litany works on a creature at a time.
  byHand: It fails on one who is off the ground. No other litany can be cast on it meanwhile.
  verdict: prohibited
  under: summoning
  reason: It belongs to the calling subschool, though it brings no creature.

Litany of Escape:
  level: 3
  subschool: teleportation
  descriptors: [language-dependent]
  castingTime: swift
  range: close
  resistance: true
  harmless: true
  summary: A grappled or pinned friend is freed, and teleported 10 ft.
  reason: It moves creatures within this world, and summons none.

Mount, Communal:
  level: 2
  subschool: summoning
  castingTime: 1 round
  range: close
  targets: none
  duration: 2 hours/level
  summary: As many as six mounts, light horses or ponies, arrive, ready to ride. They share the duration, in lots of 2 hours.
  verdict: prohibited
  under: summoning
  reason: It summons creatures.

Pellet Blast:
  level: 3
  subschool: creation
  range: 30
  targets: area
  area: 30-ft cone
  save: ref
  onSave: half
  outcomes:
    - {
        kind: damage,
        amount: (level / 2 up to 5)d8,
        type: piercing,
        countsAs: [weapon damage],
        choice: Plain,
      }
    - {
        kind: damage,
        amount: (level / 2 up to 5)d8,
        type: piercing,
        countsAs: [weapon damage, cold iron],
        choice: Cold iron,
      }
    - {
        kind: damage,
        amount: (level / 2 up to 5)d8,
        type: piercing,
        countsAs: [weapon damage, silver],
        choice: Silver,
      }
    - {
        kind: damage,
        amount: (level / 2 up to 5)d8,
        type: piercing,
        countsAs: [weapon damage, adamantine],
        choice: Adamantine,
      }
  summary: Metal shot deals 1d8 piercing for every two levels (5d8 at most), which DR reduces. Shot of silver (20 gp), cold iron (50) or adamantine (100) counts as such.

Phantom Chariot:
  level: 4
  subschool: creation
  castingTime: 10 minutes
  range: 0
  targets: none
  duration: 1 hour/level
  summary: 'A silent heavy chariot and team for six: AC 19, 10 hit points + 2 a level (50 at most). It crosses bog, water and air at the levels that a phantom steed does.'
  reason: The team is a made phantom, not summoned creatures.

Phantom Driver:
  level: 3
  subschool: creation
  castingTime: 10 minutes
  range: 10
  targets: none
  duration: 1 hour/level
  summary: 'A phantom drives any vehicle, with checks at level + Intelligence modifier. It does not fight: AC 19 (20 if Small), 7 hit points + 1 a level.'
  reason: The driver is a made phantom, not a summoned creature.

Phantom Steed, Communal:
  level: 4
  subschool: creation
  castingTime: 10 minutes
  range: close
  targets: none
  duration: 1 hour/level
  summary: Up to six phantom steeds. They share the duration, in lots of 1 hour.
  reason: The steed is a made phantom, not a summoned creature.

Reloading Hands:
  level: 2
  subschool: creation
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: Once a round a ranged weapon loads itself with plain conjured shot, which counts as magic against DR and the incorporeal.

Returning Weapon:
  level: 2
  subschool: teleportation
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  summary: A thrown weapon flies back to its thrower, just before their next turn.
  reason: It moves a weapon, and summons no creature.

Returning Weapon, Communal:
  level: 3
  subschool: teleportation
  range: close
  targets: level
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  summary: Thrown weapons fly back to their throwers. They share the duration, in lots of 1 minute.
  reason: It moves a weapon, and summons no creature.

Shadow Bomb Admixture:
  level: 2
  subschool: creation
  range: personal
  targets: self
  duration: 1 round/level
  save: fort
  onSave: later
  resistance: true
  summary: "After a bomb's direct hit, its target and up to three that it splashes make a Fortitude save, or are wrapped in gloom: they have concealment, and so has everyone from them. One admixture works at a time."

Viper Bomb Admixture:
  level: 4
  subschool: creation
  range: personal
  targets: self
  duration: 1 round/level
  summary: "After a bomb's direct hit, vipers strike once at its target and up to three that it splashes: touch attacks at base attack + Intelligence, for 1d4 + Intelligence and snake venom. One admixture works at a time."
  verdict: ask
  under: summoning
  reason: It makes creatures to serve the caster, which is close to summoning them.

Walk through Space:
  level: 7
  subschool: teleportation
  range: personal
  targets: self
  duration: 1 round/level
  summary: A move action teleports the caster up to 30 ft within sight, or from prone to standing, without provoking.
  reason: It moves the caster within this world, and brings no creature to them.
