/** The fixed notations of breath weapons, webs, channelled energy and auras. */
import type { Reader } from './printed'
import { lackOf, readFigures, understood, type Figures } from './figures'

export const BREATH = 'Breath weapon'

/** A true dragon's line leaves out what all of them share: Reflex for half, every 1d4 rounds. */
const breath: Reader = (printed) => {
  if (!/^(?:b\.|br\.|breath) weapon$/.test(printed.key)) return undefined
  const figures = readFigures(printed.figures)
  const { save, half, uses, recharge, outcomes } = figures
  if (!outcomes.some(({ kind }) => kind === 'damage')) return undefined
  const limited = uses ?? recharge
  const whole: Figures = {
    ...figures,
    save: save ?? 'ref',
    half: half ?? true,
    area: figures.area ?? 'an area',
    recharge: recharge ?? (limited || save ? undefined : '1d4 rounds'),
    byHand:
      figures.byHand ??
      (printed.description || (!limited && save ? 'How often it can be used is not printed.' : undefined)),
  }
  return lackOf(whole) ? undefined : { when: 'action', pool: BREATH, ...understood(whole, { nature: 'su' }) }
}

export const AREA_READERS: readonly Reader[] = [breath]
