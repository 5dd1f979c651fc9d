import Database from 'better-sqlite3'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { checksumOf } from '../../src-main/store/checksum'
import { violations } from './support/axe'
import { expect, test } from './support/console'

const entriesOn = (page) => page.getByRole('region', { name: 'Journal entries' }).getByRole('article')
const button = (within, name) => within.getByRole('button', { name, exact: true })

async function exportDialog(page, format) {
  await page.keyboard.press('ControlOrMeta+E')
  const dialog = page.getByRole('dialog', { name: 'Export log' })
  if (format) await dialog.getByRole('radio', { name: new RegExp(`^${format}`) }).check()
  return dialog
}

/** Copies one note until the journal is that long. */
async function longCampaign(gm, length) {
  await gm.newCampaign('Rocksfall')
  await gm.act({ type: 'note', text: 'Entry 1.' })
  await gm.quit()
  const db = new Database(gm.path('Test.wildsurge'))
  db.exec(`
    WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${length})
    INSERT INTO entries (id, parent, undo_to, live, written_at, session, session_title, clock, kind, title, action, answers, events)
    SELECT n, n - 1, n - 1, 1, written_at, session, session_title, clock, kind, title, action, answers,
      replace(events, 'Entry 1.', 'Entry ' || n || '.') FROM numbers, entries WHERE id = 1;
    UPDATE campaign SET head = ${length}`)
  const rows = db.prepare(
    'SELECT *, undo_to AS undoTo, written_at AS writtenAt, session_title AS sessionTitle FROM entries',
  )
  const seal = db.prepare('UPDATE entries SET checksum = ? WHERE id = ?')
  db.transaction(() => rows.all().forEach((row) => seal.run(checksumOf(row), row.id)))()
  db.close()
  return gm.start()
}

test('the GM writes, finds, pins and takes back entries on the Journal screen', async ({ gm }) => {
  const page = await gm.sample('Red Age')
  await gm.goTo('Journal')
  const entries = entriesOn(page)
  const search = page.getByRole('searchbox', { name: 'Search the journal' })
  await expect(
    page.getByRole('region', { name: 'Recap' }).getByRole('img', { name: /^Kesh Amaru: Mana/ }),
  ).toBeVisible()

  await page.getByRole('button', { name: /^Note/ }).click()
  await page.getByRole('textbox', { name: 'Note' }).fill('The half-elf has the caster’s ring')
  await page.getByRole('button', { name: 'Add note' }).click()
  await expect(entries.first()).toContainText(/GM only.*half-elf/)

  await search.fill("caster's half-e")
  await expect(entries).toHaveText([/half-elf/])
  await search.fill('gatekeep')
  await expect(entries).toHaveText([/ledger/])
  await button(entries, 'Pin').click()
  await search.fill('zeppelin')
  await expect(page.getByText('Nothing in the campaign matches.')).toBeVisible()
  await search.clear()

  await page.getByRole('button', { name: /Session 1.*The Salt Gate/ }).click()
  await page.getByRole('checkbox', { name: 'Pinned' }).check()
  await expect(entries).toHaveText([/ledger/])
  await page.getByRole('checkbox', { name: 'Pinned' }).uncheck()
  await page.getByRole('combobox', { name: 'Character' }).selectOption('Mother Anwen')
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Casts')
  await expect(entries).toHaveText([/Lantern Light/])
  await gm.act({ type: 'note', text: 'Written while reading an old game session' })
  await expect(page.getByRole('status').filter({ hasText: '“Note” went to session 2' })).toBeVisible()

  await page.getByRole('combobox', { name: 'Character' }).selectOption('Anyone')
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Notes')
  await button(page, 'Whole campaign').click()
  await expect(entries.first()).toContainText('Written while')
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(entries.first()).toContainText('half-elf')
  await page.getByRole('checkbox', { name: 'Show undone' }).check()
  await expect(entries.first()).toContainText(/undone.*Written while/)
})

test('the Journal screen and the export dialog pass axe in both themes', async ({ gm }) => {
  const page = await gm.sample('Rocksfall')
  await gm.goTo('Journal')
  await page.getByRole('region', { name: 'Recap' }).getByRole('img').first().waitFor()
  for (const theme of ['dark', 'light']) {
    await page.evaluate((theme) => window.wildsurge.call('set-preferences', { theme }), theme)
    expect(await violations(page)).toEqual([])
    await (await exportDialog(page)).waitFor()
    expect(await violations(page)).toEqual([])
    await page.keyboard.press('Escape')
  }
})

test('the log is exported in each format, and copied for the players', async ({ gm }) => {
  const page = await gm.sample('Red Age')
  await gm.act({ type: 'note', text: 'The ferryman lies' }, { secret: true })
  const formats = {
    Markdown: /^# Ashes.*## Session 2: The Ash Causeway.*ferryman/s,
    HTML: /^<!doctype html>.*<svg.*ferryman.*<\/html>\n$/s,
    PDF: /^%PDF.*\/Title \(Ashes of the Red Age\).*%%EOF/s,
    MediaWiki: /^= Ashes.*wikitable.*ferryman/s,
    CSV: /^\uFEFFsession,.*ferryman/s,
    JSON: /^\{"format":"wildsurge-log".*ferryman/s,
  }
  for (const [format, content] of Object.entries(formats)) {
    await gm.willPick(gm.path(format))
    const dialog = await exportDialog(page, format)
    await button(dialog, 'Export').click()
    await expect(page.getByText(`Exported to ${gm.path(format)}`)).toBeVisible()
    expect(readFileSync(gm.path(format), 'utf8')).toMatch(content)
  }
  expect(readFileSync(gm.path('Markdown'), 'utf8')).not.toContain('## Session 1')

  const dialog = await exportDialog(page)
  await dialog.getByRole('combobox', { name: 'Game sessions' }).selectOption('A range of sessions')
  await dialog.getByRole('checkbox', { name: 'Players’ version' }).check()
  await button(dialog, 'Copy to clipboard').click()
  await expect(page.getByText('The log is on the clipboard.')).toBeVisible()
  const copied = await gm.app.evaluate(({ clipboard }) => clipboard.readText())
  expect(copied).toMatch(/## Session 1.*## Session 2/s)
  expect(copied).not.toContain('ferryman')
})

test('a long journal scrolls with few rows in the page, and its export can be cancelled or left to run', async ({
  gm,
}) => {
  const page = await longCampaign(gm, 40_000)
  const files = () => readdirSync(gm.folder).filter((name) => /\.(md|part)$/.test(name))
  await gm.willPick(gm.path('log.md'))
  const dialog = await exportDialog(page, 'PDF')
  await button(dialog, 'Export').click()
  await expect(dialog).toContainText('A PDF holds at most 5,000 entries')

  await dialog.getByRole('radio', { name: 'Markdown' }).check()
  await button(dialog, 'Export').click()
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0)
  await button(dialog, 'Cancel export').click()
  await expect(button(dialog, 'Export')).toBeVisible()
  expect(files()).toEqual([])

  await button(dialog, 'Export').click()
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0)
  await page.keyboard.press('Escape')
  await gm.act({ type: 'note', text: 'Meanwhile' })
  await expect.poll(() => existsSync(gm.path('log.md')), { timeout: 30_000 }).toBe(true)
  expect(readFileSync(gm.path('log.md'), 'utf8').trimEnd()).toMatch(/Entry 40000\.$/)

  await gm.goTo('Journal')
  const entries = entriesOn(page)
  await entries.first().hover()
  await expect(async () => {
    await page.mouse.wheel(0, 3_000)
    expect(await entries.last().textContent()).toMatch(/Entry 39[0-7]\d\d\./)
  }).toPass({ intervals: [50] })
  expect(await entries.count()).toBeLessThan(30)
})
