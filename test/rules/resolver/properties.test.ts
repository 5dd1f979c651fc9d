import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { dispatch } from '../../../src-main/rules/core/engine/dispatch'
import { drive } from '../../../src-main/rules/core/engine/drive'
import { deliver } from '../../../src-main/rules/resolver/deliver'
import { deliveryOdds } from '../../../src-main/rules/resolver/odds'
import { arena, conditions, hp } from '../pathfinder/arena'

const SHEETS = {
  creatureType: [
    '',
    'undead',
    'construct',
    'ooze',
    'plant',
    'outsider (fire)',
    'dragon (cold)',
    'aberration (incorporeal)',
  ],
  immune: ['', 'fire', 'cold (6 points)', 'fear', 'poison, stun', 'sleep'],
  resist: ['', 'fire 5', 'acid 10, cold 2'],
  vulnerable: ['', 'acid', 'cold and sonic'],
  dr: ['', '3/-', '5/magic', '5/slashing'],
  defensive: ['', 'evasion', 'improved evasion'],
  saveBonuses: ['', '+3 vs. fear', '+2 vs. poison'],
}
const ENERGIES = ['fire', 'cold', 'acid', 'sonic', 'force', 'negative']

function* cases(name, count) {
  for (let seed = 0; seed < count; seed++) {
    const random = seedrandom(`${name} ${seed}\0`)
    const pick = (list) => list[Math.floor(random() * list.length)]
    const sheet = Object.fromEntries(Object.entries(SHEETS).map(([key, values]) => [key, pick(values)]))
    yield {
      pick,
      sheet,
      scene: (own) => arena({ bmb: 20, con: 30, source: 9, bab: 2, ...own }, { ...sheet, touchAc: 10 }),
    }
  }
}

function asSpell(definition, dice) {
  const spell = { name: 'Trial', level: 1, range: 'close', dc: 12, ...definition }
  return {
    type: 'cast',
    who: 'Ana',
    spell: 'Trial',
    definition: spell,
    targets: ['Orc'],
    dice: [20, ...dice],
  }
}

function asRow(game, consequence) {
  const rows = [{ from: 1, to: 2, text: 'Trial', consequences: [consequence] }]
  game.do({ type: 'save-table', table: { id: 'trial', name: 'Trial', die: 2, rows } })
  return { type: 'roll-table', table: 'trial', roll: 1, who: 'Orc' }
}

/** Every d20 but the magic check shows `d20`, whether or not a route asks for one. */
function after(game, { dice = [], ...command }, d20) {
  const answer = (request) =>
    request.kind === 'choice'
      ? { value: request.form.suggested }
      : { faces: [dice.shift() ?? (request.dice.sides === 100 ? 100 : d20)], typed: true }
  const run = drive({ world: game.world, rules: game.rules, override: false }, dispatch(command), { answer })
  expect(run.refusal).toBeUndefined()
  game.world = run.world
  return {
    hp: hp(game, 'Orc'),
    conditions: conditions(game, 'Orc'),
    counts: game.effects('Orc').map(({ count }) => count),
  }
}

test('the same damage leaves the same creature as a spell, a row, a hit and the GM’s Damage', () => {
  const ends = new Set()
  for (const { pick, sheet, scene } of cases('blow', 60)) {
    const [amount, type] = [pick([3, 8, 17]), pick(ENERGIES)]
    const row = scene()
    const all = [
      after(scene(), asSpell({ outcomes: [{ kind: 'damage', amount, type }] }, []), 10),
      after(row, asRow(row, { kind: 'area', label: 'Trial', strikes: 'all', damage: amount, type }), 10),
      after(
        scene({ melee: `touch +9 (${amount} ${type})` }),
        { type: 'attack', who: 'Ana', target: 'Orc' },
        10,
      ),
      after(scene(), { type: 'damage', targets: ['Orc'], amount, damageType: type }, 10),
    ]
    expect(all, JSON.stringify({ all, sheet, amount, type })).toEqual(all.map(() => all[0]))
    ends.add(all[0].hp)
  }
  expect(ends.size).toBeGreaterThan(8)
})

test('the same save leaves the same creature as a spell, a row and the GM’s Save', () => {
  const ends = new Set()
  for (const { pick, sheet, scene } of cases('save', 80)) {
    const [amount, type, save, d20] = [
      pick([3, 8, 17]),
      pick(ENERGIES),
      pick(['ref', 'will']),
      pick([2, 10, 19]),
    ]
    const [condition, tags] = [
      pick(['stunned', 'shaken', 'asleep', 'sickened']),
      [pick(['fear', 'poison', 'light'])],
    ]
    const outcomes = [
      { kind: 'damage', amount, type },
      { kind: 'condition', condition },
    ]
    const row = scene()
    const area = {
      kind: 'area',
      label: 'Trial',
      strikes: 'all',
      save,
      dc: 12,
      damage: amount,
      type,
      condition,
      countsAs: tags,
    }
    const all = [
      after(
        scene(),
        asSpell({ targets: 'area', duration: '1 hour', save, onSave: 'half', countsAs: tags, outcomes }, []),
        d20,
      ),
      after(row, asRow(row, area), d20),
      after(
        scene(),
        { type: 'save', targets: ['Orc'], stat: save, dc: 12, amount, damageType: type, condition, tags },
        d20,
      ),
    ]
    expect(all, JSON.stringify({ all, sheet, area, d20 })).toEqual(all.map(() => all[0]))
    ends.add(JSON.stringify(all[0]))
  }
  expect(ends.size).toBeGreaterThan(20)
})

/** The mean of `worth`, with the rule run for every face of every die. */
function weighed(start, rule, worth, faces = []) {
  const left = [...faces]
  const answer = ({ dice }) =>
    left.length >= dice.count ? { faces: left.splice(0, dice.count), typed: true } : null
  const run = drive(start, rule(), { answer })
  if (run.status === 'done') return worth(run)
  const { sides } = run.request.dice
  const each = Array.from({ length: sides }, (_, face) => weighed(start, rule, worth, [...faces, face + 1]))
  return each.reduce((a, b) => a + b) / sides
}

test('a forecast equals the outcome weighed over all dice', () => {
  for (const { pick, sheet, scene } of cases('odds', 25)) {
    const game = scene()
    const start = { world: game.world, rules: game.rules, override: false }
    const delivery = {
      kind: pick(['spell', 'row', 'ability']),
      name: 'Trial',
      who: game.creature('Ana').id,
      targets: [game.creature('Orc').id],
      tags: [pick(['area', 'fear', 'light'])],
      save: pick(['ref', 'fort']),
      dc: [{ label: 'base', amount: 12 }],
      half: pick([true, true, false]),
      empowered: pick([true, false]),
      outcomes: [
        { kind: 'damage', amount: `1d4+3 ${pick([...ENERGIES, 'slashing'])} + 1d3 ${pick(ENERGIES)}` },
      ],
    }
    const [odds] = deliveryOdds(start, delivery).targets
    const mean = (worth) =>
      weighed(
        start,
        () => deliver(delivery),
        ({ result }) => worth(result.results[0]),
      )
    const said = JSON.stringify({ sheet, delivery })
    expect(odds.damage ?? 0, said).toBeCloseTo(
      mean(({ taken }) => taken),
      9,
    )
    expect(odds.chance, said).toBeCloseTo(
      mean(({ fate }) => Number(fate === 'fails')),
      9,
    )
  }
})
