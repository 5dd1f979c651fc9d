Arcana Theft:
  level: 4
  resistance: true
  attack: touch
  summary: A targeted dispel by touch. The spell that it strips, good or bad, passes to the caster for the time that it has left; a permanent one for 1 hour for each of its caster's levels.

Circle of Clarity:
  level: 7
  range: medium
  targets: area
  area: 20-ft radius
  duration: 1 round/level
  save: will
  resistance: true
  harmless: true
  zone: true
  outcomes:
    - { kind: modifier, stats: [saves], amount: 4, against: [figment, glamer], when: [inside] }
    - {
        kind: reminder,
        text: concealment short of total does not count,
        against: [attack roll],
        when: [inside],
      }
  summary: Inside it, saves to see through figments and glamers are at +4, concealment short of total is lost, and Perception to spot anything there gains half the level (+10 at most). It can be fixed on a creature or a thing.
  byHand: Perception to notice anything inside gains half the caster level (10 at most).

Curse of Magic Negation:
  level: 4
  descriptors: [curse]
  castingTime: 1 round
  range: medium
  duration: 10 minutes/level
  save: will
  summary: The target has the negated spellblight, which hampers its casting. Checks to dispel that are at −5.

Hex Ward:
  level: 1
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: reminder, text: +4 resistance against a witch’s hex, own: [save] }
  summary: Saves against a witch's hexes are at +4 (resistance).

Holy Shield:
  level: 2
  range: personal
  targets: self
  duration: 10 minutes/level
  summary: For a swift action, one creature within 30 ft has the AC of the caster's shield for a round, and the caster goes without it.

Miserable Pity:
  level: 2
  descriptors: [emotion, mind-affecting]
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  welcome: true
  outcomes:
    - { kind: defence, defence: sanctuary, against: [attack, targeted], endsOn: [attack] }
  summary: 'As sanctuary: an attacker must pass a Will save to strike the subject. If the subject attacks, it ends, and those who failed have +2 morale to hit it for 1 minute.'
  byHand: 'If its bearer attacks, those who failed have +2 morale to hit it for a minute.'

Primal Scream:
  level: 4
  descriptors: [mind-affecting, sonic]
  somatic: false
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: dispel, of: [enchantment, paralysis], check: each, bonus: level up to 15 }
  summary: Break enchantment, on the caster alone, against enchantments and paralysis. It can be cast while held by those, but not while gagged or in silence.
  byHand: Paralysis that no spell caused.
  verdict: ask
  under: healing
  reason: It is partly a dispel, and partly the removal of paralysis, an affliction.

Soothe Construct:
  level: 5
  castingTime: 1 round
  range: close
  only: [construct]
  summary: A construct's chance of going berserk drops by 1d4% for every four levels (5d4% at most). Its master may roll d% to calm one that already has.

Surmount Affliction:
  level: 2
  range: personal
  targets: self
  duration: 1 round/level
  summary: 'The caster sets aside, for a while, being one of these: blind, deaf, dazed, dazzled, confused, paralysed, fatigued, sickened, shaken or frightened.'
  verdict: ask
  under: healing
  reason: It holds off an affliction, though it removes none.

Symbol of Sealing:
  level: 6
  descriptors: [force]
  castingTime: 10 minutes
  range: 0
  targets: none
  duration: permanent
  summary: A rune closes an opening of up to 20 sq ft a level with a wall of force, for 10 minutes a level once triggered. A password or attunement lets a creature by. Knock and dispelling fail; disintegrate needs a caster level check at 11 + level.
  reason: A ward, not an evocation of energy.

Symbol of Vulnerability:
  level: 9
  castingTime: 10 minutes
  range: 0
  targets: area
  area: 60-ft radius
  duration: special
  outcomes:
    - { kind: modifier, stats: [saves, sr], amount: 4, penalty: true, lasts: 1 round/level }
    - {
        kind: reminder,
        text: its DR and energy resistances are 10 lower,
        against: [damage],
        lasts: 1 round/level,
      }
  summary: A rune, set off as symbol of death is, then works for 10 minutes a level. Those within 60 ft have −4 on saves and SR, and 10 less DR and energy resistance, until 1 round a level after they leave.
  byHand: 'It is a trap: name targets only if it goes off now. The time starts once a victim is 60 ft away. DR and resistances.'

Unbreakable Construct:
  level: 5
  range: close
  duration: 1 round/level
  save: will
  harmless: true
  only: [construct]
  summary: A construct's DR/adamantine or its hardness is 5 higher, if it has either.

Vestment of the Champion:
  level: 2
  duration: 1 minute/level
  harmless: true
  outcomes:
    - {
        kind: modifier,
        stats: [ac],
        amount: level / 4 at least 1 up to 5,
        type: armor-enhancement,
        choice: Armour,
      }
    - {
        kind: modifier,
        stats: [ac],
        amount: level / 4 at least 1 up to 5,
        type: shield-enhancement,
        choice: Shield,
      }
  summary: Armour or a shield has +1 enhancement for every four levels (+5 at most), but only while the caster bears it.
  byHand: Only while the caster bears it. An enhancement that the item has already is taken off only if the sheet’s Armour or Shield names it.

Word of Resolve:
  level: 1
  castingTime: immediate
  somatic: false
  range: close
  save: will
  resistance: true
  harmless: true
  summary: 'An ally rerolls a failed save at +4 sacred: against fear if the caster has an aura of courage, or a charm with an aura of resolve.'
