import { expect, test } from './support/console'

async function fight(gm) {
  const page = await gm.newCampaign('Rocksfall')
  for (const name of ['Ash', 'Birch', 'Cedar'])
    await gm.act({ type: 'add-character', name, values: { level: 3, con: 12, maxHp: 20 } })
  await page.getByRole('button', { name: 'New fight' }).click()
  await page.getByRole('combobox', { name: 'Name' }).fill('Ford')
  await page.keyboard.press('Enter')
  for (const [name, initiative] of Object.entries({ Ash: '21', Birch: '17', Cedar: '8' })) {
    await page.getByRole('textbox', { name: `Initiative of ${name}` }).fill(initiative)
    await page.keyboard.press('Enter')
    await expect(gm.latest).toContainText(`${name}’s initiative is set`)
  }
  await page.getByRole('button', { name: 'Roll initiative and start' }).click()
  const rows = page.getByRole('list', { name: 'Turn order' }).getByRole('listitem')
  const turn = rows.and(page.locator('[aria-current="true"]'))
  await expect(turn).toContainText('Ash')
  return { page, rows, turn }
}

test('the order is dragged, joined, delayed in and left without losing a turn', async ({ gm }) => {
  const { page, rows, turn } = await fight(gm)
  await rows.nth(2).dragTo(rows.nth(1), { targetPosition: { x: 90, y: 3 } })
  await expect(rows).toContainText(['Ash', 'Cedar', 'Birch'])

  await page.keyboard.press('a')
  await page.getByRole('combobox', { name: 'New NPCs' }).fill('2 × Bandit')
  await page.getByRole('spinbutton', { name: 'Rolled initiative' }).fill('3')
  await page.keyboard.press('Enter')
  await expect(rows).toContainText(['Ash', 'Cedar', 'Birch', 'Bandit 1', 'Bandit 2'])

  await page.getByRole('button', { name: 'Delay' }).click()
  await expect(turn).toContainText('Cedar')
  await page.getByRole('button', { name: 'Ready' }).click()
  await page.getByRole('textbox', { name: 'For what' }).fill('Trip the first to cross')
  await page.keyboard.press('Enter')
  await expect(rows.nth(1)).toContainText('Readied: Trip the first to cross')
  await page.getByRole('button', { name: 'Ash acts now' }).click()
  await expect(rows).toContainText(['Cedar', 'Ash', 'Birch', 'Bandit 1', 'Bandit 2'])
  await page.keyboard.press('n')
  await expect(turn).toContainText('Birch')
  await page.getByRole('button', { name: 'Birch leaves the fight' }).click()
  await expect(turn).toContainText('Bandit 1')

  const reopened = await gm.restart()
  await expect(
    reopened.getByRole('list', { name: 'Turn order' }).locator('[aria-current="true"]'),
  ).toContainText('Bandit 1')
})

test('players call their totals through an ambush', async ({ gm }) => {
  const page = await gm.newCampaign('Rocksfall')
  const { keyboard } = page
  const values = { wis: 10, maxHp: 20, melee: 'rapier +9 (1d6+4/18-20)' }
  for (const name of ['Ash', 'Birch']) await gm.act({ type: 'add-character', name, values })
  await gm.act({ type: 'prepare-fight' })
  await gm.act({ type: 'add-npcs', name: '2 × Ogre', values: { ac: 17, maxHp: 30 }, initiative: 1 })
  await gm.act({ type: 'set-dice', to: 'called' })
  await expect(gm.latest).toContainText('Players call their totals')

  await keyboard.press('Shift+S')
  await expect(page.getByRole('textbox', { name: 'Check and DC' })).toBeFocused()
  await keyboard.type('perc 18\n')
  await gm.answer('Ash · Perception', '18')
  await gm.answer('Birch · Perception', '=17')
  await expect(gm.latest).toContainText('Ash passes; Birch fails')

  await keyboard.press('Shift+N')
  await expect(page.getByRole('dialog').getByRole('checkbox', { name: 'Ash' })).toBeFocused()
  await keyboard.type('c\n')
  await gm.answer('Ash · Initiative', '12')
  await gm.answer('Birch · Initiative', '22')
  const tracker = page.getByRole('region', { name: 'Round tracker' })
  await expect(tracker).toContainText(/Surprise round.*Birch.*Surprised.*Ash/)
  await expect(tracker.locator('[aria-current="true"]')).toContainText('Ash')

  await keyboard.press('z')
  await expect(page.getByRole('radio', { name: /rapier/ })).toBeFocused()
  await keyboard.type('4\n')
  await gm.answer('The called total is', '27 12+9')
  await expect(gm.latest).toContainText('Ogre 2: Hit points 30 → 9')
})

test('a second fight is prepared while the first is paused', async ({ gm }) => {
  const { page, turn } = await fight(gm)
  await page.getByRole('button', { name: 'Next turn' }).click()
  await expect(turn).toContainText('Birch')
  await page.getByRole('button', { name: 'Pause fight' }).click()
  await page.getByRole('button', { name: 'New fight' }).click()
  await page.getByRole('combobox', { name: 'Name' }).fill('Cellar')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Prepared', exact: true })).toBeVisible()
  await page.getByRole('button', { name: 'Ford · paused' }).click()
  await page.getByRole('button', { name: 'Resume fight' }).click()
  await expect(turn).toContainText('Birch')
  await expect(page.getByRole('button', { name: 'Cellar · prepared' })).toBeVisible()
})

test('a condition on several lands on the clock, and a skip previews its end', async ({ gm }) => {
  const { page } = await fight(gm)
  await page.keyboard.press('e')
  await page.getByRole('combobox', { name: 'Effect' }).fill('Blinded')
  await page.getByRole('textbox', { name: 'Lasts' }).fill('3')
  await page.getByRole('checkbox', { name: 'Cedar' }).check()
  await page.keyboard.press('Enter')
  for (const name of ['Ash', 'Cedar']) await expect(gm.card(name)).toContainText('Blinded · 3 rounds')
  await expect(page.getByRole('region', { name: 'Coming up' })).toContainText('Cedar: Blinded ends')

  await page.keyboard.press('t')
  const dialog = page.getByRole('dialog', { name: 'Pass time' })
  await expect(dialog).toContainText('Ford is still running')
  await expect(dialog).toContainText('Ash: Blinded ends')
  await dialog.getByRole('button', { name: 'Do it anyway' }).click()
  await expect(page.getByRole('timer')).toHaveText('Day 1 · 08:10:00')
  await expect(gm.card('Ash')).not.toContainText('Blinded')
})
