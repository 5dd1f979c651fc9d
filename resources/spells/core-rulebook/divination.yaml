Analyze Dweomer:
  level: 6
  range: close
  targets: level
  duration: 1 round/level
  save: will
  onSave: later
  summary: With one free look a round, the caster learns all about one item's magic (powers, curses, commands, charges) or the spells on one creature, with their caster levels. A held item's bearer may save, which shields it for a day. Artifacts reveal nothing.

Arcane Eye:
  level: 4
  subschool: scrying
  castingTime: 10 minutes
  range: unlimited
  targets: none
  duration: 1 minute/level
  summary: An invisible eye, made anywhere in sight, shows what the caster would see there. With concentration it flies 30 ft a round, or 10 ft when searching, and fits through an inch-wide gap.

Arcane Sight:
  level: 3
  range: personal
  targets: self
  duration: 1 minute/level
  summary: With glowing eyes, the caster sees the place and strength of all magic within 120 ft, without concentrating. Spellcraft DC 15 + spell level gives the school. A standard action tells whether a creature can cast, of which kind, and how strongly.

Arcane Sight, Greater:
  level: 7
  range: personal
  targets: self
  duration: 1 minute/level
  summary: The caster sees the place and strength of all magic within 120 ft, and knows without a check which spells are on anyone or anything seen. A standard action tells whether a creature can cast, and how strongly.

Augury:
  level: 2
  castingTime: 1 minute
  range: personal
  targets: self
  summary: Tells whether an action will bring weal, woe, both or neither in the next half hour. It works 70% of the time, plus 1% a level (90% at most), rolled in secret; asking again gets the same roll. A failure reads as neither.

Clairaudience/Clairvoyance:
  level: 3
  subschool: scrying
  castingTime: 10 minutes
  range: long
  targets: none
  duration: 1 minute/level
  summary: The caster either sees or hears from a fixed spot that is familiar or obvious, turning freely. Magical senses do not carry through. It shows 10 ft in natural darkness, and nothing in magical darkness.

Commune:
  level: 5
  castingTime: 10 minutes
  range: personal
  targets: self
  duration: 1 round/level
  summary: A god or its agents truthfully answer one yes-or-no question a level, as far as they know. Pausing to confer ends it.
  verdict: prohibited
  under: planar
  reason: It makes contact with a power on another plane.

Commune with Nature:
  level: 5
  castingTime: 10 minutes
  range: personal
  targets: self
  summary: 'The caster learns three facts about the land within a mile a level (100 ft a level in caves): terrain, plants, minerals, water, people, animals or mighty unnatural creatures. It fails in towns and dungeons.'

Comprehend Languages:
  level: 1
  range: personal
  targets: self
  duration: 10 minutes/level
  summary: The caster understands any speech, and reads any script at a page a minute, but cannot speak or write it. Codes and magical writing stay closed.

Contact Other Plane:
  level: 5
  castingTime: 10 minutes
  somatic: false
  range: personal
  targets: self
  duration: concentration
  summary: 'A distant power gives a one-word answer to one question for every two levels. First pass an Intelligence check, or Int and Cha fall to 8, with no arcane spells, for 1 to 5 weeks. DC and chance of the truth: elemental 7, 34%; energy plane 8, 39%; astral 9, 44%; demigod 10, 49%; lesser god 12, 60%; middling god 14, 73%; greater god 16, 88%. Other answers are ignorance, lies or guesses.'
  verdict: prohibited
  under: planar
  reason: It makes contact with another plane.

Detect Animals or Plants:
  level: 1
  range: long
  targets: self
  area: cone
  duration: concentration
  summary: For up to 10 minutes a level, senses one kind of animal or plant, changeable each round. A round's study shows whether any are there; two, how many; three, where each is and how healthy. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it.

Detect Chaos:
  level: 1
  range: 60
  targets: self
  area: 60-ft cone
  duration: concentration
  summary: Senses chaotic auras, for up to 10 minutes a level. A round's study shows whether any are there; two, how many and the strongest; three, where each is and how strong. Ordinary creatures show from 5 HD. An overwhelming one of twice the level stuns a caster of the opposite alignment for a round. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Detect Evil:
  level: 1
  range: 60
  targets: self
  area: 60-ft cone
  duration: concentration
  summary: Senses evil auras, for up to 10 minutes a level. A round's study shows whether any are there; two, how many and the strongest; three, where each is and how strong. Ordinary creatures show from 5 HD. An overwhelming one of twice the level stuns a caster of the opposite alignment for a round. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Detect Good:
  level: 1
  range: 60
  targets: self
  area: 60-ft cone
  duration: concentration
  summary: Senses good auras, for up to 10 minutes a level. A round's study shows whether any are there; two, how many and the strongest; three, where each is and how strong. Ordinary creatures show from 5 HD. An overwhelming one of twice the level stuns a caster of the opposite alignment for a round. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Detect Law:
  level: 1
  range: 60
  targets: self
  area: 60-ft cone
  duration: concentration
  summary: Senses lawful auras, for up to 10 minutes a level. A round's study shows whether any are there; two, how many and the strongest; three, where each is and how strong. Ordinary creatures show from 5 HD. An overwhelming one of twice the level stuns a caster of the opposite alignment for a round. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Detect Magic:
  level: 0
  range: 60
  targets: self
  area: 60-ft cone
  duration: concentration
  summary: Senses magic for up to a minute a level. A round's study shows whether any is there; two, how many auras and the strongest; three, where each is, with its school on Knowledge (arcana) DC 15 + spell level. Spells are faint to level 3, moderate to 6 and strong to 9; items to caster level 5, 11 and 20. Traces linger 1d6 rounds, minutes or tens of minutes. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it.

Detect Poison:
  level: 0
  range: close
  area: one thing or creature, or a cube 5 ft across
  summary: Tells whether something is poisoned or poisonous; Wisdom or Craft (alchemy) DC 20 names the poison. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it.

Detect Scrying:
  level: 4
  range: 40
  targets: self
  area: 40-ft radius around the caster
  duration: 24 hours
  summary: The caster knows of any scrying on them, and where each sensor nearby is. Matching the scrier in opposed caster level checks shows their face, direction and distance.

Detect Secret Doors:
  level: 1
  range: 60
  targets: self
  area: 60-ft cone
  duration: concentration
  summary: For up to a minute a level, senses doors and caches built to be hidden. A round's study shows whether any are there; two, how many and where; each round after, how one opens. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it.

Detect Snares and Pits:
  level: 1
  range: 60
  targets: self
  area: 60-ft cone
  duration: concentration
  summary: For up to 10 minutes a level, senses simple pits, snares, deadfalls, quicksand and loose rock, but no complex or magical trap. A round's study shows whether any are there; two, how many and where; each round after, how one works. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it.

Detect Thoughts:
  level: 2
  descriptors: [mind-affecting]
  range: 60
  targets: self
  area: 60-ft cone
  duration: concentration
  save: will
  onSave: later
  summary: "For up to a minute a level: a round's study shows whether minds are there; two, how many and their Intelligence; three, the surface thoughts of any that fails a save. A mind of Int 26, and 10 above the caster's, stuns the caster for a round and ends it. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it."

Detect Undead:
  level: 1
  range: 60
  targets: self
  area: 60-ft cone
  duration: concentration
  summary: Senses the undead for up to a minute a level. A round's study shows whether any are there; two, how many and the strongest; three, where each is. Auras are faint at 1 HD, moderate to 4, strong to 10, and overwhelming beyond. A foot of stone, an inch of metal, lead, or a yard of wood or earth blocks it.
  verdict: ask
  under: life-and-death
  reason: It concerns the undead, though it only senses them.

Discern Lies:
  level: 4
  range: close
  targets: level
  area: a group up to 30 ft across
  duration: concentration
  save: will
  summary: For up to a round a level, the caster watches one target each round and knows when it deliberately lies. Mistakes and evasions do not show, and nor does the truth.

Discern Location:
  level: 8
  castingTime: 10 minutes
  range: unlimited
  summary: Names the exact place of an object the caster has touched, or a creature they have seen or hold a belonging of. Only mind blank or a god can stop it.

Divination:
  level: 4
  castingTime: 10 minutes
  range: personal
  targets: self
  summary: Gives a short or cryptic piece of advice about something due within a week. It works 70% of the time, plus 1% a level (90% at most), rolled in secret; asking again gets the same roll. The caster knows when it has failed.

Find the Path:
  level: 6
  castingTime: 3 rounds
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  summary: The target senses the shortest way, turn by turn, to a notable place on the same plane, though not to a creature or thing, and with no warning of guards. It solves a maze spell within one round.

Find Traps:
  level: 2
  range: personal
  targets: self
  duration: 1 minute/level
  outcomes:
    - {
        kind: reminder,
        text: +1 insight for every two levels (10 at most) on Perception for traps,
        own: [check],
      }
  summary: Half the caster level (+10 at most) as insight on Perception for traps, and a free check on coming within 10 ft of one. It is no help in disarming.

Foresight:
  level: 9
  targets: self
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac, ref], amount: 2, type: insight }
    - {
        kind: reminder,
        text: it is never flat-footed; the +2 AC is lost whenever its Dex bonus is,
        against: [attack roll],
      }
  summary: 'The caster is warned of each danger to the target just before it comes. Cast on oneself: never surprised or flat-footed, and +2 insight to AC and Reflex unless denied Dex. Another target gains only what the caster calls out.'
  byHand: Never surprised or flat-footed. If it watches over another creature, take the bonus off.

Guidance:
  level: 0
  duration: 1 minute
  save: will
  resistance: true
  harmless: true
  outcomes:
    - {
        kind: modifier,
        stats: [attack, saves, skills],
        amount: 1,
        type: competence,
        endsOn: [attack-roll, save, check],
      }
  summary: +1 competence on one attack, save or skill check, chosen before the roll.
  byHand: 'It is spent on the next such roll. If its bearer would keep it, take the 1 off and cast it anew.'

Identify:
  level: 1
  range: 60
  targets: self
  area: 60-ft cone
  duration: 3 rounds/level
  outcomes:
    - { kind: reminder, text: +10 enhancement on Spellcraft to identify an item, own: [check] }
  summary: Works as detect magic, with +10 enhancement on Spellcraft to learn the powers and commands of items in hand. Artifacts reveal nothing.

Know Direction:
  level: 0
  range: personal
  targets: self
  summary: The caster knows, for that moment, which way is north.

Legend Lore:
  level: 6
  castingTime: special
  range: personal
  targets: self
  duration: special
  summary: Recalls the legends, even lost ones, about a notable person (level 11 or so), place or thing. It takes 1d4 × 10 minutes with the subject at hand; 1d10 days, for less, from detailed knowledge; 2d6 weeks, for hints, from rumour.

Locate Creature:
  level: 4
  range: long
  targets: self
  area: a circle out to the range
  duration: 10 minutes/level
  summary: Gives the direction and heading of a known creature, or the nearest of a kind once seen within 30 ft. Running water blocks it; mislead, nondetection and polymorphs fool it.

Locate Object:
  level: 2
  range: long
  targets: self
  area: a circle out to the range
  duration: 1 minute/level
  summary: Gives the direction of the nearest object of a kind, or of a particular one that the caster has seen in person. Lead blocks it; nondetection and polymorph any object fool it.

Moment of Prescience:
  level: 8
  range: personal
  targets: self
  duration: 1 hour/level
  outcomes:
    - {
        kind: reminder,
        text: 'once, before a roll, it may add its caster level (25 at most) as insight, or to AC against one attack',
        own: [attack, save, check],
        against: [attack roll],
      }
  summary: Once, with no action and before the roll, the caster adds their level (+25 at most) as insight to an attack, manoeuvre, save or opposed check, or to AC against one attack. Only one can be held.

Prying Eyes:
  level: 5
  castingTime: 1 minute
  range: 5280
  targets: none
  duration: 1 hour/level
  summary: 1d4 + level flying eyes scout up to a mile away on orders of 25 words, then return to replay what they saw and vanish. Each has AC 18, a single hit point, speed 30 ft and Stealth +16, ordinary sight to 120 ft, and Perception equal to the caster level (+15 at most).

Prying Eyes, Greater:
  level: 8
  castingTime: 1 minute
  range: 5280
  targets: none
  duration: 1 hour/level
  summary: 1d4 + level flying eyes scout up to a mile away on orders of 25 words, then return to replay what they saw and vanish. Each has AC 18, a single hit point, speed 30 ft and Stealth +16, true seeing to 120 ft, and Perception equal to the caster level (+25 at most).

Read Magic:
  level: 0
  range: personal
  targets: self
  duration: 10 minutes/level
  summary: The caster reads magical writing at a page a minute, usually without setting it off, and can reread it ever after. Spellcraft names a glyph at DC 13, a greater glyph at 16, and a symbol at 10 + its level.

Scrying:
  level: 4
  subschool: scrying
  castingTime: 1 hour
  range: special
  duration: 1 minute/level
  save: will
  resistance: true
  summary: The caster sees and hears a creature at any distance, with 10 ft around it, following at up to 150 ft a round. The save is at +10 if the caster knows nothing of the target, +5 by hearsay, +0 if they have met, −5 if they know it well; and −2 with a likeness, −4 with a belonging, −10 with hair or the like. Another plane adds 5. A success shields it for a day. Detect magic and message work through it 5% of the time a level.

Scrying, Greater:
  level: 7
  subschool: scrying
  range: special
  duration: 1 hour/level
  save: will
  resistance: true
  summary: The caster sees and hears a creature at any distance, with 10 ft around it. The save is at +10 if the caster knows nothing of the target, +5 by hearsay, +0 if they have met, −5 if they know it well; and −2 with a likeness, −4 with a belonging, −10 with hair or the like. Another plane adds 5. A success shields it for a day. Tongues, message, and detect or read magic always work through it.

See Invisibility:
  level: 2
  range: personal
  targets: self
  duration: 10 minutes/level
  outcomes:
    - { kind: defence, defence: ignores, against: [invisible] }
  summary: The caster sees invisible and ethereal things as see-through shapes. It does not pierce illusions, cover or ordinary hiding.

Speak with Animals:
  level: 1
  range: personal
  targets: self
  duration: 1 minute/level
  summary: The caster converses with animals. They are no friendlier or cleverer for it, though a friendly one may do a favour.

Speak with Plants:
  level: 3
  range: personal
  targets: self
  duration: 1 minute/level
  summary: The caster converses with plants and plant creatures. An ordinary plant knows little beyond what touches it, and none is made friendlier.

Status:
  level: 2
  targets: level / 3 at least 1
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  summary: The caster always knows each target's direction, distance and state (wounded, dying, poisoned, stunned and so on), while it lives and stays on this plane.

Stone Tell:
  level: 6
  castingTime: 10 minutes
  range: personal
  targets: self
  duration: 1 minute/level
  summary: Stone, natural or worked, tells the caster what has touched it and what lies behind or beneath it, as far as a stone can know.

Telepathic Bond:
  level: 5
  range: close
  targets: 1 + level / 3
  area: a group up to 30 ft across
  duration: 10 minutes/level
  harmless: true
  summary: The caster, and one willing creature of Int 3 or more for every three levels, talk mind to mind in any language, at any distance on one plane. The caster may stay out of the link.

Tongues:
  level: 3
  somatic: false
  duration: 10 minutes/level
  save: will
  harmless: true
  summary: The target understands every spoken language, and can speak any of them, one at a time.

True Seeing:
  level: 6
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: defence, defence: ignores, against: [invisible, illusion] }
  byHand: Darkness, disguises and changed shapes are seen through too.
  summary: Out to 120 ft the target sees through darkness, invisibility, blur, displacement, illusions and changed shapes, finds magically hidden doors, and can look into the Ethereal Plane. Walls, fog, plain hiding and mundane disguise still work against it, and it does not carry through scrying.

True Strike:
  level: 1
  somatic: false
  range: personal
  targets: self
  duration: special
  outcomes:
    - { kind: modifier, stats: [attack], amount: 20, type: insight, lasts: 2 rounds, endsOn: [attack-roll] }
    - { kind: defence, defence: ignores, against: [concealment], lasts: 2 rounds, endsOn: [attack-roll] }
  summary: The caster's next attack, if made this round or next, has +20 insight and ignores concealment's miss chance.
Vision:
  level: 7
  range: personal
  targets: self
  duration: special
  outcomes:
    - { kind: condition, condition: fatigued }
  summary: 'Answers a question about a legendary person, place or thing, on d20 + level (+25 at most): DC 20 with the subject at hand, 25 for part of the answer from detailed knowledge, 30 for hints from rumour. It leaves the caster fatigued.'
  byHand: The check. The fatigue passes with rest.
