import { expect, test } from './support/console'

test('a Manifest’s failed cast cascades on typed dice, by keyboard alone, across a restart', async ({
  gm,
}) => {
  let page = await gm.newCampaign('Rocksfall')
  const values = { class: 'Manifest', level: 5, int: 14, con: 18, maxHp: 35, source: 16 }
  await gm.act({ type: 'add-character', name: 'Joren', values })
  await expect(gm.card('Joren')).toContainText('16 / 16')

  await page.keyboard.press('c')
  await expect(page.getByRole('textbox', { name: 'Spell' })).toBeFocused()
  // As for a quick typist, the focus is in Level when the spell's entry comes and takes that field away.
  await page.getByLabel('Level').focus()
  await page.getByRole('textbox', { name: 'Spell' }).evaluate((input) => {
    input.value = 'Slow'
    input.dispatchEvent(new Event('input'))
  })
  await expect(page.getByRole('region', { name: 'Forecast' })).toContainText(
    '6 Source of 16 · d20 +8 against DC 18',
  )
  await page.keyboard.press('Shift+Enter')
  await gm.answer('Magic check', '4')
  await gm.answer('Table 2B', '33')
  await expect(gm.question).toContainText('2d10 damage')
  await gm.answer('Table 2B', '88')
  await gm.answer('Which backlash', '1')
  await expect(gm.question).toContainText('The 2 d10s show')

  page = await gm.restart()
  await gm.answer('Damage', '5 6')
  await gm.answer('DC 25', '9')
  await gm.answer('Table 3A', '80')
  await gm.answer('Table 3B', '16')
  await gm.answer('who is within 25 ft', '')

  await expect(gm.latest).toContainText('Fails, with backlash')
  for (const shown of ['24 / 35', '0 / 16', '3 / 4', 'Zone of unluck (25 ft)'])
    await expect(gm.card('Joren')).toContainText(shown)

  await page.keyboard.press('ControlOrMeta+Z')
  for (const shown of ['35 / 35', '16 / 16', '0 / 4']) await expect(gm.card('Joren')).toContainText(shown)
  await expect(gm.card('Joren')).not.toContainText('unluck')
})

test('a remembered spell is found by one letter, and its duration lands on the tracker', async ({ gm }) => {
  const page = await gm.sample('Rocksfall')
  await gm.act({ type: 'set-dice', to: 'typed' })
  await expect(page.getByRole('button', { name: 'Dice: typed' })).toBeVisible()
  await page.keyboard.press('c')
  await expect(page.getByRole('textbox', { name: 'Spell' })).toBeFocused()
  await page.keyboard.press('s')
  await page.getByRole('button', { name: 'Foes' }).click()
  await page.getByRole('textbox', { name: 'Spell' }).press('Enter')
  await gm.answer('Magic check', '15')
  for (const foe of ['Bandit chief', 'Bandit 1', 'Bandit 2', 'Weir lurker']) await gm.answer(foe, '1')
  await expect(gm.latest).toContainText('Maeve Thorne casts Slow')
  await expect(page.getByRole('region', { name: 'Coming up' })).toContainText(/Slow ends\s*5 rounds/)
})
