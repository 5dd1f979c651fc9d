import {
  app,
  clipboard,
  dialog,
  Menu,
  nativeTheme,
  shell,
  type BrowserWindow,
  type IpcMainInvokeEvent,
} from 'electron'
import type { Preferences } from '../api/app'
import type { Pushes } from '../api/contract'
import type { PlayerView } from '../api/player'
import type { Result } from '../api/problem'
import type { Appearance, FileChoice, LibraryJob, Remote, Service, Shell } from '../service/link'
import { licences } from './licences'
import { installMenu } from './menu'
import { checkInOwnProcess, runLibraryJob } from './own-process'
import { isOurPage } from './pages'
import { PlayerWindow } from './player-window'
import { printPdf } from './print-pdf'
import { createConsole } from './window'

/** The windows, and whatever else of the desktop the service asks for. */
export class Desktop implements Shell {
  readonly licences = licences
  readonly checkInOwnProcess = checkInOwnProcess
  private window: BrowserWindow | null = null
  private readonly players = new PlayerWindow((watching) => void this.service().playersWatch(watching))
  private printing: AbortController | null = null

  constructor(private readonly service: () => Remote<Service>) {}

  isFromConsole({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    return (
      sender === this.window?.webContents && senderFrame === sender.mainFrame && isOurPage(senderFrame.url)
    )
  }

  async showConsole(appearance: Appearance): Promise<void> {
    await app.whenReady()
    if (this.window) return this.window.show()
    const window = (this.window = createConsole(appearance))
    window.on('close', () => {
      void this.service().consoleClosing({ ...window.getNormalBounds(), maximized: window.isMaximized() })
    })
    window.on('closed', () => (this.window = null))
  }

  applyPreferences({ theme, zoom }: Preferences): void {
    nativeTheme.themeSource = theme
    this.console.webContents.setZoomLevel(zoom)
  }

  push(name: keyof Pushes, payload: Pushes[keyof Pushes]): void {
    this.window?.webContents.send(`wildsurge:${name}`, payload)
    // Built while the page draws its first view. Any sooner, it would hold the page up.
    if (!Menu.getApplicationMenu())
      installMenu(
        (id) => this.push('menu', id),
        (one) => one === this.window,
      )
  }

  openPlayerScreen(): void {
    this.players.open(this.console)
  }

  togglePlayerScreen(): void {
    this.players.toggle(this.console)
  }

  showToPlayers(view: PlayerView | null): void {
    this.players.show(view)
  }

  documentsFolder(): string {
    return app.getPath('documents')
  }

  async pickToOpen(choice: FileChoice, several: boolean): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(this.console, {
      ...choice,
      properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
    })
    return filePaths
  }

  async pickToSave(choice: FileChoice): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.console, {
      ...choice,
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    return canceled ? null : filePath
  }

  showInFolder(path: string): void {
    shell.showItemInFolder(path)
  }

  async copyText(text: string): Promise<void> {
    await clipboard.writeText(text)
  }

  printPdf(html: string): Promise<Uint8Array> {
    this.printing = new AbortController()
    return printPdf(html, this.printing.signal)
  }

  stopPrinting(): void {
    this.printing?.abort()
  }

  runLibraryJob(job: LibraryJob): Promise<Result<unknown>> {
    return runLibraryJob(job, (share) => this.push('library-progress', share))
  }

  private get console(): BrowserWindow {
    if (!this.window) throw new Error('The console is closed.')
    return this.window
  }
}
