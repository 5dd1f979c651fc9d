import { InvalidArgumentError, Option } from 'commander'
import { readFileSync, statSync } from 'node:fs'
import { messageOf, Problem } from '../api/problem'
import { Campaign } from '../campaign/campaign'
import { rulesId } from '../rules/core/world/world'

const MOST_MEGABYTES = 20

export function rulesOption(): Option {
  return new Option('--rules <rules>', 'the rule set').choices(rulesId.options)
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN
    if (!(value >= least && value <= most))
      throw new InvalidArgumentError(`It needs a whole number from ${least} to ${most}.`)
    return value
  }
}

export function readInput(path: string): Buffer {
  try {
    if (statSync(path).size > MOST_MEGABYTES * 2 ** 20)
      throw new Error(`it is larger than ${MOST_MEGABYTES} MB`)
    return readFileSync(path)
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT'
    throw new Problem(
      'cannot-read',
      `Cannot read ${path}: ${missing ? 'there is no such file' : messageOf(error)}.`,
    )
  }
}

export async function withCampaign(
  path: string,
  work: (campaign: Campaign) => void | Promise<void>,
): Promise<void> {
  const campaign = Campaign.open(path)
  try {
    await work(campaign)
  } finally {
    campaign.close()
  }
}

/** Output that cannot be written fails a command, unless its change is saved: then a retry would make it twice. */
let saved = false

export function onOutputError(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early.
  if (error.code === 'EPIPE') process.exit(0)
  const failure = `output could not be written: ${messageOf(error)}`
  console.error(saved ? `Warning: the change is saved, but the ${failure}` : `The ${failure}`)
  process.exit(saved ? 0 : 1)
}

/** Tells of a change that is already on the disk. */
export function printSaved(text: string): void {
  saved = true
  if (text) console.log(text)
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2))
}

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`Warning: ${warning}`)
}
