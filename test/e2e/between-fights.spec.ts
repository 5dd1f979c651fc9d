import { violations } from './support/axe'
import { expect, test } from './support/console'

test('the days between two fights are played', async ({ gm }) => {
  const page = await gm.newCampaign('Rocksfall')
  const { keyboard } = page
  const sheet = { level: 3, int: 16, con: 12, maxHp: 20, xp: 8_900 }
  const herbalist = { class: 'Herbalist', fos: 9, hp: 2, skills: 'Craft (alchemy) +10' }
  await gm.act({ type: 'add-character', name: 'Ana', values: { ...sheet, ...herbalist } })
  await gm.act({ type: 'add-character', name: 'Bo', values: sheet })
  const dialog = page.getByRole('dialog')
  async function open(key, name) {
    await expect(dialog).toBeHidden()
    await keyboard.press(key)
    await expect(dialog).toHaveAccessibleName(name)
  }

  await test.step('a calendar, a reminder and time that passes until a date', async () => {
    await open('Shift+T', 'Calendar')
    await keyboard.press('Enter')
    await open('Shift+W', /Reminders/)
    await keyboard.type('Market day')
    await keyboard.press('Tab')
    await keyboard.type('20 Khurar\n')
    await open('t', 'Pass time')
    await dialog.getByRole('textbox', { name: 'How long' }).fill('3 Khurar')
    await keyboard.press('Enter')
    await expect(page.getByRole('timer')).toContainText('Savos 3 Khurar')
    await expect(page.getByRole('region', { name: 'Coming up' })).toContainText('Market day 20 Khurar')
  })

  await test.step('a potion is brewed with typed dice, and drunk in two keys', async () => {
    await open('Shift+P', 'Brew a potion')
    await keyboard.type('mage armor')
    await expect(gm.forecast.filter({ hasText: '3 doses · 20% risk' })).toBeVisible()
    await keyboard.press('Shift+Enter')
    await gm.answer('Magic check', '15')
    await gm.answer('Craft', '15')
    await expect(gm.card('Ana')).toContainText('Potion: Mage Armor')
    await open('p', /drinks/)
    await keyboard.press('Enter')
    await expect(gm.card('Ana')).toContainText('Mage Armor · 3 h')
  })

  await test.step('an encounter breaks into the second watch, and the night goes on', async () => {
    await open('r', 'Rest')
    await dialog.getByRole('checkbox', { name: 'Keep watches' }).press('Space')
    await dialog.getByRole('combobox', { name: 'Encounter in' }).selectOption('Watch 2')
    await keyboard.press('Enter')
    await expect(gm.card('Ana')).toContainText('Asleep')
    await open('r', 'Rest')
    await keyboard.press('Enter')
    await expect(gm.latest).toContainText('rests on for 4 h')
  })

  await test.step('the party rests for as long as was forecast', async () => {
    await open('Shift+R', 'Recovery forecast')
    await expect(dialog.getByRole('row', { name: /15 hit points/ })).toContainText('2 days 8 h')
    expect(await violations(page, { within: 'dialog[open]' })).toEqual([])
    await keyboard.press('Enter')
    await expect(gm.latest).toContainText('rests for 2 days 8 h')
  })

  await test.step('XP leads to a level', async () => {
    await open('Shift+X', 'Award XP')
    await keyboard.type('100\n')
    await expect(dialog).toBeHidden()
    await gm.card('Ana').getByRole('button', { name: 'Ready for level 4' }).click()
    await expect(dialog).toContainText('Base attack bonus 1 → 2')
    await keyboard.type('5\n')
    await expect(gm.card('Ana')).toContainText('Herbalist 4')
  })
})
