import { expect, test } from './support/console'
import { crowdedTable } from './support/crowd'

test('a line of Red Age’s wiki becomes a spell that is cast from the Spells screen', async ({ gm }) => {
  const page = await crowdedTable(gm, 'Red Age')
  const editor = page.getByRole('form', { name: 'Spell editor' })
  await gm.act({ type: 'set-dice', to: 'typed' })
  await gm.goTo('Spells')
  await expect(page.getByRole('combobox', { name: 'Caster' }).locator(':checked')).toHaveText('Maeve Thorne')

  await page.getByRole('button', { name: 'New spell' }).click()
  await expect(editor.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await gm.paste("Ember Lance (Power 2+, instant, 1 action, 1 creature, 60' range)")
  await expect(editor.getByRole('spinbutton', { name: 'Least Power' })).toHaveValue('2')
  await editor.getByRole('button', { name: 'Damage', exact: true }).click()
  await editor.getByRole('textbox', { name: 'Amount' }).fill('(Power)d6 + Power')
  await editor.getByRole('button', { name: 'Save to the library' }).click()

  await page.getByRole('button', { name: 'Cast', exact: true }).click()
  await page
    .getByRole('region', { name: /^Actions for/ })
    .getByLabel(/^Ghoul 1\b/)
    .check()
  await expect(gm.forecast).toContainText('Ghoul 1: 100% takes hold, 9.0 damage expected')
  await page.keyboard.press('Enter')
  await gm.answer('2d6+2', '3 4')
  await expect(gm.latest).toContainText(/Ghoul 1: Hit points 13 → 4/)

  await gm.act({ type: 'set-dice', to: 'app' })
  await gm.act(
    { type: 'cast', who: 'Maeve', spell: 'Hailstone Ring', power: 2, targets: ['Troll 1'] },
    { override: true },
  )
  const scene = page.getByRole('region', { name: 'In the scene' })
  await scene.getByRole('button', { name: /Hailstone Ring/ }).click()
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Troll 2' }).check()
  await page.keyboard.press('Enter')
  await expect(scene).toContainText('Troll 1, Troll 2')
})
