import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { unusedPath } from '../store/atomic-file'
import type { AppState } from './app-state'
import type { FileChoice } from './link'

type Titled = Omit<FileChoice, 'defaultPath'>

/** From Electron 43, a dialog that is given no folder starts in Downloads. */
async function startingFolder({ settings, shell }: AppState, wanted?: string): Promise<string> {
  return (
    [wanted, settings.values.folder].find((folder) => folder && existsSync(folder)) ?? shell.documentsFolder()
  )
}

function remember({ settings }: AppState, picked: string | null | undefined): void {
  if (picked) settings.change({ folder: dirname(picked) })
}

/** Empty if the GM cancelled. */
export async function pickToOpen(
  state: AppState,
  options: Titled & { several?: boolean; folder?: string },
): Promise<string[]> {
  const { title, filters, several = false, folder } = options
  const defaultPath = await startingFolder(state, folder)
  const filePaths = await state.shell.pickToOpen({ title, filters, defaultPath }, several)
  remember(state, filePaths[0])
  return filePaths
}

/** Null if the GM cancelled. With `fresh`, the name that it suggests is one that no file has. */
export async function pickToSave(
  state: AppState,
  options: Titled & { name: string; fresh?: boolean },
): Promise<string | null> {
  const { title, filters, name, fresh } = options
  const suggested = join(await startingFolder(state), name)
  const defaultPath = fresh ? unusedPath(suggested) : suggested
  const filePath = await state.shell.pickToSave({ title, filters, defaultPath })
  remember(state, filePath)
  return filePath
}
