Arcane Mark:
  level: 0
  targets: none
  area: up to six characters, in 1 sq ft
  duration: permanent
  summary: Writes the caster's sign, visible or not, harmlessly on anything. Detect magic or see invisibility shows a hidden one. Only the caster or erase removes it, but on living skin it fades in a month.

Limited Wish:
  level: 7
  range: special
  targets: area
  duration: special
  resistance: true
  summary: Copies a wizard spell of up to level 6 or any other up to 5, at this spell's DC; undoes such things as geas or insanity; or does something of like power, such as one sure hit or −7 on one save.
  reason: Permitted, so long as what it copies or does is permitted.

Permanency:
  level: 5
  castingTime: 2 rounds
  range: special
  targets: none
  duration: permanent
  summary: "Makes a spell just cast permanent, from these caster levels. 9: alarm, comprehend languages, dancing lights, detect or read magic, enlarge or reduce person, ghost sound, magic fang, resistance. 10: darkvision, see invisibility, invisibility on an object, magic mouth, web. 11: arcane sight, tongues, greater magic fang, gust of wind, shrink item, stinking cloud. 12: solid fog, wall of fire. 13: private sanctum, telepathic bond, wall of force. 13 to 16: the symbols. 14: animate objects. 15: phase door. 16: prismatic wall. 17: prismatic sphere, teleportation circle. Senses work only on the caster, and yield only to a higher caster's dispel."

Prestidigitation:
  level: 0
  range: 10
  targets: self
  duration: 1 hour
  summary: 'An hour of small tricks: lift a pound slowly; clean, soil or colour a cubic foot a round; chill, warm or flavour a pound; make crude, fragile trinkets. It cannot harm, distract a caster or copy another spell.'

Wish:
  level: 9
  range: special
  targets: area
  duration: special
  resistance: true
  summary: Copies a wizard spell of up to level 8 or any other up to 7, at this spell's DC. Or it undoes harmful magic; gives +1 inherent to an ability (to +5, with wishes in a row); cures one kind of ill in, or carries anywhere, a creature a level; resurrects; or forces a reroll from the last round. The unwilling get a Will save. Asking for more invites a twisted answer.
  reason: 'Permitted, so long as what it copies or does is permitted: no healing, raising or planar travel.'
