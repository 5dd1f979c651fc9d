/** A name that all three systems accept for a file. */
export function fileName(words: string, extension: string): string {
  return `${words.replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ').replace(/^[\s.]+|[\s.]+$/g, '') || 'Campaign'}.${extension}`
}
