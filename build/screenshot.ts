// Makes the README's picture from the Rocksfall sample in the real window.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { launch } from '../test/e2e/support/launch'

const dataDir = mkdtempSync(join(tmpdir(), 'wildsurge-'))
const app = await launch({ dataDir })
const page = await app.firstWindow()
await page.getByRole('button', { name: 'Rocksfall sample' }).click()
await page.getByRole('textbox', { name: 'Spell' }).fill('slow')
await page.getByRole('button', { name: 'Foes' }).click()
await page.getByRole('region', { name: 'Forecast' }).getByText('Bandit chief').waitFor()
await page.screenshot({ path: 'docs/play-screen.png' })
await app.close()
rmSync(dataDir, { recursive: true })
