import { copyFileSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { checkCampaign } from '../../src-main/campaign/check'
import { writeExport } from '../../src-main/library/exchange'
import { rulesId } from '../../src-main/rules/core/world/world'
import { factsOf } from '../fixtures/format-3/facts'
import { freshLibrary } from '../library/support'
import { copyOf, finish, FIXTURES } from './released'
import { open } from './support'

const read = (name) => JSON.parse(readFileSync(join(FIXTURES, 'format-3', name), 'utf8'))

describe.each(rulesId.options)('a %s campaign of format 3', (rules) => {
  test('opens with the same world, journal and question', () => {
    const campaign = open(copyOf(`format-3/${rules}`))
    const facts = read(`${rules}.facts`)
    expect(factsOf(campaign)).toMatchObject(facts)
    expect(checkCampaign(campaign)).toBe(facts.titles.length)
  })

  test('runs what it kept for later', () => {
    const campaign = open(copyOf(`format-3/${rules}`))
    const { round } = campaign.world.fights[0]
    const offered = new Set()
    campaign.atomically(() => {
      for (finish(campaign); campaign.world.fights[0].round < round + 2; finish(campaign)) {
        for (const { label } of campaign.world.followUps) offered.add(label)
        campaign.act({ command: { type: 'next-turn' }, roller: 'app' })
      }
    })
    expect([...offered].join()).toMatch(/a new save/)
    expect([...offered].join()).not.toMatch(/Failed/)
    checkCampaign(campaign)
  })
})

test('a library of format 2 opens whole', async () => {
  const library = freshLibrary()
  mkdirSync(library.dataFolder, { recursive: true })
  copyFileSync(join(FIXTURES, 'format-3/Library.sqlite'), library.path)
  expect(await library.check()).toBeNull()
  expect(JSON.parse(writeExport(library))).toMatchObject(read('library.json'))
})
