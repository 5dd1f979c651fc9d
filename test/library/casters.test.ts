import { expect, onTestFinished, test } from 'vitest'
import { Campaign } from '../../src-main/campaign/campaign'
import { runScript } from '../../src-main/campaign/script'
import { copyingFrom } from '../../src-main/library/copying'
import { fromCampaign } from '../../src-main/library/from-campaign'
import { ownSpell } from '../../src-main/rules/spells/spell-entry'
import { scratch } from '../support/scratch'
import { freshLibrary } from './support'

const SPARK = {
  ...ownSpell.parse({ name: 'Spark', level: 1, outcomes: [{ kind: 'damage', amount: '(Power)d6' }] }),
  rules: 'red-age',
}
const SEER = { type: 'add-character', name: 'Seer', kind: 'npc', values: { casterLevel: 5 } }

async function playing(library) {
  const campaign = Campaign.create(scratch('a.wildsurge'), { rules: 'red-age', name: 'A', seed: 'a' })
  onTestFinished(() => campaign.close())
  const run = (...lines) =>
    runScript(campaign, lines.map((line) => JSON.stringify(line)).join('\n'), {
      complete: copyingFrom(library),
    })
  await run({ type: 'add-character', name: 'Bo', values: { maxHp: 40 } })
  return { campaign, run }
}

test('research keeps a spell’s outcomes, even of one that is known at another Power', async () => {
  const library = freshLibrary()
  await library.save({ spells: [SPARK] })
  const { campaign, run } = await playing(library)
  await run(
    SEER,
    { type: 'set-spell', who: 'Seer', spell: 'Spark' },
    { type: 'start-research', who: 'Seer', project: 'Spark', power: 2 },
    { type: 'research', who: 'Seer', project: 'Spark', points: 600 },
    { type: 'cast', who: 'Seer', spell: 'Spark', targets: ['Bo'], dice: [3, 4] },
  )
  expect(campaign.world.creatures).toMatchObject([
    { wounds: 7 },
    { sheet: { spells: [{ name: 'Spark', power: 2 }] } },
  ])
})

test('a caster goes through the library to another campaign with their spells whole', async () => {
  const [first, second] = [freshLibrary(), freshLibrary()]
  await first.save({ spells: [SPARK] })
  const home = await playing(first)
  await home.run(
    SEER,
    { type: 'set-spell', who: 'Seer', spell: 'Spark', power: 2 },
    { type: 'set-spell', who: 'Seer', spell: 'Fog', power: 1, hold: 'sustained', lasts: '1 hour' },
  )
  await second.save(
    fromCampaign(home.campaign, { kind: 'creatures', id: home.campaign.world.creatures[1].id }),
  )
  const { campaign, run } = await playing(second)
  await run({ type: 'prepare-fight' }, { type: 'add-npcs', name: 'Seer', like: 'Seer' })
  expect(campaign.world.creatures[1].sheet.spells).toEqual(home.campaign.world.creatures[1].sheet.spells)
  await run({ type: 'cast', who: 'Seer', spell: 'Spark', targets: ['Bo'], dice: [3, 4] })
  expect(campaign.world.creatures[0].wounds).toBe(7)
})
