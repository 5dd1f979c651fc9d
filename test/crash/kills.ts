// npm run script -- test/crash/kills.ts [COUNT]: the crash test at length. It is also its own victim.
import { stream } from '../../src-main/campaign/seeded-dice'
import { trial } from './trial'
import { WORK } from './victim'

const [program, first = '1000', work, folder] = process.argv.slice(1)

if (first === 'victim') await WORK[work](folder)
else {
  const random = stream('kills', 0)
  const kinds = Object.keys(WORK)
  const tally = Object.fromEntries(kinds.map((kind) => [kind, { kills: 0, 'in mid-write': 0 }]))
  for (let count = 0; count < Number(first); count++) {
    const kind = kinds[count % kinds.length]
    tally[kind]['in mid-write'] += Number(await trial(program, kind, random))
    tally[kind].kills++
    if (count % 100 === 99) console.log(`${count + 1} kills`)
  }
  console.table(tally)
  console.log(`Nothing was lost in ${first} kills.`)
}
