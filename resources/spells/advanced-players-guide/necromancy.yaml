Bloody Claws:
  level: 4
  duration: 1 minute/level
  save: fort
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - {
        kind: reminder,
        text: a natural attack that cuts or pierces causes bleed of half the caster level,
        own: [attack],
      }
  summary: The subject's slashing and piercing natural attacks cause bleed equal to half the caster level, but no more than that attack's greatest damage.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Divine Transfer:
  level: 3
  duration: 1 round/level
  save: fort
  resistance: true
  harmless: true
  only: [living]
  summary: The caster gives up hit points, as many as their Constitution score, to heal the subject, who also gains DR/evil equal to the caster's Charisma bonus.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Fester:
  level: 2
  range: close
  duration: 1 round/level
  save: fort
  onSave: partial
  resistance: true
  only: [living]
  summary: The victim has SR 12 + level against healing and temporary hit points, and healing that ignores SR is halved. A save cuts it to 1 round.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Fester, Mass:
  level: 6
  range: close
  targets: level
  duration: 1 round/level
  save: fort
  onSave: partial
  resistance: true
  summary: The victims have SR 12 + level against healing and temporary hit points, and healing that ignores SR is halved. A save cuts it to 1 round.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Hunter's Howl:
  level: 1
  descriptors: [fear, mind-affecting]
  range: 20
  targets: area
  area: 20-ft radius around the caster
  duration: 1 round/level
  save: will
  outcomes:
    - {
        kind: reminder,
        text: the caster has +2 to hit and damage against it; one that is a favoured enemy already is shaken instead,
        against: [attack roll],
      }
  summary: Against those who fail, the caster has +2 to weapon attacks and damage, and to Perception, Survival, Knowledge, Bluff and Sense Motive. One that is already a favoured enemy is shaken instead.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Nap Stack:
  level: 3
  castingTime: 1 minute
  range: 30
  targets: area
  area: 30-ft radius
  duration: 8 hours
  save: will
  resistance: true
  harmless: true
  summary: Two hours of sleep here do for a night's, and each two hours count as a day for natural healing and afflictions, so eight make four days. Waking ends the benefit, which a creature can have once a week.
  verdict: ask
  under: healing
  reason: Necromancy that hastens natural healing.

Oracle's Burden:
  level: 2
  somatic: false
  range: medium
  duration: 1 minute/level
  save: will
  resistance: true
  summary: The target suffers the drawbacks of the caster's oracle curse, with none of its gifts. The caster must have one, and keeps it.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Pox Pustules:
  level: 2
  range: close
  duration: 1 minute/level
  save: fort
  resistance: true
  outcomes:
    - { kind: condition, condition: sickened }
    - { kind: modifier, stats: [dex], amount: 4, penalty: true }
  summary: A rash sickens the victim and gives −4 Dexterity. A move action of scratching lifts the sickness until its next turn.
  byHand: A move action spent scratching lifts the sickness until its next turn.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Rest Eternal:
  level: 4
  castingTime: 1 round
  targets: none
  duration: permanent
  summary: To question, raise or animate this corpse takes a caster level check against 11 + this caster's level. Remove curse or break enchantment lifts it; dispelling does not.
  verdict: prohibited
  under: life-and-death
  reason: It binds the spirit of the dead.

Restful Sleep:
  level: 1
  castingTime: 10 minutes
  range: close
  targets: level
  duration: 8 hours
  save: fort
  resistance: true
  harmless: true
  summary: An unbroken night's sleep heals the subjects twice their level, and a whole day in bed (24 hours) three times. It counts as natural healing, and being woken loses it all.
  verdict: ask
  under: healing
  reason: Necromancy that hastens natural healing.

Retribution:
  level: 3
  descriptors: [evil]
  somatic: false
  range: close
  duration: 1 round/level
  save: fort
  onSave: partial
  resistance: true
  outcomes:
    - { kind: modifier, stats: [attack, skills, ability-checks], amount: 4, penalty: true }
    - {
        kind: modifier,
        stats: [attack, skills, ability-checks],
        amount: 4,
        penalty: true,
        lasts: 1 round,
        onSave: only,
      }
  summary: Someone who hit the caster within the last round has −4 to attacks, skills and ability checks. A save cuts it to 1 round, and is at −2 for a follower of the caster's god.
  byHand: One of the caster’s own faith saves at −2.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Sculpt Corpse:
  level: 1
  targets: none
  save: will
  onSave: later
  summary: A body takes on the look of any creature or person that the caster has seen, within one size. The suspicious, and those who knew that person, see through it on a Will save; missing by 5 or less, they think it a lookalike.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Shadow Projection:
  level: 4
  descriptors: [evil]
  castingTime: 1 minute
  verbal: false
  range: personal
  targets: self
  duration: 1 hour/level
  summary: The caster's body lies senseless while they roam as an undead shadow, with its flight, defences and Strength-sapping touch but their own hit points, and no spawn. If it is slain they are back in the body, dying at −1.
  verdict: prohibited
  under: life-and-death
  reason: It makes the caster undead for a time.

Suffocation:
  level: 5
  range: close
  duration: 3 rounds
  save: fort
  onSave: partial
  resistance: true
  only: [living]
  outcomes:
    - {
        kind: reminder,
        text: 'a Fortitude save, or one step on: senseless at 0 hit points, then dying at −1, then dead',
        own: [turn],
      }
    - { kind: condition, condition: staggered, lasts: 1 round, onSave: only }
  summary: 'A breathing creature that saves is staggered for 1 round. Otherwise it saves on each of its turns, and each failure takes it a step further: unconscious at 0 hit points, dying at −1, dead.'
  byHand: The later saves and what they bring. What does not breathe is immune.
  verdict: prohibited
  under: life-and-death
  reason: It kills by drawing out the breath of life.

Suffocation, Mass:
  level: 9
  range: close
  targets: level / 2 at least 1
  duration: 1 round/level
  save: fort
  onSave: partial
  resistance: true
  only: [living]
  outcomes:
    - {
        kind: reminder,
        text: 'a Fortitude save, or one step on: senseless at 0 hit points, then dying at −1, then dead',
        own: [turn],
      }
    - { kind: condition, condition: staggered, lasts: 1 round, onSave: only }
  summary: 'Breathing creatures that save are staggered for 1 round. The rest save on each of their turns, and each failure takes them a step further: unconscious at 0 hit points, dying at −1, dead.'
  byHand: The later saves and what they bring. What does not breathe is immune.
  verdict: prohibited
  under: life-and-death
  reason: It kills by drawing out the breath of life.

Unwilling Shield:
  level: 6
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: reminder, text: it takes half of the caster’s hit point damage, own: [turn] }
    - { kind: modifier, stats: [ac, saves], amount: 1, type: luck, on: caster }
    - {
        kind: reminder,
        text: half of its hit point damage goes to the spell’s victim,
        against: [damage],
        on: caster,
      }
  summary: While the victim is in range, it takes half of all hit point damage dealt to the caster. The caster also has +1 luck to AC and saves.
  byHand: Sharing the damage.
  verdict: ask
  under: life-and-death
  reason: Necromancy that draws on another's life.

Venomous Bolt:
  level: 3
  castingTime: swift
  range: 0
  targets: 1
  save: fort
  resistance: true
  only: [living]
  countsAs: [poison]
  outcomes:
    - { kind: affliction, affliction: poison; frequency 1/round for 6 rounds; effect 1d3 Con; cure 1 save }
  summary: 'An arrow or bolt shot at once carries the poison spell: 1d3 Constitution damage a round for 6 rounds, until one Fortitude save is passed.'
  byHand: Name a target only if the shot has hit.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.
