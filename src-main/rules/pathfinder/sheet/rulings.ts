import { either, fixed } from '../../core/world/rulings'
import { XP_TRACK } from './classes'

export const DYING = either(
  fixed(
    'hit-points',
    'Hit points',
    ['PF', 'ours'],
    'At 0 a character is disabled, and below that unconscious and dying. At minus their Con they die, once you confirm it. Any healing stabilises, and any wound wakes a sleeper. NPCs simply drop, unless they regenerate.',
  ),
  ['check', 'Each turn a DC 10 Con check, less the negative hit points, stabilises; a failure costs 1'],
  ['no-check', 'The dying lose 1 each turn until you mark them stable'],
)
export const FLAT_FOOTED = either(
  fixed(
    'flat-footed',
    'A fight’s start',
    ['PF'],
    'It is worked out from the order of the first round, so there is no effect to end.',
  ),
  ['on', 'Everyone is flat-footed until their first turn'],
  ['off', 'Nobody is flat-footed unless you say so'],
)

export const RIDERS = either(
  fixed(
    'riders',
    'Riders',
    ['PF', 'text', 'ours'],
    'Poison, grab, paralysis and the like follow their hit’s damage, in the order printed. A hit and its riders are one event: their damage adds up, for one concentration check at the highest DC. A blow that DR stops altogether brings no injury poison, disease, paralysis, bleed or distraction. Blood drain comes with each grapple check that is won.',
  ),
  ['applied', 'Each is rolled and applied with its hit'],
  ['named', 'They are named on the hit, and wait for you'],
)

export const rulings = [
  fixed(
    'base-numbers',
    'Base numbers',
    ['ours'],
    'A sheet’s AC, saves, initiative and attacks are totals with gear. Conditions and effects move them from there.',
  ),
  fixed(
    'abilities',
    'Abilities',
    ['PF', 'ours'],
    'When a modifier changes, so does all that rests on it. Dex carries AC, Reflex, initiative, ranged attacks and CMD; Str melee attacks and damage, CMB and CMD; Con Fortitude; Wis Will and Perception. We ignore armour’s cap on Dex, finesse and two-handed weapons.',
  ),
  fixed(
    'checks',
    'Skill checks',
    ['PF', 'ours'],
    'A printed skill is a total with armour and size in it. Any other is its ability’s modifier, with both added. A check meets a DC, or beats an opponent’s total, and a natural 1 or 20 is not special. The senseless fail without a roll, and so do the untrained where a skill takes training and the sheet lists others. A sleeper has −10 Perception.',
  ),
  fixed(
    'stacking',
    'Stacking',
    ['PF', 'ours'],
    'Only the best bonus of a type counts, the parts of the sheet’s AC included; dodge, circumstance and untyped bonuses add, as do penalties. Of two effects with one name only the stronger counts, temporary hit points too. We let repeats of a table row add.',
  ),
  fixed(
    'touch',
    'Touch and flat-footed',
    ['PF'],
    'Touch AC leaves out armour, shield and natural bonuses, and flat-footed AC leaves out Dex and dodge. Whoever is denied Dex loses the same amount from both AC and touch AC.',
  ),
  FLAT_FOOTED,
  fixed(
    'conditions',
    'Conditions',
    ['PF', 'ours'],
    'Each carries its numbers. Fear mounts from shaken to frightened to panicked, and fatigue to exhaustion, for as long as the causes overlap. Initiative is an ability check; we hold that magic and concentration checks are not.',
  ),
  fixed(
    'saves',
    'Saving throws',
    ['PF', 'text'],
    'A natural 1 fails and a natural 20 succeeds. A bonus typed for one of a numbered group of NPCs serves them all.',
  ),
  fixed(
    'attacks',
    'Attacks',
    ['PF', 'ours'],
    'A natural 1 misses and a natural 20 hits. A confirmed critical rolls the weapon’s dice and adds its bonus once for each multiple; extra dice are rolled once. We take a full attack to be every swing up to the first “or”.',
  ),
  RIDERS,
  fixed(
    'maneuvers',
    'Maneuvers',
    ['PF', 'text', 'ours'],
    'A d20 + CMB must meet the CMD, with any figure that is printed for that maneuver; otherwise grab adds 4 and each feat 2. Grab takes those of its size or smaller unless it says more, and no size counts as Medium. Both sides become grappled, and the concentration DC is 10 + the bonus that was used. We end a grapple when the holder falls or leaves, or the fight ends.',
  ),
  fixed(
    'switches',
    'Power Attack and other switches',
    ['PF', 'ours'],
    'Power Attack trades −1 for +2, and again for each 4 of base attack: half again in two hands or for a sole natural attack, and half for a secondary one or an off hand. Deadly Aim is the same at range, without the halves. What a switch does to AC lasts until the next turn. We leave out a switch that the printed line holds already, by name or as Rapid Shot’s doubled first bonus.',
  ),
  fixed(
    'sneak-attack',
    'Sneak attack',
    ['PF', 'ours'],
    'It is added when the target is flanked or denied Dex, has no concealment and is not immune. A critical does not multiply it. We take a ranged attack to be within 30 ft unless you say otherwise, and the last figure of a called sum to be the sneak attack.',
  ),
  fixed(
    'class-features',
    'Rage, performance, smite',
    ['PF', 'ours'],
    'Rage and a performance cost a round as they begin and as each later turn of their owner starts. Rage leaves fatigue for twice its rounds. We end both with the fight, take a barbarian whose AC parts name rage to be printed raging, and end a smite when its target drops. A character’s feature that heals or goes by alignment needs your word once, as a spell would.',
  ),
  fixed(
    'reducing-damage',
    'Reducing damage',
    ['PF', 'ours'],
    'In turn, rounding down: the save and evasion; half for the incorporeal or a Tiny swarm; half again for a swarm in an area, and for vulnerability; then immunity or absorption, resistance, and DR for weapons. Table rows meet all of these. Damage that the GM leaves untyped is not reduced, and a Reflex save for half that the GM calls is taken to fill an area. We count “+1” in an attack’s name as magic, along with any material or alignment named there.',
  ),
  DYING,
  fixed(
    'nonlethal',
    'Nonlethal damage',
    ['PF'],
    'As much as current hit points staggers, and more knocks out; past the maximum it is lethal. Each hour heals 1 for every level, and healing magic heals it alongside wounds.',
  ),
  fixed(
    'regeneration',
    'Regeneration, fast healing',
    ['PF'],
    'Both work as the creature’s turn opens, and by the clock outside a fight. The damage named stops regeneration for one turn, and only then can the creature die of wounds.',
  ),
  fixed(
    'ability-loss',
    'Ability loss',
    ['PF', 'ours'],
    'Every 2 full points of damage or penalty take 1 off the modifier, while drain comes off the score. Hit points follow Con, level for level. Con 0 kills and any other ability at 0 knocks out, but a penalty does neither. We apply the change to every magic figure at once, and of the three only damage tests concentration.',
  ),
  fixed(
    'natural-healing',
    'Natural healing',
    ['PF'],
    'Eight hours of rest restore as many hit points as the character has levels, and mend each damaged ability by 1. A whole day restores double.',
  ),
  fixed(
    'bleed',
    'Bleed',
    ['PF', 'ours'],
    'Healing magic stops it, as does a Heal check at DC 15, and of two bleeds of one kind only the worse runs. We treat each tick as damage for concentration. Table 2B 61–65 costs 1 hit point each round, and offers you the last 10 rounds’ wounds to reopen.',
  ),
  fixed(
    'afflictions',
    'Afflictions',
    ['PF', 'ours'],
    'With no onset, failing the first save brings the effect at once, and the saves of its frequency follow. With an onset, the first effect waits for a failed save at its end. A further dose of a poison is saved against at +2 for each dose at work: failing brings the effect, +2 DC and half the duration again, and passing cures nothing. A disease is not caught twice. Rest does not heal an affliction’s damage while it lasts.',
  ),
  fixed(
    'negative-levels',
    'Negative levels',
    ['PF', 'ours'],
    'They add up. Each is −1 to hit, saves, checks, CMD, caster level and concentration, and 5 hit points; we take 1 off magic checks too. Energy drain allows a save for each after 24 hours, and a failure makes it permanent.',
  ),
  fixed(
    'ageing',
    'Ageing',
    ['PF'],
    'Added years are recorded. Reaching 35, 53 or 70 queues that age’s ability changes for you to apply or waive.',
  ),
  fixed(
    'breath-and-auras',
    'Breath, auras and gazes',
    ['PF', 'ours'],
    'A recharge is rolled when the ability is used, and is kept from the players. An aura asks who is in it as its owner’s turn starts, and a gaze asks each foe as theirs does. Where the rule says so, whoever has saved is safe from that creature for 24 hours. Daily uses come back with a night’s rest, and an NPC’s also after 24 hours.',
  ),
  fixed(
    'printed-spells',
    'Printed spells',
    ['ours'],
    'Spell-like abilities and an NPC’s spell list are cast at the printed caster level and DC and use up their printed uses, with no Source, magic check or prohibition. A DC that is not printed follows from the others in its list, or else from the casting ability. A constant spell is always on, and its bonuses are taken to be in the printed numbers.',
  ),
  fixed(
    'watches',
    'Watches',
    ['ours'],
    'With n watches the night takes 8 hours × n / (n − 1), split evenly, so that each watcher sleeps 8. An encounter comes halfway through its watch. Its time is no sleep, and the night can go on for up to 8 hours afterwards. Sleep calls for no concentration check.',
  ),
  fixed(
    'care',
    'Care',
    ['PF', 'ours'],
    'Long-term care (Heal, DC 15) doubles natural healing. We roll it once for a rest, for the six worst hurt; the carer rests too, at the usual rate. Treating deadly wounds (DC 20) takes an hour, and helps once a day, within a day of the last wound. Against a poison or a disease, a Heal check that beats its DC adds 4 to that save; a carer makes these for their patients. A healer’s kit is assumed, and is part of the sheet’s Heal.',
  ),
  XP_TRACK,
] as const
