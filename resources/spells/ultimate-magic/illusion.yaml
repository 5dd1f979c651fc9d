Cackling Skull:
  level: 3
  subschool: glamer
  range: close
  targets: none
  duration: permanent
  save: will
  onSave: later
  resistance: true
  summary: A skull waits for a set trigger, then laughs and speaks a message, as magic mouth. Those who hear it and fail are shaken for 1d4 rounds.

Disguise Other:
  level: 2
  subschool: glamer
  duration: 10 minutes/level
  harmless: true
  outcomes:
    - { kind: modifier, stats: [disguise], amount: 10 }
  summary: One creature and its gear look like another of its type, for +10 on Disguise. Whoever handles the illusion has a Will save to see through it.

Exquisite Accompaniment:
  level: 3
  subschool: shadow
  descriptors: [shadow]
  range: personal
  targets: none
  duration: 1 round/level
  summary: A floating instrument keeps a bardic performance going without spending its rounds. Starting or changing one still costs a round.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Ghostly Disguise:
  level: 2
  subschool: glamer
  range: personal
  targets: self
  duration: 10 minutes/level
  summary: The caster looks see-through, and may seem to float, but is as solid as ever. Whoever handles the illusion has a Will save to see through it.

Haunting Mists:
  level: 2
  subschool: figment
  descriptors: [fear, shadow]
  range: 20
  targets: area
  area: 20-ft radius, 20 ft high
  duration: 1 minute/level
  save: will
  onSave: partial
  zone: true
  outcomes:
    - { kind: ability-damage, ability: wis, amount: 1d2, when: [cast, enter] }
    - { kind: condition, condition: shaken, when: [cast, enter] }
    - { kind: modifier, stats: [miss-chance], amount: 20, when: [inside] }
    - { kind: reminder, text: beyond 5 ft the miss chance is 50%, against: [attack roll], when: [inside] }
  summary: A still fog round the caster gives 20% concealment at 5 ft and 50% beyond. Those in it who fail take 1d2 Wisdom damage, and are shaken while they stay.

Loathsome Veil:
  level: 3
  subschool: pattern
  descriptors: [mind-affecting]
  range: close
  targets: area
  area: veil 40 ft long, 20 ft high
  duration: concentration
  afterConcentration: 1 round/level
  save: will
  resistance: true
  hdPool: 24
  countsAs: [visual]
  outcomes:
    - { kind: condition, condition: nauseated, maxHd: 4, targetIsNot: [blinded] }
    - { kind: condition, condition: nauseated, lasts: 1d4 rounds, minHd: 5, maxHd: 8, targetIsNot: [blinded] }
    - { kind: condition, condition: sickened, minHd: 5, targetIsNot: [blinded] }
  summary: 'Affects 24 HD of onlookers within 60 ft, weakest first. Up to 4 HD: nauseated while looking and 1d4 rounds more, then sickened 2d4. Up to 8: nauseated 1d4 rounds, and sickened while looking and 1d4 more. Others are sickened while looking. It lasts 1 round a level after concentration ends.'
  byHand: 'Once it is out of sight: up to 4 HD, nauseated for 1d4 rounds and then sickened for 2d4; up to 8 HD, sickened for 1d4.'

Lunar Veil:
  level: 7
  subschool: shadow
  descriptors: [darkness, shadow]
  range: long
  targets: area
  area: 120-ft radius
  duration: 10 minutes/level
  save: will
  onSave: later
  summary: Light drops two steps, to plain darkness at worst. Lycanthropes there save each round or turn humanoid, and their checks to change back are at −5.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Mad Hallucination:
  level: 2
  subschool: phantasm
  range: close
  duration: (5 * level up to 60) minutes
  save: will
  resistance: true
  only: [humanoid]
  outcomes:
    - {
        kind: modifier,
        stats:
          [
            will,
            appraise,
            craft,
            linguistics,
            spellcraft,
            heal,
            perception,
            profession,
            sense-motive,
            survival,
          ],
        amount: 2,
        penalty: true,
      }
    - {
        kind: modifier,
        stats:
          [
            knowledge-arcana,
            knowledge-dungeoneering,
            knowledge-engineering,
            knowledge-geography,
            knowledge-history,
            knowledge-local,
            knowledge-nature,
            knowledge-nobility,
            knowledge-planes,
            knowledge-religion,
          ],
        amount: 2,
        penalty: true,
      }
    - { kind: reminder, text: −2 on caster level checks, own: [spell] }
  summary: A humanoid is at −2 on Will saves, caster level checks, and skills of Intelligence or Wisdom.

Shadow Step:
  level: 4
  subschool: shadow
  descriptors: [shadow]
  range: medium
  targets: self
  summary: The caster steps from one dim or dark spot to another within range.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Shadow Weapon:
  level: 1
  subschool: shadow
  descriptors: [shadow]
  range: 0
  targets: none
  duration: 1 minute/level
  save: will
  onSave: disbelief
  resistance: true
  summary: 'A masterwork melee weapon of shadow: +1 from level 5, and from level 10 +2, or +1 with frost or keen. A foe that disbelieves at the first hit takes only 1 from each, as things do. Failing against SR, or letting go, ends it.'
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Simulacrum, Lesser:
  level: 4
  subschool: shadow
  castingTime: 1 hour
  range: 0
  targets: none
  duration: 1 hour/level
  summary: Makes a half-strength double of a creature whose HD are at most the caster's level. It has no magic, and knows its maker but need not obey.
  verdict: ask
  under: planar
  reason: It draws its substance from the Plane of Shadow.

Symbol of Mirroring:
  level: 2
  subschool: figment
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: will
  onSave: partial
  resistance: true
  harmless: true
  summary: A rune, set off as symbol of death is, then works for 10 minutes a level. Each creature within 60 ft has one mirror image, renewed on its turn, which stays 1 round a level after it leaves.

Vision of Hell:
  level: 3
  subschool: glamer
  descriptors: [evil, fear]
  somatic: false
  range: medium
  targets: area
  area: 50-ft radius
  duration: 1 minute/level
  save: will
  zone: true
  outcomes:
    - { kind: condition, condition: shaken, when: [cast, enter], targetIsNot: [devil, lawful and evil] }
    - {
        kind: modifier,
        stats: [saves],
        amount: 2,
        penalty: true,
        against: [fear],
        when: [cast, enter],
        targetIsNot: [devil, lawful and evil],
      }
  summary: The place looks infernal. All but the caster, devils and the lawful evil save, or are shaken and at −2 against fear while they stay.
  byHand: Leave the caster out.
  verdict: ask
  under: alignment
  reason: The illusion is harmless, but whom it spares rests on alignment.
