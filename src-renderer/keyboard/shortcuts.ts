import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { listen } from '../state/bridge'
import { useLayout } from '../state/layout'
import { useNotices } from '../state/notices'
import { takesTyping } from '../ui/focus'
import { allActions, runAction } from './actions'
import { keysOf } from './keys'

const HISTORY = ['undo', 'redo']

/** Runs actions from their keys and from the native menu. */
export function useShortcuts(): void {
  const layout = useLayout()
  const notices = useNotices()
  /** The field that has been typed in since it took the focus: there, Undo is about its text. */
  let edited: EventTarget | null = null
  useEventListener('input', ({ target }) => (edited = target))
  useEventListener('focusout', () => (edited = null))

  useEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return
    const keys = keysOf(event)
    const typing = takesTyping(event.target)
    if (keys === 'Escape' && !layout.dialog) {
      notices.clear()
      if (typing) (event.target as HTMLElement).blur()
      return
    }
    const single = !keys.startsWith('Mod+')
    if (single && (typing || layout.dialog)) return
    const action = allActions().find((one) => one.keys?.includes(keys))
    if (!action) return
    if (HISTORY.includes(action.id) && (layout.dialog || (typing && edited === event.target))) return
    event.preventDefault()
    if (!action.idle && !(event.repeat && single && !action.id.startsWith('select'))) action.run()
  })

  onScopeDispose(listen('menu', runAction))
}
