/** A poison, a disease or a curse that comes with an attack. */
import { parseAttacks } from '../../notation/attacks'
import { parseAffliction, type AfflictionLine } from '../notation/affliction'
import { commonAffliction } from '../notation/common-afflictions'
import type { Sheet } from '../sheet/sheet'
import { printedAbilities, type Printed, type Reader } from './printed'
import { namesAttack } from './read-riders'

const GENERIC = /^(?:poison|disease|curse)$/

function lineOf({ name, description }: Printed): AfflictionLine | undefined {
  const read = description && parseAffliction(description, name)
  return typeof read === 'string' ? undefined : read
}

/** "plus poison" may be set out under a title of its own, such as "Venom". */
function paragraphFor({ key, description }: Printed, sheet: Sheet): Printed | undefined {
  if (description || !GENERIC.test(key)) return undefined
  const [only, other] = printedAbilities(sheet).filter(
    (one) => one.listed.length === 0 && lineOf(one)?.affliction.types.some((type) => type === key),
  )
  return other ? undefined : only
}

/** The common poison that a paragraph on poison use names. */
function poisonUsed(sheet: Sheet): string {
  const { description = '' } = printedAbilities(sheet).find(({ key }) => key === 'poison use') ?? {}
  return /\buses? ([a-z' ]+?) (?:to poison|on) (?:its|their) /i.exec(description)?.[1] ?? ''
}

export const readAffliction: Reader = (printed, sheet) => {
  const { key, listed, description, figures } = printed
  const onAttack = listed.includes('attack')
  if (listed.length === 0 && description && !GENERIC.test(key)) {
    const rider = printedAbilities(sheet).find(
      (one) => one.listed.includes('attack') && paragraphFor(one, sheet)?.key === key,
    )
    if (rider) return { when: 'passive', rule: { kind: 'part of', ability: rider.name } }
  }
  const line = lineOf({ ...(paragraphFor(printed, sheet) ?? printed), name: printed.name })
  // A poison that is bought is the same in anyone's hands. A disease's DC is its carrier's.
  const named = GENERIC.test(key)
    ? figures || (key === 'poison' ? poisonUsed(sheet) : '')
    : figures
      ? ''
      : key
  const common = description ? undefined : commonAffliction(named)
  const affliction = line?.affliction ?? (common?.types.includes('poison') ? common : undefined)
  if (!affliction) return undefined
  const carriers = parseAttacks(sheet)
    .attacks.map(({ name }) => name)
    .filter((name) => line?.carrier.split(/[^a-z]+/).some((word) => namesAttack(word, name)))
  if (!onAttack && !(GENERIC.test(key) && carriers.length > 0 && !line?.before)) return undefined
  const byHand = [line?.before, line?.after].filter(Boolean).join(' ')
  return {
    when: 'hit',
    ...(!onAttack && { with: carriers }),
    affliction,
    needsWound: affliction.routes.every((route) => route === 'injury'),
    ...(byHand && { byHand }),
  }
}
