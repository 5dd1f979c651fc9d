import { expect, test } from './support/console'

const SHEET = { level: 5, dex: 10, con: 14, int: 16, maxHp: 40, ac: 15, fort: 2, ref: 2, will: 2 }
const GHOUL = { level: 2, maxHp: 13, ac: 14, fort: 2, ref: 2, will: 5, creatureType: 'undead' }
const TROLL = { level: 6, maxHp: 30, ac: 16, fort: 9, ref: 4, will: 3, regeneration: '5 (acid or fire)' }

/** It is the ghoul's turn, then Ana's, who casts. The dice are typed. */
async function ambush(gm) {
  const page = await gm.newCampaign('Rocksfall')
  for (const command of [
    { type: 'set-ruling', id: 'flat-footed', value: 'off' },
    { type: 'add-character', name: 'Ana', values: { ...SHEET, bmb: 9, source: 20 } },
    { type: 'add-character', name: 'Bo', values: SHEET },
    { type: 'prepare-fight' },
    { type: 'add-npcs', name: 'Ghoul', initiative: 20, values: { ...GHOUL, melee: 'bite +3 (1d6+1)' } },
    { type: 'add-npcs', name: 'Troll', initiative: 10, values: TROLL },
    { type: 'add-npcs', name: 'Lurker', initiative: 1, hidden: true, values: { ...GHOUL, creatureType: '' } },
    { type: 'set-initiative', who: 'Ana', initiative: 15 },
    { type: 'set-initiative', who: 'Bo', initiative: 5 },
    { type: 'start-fight' },
    { type: 'set-dice', to: 'typed' },
  ])
    await gm.act(command)
  await expect(page.getByRole('region', { name: 'Actions for Ghoul' })).toBeVisible()
  return page
}

test('attacks, saves and what a turn owes, by keyboard', async ({ gm }) => {
  const page = await ambush(gm)
  const { keyboard } = page
  await gm.act({ type: 'set-dice', to: 'app' })

  await test.step('a monster’s attack is a key, a target and Enter', async () => {
    await keyboard.press('z')
    await expect(page.getByText('Pick a target.')).toBeVisible()
    await keyboard.press('1')
    await expect(gm.forecast).toContainText('Ana loses the Source')
    await keyboard.press('2')
    await expect(gm.forecast).not.toContainText('Ana')
    await keyboard.press('Shift+Enter')
    await gm.answer('AC 15', '14')
    await gm.answer('d6+1', '4')
    await expect(gm.card('Bo')).toContainText('35 / 40')
  })

  await test.step('a correction opens its form, and moves it to another target', async () => {
    await keyboard.press('u')
    await expect(page.getByRole('radio', { name: 'Bo' })).toBeChecked()
    await page.getByRole('radio', { name: 'Ana' }).check()
    await keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toContainText('Concentration')
    await keyboard.press('Escape')
    await page.getByRole('button', { name: 'Stop correcting' }).click()
  })

  await test.step('a group save deals its damage once, however it is clicked', async () => {
    await keyboard.press('s')
    await expect(page.getByRole('textbox', { name: 'Save and DC' })).toBeFocused()
    await keyboard.type('ref 99')
    await keyboard.press('Tab')
    await keyboard.press('f')
    await page.getByRole('textbox', { name: 'Save and DC' }).fill('ref 99 6d6 fire')
    await expect(page.getByText('Damage: 6d6 fire')).toBeVisible()
    await page.getByRole('textbox', { name: 'Save and DC' }).fill('ref 99')
    await page.getByRole('textbox', { name: 'Damage' }).fill('32')
    await expect(gm.forecast).toContainText('About 2.9 of 3 fail')
    await page.getByRole('checkbox', { name: 'Ghoul' }).uncheck()
    await page.getByRole('checkbox', { name: 'Lurker' }).uncheck()
    await page.getByRole('textbox', { name: 'Damage' }).fill('64/2')
    await page.getByRole('combobox', { name: 'If passed' }).selectOption('none')
    const before = (await gm.view()).entries.length
    await page.getByRole('button', { name: 'Roll the saves' }).dblclick()
    await expect(gm.latest).toContainText('Troll makes a Reflex save')
    expect((await gm.view()).entries).toHaveLength(before + 1)
    await keyboard.press('ControlOrMeta+z')
    await gm.act({ type: 'damage', targets: ['Troll'], amount: 32 })
  })

  await test.step('a fallen troll gets its turn back', async () => {
    await keyboard.press('n')
    await expect(page.getByRole('region', { name: 'Actions for Ana' })).toBeVisible()
    await keyboard.press('n')
    await expect(page.getByRole('region', { name: 'As this turn began' })).toContainText(/regenerat/i)
    await expect(page.getByRole('region', { name: 'Actions for Troll' })).toBeVisible()
  })
})

test('a spell is a few letters and Enter, and players see its odds but no NPC’s', async ({ gm }) => {
  const page = await ambush(gm)
  const { keyboard } = page
  async function name(letters) {
    await keyboard.press('c')
    await expect(page.getByRole('textbox', { name: 'Spell' })).toBeFocused()
    await keyboard.type(letters)
  }
  await keyboard.press('n')
  await expect(page.getByRole('region', { name: 'Actions for Ana' })).toBeVisible()

  await test.step('haste changes the party’s numbers', async () => {
    await name('has\n')
    await gm.answer('Magic check', '20')
    await expect(gm.latest).toContainText('Ana casts Haste')
    for (const member of ['Ana', 'Bo']) await expect(gm.card(member)).toContainText(/AC\s*16/)
  })

  await test.step('a prohibited spell shows its odds on each target, and waits for the GM’s word', async () => {
    await name('fireba')
    await expect(gm.forecast).toContainText('It has no targets')
    await page.getByRole('button', { name: 'Foes' }).click()
    await expect(gm.forecast).toContainText(/Fireball needs your word.*Troll: .* damage expected/)
    const opening = gm.app.waitForEvent('window')
    await page.getByRole('checkbox', { name: 'Show players the odds' }).check()
    const odds = (await opening).getByRole('region', { name: 'Odds of a cast' })
    await expect(odds).toContainText(/If Ana casts Fireball.*clean/)
    await page.getByRole('checkbox', { name: 'Bo', exact: true }).check()
    await expect(odds).toContainText('Bo:')
    await expect(odds).not.toContainText(/Troll|Ghoul|Lurker/)
    await page.getByRole('button', { name: 'Foes' }).click()
    await page.getByRole('checkbox', { name: 'Bo', exact: true }).check()
    await page.getByRole('button', { name: 'Do it anyway' }).click()
    await gm.answer('Magic check', '20')
    await gm.answer('5d6', '2 2 2 2 2')
    await gm.answer('Reflex', '20')
    await expect(gm.card('Bo')).toContainText('35 / 40')
    await expect(odds).toBeHidden()
  })

  await test.step('the same name can be cast for its cost only', async () => {
    await name('Slow')
    await page.getByRole('button', { name: '“Slow”, cost only' }).click()
    await page.getByRole('spinbutton', { name: 'Level' }).fill('2')
    await expect(gm.forecast).toContainText('4 Source of 8')
    await expect(gm.forecast).not.toContainText('takes hold')
  })

  await test.step('a breath is its number, a target and Enter, and then it recharges', async () => {
    const specialAttacks = 'breath weapon (15-ft. cone, DC 13, 1d6 acid)'
    await gm.act({ type: 'edit-character', who: 'Troll', values: { specialAttacks } })
    await gm.act({ type: 'next-turn' })
    const breath = page.getByRole('button', { name: 'Breath weapon 1d6 acid, DC 13' })
    await expect(breath).toContainText('%')
    await keyboard.press('1')
    await expect(gm.forecast).toContainText('Reflex DC 13')
    await keyboard.type('2\n')
    await gm.answer('Damage', '4')
    await gm.answer('Reflex', '2')
    await gm.answer('Recharge', '3')
    await expect(gm.card('Bo')).toContainText('31 / 40')
    await expect(breath).toContainText('recharging: 3 rounds')
  })

  await test.step('it is mended for the library too', async () => {
    await keyboard.press('Shift+M')
    await page.getByRole('checkbox', { name: 'In the library too' }).check()
    await page.getByRole('textbox', { name: 'Play it as' }).fill('15-ft. cone, DC 16, 2d6 acid')
    await keyboard.press('Enter')
    await expect(page.getByRole('button', { name: 'Breath weapon 2d6 acid, DC 16' })).toBeVisible()
    await expect(page.getByRole('button', { name: 'Take it back' })).toBeVisible()
  })
})
