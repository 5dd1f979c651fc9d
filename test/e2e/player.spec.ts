import { violations } from './support/axe'
import { expect, test } from './support/console'

/** Opens the player screen, recording all that the main process sends it from its first moment. */
async function openPlayerScreen(gm) {
  await gm.app.evaluate(({ app }) => {
    globalThis.sentToPlayers = []
    app.once('web-contents-created', (_event, contents) => {
      const send = contents.send.bind(contents)
      contents.send = (...message) => {
        globalThis.sentToPlayers.push(message)
        send(...message)
      }
    })
  })
  const opening = gm.app.waitForEvent('window')
  await gm.page.getByRole('button', { name: 'Player screen' }).click()
  const tv = await opening
  await tv.getByRole('timer').waitFor()
  return tv
}

const sent = (gm) => gm.app.evaluate(() => globalThis.sentToPlayers)
const result = (tv) => tv.getByRole('region', { name: 'Last result' })

for (const system of ['Rocksfall', 'Red Age']) {
  test(`no ${system} secret reaches the player screen`, async ({ gm }) => {
    await gm.newCampaign(system)
    const tv = await openPlayerScreen(gm)
    await gm.act({ type: 'add-character', name: 'Wren', values: { maxHp: 20, notes: 'SECRET heir' } })
    await gm.act({ type: 'prepare-fight', name: 'Ford' })
    await gm.act({ type: 'add-npcs', name: 'Ogre', maxHp: 7351, modifier: 83, initiative: 4242 })
    await gm.act({ type: 'add-npcs', name: 'SECRET Stalker', maxHp: 6113, initiative: 3131, hidden: true })
    await gm.act({ type: 'set-initiative', who: 'Wren', initiative: 5 })
    await gm.act({ type: 'start-fight' })
    await gm.act({ type: 'damage', targets: ['Ogre'], amount: 6 })
    await expect(result(tv)).toHaveText('Ogre takes 6 damage')
    await expect(tv.getByRole('listitem')).toHaveText([/Ogre\s*now/, 'Wren'])

    // None of this may send anything at all: even a redraw would be a tell.
    const before = (await sent(gm)).length
    await gm.act({ type: 'next-turn' })
    await gm.act({ type: 'damage', targets: ['SECRET Stalker'], amount: 9 })
    await gm.act({ type: 'note', text: 'SECRET door' }, { secret: true })
    await gm.act({ type: 'note', text: 'The SECRET Stalker waits' }, { secret: true })
    await gm.page.keyboard.press('w')
    await gm.page.getByRole('textbox', { name: 'Note' }).fill('SECRET by default')
    await gm.page.keyboard.press('Enter')
    await expect(gm.latest).toContainText('by default')
    await gm.act({ type: 'damage', targets: ['Wren'], amount: 4 }, { secret: true })
    await gm.act({ type: 'roll-dice', notation: '1d6+9000' }, { secret: true })
    await gm.act(
      { type: 'roll-table', table: system === 'Rocksfall' ? '2A' : 'afflictions' },
      { secret: true },
    )
    await gm.act({ type: 'add-effect', label: 'SECRET curse', targets: ['Wren'], private: true })
    await gm.act({ type: 'add-effect', label: 'SECRET charm', targets: ['Wren'] }, { secret: true })
    await gm.act({ type: 'add-effect', label: 'SECRET poison', targets: ['Wren'], onset: '1 hour' })
    await gm.act({ type: 'prepare-fight', name: 'SECRET ambush' })
    await gm.act({ type: 'add-npcs', fight: 'SECRET ambush', name: '2 × SECRET Ghoul' })
    await gm.act({
      type: 'save-table',
      table: { id: 's', name: 'SECRET', die: 2, rows: [{ from: 1, to: 2, text: 'SECRET' }] },
    })
    if (system === 'Red Age') await gm.act({ type: 'roll-table', table: 'afflictions', roll: 1, who: 'Wren' })
    expect(await sent(gm)).toHaveLength(before)

    await gm.act({ type: 'edit-character', who: 'Wren', values: { notes: 'SECRET twin' } })
    await gm.act({ type: 'edit-character', who: 'Ogre', values: { hp: 5150 } })
    await gm.act({ type: 'next-turn' })
    await gm.act({ type: 'damage', targets: ['Wren', 'SECRET Stalker'], amount: 3 })
    await gm.act({ type: 'damage', targets: ['Wren'], amount: 2 })
    await expect(tv.getByRole('article', { name: 'Wren' })).toContainText('15 / 20')
    await expect(result(tv)).toContainText('Wren takes 2 damage')

    const everything = JSON.stringify(await sent(gm))
    expect(everything).toContain('Ogre takes 6 damage')
    expect(everything).not.toMatch(/secret|7351|7345|5150|4242|3131|6113|900\d|\b83\b|Migraine|wildsurge"/i)

    await gm.act({ type: 'damage', targets: ['Ogre'], amount: 1 })
    await gm.act({ type: 'edit-character', who: 'Ogre', values: { hidden: true } })
    await expect(result(tv)).toContainText('Wren takes 2 damage')
    expect(JSON.stringify((await sent(gm)).at(-1))).not.toContain('Ogre')

    await gm
      .card('Wren')
      .getByRole('button', { name: /^Secret: / })
      .click()
    await expect(gm.page.getByRole('dialog')).toContainText('11, and the players know 15')
    await gm.page.getByRole('button', { name: 'Reveal Wren’s numbers' }).press('Enter')
    await expect(tv.getByRole('article', { name: 'Wren' })).toContainText('11 / 20')
  })
}

test('an overdraw shows, but its affliction does not until its onset', async ({ gm }) => {
  await gm.sample('Red Age')
  const tv = await openPlayerScreen(gm)
  await gm.act({ type: 'end-fight' })
  await gm.act({
    type: 'add-character',
    name: 'Wren',
    values: { tradition: 'Sorcerer', level: 3, maxHp: 20, spirit: 10, instruments: 'Implement' },
  })
  await gm.act({ type: 'edit-character', who: 'Wren', values: { mana: 0 } })
  await gm.act({ type: 'cast', who: 'Wren', spell: 'Glimmer', power: 1 }, { roller: 'typed' })
  for (const face of [1, 2, 6, 1]) {
    const answer = gm.page.getByRole('textbox', { name: /^The d\d+ shows/ })
    await expect(answer).toHaveValue('')
    await answer.fill(String(face))
    await answer.press('Enter')
  }
  await expect(gm.latest).toContainText('Aphasia')
  await expect(result(tv)).toContainText('overdraws')
  expect(JSON.stringify(await sent(gm))).not.toMatch(/Aphasia|Onset/)
  await gm.act({ type: 'pass-time', duration: '7 minutes' })
  await expect(result(tv)).toContainText('Aphasia begins')
})

test('the player screen can only listen', async ({ gm }) => {
  await gm.sample('Red Age')
  const tv = await openPlayerScreen(gm)
  expect(
    await tv.evaluate(() => [
      typeof window.wildsurge,
      typeof require,
      typeof process,
      Object.keys(window.playerScreen),
    ]),
  ).toEqual(['undefined', 'undefined', 'undefined', ['onView']])
  expect(await tv.evaluate(() => typeof window.playerScreen.onView(() => undefined))).toBe('undefined')
  const { revision } = await gm.view()
  for (const key of ['n', 'ControlOrMeta+z']) await tv.keyboard.press(key)

  // Even if it were given the console's own bridge, the main process would not serve it.
  await gm.app.evaluate(({ app, session }) => {
    session.defaultSession.registerPreloadScript({
      type: 'frame',
      filePath: `${app.getAppPath()}/out/preload/preload.cjs`,
    })
  })
  await tv.reload()
  for (const request of [['view'], ['undo', { revision }]]) {
    expect(await tv.evaluate((sent) => window.wildsurge.call(...sent), request)).toMatchObject({
      ok: false,
      code: 'bad-sender',
    })
  }
  expect((await gm.view()).revision).toBe(revision)
  expect(await violations(tv)).toEqual([])
})

test('the player screen survives a reload, toggles, and closes with the console', async ({ gm }) => {
  await gm.sample('Red Age')
  const first = await openPlayerScreen(gm)
  await first.reload()
  await expect(first.getByRole('timer')).toHaveText((await gm.view()).time)
  await Promise.all([
    first.waitForEvent('close'),
    gm.page.getByRole('button', { name: 'Player screen' }).click(),
  ])
  const second = await openPlayerScreen(gm)
  const main = await gm.app.browserWindow(gm.page)
  await Promise.all([
    second.waitForEvent('close'),
    main.evaluate((window) => void setTimeout(() => window.close())),
  ])
})
