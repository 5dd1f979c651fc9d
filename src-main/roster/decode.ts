import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

/** A few accented names cannot tell one old code page from another, so only the Western one is a candidate. */
const CANDIDATES = {
  includeEncodings: ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'],
  maxBytes: Number.MAX_SAFE_INTEGER,
}

/** The file's text, with one kind of line ending. */
export function toText(bytes: Uint8Array): string {
  const encoding = chardet.detect(bytes, CANDIDATES).encoding ?? 'utf8'
  // The detector takes the byte order that gives more letters, which for JSON or figures is the wrong one. iconv's is right.
  return iconv.decode(bytes, encoding.replace(/^(utf-16).*/i, '$1')).replace(/\r\n?/g, '\n')
}
