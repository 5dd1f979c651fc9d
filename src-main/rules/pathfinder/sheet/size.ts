import { clamp } from '../../core/basics/values'
import { sameName } from '../../core/basics/words'
import { SIZES, type Character } from './sheet'

const MEDIUM = SIZES.indexOf('Medium')

/** Its place among the sizes. No size is Medium. */
export function sizeRank(size: string): number {
  const place = SIZES.findIndex((one) => sameName(one, size))
  return place < 0 ? MEDIUM : place
}

/** The size that is so many steps above this one. */
export function sizeAbove(size: string, steps: number): string {
  return SIZES[clamp(sizeRank(size) + steps, 0, SIZES.length - 1)] ?? size
}

export function isTooLarge({ sheet }: Character, largest: string | undefined): boolean {
  return largest !== undefined && sizeRank(sheet.size) > sizeRank(largest)
}

/** On attack rolls and AC. */
export function sizeModifier(size: string): number {
  return [8, 4, 2, 1, 0, -1, -2, -4, -8][sizeRank(size)] ?? 0
}
