import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, test as base } from './support/console'

/** A server of the test's own on the loopback, which no page may reach. */
const test = base.extend({
  async mock({}, use) {
    let connections = 0
    const server = createServer((_request, response) => response.end()).on('connection', () => connections++)
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await use(`http://127.0.0.1:${server.address().port}/`)
    server.close()
    expect(connections).toBe(0)
  },
})

test('the page is sandboxed and has no Node, only the bridge', async ({ gm }) => {
  const page = await gm.start()
  expect(
    await page.evaluate(() => ({
      node: ['require', 'process', 'module', 'Buffer', 'ipcRenderer'].filter((name) => name in window),
      bridge: Object.keys(window.wildsurge),
    })),
  ).toEqual({ node: [], bridge: ['call', 'on'] })
  expect(
    await gm.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    ),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
    webSecurity: true,
  })
})

test('the content security policy stops inline code and every kind of request', async ({ gm, mock }) => {
  const page = await gm.start()
  await page.evaluate((address) => {
    window.stopped = new Set()
    document.addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
      window.stopped.add(`${effectiveDirective} ${blockedURI.startsWith('http') ? 'mock' : blockedURI}`),
    )
    const add = (tag, properties) =>
      document.body.appendChild(Object.assign(document.createElement(tag), properties))
    add('script', { textContent: 'window.ran = true' })
    add('script', { src: address })
    add('style', { textContent: 'body { display: none }' })
    add('img', { src: address })
    add('iframe', { src: address })
    fetch(address).catch(() => undefined)
    setTimeout('window.ran = true')
  }, mock)
  await expect
    .poll(() => page.evaluate(() => [...window.stopped].sort()))
    .toEqual([
      'connect-src mock',
      'frame-src mock',
      'img-src mock',
      'script-src eval',
      'script-src-elem inline',
      'script-src-elem mock',
      'style-src-elem inline',
    ])
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
})

test('the page can neither navigate nor open a window', async ({ gm, mock }) => {
  const page = await gm.start()
  const home = page.url()
  expect(await page.evaluate((address) => window.open(address), mock)).toBeNull()
  for (const address of [mock, 'wildsurge://app/player.html']) {
    const prevented = await gm.app.evaluate(({ BrowserWindow }, to) => {
      const [{ webContents }] = BrowserWindow.getAllWindows()
      const seen = new Promise((done) =>
        webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
      )
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(to)}`)
      return seen
    }, address)
    expect(prevented).toBe(true)
  }
  expect(
    await gm.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getURL()),
    ),
  ).toEqual([home])
})

test('permissions are denied, whether checked or asked for', async ({ gm }) => {
  const page = await gm.start()
  const names = ['camera', 'microphone', 'geolocation', 'notifications', 'clipboard-read']
  const states = await page.evaluate(
    (all) => Promise.all(all.map(async (name) => (await navigator.permissions.query({ name })).state)),
    names,
  )
  expect(states).toEqual(names.map(() => 'denied'))
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
})

test('only the built page is served', async ({ gm }) => {
  await gm.start()
  const paths = ['app/index.html', 'app/../main/index.js', 'app/..%2Fmain%2Findex.js', 'other/index.html']
  const statuses = await gm.app.evaluate(
    ({ net }, all) => Promise.all(all.map(async (path) => (await net.fetch(`wildsurge://${path}`)).status)),
    paths,
  )
  expect(statuses).toEqual([200, 404, 404, 404])
})

test('bad requests are refused and change nothing', async ({ gm }) => {
  const page = await gm.newCampaign('Red Age')
  const before = await gm.view()
  const { revision } = before
  const act = (command) => ['act', { revision, action: { command } }]
  const requests = [
    ['no-such-request'],
    ['constructor'],
    [{ name: 'view' }],
    ['act', null],
    ['act', { revision: String(revision), action: { command: { type: 'end-session' } } }],
    ['act', { revision: revision + 1, action: { command: { type: 'end-session' } } }],
    act({ type: 'no-such-command' }),
    act({ type: 'note', text: 'x'.repeat(1_000_000) }),
    act({ type: 'note', text: 'Fine', extra: true }),
    ['set-preferences', { zoom: 1e9 }],
    ['open-recent', { path: gm.path('Unlisted.wildsurge') }],
    ['restore', { id: '../../Test.wildsurge' }],
  ]
  for (const request of requests) {
    const result = await page.evaluate(([name, input]) => window.wildsurge.call(name, input), request)
    expect(result, JSON.stringify(request).slice(0, 100)).toMatchObject({
      ok: false,
      code: expect.not.stringMatching('unexpected'),
    })
  }
  expect(await gm.view()).toEqual(before)
})

test('no other window, and no other page in the console, may ask for anything', async ({ gm }) => {
  await gm.start()
  const codes = await gm.app.evaluate(async ({ app, BrowserWindow }) => {
    async function ask({ webContents }, address) {
      await webContents.loadURL(address)
      return (await webContents.executeJavaScript(`wildsurge.call('view')`)).code
    }
    const [own] = BrowserWindow.getAllWindows()
    const preload = `${app.getAppPath()}/out/preload/preload.cjs`
    const other = new BrowserWindow({ show: false, webPreferences: { preload } })
    return [await ask(other, own.webContents.getURL()), await ask(own, 'data:text/html,Stranger')]
  })
  expect(codes).toEqual(['bad-sender', 'bad-sender'])
})

test('names and notes are shown as text', async ({ gm }) => {
  const page = await gm.newCampaign('Red Age')
  const name = '<img src=x><b>Ash</b>'
  await gm.act({ type: 'add-character', name })
  await gm.act({ type: 'note', text: name })
  await expect(gm.card(name)).toBeVisible()
  await expect(gm.latest).toContainText(name)
  await expect(page.locator('img[src=x]')).toHaveCount(0)
})
