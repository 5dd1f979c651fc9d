import { violations } from './support/axe'
import { expect, test } from './support/console'

test('every Red Age panel does its job and passes axe', async ({ gm }) => {
  test.slow()
  const page = await gm.sample('Red Age')
  const panel = page.getByRole('region', { name: /^Actions for/ })
  const dialog = page.getByRole('dialog')

  async function open(name, key) {
    await gm.card(name).getByRole('button', { name, exact: true }).click()
    await page.keyboard.press(key)
  }

  async function accessible() {
    expect(await violations(page)).toEqual([])
  }

  await test.step('a dormant spell is laid and triggered', async () => {
    await open('Vey the Unmoored', 'c')
    await panel.getByRole('textbox', { name: 'Spell' }).fill('Alarm')
    await panel.getByRole('spinbutton', { name: 'Power' }).fill('1')
    await panel.getByRole('button', { name: 'Trigger' }).click()
    await panel.getByRole('textbox', { name: 'Dormant until' }).fill('the door opens')
    await accessible()
    await page.keyboard.press('Enter')
    await expect(gm.latest).toContainText('wakes when the door opens')
    await page.keyboard.press('b')
    await accessible()
    await expect(panel.getByRole('list', { name: 'Spells running' })).toContainText('on Ash Raider 3')
    await panel.getByRole('button', { name: 'Trigger Alarm' }).click()
    await dialog.getByRole('button', { name: /^Trigger/ }).click()
    await expect(gm.latest).toContainText('Alarm is triggered')
  })

  await test.step('Concentration is tested', async () => {
    await panel.getByRole('button', { name: 'Concentration save' }).click()
    await dialog.getByRole('spinbutton', { name: 'DC' }).fill('40')
    await expect(dialog).toContainText('100% broken')
    await page.keyboard.press('Enter')
    await expect(gm.latest).toContainText('Hold Person ends')
  })

  await test.step('a spell is countered', async () => {
    await open('Vey the Unmoored', 'Shift+C')
    await panel.getByRole('combobox', { name: 'Counter with' }).fill('Alarm')
    await panel.getByRole('combobox', { name: 'Against' }).selectOption('Kesh Amaru')
    await panel.getByRole('combobox', { name: 'Spell', exact: true }).fill('Fireball')
    await panel.getByRole('spinbutton', { name: 'Incoming Power' }).fill('1')
    await expect(panel).toContainText('100% countered')
    await accessible()
    await page.keyboard.press('Enter')
    await page.getByRole('radio', { name: 'Turned aside' }).check()
    await page.keyboard.press('Enter')
    await gm.question.getByRole('checkbox', { name: 'Ash Raider 1' }).check()
    await page.keyboard.press('Enter')
    await expect(gm.latest).toContainText('Countered. Turned aside')
  })

  await test.step('an NPC typed as one line attacks with +A, and leaves a Wound', async () => {
    await page.keyboard.press('Escape')
    await page.keyboard.press('a')
    await page.keyboard.type('Reaver hp 15 def 14 axe +5 (1d8+32)\n')
    await expect(gm.latest).toContainText('Reaver joins')
    await page
      .getByRole('list', { name: 'Turn order' })
      .getByRole('button', { name: 'Reaver', exact: true })
      .click()
    await page.keyboard.press('z')
    await panel.getByRole('radio', { name: 'Dagr' }).check()
    await panel.getByRole('spinbutton', { name: '+A' }).fill('1')
    await expect(gm.forecast).toContainText('64% to hit')
    await accessible()
    await page.keyboard.press('Shift+Enter')
    await gm.answer('Axe with +A', '2 13')
    await gm.answer('Damage', '1')
    await gm.answer('against a Wound', '1')
    await gm.answer('Name it', 'Cracked ribs')
    await expect(gm.card('Dagr')).toContainText('Wound: Cracked ribs')
  })

  await test.step('an open mind buys See Invisible', async () => {
    await open('Vey the Unmoored', 'v')
    await panel.getByRole('combobox', { name: 'Depth' }).selectOption('Open the mind')
    await panel.getByRole('spinbutton', { name: 'Power' }).fill('2')
    await panel.getByRole('spinbutton', { name: 'Gnosis bonus' }).fill('19')
    await page.keyboard.press('Enter')
    await expect(panel).toContainText('Questions left')
    await accessible()
    await panel.getByRole('button', { name: 'See Invisible' }).click()
    await expect(gm.card('Vey')).toContainText('See Invisible')
  })

  await test.step('a Talisman is added and invested in', async () => {
    await open('Kesh Amaru', 'p')
    await panel.getByRole('combobox', { name: 'Type' }).selectOption('Talisman')
    await panel.getByRole('textbox', { name: 'Name' }).fill('wyrm tooth')
    await page.keyboard.press('Enter')
    await expect(panel.getByRole('row', { name: 'wyrm tooth' })).toContainText(
      'attunes at the next Long Rest',
    )
    await accessible()
    await panel.getByRole('button', { name: 'Invest: Talisman' }).click()
    await page.keyboard.press('Enter')
    await expect(gm.card('Kesh').getByRole('img', { name: 'Mana 0 of 16' })).toBeVisible()
  })

  await test.step('an Instrument is attuned early and given a benefit', async () => {
    await panel.getByRole('button', { name: 'Attune now' }).click()
    await page.getByRole('button', { name: 'Do it anyway' }).click()
    await panel.getByRole('button', { name: 'Edit: Talisman' }).click()
    await dialog.getByLabel('What else it does').fill('sees heat')
    await page.keyboard.press('Enter')
    await expect(panel.getByRole('row', { name: 'wyrm tooth' })).toContainText(/sees heat\s*in use/)
  })

  await test.step('fatigue, a save and a new spell are entered by key', async () => {
    await open('Mother Anwen', 'f')
    await dialog.getByRole('spinbutton', { name: 'Amount' }).fill('7')
    await page.keyboard.press('Enter')
    await expect(gm.card('Mother Anwen')).toContainText('Fatigue 7')
    await open('Mother Anwen', 's')
    await panel.getByRole('textbox', { name: 'Save and DC' }).fill('spirit 40')
    await page.keyboard.press('Enter')
    await expect(gm.latest).toContainText('Failed')
    await open('Mother Anwen', 'b')
    await page.keyboard.type('Candle')
    await page.keyboard.press('Enter')
    await dialog.getByLabel('Least Power').fill('0')
    await page.keyboard.press('Enter')
    await panel.getByRole('button', { name: 'Cast Candle' }).click()
    await expect(panel).toContainText('1 cantrip mana')
    await page.keyboard.press('Enter')
    await expect(gm.card('Mother Anwen')).toContainText('Cantrips 4/5')
    await open('Mother Anwen', 'm')
    await dialog.getByRole('button', { name: 'Refresh' }).click()
    await expect(gm.card('Mother Anwen')).toContainText('Cantrips 5/5')
  })

  await test.step('research is finished', async () => {
    await open('Kesh Amaru', 'q')
    await accessible()
    await panel.getByRole('spinbutton', { name: 'Points' }).fill('380')
    await page.keyboard.press('Enter')
    await expect(gm.latest).toContainText('Glass Ward joins their spells')
  })

  await test.step('a rest lists the spells that sleep will end', async () => {
    await page.getByRole('button', { name: /^Rest/ }).click()
    await dialog.getByRole('radio', { name: 'Long Rest' }).check()
    await expect(dialog).toContainText('Long Stride ends: its caster sleeps')
    await accessible()
  })
})
