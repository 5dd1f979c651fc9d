import { test as base, expect } from '@playwright/test'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onOwnDisplay } from './display'
import { launch } from './launch'

/** The real app with a data folder of its own, driven as a GM would. */
export class Console {
  folder = mkdtempSync(join(tmpdir(), 'wildsurge-'))
  app
  page
  errors = []

  /** A path in this test's own folder. */
  path(name) {
    return join(this.folder, name)
  }

  async start(...args) {
    this.app = await launch({ dataDir: this.path('data'), args })
    this.page = await this.app.firstWindow()
    this.page.on('pageerror', (error) => this.errors.push(error.message))
    await this.page.getByRole('heading', { level: 1 }).waitFor()
    return this.page
  }

  async quit() {
    await this.app?.close()
    this.app = undefined
  }

  async restart() {
    await this.quit()
    return this.start()
  }

  async resize(width, height) {
    await this.app.evaluate(
      ({ BrowserWindow }, size) =>
        BrowserWindow.getAllWindows()
          .at(-1)
          .setContentSize(...size),
      [width, height],
    )
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width)
  }

  /** What the GM will pick in the system's next file dialog, which a test cannot click. */
  async willPick(...paths) {
    await this.app.evaluate(({ dialog }, filePaths) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] })
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
    }, paths)
  }

  /** Through the real clipboard, into whatever has the focus. */
  async paste(text) {
    await this.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text)
    // X announces the copy later, and Chromium hands a page no text if the clipboard changes during its paste event.
    await this.page.waitForTimeout(300)
    await this.page.keyboard.press('ControlOrMeta+v')
  }

  /** `system` is "Rocksfall" or "Red Age". */
  async newCampaign(system, name = 'Test') {
    const page = await this.start()
    await this.willPick(this.path(`${name}.wildsurge`))
    await page.getByRole('button', { name: 'New campaign' }).click()
    await page.getByRole('textbox', { name: 'Name' }).fill(name)
    await page.getByRole('radio', { name: system }).check()
    await page.getByRole('button', { name: 'Create campaign' }).click()
    await page.getByRole('timer').waitFor()
    return page
  }

  async sample(system) {
    const page = await this.start()
    await page.getByRole('button', { name: `${system} sample` }).click()
    await page.getByRole('timer').waitFor()
    return page
  }

  /** Sets a scene through the window's own bridge, for what the test is not about. */
  async act(command, manner = {}) {
    const result = await this.page.evaluate(
      async (action) => {
        const { value } = await window.wildsurge.call('view')
        return window.wildsurge.call('act', { revision: value.campaign.revision, action })
      },
      { command, ...manner },
    )
    expect(result, JSON.stringify(result)).toMatchObject({ ok: true })
  }

  async view() {
    return (await this.page.evaluate(() => window.wildsurge.call('view'))).value.campaign
  }

  card(name) {
    return this.page.getByRole('region', { name: 'Party' }).getByRole('article', { name })
  }

  /** The newest entry beside the play screen. */
  get latest() {
    return this.page.getByRole('region', { name: 'Latest entries' }).getByRole('article').first()
  }

  get forecast() {
    return this.page.getByRole('region', { name: 'Forecast' })
  }

  get question() {
    return this.page.getByRole('region', { name: 'Open question' })
  }

  /** Answers the open question with whatever has the focus. */
  async answer(prompt, keys) {
    await expect(this.question.locator('form')).toContainText(prompt)
    await this.page.keyboard.type(`${keys}\n`)
  }

  async goTo(screen) {
    await this.page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: screen }).click()
  }
}

export const test = base.extend({
  display: [({}, use) => onOwnDisplay(use), { scope: 'worker', auto: true }],
  async gm({}, use) {
    const gm = new Console()
    await use(gm)
    await gm.quit()
    rmSync(gm.folder, { recursive: true, force: true, maxRetries: 5 })
    expect(gm.errors).toEqual([])
  },
})

export { expect }
