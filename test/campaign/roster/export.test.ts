import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { exportRoster } from '../../../src-main/campaign/roster/export'
import { WHOLE } from '../../../src-main/roster/whole'
import { importing, newCampaign, sheets } from './support'

async function withParty(rules) {
  const campaign = newCampaign(rules)
  await importing(campaign, readFileSync(`resources/rosters/${rules}-party.csv`, 'utf8')).confirm()
  return campaign
}

/** A value for every field that is not private, and none of them the one that a new character has. */
function unusualValues({ fields }, number) {
  const values = fields
    .filter((field) => !field.private && field.key !== 'name')
    .map(({ key, input }) => {
      if (input.type === 'number') return [key, Math.min(input.max, Math.max(input.min, number))]
      if (input.type === 'choice') return [key, input.options.at(-1).value]
      if (input.type === 'flag') return [key, true]
      return [key, input.suggestions?.[0] ?? (input.long ? '=Horns, "small"\nand a tail' : 'n/a')]
    })
  return Object.fromEntries(values)
}

describe.each([
  ['rocksfall', 'json'],
  ['rocksfall', 'csv'],
  ['red-age', 'json'],
  ['red-age', 'csv'],
])('a %s roster as %s', (rules, format) => {
  test('gives the same sheets in a new campaign, and no difference in its own', async () => {
    const campaign = await withParty(rules)
    for (const number of [2, 100])
      campaign.act({
        command: {
          type: 'add-character',
          name: `Zoë ${number}`,
          values: unusualValues(campaign.rules, number),
        },
      })
    campaign.act({ command: { type: 'add-character', name: 'Total' } })
    const text = exportRoster(campaign, { format, npcs: true })

    const fresh = newCampaign(rules)
    const job = importing(fresh, text)
    expect((await job.preview()).files[0].warnings).toEqual([])
    await job.confirm()
    expect(sheets(fresh)).toEqual(sheets(campaign))
    expect((await importing(campaign, text).preview()).rows.flatMap(({ changes }) => changes)).toEqual([])
  })

  test('leaves out private notes, the hidden, and NPCs unless asked', async () => {
    const campaign = newCampaign(rules)
    for (const [name, kind, values] of [
      ['Mira', 'pc', { notes: 'Is the traitor' }],
      ['Ferryman', 'npc', {}],
      ['Lurker', 'npc', { hidden: true }],
    ])
      campaign.act({ command: { type: 'add-character', name, kind, values } })
    const found = (npcs) =>
      exportRoster(campaign, { format, npcs }).match(/Mira|Ferryman|Lurker|traitor|hidden/gi)
    expect(found(false)).toEqual(['Mira'])
    expect(found(true)).toEqual(['Mira', 'Ferryman'])
  })
})

test.each(['rocksfall', 'red-age'])('each %s heading is its own, and names a field of the rules', (rules) => {
  const { labels, fields } = WHOLE[rules]
  expect(new Set(labels.values()).size).toBe(labels.size)
  expect([...labels.keys()].filter((key) => !fields.has(key))).toEqual([])
})

test('"Role" and "Source" in somebody else’s sheet are not taken for ours', async () => {
  const { files, problems } = await importing(
    newCampaign(),
    'Name,Level,Role,Source\nMira,4,Healer,Core',
  ).preview()
  expect([files[0].warnings, problems]).toEqual([['Not read: "Role", "Source".'], []])
})

test('a bad extra cell in an edited export names its place', async () => {
  const campaign = await withParty('red-age')
  const text = exportRoster(campaign, { format: 'csv', npcs: false }).replace(',Party,', ',Pet,')
  await expect(importing(campaign, text).confirm()).rejects.toThrow(
    /In cell \w+2 \(Kesh Amaru\), Party or NPC "Pet" does not fit/,
  )
})

test('an empty party is not exported', () => {
  expect(() => exportRoster(newCampaign(), { format: 'csv', npcs: false })).toThrow('no characters')
})
