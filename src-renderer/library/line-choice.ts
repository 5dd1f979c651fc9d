import { computed, reactive, ref, watch } from 'vue'

interface LineChoice {
  typed: string
  /** The place of the offer that is picked. */
  at: number
  /** What was typed is a whole new item, and no search. */
  readonly isLine: boolean
}

/** One field that either searches the library or takes a new item as a line of notation. */
export function useLineChoice(first: string | undefined, line: RegExp): LineChoice {
  const typed = ref(first ?? '')
  const at = ref(0)
  watch(typed, () => (at.value = 0))
  return reactive({ typed, at, isLine: computed(() => line.test(typed.value)) })
}
