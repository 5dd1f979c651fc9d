import { command } from '../../core/engine/command'
import { outsideOdds, now, refuse, type Rule } from '../../core/engine/rule'
import { title } from '../../core/engine/narrate'
import { who } from '../../core/basics/values'
import { dryRun } from '../../odds/dry-run'
import { need } from '../../creatures/fields'
import { mustBeAbleToAct } from '../character/conditions'
import { CANTRIP_MANA, pool, setPool, spend } from '../character/mana'
import { overdraw } from './overdraw'
import { summariseOverdraw } from './cast-odds'
import { character, type Character } from '../character/sheet'

function* casterOf(ref: string): Rule<Character> {
  yield* need(ref, 'casterLevel', 1)
  return yield* character(ref)
}

export const refreshCantrips = command(
  'refresh-cantrips',
  { who },
  function* (args): Rule {
    const caster = yield* casterOf(args.who)
    if (caster.sheet.cantripMana >= CANTRIP_MANA)
      yield* refuse('no-change', `${caster.name}’s cantrip mana is full.`)
    const empty = pool(yield* now(), caster, 'mana') === 0
    yield* title(`${caster.name} refreshes cantrip mana`, caster.id)
    yield* mustBeAbleToAct(caster)
    yield* spend(caster.id, 'mana', 1)
    yield* setPool(caster.id, 'cantripMana', null)
    if (empty) yield* outsideOdds('An overdraw', overdraw(caster.id, 1))
  },
  (args, _, start) => {
    const { result: caster, after } = dryRun(start, casterOf(args.who))
    return pool(after.world, caster, 'mana') === 0
      ? summariseOverdraw(after, caster, 1)
      : { summary: `1 Mana restores all ${CANTRIP_MANA} cantrip mana` }
  },
)
