import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { checkCampaign } from '../../src-main/campaign/check'
import { saveWhole } from '../../src-main/store/save-whole'
import { folder, open, played } from './support'

/** Stands in for Windows, which refuses a rename while another program holds the file. */
const held = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs')
  const held = { times: 0, onRefusal() {} }
  const { renameSync } = fs
  fs.renameSync = (from, to) => {
    if (held.times-- <= 0) return renameSync(from, to)
    held.onRefusal()
    throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' })
  }
  fs.rename = (from, to, done) => void Promise.try(fs.renameSync, from, to).then(() => done(null), done)
  return held
})

test('a file that is held for a moment is still put in place', async () => {
  held.times = 3
  expect(checkCampaign(open(played()))).toBe(3)
  expect(held.times).toBeLessThan(0)

  held.times = 1
  const path = join(folder(), 'Log.csv')
  await saveWhole(path, Buffer.from('new'))
  expect(readFileSync(path, 'utf8')).toBe('new')
})

test('a file that stays held does not hold up the window for long', () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  const start = Date.now()
  Object.assign(held, { times: Infinity, onRefusal: () => vi.advanceTimersByTime(10) })
  expect(() => played()).toThrow()
  expect(Date.now() - start).toBe(100)
})

test('an export that a spreadsheet holds names that cause, and stays as it was', async () => {
  const path = join(folder(), 'Log.csv')
  writeFileSync(path, 'old')
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  Object.assign(held, { times: Infinity, onRefusal: () => vi.advanceTimersByTime(1_500) })
  await expect(saveWhole(path, Buffer.from('new'))).rejects.toThrow(/has it open, such as a spreadsheet/)
  expect(readFileSync(path, 'utf8')).toBe('old')
  expect(readdirSync(dirname(path))).toEqual(['Log.csv'])
})
