import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createSample } from '../../src-main/campaign/samples'
import { campaignView } from '../../src-main/campaign/views/play'
import { Updates } from '../../src-main/campaign/views/updates'
import { updated } from '../../src-renderer/state/updates'

test('an update carries only what changed, and the window rebuilds the whole view from it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wildsurge-'))
  const campaign = await createSample(join(folder, 'a.wildsurge'), 'rocksfall', 'updates')
  onTestFinished(() => {
    campaign.close()
    rmSync(folder, { recursive: true })
  })
  const updates = new Updates()
  let shown = null
  let sent
  function publish() {
    const update = JSON.parse(updates.next({ campaign: campaignView(campaign) }, campaign.rules))
    shown = updated(shown, update)
    expect(shown.campaign).toEqual(campaignView(campaign))
    const whole = (items) => items.filter((item) => typeof item === 'object')
    const { creatures, entries, ...parts } = update.campaign
    sent = Object.keys(parts)
    return [
      update.rulebook?.id,
      whole(creatures).map(({ name, wounds }) => name ?? wounds),
      whole(entries).length,
    ]
  }

  expect(publish()[0]).toBe('rocksfall')
  const { wounds } = campaign.world.creatures.find(({ name }) => name === 'Bandit chief')
  campaign.act({ command: { type: 'damage', targets: ['Bandit chief'], amount: 1 } })
  expect(publish()).toEqual([undefined, [wounds + 1], 1])
  expect(sent).toContain('revision')
  expect(sent).not.toContain('fights')
  campaign.undo()
  expect(publish().slice(0, 2)).toEqual([undefined, [wounds]])
  campaign.act({ command: { type: 'damage', targets: ['Bandit chief'], amount: 100 } })
  expect(publish()[1]).toEqual(['Bandit chief'])
})
