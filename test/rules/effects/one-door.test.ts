/** Every stat that an effect can modify, against every roll: it moves those that rest on it, and no other. */
import { isEqual, pick } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { dispatch } from '../../../src-main/rules/core/engine/dispatch'
import { drive } from '../../../src-main/rules/core/engine/drive'
import { SKILL_IDS } from '../../../src-main/rules/pathfinder/sheet/skill-list'
import { arena } from '../pathfinder/arena'
import { kesh, withCaster } from '../red-age/party'

const each = (names, make) => Object.fromEntries(names.map((name) => [name, make(name)]))
const ENERGIES = ['acid', 'cold', 'electricity', 'fire', 'sonic']
const ARMED = { melee: 'club +5 (1d6+2)', ranged: 'sling +5 (1d4+2)', cmb: 3, cmd: 13, perception: 2 }
const CASTER = { bmb: 5, int: 16, con: 14, source: 8, ac: 14, will: 8 }
const SAVES = ['fort', 'ref', 'will']
const STATS = ['vigor', 'dexterity', 'wits', 'spirit']

const check = (who, skill) => ({ type: 'check', targets: [who], skill, dc: 10 })
const spear = (who, target) => ({ type: 'attack', who, target, bonus: 20 })

const HIT = ['clubbed', 'shot']
const SPIRIT = ['spirit', 'overdraw', 'counter']

/** `moves` names the rolls that rest on each stat. Those in `alone` have a roll of their own, and no roll here rests on those in `shown`. */
const SYSTEMS = [
  {
    system: 'Rocksfall',
    who: 'Ana',
    scene: () => arena({ ...ARMED, ...CASTER, fos: 20 }, { ...ARMED, ...CASTER }),
    rolls: {
      melee: { type: 'attack', who: 'Ana', target: 'Orc', with: 'club' },
      ranged: { type: 'attack', who: 'Ana', target: 'Orc', with: 'sling' },
      clubbed: { type: 'attack', who: 'Orc', target: 'Ana', with: 'club' },
      shot: { type: 'attack', who: 'Orc', target: 'Ana', with: 'sling' },
      ...each(SAVES, (stat) => ({ type: 'save', targets: ['Ana'], stat, dc: 12 })),
      ...each(ENERGIES, (damageType) => ({ type: 'damage', targets: ['Ana'], amount: 5, damageType })),
      cast: { type: 'cast', who: 'Ana', spell: 'Slow', resolve: true, targets: ['Orc'] },
      slowed: { type: 'cast', who: 'Orc', spell: 'Slow', resolve: true, targets: ['Ana'] },
      concentrate: { type: 'concentrate', who: 'Ana', trigger: 'damage', amount: 3 },
      fos: { type: 'take-fos', who: 'Ana', doses: 8 },
      initiative: { type: 'start-fight' },
    },
    moves: {
      ...each(['ac', 'miss-chance'], () => HIT),
      'melee-ac': ['clubbed'],
      'ranged-ac': ['shot'],
      ...each(['attack', 'damage'], () => ['melee', 'ranged']),
      ...each(['melee-attack', 'str'], () => ['melee']),
      'ranged-attack': ['ranged'],
      saves: [...SAVES, 'slowed'],
      ...each(['fort', 'ref'], (save) => [save]),
      dex: ['ranged', ...HIT, 'ref', 'initiative'],
      con: [...HIT, 'fort', ...ENERGIES, 'concentrate', 'fos'],
      ...each(['will', 'wis'], () => ['will', 'slowed']),
      ...each(['int', 'magic-check', 'spell-failure', 'save-dc'], () => ['cast']),
      sr: ['slowed'],
      ...each(['initiative', 'ability-checks'], () => ['initiative']),
      ...Object.fromEntries(ENERGIES.map((energy) => [`resist-${energy}`, [energy]])),
      concentration: [...HIT, ...ENERGIES, 'concentrate', 'fos'],
      capacity: ['fos'],
    },
    alone: { ...each(SKILL_IDS, (skill) => check('Ana', skill)), 'physical-skills': check('Ana', 'climb') },
    shown: ['cha', 'cmb', 'cmd', 'skills', 'max-hp'],
  },
  {
    system: 'Red Age',
    who: 'Kesh',
    scene: () =>
      ['Kesh', 'Bo'].reduce(
        (game, who) => game.do({ type: 'edit-character', who, values: { melee: 'spear +5 (1d8)' } }),
        withCaster(kesh({ mana: 1 }), 'Bo'),
      ),
    rolls: {
      ...each(STATS, (stat) => ({ type: 'save', who: 'Kesh', stat, dc: 14 })),
      overdraw: { type: 'cast', who: 'Kesh', power: 2 },
      overcast: { type: 'cast', who: 'Kesh', power: 4, shortOfMana: 'overcast' },
      counter: { type: 'counterspell', who: 'Kesh', power: 1, incomingPower: 2, incomingLevel: 4 },
      initiative: { type: 'start-fight' },
    },
    moves: {
      advantage: [...STATS, 'overdraw', 'overcast', 'counter', 'initiative'],
      'overcasting-advantage': ['overcast'],
      ...Object.fromEntries(
        STATS.flatMap((stat) =>
          [stat, `${stat}-advantage`, `${stat}-save`].map((name) => [
            name,
            stat === 'spirit' ? SPIRIT : [stat],
          ]),
        ),
      ),
      wits: ['wits', 'initiative'],
      saves: [...STATS, 'overdraw', 'counter'],
      initiative: ['initiative'],
      'caster-level': ['counter'],
    },
    alone: {
      ...Object.fromEntries(STATS.map((stat) => [`${stat}-check`, check('Kesh', stat)])),
      checks: check('Kesh', 'wits'),
      ...each(['attack', 'attack-advantage', 'damage'], () => spear('Kesh', 'Bo')),
      ...each(['defense', 'defense-advantage'], () => spear('Bo', 'Kesh')),
      'spell-dc': {
        type: 'cast',
        who: 'Kesh',
        spell: 'Snare',
        power: 0,
        targets: ['Bo'],
        definition: { name: 'Snare', level: 0, save: 'spirit', outcomes: [{ kind: 'damage', amount: 1 }] },
      },
    },
    shown: [],
  },
]

/** Each die shows its middle face, and each choice takes its suggestion. */
function play({ world, rules }, command) {
  const run = drive({ world, rules, override: true }, dispatch(command), {
    answer: (request) =>
      request.kind === 'choice'
        ? { value: request.form.suggested }
        : { faces: Array(request.dice.count).fill(Math.ceil(request.dice.sides * 0.6)), typed: false },
  })
  if (run.status !== 'done') throw new Error(run.refusal.message)
  return run.events.flatMap(({ type, dice, total, dc }) => (type === 'rolled' ? [{ dice, total, dc }] : []))
}

describe.each(SYSTEMS)('$system', ({ who, scene, rolls, moves, alone, shown }) => {
  const plain = scene()
  // A spell resistance of 4 stops nobody.
  const charmed = (stat, amount = stat === 'sr' ? 12 : 4) =>
    scene().do({ type: 'add-effect', label: 'Charm', targets: [who], modifiers: [{ stat, amount }] })

  test('every stat is accounted for', () => {
    expect(plain.rules.stats.map(({ value }) => value).sort()).toEqual(
      [...Object.keys({ ...moves, ...alone }), ...shown, 'temp-hp'].sort(),
    )
  })

  test.each(Object.entries(moves))('%s moves %j', (stat, resting) => {
    const changed = charmed(stat)
    const differing = (see) =>
      Object.keys(rolls).filter((name) => !isEqual(see(plain, rolls[name]), see(changed, rolls[name])))
    const odds = (game, command) =>
      JSON.stringify(pick(game.forecast(command), ['summary', 'bars', 'details', 'targets']), (_, value) =>
        typeof value === 'number' ? value.toFixed(9) : value,
      )
    expect(differing(play)).toEqual(resting)
    // Initiative has no forecast.
    expect(differing(odds)).toEqual(resting.filter((name) => name !== 'initiative'))
  })

  test.each(Object.entries(alone))('%s moves its own roll', (stat, command) => {
    expect(play(charmed(stat), command)).not.toEqual(play(plain, command))
  })

  test.each(shown)('%s shows in the stat block', (stat) => {
    const block = ({ rules, world }) => rules.statBlock(world, world.creatures[0])
    expect(block(charmed(stat))).not.toEqual(block(plain))
  })
})
