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

/** A key press in the form that actions name their keys in. Shift counts only with a letter or a named key. */
export function keysOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const symbol = key.length === 1 && key.toLowerCase() === key.toUpperCase()
  const name = key === '+' ? '=' : key.length === 1 ? key.toUpperCase() : key
  // AltGr arrives as Ctrl and Alt together, and only makes the symbol.
  if (symbol && ctrlKey && altKey) return name
  const foreign = isMac ? ctrlKey : metaKey
  return [
    foreign && 'Other',
    (isMac ? metaKey : ctrlKey) && 'Mod',
    altKey && 'Alt',
    shiftKey && !symbol && 'Shift',
    name,
  ]
    .filter(Boolean)
    .join('+')
}
