import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { Problem } from '../../src-main/api/problem'
import { checkCampaign } from '../../src-main/campaign/check'
import { completeChange } from '../../src-main/campaign/corrections/complete-change'
import { makeCorrection } from '../../src-main/campaign/corrections/preview'
import { createSample } from '../../src-main/campaign/samples'
import { stream } from '../../src-main/campaign/seeded-dice'
import { loadTray } from '../../src-main/campaign/tray'
import { copyingFrom } from '../../src-main/library/copying'
import { rulesId } from '../../src-main/rules/core/world/world'
import { freshLibrary } from '../library/support'
import { Commands } from '../model/commands'
import { finish } from '../store/released'
import { scratch } from '../support/scratch'

const SEEDS = Number(process.env.SEEDS ?? 2)
const SPELLS = ['Fireball', 'Grease', 'Hold Person', 'Zap']
const MONSTERS = ['Ghoul', 'Wolf']

beforeAll(loadTray)

function libraryChange(library, rules, commands) {
  const [spell, monster] = [commands.pick(SPELLS), commands.pick(MONSTERS)]
  if (commands.chance(0.3)) {
    const refs = [
      { kind: 'spells', rules, name: spell },
      { kind: 'creatures', rules, name: monster },
    ]
    return library.remove(refs.filter((ref) => library.find(ref)))
  }
  const outcomes = [{ kind: 'damage', amount: `${commands.between(1, 4)}d4` }]
  return library.save({
    spells: [{ rules, name: spell, level: commands.between(1, 2), targets: 'area', outcomes }],
    creatures: [{ rules, name: monster, values: { maxHp: commands.between(5, 50) } }],
  })
}

/** Mostly commands that name something which the library may hold. */
function nextCommand({ world }, commands) {
  const who = commands.pick(world.creatures.slice(0, 3)).id
  const targets = [commands.pick(world.creatures.slice(3)).id]
  const cost = world.rules === 'rocksfall' ? { level: 1, cost: 0 } : { power: 1 }
  const like = commands.pick(MONSTERS)
  const cast = { type: 'cast', who, spell: commands.pick(SPELLS), targets }
  return commands.pick([
    cast,
    { ...cast, ...cost },
    { type: 'add-npcs', name: like, like },
    { type: 'next-turn' },
    commands.next(world),
  ])
}

function recorded({ store, present, world }) {
  const story = [...store.between(0, present.head)].filter(({ kind }) => kind !== 'correction')
  return JSON.parse(JSON.stringify([world, story.map(({ answers, events }) => ({ answers, events }))]))
}

test.each(rulesId.options)(
  'in %s, correcting an action to itself changes nothing, whatever was done to the library meanwhile',
  async (rules) => {
    const corrected = new Set()
    for (let seed = 0; seed < SEEDS; seed++) {
      const campaign = await createSample(scratch('itself.wildsurge'), rules, `${seed}`)
      onTestFinished(() => campaign.close())
      const library = freshLibrary()
      const complete = copyingFrom(library)
      const commands = new Commands(campaign.rules, stream(`itself ${seed}`, 0))
      /** As the GM gave them, before the library added to them. */
      const given = new Map()
      for (let step = 0; step < 24; step++) {
        if (step % 3 === 0) await libraryChange(library, rules, commands)
        const command = nextCommand(campaign, commands)
        try {
          campaign.act({ command: complete(command, campaign.world), override: true, roller: 'app' })
          finish(campaign)
          given.set(campaign.present.head, command)
        } catch (error) {
          if (!(error instanceof Problem)) throw error
          if (campaign.question()) campaign.undo()
        }
      }
      const played = recorded(campaign)
      for (const [entry, command] of given) {
        if (commands.chance(0.5)) await libraryChange(library, rules, commands)
        const change = { type: 'correct', entry, action: { command, override: true, roller: 'app' } }
        makeCorrection(campaign, {
          change: completeChange(campaign, change, complete),
          replies: [],
          decisions: [],
        })
        expect(recorded(campaign), JSON.stringify(command)).toEqual(played)
        corrected.add(command.type)
        campaign.undo()
      }
      checkCampaign(campaign)
    }
    expect([...corrected]).toEqual(expect.arrayContaining(['cast', 'add-npcs', 'next-turn']))
  },
)
