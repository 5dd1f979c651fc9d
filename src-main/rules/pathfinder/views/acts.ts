/** All that a creature can do on its turn, in an order that does not change as things are spent. */
import { sum } from '../../core/basics/values'
import { capitalised, nameKey } from '../../core/basics/words'
import type { Act, Acts } from '../../core/engine/acts'
import type { Context } from '../../core/engine/rule-set'
import type { World } from '../../core/world/world'
import { effectsOn, hasCondition } from '../../effects/effects'
import { countText } from '../../resolver/defences'
import { saveName, sideOf } from '../../spells/header'
import { knownSpell } from '../../spells/known'
import { choicesOf } from '../../spells/outcome-text'
import type { SpellEntry } from '../../spells/spell-entry'
import { abilitiesOf } from '../abilities/abilities'
import { isPlayed, type SpecialAbility } from '../abilities/ability'
import { mendedLines } from '../abilities/mended'
import { hindrances } from '../abilities/use'
import { readyIn, usesLeft } from '../abilities/uses'
import { understanding } from '../abilities/words'
import { grappleActs } from '../attacks/maneuvers/acts'
import { routinesWithSwitches } from '../attacks/switches'
import type { Character } from '../sheet/sheet'
import { cannotAct, stoppedBy } from '../stats/actions'

function spellActs(world: World, { id: who }: Character): Act[] {
  return effectsOn(world, who).flatMap(({ id, label, act, count }): Act | [] =>
    act
      ? {
          label,
          group: 'Spells at work',
          command: { type: 'use-spell', who, effect: id },
          aim: { key: 'targets', single: act.most === 1, side: 'foes' },
          figures: `${act.action} action`,
          ...(count && { state: countText(count) }),
          ready: true,
        }
      : [],
  )
}

function attackActs(world: World, subject: Character, reasons: string[]): Act[] {
  return routinesWithSwitches(subject, hasCondition(world, subject.id, 'hasted')).routines.map(
    ({ label, ...routine }) => ({
      label: capitalised(label),
      group: 'Attacks',
      command: { type: 'attack', who: subject.id, with: routine.with, full: routine.full },
      aim: { key: 'target', single: true, side: 'foes' },
      ready: reasons.length === 0,
    }),
  )
}

function stateOf(world: World, owner: Character, ability: SpecialAbility): Pick<Act, 'state' | 'ready'> {
  const [left, wait] = [usesLeft(world, owner.id, ability), readyIn(world, owner.id, ability)]
  const [reason] = hindrances(world, owner, ability)
  const against = left === 0 ? 'spent' : wait ? `recharging: ${wait}` : reason?.toLowerCase()
  return { ready: !against, state: against ?? (left === null ? undefined : `${left}/${ability.uses}`) }
}

function figuresOf({ delivery, spell }: SpecialAbility): string {
  const harms = (delivery?.outcomes ?? []).flatMap((one) => {
    if (one.onSave === 'only') return []
    if (one.kind === 'condition') return one.condition
    return one.kind === 'damage' ? [one.amount, !one.choice && one.type].filter(Boolean).join(' ') : []
  })
  const dc = spell?.dc ?? (delivery?.dc && sum(delivery.dc))
  return [...new Set(harms), dc && `DC ${dc}`].filter(Boolean).join(', ')
}

function aimOf(ability: SpecialAbility, entry: SpellEntry | undefined): Act['aim'] {
  const { targets, delivery } = ability
  if (targets === 'self' || !(entry ?? isPlayed(ability))) return undefined
  if (ability.rule?.kind === 'smite') return { key: 'targets', single: true, side: 'foes' }
  if (ability.usually === 'allies') return { key: 'targets', single: false, side: 'allies', all: true }
  const side = sideOf(entry ?? { outcomes: delivery?.outcomes ?? [] })
  const single = entry ? entry.targets === 1 && entry.missiles === undefined : targets === 'one'
  return side ? { key: 'targets', single, side } : undefined
}

function abilityAct(world: World, owner: Character, ability: SpecialAbility): Act {
  const { name, spell, delivery, affliction } = ability
  const entry = spell && knownSpell(world, spell.name)
  const save = entry?.harmless ? undefined : (entry ?? delivery ?? affliction)?.save
  return {
    label: name,
    group: spell ? capitalised(spell.group.replace(/^0$/, 'cantrips')) : 'Special',
    command: { type: 'use', who: owner.id, what: name },
    aim: aimOf(ability, entry),
    figures: figuresOf(ability),
    ...stateOf(world, owner, ability),
    save: save && saveName(save),
    choices: choicesOf(entry ?? { outcomes: delivery?.outcomes ?? [] }),
  }
}

function isAct(ability: SpecialAbility): boolean {
  const { when } = ability
  return when === 'action' || when === 'death' || ((when === 'aura' || when === 'gaze') && isPlayed(ability))
}

export function actsOf({ world, rules }: Omit<Context, 'override'>, subject: Character): Acts {
  const all = abilitiesOf(world, subject)
  const mended = mendedLines(subject.sheet)
  const grapple = grappleActs(world, subject).map((act) => ({ ...act, group: 'Grapple', ready: true }))
  const reasons = [...cannotAct(world, subject), ...stoppedBy(world, subject.id, 'attacking')]
  return {
    acts: [
      ...grapple,
      ...attackActs(world, subject, reasons),
      ...all.filter(isAct).map((one) => abilityAct(world, subject, one)),
      ...spellActs(world, subject),
    ],
    readings: all
      .filter(({ spell }) => !spell)
      .map((ability) => ({
        name: ability.name,
        text: ability.text,
        understood: understanding(rules, ability),
        line: ability.line ?? '',
        mended: mended.has(nameKey(ability.name)),
        standing: !isAct(ability) && ability.when !== 'hit' && ability.rule?.kind !== 'part of',
      })),
    constant: all.filter(({ when }) => when === 'constant').map(({ name }) => name.toLowerCase()),
  }
}

/** Told from the text alone, since every card asks. */
export function hasSpecialActs({ sheet }: Character): boolean {
  return [
    sheet.specialAttacks,
    sheet.aura,
    sheet.spellLikeAbilities,
    sheet.spellList,
    sheet.specialAbilities,
    sheet.ownFeatures,
  ].some(Boolean)
}
