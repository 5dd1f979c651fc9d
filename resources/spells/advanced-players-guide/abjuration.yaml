Aura of Greater Courage:
  level: 2
  range: personal
  targets: area
  area: 10-ft radius around the caster
  duration: 10 minutes/level
  save: will
  resistance: true
  harmless: true
  zone: true
  aroundCaster: true
  outcomes:
    - { kind: defence, defence: immune, against: [fear], when: [inside] }
  summary: Allies inside the caster's aura of courage cannot be made afraid. It does nothing for a caster without that paladin's aura.
  byHand: Tick the allies within 10 ft. The caster needs an aura of courage.

Banish Seeming:
  level: 3
  duration: 1 round/level
  attack: touch
  summary: A dispel check at +2 against illusions and magical changes of shape, one for every four levels, strongest first; a supernatural one counts its owner's HD as caster level. A creature forced back to its own form stays so for 1 round a level.

Bestow Grace:
  level: 2
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: reminder, text: 'it adds its Charisma bonus, as a sacred bonus', own: [save], targetIs: [good] }
  summary: A good creature adds its own Charisma bonus to every save, as a sacred bonus.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Cast Out:
  level: 3
  save: will
  onSave: partial
  resistance: true
  attack: touch
  outcomes:
    - { kind: damage, amount: 2d8 + (level up to 15), onSave: half }
    - { kind: dispel, of: [compulsion, magic jar], most: level / 4 at least 1 }
    - { kind: dispel, of: [compulsion, magic jar], onSave: only }
  summary: 2d8 + 1 a level (+15 at most), and a dispel check against possession and compulsions on the target, one for every four levels, highest first. A save halves the damage and allows only one to be dispelled.
  byHand: A ghost’s possession.

Cloak of Shade:
  level: 1
  targets: level
  duration: 1 hour/level
  save: will
  resistance: true
  harmless: true
  summary: The sun's heat counts as one step milder, and penalties from sunlight are 1 less. It is no shield for creatures that sunlight harms.

Cloak of Winds:
  level: 3
  descriptors: [air]
  range: close
  duration: 1 minute/level
  save: fort
  resistance: true
  harmless: true
  only: [living]
  outcomes:
    - { kind: modifier, stats: [ranged-ac], amount: 4 }
  summary: Ranged attacks on the subject are at −4, and winds up to a windstorm cannot stop or move it. A Tiny or smaller melee attacker makes a Fortitude save or is flung 5 ft a level, prone, for 3d6 nonlethal (1d6 more against an obstacle).
  byHand: 'A Tiny or smaller attacker in melee makes a Fortitude save, or is thrown back prone for 3d6 nonlethal.'
  reason: It draws on local wind.

Corruption Resistance:
  level: 2
  descriptors: [chaotic, evil, good, lawful]
  duration: 10 minutes/level
  save: fort
  resistance: true
  harmless: true
  summary: Magic that hurts one chosen alignment deals the subject 5 less damage, 10 from level 7 and 15 from level 11. Its other effects still apply.
  verdict: prohibited
  under: alignment
  reason: It works by alignment, and Rocksfall has none.

Defile Armor:
  level: 3
  descriptors: [evil]
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: level / 4 up to 5, type: armor-enhancement }
    - { kind: reminder, text: DR 5/good while it uses a judgment or a smite, against: [weapon damage] }
  summary: The caster's armour or clothing has +1 enhancement for every four levels (+5 at most), and gives DR 5/good while they use a judgment or smite.
  byHand: The DR. An enhancement that the item has already is taken off only if the sheet’s Armour or Shield names it.
  verdict: ask
  under: alignment
  reason: The bonus is harmless, but its damage reduction rests on alignment.

Deflection:
  level: 7
  descriptors: [force]
  range: personal
  targets: self
  duration: 1 round/level
  summary: Any attack whose roll misses the caster turns on its maker, who rolls it again against their own AC. Misses from concealment do not.

Expend:
  level: 7
  range: medium
  targets: area
  area: 20-ft radius
  save: will
  resistance: true
  summary: Each creature saves again and again until it passes. Every failure wastes one use of a limited supernatural or spell-like ability, the most plentiful first.

Fool's Forbiddance:
  level: 6
  descriptors: [mind-affecting]
  range: 10
  targets: area
  area: 10-ft radius around the caster
  duration: concentration
  save: will
  onSave: later
  resistance: true
  zone: true
  outcomes:
    - { kind: condition, condition: confused, when: [enter], lingers: 1 round, on: foes }
    - { kind: condition, condition: staggered, when: [enter], lingers: 1 round, onSave: only, on: foes }
  summary: An enemy that comes into the ring is confused, or staggered if it saves, while inside and for 1 round after.

Grace:
  level: 2
  castingTime: swift
  somatic: false
  range: personal
  targets: self
  duration: special
  summary: For the rest of this turn the caster moves without provoking.

Life Bubble:
  level: 5
  targets: level
  duration: 2 hours/level
  save: will
  resistance: true
  harmless: true
  divided: true
  outcomes:
    - { kind: defence, defence: immune, against: [inhaled, cloudkill, stinking cloud] }
  summary: The subjects breathe anywhere, and are safe from gases, inhaled poison and disease, pressure, and hot or cold weather. The duration is shared out among them as the caster likes.
  byHand: 'Other gases, breathing, heat, cold and pressure. The time may be shared unevenly.'

Marks of Forbiddance:
  level: 3
  descriptors: [mind-affecting]
  range: close
  targets: 2
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  summary: One ally and one enemy must each pass a Will save to attack or target the other, or lose the action. Area effects are not hindered.

Oath of Peace:
  level: 4
  range: personal
  targets: self
  duration: 1 round/level
  outcomes:
    - { kind: modifier, stats: [ac, saves], amount: 5, type: sacred, endsOn: [attack] }
    - { kind: defence, defence: dr, against: [weapon damage], unless: [evil], points: 10, endsOn: [attack] }
  summary: +5 sacred to AC and saves, and DR 10/evil, until the caster does anything hostile.
  byHand: Any other hostile act ends it too.
  verdict: ask
  under: alignment
  reason: The bonuses are harmless, but its damage reduction rests on alignment.

Paladin's Sacrifice:
  level: 2
  castingTime: immediate
  somatic: false
  range: close
  save: fort
  resistance: true
  harmless: true
  summary: When the subject is hit or fails a save, the caster suffers all of it instead, lessened only by their own resistances and immunities.

Sacrificial Oath:
  level: 4
  duration: 1 minute/level
  save: fort
  resistance: true
  harmless: true
  summary: Whenever the subject is hit or fails a save, the caster either suffers it all instead or takes damage equal to their own Constitution score. It ends when they lose sight of each other.

Sanctify Armor:
  level: 3
  descriptors: [good]
  duration: 1 minute/level
  save: will
  resistance: true
  harmless: true
  outcomes:
    - { kind: modifier, stats: [ac], amount: level / 4 up to 5, type: armor-enhancement }
    - { kind: reminder, text: DR 5/evil while it uses a judgment or a smite, against: [weapon damage] }
  summary: The caster's armour or clothing has +1 enhancement for every four levels (+5 at most), and gives DR 5/evil while they use a judgment or smite.
  byHand: The DR. An enhancement that the item has already is taken off only if the sheet’s Armour or Shield names it.
  verdict: ask
  under: alignment
  reason: The bonus is harmless, but its damage reduction rests on alignment.

Spite:
  level: 4
  castingTime: 1 round
  range: personal
  targets: self
  duration: 1 hour/level
  summary: Stores a touch spell of up to level 4, cast along with it. That spell strikes, with no attack roll, whoever next lands a melee hit or manoeuvre on the caster. One at a time.

True Form:
  level: 4
  range: medium
  targets: level / 3 at least 1
  duration: 1 round/level
  save: will
  onSave: later
  resistance: true
  summary: Ends polymorph spells on a check of d20 + level (+15 at most) against 11 + their caster level. A natural shapechanger saves or reverts, may try one more save as a full-round action, and failing that is locked in its own shape.

Veil of Positive Energy:
  level: 1
  descriptors: [good]
  range: personal
  targets: self
  duration: 10 minutes/level
  outcomes:
    - { kind: modifier, stats: [ac, saves], amount: 2, type: sacred, against: [by undead] }
  summary: +2 sacred to AC and saves against the undead. Ending it as a swift action deals 1 positive energy a level to each of them within 5 ft.
  byHand: Ending it as a swift action deals 1 positive damage a level to undead within 5 ft.
  verdict: prohibited
  under: life-and-death
  reason: It affects the undead.

Wall of Suppression:
  level: 9
  range: medium
  targets: none
  area: two 5-ft cubes a level
  duration: 10 minutes/level
  summary: Spells and items of no higher caster level that pass through stop working for 1 round a level, while their time runs on. No spell can be cast across it, though it stops neither sight nor bodies.

Ward the Faithful:
  level: 3
  targets: area
  area: 10-ft radius around the creature touched
  duration: 10 minutes/level
  save: will
  harmless: true
  zone: true
  outcomes:
    - {
        kind: modifier,
        stats: [ac],
        amount: 1 + level / 6 at least 2 up to 4,
        type: deflection,
        when: [inside],
      }
    - {
        kind: modifier,
        stats: [saves],
        amount: 1 + level / 6 at least 2 up to 4,
        type: resistance,
        when: [inside],
      }
  summary: All who share the caster's faith, even foes, have +2 deflection to AC and +2 resistance to saves; +3 from level 12 and +4 from 18.
  byHand: Tick only those of the caster’s faith.
