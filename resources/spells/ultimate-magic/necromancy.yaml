Animate Dead, Lesser:
  level: 3
  descriptors: [evil]
  targets: none
  summary: One Small or Medium corpse rises as a plain skeleton or zombie that obeys the caster.
  verdict: prohibited
  under: life-and-death
  reason: It makes undead.

Astral Projection, Lesser:
  level: 5
  castingTime: 30 minutes
  targets: 1 + level / 2
  duration: special
  resistance: true
  harmless: true
  summary: The caster and one companion for every two levels leave their bodies for the Astral Plane, and can go on to no other.
  verdict: prohibited
  under: planar
  reason: It travels to another plane.

Aura of Doom:
  level: 4
  descriptors: [emotion, fear, mind-affecting]
  range: personal
  targets: area
  area: 20-ft radius around the caster
  duration: 10 minutes/level
  save: will
  resistance: true
  zone: true
  outcomes:
    - { kind: condition, condition: shaken, when: [cast, enter], on: foes }
  summary: Anyone but an ally is shaken within 20 ft of the caster, with a save each time that it comes in.
  byHand: Tick the foes within 20 ft of the caster.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Contagion, Greater:
  level: 6
  descriptors: [disease, evil]
  range: close
  save: fort
  resistance: true
  only: [living]
  outcomes:
    - { kind: affliction, affliction: Blinding sickness, choice: Blinding sickness }
    - { kind: affliction, affliction: Bubonic plague, choice: Bubonic plague }
    - { kind: affliction, affliction: Cackle fever, choice: Cackle fever }
    - { kind: affliction, affliction: Filth fever, choice: Filth fever }
    - { kind: affliction, affliction: Leprosy, choice: Leprosy }
    - { kind: affliction, affliction: Mindfire, choice: Mindfire }
    - { kind: affliction, affliction: Red ache, choice: Red ache }
    - { kind: affliction, affliction: Shakes, choice: Shakes }
    - { kind: affliction, affliction: Slimy doom, choice: Slimy doom }
  summary: The target sickens at once with a disease from contagion's list. No run of saves cures it, and magic must beat its DC + 5.
  byHand: 'No number of saves cures it: put it back if they do. Magic cures it at the DC + 5.'
  verdict: ask
  under: life-and-death
  reason: Necromancy that brings disease. Its only tie to alignment is its descriptor.

Curse, Major:
  level: 6
  descriptors: [curse]
  range: close
  duration: permanent
  save: will
  resistance: true
  choices: [Another curse]
  outcomes:
    - {
        kind: modifier,
        stats: [attack, saves, skills, ability-checks],
        amount: 4,
        penalty: true,
        choice: −4 to rolls,
      }
    - { kind: modifier, stats: [str], amount: 6, penalty: true, choice: −6 Strength }
    - { kind: modifier, stats: [dex], amount: 6, penalty: true, choice: −6 Dexterity }
    - { kind: modifier, stats: [con], amount: 6, penalty: true, choice: −6 Constitution }
    - { kind: modifier, stats: [int], amount: 6, penalty: true, choice: −6 Intelligence }
    - { kind: modifier, stats: [wis], amount: 6, penalty: true, choice: −6 Wisdom }
    - { kind: modifier, stats: [cha], amount: 6, penalty: true, choice: −6 Charisma }
    - { kind: reminder, text: on a d100 of 50 or less it loses this turn, own: [turn], choice: Lost turns }
  summary: 'Bestow curse at a distance: −6 to one ability, −4 on attacks, saves and checks, or an even chance of losing each turn. Lifting it is 5 harder than its DC.'
  byHand: Removing it is 5 harder than its DC.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Cursed Earth:
  level: 9
  descriptors: [curse, evil]
  castingTime: 10 minutes
  targets: none
  area: 1-mile radius
  duration: permanent
  summary: 'The land suffers one curse: crops are halved; or its dead, Small and larger, rise as zombies after a day; or all there make a Fortitude save each dusk against a chosen disease.'
  verdict: prohibited
  under: life-and-death
  reason: It blights the land, and can make undead.

Decompose Corpse:
  level: 1
  save: fort
  resistance: true
  countsAs: [objects]
  attack: touch
  outcomes:
    - {
        kind: modifier,
        stats: [attack, damage, saves, skills, ability-checks, ac],
        amount: 2,
        penalty: true,
        lasts: 1 minute,
        only: [undead],
        targetIsNot: [incorporeal],
      }
  summary: Strips a corpse, up to Huge, to clean bones. A fleshy undead is instead at −2 on its rolls, AC and CMD for 1 minute.
  byHand: A skeleton is unaffected. A corpse is stripped to the bone.
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Eldritch Fever:
  level: 3
  descriptors: [curse, disease, evil]
  range: close
  save: fort
  resistance: true
  summary: The target catches eldritch ague, a spellblight.
  verdict: ask
  under: life-and-death
  reason: Necromancy that brings disease. Its only tie to alignment is its descriptor.

Epidemic:
  level: 7
  descriptors: [disease, evil]
  range: close
  save: fort
  resistance: true
  only: [living]
  outcomes:
    - { kind: affliction, affliction: Blinding sickness, choice: Blinding sickness }
    - { kind: affliction, affliction: Bubonic plague, choice: Bubonic plague }
    - { kind: affliction, affliction: Cackle fever, choice: Cackle fever }
    - { kind: affliction, affliction: Filth fever, choice: Filth fever }
    - { kind: affliction, affliction: Leprosy, choice: Leprosy }
    - { kind: affliction, affliction: Mindfire, choice: Mindfire }
    - { kind: affliction, affliction: Red ache, choice: Red ache }
    - { kind: affliction, affliction: Shakes, choice: Shakes }
    - { kind: affliction, affliction: Slimy doom, choice: Slimy doom }
  summary: The target sickens as by contagion, and passes the disease on, at its usual DC, by touch or by an hour in close quarters. Once well, it stays catching for one more interval.
  byHand: 'It spreads by touch, or in an hour at close quarters, at the disease’s own DC.'
  verdict: ask
  under: life-and-death
  reason: Necromancy that brings disease. Its only tie to alignment is its descriptor.

False Life, Greater:
  level: 4
  range: personal
  targets: self
  duration: 1 hour/level
  outcomes:
    - { kind: temp-hp, amount: 2d10 + (level up to 20) }
  summary: The caster has 2d10 + 1 a level (+20 at most) temporary hit points, which do not add to false life's.
  verdict: ask
  under: life-and-death
  reason: Necromancy that borrows a semblance of life, though it heals nothing.

Familiar Melding:
  level: 4
  range: medium
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: The caster's mind rides their familiar's body, while their own lies as if dead. Going back is a standard action, within range. If the familiar dies out of range, so does the caster.
  verdict: ask
  under: life-and-death
  reason: Necromancy that moves souls between bodies.

Fungal Infestation:
  level: 3
  descriptors: [disease]
  duration: 1d3 days
  save: fort
  resistance: true
  attack: touch
  outcomes:
    - { kind: ability-damage, ability: cha, amount: 1d3 }
    - { kind: reminder, text: any physical attack on it adds 1d6 bleed, against: [attack] }
  summary: 1d3 Charisma damage, and every physical attack on the softened flesh adds 1d6 bleed.
  byHand: The bleeding.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Haunting Choir:
  level: 3
  descriptors: [mind-affecting, pain]
  range: close
  targets: area
  area: 30-ft radius
  duration: concentration
  afterConcentration: 2 rounds
  save: will
  resistance: true
  zone: true
  outcomes:
    - {
        kind: modifier,
        stats: [attack, skills, ability-checks],
        amount: 2,
        penalty: true,
        when: [cast, enter],
        lingers: 2 rounds,
      }
  summary: Phantom singers put those within 30 ft at −2 on attacks, skills and ability checks, and for 2 rounds after they leave. It lasts 2 rounds after concentration ends.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Howling Agony:
  level: 3
  descriptors: [death, pain]
  range: close
  targets: level
  duration: 1 round/level
  save: fort
  resistance: true
  only: [living]
  outcomes:
    - { kind: modifier, stats: [ac, attack, ref], amount: 2, penalty: true }
    - { kind: modifier, stats: [damage], amount: 2, penalty: true, against: [melee] }
    - {
        kind: reminder,
        text: a move action spent screaming lifts the penalties for the rest of the turn,
        own: [turn],
      }
    - { kind: reminder, text: it needs a concentration check at this spell’s DC, own: [spell] }
  summary: Each target is at −2 on AC, attacks, melee damage and Reflex, and casts only with a concentration check at this spell's DC. A move action spent screaming lifts all that for the turn.
  verdict: prohibited
  under: life-and-death
  reason: It is a death effect.

Interrogation:
  level: 1
  descriptors: [evil, pain]
  castingTime: 1 round
  duration: 1 minute/level
  save: fort
  resistance: true
  only: [living]
  summary: One question for every two levels. Each refusal deals 1d4 + the caster's Wisdom bonus, and lies are at −4 on Bluff.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death. Its only tie to alignment is its descriptor.

Interrogation, Greater:
  level: 4
  descriptors: [evil, pain]
  castingTime: 1 round
  duration: 1 minute/level
  save: fort
  resistance: true
  only: [living]
  summary: One question a level. Each refusal deals 1d8 + the caster's Wisdom bonus, and lies are at −4 on Bluff.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death. Its only tie to alignment is its descriptor.

Ki Leech:
  level: 3
  descriptors: [evil]
  range: personal
  targets: self
  duration: 1 minute/level
  summary: Each confirmed critical on a living foe, or blow that drops one to 0, gives back 1 ki, so long as the pool is not empty.
  verdict: ask
  under: life-and-death
  reason: Necromancy that draws on another's life.

Marionette Possession:
  level: 3
  range: medium
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: The caster's mind steers a willing creature's body, without its special abilities, while their own lies helpless. Going back is a standard action. If the host dies out of range, so does the caster.
  verdict: ask
  under: life-and-death
  reason: Necromancy that moves souls between bodies.

Orb of the Void:
  level: 8
  range: close
  targets: area
  area: 1-ft sphere
  duration: 1 round/level
  save: fort
  resistance: true
  again: move
  outcomes:
    - { kind: condition, condition: energy-drained, lasts: 24 hours, only: [living] }
    - { kind: temp-hp, amount: 2d4 * 5, lasts: 1 hour, only: [undead], onSave: nothing }
  summary: A sphere moves 30 ft for a move action. A living creature that shares its space saves or gains a negative level, which a second failure a day later makes permanent. Undead there gain 2d4 × 5 temporary hit points for an hour.
  byHand: 'When the day is up, each negative level needs a Fortitude save, or becomes permanent.'
  verdict: ask
  under: life-and-death
  reason: Necromancy that saps the living with negative energy.

Pernicious Poison:
  level: 2
  descriptors: [poison]
  duration: 10 minutes/level
  resistance: true
  attack: touch
  outcomes:
    - { kind: modifier, stats: [saves], amount: 4, penalty: true, against: [poison] }
  summary: The target's saves against poison, and tries at curing it, are at −4, and each poison runs two intervals longer.
  byHand: 'A poison runs two steps longer, and tries to cure it are at −4.'
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Persuasive Goad:
  level: 1
  descriptors: [pain]
  range: close
  duration: 1 minute
  save: fort
  resistance: true
  outcomes:
    - { kind: damage, amount: 1d6, nonlethal: true }
    - { kind: reminder, text: +4 circumstance to Intimidate the goaded, own: [check], on: caster }
  summary: 1d6 nonlethal, and for 1 minute the caster has +4 circumstance to Intimidate the target.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Plague Carrier:
  level: 5
  descriptors: [disease, evil]
  duration: 1 hour/level
  save: fort
  resistance: true
  harmless: true
  summary: The subject's natural attacks spread filth fever, at DC 10 + half its HD + its Constitution modifier.
  verdict: ask
  under: life-and-death
  reason: Necromancy that brings disease. Its only tie to alignment is its descriptor.

Plague Storm:
  level: 7
  descriptors: [disease, evil]
  range: medium
  targets: area
  area: 20-ft radius, 20 ft high
  duration: 1 minute/level
  save: fort
  summary: A fog rolls 10 ft a round away from the caster, sinking into hollows. Those in it who fail sicken at once with one chosen disease, whose DC is 2 higher.
  verdict: ask
  under: life-and-death
  reason: Necromancy that brings disease. Its only tie to alignment is its descriptor.

Possess Object:
  level: 5
  range: medium
  targets: none
  duration: 1 hour/level
  save: will
  resistance: true
  summary: The caster's mind moves into an object and animates it, unable to speak or cast. Their body lies as if dead, with its afflictions paused.
  verdict: ask
  under: life-and-death
  reason: Necromancy that moves souls between bodies.

Ray of Sickening:
  level: 1
  range: close
  duration: 1 minute/level
  save: fort
  resistance: true
  attack: ray
  outcomes:
    - { kind: condition, condition: sickened }
  summary: The target is sickened, unless it saves.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Restore Corpse:
  level: 1
  targets: none
  summary: Puts rotten flesh back on the bones of a corpse, up to Medium, enough to make a zombie of it.
  verdict: ask
  under: life-and-death
  reason: Necromancy that only remakes a body.

Sands of Time:
  level: 3
  duration: 10 minutes/level
  resistance: true
  attack: touch
  outcomes:
    - { kind: damage, amount: 3d6 + (level up to 15), only: [undead, construct] }
    - {
        kind: modifier,
        stats: [str, dex, con],
        amount: 1,
        penalty: true,
        only: [living],
        choice: 'Adult, or age unknown',
      }
    - {
        kind: modifier,
        stats: [str, dex, con],
        amount: 2,
        penalty: true,
        only: [living],
        choice: Middle-aged,
      }
    - { kind: modifier, stats: [str, dex, con], amount: 3, penalty: true, only: [living], choice: Old }
  summary: A mortal ages one category, with its physical penalties and none of its gains. A thing, construct or undead instead takes 3d6 + 1 a level (+15 at most).
  byHand: The ageless and the venerable are unchanged.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Skinsend:
  level: 2
  castingTime: 1 minute
  range: personal
  targets: self
  duration: 1 hour/level
  summary: The caster's skin walks off as a construct with half their hit points, Strength 3, compression and DR 10/piercing or slashing. The body lies helpless at 0 until it returns, or regeneration or heal regrows it. The caster dies with whichever holds their mind.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Steal Voice:
  level: 2
  somatic: false
  range: medium
  duration: permanent
  save: fort
  resistance: true
  summary: The target has caster croak, a spellblight that chokes its voice.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Temporary Resurrection:
  level: 7
  castingTime: 10 minutes
  duration: 24 hours
  summary: One who died within 48 hours lives for a day, with a negative level, then dies again. It works only once before a true raising.
  verdict: prohibited
  under: life-and-death
  reason: It brings back the dead.

Toxic Gift:
  level: 3
  descriptors: [poison]
  save: fort
  resistance: true
  attack: touch
  only: [living]
  summary: The target suffers one poison that is now in the caster, at this spell's DC.
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.

Unshakable Chill:
  level: 2
  descriptors: [cold]
  range: close
  duration: 10 minutes/level
  save: fort
  resistance: true
  outcomes:
    - { kind: damage, amount: 1d6, type: cold, nonlethal: true }
  summary: 1d6 nonlethal cold, and then the target saves every 10 minutes, as in severe cold, or takes more.
  byHand: 'Severe cold goes on: a save every 10 minutes, at DC 15 and 1 more each time, and fatigue while the damage lasts.'
  verdict: ask
  under: life-and-death
  reason: Necromancy, though it has no hold on life or death.
