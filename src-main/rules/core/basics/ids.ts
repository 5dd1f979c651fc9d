/** An id is a prefix and a serial number: "c12", or "f3.2" for the second slot of fight f3. */
export function serialOf(id: string): number {
  return Number(/\d{1,15}$/.exec(id)?.[0] ?? 0)
}

/** Each fight counts its own slots. Everything else shares the campaign's counter, which is "". */
export function counterOf(id: string): string {
  return id.slice(0, id.indexOf('.') + 1)
}
