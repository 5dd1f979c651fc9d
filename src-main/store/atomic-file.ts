import { closeSync, existsSync, fsyncSync, lstatSync, openSync, rmSync } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { dirname, format, parse } from 'node:path'
import stubbornFs from 'stubborn-fs'
import { Problem } from '../api/problem'

/** On Windows, antivirus and sync programs hold a file that was just written for a moment. */
const PATIENCE = { timeout: 2_000 }
/** A synchronous rename is retried in a busy loop, which holds up the window. */
const BRIEF_PATIENCE = { timeout: 100 }

export function renameAtOnce(from: string, to: string): void {
  stubbornFs.retry.renameSync(BRIEF_PATIENCE)(from, to)
}

export function renameInBackground(from: string, to: string): Promise<void> {
  return stubbornFs.retry.rename(PATIENCE)(from, to)
}

/** A file is made under this name and renamed once it is whole. */
export function partialOf(path: string): string {
  return `${path}-partial`
}

export function discard(path: string): void {
  for (const file of [path, `${path}-journal`]) rmSync(file, { force: true })
}

export function refuseExisting(path: string): void {
  const found = lstatSync(path, { throwIfNoEntry: false })
  if (!found) return
  const what = found.isDirectory() ? 'a folder of that name' : 'a file of that name'
  throw new Problem('exists', `Cannot create ${path}: ${what} already exists. Choose another name.`)
}

export function flush(path: string, flags: 'r' | 'r+' = 'r+'): void {
  const file = openSync(path, flags)
  try {
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}

/** Gives a finished file its name, for good. Only for a caller that cannot wait. */
export function putInPlace(partial: string, path: string): void {
  flush(partial)
  // SQLite would play an earlier file's rollback journal into this one.
  rmSync(`${path}-journal`, { force: true })
  renameAtOnce(partial, path)
  // Windows cannot open a folder, and needs no such step.
  if (process.platform !== 'win32') flush(dirname(path), 'r')
}

async function flushInBackground(path: string, flags: 'r' | 'r+'): Promise<void> {
  const file = await open(path, flags)
  await file.sync().finally(() => file.close())
}

/** As `putInPlace`, but without making the window wait for the disk. */
export async function putInPlaceInBackground(partial: string, path: string): Promise<void> {
  await flushInBackground(partial, 'r+')
  await rm(`${path}-journal`, { force: true })
  await renameInBackground(partial, path)
  if (process.platform !== 'win32') await flushInBackground(dirname(path), 'r')
}

/** "Name.wildsurge", or else "Name 2.wildsurge" and so on; a note goes in brackets after the name. */
export function unusedPath(path: string, note?: string): string {
  const { dir, name, ext } = parse(path)
  for (let copy = 1; ; copy++) {
    const words = [name, note && `(${note})`, copy > 1 && copy].filter(Boolean).join(' ')
    const candidate = format({ dir, name: words, ext })
    if (!existsSync(candidate)) return candidate
  }
}
