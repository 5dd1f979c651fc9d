import assert from 'node:assert/strict'
import { text } from 'node:stream/consumers'
import { journalOf } from '../../src-main/campaign/journal/journal'
import { Log } from '../../src-main/campaign/journal/log'
import { createSample } from '../../src-main/campaign/samples'
import { stream } from '../../src-main/campaign/seeded-dice'
import { loadTray } from '../../src-main/campaign/tray'
import { playerView } from '../../src-main/campaign/views/player'
import { publicEvents } from '../../src-main/campaign/views/public-events'
import { Commands } from './commands'
import { attempt } from './episode'

const SECRET = /.{0,120}secret\d+.{0,60}/i
const CASTER = {
  rocksfall: { level: 5, bmb: 6, int: 16, con: 16, source: 9, fos: 20, dr: '3/silver', ac: 12 },
  'red-age': { level: 7, tradition: 'Sorcerer', instruments: 'Implement' },
}
const EXPORTS = [
  ...['md', 'html', 'wiki', 'csv', 'json'].map((format) => ({ format, brief: false })),
  ...['md', 'html', 'wiki'].map((format) => ({ format, brief: true })),
]

/** Random play in which each secret is called Secret and a number, and some public things Open and a number. */
class SecretPlay extends Commands {
  made = 0

  name(stem) {
    return `${stem}${++this.made}x`
  }

  action(world) {
    const hidden = world.creatures.filter((one) => one.hidden).map(({ id }) => id)
    if (this.chance(0.04) || hidden.length === 0) return this.hiddenCreature(world)
    const command = this.next(world)
    if (Array.isArray(command.targets) && this.chance(0.3)) command.targets.push(this.pick(hidden))
    for (const key of ['who', 'target', 'source', 'by'])
      if (key in command && this.chance(0.15)) command[key] = this.pick(hidden)
    // The GM neither reveals a secret nor types its name, and what is public stays so.
    if (
      /secret\d|"hidden"/i.test(JSON.stringify(command)) ||
      command.type === 'reveal' ||
      (command.type === 'edit-effect' && 'private' in command)
    )
      return this.action(world)
    if (hidden.includes(command.who) && (command.values?.name || command.type === 'remove-character'))
      return this.action(world)
    if (command.type === 'add-npcs' && command.like) return this.action(world)
    const action = { command, override: this.chance(0.5), secret: this.chance(0.1) }
    const key = { note: 'text', 'add-effect': 'label', cast: 'spell' }[command.type]
    if (!key || this.chance(0.2)) return action
    // Its name would stand in for the one that is given here.
    delete command.definition
    const { who, source, targets } = command
    const unseen = hidden.includes(who ?? source)
    if (action.secret || command.private || unseen) command[key] = this.name('Secret')
    else if (key === 'text' || !(command.onset ?? command.subtle)) {
      const isParty = (id) =>
        world.creatures.some((one) => one.id === id && one.kind === 'pc' && !one.hidden && !one.extra)
      const owner = key === 'label' ? (source ?? [targets].flat().find(isParty)) : who
      const reaches = key !== 'label' || [targets].flat().some(isParty)
      if (isParty(owner) && reaches) action.open = command[key] = this.name('Open')
    }
    return action
  }

  hiddenCreature(world) {
    const name = this.name('Secret')
    const values = { ...CASTER[world.rules], maxHp: 40, hidden: true, notes: this.name('Secret') }
    return {
      command: this.chance(0.5)
        ? { type: 'add-character', name, kind: 'npc', values }
        : { type: 'add-npcs', name, hidden: true, maxHp: 20 },
    }
  }
}

function assertTold({ open, secret, command }, before, { events }) {
  const heard = publicEvents(events)
  const words = JSON.stringify(heard)
  if (open) assert.ok(words.includes(open), `the players are not told of ${open}`)
  const kindOf = (who) =>
    before.creatures.find(({ id, hidden, extra }) => id === who && !hidden && !extra)?.kind
  if (command.type === 'attack' && kindOf(command.target) !== 'pc')
    assert.doesNotMatch(words, /"against":"(touch )?AC"|DR \d/, 'an NPC’s defences are told')
  if (secret || !['damage', 'heal', 'attack', 'save'].includes(command.type)) return
  for (const id of (command.targets ?? [command.target]).filter((one) => kindOf(one) === 'pc')) {
    // A secret may take the blow, or the healing, in place of the hit points that they know.
    if (before.creatures.some((one) => one.id === id && one.known)) continue
    if (before.effects.some(({ audience, targets }) => audience === 'gm' && targets.includes(id))) continue
    const wounded = (some) => some.some(({ meter, who }) => meter === 'hp' && who === id)
    assert.equal(wounded(heard), wounded(events), 'the players are not told of their own wounds')
  }
}

/** Gives back how many secret and public things were named. */
export async function playWithSecrets(path, rules, seed, steps) {
  await loadTray()
  const campaign = await createSample(path, rules, seed)
  const play = new SecretPlay(campaign.rules, stream(`secrets ${seed}`, 0))
  const opens = []
  function step() {
    const { world, head } = campaign.present
    const { open, ...action } = play.action(world)
    attempt(campaign, () => campaign.act(action))
    for (let question; (question = campaign.question());)
      attempt(campaign, () => campaign.answer(play.reply(question.request)))
    if (campaign.present.head === head) return
    const [entry] = campaign.present.recent
    journalOf(campaign).pin(entry.id, true)
    if (open) opens.push(open)
    try {
      assertTold({ ...action, open }, world, entry)
      assert.equal(
        SECRET.exec(JSON.stringify([playerView(campaign), publicEvents(entry.events)]))?.[0],
        undefined,
      )
    } catch (error) {
      throw new Error(`After ${JSON.stringify(action).slice(0, 600)}: ${error.message}`, { cause: error })
    }
  }
  const exported = (players, { format, brief }) =>
    Log.use(campaign, { sessions: null, players, brief }, {}, (log) => text(log.text(format)))
  try {
    campaign.atomically(() => {
      for (let count = 0; count < steps; count++) step()
    })
    for (const kind of EXPORTS) {
      const log = await exported(true, kind)
      assert.equal(SECRET.exec(log)?.[0], undefined, `in ${JSON.stringify(kind)}: ${SECRET.exec(log)?.[0]}`)
      assert.deepEqual(
        opens.filter((name) => !log.includes(name)),
        [],
        `missing from ${JSON.stringify(kind)}`,
      )
    }
    return {
      secrets: new Set((await exported(false, EXPORTS[0])).match(/Secret\d+/g)).size,
      opens: opens.length,
    }
  } finally {
    campaign.close()
  }
}
