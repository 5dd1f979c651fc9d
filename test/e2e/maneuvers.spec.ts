import { expect, test } from './support/console'

const SHEET = { level: 5, maxHp: 40, ac: 12, fort: 2, cmb: 3, cmd: 14 }
const SNAKE = {
  maxHp: 19,
  cmb: 5,
  cmd: 18,
  melee: 'bite +5 (1 plus grab)',
  specialAttacks: 'constrict (1d4+4)',
}

test('a grapple and an affliction, by keyboard', async ({ gm }) => {
  const page = await gm.newCampaign('Rocksfall')
  const { keyboard } = page
  for (const command of [
    { type: 'add-character', name: 'Ana', values: SHEET },
    { type: 'prepare-fight' },
    { type: 'add-npcs', name: 'Snake', initiative: 20, values: SNAKE },
    { type: 'set-initiative', who: 'Ana', initiative: 15 },
    { type: 'start-fight' },
    { type: 'set-dice', to: 'typed' },
  ])
    await gm.act(command)
  await expect(page.getByRole('region', { name: 'Actions for Snake' })).toBeVisible()

  await test.step('a maneuver is picked by its letter, and shows its chance', async () => {
    await keyboard.press('m')
    await expect(page.getByRole('radio', { name: 'Grapple' })).toBeFocused()
    await keyboard.press('t')
    await expect(gm.forecast).toContainText('60% to succeed')
    await keyboard.press('g')
    await expect(gm.forecast).toContainText('80% to succeed')
    await keyboard.press('Enter')
    await gm.answer('CMD 14', '10')
    await gm.answer('d4+4', '1')
    await expect(gm.card('Ana')).toContainText('Grappled by Snake')
  })

  await test.step('the turn of whoever is held opens on escaping', async () => {
    await keyboard.press('n')
    await expect(page.getByRole('radio', { name: 'Escape Snake' })).toBeChecked()
    await keyboard.press('m')
    await expect(page.getByRole('radio', { name: 'Escape Snake' })).toBeFocused()
    await keyboard.press('Enter')
    await gm.answer('CMD 16', '15')
    await expect(gm.latest).toContainText('Ana is free')
  })

  await test.step('a line of one’s own is kept, and then given by its name', async () => {
    await keyboard.press('Shift+A')
    const field = page.getByRole('combobox', { name: 'Affliction' })
    await field.fill('Bog venom: save Fort DC 14; frequency 1/round for 4 rounds; effect 1 Str; cure 1 save')
    await page.getByRole('button', { name: 'Keep in the library' }).click()
    await field.fill('bog')
    await expect(page.getByRole('option', { name: 'Bog venom' })).toBeVisible()
    await keyboard.press('Enter')
    await gm.answer('DC 14', '3')
    await expect(gm.card('Ana')).toContainText('Bog venom')
  })
})
