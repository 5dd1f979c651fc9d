Beguiling Gift:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: 5
  duration: 1 round
  save: will
  resistance: true
  summary: An adjacent creature accepts what the caster holds out, dropping something if it must, and on its next turn eats, drinks, wears or wields it.

Cacophonous Call:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: nauseated }
  summary: A din inside its head leaves one creature nauseated.

Cacophonous Call, Mass:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  targets: level
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: nauseated }
  summary: A din inside their heads leaves the targets, all within 30 ft, nauseated.

Call Animal:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: special
  targets: none
  duration: 1 hour/level
  summary: The closest wild animal of a named kind, of CR up to the caster level, makes its own way to the caster and lingers, indifferent at first. The caster knows if none can arrive in time.
  reason: It attracts a local creature, which the rules allow.

Castigate:
  level: 2
  subschool: compulsion
  descriptors: [fear, language-dependent, mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  onSave: partial
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: cowering, repeatSave: true, freeSave: true }
    - { kind: condition, condition: shaken, lasts: 1 round, onSave: only }
  summary: The victim cowers, saving again on each of its turns; one who saves at first is shaken for 1 round. A follower of the caster's god saves at −2.
  byHand: One of the caster’s own faith saves at −2.

Castigate, Mass:
  level: 5
  subschool: compulsion
  descriptors: [fear, language-dependent, mind-affecting]
  range: medium
  targets: level
  duration: 1 round/level
  save: will
  onSave: partial
  resistance: true
  only: [living]
  outcomes:
    - { kind: condition, condition: cowering, repeatSave: true, freeSave: true }
    - { kind: condition, condition: shaken, lasts: 1 round, onSave: only }
  summary: The victims cower, saving again on each of their turns; those who save at first are shaken for 1 round. Followers of the caster's god save at −2.
  byHand: One of the caster’s own faith saves at −2.

Challenge Evil:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  somatic: false
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  outcomes:
    - {
        kind: reminder,
        text: it is sickened if it ends a turn without attacking the caster,
        own: [turn],
        targetIs: [evil],
      }
    - { kind: reminder, text: +2 sacred in melee against the one challenged, own: [attack], on: caster }
  summary: The caster has +2 sacred to melee attacks on one evil foe, which is sickened if it ends a turn without having attacked them. It ends if the caster moves away.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Cloak of Dreams:
  level: 6
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 round
  range: 5
  targets: area
  area: 5-ft radius around the caster
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  only: [living]
  zone: true
  outcomes:
    - { kind: condition, condition: asleep, lasts: 1 minute, when: [enter, turn] }
  summary: A living creature that starts its turn or stops beside the caster saves, every time, or sleeps for 1 minute; at −4 if it has scent. A wound or a standard action wakes it.
  byHand: Tick whoever is within 5 ft of the caster. A creature with scent saves at −4.

Confess:
  level: 2
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  range: close
  duration: 1 round
  save: will
  onSave: partial
  resistance: true
  choices: [It answers truly]
  outcomes:
    - { kind: damage, amount: (level / 2 up to 5)d6, onSave: half, choice: It lies or is silent }
    - { kind: condition, condition: sickened, lasts: 2d4 rounds, choice: It lies or is silent }
  summary: The target answers one question truly on its next action, or takes 1d6 for every two levels (5d6 at most) and is sickened for 2d4 rounds. A save halves the damage and spares it the sickness.

Coward's Lament:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  only: [living]
  summary: Each round that the target could attack the caster in melee and does not, it saves or takes a further −1 to AC, attacks and saves (−5 at most). Such an attack clears the penalty. It ends if the caster moves away.

Denounce:
  level: 4
  subschool: compulsion
  descriptors: [language-dependent, mind-affecting]
  somatic: false
  range: close
  targets: area
  area: 30-ft radius
  duration: 1 hour/level
  save: will
  resistance: true
  summary: Listeners who can see the creature that the caster accuses think two steps worse of it. Diplomacy to undo that is at −10.

Euphoric Tranquility:
  level: 8
  subschool: compulsion
  descriptors: [mind-affecting]
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  attack: touch
  outcomes:
    - {
        kind: reminder,
        text: 'it neither attacks nor casts, and moves at half speed; if attacked, a Will save frees it for a round',
        own: [turn, attack, spell],
        against: [attack roll],
      }
  summary: 'With no save, the target loves everyone: helpful, at half speed, and unable to attack or cast. When attacked it makes a Will save to act freely for 1 round, and otherwise backs away.'

Foe to Friend:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: immediate
  range: medium
  duration: 1 round
  save: will
  resistance: true
  only: [living]
  summary: An enemy about to attack an ally strikes whom the caster picks instead, or not at all. For 1 round it also helps the caster's side to flank.

Forced Repentance:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  outcomes:
    - { kind: condition, condition: prone, targetIs: [evil], endsOn: [damage] }
    - { kind: reminder, text: it does nothing but confess, own: [turn], targetIs: [evil], endsOn: [damage] }
  summary: An evil creature without the evil subtype falls prone and shouts out its sins. It stops if attacked, or if the caster leaves its sight.
  byHand: 'The evil subtype is immune. Any attack on it, or the caster’s going out of sight, ends it.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Frozen Note:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting, sonic]
  somatic: false
  range: 30
  targets: area
  area: 30-ft radius around the caster
  duration: concentration
  save: will
  onSave: partial
  resistance: true
  maxHd: level + 3
  zone: true
  outcomes:
    - { kind: condition, condition: paralysed, minHd: level - 3 }
    - { kind: condition, condition: paralysed, maxHd: level - 4, onSave: nothing }
  summary: Friend and foe alike save each round or stand paralysed and unaware, for up to 1 round a level. Those 4 or more HD under the caster level get no save, and those 4 or more over are immune; each barrier to the sound gives +2. It ends if the caster is hurt or does anything else.
  byHand: 'End it if the caster is hurt, moves or does anything else. +2 on the save for each barrier to the sound.'

Heroic Finale:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  save: will
  resistance: true
  harmless: true
  summary: Ends the caster's bardic performance, so that one creature under it takes a move or standard action at once.

Ill Omen:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  duration: 1 round/level
  resistance: true
  outcomes:
    - { kind: condition, condition: unlucky }
    - {
        kind: reminder,
        text: 'it ends after one d20, and one more for every five levels',
        own: [attack, save, check],
      }
  summary: The target's next d20, and one more for every five levels (five in all at most), is rolled twice for the worse result. One who knows of the spell can cancel one with a prayer, as a move action.
  byHand: Counting the rolls.

Instant Enemy:
  level: 3
  castingTime: swift
  range: close
  duration: 1 minute/level
  summary: One creature counts in every way as a kind of favoured enemy that the caster already has.

Knight's Calling:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  somatic: false
  range: close
  duration: 1 round
  save: will
  resistance: true
  summary: The target spends its turn walking toward the caster by a safe path. If it stops beside them, the caster gets an attack of opportunity.

Memory Lapse:
  level: 1
  descriptors: [mind-affecting]
  range: close
  save: will
  resistance: true
  only: [living]
  summary: The target forgets everything since its last turn began, which may allow a second try at Diplomacy, Intimidate or an opposed check.

Moonstruck:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: medium
  duration: 1 round/level
  save: will
  resistance: true
  only: [humanoid]
  outcomes:
    - { kind: condition, condition: dazed, lasts: 1 round }
    - { kind: condition, condition: confused }
    - { kind: modifier, stats: [str, con], amount: 2, type: morale }
    - { kind: modifier, stats: [will], amount: 1, type: morale }
    - { kind: modifier, stats: [ac], amount: 2, penalty: true }
    - { kind: condition, condition: berserk }
  summary: The victim drops what it holds, is dazed for 1 round, and grows a bite and two claws. It is then both raging and confused, favouring those weapons, and is dazed again in the last round.
  byHand: It drops what it holds and fights with a bite and two claws. It is dazed again in the last round.

Pied Piping:
  level: 6
  subschool: compulsion
  descriptors: [mind-affecting, sonic]
  somatic: false
  range: 90
  targets: area
  area: 90-ft radius around the caster
  duration: concentration
  afterConcentration: 1 round/level
  save: will
  resistance: true
  summary: Creatures with one bodily trait that the caster names save each round or follow the music, doing nothing else but defend themselves and avoid danger. It outlasts concentration by 1 round a level.

Rally Point:
  level: 1
  subschool: compulsion
  descriptors: [good, mind-affecting]
  range: 5
  targets: none
  area: 5-ft square
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  again: free
  outcomes:
    - {
        kind: modifier,
        stats: [attack, saves],
        amount: 2,
        type: morale,
        lasts: 1 round,
        targetIs: [good],
        when: [again],
      }
    - { kind: temp-hp, amount: 2 * level, lasts: 1 round, targetIs: [good], when: [again] }
  summary: A good creature that steps on the spot gains, once and for 1 round, +2 morale to attacks and saves and 2 temporary hit points a level.
  byHand: 'Use it on whoever steps there, once for each creature.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Righteous Vigor:
  level: 2
  subschool: compulsion
  descriptors: [mind-affecting]
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: Each melee hit gives the subject a further +1 morale to attack (+4 at most) and 1d8 temporary hit points (20 at most). A miss clears the attack bonus only.
  reason: Temporary hit points heal no damage.

Shared Wrath:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  targets: level
  duration: 1 minute
  save: will
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: reminder,
        text: 'against the chosen foe, +1 morale to hit and damage for every three levels (1 to 3); from level 12, twice the threat range',
        own: [attack],
      }
  summary: Against one named foe, the subjects have +1 morale for every three levels (+1 to +3) to attack, weapon damage and checks against its spell resistance. From level 12 their threat range doubles too.

Sleepwalk:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: 1 round
  duration: 1 hour/level
  save: will
  resistance: true
  summary: A sleeping or unconscious creature walks where it is led, one move a round at half speed, and is otherwise helpless. Damage gives it a new save, which may end the spell. Walking does not worsen its wounds.

Stay the Hand:
  level: 4
  subschool: compulsion
  descriptors: [mind-affecting]
  castingTime: immediate
  range: medium
  duration: 1 round/level
  save: will
  onSave: partial
  resistance: true
  summary: A creature about to strike in melee loses its action, or on a save attacks at −5 to hit and damage. Either way it then has −2 to both against that same victim.

Stunning Finale:
  level: 5
  subschool: compulsion
  descriptors: [mind-affecting]
  range: close
  targets: 3
  duration: 1 round
  save: fort
  onSave: partial
  resistance: true
  outcomes:
    - { kind: condition, condition: stunned }
    - { kind: condition, condition: staggered, onSave: only }
  summary: Ends the caster's bardic performance, which it needs. The targets are stunned for 1 round, or staggered if they save.
  byHand: It ends the bardic performance.

Unwitting Ally:
  level: 0
  subschool: charm
  descriptors: [mind-affecting]
  range: close
  duration: 1 round
  save: will
  resistance: true
  only: [living]
  summary: For flanking, the target counts as the caster's ally and not as its own side's. It does nothing else to help.

Wrath:
  level: 1
  subschool: compulsion
  descriptors: [mind-affecting]
  range: personal
  targets: self
  duration: 1 minute
  outcomes:
    - {
        kind: reminder,
        text: 'against the chosen foe, +1 morale to hit and damage for every three levels (1 to 3); from level 12, twice the threat range',
        own: [attack],
      }
  summary: Against one foe in sight, the caster has +1 morale for every three levels (+1 to +3) to attack, weapon damage and checks against its spell resistance. From level 12 their threat range doubles too.
