import { computed, type ComputedRef } from 'vue'
import { useLibrary } from '../library/library'
import { useQuery } from '../state/query'

const MOST = 30

/** The spells with an entry that these letters may mean. */
export function useSpellNames(words: () => string): ComputedRef<string[]> {
  const library = useLibrary()
  const list = useQuery('spell-list', () => ({ words: words(), most: MOST, version: library.version }))
  return computed(() => list.value?.rows.map(({ name }) => name) ?? [])
}
