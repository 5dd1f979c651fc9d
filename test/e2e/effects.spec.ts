import { expect, test } from './support/console'

test('an effect takes several modifiers, keeps them when corrected, and shows on card and sheet', async ({
  gm,
}) => {
  const page = await gm.newCampaign('Rocksfall')
  const values = { class: 'Wizard', level: 3, maxHp: 20, ac: 12, will: 4, melee: 'a withering look' }
  await gm.act({ type: 'add-character', name: 'Ash', values })
  const label = page.getByRole('combobox', { name: 'Effect' })
  const modifier = (number) => page.getByRole('group', { name: `Modifier ${number}` })
  await expect(gm.card('Ash')).toContainText('no BMB')
  await expect(gm.card('Ash').getByRole('img')).toHaveCount(1)

  await page.keyboard.press('e')
  await label.fill('Ward')
  await modifier(1).getByRole('combobox', { name: 'Modifies' }).selectOption('ac')
  await modifier(1).getByRole('combobox', { name: 'Type' }).selectOption('deflection')
  await modifier(2).getByRole('combobox', { name: 'And' }).selectOption('will')
  await modifier(2).getByRole('spinbutton', { name: 'By' }).fill('3')
  await label.press('Enter')
  await expect(gm.card('Ash')).toContainText(/AC 13\s*Will \+7/)

  await page.keyboard.press('u')
  await expect(modifier(1).getByRole('combobox', { name: 'Type' })).toHaveValue('deflection')
  await modifier(1).getByRole('spinbutton', { name: 'By' }).fill('2')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText(/AC\s*13.*14/)
  await page.getByRole('button', { name: 'Make the correction' }).click()
  await expect(gm.card('Ash')).toContainText(/AC 14\s*Will \+7/)

  await gm.act({ type: 'prepare-fight' })
  await gm.act({ type: 'start-fight' })
  await page.keyboard.press('e')
  await label.fill('Shakn')
  await page.getByRole('combobox', { name: 'Until' }).selectOption('end')
  await page.getByRole('button', { name: 'Make it Shaken' }).click()
  await page.keyboard.press('Enter')
  await gm
    .card('Ash')
    .getByRole('button', { name: /Shaken.*end of Ash’s next turn/ })
    .click()
  await expect(page.getByRole('dialog')).toContainText('Shaken: −2')
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Only I see it' }).check()
  await page.keyboard.press('Enter')
  await expect(gm.card('Ash').getByRole('button', { name: /Shaken.*Only you see it/ })).toBeVisible()

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox', { name: 'Search' }).fill('paralyzed')
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(
    'Holding Source through it',
  )
  await page.keyboard.press('Escape')

  await gm.goTo('Party')
  await expect(page.getByRole('region', { name: 'Defence' })).toContainText(
    'Will +5 (Will 4, Ward +3, shaken −2)',
  )
  await expect(page.getByRole('region', { name: 'Offence' })).toContainText('cannot be read')
  await page.getByRole('button', { name: 'Edit Offence' }).click()
  await page.getByRole('textbox', { name: 'Melee' }).fill('dagger +1 (1d4)')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('region', { name: 'Offence' })).not.toContainText('cannot be read')
})
