import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { statBlock } from '../library/stat-block'
import { expect, test } from './support/console'

test('monsters go from a file or a paste to a fight by keyboard, and play outlasts a damaged library', async ({
  gm,
}) => {
  const page = await gm.newCampaign('Rocksfall')
  const { keyboard } = page
  const tracker = page.getByRole('region', { name: 'Round tracker' })
  const options = page.getByRole('listbox').getByRole('option')
  for (const name of ['Ana', 'Bo', 'Cy', 'Di'])
    await gm.act({ type: 'add-character', name, values: { level: 4 } })

  await test.step('import, search, remove and take back', async () => {
    writeFileSync(gm.path('crypt.txt'), ['Ghoul', 'Bog Ghoul', 'Rat'].map((name) => statBlock(name)).join(''))
    await gm.willPick(gm.path('crypt.txt'))
    await keyboard.press('ControlOrMeta+6')
    await page.getByRole('button', { name: 'Import to the library' }).click()
    await expect(options).toHaveCount(3)
    await page.getByRole('combobox').fill('gho')
    await expect(options).toHaveText([/^Ghoul/, /^Bog Ghoul/])
    await expect(page.getByRole('region', { name: 'Library item' })).toContainText('bite +3 (1d6+1)')
    await keyboard.press('Shift+Delete')
    await expect(options).toHaveText([/^Bog Ghoul/])
    await keyboard.press('ControlOrMeta+z')
    await expect(options).toHaveCount(2)
  })

  await test.step('six ghouls and a pasted block', async () => {
    await gm.goTo('Play')
    await keyboard.press('a')
    await expect(page.getByRole('combobox', { name: 'New NPCs' })).toBeFocused()
    await keyboard.type('6 gho\n')
    await expect(tracker).toContainText('CR 6, party level 4: hard')
    await keyboard.press('a')
    await expect(page.getByRole('combobox', { name: 'New NPCs' })).toBeFocused()
    await gm.paste(statBlock('Grave Priest', 30, '4'))
    await expect(page.getByRole('spinbutton', { name: 'How many: Grave Priest' })).toBeFocused()
    await keyboard.type('2\n')
    await expect(tracker).toContainText('4,800 XP')
    await expect(page.getByRole('status')).toContainText('Saved Grave Priest to the library')
  })

  await test.step('the fight is saved, run and prepared again', async () => {
    await tracker.getByRole('button', { name: 'Save to library' }).click()
    await expect(page.getByRole('status')).toContainText('Saved 6 × Ghoul and 2 × Grave Priest')
    await gm.act({ type: 'start-fight' })
    await gm.act({ type: 'end-fight', keepNpcs: false })
    await expect(gm.latest).toContainText('4,800 XP, or 1,200 XP each for 4')
    await keyboard.press('i')
    await expect(options).toHaveText([/A new fight/, /6 × Ghoul and 2 × Grave Priest/])
    await keyboard.press('ArrowDown')
    await keyboard.press('Enter')
    await expect(tracker).toContainText('4,800 XP')
  })

  await test.step('damage is told, and mended from the backup', async () => {
    truncateSync(gm.path('data/Library.sqlite'), 5000)
    await keyboard.press('a')
    await expect(page.getByRole('alert')).toContainText('Library.sqlite is damaged')
    await keyboard.type('Mule\n')
    await expect(tracker).toContainText('Mule')
    await gm.goTo('Library')
    await page.getByRole('button', { name: 'Restore the backup' }).click()
    await expect(options).toHaveCount(4)
    await gm.willPick(gm.path('out.json'))
    await page.getByRole('button', { name: 'Export all' }).click()
    await expect(page.getByRole('status')).toContainText('Exported')
    expect(JSON.parse(readFileSync(gm.path('out.json'), 'utf8')).fights).toHaveLength(1)
  })
})
