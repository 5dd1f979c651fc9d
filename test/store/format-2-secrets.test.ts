/** Each fixture is its script, run by 1.0.0, whose players' export named these secrets. */
import { expect, test } from 'vitest'
import { checkCampaign } from '../../src-main/campaign/check'
import { playerView } from '../../src-main/campaign/views/player'
import { copyOf, logOf } from './released'
import { open } from './support'

test.each([
  {
    rules: 'rocksfall',
    secrets: ['deafness', 'Temporary hit points', 'Nonlethal', 'Wisdom damage'],
    hp: [30, 26],
  },
  { rules: 'red-age', secrets: ['Drain'], hp: [30, 21] },
])(
  'a $rules campaign of format 2 keeps its secrets until they are revealed',
  async ({ rules, secrets, hp }) => {
    const campaign = open(copyOf(`format-2-secrets/${rules}`))
    const whole = JSON.stringify(await logOf(campaign, false))
    const told = JSON.stringify([await logOf(campaign, true), playerView(campaign)])
    expect(secrets.filter((one) => whole.includes(one))).toEqual(secrets)
    expect(secrets.filter((one) => told.includes(one))).toEqual([])
    expect(told).toContain('Hit points 30 → 23')
    checkCampaign(campaign)

    const shown = () => playerView(campaign).party[0].hp.current
    const before = shown()
    campaign.act({ command: { type: 'reveal', who: 'Oren' } })
    expect([before, shown()]).toEqual(hp)
  },
)
