import chardet from 'chardet'
import iconv from 'iconv-lite'

/** The file's text, with one kind of line ending. */
export function toText(bytes: Uint8Array): string {
  return iconv.decode(bytes, chardet.detect(bytes) ?? 'utf8').replace(/\r\n?/g, '\n')
}

/** One line with single spaces, without the invisible marks that come along with a paste. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC')
}

export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++
  return line
}
