import type { Part } from './values'

/** With a true minus sign. */
export function numeral(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`
}

export function plural(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1)
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`
}

/** "BMB 5 + Int 3 − armour 1" */
export function itemised(parts: readonly Part[]): string {
  return parts
    .map(({ label, amount }, index) =>
      index === 0 ? `${label} ${numeral(amount)}` : `${amount < 0 ? '−' : '+'} ${label} ${Math.abs(amount)}`,
    )
    .join(' ')
}

/** Never rounds a real risk down to nothing, or up to a certainty. */
export function percent(chance: number): string {
  const value = Number((chance * 100).toFixed(9))
  if (chance > 0 && value < 0.001) return 'under 0.001%'
  if (value > 0 && value < 1) return `${Number(value.toPrecision(value < 0.1 ? 1 : 2))}%`
  if (value > 99.9 && value < 100) return 'over 99.9%'
  return `${Number(value.toFixed(1))}%`
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b)
}

/** Names match whatever their letter case, spacing or Unicode composition. */
export function nameKey(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase()
}
