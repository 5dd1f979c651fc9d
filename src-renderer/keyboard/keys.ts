const isMac = navigator.userAgent.includes('Macintosh')

/** "Mod+Shift+Z" as this system writes it. */
export function keysText(keys: string): string {
  return keys
    .split('+')
    .map(
      (key) =>
        ({ Mod: isMac ? '⌘' : 'Ctrl', Shift: isMac ? '⇧' : 'Shift', Alt: isMac ? '⌥' : 'Alt' })[key] ?? key,
    )
    .join(' ')
}

const SYMBOLS: Record<string, string> = { BracketLeft: '[', BracketRight: ']', Minus: '-', Equal: '=' }

/**
 * What a US keyboard has in that key's place, where the layout's own character is of no use: on the
 * row of digits, which AZERTY shifts, and in an alphabet other than the Latin one.
 */
function byPlace({ key, code }: KeyboardEvent): string | undefined {
  const digit = /^Digit(\d)$/.exec(code)?.[1]
  if (digit || !/^\P{ASCII}$/u.test(key)) return digit
  return /^Key([A-Z])$/.exec(code)?.[1] ?? SYMBOLS[code]
}

function chord(name: string, shift: boolean, { ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  const [mod, other] = isMac ? [metaKey, ctrlKey] : [ctrlKey, metaKey]
  return [other && 'Other', mod && 'Mod', altKey && 'Alt', shift && 'Shift', name].filter(Boolean).join('+')
}

/** Shift counts only with a letter or a named key. */
function byCharacter(event: KeyboardEvent): string {
  const { key, ctrlKey, altKey, shiftKey } = event
  const symbol = key.length === 1 && key.toLowerCase() === key.toUpperCase()
  const name = key === '+' ? '=' : key.length === 1 ? key.toUpperCase() : key
  // AltGr arrives as Ctrl and Alt together, and only makes the symbol.
  return symbol && ctrlKey && altKey ? name : chord(name, shiftKey && !symbol, event)
}

/** What a key press may mean, likeliest first, in the form that actions name their keys in. */
export function keysOf(event: KeyboardEvent): string[] {
  const place = byPlace(event)
  return [byCharacter(event), ...(place ? [chord(place, event.shiftKey, event)] : [])]
}

/** The number from 1 to 9 on the key that was pressed alone, in any layout. */
export function digitOf(event: KeyboardEvent): number | null {
  return Number(keysOf(event).find((keys) => /^[1-9]$/.test(keys))) || null
}

const DIGITS = [...'1234567890']
/** For the first twenty of a list. */
export const NUMBER_KEYS = [...DIGITS, ...DIGITS.map((digit) => `Shift+${digit}`)]
