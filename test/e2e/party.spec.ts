import { readFileSync } from 'node:fs'
import { expect, test } from './support/console'

test('risk cards print a page for each caster, however many spells they know', async ({ gm }) => {
  const page = await gm.newCampaign('Rocksfall')
  const values = { class: 'Mystic', level: 9, int: 20, con: 20, maxHp: 50, source: 200 }
  for (const name of ['Ash', 'Birch']) await gm.act({ type: 'add-character', name, values })
  await gm.act({ type: 'add-character', name: 'Cedar', values: { class: 'Scout', level: 9 } })
  await gm.act({ type: 'set-dice', to: 'typed' })
  for (let number = 1; number <= 14; number++) {
    const spell = `Protection from the long arrows of night ${number}`
    await gm.act({ type: 'cast', who: 'Ash', spell, level: number % 6 })
    await gm.answer('Magic check', '20')
    await expect(gm.latest).toContainText(`casts ${spell}`)
  }
  await gm.willPick(gm.path('cards.pdf'))
  await gm.goTo('Party')
  await page.getByRole('button', { name: 'Save risk cards' }).click()
  await expect(page.getByText('Saved cards.pdf')).toBeVisible()
  expect(readFileSync(gm.path('cards.pdf'), 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(2)
})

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
  await expect(page.getByRole('dialog', { name: 'Where we left off' })).toContainText('Session 1: The ford')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('button', { name: 'Session 2 · The cellar' })).toBeVisible()
  await expect(page.getByRole('article', { name: 'Session 1 is titled “The ford”' })).toBeVisible()
})
