import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { Log } from '../../src-main/campaign/journal/log'
import { folder } from './support'

export const FIXTURES = join(import.meta.dirname, '../fixtures')

export function copyOf(fixture) {
  const path = join(folder(), 'Old.wildsurge')
  copyFileSync(join(FIXTURES, `${fixture}.wildsurge`), path)
  return path
}

export async function logOf(campaign, players) {
  const text = await Log.use(campaign, { sessions: null, players }, {}, (log) =>
    Array.fromAsync(log.text('json')),
  )
  return JSON.parse(text.join(''))
}

/** Answers the open question and those that follow it. */
export function finish(campaign) {
  for (let question; (question = campaign.question());)
    campaign.answer(
      question.request.form
        ? { type: 'choice', value: question.request.form.suggested }
        : { type: 'roll-the-rest' },
    )
}
