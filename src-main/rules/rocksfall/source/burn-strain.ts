import { command } from '../../core/engine/command'
import { forbid, now, refuse, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { title, verdict } from '../../core/engine/narrate'
import { who } from '../../core/basics/values'
import { listed } from '../../core/basics/words'
import { cannotAct, shortOfActions } from '../../pathfinder/stats/actions'
import { isManifest } from '../caster'
import { concentrate, concentrationOdds } from './concentration'
import { MANIFEST_BURN, MANIFEST_BURN_DC } from '../rulings'
import { character, type Character } from '../sheet'
import { shedStrain } from './strain'

export function* shedByBurning(subject: Character): Rule {
  yield* shedStrain(subject.id, isManifest(subject) ? setting(yield* now(), MANIFEST_BURN) : 1)
}

/** A full-round action: pass to shed strain, fail and the whole pool surges. */
export const burnStrain = command(
  'burn-strain',
  { who },
  function* (args): Rule {
    const subject = yield* character(args.who)
    const world = yield* now()
    const { id, name } = subject
    if (subject.sheet.strain === 0) yield* refuse('no-strain', `${name} has no strain to burn off.`)
    const reasons = [...cannotAct(world, subject), ...shortOfActions(world, subject)]
    if (reasons.length > 0)
      yield* forbid(
        'cannot-act',
        `${name} cannot take a full-round action: ${listed(reasons).toLowerCase()}.`,
      )
    yield* title(`${name} burns off strain`, id)
    const manifest = isManifest(subject)
    const dc = [{ label: 'base', amount: manifest ? setting(world, MANIFEST_BURN_DC) : 15 }]
    const ruling = manifest ? MANIFEST_BURN.id : undefined
    if (!(yield* concentrate(id, { cause: 'burning strain', dc, ruling }))) return
    yield* shedByBurning(subject)
    yield* verdict('The strain eases', 'good', id)
  },
  (_, odds) => concentrationOdds(odds, 'sheds strain'),
)
