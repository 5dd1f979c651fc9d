import { expect, test } from 'vitest'
import { playerView } from '../../src-main/campaign/views/player'
import { character, exported, FORMATS, play, played } from '../export/support'

const CASTER = { maxHp: 30, level: 5, bmb: 5, int: 16, con: 14, source: 8, will: 2, ac: 14 }
const ANA = character('Ana', { ...CASTER, melee: 'sword +5 (1d8+2)' })
const npc = (name, values) => ({ type: 'add-character', kind: 'npc', name, values: { ...CASTER, ...values } })
const SHADOW = npc('Shadow', { hidden: true, melee: 'wraithblade +9 (1d6)' })
const CURSE = { type: 'add-effect', label: 'Hag curse', targets: ['Ana'], private: true }
const pass = (duration) => ({ type: 'pass-time', duration })

/** All that the player screen showed after each line, and every export; and the GM's log. */
async function told(lines, rules) {
  const campaign = await played([], { rules })
  const seen = []
  for (const line of lines) {
    await play(campaign, [line])
    seen.push(JSON.stringify(playerView(campaign)))
  }
  const logs = await Promise.all(FORMATS.map((format) => exported(campaign, format, { players: true })))
  const brief = await exported(campaign, 'md', { players: true, brief: true })
  return { screen: seen.join('\n'), logs, brief, gm: await exported(campaign, 'md') }
}

test.each([
  {
    what: 'the end of a hidden NPC’s spell',
    lines: [
      SHADOW,
      {
        type: 'cast',
        who: 'Shadow',
        spell: 'Scrying',
        resolve: false,
        level: 1,
        duration: 60,
        targets: ['Ana'],
        dice: [20],
      },
      pass(120),
    ],
    secret: /Scrying ends/,
  },
  {
    what: 'a private effect among a roll’s parts',
    lines: [
      { ...CURSE, modifiers: [{ stat: 'will', amount: -2 }] },
      { type: 'save', targets: ['Ana'], stat: 'will', dc: 12 },
    ],
    secret: /Hag curse/,
  },
  {
    what: 'a secret bleed that stops the clock',
    lines: [{ type: 'start-bleed', who: 'Ana', amount: 1, secret: true }, pass(600)],
    secret: /Bleeding|could kill/,
  },
  {
    what: 'the name of a fight with somebody hidden in it',
    lines: [
      { type: 'prepare-fight', name: 'The wraith strikes' },
      { type: 'add-npcs', name: 'Wraith', hidden: true, initiative: 30 },
      { type: 'start-fight' },
      { type: 'damage', targets: ['Ana'], amount: 1, by: 'Wraith' },
      { type: 'leave-fight', who: 'Wraith' },
      { type: 'next-turn' },
      { type: 'end-fight' },
    ],
    secret: /wraith/i,
  },
  {
    what: 'an NPC’s AC and DR',
    lines: [
      npc('Ogre', { ac: 21, dr: '7/silver' }),
      { type: 'attack', who: 'Ana', target: 'Ogre', dice: [18, 8] },
    ],
    secret: /AC 21|DR 7|takes 3|for 3/,
  },
  {
    what: 'an NPC’s save bonus and resistance',
    lines: [
      npc('Ogre', { will: 17, resist: 'fire 5' }),
      { type: 'save', targets: ['Ana', 'Ogre'], stat: 'will', dc: 40, amount: 9, damageType: 'fire' },
    ],
    secret: /\+ 17|resists/,
  },
  {
    what: 'a hidden attacker and its weapon',
    lines: [SHADOW, { type: 'attack', who: 'Shadow', target: 'Ana', dice: [15, 4] }],
    secret: /Shadow|wraithblade/i,
  },
  {
    what: 'a private effect that sways an attack',
    lines: [
      { ...CURSE, modifiers: ['ac', 'attack', 'damage'].map((stat) => ({ stat, amount: -1 })) },
      character('Bo', ANA.values),
      { type: 'attack', who: 'Ana', target: 'Bo', dice: [15, 4] },
      { type: 'attack', who: 'Bo', target: 'Ana', dice: [15, 4] },
    ],
    secret: /Hag curse/,
  },
])('the players are not told $what', async ({ lines, secret }) => {
  const { screen, logs, brief, gm } = await told([ANA, ...lines])
  expect(gm).toMatch(secret)
  for (const text of [screen, brief, ...logs]) expect(text).not.toMatch(secret)
})

test.each([
  {
    said: 'Ana takes 7 damage',
    lines: [ANA, SHADOW, { type: 'damage', targets: ['Ana', 'Shadow'], amount: 7 }],
  },
  {
    said: 'Ana casts Shadow Bolt',
    lines: [ANA, SHADOW, { type: 'cast', who: 'Ana', spell: 'Shadow Bolt', level: 1, dice: [20] }],
  },
  {
    said: 'Ana makes a Will save',
    lines: [ANA, SHADOW, { type: 'save', targets: ['Shadow', 'Ana'], stat: 'will', dc: 12 }],
  },
  {
    said: 'Something attacks Ana',
    lines: [ANA, SHADOW, { type: 'attack', who: 'Shadow', target: 'Ana', dice: [15, 4] }],
  },
])('beside a hidden NPC, the players are told that $said', async ({ lines, said }) => {
  const { screen, logs } = await told(lines)
  for (const text of [screen, ...logs]) expect(text).toContain(said)
})

test('an overcast is told without the affliction that its overdraw has in store', async () => {
  const kesh = character('Kesh', { level: 5, tradition: 'Sorcerer', maxHp: 30, mana: 0, spiritSave: 0 })
  const cast = {
    type: 'cast',
    who: 'Kesh',
    spell: 'Bolt',
    power: 1,
    shortOfMana: 'overdraw',
    dice: [20, 1, 1, 1, 4, 2],
  }
  const { logs, gm } = await told([kesh, cast], 'red-age')
  expect(gm).toMatch(/Overcasting[^]*Migraine in|Migraine in[^]*Overcasting/)
  for (const log of logs) {
    expect(log).toContain('Kesh casts Bolt')
    expect(log).not.toContain('Migraine')
  }
})
