import { text } from 'node:stream/consumers'
import type { InputOf } from '../api/contract'
import type { Scope } from '../api/journal'
import { Log, type Watch } from '../campaign/journal/log'
import { saveWhole } from '../store/save-whole'
import type { AppState } from './app-state'
import { pickToSave } from './file-dialogs'
import { fileName } from './file-name'

/** A PDF is laid out, and the clipboard filled, from the whole log at once. */
const MOST_IN_MEMORY = 5_000

function limitOf({ brief }: Scope, what: string): Watch['limit'] {
  return brief ? undefined : { entries: MOST_IN_MEMORY, what }
}

const FILE_TYPES = {
  md: 'Markdown',
  html: 'Web page',
  pdf: 'PDF',
  wiki: 'MediaWiki markup',
  csv: 'CSV',
  json: 'JSON',
}

function suggestedName(
  campaign: string,
  { sessions, players, brief, format }: InputOf<'export-log'>,
): string {
  const part =
    sessions &&
    (sessions.from === sessions.to ? `session ${sessions.from}` : `sessions ${sessions.from}-${sessions.to}`)
  return fileName(
    [campaign, part, brief && 'in brief', players && 'players'].filter(Boolean).join(' - '),
    format,
  )
}

async function printed({ shell }: AppState, html: string, signal?: AbortSignal): Promise<Uint8Array> {
  signal?.throwIfAborted()
  signal?.addEventListener('abort', () => void shell.stopPrinting())
  return shell.printPdf(html)
}

export function saveLog(
  state: AppState,
  request: InputOf<'export-log'>,
  watch: Watch,
): Promise<string | null> {
  const { format } = request
  const limit = format === 'pdf' ? limitOf(request, 'A PDF') : undefined
  const name = suggestedName(state.open.world.name, request)
  return Log.use(state.open, request, { ...watch, limit }, async (log) => {
    const filePath = await pickToSave(state, {
      title: 'Where to save the log',
      name,
      filters: [{ name: FILE_TYPES[format], extensions: [format] }],
    })
    if (!filePath) return null
    if (format !== 'pdf') await log.save(format, filePath)
    else
      await saveWhole(
        filePath,
        await printed(state, await text(log.text('html')), watch.signal),
        watch.signal,
      )
    return filePath
  })
}

export function copyLog(state: AppState, request: InputOf<'copy-log'>, watch: Watch): Promise<boolean> {
  const limit = limitOf(request, 'The clipboard')
  return Log.use(state.open, request, { ...watch, limit }, async (log) => {
    await state.shell.copyText(await text(log.text(request.format)))
    return true
  })
}
