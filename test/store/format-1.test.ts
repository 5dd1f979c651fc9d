import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkCampaign } from '../../src-main/campaign/check'
import { campaignView } from '../../src-main/campaign/views/play'
import { rulesId } from '../../src-main/rules/core/world'
import { factsOf } from '../fixtures/format-1/facts'
import { folder, open } from './support'

test.each(rulesId.options)('the %s campaign of format 1 opens whole and plays on', (rules) => {
  const fixture = join(import.meta.dirname, '../fixtures/format-1', rules)
  const facts = JSON.parse(readFileSync(`${fixture}.facts`, 'utf8'))
  const path = join(folder(), 'Old.wildsurge')
  copyFileSync(`${fixture}.wildsurge`, path)

  const campaign = open(path)
  expect(factsOf(campaign)).toMatchObject(facts)
  const live = checkCampaign(campaign)
  expect(live).toBe(facts.entries.filter(([, , isLive]) => isLive).length)

  campaign.answer({ type: 'faces', faces: [2] })
  if (campaign.question()) campaign.answer({ type: 'roll-the-rest' })
  expect(campaign.present.recent[0]).toMatchObject({ kind: 'roll-table', parent: facts.head })

  campaign.atomically(() => {
    for (let step = 0; step <= live; step++) {
      campaign.undo()
      campaignView(campaign)
    }
    expect(campaign.world.creatures).toEqual([])
    for (let step = 0; step < live; step++) campaign.redo()
  })
  expect(campaign.world).toMatchObject(facts.world)
})
