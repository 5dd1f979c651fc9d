import { useEventListener } from '@vueuse/core'
import { useLayout } from '../state/layout'
import { useNotices } from '../state/notices'
import { takesTyping } from '../ui/focus'
import { useImporting } from './importing'

/** Opens the import preview for files dropped on the window, and for what is pasted outside any field. */
export function useRosterDrop(): void {
  const layout = useLayout()
  const importing = useImporting()

  /** False while another dialog is open, since replacing it would lose what was typed there. */
  async function showPreview(): Promise<boolean> {
    const { default: preview } = await import('./ImportDialog.vue')
    if (!layout.dialog) await layout.openDialog(preview)
    return layout.dialog?.component === preview
  }

  useEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })

  useEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0 || event.defaultPrevented) return
    event.preventDefault()
    if (await showPreview()) await importing.offer(files)
    else useNotices().show({ text: 'Close this dialog first, then drop the roster again.', tone: 'bad' })
  })

  useEventListener('paste', async ({ clipboardData, target, defaultPrevented }) => {
    if (!clipboardData || defaultPrevented || takesTyping(target)) return
    const text = clipboardData.getData('text/plain')
    // A spreadsheet copies a picture of the cells along with their text.
    const files = [...clipboardData.files].filter(({ type }) => !type.startsWith('image/'))
    if ((files.length === 0 && text.trim() === '') || !(await showPreview())) return
    await (files.length > 0 ? importing.offer(files) : importing.paste(text))
  })
}
