import { expect, test } from './support/console'

async function pair(gm) {
  const page = await gm.newCampaign('Rocksfall')
  for (const name of ['Ash', 'Birch'])
    await gm.act({ type: 'add-character', name, values: { level: 3, con: 12, maxHp: 200 } })
  return page
}

test('a hit on the wrong character is corrected with its dice kept', async ({ gm }) => {
  const page = await pair(gm)
  await page.keyboard.press('d')
  await expect(page.getByRole('textbox', { name: 'Amount' })).toBeFocused()
  await page.keyboard.type('2d20')
  await page.keyboard.press('Shift+Enter')
  await page.getByRole('textbox', { name: 'The 2 d20s show' }).fill('7 21')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('A d20 cannot show 21')
  await page.keyboard.type('7 12')
  await page.keyboard.press('Enter')
  await expect(gm.card('Ash')).toContainText('181 / 200')
  await expect(gm.latest).toContainText('typed')

  await page.keyboard.press('u')
  await expect(page.getByRole('textbox', { name: 'Amount' })).toHaveValue('2d20')
  await page.getByRole('checkbox', { name: 'Ash' }).uncheck()
  await page.getByRole('checkbox', { name: 'Birch' }).check()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'Make the correction' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(gm.card('Birch')).toContainText('181 / 200')
  await expect(gm.card('Ash')).toContainText('200 / 200')

  await page.keyboard.press('ControlOrMeta+z')
  await expect(gm.card('Birch')).toContainText('200 / 200')
  await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(gm.card('Birch')).toContainText('181 / 200')
})

test('two requests made against one revision act once', async ({ gm }) => {
  const page = await pair(gm)
  const { revision } = await gm.view()
  const request = { revision, action: { command: { type: 'damage', targets: ['Ash'], amount: 5 } } }
  const results = await page.evaluate(
    (sent) => Promise.all([1, 2].map(() => window.wildsurge.call('act', sent))),
    request,
  )
  expect(results).toMatchObject([{ ok: true }, { ok: false, code: 'stale' }])
  await expect(gm.card('Ash')).toContainText('195 / 200')
})

test('the palette finds an action, a character, a spell and a table', async ({ gm }) => {
  const page = await gm.sample('Rocksfall')
  const caster = (await gm.view()).creatures.findLast(
    ({ spells, kind }) => kind === 'pc' && spells.length > 0,
  )
  async function find(words, group) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox', { name: 'Search' }).fill(words)
    await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(group)
    await page.keyboard.press('Enter')
  }
  await find('tobin', 'Character')
  await expect(page.getByRole('region', { name: /Actions for Tobin/ })).toBeVisible()
  await find(`${caster.spells[0].name} ${caster.name}`, 'Spell')
  await expect(
    page.getByRole('region', { name: `Actions for ${caster.name}` }).getByRole('textbox', { name: 'Spell' }),
  ).toHaveValue(caster.spells[0].name)
  await find('table 2b', 'Table')
  await expect(page.getByRole('heading', { name: /2B/ })).toBeVisible()
  await find('shortcuts', 'Window')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    'Correct the last action',
  )
})

test('the dice tray journals its rolls, and the native menu opens it', async ({ gm }) => {
  const page = await pair(gm)
  await gm.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('dice-tray').click())
  await page.getByRole('textbox', { name: 'Dice tray' }).fill('4d6kh3')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog').getByRole('article')).toContainText(/Total \d+/)
  await page.keyboard.press('Escape')
  await expect(gm.latest).toContainText('Dice: 4d6kh3')
})

test('the native menu opens the window’s dialogs', async ({ gm }) => {
  const page = await gm.sample('Rocksfall')
  for (const [id, dialog] of Object.entries({
    'pass-time': 'Pass time',
    rest: /Rest/,
    note: 'Write a note',
    session: /Session/,
    backups: /Backups/,
    'export-log': 'Export log',
    'import-roster': 'Import roster',
  })) {
    await gm.app.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id)
    await expect(page.getByRole('dialog', { name: dialog })).toBeVisible()
  }
})

test('a question raised from a dialog takes the focus', async ({ gm }) => {
  const page = await pair(gm)
  await page.keyboard.press('t')
  await page.getByRole('textbox', { name: 'How long' }).fill('1d4 hours')
  await page.keyboard.press('Shift+Enter')
  await expect(page.getByRole('textbox', { name: 'The d4 shows' })).toBeFocused()
})

test('no key does two things, and what both rule sets have is on the same key', async ({ gm }) => {
  const page = await gm.sample('Rocksfall')
  async function find(words) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox', { name: 'Search' }).fill(words)
    await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(words)
    await page.keyboard.press('Enter')
  }
  async function keysByLabel() {
    await page.keyboard.press('F1')
    const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' })
    await sheet.waitFor()
    const rows = await sheet
      .locator('section', { hasNotText: 'In a panel' })
      .locator('dl > div')
      .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent.trim())))
    await page.keyboard.press('Escape')
    const keys = rows.flatMap((row) => row.slice(1))
    expect(keys.filter((key, place) => keys.indexOf(key) !== place)).toEqual([])
    return new Map(rows.map(([label, ...own]) => [label, own]))
  }

  await find('Trip')
  await expect(page.getByRole('radio', { name: 'Trip' })).toBeChecked()
  await find('Weir lurker')
  await find('Breath weapon')
  await expect(page.getByRole('region', { name: 'Actions for Weir lurker' })).toContainText('30-ft. line')

  const rocksfall = await keysByLabel()
  await find('Close campaign')
  await page.getByRole('button', { name: 'Red Age sample' }).click()
  await page.getByRole('timer').waitFor()
  const shared = [...(await keysByLabel())].filter(([label]) => rocksfall.has(label))
  expect(shared.map(([label]) => label)).toEqual(expect.arrayContaining(['Attack', 'Save', 'Check', 'Rest']))
  expect(shared).toEqual(shared.map(([label]) => [label, rocksfall.get(label)]))
})
