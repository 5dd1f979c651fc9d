import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { AnyCommand } from '../../api/commands'
import { messageOf, Problem } from '../../api/problem'
import { MOST_FILES, type FileChoices, type ImportChoices, type ImportPreview } from '../../api/roster'
import type { Fixes, Roster } from '../../roster/draft'
import { RosterError } from '../../roster/error'
import { LIMITS } from '../../roster/limits'
import { readRoster } from '../../roster/read'
import type { ColumnMatch, World } from '../../rules/core/world/world'
import { readMatched } from './column-memory'
import { importCommand, planImport, type Plan } from './plan'
import { importPreview } from './preview'
import type { Table } from './trial'

/** A file as read with the GM's fixes. One with errors brings nobody in, and holds up no other file. */
export interface Opened {
  id: number
  name: string
  roster?: Roster
  errors: string[]
  match?: ColumnMatch
  /** Its columns are matched as in an earlier import. */
  recalled?: boolean
}

interface Waiting {
  name: string
  /** The bytes, or why there are none. */
  content: Uint8Array | string
  last?: { asked: string; opened: Promise<Opened> }
}

const EXCUSES = {
  'too-large': 'The file is larger than 20 MB, the limit for a roster.',
  unreadable: 'This cannot be read as a file. If it is a folder, open it and take the files inside.',
}

async function contentAt(path: string): Promise<Waiting['content']> {
  try {
    const found = await stat(path)
    if (!found.isFile()) return EXCUSES.unreadable
    return found.size > LIMITS.fileBytes ? EXCUSES['too-large'] : await readFile(path)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT'
      ? 'There is no such file.'
      : `The file cannot be read (${messageOf(error)}).`
  }
}

async function open(
  { name, content }: Waiting,
  { id, fixes }: FileChoices,
  { rules, columnMatches = [] }: World,
): Promise<Opened> {
  if (typeof content === 'string') return { id, name, errors: [content] }
  try {
    const read = (fixes: Fixes): Promise<Roster> =>
      readRoster({ name, bytes: content }, { rules, fixes, preview: true })
    const { roster, match, recalled } = await readMatched(read, fixes, columnMatches)
    const errors = roster.problems.filter(({ draft }) => draft === undefined).map(({ message }) => message)
    return { id, name, roster, errors, match, recalled }
  } catch (error) {
    if (!(error instanceof RosterError)) throw error
    return { id, name, errors: [error.message.slice(`${name}: `.length)] }
  }
}

/** Files that wait to be imported, for the window and the command line alike. */
export class Inbox {
  private readonly files = new Map<number, Waiting>()
  private made = 0

  add(name: string, content: Uint8Array | keyof typeof EXCUSES): number {
    return this.hold(name, typeof content === 'string' ? EXCUSES[content] : content)
  }

  async addPaths(paths: string[]): Promise<number[]> {
    this.checkRoom(paths.length)
    const ids: number[] = []
    for (const path of paths) ids.push(this.hold(basename(path), await contentAt(path)))
    return ids
  }

  forget(ids: number[]): void {
    for (const id of ids) this.files.delete(id)
  }

  /** A file is read again only when its fixes have changed. */
  async open(world: World, files: FileChoices[]): Promise<Opened[]> {
    const opened: Opened[] = []
    for (const choices of files) {
      const file = this.files.get(choices.id)
      if (!file) throw new Problem('no-roster', 'That file is no longer waiting. Choose it again.')
      const asked = JSON.stringify([world.rules, world.columnMatches, choices.fixes])
      if (file.last?.asked !== asked) file.last = { asked, opened: open(file, choices, world) }
      opened.push(await file.last.opened)
    }
    return opened
  }

  async preview(table: Table, choices: ImportChoices, page: number): Promise<ImportPreview> {
    const opened = await this.open(table.world, choices.files)
    return importPreview(table.rules, opened, planOf(table, opened, choices), page)
  }

  async plan(table: Table, choices: ImportChoices): Promise<Plan> {
    return planOf(table, await this.open(table.world, choices.files), choices)
  }

  async command(table: Table, choices: ImportChoices): Promise<AnyCommand> {
    return importCommand(await this.plan(table, choices))
  }

  private checkRoom(count: number): void {
    if (this.files.size + count > MOST_FILES)
      throw new Problem('too-many', `One import takes at most ${MOST_FILES} files.`)
  }

  private hold(name: string, content: Waiting['content']): number {
    this.checkRoom(1)
    this.files.set(++this.made, { name, content })
    return this.made
  }
}

function planOf(table: Table, opened: Opened[], { files, everyone }: ImportChoices): Plan {
  const sources = opened.flatMap(({ id, roster, errors, match }, index) =>
    roster && errors.length === 0 ? [{ id, roster, match, picks: files[index]?.picks ?? {} }] : [],
  )
  return planImport(table, sources, everyone)
}
