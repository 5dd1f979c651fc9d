import { rmSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Campaign } from '../../src-main/campaign/campaign'
import { checkCampaign } from '../../src-main/campaign/check'
import { runScript } from '../../src-main/campaign/script'
import { copyingFrom } from '../../src-main/library/copying'
import { fromCampaign } from '../../src-main/library/from-campaign'
import { npcOffers } from '../../src-main/library/offers'
import { librarySpells } from '../../src-main/library/spells'
import { tamper } from '../store/support'
import { scratch } from '../support/scratch'
import { freshLibrary, monster, ref } from './support'

async function stocked() {
  const library = freshLibrary()
  await library.save({
    creatures: [monster('Ghoul', { ac: 14, hitDice: '2d8+4' }), monster('Bandit Captain')],
  })
  return library
}

function playing(library, rules = 'rocksfall') {
  const campaign = Campaign.create(scratch('a.wildsurge'), { rules, name: 'A', seed: 'a' })
  onTestFinished(() => campaign.close())
  const run = (...lines) =>
    runScript(campaign, lines.map((line) => JSON.stringify(line)).join('\n'), {
      complete: copyingFrom(library),
    })
  const sheets = () => campaign.world.creatures.map(({ name, sheet }) => `${name} AC ${sheet.ac}`)
  return { campaign, run, sheets }
}

test('a campaign that used the library is checked and corrected without it', async () => {
  const library = await stocked()
  const { campaign, run, sheets } = playing(library)
  await run({ type: 'prepare-fight' }, { type: 'add-npcs', name: '2 × Ghoul', like: 'ghoul' })
  await run({
    type: 'insert',
    after: 2,
    action: { type: 'add-npcs', name: 'Ghast', like: 'Ghoul', from: 'library' },
  })
  rmSync(library.dataFolder, { recursive: true })
  await run({ type: 'correct', entry: 1, to: { type: 'prepare-fight', name: 'Crypt' } })
  expect([campaign.world.fights[0]?.name, ...sheets()]).toEqual([
    'Crypt',
    'Ghoul 1 AC 14',
    'Ghoul 2 AC 14',
    'Ghast AC 14',
  ])
  expect(() => checkCampaign(campaign)).not.toThrow()
})

test('the campaign’s own creature comes first, and needs no library', async () => {
  const library = await stocked()
  const { campaign, run, sheets } = playing(library)
  await run(
    { type: 'add-character', name: 'Ghoul', kind: 'npc', values: { ac: 20 } },
    { type: 'prepare-fight' },
  )
  await run({ type: 'add-npcs', name: 'Theirs', like: 'Ghoul', from: 'library' })
  truncateSync(library.path, 5000)
  await run({ type: 'add-npcs', name: 'Ours', like: 'Ghoul' })
  expect(sheets().slice(1)).toEqual(['Theirs AC 14', 'Ours AC 20'])
  await expect(run({ type: 'add-npcs', name: 'Boss', like: 'Bandit Captain' })).rejects.toThrow('is damaged')
  expect(npcOffers(library, campaign, '6 gho')).toMatchObject({ trouble: true, offers: [{ name: 'Ghoul' }] })
})

test('a Red Age campaign has its own creatures', async () => {
  const library = await stocked()
  const first = playing(library, 'red-age')
  await first.run({
    type: 'add-character',
    name: 'Seer',
    kind: 'npc',
    values: { wits: 16, maxMana: 9, mana: 1 },
  })
  await library.save(fromCampaign(first.campaign, { kind: 'creatures', id: 'c1' }))
  const { campaign, run } = playing(library, 'red-age')
  await run({ type: 'prepare-fight' }, { type: 'add-npcs', name: 'Seer', like: 'Seer' })
  expect(campaign.world.creatures[0]?.sheet).toMatchObject({ wits: 16, maxMana: 9, mana: null })
  await expect(run({ type: 'add-npcs', name: 'Ghoul', like: 'Ghoul' })).rejects.toThrow('nor the library')
})

test('a saved fight comes into another campaign whole, as one action', async () => {
  const library = await stocked()
  const first = playing(library)
  await first.run(
    { type: 'add-character', name: 'Ana' },
    { type: 'prepare-fight', name: 'Crypt' },
    {
      type: 'add-npcs',
      name: '2 Ghoul',
      like: 'Ghoul',
      grouped: true,
      hitPoints: 'rolled',
      dice: [1, 1, 8, 8],
    },
    { type: 'add-npcs', name: 'Shade', hidden: true },
  )
  await library.save(fromCampaign(first.campaign, { kind: 'fights', id: 'f2' }))
  expect(library.find(ref('Crypt', 'fights'))).toMatchObject({
    groups: [
      { name: 'Ghoul', amount: 2, grouped: true, eachMaxHp: [6, 20] },
      { name: 'Shade', hidden: true },
    ],
  })
  const { run, sheets } = playing(library)
  await run({ type: 'prepare-fight', like: 'crypt' })
  expect(sheets()).toEqual(['Ghoul 1 AC 14', 'Ghoul 2 AC 14', 'Shade AC null'])
  await run({ type: 'undo' })
  expect(sheets()).toEqual([])
  await expect(run({ type: 'prepare-fight', like: 'Tower' })).rejects.toThrow('no fight called "Tower"')
})

test('a part of a name is taken for a creature, and a whole word for a new name', async () => {
  const library = await stocked()
  const { campaign } = playing(library)
  const offered = (text) => {
    const { amount, offers, likely } = npcOffers(library, campaign, text)
    return [amount, offers[0]?.name, likely]
  }
  expect(['6 gho', 'ghoul x2', '4 × Bandit', 'band cap', '3', 'Wolf'].map(offered)).toEqual([
    [6, 'Ghoul', true],
    [2, 'Ghoul', true],
    [4, 'Bandit Captain', false],
    [1, 'Bandit Captain', true],
    [3, undefined, false],
    [1, undefined, false],
  ])
})

test('a saved fight keeps each NPC’s hit points, and the wounds that the GM prepared', async () => {
  const library = await stocked()
  const first = playing(library)
  await first.run(
    { type: 'prepare-fight', name: 'Crypt' },
    { type: 'add-npcs', name: '4 Ghoul', like: 'Ghoul' },
    { type: 'edit-character', who: 'Ghoul 2', values: { maxHp: 40 } },
    { type: 'edit-character', who: 'Ghoul 4', values: { hp: 5 } },
  )
  await library.save(fromCampaign(first.campaign, { kind: 'fights', id: 'f1' }))
  const { campaign, run } = playing(library)
  await run({ type: 'prepare-fight', like: 'Crypt' })
  expect(campaign.world.creatures.map(({ maxHp, wounds }) => `${maxHp - wounds}/${maxHp}`)).toEqual([
    '13/13',
    '40/40',
    '13/13',
    '5/13',
  ])
})

async function withOwnSpells(spoil) {
  const library = freshLibrary()
  const own = (name) => ({ rules: 'rocksfall', name, level: 1, summary: `The house ${name}.` })
  await library.save({ spells: [own('Shield'), own('Mage Armor')] })
  spoil(library)
  const { campaign, run } = playing(library)
  const values = { class: 'Mystic', level: 6, int: 18, con: 16, maxHp: 30, fos: 9 }
  await run({ type: 'add-character', name: 'Ash', values }, { type: 'take-fos', who: 'Ash', doses: 6 })
  const cast = (spell, more = {}) =>
    run({ type: 'cast', who: 'Ash', spell, resolve: true, targets: ['Ash'], dice: [20], ...more })
  return { library, campaign, cast }
}

const spoilShield = (set) => (library) => tamper(library.path, `UPDATE items SET ${set} WHERE key = 'shield'`)

test.each([
  ['text', spoilShield(`data = replace(data, 'house', 'mouse')`)],
  ['name', spoilShield(`name = 'Shxeld', key = 'shxeld'`)],
  ['rule set', spoilShield(`rules = 'red-age'`)],
  ['kind', spoilShield(`kind = 'spelts'`)],
])('a spell with a damaged %s is named and refused, and the sound ones are cast', async (_, spoil) => {
  const { library, campaign, cast } = await withOwnSpells(spoil)
  expect(librarySpells(library, 'rocksfall').trouble).toMatch(/"Sh.eld" is not as it was saved/)
  await expect(cast('shield', { override: true })).rejects.toThrow('Your own shield cannot be read')
  await cast('Mage Armor')
  expect(campaign.world.ruleData.ownSpells).toMatchObject([{ summary: 'The house Mage Armor.' }])
  await cast('Blur')
})

test.each([
  ['cut short', (library) => truncateSync(library.path, 5000)],
  ['deleted', (library) => rmSync(library.path)],
])('a library that is %s stops the casting of its own spells only', async (_, spoil) => {
  const { library, campaign, cast } = await withOwnSpells(spoil)
  await expect(cast('Shield')).rejects.toThrow('Your own Shield cannot be read')
  await cast('Blur')
  await library.restore()
  await cast('Shield')
  expect(campaign.world.ruleData.ownSpells).toMatchObject([{ summary: 'The house Shield.' }])
})

test('with no backup to say which spells were the GM’s own, a cast waits for their word', async () => {
  const { cast } = await withOwnSpells((library) => {
    truncateSync(library.path, 5000)
    rmSync(join(library.dataFolder, 'Backups'), { recursive: true })
  })
  await expect(cast('Shield')).rejects.toThrow('If you have a Shield of your own, this is not it')
  await cast('Shield', { override: true })
})
