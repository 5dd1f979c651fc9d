import { expect, test } from './support/console'

const CULTIST = 'Marsh cultist of the Drowned King'

test('an NPC with only a name becomes a caster, and the lesser panels do their work', async ({ gm }) => {
  const page = await gm.sample('Rocksfall')
  await gm.resize(1366, 768)
  const tracker = page.getByRole('region', { name: 'Round tracker' })
  const panel = page.getByRole('region', { name: /^Actions for/ })
  const submit = (name) => panel.getByRole('button', { name }).last().click()

  async function find(words) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('dialog').getByLabel('Search').fill(words)
    await page.getByRole('option', { name: words }).first().click()
  }

  await expect(gm.card('Oren').getByText(/Nauseated/)).toHaveText('Cannot cast: Nauseated · 1 round')

  await test.step('a long name keeps its number, and one form makes a caster', async () => {
    await gm.act({ type: 'add-npcs', name: `2 × ${CULTIST}`, initiative: 30 })
    const second = tracker.getByRole('button', { name: `${CULTIST} 2`, exact: true })
    await expect(second).toBeInViewport({ ratio: 0.9 })
    await second.click()
    await page.keyboard.press('c')
    await panel.getByRole('combobox', { name: 'Class' }).selectOption('Mystic')
    await submit('Make a caster')
    await expect(panel).toContainText('1 Source of 6 · d20 +6 against DC 13')
  })

  await test.step('a dying character is stabilised from the palette', async () => {
    await gm.act({ type: 'damage', targets: ['Éowa'], amount: 30 })
    await gm.card('Éowa').getByRole('button', { name: /^Éowa/ }).click()
    await find('Stabilise')
    await submit('Stabilise')
    await expect(gm.card('Éowa')).toContainText('Stable')
  })

  await test.step('between fights a caster fills to capacity at once', async () => {
    await tracker.getByRole('button', { name: 'End fight' }).click()
    await gm.card('Ilse').click()
    await panel.getByRole('button', { name: 'Take fos' }).click()
    await gm.act({ type: 'edit-character', who: 'Ilse', values: { source: 0 } })
    await submit('To capacity: 16')
    await submit('Take fos')
    await expect(gm.latest).toContainText('Over 2 rounds')
    await expect(gm.card('Ilse')).toContainText('16 / 16')
  })

  await test.step('the palette finds Table 1', async () => {
    await find('Table 1')
    await expect(page.getByRole('table', { name: 'Table 1' })).toContainText('Table 2C · severe')
  })
})
