import { setTimeout } from 'node:timers/promises'
import { bigFight, freshPath, longCampaign, sample } from './campaigns'
import { BARE, OURS, treeMemory, withElectron } from './electron'
import { aside, figure, inTurns, quantile, ratio } from './measure'

const bare = (folder) => ({ app: BARE, data: freshPath(folder, 'data') })
const showing = (folder, path) => ({ app: OURS, data: freshPath(folder, 'data'), args: [path] })

function closed(campaign) {
  campaign.close()
  return campaign.store.path
}

/** In the page. Only an open campaign can give the odds of the open form. */
async function paintedAt() {
  const [first] = await new Promise((done) =>
    new PerformanceObserver((list) => done(list.getEntries())).observe({ type: 'element', buffered: true }),
  )
  return performance.timeOrigin + first.renderTime
}

export async function launch(folder) {
  const starts = [showing(folder, closed(await sample(folder, 'rocksfall'))), bare(folder)]
  const painted = (start) => () =>
    withElectron(start, async ({ started, attach }) => (await (await attach()).evaluate(paintedAt)) - started)
  return [ratio('Launch to the first forecast', ...(await inTurns(11, ...starts.map(painted))), 1.3)]
}

export async function memory(folder) {
  if (process.platform !== 'linux') return [aside('Memory', 'measured only on Linux')]
  const starts = [showing(folder, closed(await sample(folder, 'rocksfall'))), bare(folder)]
  // By then the opening backup has been taken and checked.
  const settled = (start) => () => withElectron({ ...start, quiet: 5_000 }, ({ pid }) => treeMemory(pid))
  return [ratio('Memory with the sample', ...(await inTurns(3, ...starts.map(settled))), 1.3, 'MB')]
}

/** In the page. Times from a key's own stamp until the heading that it adds is on the screen. */
function watchKeys() {
  let pressed = 0
  addEventListener('keydown', (event) => (pressed = event.timeStamp), true)
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      const heading = node.matches?.('h3') ? node : node.querySelector?.('.entry h3')
      heading?.setAttribute('elementtiming', 'result')
    }
  }).observe(document.body, { childList: true, subtree: true })
  new PerformanceObserver((list) => {
    const [result] = list.getEntries().filter(({ identifier }) => identifier === 'result')
    if (result) window.painted(result.renderTime - pressed)
  }).observe({ type: 'element' })
}

async function presser(page) {
  let painted
  await page.exposeFunction('painted', (time) => painted(time))
  await page.evaluate(watchKeys)
  return async () => {
    // An uneven pause, so that presses fall anywhere within a frame.
    await setTimeout(60 + 17 * Math.random())
    const time = new Promise((done) => (painted = done))
    await page.keyboard.press('n')
    return Promise.race([time, setTimeout(5_000, Infinity, { ref: false })])
  }
}

/** Both windows are open at once, so that they can take turns. */
const withPages = ([first, second], work) =>
  withElectron(first, (one) =>
    withElectron({ ...second, quiet: 3_000 }, async (other) =>
      work([await one.attach(), await other.attach()]),
    ),
  )

export async function keys(folder) {
  const rows = []
  for (const rules of ['rocksfall', 'red-age']) {
    const starts = [bare(folder), showing(folder, closed(await bigFight(folder, rules)))]
    const [baseline, ours] = await withPages(starts, async (pages) => {
      const pressers = await Promise.all(pages.map(presser))
      const times = [[], []]
      for (let count = 0; count < 120; count++)
        for (const [index, press] of pressers.entries()) times[index].push(await press())
      return times
    })
    const at = (share) => [ours, baseline].map((times) => quantile(times, share))
    rows.push(aside(`Key to paint, ${rules}: 95th percentile`, ...at(0.95).map((time) => figure(time, 'ms'))))
    rows.push(ratio('  median', ...at(0.5), 3))
  }
  return rows
}

/** In the page. Scrolls by a screenful, and gives the time until the frame after it is drawn. */
async function scrollOn(list) {
  const start = performance.now()
  list.scrollTop += list.clientHeight
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
  return performance.now() - start
}

export async function scroll(folder) {
  const paths = [await longCampaign(folder, 100_000), await longCampaign(folder, 10_000)]
  return withPages(
    paths.map((path) => showing(folder, path)),
    async (pages) => {
      const lists = []
      for (const page of pages) {
        await page.getByRole('button', { name: 'Journal' }).click()
        await page.getByRole('button', { name: 'Whole campaign' }).click()
        await page.evaluate(() => window.wildsurge.call('prepare-search'))
        lists.push(page.getByRole('region', { name: 'Journal entries' }))
      }
      const times = await inTurns(60, ...lists.map((list) => () => list.evaluate(scrollOn)))
      const counts = await Promise.all(lists.map((list) => list.getByRole('article').count()))
      return [ratio('Scroll a screenful', ...times, 2), aside('Rows in the page', ...counts.map(String))]
    },
  )
}
