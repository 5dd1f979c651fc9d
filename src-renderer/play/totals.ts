import { useNotices } from '../state/notices'

/** The terms of each sum in "27 12+9". Null if there are more than `most` or a word is no number, which the GM is told. */
export function totalsIn(typed: string, most: number): number[][] | null {
  const sums = typed
    .replace(/sneak( attack)?/gi, '')
    .replace(/\s*(\+|plus)\s*/gi, '+')
    .replaceAll('−', '-')
    .split(/[\s,]+/)
    .filter(Boolean)
  const wrong = sums.find((sum) => !/^-?\d{1,5}(\+\d{1,5}){0,11}$/.test(sum))
  const problem = wrong
    ? `"${wrong}" is not a total. Type a number, or a sum such as 12+9.`
    : sums.length > most &&
      `Type ${most === 1 ? 'one total' : 'the total, and then the damage'}. The next is asked for after it.`
  if (problem) useNotices().show({ text: problem, tone: 'bad' })
  return problem ? null : sums.map((sum) => sum.split('+').map(Number))
}
