/** The last reader: any ability whose figures, or whose paragraph, plainly say what it does. */
import { withoutDcRemarks } from '../notation/affliction'
import type { Sheet } from '../sheet/sheet'
import type { SpecialAbility } from './ability'
import { lackOf, limitsOf, readFigures, SAVE, understood, type Figures } from './figures'
import type { Printed, Reader } from './printed'
import { attacksIn, fromProse, ON_A_GRAPPLE } from './prose'

/** When an ability comes into play, from the line that lists it. */
function occasionOf({ key, listed }: Printed): SpecialAbility['when'] {
  if (listed.includes('attack')) return 'hit'
  if (listed.includes('aura')) return 'aura'
  if (/\bgaze$/.test(key)) return 'gaze'
  if (/^death (?:throes|curse)$/.test(key)) return 'death'
  return listed.length > 0 ? 'action' : 'passive'
}

/** For one that stays words: when they matter. What has no DC, no limit and no action is a trait. */
export function asWords(printed: Printed, sheet: Sheet): NonNullable<ReturnType<Reader>> {
  const { figures, description } = printed
  const limits = limitsOf(readFigures(figures))
  const when = occasionOf(printed)
  if (when !== 'action' && when !== 'passive') return { when, ...limits }
  const attacks = attacksIn(description, sheet)
  const acts = /\bas an? [\w-]+ action\b/i.test(description)
  if (attacks.length > 0 && !acts) return { when: 'hit', with: attacks }
  if (/\b(?:that|who|whoever) begins its turn\b/i.test(description) && printed.listed.length > 0 && !acts)
    return { when: 'aura' }
  if ((ON_A_GRAPPLE.test(description.toLowerCase()) || printed.key === 'blood drain') && !acts)
    return { when: 'hold' }
  if (when === 'action' && / breath$/.test(printed.key)) return { when, ...limits }
  const isAct = /\bDC\b|\d\/day|\b(?:once|twice|times) per\b|\bsave or\b/i.test(`${figures} ${description}`)
  return { when: acts || (when === 'action' && (isAct || limits.uses)) ? 'action' : 'passive', ...limits }
}

export function fromFigures(printed: Printed, given: Figures, line = printed.figures): ReturnType<Reader> {
  const figures = { ...given, when: given.when ?? occasionOf(printed) }
  if (figures.when === 'passive' || lackOf(figures)) return undefined
  const read = understood(figures, printed)
  const each = figures.when === 'hit' && read.delivery && { delivery: { ...read.delivery, each: true } }
  return { when: figures.when, ...read, ...each, line }
}

/** The figures and the paragraph must agree. Bare figures are trusted only where they name a save, or are an aura's. */
export const readStated: Reader = (printed, sheet) => {
  const prose = fromProse(printed, sheet)
  const own = readFigures(printed.figures)
  if (prose) {
    const repeated = own.dice !== undefined && prose.line.includes(own.dice)
    const news = printed.figures
      .split(', ')
      .filter((item) => !prose.line.includes(item.replace(/ ft\.$/, '')))
    const line = [prose.line, ...(repeated ? [] : news)].filter(Boolean).join(', ')
    const whole = prose.byHand ? `${line}, by hand: ${prose.byHand}` : line
    return fromFigures(printed, readFigures(whole), whole)
  }
  const description = withoutDcRemarks(printed.description)
  const named = [...description.matchAll(new RegExp(`\\b(${SAVE}) sav`, 'gi'))].map(([, name]) => name)
  const timed = own.outcomes.some((one) => one.kind === 'condition' && one.lasts)
  const save = !own.save && timed && new Set(named).size === 1 ? named[0] : undefined
  if (!own.save && !save && !printed.listed.includes('aura')) return undefined
  const line = [printed.figures, save, description && `by hand: ${description}`].filter(Boolean).join(', ')
  return fromFigures(printed, readFigures(line), line)
}
