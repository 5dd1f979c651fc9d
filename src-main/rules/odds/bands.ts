import type { RollRequest } from '../core/engine/requests'
import { clamp } from '../core/basics/values'

export interface Band {
  chance: number
  /** One throw that lands in it. */
  faces: number[]
}

/** The chance of each natural result, indexed by that result. */
export function distribution({ dice: { count, sides }, keep }: Pick<RollRequest, 'dice' | 'keep'>): number[] {
  if (keep) {
    return Array.from({ length: sides + 1 }, (_, face) => {
      const rank = keep === 'highest' ? face : sides + 1 - face
      return face === 0 ? 0 : (rank / sides) ** count - ((rank - 1) / sides) ** count
    })
  }
  let chances = [1]
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(chances.length + sides).fill(0)
    chances.forEach((chance, total) => {
      for (let face = 1; face <= sides; face++)
        next[total + face] = (next[total + face] ?? 0) + chance / sides
    })
    chances = next
  }
  return chances
}

function facesFor({ dice: { count, sides }, keep }: RollRequest, natural: number): number[] {
  return Array.from({ length: count }, (_, die) =>
    keep ? natural : clamp(natural - count - die * (sides - 1), 0, sides - 1) + 1,
  )
}

function extremes({ dice: { count, sides }, keep }: RollRequest): [number, number] {
  return keep ? [1, sides] : [count, count * sides]
}

export function middling(request: RollRequest): number {
  const [least, most] = extremes(request)
  return Math.round((least + most) / 2)
}

/** The outcomes that a roll declares. With none declared there is one, and a middling throw stands for it. */
export function bandsOf(request: RollRequest): Band[] {
  if (request.bands.length === 0) return [{ chance: 1, faces: facesFor(request, middling(request)) }]
  const [least, most] = extremes(request)
  const starts = [
    ...new Set([least, ...request.bands.filter((start) => start > least && start <= most)]),
  ].sort((a, b) => a - b)
  const chances = distribution(request)
  return starts.map((start, index) => ({
    chance: chances.slice(start, starts[index + 1]).reduce((a, b) => a + b, 0),
    faces: facesFor(request, start),
  }))
}
