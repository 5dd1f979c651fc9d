import { expect, test } from './support/console'

test('a character is added, edited, levelled and retired', async ({ gm }) => {
  const page = await gm.newCampaign('Rocksfall')
  await page.getByRole('button', { name: 'Add character' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Ash</b>')
  await page.getByRole('spinbutton', { name: 'Hit points' }).fill('12')
  await page.keyboard.press('Enter')
  const sheet = page.getByRole('region', { name: 'Sheet of <b>Ash</b>' })

  await sheet.getByRole('combobox', { name: 'Class' }).fill('Manifest')
  await page.keyboard.press('Tab')
  await expect(sheet.getByRole('spinbutton', { name: /^BMB/ })).toHaveAttribute('placeholder', 'auto 2')
  await sheet.getByRole('spinbutton', { name: 'Level', exact: true }).fill('500')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('Level must be a whole number from 0 to 100, not 500')
  await expect(sheet.getByRole('spinbutton', { name: 'Level', exact: true })).toHaveValue('1')

  await sheet.getByRole('button', { name: 'Level up' }).click()
  await page.getByRole('spinbutton', { name: 'Hit points gained' }).fill('5')
  await page.keyboard.press('Enter')
  await expect(sheet.getByRole('img', { name: 'HP 17 of 17' })).toBeVisible()
  await expect(sheet.getByRole('region', { name: 'Risk chart' })).toContainText('%')

  await sheet.getByRole('button', { name: 'Retire' }).click()
  await gm.goTo('Play')
  await expect(page.getByRole('heading', { name: 'Nobody is in the party yet' })).toBeVisible()
  await page.getByRole('button', { name: 'Undo: <b>Ash</b> retires' }).click()
  await expect(gm.card('<b>Ash</b>')).toContainText('17 / 17')
})

test('a game session is titled and ended, and the next is started', async ({ gm }) => {
  const page = await gm.newCampaign('Red Age')
  await page.getByRole('button', { name: 'Session 1' }).click()
  await page.getByRole('textbox', { name: 'Title' }).fill('The ford')
  await page.getByRole('button', { name: 'End session' }).click()
  await page.getByRole('button', { name: 'Start session 2' }).click()
  await page.getByRole('textbox', { name: 'Title' }).fill('The cellar')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'Session 2 · The cellar' })).toBeVisible()
  await expect(page.getByRole('article', { name: 'Session 1 is titled “The ford”' })).toBeVisible()
})
