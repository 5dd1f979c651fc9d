/** Every word that was typed appears somewhere in the texts, in any order and letter case. */
export function matches(search: string, texts: readonly string[]): boolean {
  const fold = (words: string): string => words.toLowerCase().replaceAll('’', "'")
  const all = fold(texts.join(' '))
  return fold(search)
    .split(/\s+/)
    .every((word) => all.includes(word))
}
