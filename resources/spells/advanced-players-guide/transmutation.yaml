Absorbing Touch:
  level: 3
  verbal: false
  targets: none
  duration: 1 day/level
  save: fort
  onSave: later
  summary: One mundane, lifeless thing of up to 1 lb a level sinks into the caster's hand, safe from targeting but still weighing as much, until dismissed. Whoever holds the thing may save. A hand keeps one item.

Accelerate Poison:
  level: 2
  save: fort
  resistance: true
  summary: One poison already in the victim skips its onset. If it has none, it calls for two saves and hurts twice in each interval, over half the time. The cure is unchanged.

Alchemical Allocation:
  level: 2
  verbal: false
  range: personal
  targets: self
  duration: 1 round
  summary: A potion or elixir drunk in the next round has its full effect, and is spat back into its flask unspent.

Allfood:
  level: 2
  targets: none
  save: will
  onSave: later
  resistance: true
  summary: A mundane object of up to 5 lb a level becomes bland food, each pound a day's meals for someone Medium. It is as hard as before for anything but eating.

Alter Winds:
  level: 1
  descriptors: [air]
  castingTime: 1 minute
  targets: none
  area: 10-ft radius
  duration: 1 hour/level
  save: will
  onSave: later
  resistance: true
  summary: Natural wind around a fixed point rises or drops one step. It works on light wind, moderate from level 4, strong from 10 and severe from 16.
  reason: It draws on local wind.

Amplify Elixir:
  level: 3
  verbal: false
  range: personal
  targets: self
  duration: 1 round/level
  summary: Potions and elixirs that the caster drinks have their rolled figures raised by half, or last twice as long if nothing is rolled.

Ant Haul:
  level: 1
  duration: 2 hours/level
  save: fort
  resistance: true
  harmless: true
  summary: The subject can carry three times as much. Its Strength and its armour's penalties do not change.

Aspect of the Bear:
  level: 2
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: modifier, stats: [ac], amount: 2, type: natural-enhancement }
    - { kind: modifier, stats: [cmb], amount: 2, type: enhancement }
  summary: +2 enhancement to natural armour and to manoeuvre checks. The caster's bull rushes, grapples and overruns do not provoke.
  byHand: 'Its bull rushes, grapples and overruns do not provoke.'

Aspect of the Falcon:
  level: 1
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: modifier, stats: [perception], amount: 3, type: competence }
    - { kind: modifier, stats: [ranged-attack], amount: 1, type: competence }
    - { kind: reminder, text: its bows and crossbows are 19–20/×3, own: [attack] }
  summary: +3 competence to Perception and +1 competence to ranged attacks. The caster's bows and crossbows threaten on 19–20 for ×3, which does not add to keen or the like.
  byHand: The criticals of bows and crossbows.

Aspect of the Stag:
  level: 4
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - {
        kind: reminder,
        text: '+2 dodge against an attack of opportunity, and an antler blow back if it hits',
        against: [attack roll],
      }
  summary: '+20 ft speed, free passage through undergrowth, and +2 dodge AC against attacks of opportunity. When one hits, the caster may gore back as an immediate action: base attack + Strength or Dexterity, for 1d8 + Strength (1d6 if Small), 19–20.'

Aspect of the Wolf:
  level: 5
  subschool: polymorph
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: modifier, stats: [str, dex], amount: 4, type: enhancement }
    - { kind: modifier, stats: [cmb], amount: 2, type: enhancement, against: [trip] }
  summary: +4 enhancement to Strength and Dexterity, scent, and +2 enhancement to trips, which the caster may make as a swift action without provoking.
  byHand: 'Scent, and a trip as a swift action that does not provoke.'

Blessing of Fervor:
  level: 4
  range: close
  targets: level
  duration: 1 round/level
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: reminder,
        text: 'it picks one for this round: +30 ft; standing as a swift action; an extra swing; +2 to hit, AC and Reflex; or free metamagic up to 2nd level',
        own: [turn],
      }
  summary: 'Each turn, each ally picks one: +30 ft speed; standing as a swift action without provoking; one more swing in a full attack; +2 to attack with +2 dodge to AC and Reflex; or a free Enlarge, Extend, Silent or Still on a spell of up to level 2. It does not add to haste.'

Blessing of the Salamander:
  level: 5
  subschool: polymorph
  duration: 1 round/level
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: healing, amount: 5, when: [turn] }
    - { kind: modifier, stats: [resist-fire], amount: 20 }
    - { kind: modifier, stats: [cmd], amount: 2, type: competence }
  summary: The subject has +2 competence to CMD, resists 20 fire, and has fast healing 5.
  verdict: prohibited
  under: healing
  reason: It heals damage.

Bloodhound:
  level: 2
  range: personal
  targets: self
  duration: 1 hour/level
  summary: The caster has scent, +8 competence to Perception by smell and +4 to tracking by it, and sniffs out poison at DC 20. Saves against stenches are at −4.

Bomber's Eye:
  level: 1
  verbal: false
  range: personal
  targets: self
  duration: 1 round/level
  summary: The caster's thrown weapons reach 10 ft further and have +1 insight to attack.

Borrow Skill:
  level: 1
  verbal: false
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: For one check made before it ends, the caster uses the subject's ranks in a skill, with their own ability modifier and class-skill bonus.

Brand:
  level: 0
  duration: 1 day/level
  save: fort
  resistance: true
  attack: touch
  outcomes:
    - { kind: damage, amount: 1 }
  summary: Burns a mark of up to six characters into bare skin, for 1 damage. Scraping it off deals 1d6, and it comes back when that heals.
  byHand: The mark.

Brand, Greater:
  level: 4
  castingTime: 1 round
  duration: permanent
  save: fort
  resistance: true
  attack: touch
  countsAs: [cannot be dispelled]
  outcomes:
    - { kind: damage, amount: 1d6 }
  summary: Burns in a mark, for 1d6 damage, that resists scraping and dispelling. Within 30 ft of a visible symbol of the caster's faith it shines like a torch and sickens its bearer. It lifts as mark of justice does.
  byHand: The mark. It sickens its bearer within 30 ft of a symbol of the caster’s faith.

Break:
  level: 1
  range: close
  targets: none
  save: fort
  onSave: later
  resistance: true
  summary: An object of up to Medium size saves or is broken. One already broken is destroyed instead.

Bristle:
  level: 1
  duration: 1 minute/level
  save: fort
  resistance: true
  harmless: true
  summary: As a swift action each turn, the subject may trade natural armour for as much enhancement to its natural attacks' damage, up to 1 for every three levels (5 at most).

Calcific Touch:
  level: 4
  descriptors: [earth]
  targets: level
  duration: 1 round/level
  save: fort
  onSave: partial
  resistance: true
  attack: touch
  again: standard
  outcomes:
    - { kind: ability-damage, ability: dex, amount: 1d4, onSave: nothing }
    - { kind: condition, condition: slowed, lasts: 1 round }
  summary: One touch a round deals 1d4 Dexterity damage and, on a failed save, slows for 1 round. At Dexterity 0 the victim is stone until stone to flesh, restoration or break enchantment frees it.
  byHand: One touch a round. At 0 Dexterity the target is petrified.

Crafter's Curse:
  level: 1
  range: close
  duration: 1 day/level
  save: will
  resistance: true
  outcomes:
    - { kind: modifier, stats: [craft], amount: 5, penalty: true }
  summary: Every Craft check that the victim makes is at −5.

Crafter's Fortune:
  level: 1
  range: close
  duration: 1 day/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [craft], amount: 5, type: luck }
  summary: The subject's next Craft check has +5 luck.
  byHand: End it after one Craft check.

Cup of Dust:
  level: 3
  range: close
  duration: 1 day/level
  save: fort
  resistance: true
  summary: 'A curse of thirst that no drink eases: the victim dehydrates, though the nonlethal damage never passes its hit points. Remove curse or break enchantment lifts it.'

Dancing Lantern:
  level: 1
  descriptors: [fire, light]
  targets: none
  duration: 1 hour/level
  summary: A lantern burns without oil and floats along within 5 ft of the caster. It carries nothing.
  reason: Spells that make light are allowed.

Delayed Consumption:
  level: 5
  verbal: false
  range: personal
  targets: self
  duration: 1 day/level
  summary: An extract of up to level 4, drunk in the next round, waits inside the caster until released as an immediate action. Only one can wait at a time.

Devolution:
  level: 3
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  summary: An eidolon loses one evolution, and another for every five levels, costliest first, along with whatever depended on them.
  verdict: prohibited
  under: planar
  reason: It affects an eidolon, a creature from another plane.

Divine Vessel:
  level: 8
  descriptors: [chaotic, evil, good, lawful]
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: size, steps: 1, str: 6, con: 6, natural: 3 }
    - { kind: modifier, stats: [sr], amount: 12 + level }
    - { kind: modifier, stats: [saves], amount: 4, against: [poison] }
    - { kind: modifier, stats: [con], amount: 2, choice: Anarchic }
    - { kind: defence, defence: dr, against: [weapon damage], unless: [lawful], points: 10, choice: Anarchic }
    - { kind: modifier, stats: [resist-acid, resist-electricity, resist-sonic], amount: 10, choice: Anarchic }
    - { kind: weapon, every: true, counts: [chaotic], choice: Anarchic }
    - { kind: modifier, stats: [str], amount: 2, choice: Axiomatic }
    - {
        kind: defence,
        defence: dr,
        against: [weapon damage],
        unless: [chaotic],
        points: 10,
        choice: Axiomatic,
      }
    - { kind: modifier, stats: [resist-cold, resist-electricity, resist-fire], amount: 10, choice: Axiomatic }
    - { kind: weapon, every: true, counts: [lawful], choice: Axiomatic }
    - { kind: modifier, stats: [dex], amount: 2, choice: Celestial }
    - { kind: defence, defence: dr, against: [weapon damage], unless: [evil], points: 10, choice: Celestial }
    - { kind: modifier, stats: [resist-acid, resist-cold, resist-electricity], amount: 10, choice: Celestial }
    - { kind: weapon, every: true, counts: [good], choice: Celestial }
    - { kind: modifier, stats: [str], amount: 2, choice: Fiendish }
    - { kind: defence, defence: dr, against: [weapon damage], unless: [good], points: 10, choice: Fiendish }
    - { kind: modifier, stats: [resist-acid, resist-cold, resist-fire], amount: 10, choice: Fiendish }
    - { kind: weapon, every: true, counts: [evil], choice: Fiendish }
  summary: 'The caster grows a size: +6 size to Strength and Constitution, +3 natural armour, darkvision, SR 12 + level, +4 against poison, flight at 60 ft, aligned attacks and DR 10 against all but the opposite alignment. Anarchic adds +2 Con, a 2d6 bite, blindsense and resistance 10 to acid, electricity and sonic; axiomatic +2 Str, two 1d6 slams, and cold, electricity and fire; celestial +2 Dex, two slams, and acid, cold and electricity; fiendish +2 Str, two 1d6 claws, and acid, cold and fire.'
  byHand: 'Reach, flying, senses and the aspect’s natural attacks.'
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Elude Time:
  level: 5
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: condition, condition: helpless }
    - {
        kind: defence,
        defence: immune,
        against: [damage, ability damage, ability drain, energy drain, poison, disease, death],
      }
  summary: Time stops for the caster, for a span chosen beforehand. Nothing can harm them until it ends or is dispelled.
  byHand: End it at the time that the caster chose.

Enemy Hammer:
  level: 6
  range: long
  duration: 1 round/level
  save: fort
  onSave: later
  resistance: true
  summary: 'For a standard action each round, the victim saves or is hurled at something within 30 ft, losing its turn and landing prone; +4 if it does nothing but resist. The attack is caster level + Intelligence or Charisma, and both take damage by its size: 2d6 if Medium; 1d10, 1d8, 1d6 and 1d4 for each size down; 2d8, 2d10, 3d6 and 3d8 for each size up.'

Enter Image:
  level: 3
  range: 50 * level
  targets: none
  duration: concentration
  summary: The caster dimly senses what goes on near every likeness of them in range (Perception DCs +10). They may enter one to speak and gesture through it, leaving their body helpless until they return as an immediate action.

Evolution Surge:
  level: 3
  duration: 1 minute/level
  save: will
  harmless: true
  summary: The caster's eidolon gains one new evolution worth up to 4 points, if it qualifies.
  verdict: prohibited
  under: planar
  reason: It affects an eidolon, a creature from another plane.

Evolution Surge, Greater:
  level: 4
  duration: 1 minute/level
  save: will
  harmless: true
  summary: The caster's eidolon gains two new evolutions worth up to 6 points together, if it qualifies.
  verdict: prohibited
  under: planar
  reason: It affects an eidolon, a creature from another plane.

Evolution Surge, Lesser:
  level: 2
  duration: 1 minute/level
  save: will
  harmless: true
  summary: The caster's eidolon gains one new evolution worth up to 2 points, if it qualifies.
  verdict: prohibited
  under: planar
  reason: It affects an eidolon, a creature from another plane.

Expeditious Excavation:
  level: 1
  descriptors: [earth]
  range: close
  targets: area
  area: 5-ft cube
  save: ref
  summary: Scoops out loose earth, but not rock or a tunnel. Someone Medium or smaller standing there saves or falls prone in the hole (Climb DC 5). The dust may conceal that square and its neighbours for 1 round.

Feast of Ashes:
  level: 2
  range: close
  duration: 2 days/level
  save: fort
  resistance: true
  summary: 'A curse of hunger that no food eases: the victim starves, though the nonlethal damage never passes its hit points. Eating nauseates it for 1 round (Fortitude DC 12). Remove curse or break enchantment lifts it.'

Feather Step:
  level: 1
  range: close
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  summary: Difficult terrain does not slow the subject, or stop its 5-ft steps.

Feather Step, Mass:
  level: 3
  range: close
  targets: level
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  summary: Difficult terrain does not slow the subjects, or stop their 5-ft steps.

Fiery Body:
  level: 9
  descriptors: [fire]
  somatic: false
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - {
        kind: defence,
        defence: immune,
        against:
          [
            fire,
            blindness,
            critical hits,
            ability damage,
            deafness,
            disease,
            electricity,
            poison,
            stunning,
            inhaled,
          ],
      }
    - { kind: defence, defence: half, against: [acid] }
    - { kind: defence, defence: vulnerable, against: [cold] }
    - { kind: modifier, stats: [dex], amount: 6, type: enhancement }
    - { kind: reminder, text: fire heals it 1 for every 3 points, against: [fire] }
    - { kind: reminder, text: its fire spells have +1 DC, own: [spell] }
    - { kind: reminder, text: an unarmed blow adds 3d6 fire, own: [attack] }
  summary: 'The caster becomes flame: +6 enhancement to Dexterity, flight at 40 ft, +3d6 fire on unarmed blows, +1 DC on fire spells, and onlookers are dazzled. Fire heals 1 for every 3 it would deal; acid deals half and cold half again. Immune to criticals, ability damage, blindness, deafness, disease, drowning, poison, stunning and electricity (which the book also says is halved). Water deals 2d6 a round, and its steam gives a 50% miss chance.'
  byHand: 'Flying, dazzling onlookers, and what water does to it.'
  verdict: ask
  under: energy
  reason: It turns the caster to fire, which also heals them.

Firebrand:
  level: 7
  descriptors: [fire]
  range: close
  targets: level / 4 at least 1
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: weapon, every: true, extra: 1d6 fire }
    - { kind: reminder, text: the caster’s own fire spells do it no harm, against: [spell and fire] }
  summary: Marked allies shine like torches, add 1d6 fire to every weapon hit, and are safe from the caster's fire spells. Each may spend the mark as a swift action on a 30-ft ray for 6d6 fire.
  byHand: 'Its bearer may end it as a swift action, for a ray of 6d6 fire within 30 ft.'
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Firefall:
  level: 4
  descriptors: [fire]
  range: long
  targets: area
  area: 60-ft radius around a fire
  save: ref
  onSave: half
  outcomes:
    - { kind: damage, amount: 5d6, type: fire }
    - { kind: ongoing-damage, amount: 1d6, type: fire, save: ref, dc: 15 }
  summary: An existing fire erupts and goes out. Those within 60 ft take 5d6 fire and catch alight; Reflex halves it and stops the burning. All within 120 ft make a Will save or are blind for 1d4+1 rounds. A fire creature used as the source takes 1 a level.
  byHand: 'All within 120 ft make a Will save, or are blind for 1d4+1 rounds.'
  reason: It draws on a fire that is already burning.

Flames of the Faithful:
  level: 2
  descriptors: [fire]
  somatic: false
  duration: 1 round/level
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: weapon, of: [manufactured], extra: 1d6 fire }
  summary: The caster's weapon deals an extra 1d6 fire while it stays in their hand, and is flaming burst during a judgment. It does not add to a weapon's own flame.
  byHand: With a judgment it is flaming burst. It adds nothing to a weapon that flames already.
  verdict: ask
  under: energy
  reason: It makes fire from nothing.

Fluid Form:
  level: 6
  descriptors: [water]
  verbal: false
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: defence, defence: dr, against: [weapon damage], unless: [slashing], points: 10 }
  summary: 'The caster turns half liquid: DR 10/slashing, 10 ft more reach, swimming at 60 ft, breathing water, the water subtype, and passage through any crack with their gear.'
  byHand: '10 ft more reach, swimming, and passing through cracks.'

Fly, Mass:
  level: 7
  range: close
  targets: level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [fly], amount: level / 2 }
  summary: The subjects fly at 60 ft (40 in medium or heavy armour or load), adding half the caster level to Fly. When it ends they sink gently for 1d6 rounds.
  byHand: The flying itself.

Ghostbane Dirge:
  level: 2
  range: close
  duration: 1 round/level
  save: will
  resistance: true
  summary: An incorporeal creature half solidifies, taking half damage from mundane attacks and all of it from magic.
  verdict: ask
  under: life-and-death
  reason: Most incorporeal creatures are undead.

Ghostbane Dirge, Mass:
  level: 5
  range: close
  targets: level
  duration: 1 round/level
  save: will
  resistance: true
  summary: Incorporeal creatures half solidify, taking half damage from mundane attacks and all of it from magic.
  verdict: ask
  under: life-and-death
  reason: Most incorporeal creatures are undead.

Glide:
  level: 2
  range: personal
  targets: self
  duration: 1 minute/level
  summary: The caster falls unharmed and may drift 5 ft sideways for each foot of drop, 60 ft a round. It ends on landing.

Gravity Bow:
  level: 1
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: weapon, of: [bow], every: true, larger: 1 }
  summary: Shots from the bows and crossbows that the caster carries hit as if a size larger (1d8 becomes 2d6), in their hands only.

Hidden Speech:
  level: 2
  descriptors: [language-dependent]
  range: close
  targets: 1 + level
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: Subjects who share a language have +10 competence to Bluff for passing secret messages among them. Eavesdroppers' Sense Motive is at −5.

Honeyed Tongue:
  level: 1
  somatic: false
  range: personal
  targets: self
  duration: 10 minutes/level
  summary: The caster rolls Diplomacy twice to sway an attitude and keeps the better; a result that worsens it hints at the magic. Or it gives +5 competence to gathering information.

Innocence:
  level: 1
  range: personal
  targets: self
  duration: 1 minute/level
  summary: +10 competence to Bluff, only for persuading others that the caster is blameless.

Keen Senses:
  level: 1
  somatic: false
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [perception], amount: 2, type: competence }
  summary: +2 competence to Perception, and low-light vision, or twice its reach for one who has it.
  byHand: Low-light vision.

Lead Blades:
  level: 1
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - { kind: weapon, of: [manufactured and melee], every: true, larger: 1 }
  summary: The melee weapons that the caster carries hit as if a size larger (1d8 becomes 2d6), in their hands only.

Lily Pad Stride:
  level: 3
  range: long
  targets: none
  duration: 10 minutes/level
  summary: The caster walks on water, leaving pads that others no larger can follow at half speed with Acrobatics DC 10 each round (−5 for full speed). Each one who falls through puts −5 on that stretch.

Lockjaw:
  level: 2
  duration: 1 round/level
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [cmb], amount: 4, against: [grapple] }
    - { kind: reminder, text: the chosen natural attack has grab, own: [attack] }
  summary: One of the subject's natural attacks gains grab, with its +4 to grapple. While holding on, it can attack only the creature held.
  byHand: The free grapple on a hit.

Natural Rhythm:
  level: 2
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: Each natural attack that hits a foe adds +1 to the subject's natural damage against it (+5 at most). A miss clears the bonus.

Nature's Exile:
  level: 3
  duration: permanent
  save: will
  resistance: true
  attack: touch
  countsAs: [curse]
  outcomes:
    - { kind: modifier, stats: [survival], amount: 10, penalty: true }
  summary: 'A curse: animals start out hostile to the victim, its Survival is at −10, and its animal companion has −2 to attacks, skills and saves. Remove curse or break enchantment lifts it.'
  byHand: 'Animals are hostile to it, and its animal companion is at −2 on attacks, skills and saves.'

Negate Aroma:
  level: 1
  range: close
  targets: level
  duration: 1 hour/level
  save: fort
  resistance: true
  welcome: true
  summary: The targets have no smell, so scent cannot find them and their stenches fail. A strong odour splashed on afterwards still clings.

Perceive Cues:
  level: 2
  range: personal
  targets: self
  duration: 10 minutes/level
  outcomes:
    - { kind: modifier, stats: [perception, sense-motive], amount: 5, type: competence }
  summary: +5 competence to Perception and to Sense Motive.

Planar Adaptation:
  level: 5
  somatic: false
  range: personal
  targets: self
  duration: 1 hour/level
  summary: On a plane not their own, the caster is safe from its heat, cold, poison and want of air, and has resistance 20 to its chief energy.
  verdict: ask
  under: planar
  reason: It reaches no other plane, but is of use only on one.

Planar Adaptation, Mass:
  level: 7
  range: close
  targets: level
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: On a plane not their own, the subjects are safe from its heat, cold, poison and want of air, and have resistance 20 to its chief energy.
  verdict: ask
  under: planar
  reason: It reaches no other plane, but is of use only on one.

Putrefy Food and Drink:
  level: 0
  range: 10
  targets: none
  save: will
  onSave: later
  resistance: true
  summary: Spoils 1 cubic foot a level of food, drink or holy water. Or it ruins one potion that fails its save.

Saddle Surge:
  level: 2
  range: personal
  targets: self
  duration: 1 round/level
  summary: Each 5 ft that the mount covers in a round gives +1 competence to Ride, and +1 morale to the weapon damage of both, for 1 round and up to the caster level. It ends on leaving the saddle.

Scent Trail:
  level: 2
  range: close
  targets: level
  duration: 1 hour/level
  save: fort
  resistance: true
  harmless: true
  summary: 'One walker leaves a smell that only the subjects notice: +20 competence to track it, or +10 by scent. It can carry a message, a move action for each word, read with Survival DC 20 at −1 a word.'

Shifting Sand:
  level: 3
  descriptors: [earth]
  range: medium
  targets: area
  area: 20-ft spread
  duration: 1 round/level
  save: ref
  onSave: later
  zone: true
  outcomes:
    - { kind: condition, condition: entangled, lasts: 1 round, when: [enter, turn] }
    - { kind: modifier, stats: [acrobatics], amount: level up to 10, penalty: true, when: [inside] }
  summary: Earth or sand churns into difficult terrain, with −1 a level to Acrobatics (−10 at most). Entering or starting a turn there means a save or being entangled for the round, and moving then a second save or a fall. A move action shifts it 10 ft, along with those caught.
  byHand: 'Difficult terrain. One who moves while entangled makes a second save, or falls prone.'

Snake Staff:
  level: 5
  range: medium
  targets: none
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  summary: Loose wood becomes snakes that obey the caster in sight, 1 point's worth a level. A viper costs 1, or 2 if advanced and 4 if also giant; a constrictor 2, 3 or 5.
  reason: The snakes are changed wood, not summoned creatures.

Stone Fist:
  level: 1
  descriptors: [earth]
  range: personal
  targets: self
  duration: 1 minute/level
  summary: The caster's punches deal 1d6 lethal (1d4 if Small), do not provoke, and ignore hardness under 8. Stone to flesh ends it, and transmute rock to mud does so for 4d6 damage.

Strong Jaw:
  level: 4
  duration: 1 minute/level
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: weapon, of: [natural], every: true, larger: 2 }
  summary: The subject's natural attacks hit as if it were two sizes larger, or for double if it is Gargantuan or more.
  byHand: For the Gargantuan and Colossal the book doubles the whole damage instead.

Swarm Skin:
  level: 6
  range: personal
  targets: self
  duration: special
  summary: "The caster's flesh leaves its bones as swarms that they see through and steer, paid for in caster levels: spiders 2, rats 4, crabs or wasps 6, centipedes or leeches 8, army ants 10. It ends when all have come back or died; if the bones are gone by then, so is the caster."
  reason: The swarms are the caster's own flesh, not summoned creatures.

Thorn Body:
  level: 4
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: damage, amount: 1d6 + (level up to 15), type: piercing, when: [struck] }
    - { kind: weapon, of: [natural], every: true, extra: 1d6 piercing }
  summary: Whoever hits the caster in melee without reach takes 1d6 piercing + 1 a level (+15 at most), or 2d6 and the same for grappling them. The caster's natural and unarmed blows add 1d6 piercing.
  byHand: Reach weapons are safe. A grappler takes 1d6 more.

Threefold Aspect:
  level: 5
  verbal: false
  range: personal
  targets: self
  duration: 24 hours
  outcomes:
    - { kind: modifier, stats: [dex, con], amount: 2, type: enhancement, choice: Young }
    - { kind: modifier, stats: [wis], amount: 2, penalty: true, choice: Young }
    - { kind: modifier, stats: [wis, int], amount: 2, type: enhancement, choice: Adult }
    - { kind: modifier, stats: [dex], amount: 2, penalty: true, choice: Adult }
    - { kind: modifier, stats: [wis, int], amount: 4, type: enhancement, choice: Old }
    - { kind: modifier, stats: [str, dex], amount: 2, penalty: true, choice: Old }
  summary: For a standard action the caster changes age. Youth gives +2 Dexterity and Constitution and −2 Wisdom; the prime +2 Intelligence and Wisdom and −2 Dexterity; old age +4 Intelligence and Wisdom and −2 Strength and Dexterity. The bonuses are enhancement. Perception DC 20 sees a family likeness.
  byHand: 'For a new aspect, replace the effect.'

Tireless Pursuers:
  level: 3
  targets: 1 + level / 3
  duration: 1 hour/level
  save: fort
  resistance: true
  harmless: true
  summary: The caster and companions take half damage from hustling and forced marches, and are not tired by them. Any of that damage left at the end brings fatigue, or exhausts the fatigued.

Tireless Pursuit:
  level: 1
  range: personal
  targets: self
  duration: 1 hour/level
  summary: The caster takes half damage from hustling and forced marches, and is not tired by them. Any of that damage left at the end brings fatigue, or exhausts the fatigued.

Touch of Gracelessness:
  level: 1
  duration: 1 round/level
  save: fort
  onSave: partial
  resistance: true
  attack: touch
  outcomes:
    - { kind: modifier, stats: [dex], amount: 1d6 + (level / 2 up to 5), penalty: true, onSave: half }
    - {
        kind: reminder,
        text: 'it falls prone if it moves over half its speed, and flies one step worse',
        own: [turn],
      }
  summary: A Dexterity penalty of 1d6 + 1 for every two levels (+5 at most), never below 1. The victim falls if it moves over half its speed, and flies a step more clumsily. A save halves the penalty and stops the rest.

Touch of the Sea:
  level: 1
  duration: 1 minute/level
  save: fort
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [swim], amount: 8 }
  summary: Webbed hands and feet give a swim speed of 30 ft, +8 to Swim and leave to take 10 on it, but no water breathing.
  byHand: 'It swims at 30 ft, and may take 10.'

Transmogrify:
  level: 4
  castingTime: 1 hour
  save: will
  harmless: true
  summary: The caster spends their eidolon's evolution points afresh, keeping its base form. Once a day at most.
  verdict: prohibited
  under: planar
  reason: It affects an eidolon, a creature from another plane.

Transmute Potion to Poison:
  level: 2
  verbal: false
  range: personal
  targets: self
  duration: 1 minute/level
  summary: "A potion drunk within 1 round becomes a dose of injury poison, which must be spat on a weapon in 1 round or strikes the caster. By the potion's level: 0, DC 10, 1 Dex for 2 rounds; 1, DC 11, 1d2 Dex for 4; 2, DC 13, 1d4 Str for 6; 3, DC 14, 1d4 Con for 6. One save cures it, or two running for the last."

Treasure Stitching:
  level: 5
  range: close
  targets: none
  duration: 1 day/level
  save: fort
  onSave: later
  resistance: true
  summary: A heap on a cloth, up to a 10-ft cube, becomes weightless embroidery until the caster unfurls it as a full-round action or it is dispelled. Ruining the cloth loses everything.

Twin Form:
  level: 6
  range: personal
  targets: self
  duration: 1 round/level
  summary: The caster splits into two bodies with the same gear and magic but separate hit points, and may swap between them once a round, just before or after their turn. The empty one can only take a move action. Losing either ends the spell, and losing the occupied one stuns until the next turn.

Unfetter:
  level: 1
  range: medium
  duration: 10 minutes/level
  save: will
  harmless: true
  summary: The caster's eidolon may go any distance from them unharmed, but neither can take wounds for the other. The usual limits return the moment it ends.
  verdict: prohibited
  under: planar
  reason: It affects an eidolon, a creature from another plane.

Universal Formula:
  level: 4
  range: personal
  targets: self
  summary: This extract acts as any other of up to level 3 that the caster knows.
  reason: Permitted, so long as what it copies or does is permitted.

Versatile Weapon:
  level: 3
  range: close
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: weapon, enhancement: level / 4 up to 5, counts: [bludgeoning], choice: Bludgeoning }
    - { kind: weapon, enhancement: level / 4 up to 5, counts: [cold iron], choice: Cold iron }
    - { kind: weapon, enhancement: level / 4 up to 5, counts: [piercing], choice: Piercing }
    - { kind: weapon, enhancement: level / 4 up to 5, counts: [silver], choice: Silver }
    - { kind: weapon, enhancement: level / 4 up to 5, counts: [slashing], choice: Slashing }
  summary: 'A weapon, natural attack or 50 missiles have +1 enhancement for every four levels (+5 at most), and pass one kind of DR: bludgeoning, piercing, slashing, cold iron or silver.'

Weapon of Awe:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: weapon, damage: 2, type: sacred }
    - { kind: reminder, text: a critical hit with it leaves the target shaken for a round, own: [attack] }
  summary: A weapon or fist, but no natural attack, has +2 sacred to damage. Its criticals leave the victim shaken for 1 round, a fear effect with no save.
  byHand: The fear on a critical hit. No natural weapon but an unarmed strike can take it.

World Wave:
  level: 9
  descriptors: [earth, water]
  range: special
  targets: none
  area: a crest 20 ft deep, and 5 ft a level to each side
  duration: 1 round/level
  resistance: true
  summary: Natural ground or water carries the caster and one rider a level in a fixed direction at eight times the caster's speed. It is a 30-ft wave for 1 round a level that deals 6d6, or a 5-ft swell for 1 hour a level that deals 1d6. It harms only made things, aberrations and creatures of other planes, and constructs and the undead doubly.
