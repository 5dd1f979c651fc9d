import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Campaign } from '../../../src-main/campaign/campaign'
import { Inbox } from '../../../src-main/campaign/roster/inbox'

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wildsurge-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function newCampaign(rules = 'rocksfall') {
  const campaign = Campaign.create(join(newFolder(), 'Test.wildsurge'), {
    rules,
    name: 'Test',
    seed: 'roster',
  })
  onTestFinished(() => campaign.close())
  return campaign
}

/** An import in hand, as the dialog holds it. Each file is its text, or `{ text, fixes, picks }`. */
export function importing(campaign, ...given) {
  const inbox = new Inbox()
  const files = given.map((file, index) => ({
    id: inbox.add(`file ${index + 1}`, Buffer.from(file.text ?? file)),
    fixes: file.fixes ?? {},
    picks: file.picks ?? {},
  }))
  const choices = { files, everyone: {} }
  return {
    choices,
    preview: (page = 0) => inbox.preview(campaign, choices, page),
    confirm: async () => campaign.act({ command: await inbox.command(campaign, choices) }),
  }
}

/** Every field of every character, by name. */
export function sheets({ world, rules }) {
  return Object.fromEntries(
    world.creatures.map((one) => [
      one.name,
      Object.fromEntries(rules.fields.map((field) => [field.key, field.get(world, one)])),
    ]),
  )
}
