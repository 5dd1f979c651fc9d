import chardet from 'chardet'
import iconv from 'iconv-lite'

const SAMPLE_BYTES = 256 * 1024

/** The file's text, with one kind of line ending. */
export function toText(bytes: Uint8Array): string {
  return iconv.decode(bytes, chardet.detect(sampleOf(bytes)) ?? 'utf8').replace(/\r\n?/g, '\n')
}

/** Detection takes seconds over 20 MB, so it is shown the stretch where plain ASCII first ends. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - SAMPLE_BYTES / 2)
  return bytes.subarray(start, start + SAMPLE_BYTES)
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
