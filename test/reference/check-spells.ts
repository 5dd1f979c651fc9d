// Checks the catalogue against a reference file of the books' spells, which cannot be part of the project, so this is
// no part of `npm test`:  npm run script -- test/reference/check-spells.ts FILE
// resources/spells/README.md gives the file's format.
import { readFileSync } from 'node:fs'
import { BOOKS } from '../../src-main/rules/spells/books'
import { bookOf, catalogue } from '../../src-main/rules/spells/catalogue'
import { spellNamed } from '../../src-main/rules/spells/names'
import { DEPARTURES } from './departures'
import { sharedRuns } from './shared-words'
import { CASTER_LEVELS, comparedFacts } from './spell-headers'

const LONG_RUN = 7

const file = process.argv[2]
if (!file) throw new Error('Give the reference file, with one spell to a line.')
const rows = readFileSync(file, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

const faults = []
const unmatched = new Set(catalogue())
const facts = []
for (const row of rows) {
  const ours = spellNamed(catalogue(), row.name)
  if (!ours) {
    faults.push(`${row.name} is not in the catalogue.`)
    continue
  }
  unmatched.delete(ours)
  if (BOOKS[bookOf(ours)] !== row.book.replace("'", '’')) faults.push(`${ours.name} belongs in ${row.book}.`)
  facts.push(...comparedFacts(row, ours).map((fact) => ({ name: ours.name, ...fact })))
}
faults.push(...[...unmatched].map(({ name }) => `${name} is not in the reference.`))

const meant = new Set(
  DEPARTURES.flatMap(({ facts, spells }) =>
    spells.flatMap((name) => facts.map((fact) => `${name}: ${fact}`)),
  ),
)
const differing = facts.filter(({ book, ours }) => book !== ours)
const wrong = differing.filter(({ name, fact }) => !meant.delete(`${name}: ${fact}`))
faults.push(
  ...wrong.map(({ name, fact, book, ours }) => `${name}: ${fact} is ${ours}, and the book has ${book}.`),
  ...[...meant].map((departure) => `${departure} is listed as a departure, but is none.`),
)

const runsIn = sharedRuns(
  rows.map(({ text }) => text),
  LONG_RUN,
)
const copied = catalogue().flatMap(({ name, summary, byHand = '', reason = '', outcomes }) =>
  [summary, byHand, reason, ...outcomes.flatMap((one) => ('text' in one && one.text) || [])].flatMap((text) =>
    runsIn(text)
      .slice(0, 1)
      .map((run) => `${name} shares “${run}” with the book.`),
  ),
)

for (const fault of [...faults, ...copied]) console.log(fault)
console.log(
  `${rows.length} spells, ${facts.length} facts at caster levels ${CASTER_LEVELS.join(', ')}: ${wrong.length} wrong ` +
    `(${((100 * wrong.length) / facts.length).toFixed(2)}%), ${differing.length - wrong.length} differing on purpose. ` +
    `${copied.length} texts share ${LONG_RUN} words in a row with the books.`,
)
if (faults.length + copied.length > 0) process.exitCode = 1
