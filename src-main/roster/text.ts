/** Any white space but a single plain space, which a long text has too many of to rewrite. */
export const ODD_SPACE = /\s{2,}|[^\S ]/g

/** One line with single spaces, without the invisible marks that come along with a paste. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u00ad]/g, '')
    .replace(ODD_SPACE, ' ')
    .trim()
    .normalize('NFC')
}

export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++
  return line
}
