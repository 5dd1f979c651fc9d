import { expect, onTestFinished, test } from 'vitest'
import { Problem } from '../../src-main/api/problem'
import { checkCampaign } from '../../src-main/campaign/check'
import { createSample } from '../../src-main/campaign/samples'
import { stream } from '../../src-main/campaign/seeded-dice'
import { loadTray } from '../../src-main/campaign/tray'
import { rulesId } from '../../src-main/rules/core/world/world'
import { Commands } from '../model/commands'
import { scratch } from '../support/scratch'
import { correctAtRandom } from './properties'

const SEEDS = Number(process.env.SEEDS ?? 2)

function play(campaign, commands) {
  try {
    const roller = commands.chance(0.15) ? 'typed' : undefined
    campaign.act({ command: commands.next(campaign.world), override: commands.chance(0.3), roller })
    for (let question; (question = campaign.question());) campaign.answer(commands.reply(question.request))
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    if (campaign.question()) campaign.undo()
  }
}

test.each(rulesId.options)(
  'random corrections in %s keep every promise, and the file checks',
  async (rules) => {
    await loadTray()
    const made = new Set()
    for (let seed = 0; seed < SEEDS; seed++) {
      const campaign = await createSample(scratch('corrected.wildsurge'), rules, `${seed}`)
      onTestFinished(() => campaign.close())
      const commands = new Commands(campaign.rules, stream(`corrections ${seed}`, 0))
      for (let round = 0; round < 3; round++) {
        campaign.atomically(() => {
          for (let count = 0; count < 5; count++) {
            for (let step = 0; step < 8; step++) play(campaign, commands)
            made.add(correctAtRandom(campaign, commands))
          }
        })
        checkCampaign(campaign)
      }
    }
    expect([...made]).toEqual(expect.arrayContaining(['correct', 'strike', 'insert', 'itself']))
  },
)
