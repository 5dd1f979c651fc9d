import type { PreviewCell } from '@api/roster'

/** Each kind of cell has a sign, so that colour never carries the meaning alone. */
export const MARKS: Partial<Record<PreviewCell['status'], string>> = {
  derived: '≈',
  kept: '=',
  fixed: '*',
  bad: '!',
}

export const LEGEND = `${MARKS.derived} worked out\u2003${MARKS.kept} kept\u2003${MARKS.fixed} typed here\u2003${MARKS.bad} to fix\u2003· missing`
