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

  const editing = (): boolean => edited === document.activeElement && takesTyping(edited)
  const forTheText = (id: string): boolean => HISTORY.includes(id) && (layout.dialog !== null || editing())

  useEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return
    const meanings = keysOf(event)
    const typing = takesTyping(event.target)
    if (meanings[0] === 'Escape' && !layout.dialog) {
      notices.clear()
      if (typing) (event.target as HTMLElement).blur()
      return
    }
    const single = !meanings[0]?.startsWith('Mod+')
    if (single && (typing || layout.dialog || layout.dialogComing)) return
    const actions = allActions()
    const [action] = meanings.flatMap((keys) => actions.filter((one) => one.keys?.includes(keys)))
    if (!action || forTheText(action.id)) return
    event.preventDefault()
    if (!action.idle && !(event.repeat && single && !action.id.startsWith('select'))) action.run()
  })

  // On macOS a field's own Cmd Z arrives here too, and only this old call reaches the field's history.
  onScopeDispose(listen('menu', (id) => (forTheText(id) ? document.execCommand(id) : runAction(id))))
}
