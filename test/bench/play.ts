import Database from 'better-sqlite3'
import { forecastView } from '../../src-main/campaign/views/forecast'
import { bigFight, freshPath, quietSample, run } from './campaigns'
import { headlessShell } from './headless-shell'
import { FRAME, inTurns, ratio, timed } from './measure'
import { recoveryQuery } from '../../src-main/api/downtime'
import { Campaign } from '../../src-main/campaign/campaign'
import { recoveryView } from '../../src-main/campaign/views/recovery'

const CASTS = {
  rocksfall: {
    type: 'cast',
    who: 'Maeve',
    spell: 'Slow',
    resolve: false,
    level: 3,
    duration: '1 round/level',
  },
  'red-age': { type: 'cast', who: 'Kesh', spell: 'Fireball', power: 3 },
}
const FILLED = {
  rocksfall: [{ type: 'take-fos', who: 'Maeve', doses: 4, override: true }],
  'red-age': [{ type: 'edit-character', who: 'Kesh', values: { mana: 6 } }],
}

async function readyToCast(folder, rules) {
  const campaign = await bigFight(folder, rules)
  await run(campaign, FILLED[rules])
  return campaign
}

/** A database of one table, with the settings of the campaign's own connection. */
function bareCommit(folder, { store }) {
  const db = new Database(freshPath(folder, 'bare.db'))
  for (const name of ['journal_mode', 'synchronous', 'fullfsync', 'locking_mode', 'cell_size_check'])
    db.pragma(`${name} = ${store.db.pragma(name, { simple: true })}`)
  db.exec('CREATE TABLE rows (text TEXT)')
  const insert = db.prepare('INSERT INTO rows VALUES (?)')
  return { commit: () => insert.run('one row'), close: () => db.close() }
}

async function thenUndone(shell, command) {
  const time = await timed(() => shell.act(command))
  shell.undo()
  // Moves on, or every sample would fall at the same place between two snapshots.
  shell.act({ type: 'note', text: 'Again.' })
  return time
}

export async function action(folder) {
  const rows = []
  for (const rules of Object.keys(CASTS)) {
    const campaign = await readyToCast(folder, rules)
    const shell = headlessShell(campaign)
    const bare = bareCommit(folder, campaign)
    const raider = campaign.world.creatures.at(-1).id
    const samplers = {
      cast: () => thenUndone(shell, CASTS[rules]),
      'next turn': () => timed(() => shell.act({ type: 'next-turn' })),
      damage: () => timed(() => shell.act({ type: 'damage', targets: [raider], amount: '1d6' })),
    }
    for (const [name, sampler] of Object.entries(samplers)) {
      const [ours, baseline] = await inTurns(150, sampler, () => timed(bare.commit))
      rows.push(ratio(`Action, ${rules}: ${name}`, ours, baseline, 3))
    }
    bare.close()
    campaign.close()
  }
  return rows
}

/** Sturdy raiders, so that every swing and save is rolled. */
async function readyToFight(folder) {
  const campaign = await readyToCast(folder, 'rocksfall')
  const raiders = campaign.world.creatures.slice(-21).map(({ id }) => id)
  return { campaign, raiders }
}

export async function fight(folder) {
  const { campaign, raiders } = await readyToFight(folder)
  const [who, ...targets] = raiders
  const shell = headlessShell(campaign)
  const bare = bareCommit(folder, campaign)
  const commands = {
    'A full attack, with riders': { type: 'attack', who, target: targets[0], full: true },
    'A save by 20': { type: 'save', targets, stat: 'ref', dc: 15, amount: '7d6', damageType: 'fire' },
  }
  const rows = []
  for (const [name, command] of Object.entries(commands)) {
    const [ours, baseline] = await inTurns(
      150,
      () => thenUndone(shell, command),
      () => timed(bare.commit),
    )
    rows.push(ratio(name, ours, baseline, command.type === 'save' ? 6 : 4))
  }
  for (const spell of ['Glitterdust', 'Fireball']) {
    const cast = {
      type: 'cast',
      who: 'Maeve',
      spell,
      resolve: true,
      allowed: true,
      targets: targets.slice(0, 8),
    }
    const { targets: shown, refusal } = forecastView(campaign, cast)
    if (shown.length === 0) throw new Error(`${spell} has no odds on its targets. ${refusal?.message ?? ''}`)
    const [ours] = await inTurns(200, () => timed(() => forecastView(campaign, cast)))
    rows.push(ratio(`Odds of ${spell} on 8`, ours, FRAME, 0.25))
  }
  bare.close()
  campaign.close()
  return rows
}

export async function odds(folder) {
  const rows = []
  for (const [rules, cast] of Object.entries(CASTS)) {
    const campaign = await readyToCast(folder, rules)
    // Red Age has no roll, and so no odds, until a spell is overcast.
    const command = rules === 'red-age' ? { ...cast, power: 5 } : cast
    const { bars, refusal } = forecastView(campaign, command)
    if (bars.length < 2) throw new Error(`The cast has no odds to work out. ${refusal?.message ?? ''}`)
    const [ours] = await inTurns(200, () => timed(() => forecastView(campaign, command)))
    rows.push(ratio(`Odds of a cast, ${rules}`, ours, FRAME, 0.1))
    campaign.close()
  }
  return rows
}

const AILING = {
  rocksfall: (who, place) => [
    {
      type: 'add-character',
      name: who,
      values: {
        level: 5,
        con: 14,
        fort: 4,
        maxHp: 40,
        hp: 3 * place,
        strain: 2,
        strDamage: place,
        skills: 'Heal +7',
      },
    },
    ...(place < 2
      ? [{ type: 'afflict', targets: [who], affliction: ['Filth fever', 'Red ache'][place], dice: [1] }]
      : []),
  ],
  'red-age': (who, place) => [
    {
      type: 'add-character',
      name: who,
      values: {
        tradition: 'Sorcerer',
        level: 5,
        vigor: 12,
        spirit: 14,
        maxHp: 40,
        hp: 3 * place,
        mana: place,
        fatigue: 8 * place,
      },
    },
    ...(place < 2 ? [{ type: 'roll-table', table: 'prices-moderate', roll: 2 + place, who }] : []),
  ],
}

/** Six who are all hurt, two of them with something that dice decide. */
export async function recovery(folder) {
  const rows = []
  for (const [rules, ailing] of Object.entries(AILING)) {
    const campaign = Campaign.create(freshPath(folder, `ailing-${rules}.wildsurge`), {
      rules,
      name: 'Ailing',
      seed: 'bench',
    })
    await run(campaign, ['Ana', 'Bo', 'Cy', 'Di', 'Eve', 'Flo'].flatMap(ailing))
    const asked = recoveryQuery.parse({})
    if (!recoveryView(campaign, asked).regimens[0].fit.includes('%'))
      throw new Error('No die decides this recovery.')
    const [ours] = await inTurns(100, () => timed(() => recoveryView(campaign, asked)))
    rows.push(ratio(`Recovery forecast, ${rules}`, ours, FRAME, 1))
    campaign.close()
  }
  return rows
}

export async function year(folder) {
  const rows = []
  for (const rules of Object.keys(CASTS)) {
    const campaign = await quietSample(folder, rules)
    const shell = headlessShell(campaign)
    const passing = (duration) => () => thenUndone(shell, { type: 'pass-time', duration })
    const [long, short] = await inTurns(100, passing('1 year'), passing('1 round'))
    rows.push(ratio(`A year against a round, ${rules}`, long, short, 2))
    campaign.close()
  }
  return rows
}
