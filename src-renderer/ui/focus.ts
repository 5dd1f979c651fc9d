/** Focuses the control marked `data-first`, or else the first there is, ready to be typed over. */
export function focusFirst(within: HTMLElement | null): void {
  const target =
    within?.querySelector<HTMLElement>('[data-first]') ??
    within?.querySelector<HTMLElement>(':is(input, select, textarea):enabled') ??
    within?.querySelector<HTMLElement>('button[type="submit"], button:enabled')
  target?.focus()
  if (target instanceof HTMLInputElement) target.select()
}

/** Keys that would be typed into this element are not shortcuts. */
export function takesTyping(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !['checkbox', 'radio'].includes(target.type)
  return target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement
}
