Bungle:
  level: 1
  subschool: compulsion
  range: close
  duration: concentration
  afterConcentration: 2 rounds
  save: will
  resistance: true
  only: [humanoid]
  maxHd: 10
  outcomes:
    - {
        kind: modifier,
        stats: [attack, skills, ability-checks],
        amount: 20,
        penalty: true,
        endsOn: [attack-roll, check],
      }
  summary: A humanoid of up to 10 HD is at −20 on the next attack or check that it chooses to make on its turn. It lasts 2 rounds after concentration ends.
  byHand: Only a roll that it chooses to make on its own turn. End it 2 rounds after concentration stops.

Compassionate Ally:
  level: 2
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  summary: On seeing a hurt ally the target drops everything to tend it, with magic or the Heal skill, and stays by it until it is well. The target can still fight there.

Control Summoned Creature:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  summary: Another's summoned creature obeys the caster. Its summoner can win it back with a standard action and opposed Spellcraft.
  verdict: ask
  under: planar
  reason: It summons nothing, but most summoned creatures are from other planes.

Curse of Disgust:
  level: 5
  subschool: compulsion
  descriptors: [curse, emotion, mind-affecting]
  range: close
  duration: permanent
  save: will
  resistance: true
  summary: The target is sickened while it knows that a chosen sort of thing is within 30 ft, and must pass a Will save to stay near it.

Daze, Mass:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  targets: area
  area: humanoids within 30 ft of each other
  duration: 1 round
  save: will
  resistance: true
  only: [humanoid]
  maxHd: 4
  outcomes:
    - { kind: condition, condition: dazed }
  summary: Humanoids of up to 4 HD, all within 30 ft of each other, are dazed.
  byHand: A minute’s immunity follows.

Delay Pain:
  level: 2
  descriptors: [emotion]
  range: close
  duration: 1 hour/level
  save: will
  resistance: true
  welcome: true
  outcomes:
    - { kind: defence, defence: immune, against: [pain] }
  summary: Pain effects and their penalties wait until the spell ends. Damage already done stays.
  byHand: 'Pain is only put off: lift the penalties of any that it has, and apply what outlasts the spell.'
  reason: It only masks pain, and removes nothing.

Delusional Pride:
  level: 1
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 1 minute
  save: will
  resistance: true
  outcomes:
    - { kind: modifier, stats: [attack, skills], amount: 2, penalty: true }
    - { kind: modifier, stats: [saves], amount: 2, type: morale, against: [charm, compulsion] }
  summary: Vanity puts the target at −2 on attacks and skills, but +2 morale on saves against charms and compulsions.

Envious Urge:
  level: 6
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: medium
  targets: level
  duration: 1 round/level
  save: will
  resistance: true
  summary: Each target tries to disarm, rob or grapple and strip whoever is nearest, friend or foe. It has a free save each round to end this.

Forbid Action:
  level: 1
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  somatic: false
  range: close
  duration: 1 round
  save: will
  resistance: true
  summary: "The target will not do one of these, at the caster's choice: attack, cast, communicate, draw an item or move."

Forbid Action, Greater:
  level: 5
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  somatic: false
  range: close
  targets: level
  duration: 1 round/level
  save: will
  resistance: true
  summary: 'No target will do one of these, the same for all: attack, cast, communicate, draw an item or move.'

Fumbletongue:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1d4 rounds
  save: will
  resistance: true
  outcomes:
    - { kind: reminder, text: a spoken spell or command word fails on a d100 of 20 or less, own: [spell] }
  summary: The target speaks only gibberish. Its verbal spells and command words go wrong 20% of the time.

Malicious Spite:
  level: 4
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 1 day/level
  save: will
  resistance: true
  summary: The target quietly works to ruin a chosen person. On any day without a spiteful act it takes 2 Wisdom damage.

Murderous Command:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  somatic: false
  range: close
  duration: 1 round
  save: will
  resistance: true
  only: [living]
  summary: On its next turn the target goes for its closest ally in melee, charging if it must.

Oppressive Boredom:
  level: 2
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: dazed, repeatSave: true, freeSave: true }
  summary: The target loses each turn to tedium until it passes a Will save, made before it acts, which ends the spell.

Overwhelming Grief:
  level: 4
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: dazed, repeatSave: true, freeSave: true }
    - { kind: condition, condition: flat-footed, repeatSave: true, freeSave: true }
    - { kind: modifier, stats: [ac], amount: 2, penalty: true, repeatSave: true, freeSave: true }
  summary: The target cannot act, and has −2 AC and no Dexterity bonus to it. It saves again each round.

Overwhelming Presence:
  level: 9
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: medium
  targets: level
  duration: 1 round/level
  save: will
  onSave: partial
  resistance: true
  outcomes:
    - { kind: condition, condition: helpless, repeatSave: true }
    - { kind: condition, condition: prone, repeatSave: true }
    - { kind: condition, condition: staggered, lasts: 1 round, onSave: only }
  summary: Each target grovels, helpless. A full-round action gives a new save, and breaking free so costs 1d6 Wisdom drain and 1d4 rounds staggered. Those who pass the first save are staggered for 1 round.
  byHand: 'Breaking free early costs 1d6 Wisdom drain, and staggers for 1d4 rounds.'

Reckless Infatuation:
  level: 3
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 1 day/level
  save: will
  resistance: true
  summary: The target dogs a chosen person, and is staggered when over 30 ft from them. If staying close is plainly dangerous, it saves again.

Serenity:
  level: 6
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: medium
  targets: level
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: reminder, text: 3d6 nonlethal in any round in which it tries to do harm, own: [attack, spell] }
  summary: Each target takes 3d6 nonlethal in any round that it tries to hurt another. Fighting defensively when attacked is safe.

Smug Narcissism:
  level: 5
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 10 minutes/level
  save: will
  resistance: true
  outcomes:
    - { kind: modifier, stats: [skills], amount: 2, penalty: true }
    - { kind: reminder, text: it fights only to protect its looks, own: [turn] }
  summary: Self-love puts the target at −2 on skills, and in a fight it thinks first of defence.

Symbol of Strife:
  level: 9
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  save: will
  resistance: true
  summary: A rune, set off as symbol of death is, then works for 10 minutes a level. Those within 60 ft who fail attack whoever is closest and awake, for 1 round a level.

Terrible Remorse:
  level: 4
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  onSave: partial
  resistance: true
  only: [living]
  outcomes:
    - {
        kind: reminder,
        text: 'a Will save, or it strikes itself for 1d8 + Strength; a save ends it, leaving it staggered and at −2 AC for a round',
        own: [turn],
      }
    - { kind: condition, condition: staggered, lasts: 1 round, onSave: only }
    - { kind: modifier, stats: [ac], amount: 2, penalty: true, lasts: 1 round, onSave: only }
  summary: Each round the target saves, or wounds itself for 1d8 + its Strength modifier. A pass ends the spell, after 1 round staggered and at −2 AC.
  byHand: 'The blows that it deals itself, and the later saves.'

Unadulterated Loathing:
  level: 3
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 1 day/level
  save: will
  resistance: true
  summary: The target shuns a chosen creature, and is nauseated within 60 ft of it. If getting away is plainly dangerous, it saves again.

Unnatural Lust:
  level: 2
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 1 round
  save: will
  resistance: true
  summary: The target spends its next turn running to embrace a chosen creature or thing. It saves at +4 if that is nothing it could desire.

Unprepared Combatant:
  level: 1
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  outcomes:
    - { kind: modifier, stats: [initiative, ref], amount: 4, penalty: true }
  summary: Initiative and Reflex are at −4.

Utter Contempt:
  level: 6
  descriptors: [emotion]
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  summary: The target thinks two steps worse of everyone but itself.

Vengeful Outrage:
  level: 6
  subschool: compulsion
  descriptors: [emotion, language-dependent, mind-affecting]
  castingTime: 1 round
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  summary: The target hunts a named enemy as if under a geas. In that fight it has +6 morale to Strength and Constitution and +3 on Will, and cannot be shaken or frightened. It saves again on facing a friend.

Wartrain Mount:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 minute
  range: close
  duration: 1 hour/level
  resistance: true
  only: [animal]
  summary: An animal that is not unfriendly is trained for combat, in place of its own tricks.

Waves of Ecstasy:
  level: 7
  subschool: compulsion
  descriptors: [emotion, mind-affecting]
  range: 30
  targets: area
  area: 30-ft cone
  duration: 1 round/level
  save: will
  onSave: partial
  resistance: true
  outcomes:
    - { kind: condition, condition: stunned, lasts: 1 round }
    - { kind: condition, condition: staggered }
    - { kind: condition, condition: staggered, lasts: 1 round, onSave: only }
  summary: Those who fail are stunned for 1 round, then staggered until it ends. Those who save are staggered for 1 round.
