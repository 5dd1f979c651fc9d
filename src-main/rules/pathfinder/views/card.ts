/** The base game's share of a character's card. */
import { attacksOf } from '../../attacks/routines'
import { capitalised } from '../../core/basics/words'
import { fact, type Chip, type Combat, type Fact } from '../../core/engine/card'
import type { World } from '../../core/world/world'
import { effectsOn, hasCondition } from '../../effects/effects'
import { routinesWithSwitches } from '../attacks/switches'
import { weaponTags } from '../attacks/weapon-tags'
import { CONDITIONS, WORSENING } from '../sheet/condition-table'
import { ability, save, type Character } from '../sheet/sheet'
import { shortName } from '../sheet/stat-names'
import { isDisabled } from '../stats/actions'
import { conditionsOf } from '../stats/conditions'
import { total } from '../stats/totals'
import { protections } from './stat-block'

/** Those that no effect of their own shows: worked out from the order, or from two lesser ones. */
function derivedConditions(world: World, { id: who }: Character): Chip[] {
  const shown = effectsOn(world, who).flatMap(({ conditions }) => conditions)
  return conditionsOf(world, who)
    .filter(({ id }) => !shown.includes(id) && (id === 'flat-footed' || WORSENING.flat().includes(id)))
    .map(({ id, label, row }) => ({
      text: label,
      tone: id === 'flat-footed' ? 'plain' : 'bad',
      detail: row.text,
    }))
}

export function chips(world: World, subject: Character): Chip[] {
  const { damage, drain, nonlethal } = subject.sheet
  const found = derivedConditions(world, subject)
  if (isDisabled(world, subject))
    found.push({ text: 'Disabled', tone: 'bad', detail: CONDITIONS.disabled.text })
  if (nonlethal > 0) found.push({ text: `${nonlethal} nonlethal`, tone: 'warn' })
  for (const [how, ledger] of [
    ['Damage', damage],
    ['Drain', drain],
  ] as const) {
    const lost = ability.options.flatMap((one) => (ledger[one] ? `${shortName(one)} ${ledger[one]}` : []))
    if (lost.length > 0) found.push({ text: `${how}: ${lost.join(', ')}`, tone: 'warn' })
  }
  return found
}

export function defences(world: World, subject: Character): Fact[] {
  return [
    ...fact('AC', total(world, subject, 'ac'), String),
    ...save.options.flatMap((one) => fact(capitalised(one), total(world, subject, one))),
  ]
}

/** No defence turns on these. */
const PLAIN_TAGS = /^(melee|natural|manufactured|masterwork|keen|the .*|\+\d)$/

export function combat(world: World, subject: Character): Combat {
  const { attacks, unread } = attacksOf(subject)
  return {
    ...routinesWithSwitches(subject, hasCondition(world, subject.id, 'hasted')),
    unread: unread.map(({ text }) => text),
    overcomes: attacks[0]
      ? weaponTags(world, subject, attacks[0]).filter((tag) => !PLAIN_TAGS.test(tag))
      : [],
    defences: [
      ...fact('Touch', total(world, subject, 'touch-ac'), String),
      ...fact('CMD', total(world, subject, 'cmd'), String),
      ...protections(world, subject).flat(),
    ],
  }
}
