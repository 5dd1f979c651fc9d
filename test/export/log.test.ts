import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { Log } from '../../src-main/campaign/journal/log'
import { EVERYTHING, exported, note, notes, played } from './support'

const linesOf = (json) =>
  JSON.parse(json).sessions.flatMap(({ entries }) => entries.flatMap(({ lines }) => lines))
const beside = (campaign, name) => join(dirname(campaign.store.path), name)
const save = (campaign, path, watch = {}, format = 'md') =>
  Log.use(campaign, EVERYTHING, watch, (log) => log.save(format, path))

describe('what is told', () => {
  const EVENINGS = [
    note('one'),
    { type: 'start-session', title: 'Old title' },
    note('two'),
    { type: 'title-session', title: 'New title' },
    { type: 'start-session' },
    note('taken back'),
    { type: 'undo' },
    note('three'),
  ]

  test.each([
    { sessions: null, lines: ['one', 'two', 'three'] },
    { sessions: { from: 2, to: 2 }, lines: ['two'] },
    { sessions: { from: 2, to: 9 }, lines: ['two', 'three'] },
  ])('sessions $sessions give $lines', async ({ sessions, lines }) => {
    expect(linesOf(await exported(await played(EVENINGS), 'json', { sessions }))).toEqual(lines)
  })

  test('a game session has the title that it was last given', async () => {
    expect(await exported(await played(EVENINGS), 'md')).toContain('## Session 2: New title')
  })

  test.each([
    [{ from: 4, to: 4 }, 'nothing in session 4; it ends with session 3'],
    [{ from: 3, to: 1 }, 'runs backwards'],
  ])('sessions %j are refused', async (sessions, message) => {
    await expect(exported(await played(EVENINGS), 'md', { sessions })).rejects.toThrow(message)
  })
})

describe('a long export', () => {
  test('tells the journal as it stood, though the GM undoes, plays on and closes the campaign', async () => {
    const campaign = await played(notes(350))
    const meanwhile = [
      () => [campaign.undo(), campaign.undo()],
      () => campaign.act({ command: note('later') }),
      () => campaign.close(),
    ]
    const shares = []
    function progress(share) {
      shares.push(share)
      meanwhile.shift()?.()
    }
    expect(linesOf(await exported(campaign, 'json', {}, { progress }))).toEqual(
      notes(350).map(({ text }) => text),
    )
    expect(meanwhile).toEqual([])
    expect(shares).toEqual(shares.toSorted())
    expect(shares.at(-1)).toBe(1)
  })

  test('that is cancelled leaves the older file, and nothing else', async () => {
    const campaign = await played(notes(350))
    const path = beside(campaign, 'log.md')
    writeFileSync(path, 'older')
    const before = readdirSync(dirname(path))
    const cancel = new AbortController()
    const watch = { signal: cancel.signal, progress: (share) => share > 0.6 && cancel.abort() }
    await expect(save(campaign, path, watch)).rejects.toThrow('aborted')
    expect(readFileSync(path, 'utf8')).toBe('older')
    expect(readdirSync(dirname(path))).toEqual(before)
  })

  test('is refused one entry past its limit, before any work', async () => {
    const campaign = await played(notes(150))
    const work = vi.fn(async () => 'done')
    const within = (entries) => Log.use(campaign, EVERYTHING, { limit: { entries, what: 'A PDF' } }, work)
    await expect(within(149)).rejects.toThrow('A PDF holds at most 149 entries')
    expect(work).not.toHaveBeenCalled()
    expect(await within(150)).toBe('done')
  })
})

describe('the file', () => {
  test.each([
    ['missing/log.md', 'there is no such folder'],
    ['test.wildsurge', 'a campaign’s name'],
  ])('cannot be %s', async (name, reason) => {
    const campaign = await played([note('one')])
    await expect(save(campaign, beside(campaign, name))).rejects.toThrow(reason)
    expect(await exported(campaign, 'md')).toContain('one')
  })

  test('starts with a byte order mark if it is CSV', async () => {
    const campaign = await played([note('Þóra')])
    await save(campaign, beside(campaign, 'log.csv'), {}, 'csv')
    expect(readFileSync(beside(campaign, 'log.csv'), 'utf8')).toBe(`\uFEFF${await exported(campaign, 'csv')}`)
  })
})
