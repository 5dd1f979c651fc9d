import { clippedText } from './support/clipped-text'
import { expect, test } from './support/console'
import { crowdedTable } from './support/crowd'

async function check(page, what) {
  // What a screen asks for as it opens has arrived by the time a later request is answered.
  await page.evaluate(() => window.wildsurge.call('view').then(() => new Promise(requestAnimationFrame)))
  expect.soft(await page.evaluate(clippedText), what).toEqual([])
}

async function readsAtAGlance(gm) {
  const { page } = gm
  await gm.resize(1366, 768)
  const rows = page.getByRole('list', { name: 'Turn order' }).getByRole('listitem')
  await expect(rows).toHaveCount(14)
  await expect(rows.nth(11)).toBeInViewport({ ratio: 1 })
  await expect(rows.filter({ hasText: 'Tobin' })).toHaveText(/28\/28\s*(Sickened, Prone|Stunned, Blinded)$/, {
    useInnerText: true,
  })
  await page.getByRole('button', { name: '3 fallen' }).click()
  await expect(rows).toHaveCount(17)
  await page.getByRole('button', { name: 'Fold Ghoul' }).click()
  await expect(rows).toHaveCount(12)
  await page.getByRole('button', { name: 'Ghoul 5 13/13' }).click()
  await expect(page.getByRole('region', { name: 'Actions for Ghoul 5' })).toBeVisible()

  const formula = gm.latest.getByText('3d6+4')
  await expect(formula).toBeHidden()
  await gm.latest.getByRole('button', { name: 'Show the working' }).click()
  await expect(formula).toBeVisible()
  const turn = page.getByRole('article', { name: 'Veyra the Necromancer’s turn' })
  await expect(turn).toHaveCount(0)
  await page.getByRole('button', { name: 'Show 1 more' }).click()
  await expect(turn).toBeVisible()
}

for (const system of ['Rocksfall', 'Red Age']) {
  test(`a crowded ${system} table reads at a glance, and nothing clips at 1024 × 640`, async ({ gm }) => {
    const page = await crowdedTable(gm, system)
    await readsAtAGlance(gm)
    await gm.act({ type: 'add-character', name: 'Wren Ashgrove', values: { maxHp: 30 } })
    await page.keyboard.press('1')
    await page.keyboard.press('c')
    await page.keyboard.type(system === 'Rocksfall' ? 'glitterdust' : 'Ember')
    await expect(gm.card('Wren Ashgrove')).toBeInViewport({ ratio: 1 })
    await page.keyboard.press('Escape')
    const more = gm.card('Oren Vale').getByRole('button', { name: /more: .*Ward against the grave/ })
    await expect(more).toBeVisible()
    await page.keyboard.press('.')
    await expect(more).toBeHidden()
    await page.keyboard.press('.')
    await gm.resize(1024, 640)
    await page.keyboard.press('1')
    for (const tab of await page.getByRole('group', { name: 'Panels' }).getByRole('button').all()) {
      await tab.click()
      await check(page, await tab.innerText())
    }
    await page.keyboard.press('Escape')
    for (const key of ['t', 'r', 'x', 'a', '?', 'ControlOrMeta+e']) {
      await page.keyboard.press(key)
      await page.getByRole('dialog').waitFor()
      await check(page, `The dialog of ${key}`)
      await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()
    }
    for (const screen of await page.getByRole('navigation', { name: 'Screens' }).getByRole('button').all()) {
      await screen.click()
      await page.getByRole('main').getByRole('heading').first().waitFor()
      await check(page, await screen.innerText())
    }
  })
}
