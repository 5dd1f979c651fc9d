const format = new Intl.NumberFormat('en', {
  style: 'percent',
  maximumFractionDigits: 1,
  maximumSignificantDigits: 1,
  roundingPriority: 'morePrecision',
})

/** A small risk keeps a digit, and is never shown as none. */
export function percent(chance: number): string {
  return format.format(chance)
}
