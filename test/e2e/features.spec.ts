import { expect, test } from './support/console'

const SHEET = { level: 5, str: 16, dex: 14, con: 14, cha: 14, maxHp: 50, ac: 17, fort: 4, ref: 4, will: 2 }
const PARTY = {
  Hild: {
    class: 'Barbarian',
    melee: 'greataxe +9 (1d12+4/x3)',
    ranged: 'javelin +7 (1d6+3)',
    feats: 'Power Attack, Cleave',
    specialAttacks: 'rage',
  },
  Wren: { class: 'Rogue', melee: 'rapier +7 (1d6+1/18-20)', specialAttacks: 'sneak attack +3d6' },
  Pell: { class: 'Bard', melee: 'shortsword +4 (1d6)', specialAttacks: 'bardic performance' },
  Isa: {
    class: 'Ranger',
    ranged: 'longbow +9 (1d8+3/x3)',
    feats: 'Point-Blank Shot, Rapid Shot, Deadly Aim',
  },
}
const OGRE = { level: 4, maxHp: 60, ac: 17, melee: 'greatclub +7 (2d8+7)', bab: 3, feats: 'Power Attack' }

test('a barbarian, a rogue, a bard and an archer only call out totals', async ({ gm }) => {
  const page = await gm.newCampaign('Rocksfall')
  const { keyboard } = page
  await gm.act({ type: 'set-ruling', id: 'flat-footed', value: 'off' })
  for (const [name, own] of Object.entries(PARTY))
    await gm.act({ type: 'add-character', name, values: { ...SHEET, ...own } })
  await gm.act({ type: 'prepare-fight' })
  await gm.act({ type: 'add-npcs', name: '4 Ogre', initiative: 1, values: OGRE })
  for (const [place, who] of Object.keys(PARTY).entries())
    await gm.act({ type: 'set-initiative', who, initiative: 20 - place })
  await gm.act({ type: 'start-fight' })
  await gm.act({ type: 'set-dice', to: 'called' })
  const panel = page.getByRole('region', { name: /^Actions for/ })
  async function attack(keys) {
    await keyboard.press('z')
    await expect(panel.getByRole('radio').first()).toBeFocused()
    await keyboard.type(keys)
  }
  async function use(name) {
    await keyboard.press('q')
    await panel.getByRole('button', { name }).click()
    await expect(gm.forecast).toBeVisible()
    await keyboard.press('Enter')
  }
  async function turnOf(name) {
    await keyboard.press('n')
    await expect(page.getByRole('region', { name: `Actions for ${name}` })).toBeVisible()
  }

  await test.step('the barbarian rages, and Power Attack is one key', async () => {
    await use('Rage')
    await expect(gm.card('Hild')).toContainText('60 / 60')
    await attack('5p')
    await expect(gm.forecast).toContainText('Power Attack 6')
    await keyboard.press('Enter')
    await gm.answer('The called total is', '24 21')
    await expect(gm.latest).toContainText('Ogre 1: Hit points 60 → 39')
  })

  await test.step('the rogue flanks', async () => {
    await turnOf('Wren')
    await attack('5f\n')
    await gm.answer('The called total is', '27 5+9')
    await expect(gm.latest).toContainText('Hit points 39 → 25')
  })

  await test.step('the bard inspires the party', async () => {
    await turnOf('Pell')
    await use('Inspire courage')
    await expect(gm.card('Isa')).toContainText('Inspire courage')
  })

  await test.step('the archer shoots twice', async () => {
    await turnOf('Isa')
    await attack('6ra')
    await keyboard.press('Enter')
    await gm.answer('The called total is', '19 12')
    await expect(gm.question).toContainText('12')
    await gm.answer('The called total is', '11')
    await expect(gm.latest).toContainText('1 of 2 hit')
  })

  await test.step('Damage credits whoever’s turn it is only with what falls on their foes', async () => {
    await keyboard.press('d')
    const by = panel.getByRole('combobox', { name: 'By' }).locator(':checked')
    await expect(by).toHaveText('Isa')
    await keyboard.press('Tab')
    await keyboard.press('1')
    await expect(by).toHaveText('Nobody')
    await keyboard.press('Escape')
  })

  await test.step('the next round remembers the target and the switch', async () => {
    for (const name of ['Ogre 1', 'Ogre 2', 'Ogre 3', 'Ogre 4']) await turnOf(name)
    await turnOf('Hild')
    await attack('')
    await expect(panel.getByRole('checkbox', { name: 'Power Attack' })).toBeChecked()
    await keyboard.press('Enter')
    await gm.answer('The called total is', '25 20')
    await expect(gm.latest).toContainText('Ogre 1: Hit points 25 → 5')
  })

  await test.step('a feature of the GM’s own is kept in the library, and given from there', async () => {
    await keyboard.press('Shift+F')
    const feature = page.getByRole('dialog').getByLabel('Feature', { exact: true })
    await feature.fill('Wild swing: switch, melee, -2 attack, +1d6 fire')
    await page.getByRole('button', { name: 'Keep in the library' }).click()
    await feature.fill('wild')
    await expect(page.getByRole('dialog').getByRole('option', { name: /Wild swing/ })).toBeVisible()
    await keyboard.press('Enter')
    await expect(gm.latest).toContainText('Wild swing is given to Hild')
    await attack('w')
    await expect(gm.forecast).toContainText('fire d6')
  })
})
