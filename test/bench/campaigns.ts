import { closeSync, copyFileSync, existsSync, fsyncSync, openSync, renameSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createSample } from '../../src-main/campaign/samples'
import { runScript } from '../../src-main/campaign/script'

const RAIDER = {
  rocksfall: {
    ...{ level: 4, ac: 14, fort: 4, ref: 3, will: 2, bab: 4, cmb: 6, cmd: 17 },
    melee: 'bite +8 (1d8+5 plus trip), 2 claws +8 (1d6+5 plus bleed)',
    specialAttacks: 'bleed (1), breath weapon (15-ft. cone, 3d6 fire, Reflex DC 14 half, every 1d4 rounds)',
    feats: 'Power Attack',
  },
  'red-age': { defense: 14, melee: 'axe +5 (1d8+2)' },
}

/** The long campaigns take a while to play, so they are kept here between runs. */
export const KEPT = resolve('out/bench')

let files = 0
export const freshPath = (folder, name) => join(folder, `${++files}-${name}`)

export const sample = (folder, rules) => createSample(freshPath(folder, `${rules}.wildsurge`), rules, 'bench')

export const run = (campaign, lines) =>
  runScript(campaign, lines.map((line) => JSON.stringify(line)).join('\n'), { typed: false })

/** The sample, years after its fight, when nothing is due or waiting. */
export async function quietSample(folder, rules) {
  const campaign = await sample(folder, rules)
  const settle = { type: 'pass-time', duration: '1 year', override: true }
  await run(campaign, [
    { type: 'end-fight', keepNpcs: false },
    { type: 'set-calendar', calendar: 'omban' },
    settle,
    settle,
    settle,
  ])
  await run(
    campaign,
    campaign.world.followUps.map(({ id }) => ({ type: 'dismiss-follow-up', id })),
  )
  return campaign
}

/** The sample's fight, grown to 60 combatants and 300 timed effects. */
export async function bigFight(folder, rules) {
  const campaign = await sample(folder, rules)
  const fighting = () =>
    campaign.world.fights
      .find(({ status }) => status === 'running')
      .slots.flatMap(({ creature }) => creature ?? [])
  await run(campaign, [
    { type: 'add-npcs', name: `${60 - fighting().length} × Raider`, maxHp: 5000, values: RAIDER[rules] },
  ])
  const effects = Array.from({ length: 300 - campaign.world.effects.length }, (_, index) => ({
    type: 'add-effect',
    label: `Ward ${index}`,
    targets: [fighting()[index % 60]],
    lasts: `${500 + index} rounds`,
  }))
  await run(campaign, effects)
  return campaign
}

/** Ten entries of play, which leave the party as they found it. */
export function evening(count) {
  return [
    { type: 'note', text: `The half-elf at milestone ${count} wants a toll.` },
    { type: 'damage', targets: ['Wolf'], amount: '2d6' },
    { type: 'heal', targets: ['Wolf'], amount: 12 },
    { type: 'take-fos', who: 'Ash', doses: 2 },
    { type: 'cast', who: 'Ash', spell: 'Grease', resolve: false, level: 1, dice: [15] },
    { type: 'roll-table', table: '3A', modifier: 8 },
    { type: 'add-effect', label: 'Torch', lasts: '1 hour' },
    { type: 'pass-time', duration: '1 hour' },
    { type: 'roll-table', table: '2B' },
    count % 20 === 0
      ? { type: 'start-session', title: `Milestone ${count}` }
      : { type: 'note', text: 'They make camp.' },
  ]
}

async function play(folder, entries) {
  const campaign = await quietSample(folder, 'rocksfall')
  await run(campaign, [
    {
      type: 'add-character',
      name: 'Ash',
      values: { level: 5, bmb: 5, int: 16, con: 14, maxHp: 30, fos: 90_000 },
    },
    { type: 'add-character', name: 'Wolf', kind: 'npc', values: { maxHp: 40 } },
  ])
  for (let count = 1; campaign.present.head < entries; count += 50) {
    const lines = Array.from({ length: 50 }, (_, index) => evening(count + index)).flat()
    await run(campaign, lines.slice(0, entries - campaign.present.head))
  }
  campaign.close()
  return campaign.store.path
}

/** The path of a fresh copy of a Rocksfall campaign of that many entries, played through the real commands. */
export async function longCampaign(folder, entries) {
  const kept = join(KEPT, `${entries}.wildsurge`)
  if (!existsSync(kept)) renameSync(await play(folder, entries), kept)
  const path = freshPath(folder, `${entries}.wildsurge`)
  copyFileSync(kept, path)
  // Or the first commit would pay for writing the whole copy.
  const file = openSync(path, 'r+')
  fsyncSync(file)
  closeSync(file)
  return path
}
