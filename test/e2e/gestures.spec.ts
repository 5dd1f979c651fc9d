import { expect, test } from './support/console'

async function twoFights(gm) {
  const page = await gm.newCampaign('Rocksfall')
  const values = { class: 'Herbalist', level: 9, int: 30, con: 30, maxHp: 50 }
  for (const name of ['Ash', 'Birch', 'Cedar']) await gm.act({ type: 'add-character', name, values })
  for (const name of ['Ford', 'Cellar']) await gm.act({ type: 'prepare-fight', name })
  await page.getByRole('button', { name: 'Ford · prepared' }).click()
  return page
}

/** The kinds of the entries that `gesture` adds. The note that follows it waits for them all. */
async function entriesFrom(gm, gesture) {
  const [{ id: before }] = (await gm.view()).entries
  await gesture()
  await gm.page.getByRole('button', { name: 'Note', exact: true }).click()
  await gm.page.getByRole('textbox', { name: 'Note' }).fill('Done')
  await gm.page.keyboard.press('Enter')
  await expect(gm.page.getByRole('dialog')).toBeHidden()
  const added = (await gm.view()).entries.filter(({ id }) => id > before)
  return added.slice(1).map(({ kind }) => kind)
}

test('keys act on the fight that is shown, and one gesture is one action', async ({ gm }) => {
  const page = await twoFights(gm)
  const button = (name) => page.getByRole('button', { name, exact: true })
  await page.keyboard.press('a')
  await expect(page.getByRole('dialog', { name: 'Add to Ford' })).toBeVisible()
  await page.keyboard.press('Escape')
  await page.keyboard.press('n')
  await expect(gm.latest).toContainText('Ford begins')

  const twice = (key) => async () => {
    await page.keyboard.press(key)
    await page.keyboard.press(key)
  }
  expect(await entriesFrom(gm, () => button('Next turn').dblclick({ delay: 40 }))).toEqual(['next-turn'])
  expect(await entriesFrom(gm, twice('n'))).toEqual(['next-turn', 'next-turn'])
  await button('Next turn').focus()
  // Another key, so that the first Enter is no bounce of the one that saved the note.
  await page.keyboard.press('Shift')
  expect(await entriesFrom(gm, twice('Enter'))).toEqual(['next-turn'])
  await page.keyboard.press('f')
  await page.getByRole('spinbutton', { name: 'Doses' }).fill('1')
  const take = page.locator('form').getByRole('button', { name: 'Take fos' })
  expect(await entriesFrom(gm, () => take.dblclick({ delay: 40 }))).toEqual(['take-fos'])
  const first = page.getByRole('list', { name: 'Turn order' }).getByRole('listitem').first()
  await first.hover()
  const leave = first.getByRole('button', { name: /leaves the fight/ })
  expect(await entriesFrom(gm, () => leave.dblclick({ delay: 40 }))).toEqual(['leave-fight'])
})

test('a form that is used straight after Next turn is the next creature’s', async ({ gm }) => {
  const page = await twoFights(gm)
  await page.keyboard.press('n')
  await expect(gm.latest).toContainText('Ford begins')
  // With no frames drawn, the last creature's panel is still up when the key comes.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0
    window.setTimeout = () => 0
  })
  const panel = page.getByRole('region', { name: /^Actions for/ })
  const before = await panel.getAttribute('aria-label')
  await page.keyboard.press('n')
  await expect(gm.latest).toContainText('’s turn')
  await expect(panel).toHaveAttribute('aria-label', before)
  await page.keyboard.press('Shift')
  const { fights, creatures } = await gm.view()
  const { name } = creatures.find(({ id }) => id === fights[0].turn)
  await expect(panel).toHaveAttribute('aria-label', `Actions for ${name}`)
})

test('what is typed straight after a dialog’s key goes into the dialog', async ({ gm }) => {
  const page = await twoFights(gm)
  for (const key of ['w', 't', 'x', 'i', 'a', 'ControlOrMeta+k']) {
    await page.keyboard.press(key)
    await page.keyboard.type('night')
    await expect(page.getByRole('dialog').locator(':focus')).toHaveValue('night')
    await page.getByRole('button', { name: 'Close' }).click()
  }
})

test('the menu’s Undo belongs to a field that is being typed in, and to no other window', async ({ gm }) => {
  const page = await twoFights(gm)
  const undo = (from) =>
    gm.app.evaluate(({ BrowserWindow, Menu }, title) => {
      const window = BrowserWindow.getAllWindows().find((one) => one.webContents.getURL().includes(title))
      Menu.getApplicationMenu().getMenuItemById('undo').click({}, window)
    }, from)
  const { revision } = await gm.view()
  const opened = gm.app.waitForEvent('window')
  await page.getByRole('button', { name: 'Player screen' }).click()
  await (await opened).waitForLoadState()
  await undo('player')

  await page.keyboard.press('d')
  const amount = page.getByRole('textbox', { name: 'Amount' })
  await amount.pressSequentially('7')
  await undo('index')
  await expect(amount).toHaveValue('')
  expect((await gm.view()).revision).toBe(revision)

  await page.keyboard.press('Escape')
  await undo('index')
  await expect(page.getByRole('status')).toContainText('Undone')
})
