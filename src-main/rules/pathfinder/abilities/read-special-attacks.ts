/** The fixed notations of the bodily special attacks: "constrict (1d4+4)", "rend (2 claws, 1d6+7)". */
import { parseDice } from '../../core/basics/amount'
import type { DamageType } from '../../core/basics/damage-types'
import { parseAttacks } from '../../notation/attacks'
import { parseAttackDamage } from '../../notation/damage'
import { flatDc } from '../../resolver/delivery'
import type { Outcome } from '../../resolver/outcome'
import { parseHarm } from '../notation/harm'
import type { Sheet } from '../sheet/sheet'
import { sizeAbove } from '../sheet/size'
import type { Printed, Reader } from './printed'
import { DC, leftOver, namesAttack, sortFigures } from './read-riders'

type Read = ReturnType<Reader>

const DAMAGE = /^(\d+d\d+.*)$/
/** "2 claws", "gore +11". */
const WEAPON = /^((?:\d+ )?[a-z][a-z ]*(?: [+-]\d+)?)$/i

/** "2d6+4 plus 1d6 fire". The first dice are of `type` unless they name their own. */
function blow(
  text: string | undefined,
  type: DamageType,
): { outcomes: Outcome[]; rest: string[] } | undefined {
  const read = text === undefined ? null : parseAttackDamage(text)
  if (!read || read.damage === '0') return undefined
  const outcomes: Outcome[] = [
    {
      kind: 'damage',
      amount: read.damage,
      type: read.damageType ?? type,
      ...(read.nonlethal && { nonlethal: true }),
    },
    ...read.extra.map(({ damage: amount, damageType }): Outcome => ({
      kind: 'damage',
      amount,
      type: damageType ?? type,
    })),
  ]
  const more = read.riders.map(parseHarm)
  return {
    outcomes: [...outcomes, ...more.flatMap((one) => one.outcomes)],
    rest: more.flatMap(({ words }) => words ?? []),
  }
}

/** A hold does not record the limb that made it, so the GM is told where another could have. */
function constrict(printed: Printed, sheet: Sheet): Read {
  const { damage, limb, rest } = sortFigures(printed.figures, { damage: DAMAGE, limb: WEAPON })
  const grabbing = parseAttacks(sheet).attacks.filter(({ riders }) => riders.includes('grab'))
  if (limb && grabbing.some(({ name }) => !namesAttack(limb, name)))
    rest.push(`only in a hold by its ${limb}`)
  const dealt = blow(damage, 'bludgeoning')
  return (
    dealt && {
      when: 'hold',
      delivery: { outcomes: dealt.outcomes },
      ...leftOver(printed, [...dealt.rest, ...rest]),
    }
  )
}

function bloodDrain(printed: Printed): Read {
  const prose = /end of (?:its|each) turn[^.]*?, inflicting ([^.]+)\. ?(.*)$/i.exec(printed.description)
  const { outcomes, words } = parseHarm(printed.figures || (prose?.[1] ?? ''))
  if (words || outcomes.length === 0) return undefined
  const description = printed.figures ? printed.description : (prose?.[2] ?? '')
  return { when: 'hold', delivery: { only: ['living'], outcomes }, ...leftOver({ description }) }
}

function rend(printed: Printed, sheet: Sheet): Read {
  const { damage, weapon = '', rest } = sortFigures(printed.figures, { damage: DAMAGE, weapon: WEAPON })
  const [, hits, name = ''] = /^([1-9]) ([a-z ]+)$/i.exec(weapon) ?? []
  const dealt = blow(damage, 'weapon')
  if (!dealt || !parseAttacks(sheet).attacks.some((one) => namesAttack(name, one.name))) return undefined
  return {
    when: 'hit',
    with: [name],
    rule: { kind: 'rend', hits: Number(hits) },
    delivery: { outcomes: dealt.outcomes },
    ...leftOver(printed, [...dealt.rest, ...rest]),
  }
}

function rake(printed: Printed): Read {
  const { damage, weapon, rest } = sortFigures(printed.figures, { damage: DAMAGE, weapon: WEAPON })
  const attack = `${weapon} (${damage})`
  if (!damage || !weapon || parseAttacks({ melee: attack }).attacks.length !== 1) return undefined
  return { when: 'passive', rule: { kind: 'rake', attack }, ...leftOver(printed, rest) }
}

function powerfulCharge(printed: Printed, sheet: Sheet): Read {
  const { damage = '', weapon = '', rest } = sortFigures(printed.figures, { damage: DAMAGE, weapon: WEAPON })
  const name = weapon.replace(/ [+-]\d+$/, '')
  if (!parseDice(damage) || !parseAttacks(sheet).attacks.some((one) => namesAttack(name, one.name)))
    return undefined
  return {
    when: 'passive',
    with: [name],
    rule: { kind: 'powerful charge', damage },
    ...leftOver(printed, rest),
  }
}

function swallowWhole(printed: Printed, sheet: Sheet): Read {
  const { damage, ac, hp, rest } = sortFigures(printed.figures.replace(/\bhp (\d+)/, '$1 hp'), {
    damage: DAMAGE,
    ac: /^AC (\d+)$/i,
    hp: /^(\d+) hp$/i,
  })
  const dealt = blow(damage, 'bludgeoning')
  if (!dealt || !ac || !hp) return undefined
  return {
    when: 'passive',
    rule: { kind: 'swallow whole', ac: Number(ac), hp: Number(hp) },
    delivery: { outcomes: dealt.outcomes },
    largest: sizeAbove(sheet.size, -1),
    ...leftOver(printed, [...dealt.rest, ...rest]),
  }
}

function trample(printed: Printed, sheet: Sheet): Read {
  const { damage, dc, rest } = sortFigures(printed.figures, { damage: DAMAGE, dc: DC })
  const dealt = blow(damage, 'bludgeoning')
  if (!dealt || !dc) return undefined
  return {
    when: 'action',
    delivery: { save: 'ref', dc: flatDc(Number(dc)), half: true, outcomes: dealt.outcomes },
    largest: sizeAbove(sheet.size, -1),
    ...leftOver(printed, [...dealt.rest, ...rest]),
  }
}

const BY_NAME = new Map<string, Reader>([
  ['constrict', constrict],
  ['blood drain', bloodDrain],
  ['rend', rend],
  ['rake', rake],
  ['pounce', (printed) => ({ when: 'passive', rule: { kind: 'pounce' }, ...leftOver(printed) })],
  ['powerful charge', powerfulCharge],
  ['swallow whole', swallowWhole],
  ['trample', trample],
])

export const readSpecialAttack: Reader = (printed, sheet) =>
  printed.listed.length > 0 ? BY_NAME.get(printed.key)?.(printed, sheet) : undefined
