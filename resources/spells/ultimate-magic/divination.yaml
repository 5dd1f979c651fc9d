Anticipate Peril:
  level: 1
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [initiative], amount: level up to 5, type: insight, endsOn: [fight-ends] }
  summary: The subject's next initiative check is at +1 insight a level (+5 at most).
  byHand: It counts for one initiative roll.

Battlemind Link:
  level: 6
  descriptors: [mind-affecting]
  range: close
  targets: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  summary: While the caster and an ally can see each other, they share the better of their two d20s for initiative, and for attacks of one kind on one foe. Saves are at −2 when both aim spells at the same place or creature.

Blood Transcription:
  level: 2
  descriptors: [evil]
  targets: none
  duration: 24 hours
  summary: Drinking a pint from a caster who died within a day teaches one of their spells for 24 hours, long enough to copy it down.
  verdict: ask
  under: alignment
  reason: Its only tie to alignment is its descriptor.

Diagnose Disease:
  level: 1
  range: close
  summary: Names any disease, infestation or unnatural sickness in a creature, a thing or a 5-ft cube. Heal checks to treat that creature's disease are at +4.
  reason: It finds disease, and cures none.

Know the Enemy:
  level: 1
  castingTime: 1 minute
  range: personal
  targets: self
  summary: One Knowledge check, at +10 insight, about a kind of creature met within the past day.

Lend Judgment:
  level: 1
  somatic: false
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: An ally shares one of the caster's judgments, for as long as the caster keeps it up.

Lend Judgment, Greater:
  level: 5
  somatic: false
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  summary: An ally shares every judgment that the caster keeps up.

Play Instrument:
  level: 1
  range: personal
  targets: self
  duration: 10 minutes/level
  summary: The caster plays one instrument, even a makeshift one, as with 1 rank of Perform.

Prediction of Failure:
  level: 8
  descriptors: [curse, fear, mind-affecting]
  range: close
  duration: permanent
  save: will
  onSave: partial
  resistance: true
  outcomes:
    - { kind: condition, condition: shaken }
    - { kind: condition, condition: sickened }
    - { kind: condition, condition: shaken, lasts: 1 round/level, onSave: only }
    - { kind: condition, condition: sickened, lasts: 1 round/level, onSave: only }
  summary: The target is shaken and sickened for good, or for 1 round a level if it saves. A caster who fails also gains a minor spellblight.
  byHand: A caster who fails also gains a minor spellblight.

Share Memory:
  level: 2
  save: will
  resistance: true
  summary: "One memory, of up to a minute, is seen: the caster's by the target, or the target's by either."

Symbol of Revelation:
  level: 4
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  resistance: true
  summary: A rune that only the invisible, the glamered and the shape-changed set off. For 10 minutes a level it outlines such creatures as faerie fire does, without showing their true form.

Symbol of Scrying:
  level: 5
  subschool: scrying
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  summary: A rune, set off as symbol of death is, alerts the caster, even asleep, and lets them scry the spot for 10 minutes a level.
  reason: Permitted within this world; scrying from another plane is not.

Witness:
  level: 3
  subschool: scrying
  range: long
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  only: [living]
  summary: The caster sees and hears with the subject's senses, and is blind and deaf meanwhile. A move action switches between the two.
