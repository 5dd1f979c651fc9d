import Database from 'better-sqlite3'
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { spawnSync } from 'node:child_process'
import { Console, expect, test } from './support/console'

function cli(...args) {
  return spawnSync(process.execPath, ['out/main/cli.js', ...args], { encoding: 'utf8' })
}

async function menu(gm, id) {
  await gm.app.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id)
}

function trouble(gm) {
  return gm.page.getByRole('region', { name: 'Trouble with the file' })
}

/** A campaign with Ash in it, once the backup made on opening is there. */
async function backedUp(gm) {
  await gm.newCampaign('Red Age')
  await gm.act({ type: 'add-character', name: 'Ash' })
  const path = gm.path('Test.wildsurge')
  await gm.restart()
  const folder = gm.path('data/Backups')
  await expect
    .poll(
      () =>
        existsSync(folder) &&
        readdirSync(folder, { recursive: true }).some((name) => / opened \w+-1\./.test(name)),
      { timeout: 30_000 },
    )
    .toBe(true)
  return path
}

test('a backup is restored, and the restore is taken back', async ({ gm }) => {
  await backedUp(gm)
  await gm.act({ type: 'add-character', name: 'Birch' })
  const dialog = gm.page.getByRole('dialog', { name: 'Backups' })
  async function restore(why) {
    await menu(gm, 'backups')
    await dialog.getByRole('row', { name: why }).first().getByRole('radio').check()
    await dialog.getByRole('button', { name: 'Restore this backup' }).click()
    await expect(dialog).toBeHidden({ timeout: 30_000 })
  }

  await restore('On opening')
  await expect(gm.page.getByText('Restored the backup of')).toBeVisible()
  await expect(gm.card('Ash')).toBeVisible()
  await expect(gm.card('Birch')).toBeHidden()
  await restore('Before a restore')
  await expect(gm.card('Birch')).toBeVisible()
})

test('a damaged campaign offers its latest good backup', async ({ gm }) => {
  const path = await backedUp(gm)
  await gm.quit()
  truncateSync(path, 9_000)
  const wreck = readFileSync(path)

  const page = await gm.start()
  await expect(trouble(gm)).toContainText(`${path} is damaged: the file is cut short.`)
  await trouble(gm).getByRole('button', { name: 'Restore a backup' }).click()
  await expect(page.getByRole('row', { name: 'Latest good backup' }).getByRole('radio')).toBeChecked({
    timeout: 30_000,
  })
  await page.getByRole('button', { name: 'Restore this backup' }).click()
  await expect(gm.card('Ash')).toBeVisible({ timeout: 30_000 })
  await expect(trouble(gm)).toBeHidden()
  expect(readFileSync(gm.path('Test (before restore).wildsurge')).equals(wreck)).toBe(true)
})

test('a file that is no campaign is refused, and the open one stays', async ({ gm }) => {
  await gm.newCampaign('Red Age')
  writeFileSync(gm.path('Notes.wildsurge'), 'Buy more dice')
  await gm.willPick(gm.path('Notes.wildsurge'))
  await menu(gm, 'open-campaign')
  await expect(trouble(gm)).toContainText('Notes.wildsurge: it is not a Wildsurge campaign')
  await trouble(gm).getByRole('button', { name: 'Dismiss' }).click()
  await expect(trouble(gm)).toBeHidden()
  await gm.act({ type: 'add-character', name: 'Ash' })
})

test('a copy is saved, and play stays in the original', async ({ gm }) => {
  const page = await gm.newCampaign('Red Age')
  await gm.act({ type: 'add-character', name: 'Ash' })
  await gm.willPick(gm.path('Copy'))
  await menu(gm, 'save-copy')
  await expect(page.getByText(`Saved ${gm.path('Copy.wildsurge')}`)).toBeVisible({ timeout: 30_000 })
  expect(cli('show', gm.path('Copy.wildsurge')).stdout).toContain('Ash')
  expect((await gm.view()).path).toBe(gm.path('Test.wildsurge'))
})

test('an action that cannot be written is not shown, and play goes on in a copy', async ({ gm }) => {
  const page = await gm.newCampaign('Red Age')
  await gm.act({ type: 'add-character', name: 'Ash' })
  await expect(gm.card('Ash')).toBeVisible()
  const reader = new Database(gm.path('Test.wildsurge'))
  try {
    reader.exec('BEGIN; SELECT * FROM campaign')
    await menu(gm, 'undo')
    await expect(page.getByRole('alert')).toContainText('another program is using the file')
    await expect(gm.card('Ash')).toBeVisible()
    await gm.willPick(gm.path('Elsewhere.wildsurge'))
    await page.getByRole('button', { name: 'Save a copy and go on' }).click()
    await expect(page.getByText('You are now playing in')).toBeVisible()
    await menu(gm, 'undo')
    await expect(gm.card('Ash')).toBeHidden()
  } finally {
    reader.close()
  }
})

// Windows lets nobody move or delete an open file.
if (process.platform !== 'win32') {
  test('a campaign deleted in play says so, shows nothing unsaved, and goes on in a copy', async ({ gm }) => {
    const page = await gm.newCampaign('Red Age')
    await gm.act({ type: 'add-character', name: 'Ash' })
    const path = gm.path('Test.wildsurge')
    renameSync(path, `${path}.away`)
    await expect(trouble(gm)).toContainText(`${path} has been moved, renamed or deleted`)
    renameSync(`${path}.away`, path)
    await expect(trouble(gm)).toBeHidden()

    rmSync(path)
    await menu(gm, 'undo')
    await expect(trouble(gm)).toBeVisible()
    await expect(gm.card('Ash')).toBeVisible()
    await gm.willPick(gm.path('Rescued.wildsurge'))
    await trouble(gm).getByRole('button', { name: 'Save a copy and go on' }).click()
    await expect(page.getByText('You are now playing in')).toBeVisible({ timeout: 30_000 })
    await gm.act({ type: 'add-character', name: 'Birch' })
    await gm.restart()
    await expect(gm.card('Ash')).toBeVisible()
    await expect(gm.card('Birch')).toBeVisible()
  })

  test('play is offered back when an older copy overwrites the file, open or closed', async ({ gm }) => {
    await gm.newCampaign('Red Age')
    const path = gm.path('Test.wildsurge')
    const old = readFileSync(path)
    async function bringBack(why, last) {
      await expect(trouble(gm)).toContainText(new RegExp(`${why}.*is kept, up to “.*${last}`))
      await expect(gm.card(last)).toBeHidden()
      await trouble(gm).getByRole('button', { name: 'Bring it back' }).click()
      await expect(gm.card(last)).toBeVisible()
      await expect(trouble(gm)).toBeHidden()
    }

    for (const name of ['Ash', 'Birch']) await gm.act({ type: 'add-character', name })
    await expect(gm.card('Birch')).toBeVisible()
    writeFileSync(path, old)
    await bringBack('was changed by another program', 'Birch')

    for (const name of ['Cedar', 'Dogwood']) await gm.act({ type: 'add-character', name })
    // As a sync service does it, at the last moment.
    writeFileSync(`${path}.new`, old)
    renameSync(`${path}.new`, path)
    await gm.quit()
    await gm.start()
    await gm.act({ type: 'add-character', name: 'Elm' })
    await gm.restart()
    await bringBack('was changed by another program', 'Dogwood')
  })
}

test('a moved campaign is located, with its table draft, and takes its place under Recent', async ({
  gm,
}) => {
  const page = await gm.newCampaign('Red Age')
  await gm.goTo('Tables')
  await page.getByRole('button', { name: 'New table' }).click()
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Half-written')
  await menu(gm, 'close-campaign')
  const recent = page.getByRole('region', { name: 'Recent campaigns' }).getByRole('button')
  await expect(recent).toBeVisible()
  renameSync(gm.path('Test.wildsurge'), gm.path('Moved.wildsurge'))

  await recent.click()
  await gm.willPick(gm.path('Moved.wildsurge'))
  await trouble(gm).getByRole('button', { name: 'Locate it' }).click()
  await gm.goTo('Tables')
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Half-written')
  await menu(gm, 'close-campaign')
  await expect(recent).toHaveText([/Moved\.wildsurge/])

  await test.step('Help has the licences, with no campaign open', async () => {
    await menu(gm, 'licences')
    const licences = page.getByRole('dialog', { name: 'Licences' })
    await licences.getByText('Open Game License 1.0a', { exact: true }).click()
    await expect(licences.getByText('15. COPYRIGHT NOTICE')).toBeVisible()
    for (const name of ['zod', 'pinia', 'better-sqlite3', 'variable/inter'])
      await expect(licences.getByText(new RegExp(`${name} - \\d`))).toHaveCount(1)
  })
})

test('the command line and a second console can read an open campaign, or are told it is in use', async ({
  gm,
}) => {
  await gm.newCampaign('Red Age')
  await gm.act({ type: 'add-character', name: 'Ash' })
  const path = gm.path('Test.wildsurge')
  writeFileSync(gm.path('script.jsonl'), '{"type":"undo"}')
  expect(cli('run', path, gm.path('script.jsonl'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is in use'),
  })
  expect(cli('check', path).status).toBe(0)
  expect(cli('show', path).stdout).toContain('Ash')
  expect(cli('export', path, '--format', 'md').stdout).toContain('Ash')

  const other = new Console()
  try {
    await other.start(path)
    await expect(trouble(other)).toContainText(`${path} is in use by another Wildsurge`)
  } finally {
    await other.quit()
    rmSync(other.folder, { recursive: true, maxRetries: 5 })
  }
})

test('a crashed window reloads to the same state', async ({ gm }) => {
  await gm.newCampaign('Red Age')
  await gm.act({ type: 'add-character', name: 'Ash' })
  const shown = () => document.querySelector('main')?.innerText
  await expect(gm.card('Ash')).toBeVisible()
  const before = await gm.page.evaluate(shown)
  await gm.app.evaluate(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    const reloaded = new Promise((done) => webContents.once('did-finish-load', () => done()))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return reloaded
  })
  // Playwright gives up on a page that has crashed, so the main process reads the new one.
  const after = () =>
    gm.app.evaluate(
      ({ BrowserWindow }, code) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(code),
      `(${shown})()`,
    )
  await expect.poll(after).toBe(before)
})

test('the window comes back at its size and place, unless that is off every screen', async ({ gm }) => {
  const bounds = () => gm.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
  const place = { x: 40, y: 60, width: 980, height: 640 }
  await gm.start()
  await gm.app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), place)
  await expect.poll(bounds).toEqual(place)
  await gm.restart()
  expect(await bounds()).toEqual(place)

  await gm.quit()
  writeFileSync(
    gm.path('data/settings.json'),
    JSON.stringify({ window: { ...place, x: 20_000, maximized: false } }),
  )
  await gm.start()
  expect((await bounds()).x).toBeLessThan(2_000)
})
