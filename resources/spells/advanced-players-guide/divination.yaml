Blood Biography:
  level: 3
  castingTime: 1 minute
  targets: none
  save: will
  onSave: later
  summary: From a drop of blood, old or fresh, writing appears that tells whose it is, what they are, and how and when it was spilled. An owner who is alive or undead may save.

Coordinated Effort:
  level: 3
  range: close
  targets: 1 + level / 3
  duration: 1 minute/level
  harmless: true
  summary: Allies gain one of the caster's teamwork feats, but only when teamed with the caster, and in the positions that it requires.

Create Treasure Map:
  level: 2
  castingTime: 1 hour
  targets: none
  summary: Skin cut from a body under a day dead becomes a map to what the creature prized, one hoard for every three levels, as it believed things stood. The caster picks the scale.

Detect Aberration:
  level: 1
  range: long
  targets: none
  area: cone
  duration: concentration
  summary: 'Senses aberrations in the cone, for up to 10 minutes a level: whether there are any, then how many, then where and how healthy, a round for each.'

Eagle Eye:
  level: 2
  castingTime: 1 minute
  range: long
  targets: none
  duration: 1 minute/level
  summary: The caster sees all around from a point straight overhead, as high as the range. Leaves do not block it, but anything solid does.

Elemental Speech:
  level: 2
  descriptors: [air, earth, fire, water]
  range: personal
  targets: self
  duration: 1 minute/level
  choices: [Air, Earth, Fire, Water]
  summary: The caster speaks one element's tongue, and can talk with anything of its subtype that has a mind. Air also covers fliers, earth burrowers and water swimmers.

Follow Aura:
  level: 2
  descriptors: [chaotic, evil, good, lawful]
  range: personal
  targets: self
  duration: 10 minutes/level
  summary: The caster tracks strong or overwhelming auras of one alignment as if by scent, and moderate ones from level 10.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Gallant Inspiration:
  level: 2
  castingTime: immediate
  somatic: false
  range: close
  save: will
  resistance: true
  harmless: true
  only: [living]
  summary: Adds 2d4 competence to an attack or skill check that has just failed, which may turn it into a success.

Guiding Star:
  level: 3
  castingTime: 1 minute
  range: personal
  targets: self
  duration: 1 day/level
  summary: For a standard action, the caster knows the way and rough distance to where this was cast, on the same plane, and is very familiar with it for teleporting. One place at a time.

Hunter's Eye:
  level: 2
  range: medium
  duration: 1 minute/level
  resistance: true
  summary: The caster sees one creature though it be invisible or ethereal, has +20 competence to Perception to find it, and ignores all its concealment but darkness.

Residual Tracking:
  level: 1
  castingTime: 1 minute
  targets: none
  summary: A footprint shows the caster its maker as they looked just then, with all that they carried or bore.

Seek Thoughts:
  level: 3
  descriptors: [mind-affecting]
  range: 40
  targets: area
  area: 40-ft radius around the caster
  duration: concentration
  save: will
  summary: For up to 1 minute a level, the caster senses how many who fail are thinking of one question or topic, and which of them if in sight, but not what they think. Sense Motive DC 25 notices the caster's distraction.

Share Language:
  level: 2
  duration: 24 hours
  save: will
  resistance: true
  harmless: true
  summary: The subject speaks and reads one of the caster's languages, and another for every five levels (five at most), so far as its body allows. It grows no cleverer or friendlier.

Share Senses:
  level: 4
  subschool: scrying
  castingTime: 1 round
  range: long
  targets: none
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  summary: The caster borrows their familiar's sight, hearing or smell, with its natural gifts but their own Perception. Changing sense is a standard action. It can be noticed as scrying.

Sift:
  level: 0
  range: 30
  targets: none
  area: 10-ft cube
  summary: The caster searches a place in view from afar, with Perception at −5 and no penalty for distance. It finds traps and hidden things, but no creatures.

Timely Inspiration:
  level: 1
  castingTime: immediate
  somatic: false
  range: close
  save: will
  resistance: true
  harmless: true
  summary: Adds +1 competence for every five levels (+3 at most) to an attack or skill check that has just failed, which may turn it into a success.
