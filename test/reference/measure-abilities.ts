// Measures how much of a folder of stat blocks is played. Published ones cannot be part of the project, so this is no
// part of `npm test`:  npm run script -- test/reference/measure-abilities.ts FOLDER [--list]
// With --list, each ability is printed beside what was understood of it, to be read by eye.
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { percent } from '../../src-main/rules/core/basics/words'
import { newWorld } from '../../src-main/rules/core/world/world'
import { abilitiesOf } from '../../src-main/rules/pathfinder/abilities/abilities'
import { isPlayed } from '../../src-main/rules/pathfinder/abilities/ability'
import { understanding } from '../../src-main/rules/pathfinder/abilities/words'
import { rocksfall } from '../../src-main/rules/rocksfall'
import { knownSpell } from '../../src-main/rules/spells/known'
import { values } from '../roster/support'

const [folder, flag] = process.argv.slice(2)
if (!folder) throw new Error('Give a folder of stat blocks.')

/** The kinds that have a common rule. They are told by the name as printed, whatever the readers make of them. */
const KINDS = {
  riders:
    /^(poison|disease|paralysis|grab|trip|bleed|burn|energy drain|distraction|blood drain|attach|pull|push)$|^\d.* (str|dex|con|int|wis|cha)/,
  'special attacks': /^(constrict|rend|rake|pounce|trample|powerful charge|swallow whole)$/,
  'breath weapons': /^(b\.|br\.|breath) weapon$/,
  gazes: /\bgaze$/,
  webs: /^webs?$/,
  'channelled energy': /^channel \w+ energy$/,
  auras: /^(frightful presence|stench|fear aura|fear)$/,
}

const world = newWorld('rocksfall', 'Measure')
const creatures = []
for (const file of readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile())) {
  const found = await values(readFileSync(path.join(folder, file.name))).catch((error) => {
    console.log(`${file.name} is passed over: ${error.message}`)
    return []
  })
  for (const one of found) {
    const creature = { level: null, ...one, id: 'c1', kind: 'npc', sheet: rocksfall.stored.sheet.parse(one) }
    creatures.push({
      name: one.name,
      cr: one.cr?.includes('/') ? 0 : Number(one.cr),
      all: abilitiesOf(world, creature),
    })
  }
}

const figuresIn = (text) => [
  ...[...text.matchAll(/\bDC (\d+)/gi)].map(([, dc]) => `DC ${dc}`),
  ...(text.replaceAll(/ ?\+ ?/g, '+').match(/\d+d\d+(?:[+-]\d+)?/g) ?? []),
]

/** A DC or dice that the text prints, and that are neither played nor named as left to the GM. */
function dropped({ text, line: _line, name: _name, ...read }) {
  const data = JSON.stringify(read).replaceAll(/"dc":(?:\[\{"label":"[^"]*","amount":)?(\d+)/g, 'DC $1')
  // A time that grows with age is played as its dice plus a figure.
  const played = figuresIn(data).flatMap((figure) =>
    text.includes('per age category') ? [figure, figure.replace(/\+\d+$/, '')] : figure,
  )
  return figuresIn(text).filter((figure) => !played.includes(figure))
}

const kindOf = ({ name }) => Object.keys(KINDS).find((kind) => KINDS[kind].test(name.toLowerCase()))
const isAct = ({ when, spell }) => !spell && when !== 'passive'
const entryOf = ({ spell }) => knownSpell(world, spell.name)
const isFaulty = (one) =>
  !one.spell && isPlayed(one) && one.rule?.kind !== 'part of' && dropped(one).length > 0
const share = (label, all, test) => {
  const { length } = all.filter(test)
  console.log(`${label}: ${length} of ${all.length} (${percent(length / all.length || 0)})`)
}

const abilities = creatures.flatMap(({ name, all }) => all.map((one) => ({ owner: name, one })))
for (const { owner, one } of abilities) {
  const told = one.spell ? (entryOf(one) ? '' : 'not in the catalogue') : understanding(rocksfall, one)
  if (flag === '--list' && told) console.log(`${owner} | ${one.text}\n  => ${told}`)
  if (isFaulty(one)) console.log(`Dropped: ${dropped(one).join(', ')} of ${owner}’s ${one.name}`)
}

const all = abilities.map(({ one }) => one)
const [spells, own] = [all.filter(({ spell }) => spell), all.filter(({ spell }) => !spell)]
const isRight = (one) => isPlayed(one) && !isFaulty(one)
console.log(`${creatures.length} creatures`)
for (const kind of Object.keys(KINDS))
  share(
    `  ${kind}`,
    own.filter((one) => kindOf(one) === kind),
    isRight,
  )
share('Common abilities played with all their printed DCs and dice', own.filter(kindOf), isRight)
share(
  'Other attacks, actions and auras played',
  own.filter((one) => !kindOf(one) && isAct(one)),
  isRight,
)
share('Printed spells in the catalogue', spells, entryOf)
share('Played abilities that drop a printed DC or dice in silence', own.filter(isPlayed), isFaulty)

const low = creatures.filter(({ cr }) => cr <= 10).map(({ all }) => all)
/** Words with no DC and no dice in them leave nothing to roll. */
const leavesRolls = (one) => isAct(one) && figuresIn(isPlayed(one) ? (one.byHand ?? '') : one.text).length > 0
const leavesWords = (one) => isAct(one) && (!isPlayed(one) || one.byHand)
const leavesSpell = (one) => one.spell && one.when === 'action' && !entryOf(one)?.outcomes.length
share('Up to CR 10, with no DC or dice of an ability left to the GM', low, (some) => !some.some(leavesRolls))
share('  and no words of one either', low, (some) => !some.some(leavesWords))
share(
  '  and no spell without outcomes',
  low,
  (some) => !some.some((one) => leavesWords(one) || leavesSpell(one)),
)
