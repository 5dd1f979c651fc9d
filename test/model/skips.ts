import assert from 'node:assert/strict'
import { stream, throwDice } from '../../src-main/campaign/seeded-dice'
import { dispatch } from '../../src-main/rules/core/engine/dispatch'
import { drive } from '../../src-main/rules/core/engine/drive'

/** The world at each stop in turn, with the same dice however the time is cut up. A halt is overridden. */
function afterSkips(start, stops) {
  const random = stream('skips', 1)
  const answer = (request) =>
    request.kind === 'roll'
      ? { faces: throwDice(request.dice, random), typed: false }
      : { value: request.form.suggested }
  let { world } = start
  for (const stop of stops) {
    while (world.clock < stop) {
      const run = drive(
        { world, rules: start.rules, override: true },
        dispatch({ type: 'pass-time', duration: stop - world.clock }),
        { answer },
      )
      assert.equal(run.status, 'done', run.refusal?.message)
      world = run.world
    }
  }
  return world
}

export function assertSkipsAgree(start, commands) {
  // Something that cannot die would bleed on round by round, so such a skip is kept short.
  const longest = start.world.effects.some(({ tick }) => tick) ? 600 : commands.pick([60, 7_200, 1_000_000])
  const end = start.world.clock + longest
  const stops = Array.from({ length: 6 }, () => commands.between(start.world.clock, end)).sort(
    (a, b) => a - b,
  )
  assert.deepEqual(
    afterSkips(start, [...stops, end]),
    afterSkips(start, [end]),
    'one long skip differs from many short ones',
  )
}
