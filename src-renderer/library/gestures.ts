import { useEventListener } from '@vueuse/core'
import { keysOf } from '../keyboard/keys'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { takesTyping } from '../ui/focus'
import { useLibrary } from './library'

/** While the Library is on the screen, dropping, pasting and undoing are about it and not the campaign. */
export function useLibraryGestures(): void {
  const library = useLibrary()
  const layout = useLayout()
  const campaign = useCampaign()
  const first = { capture: true }

  useEventListener(
    'drop',
    (event) => {
      const files = [...(event.dataTransfer?.files ?? [])]
      if (layout.dialog || files.length === 0) return
      event.preventDefault()
      void library.importDropped(files)
    },
    first,
  )

  useEventListener(
    'paste',
    (event) => {
      const text = event.clipboardData?.getData('text/plain').trim() ?? ''
      const files = [...(event.clipboardData?.files ?? [])].filter(({ type }) => !type.startsWith('image/'))
      const isSearch = takesTyping(event.target) && !text.includes('\n')
      if (layout.dialog || (files.length === 0 && (text === '' || isSearch))) return
      event.preventDefault()
      void (files.length > 0 ? library.importDropped(files) : library.importText(text))
    },
    first,
  )

  useEventListener(
    'keydown',
    (event) => {
      const { latest } = library
      const keys = latest?.takenBack ? ['Mod+Shift+Z', 'Mod+Y'] : ['Mod+Z']
      if (layout.dialog || latest?.revision !== campaign.view.revision) return
      if (!keysOf(event).some((pressed) => keys.includes(pressed))) return
      event.preventDefault()
      library.latest = null
      void (latest.takenBack ? library.redo : library.undo)(latest.change)
    },
    first,
  )

  // The command line may have changed it meanwhile.
  useEventListener('focus', () => library.version++)
}
