/** What the service's thread and the shell ask of each other. */
import type { BirpcReturn } from 'birpc'
import type { Licence, Preferences } from '../api/app'
import type { Pushes } from '../api/contract'
import type { PlayerView } from '../api/player'
import type { Result } from '../api/problem'
import type { Import } from '../library/import/import'
import type { StoredSettings } from './settings'

/** What the thread starts with. */
export interface Launch {
  dataFolder: string
  /** A campaign that was named on the command line. */
  wanted: string | undefined
}

export type Appearance = Pick<StoredSettings, 'window' | 'preferences'>

export interface FileChoice {
  title: string
  filters: { name: string; extensions: string[] }[]
  defaultPath: string
}

export type LibraryJob = { import: Import } | { exportTo: string }

/** All that needs Electron. */
export interface Shell {
  /** Opens the console's window if it is shut, and brings it to the front. */
  showConsole(appearance: Appearance): Promise<void>
  applyPreferences(preferences: Preferences): void
  push(name: keyof Pushes, payload: Pushes[keyof Pushes]): void
  openPlayerScreen(): void
  togglePlayerScreen(): void
  showToPlayers(view: PlayerView | null): void
  documentsFolder(): string
  /** Empty if the GM cancelled. */
  pickToOpen(choice: FileChoice, several: boolean): Promise<string[]>
  /** Null if the GM cancelled. */
  pickToSave(choice: FileChoice): Promise<string | null>
  showInFolder(path: string): void
  copyText(text: string): Promise<void>
  printPdf(html: string): Promise<Uint8Array>
  stopPrinting(): void
  licences(): Licence[]
  checkInOwnProcess(copy: string): Promise<Result<unknown>>
  runLibraryJob(job: LibraryJob): Promise<Result<unknown>>
}

export interface Service {
  /** A request from the console's page. */
  serve(name: unknown, input: unknown): Promise<Result<unknown>>
  /** For another launch, or a click on the Dock. It calls off a `close` that is under way. */
  bringForward(path?: string): void
  consoleClosing(place: NonNullable<Appearance['window']>): void
  /** Whether a page on the player screen listens. One that has just loaded needs the view again. */
  playersWatch(watching: boolean): void
  /** Closes the campaign, waits for its last backup, and ends the thread. */
  close(): Promise<void>
}

/** The other thread's functions, as they are called from this one. */
export type Remote<Functions extends object> = BirpcReturn<Functions, object>
