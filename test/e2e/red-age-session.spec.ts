import { resolve } from 'node:path'
import { expect, test } from './support/console'

function playing(page) {
  const question = page.getByRole('region', { name: 'Open question' })
  const dialog = page.getByRole('dialog')
  return {
    dialog,
    forecast: page.getByRole('region', { name: 'Forecast' }),
    async die(prompt, faces) {
      await question.getByRole('textbox', { description: prompt }).fill(faces)
      await page.keyboard.press('Enter')
    },
    async pick(prompt, option) {
      await question.getByRole('radiogroup', { name: prompt }).getByRole('radio', { name: option }).check()
      await page.keyboard.press('Enter')
    },
    async passTime(words) {
      await page.getByRole('button', { name: 'Pass time' }).click()
      await dialog.getByRole('textbox', { name: 'How long' }).fill(words)
      await page.keyboard.press('Enter')
      await expect(dialog).toBeHidden()
    },
    async planRest(kind) {
      await page.getByRole('button', { name: /^Rest/ }).click()
      await dialog.getByRole('radio', { name: kind }).check()
    },
    async takeRest() {
      await dialog.getByRole('button', { name: /^Take a/ }).click()
      await expect(dialog).toBeHidden()
    },
  }
}

test('an overdraw, a group overcast, and the Long Rests that recover from them', async ({ gm }) => {
  test.slow()
  const page = await gm.newCampaign('Red Age')
  const { dialog, forecast, die, pick, passTime, planRest, takeRest } = playing(page)
  const kesh = gm.card('Kesh Amaru')
  const anwen = gm.card('Mother Anwen')
  const vey = gm.card('Vey the Unmoored')

  await test.step('import the party', async () => {
    await gm.willPick(resolve('resources/rosters/red-age-party.csv'))
    await page.getByRole('button', { name: 'Import roster' }).click()
    await dialog.getByRole('button', { name: 'Choose files' }).click()
    await dialog.getByRole('button', { name: 'Import 4 characters' }).click()
    await expect(vey.getByRole('img', { name: 'Mana 26 of 26' })).toBeVisible()
  })

  await test.step('cast a spell, then repeat it with two keys', async () => {
    await kesh.click()
    await page.getByRole('textbox', { name: 'Spell' }).fill('Fireball')
    await page.getByRole('spinbutton', { name: 'Power' }).fill('3')
    await page.keyboard.press('Enter')
    for (const mana of [12, 7]) {
      await expect(kesh.getByRole('img', { name: `Mana ${mana} of 17` })).toBeVisible()
      await page.keyboard.press('c')
      await expect(page.getByRole('textbox', { name: 'Spell' })).toBeFocused()
      await page.keyboard.press('Enter')
    }
  })

  await test.step('overdraw, with the harm shown first', async () => {
    await expect(forecast).toContainText('Overdraws 3: 15 Spirit Fatigue and 6 rest-only damage')
    await expect(forecast).toContainText('65% affliction')
    await page.getByRole('checkbox', { name: 'Type the dice' }).check()
    await page.keyboard.press('Enter')
    await die(/against DC 17/, '4')
    await die(/Afflictions/, '5')
    await die(/Onset/, '4')
    await die(/Duration/, '7')
    await expect(kesh).toContainText('Spirit Fatigue 15')
    await expect(kesh).not.toContainText('Cannot cast')
  })

  await test.step('the affliction arrives and passes', async () => {
    await passTime('4 minutes')
    await expect(kesh).toContainText('Cannot cast: Burnt out')
    await passTime('70 minutes')
    await expect(kesh).not.toContainText('Burnout')
  })

  await test.step('overcast as a group', async () => {
    await anwen.click()
    await page.getByRole('textbox', { name: 'Spell' }).fill('Pillar of Dawn')
    await page.getByRole('spinbutton', { name: 'Power' }).fill('5')
    await page.getByRole('button', { name: 'Helpers' }).click()
    await page.getByRole('checkbox', { name: 'Vey the Unmoored' }).check()
    await page.getByRole('spinbutton', { name: 'Channels' }).fill('2')
    await page.getByRole('combobox', { name: 'Brunt' }).selectOption('Shouldered by the leader')
    await dialog.getByRole('button', { name: 'Done' }).click()
    await expect(forecast).toContainText('Vey the Unmoored pays 3 Mana and delivers 2')
    await page.getByRole('checkbox', { name: 'Type the dice' }).check()
    await page.keyboard.press('Enter')
    await die(/Overcasting with \+D/, '19 18')
    await die(/Overcasting with \+A/, '18 3')
    await pick('Mother Anwen owes a Moderate price', 'Soulburnt')
    await pick('Vey the Unmoored owes a Moderate price', 'Afflicted')
    await pick('Which condition', 'Blinded')
    await expect(anwen.getByRole('img', { name: 'Mana 6 of 6' })).toBeVisible()
    await expect(vey).toContainText('Blinded')
  })

  await test.step('three Long Rests undo it all', async () => {
    for (const dc of [19, 18, 17]) {
      await planRest('Long Rest')
      await expect(dialog).toContainText(`Mother Anwen saves against Soulburnt at DC ${dc}`)
      if (dc === 19) await expect(dialog).toContainText('Reserve HP 17 → 11 · Spirit Fatigue 15 → 5')
      await dialog.getByRole('checkbox', { name: 'Type the dice' }).check()
      await takeRest()
      await die(/against Soulburnt/, '20')
      if (dc === 19) await die(/against Blinded/, '20')
      await expect(gm.latest).toContainText(`Effective caster level ${21 - dc} → ${22 - dc}`)
    }
    await expect(anwen).not.toContainText('Soulburnt')
    await expect(vey).not.toContainText('Blinded')
    await expect(kesh).not.toContainText('Fatigue')
    await expect(kesh.getByRole('img', { name: 'Mana 17 of 17' })).toBeVisible()
  })
})
