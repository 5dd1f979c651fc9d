/** Finds runs of words that two texts share, whatever their case and punctuation. */
const wordsOf = (text) =>
  text
    .toLowerCase()
    .replaceAll(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? []

function runsOf(text, length) {
  const words = wordsOf(text)
  return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '))
}

/** Gives a search for the runs of `length` words that a text shares with any of `sources`. */
export function sharedRuns(sources, length) {
  const known = new Set(sources.flatMap((source) => runsOf(source, length)))
  return (text) => runsOf(text, length).filter((run) => known.has(run))
}
