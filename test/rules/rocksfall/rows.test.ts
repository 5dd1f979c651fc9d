import { describe, expect, test } from 'vitest'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { cast, dcOf, pass, rolled, row, table, tablesHit, timed, withBo } from './table'

const BO = [['Bo']]
const KEYS = [
  'hp',
  'aged',
  'source',
  ...['str', 'dex', 'con', 'int', 'wis', 'cha'].flatMap((one) => [`${one}Damage`, `${one}Drain`]),
]
const drain = (points, ...abilities) => abilities.map((one) => `Ana ${one}Drain ${points}`)
const snapshot = (game) =>
  ['Ana', 'Bo'].flatMap((name) => KEYS.map((key) => `${name} ${key} ${game.value(name, key)}`))

/** Each row's last number; the effects and numbers it leaves, or words of it when it leaves none; its dice; its choices. */
const ROWS = {
  '2A': [
    [5, ['Delay of the spell 6']],
    [10, /smell/],
    [15, /sound/],
    [20, /light/],
    [25, ['Heat or chill (10 ft) 24'], [1, 4]],
    [30, ['Ana hp 87'], [3]],
    [35, /bladder/],
    [40, ['Nauseated 6']],
    [45, /Plants/],
    [50, ['Ravenous']],
    [55, ['Delay of the spell 18']],
    [60, ['Stunned 6']],
    [65, /half duration/],
    [70, /half range/],
    [75, ['Hallucinating 60']],
    [80, ['No memory of a minute']],
    [85, ['Ana hp 80'], [10]],
    [90, ['Unconscious 60']],
    [95, /numbers halved/],
    [100, ['Blinded 600'], [36]],
  ],
  '2B': [
    [5, ['Ravenous'], [46]],
    [10, ['Nauseated 420'], [7]],
    [15, ['Stunned 600'], [10]],
    [20, ['Hallucinating 600']],
    [25, ['No memory of 10 minutes']],
    [30, ['Ana intDamage 1'], [4]],
    [35, ['Ana hp 79'], [5, 6]],
    [40, ['Blinded 600']],
    [45, ['Deafened 600']],
    [50, ['Mute 600']],
    [55, /every die counts as 1/],
    [60, ['Double cost']],
    [65, ['Open wounds 60', 'Bleeding 1']],
    [70, ['Ana hp 78'], [1, 1, 10]],
    [75, ['Ana aged 1']],
    [80, ['Str, Dex and Con −4 3600', 'Ana hp 80']],
    [85, ['Int, Wis and Cha −4 3600']],
    [90, ['Unconscious 3600']],
    [95, /It strikes Bo/, [2]],
    [100, ['Insane'], [86]],
  ],
  '2C': [
    [5, ['Blinded 600'], [36]],
    [10, ['Cut off from Source 86400']],
    [15, ['Nauseated 7200'], [2]],
    [20, ['Ana hp 77'], [1, 1, 1, 10]],
    [25, ['Unconscious 86400']],
    [30, ['Berserk 60']],
    [35, ['No memory of a whole day']],
    [40, ['Ana aged 7'], [6]],
    [45, ['Ana hp 85', ...drain(2, 'str', 'dex', 'con')]],
    [50, drain(2, 'int', 'wis', 'cha')],
    [55, ['Addicted to fos']],
    [60, ['Ana aged 9'], [3, 6]],
    [65, ['Desensitised (+50% cost)']],
    [70, ['Ana hp 73'], [1, 1, 1, 1, 1, 1, 1, 10]],
    [75, ['Mute']],
    [80, ['Deafened']],
    [85, ['Blinded']],
    [90, ['Insane']],
    [95, ['Ana hp 80', ...drain(4, 'str', 'dex', 'con', 'int', 'wis', 'cha')]],
    [100, /Waiting for the GM: Ana dies/],
  ],
  '3A': [
    [2, ['Ana hp 84'], [6]],
    [4, ['Slowed 30']],
    [6, ['Faerie fire 6']],
    [8, ['Confused 6']],
    [10, ['Bleeding 1 Constitution']],
    [12, ['Bleeding 1 Intelligence']],
    [14, ['Dazed 6']],
    [16, /knock/],
    [18, ['Bleeding 1d4']],
    [20, ['Asleep 60']],
    [22, ['Unable to focus 60']],
    [24, ['Reduced 60']],
    [26, ['Sickened 30']],
    [28, ['Zone of truth (20 ft) 300']],
    [30, ['Downpour (60 ft) 60']],
    [32, ['Darkness (25 ft) 300']],
    [38, ['Ana hp 99', 'Bo hp 99'], [8], [['Ana', 'Bo']]],
    [43, ['Silence (30 ft) 18']],
    [50, ['Invisible 6']],
    [58, ['Daylight (25 ft) 3000']],
    [64, /shatter/],
    [71, ['Grease (25 ft) 300', 'Grease (prone)'], [14]],
    [74, ['Hasted 30']],
    [78, /Shoved 5 ft: Bo/, [], BO],
    [80, ['Dazed 6'], [14, 15], [['Ana', 'Bo']]],
    [83, /teleports/],
    [86, ['Spell turning 3000']],
    [90, ['Temporary hit points 3600'], [3, 4]],
    [92, /10 ft: Bo/],
    [95, ['Tongues 600']],
    [100, ['Hostile surroundings (25 ft)'], [50]],
  ],
  '3B': [
    [6, ['Colourless (25 ft) 300', 'Shaken 300'], [14]],
    [10, ['Centipede swarm (25 ft)']],
    [14, ['Joining in the music (25 ft) 60'], [4]],
    [18, ['Zone of unluck (25 ft) 3600']],
    [22, ['Mirrored'], [2]],
    [26, ['Pit (25 ft deep) 36', 'Bo hp 83'], [2, 14, 3, 4]],
    [32, ['Hail of oddments (25 ft) 60']],
    [38, ['Holding forth 3600', 'Enthralled 3600'], [14], BO],
    [44, ['Scorched and burning (25 ft)']],
    [48, ['Deeper darkness (50 ft) 3000']],
    [54, ['Hostile surroundings (25 ft)']],
    [62, ['Confused'], [1, 2, 14]],
    [68, ['Fire storm (25 ft) 30'], [4]],
    [74, ['Prone', 'Gear tangled'], [2]],
    [78, ['Leafy 86400'], [2, 85]],
    [88, /Ana is thrown 25 ft east/, [14, 3]],
    [94, ['Hostile surroundings (25 ft)'], [50]],
    [98, ['Minds swapped 30'], [1, 14, 14]],
    [100, ['Hostile surroundings (25 ft)', 'Scorched and burning (25 ft)'], [99, 50, 40]],
  ],
  rod: [
    [5, ['Slowed 60'], [14]],
    [10, ['Faerie fire 600']],
    [15, ['Deluded 6']],
    [20, ['Buffeted by the gust 6'], [], BO],
    [25, ['Thoughts overheard 24'], [4]],
    [30, ['Stinking cloud (20 ft) 60', 'Stinking Cloud (nauseated)'], [14], BO],
    [33, ['Downpour (60 ft) 6']],
    [36, /animal: an elephant/, [2]],
    [46, ['Bo hp 84'], [2, 2, 2, 2, 2, 3, 15], BO],
    [49, ['Blinded 12'], [13]],
    [53, ['Enlarged 600'], [12]],
    [58, ['Darkness (15 ft) 600']],
    [62, /Grass/],
    [65, /ethereal/],
    [69, ['Shrunk 86400']],
    [79, ['Bo hp 77'], [2, 2, 2, 2, 2, 3, 14], BO],
    [84, ['Invisible 600']],
    [87, ['Leafy 86400']],
    [90, ['Bo hp 82'], [1, 1, 1, 1, 4], BO],
    [95, ['Blinded 36'], [14, 6], BO],
    [97, ['Changed colour'], [1, 1]],
    [100, ['Petrified'], [17]],
  ],
}

describe.each(Object.entries(ROWS))('Table %s', (id, rows) => {
  const cases = rows.map(([to, leaves, dice, choices], index) => ({
    from: (rows[index - 1]?.[0] ?? 0) + 1,
    to,
    leaves,
    dice,
    choices,
  }))

  test('has these ranges, consequences that fit the schema, and rulings that exist', () => {
    const found = rocksfall.tables(table().world).find((one) => one.id === id)
    expect(found.rows.map(({ from, to }) => [from, to])).toEqual(cases.map(({ from, to }) => [from, to]))
    for (const { consequences = [], ruling } of found.rows) {
      for (const one of consequences) expect(rocksfall.consequence.parse(one)).toEqual(one)
      if (ruling) expect(rocksfall.rulings.map((one) => one.id)).toContain(ruling)
    }
  })

  test.each(cases)('$from–$to leaves $leaves', ({ from, to, leaves, dice, choices }) => {
    for (const roll of [from, to]) {
      const game = withBo(table({ hp: 90 }), { hp: 90 })
      const before = snapshot(game)
      game.do(row(id, roll, dice, choices))
      const left = [...timed(game), ...snapshot(game).filter((line) => !before.includes(line))]
      expect(left).toEqual(Array.isArray(leaves) ? leaves : [])
      if (!Array.isArray(leaves)) expect(game.told).toMatch(leaves)
    }
  })
})

test('a total over 100 on 3A goes to 3B without its modifier', () => {
  const game = table().do({ ...row('3A', 90, [50]), modifier: 40 })
  expect([tablesHit(game), rolled(game)[0].total]).toEqual([['3A', '3B'], 50])
})

test('2C 06–10 takes the Source with no surge or strain, and fos can still be taken', () => {
  const game = table({ source: 5 }).do(row('2C', 6)).do({ type: 'take-fos', who: 'Ana', doses: 2 })
  expect(game.card('Ana')).toMatchObject({
    blocked: ['Cut off from Source'],
    detail: { source: 2, strain: 0 },
  })
})

test('the storm strikes each round for as many rounds as levels, halved by a save', () => {
  const game = table({ level: 2 })
    .do(row('3B', 63, [1]))
    .do(pass('1 minute', { dice: [14] }))
    .do(pass('1 minute', { dice: [15] }))
  expect([game.value('Ana', 'hp'), timed(game)]).toEqual([94, []])
})

test('casting in the hail takes concentration at 15 + level', () => {
  const game = table({ source: 2 })
    .do(row('3B', 27))
    .do(cast(1, [11, 20]))
  expect(rolled(game).map(dcOf)).toEqual([20, 14])
})

test('one failed save in a mind swap stuns; two in a teleportation storm trade places', () => {
  expect(timed(withBo(table()).do(row('3B', 95, [1, 15, 14, 3])))).toEqual(['Stunned 18'])
  expect(withBo(table()).do(row('3B', 79, [1, 1], [['Ana', 'Bo']])).told).toContain(
    'Bo appears where Ana stood',
  )
})

test('centipedes hunt only those who hold Source', () => {
  const game = withBo(table(), { source: 1 }).do(row('3B', 7))
  expect([game.effects('Ana').length, game.effects('Bo').length]).toEqual([0, 1])
})

test('temporary hit points do not stack', () => {
  const game = table()
    .do(row('3A', 87, [3, 3]))
    .do(row('3A', 87, [1, 1]))
    .do(row('3A', 87, [4, 4]))
  expect(game.effects('Ana')).toMatchObject([{ modifiers: [{ amount: 8 }] }])
})

test('only the last 10 rounds’ wounds are offered to reopen', () => {
  const hit = (amount) => ({ type: 'damage', targets: ['Ana'], amount })
  const game = table().do(hit(20)).do(pass('1 round')).do(hit(7)).do(pass('10 rounds'))
  game.do({ type: 'heal', targets: ['Ana'], amount: 27 }).do(row('2B', 61, [], [['1']]))
  expect(game.value('Ana', 'hp')).toBe(93)
})

test('an age is asked for once, and turning 35 offers its modifiers', () => {
  const game = table({ age: null }).do(row('2B', 71, [], [33]))
  expect(game.world.followUps).toEqual([])
  game.do(row('2B', 71)).do({ type: 'resolve-follow-up' })
  expect([
    game.value('Ana', 'conAgeing'),
    game.value('Ana', 'intAgeing'),
    game.card('Ana').detail.maxStrain,
  ]).toEqual([-1, 1, 3])
})
