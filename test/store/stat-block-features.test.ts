import { expect, test } from 'vitest'
import { checkCampaign } from '../../src-main/campaign/check'
import { runScript } from '../../src-main/campaign/script'
import { stateJson } from '../../src-main/campaign/views/state'
import { readExport } from '../../src-main/library/exchange'
import { STAT_BLOCK } from '../roster/samples'
import { copyOf, logOf } from './released'
import { open } from './support'

const EDITED = { ac: 25, bab: 9, melee: 'bite +12 (1d8+6)' }
const GAINED = {
  size: 'Large',
  aura: 'stench (30 ft., DC 15, 10 rounds)',
  spellLikeAbilities: expect.stringContaining('3/day—fog cloud, hold person (DC 15)'),
  specialAbilities: expect.stringContaining('Poison (Ex) Bite—injury; save Fort DC 14'),
}
const ALL = [
  { name: 'Weir Widow', ...EDITED, ...GAINED },
  { name: 'Pell', size: '', statBlock: 'Only a note' },
  { name: 'Spawn 1', ...EDITED, ...GAINED },
  { name: 'Spawn 2', ...EDITED, ...GAINED },
]

// In 1.0.0 a block was imported, edited, and copied twice into a fight.
test('creatures of format 2 gain the rest of their stat block, and keep the GM’s edits', async () => {
  const campaign = open(copyOf('format-2/pasted'))
  expect(stateJson(campaign).characters).toMatchObject(ALL)
  expect(campaign.world.creatures[0].imported).toMatchObject(GAINED)

  const [{ number }] = (await logOf(campaign, false)).sessions[0].entries
  const action = { type: 'add-character', name: 'Ash' }
  await runScript(campaign, JSON.stringify({ type: 'insert', after: number, action }))
  expect(stateJson(campaign).characters.filter(({ name }) => name !== 'Ash')).toMatchObject(ALL)
  checkCampaign(campaign)
})

test('so do the creatures and fights of a library', () => {
  const old = { statBlock: STAT_BLOCK.replace('Feats', 'Base Atk +2\nFeats'), will: 9 }
  const group = { name: 'Mira', amount: 2, hidden: false, grouped: false, hitPoints: 'average' }
  const { creatures, fights } = readExport(
    {
      version: 1,
      creatures: [
        { name: 'Mira', rules: 'rocksfall', values: old },
        { name: 'Edited since', rules: 'rocksfall', values: { ...old, size: 'Huge', feats: '' } },
      ],
      fights: [{ name: 'Two', rules: 'rocksfall', groups: [{ ...group, values: { ...old, bab: 5 } }] }],
    },
    'export.json',
  )
  expect([...creatures, ...fights[0].groups].map(({ values }) => values)).toMatchObject([
    { will: 9, bab: 2, size: 'Medium', saveBonuses: '+2 vs. fear' },
    { size: 'Huge', feats: '' },
    { will: 9, bab: 5, size: 'Medium' },
  ])
})
