import type { StoredAction } from '../../api/actions'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import type { Fight, World } from '../../rules/core/world/world'
import { isTurnKey, placeKey, presentTurn, sameTurn } from '../../rules/encounter/played-turns'
import type { Entry } from '../../store/entries'
import { applyEntry } from '../replay'
import { renamedValues, renamedWords, type Renamed } from './ids'
import { takenBy } from './retrace'

/** Those who are in both, in the order of the first. */
function orderOf({ slots }: Fight, other: Fight): string {
  const others = new Set(other.slots.map(({ creature }) => creature))
  return slots
    .filter(({ creature }) => others.has(creature))
    .flatMap(placeKey)
    .join()
}

/** The story as it was played, followed in step with the corrected one. */
export class OldStory {
  /** Fights whose order the correction has changed. Their later turns are played by count. */
  private readonly reordered = new Set<string>()

  constructor(
    private readonly rules: RuleSet,
    private world: World,
    private readonly renamed: Renamed,
  ) {}

  /** Goes past an entry, and gives what its action took from its surroundings. */
  pass(entry: Entry): StoredAction['taken'] {
    const taken = takenBy(this.rules, this.world, entry)
    this.world = applyEntry(this.world, entry)
    if (!taken) return taken
    const stands = (key: string): boolean => ![...this.reordered].some((fight) => isTurnKey(key, fight))
    return Object.fromEntries(
      Object.entries(renamedValues(taken, this.renamed))
        .map(([key, value]): [string, unknown] => [renamedWords(key, this.renamed), value])
        .filter(([key]) => stands(key)),
    )
  }

  /** With `turns`, the GM has just changed the passing of a turn itself, so a different turn counts as a change of order. */
  compare({ fights }: World, turns: boolean): void {
    for (const old of this.renamed.size > 0
      ? renamedValues(this.world.fights, this.renamed)
      : this.world.fights) {
      const now = fights.find(({ id }) => id === old.id)
      if (!now || now === old || now.status === 'prepared') continue
      const moved = turns && !sameTurn(presentTurn(old), presentTurn(now))
      if (moved || orderOf(old, now) !== orderOf(now, old)) this.reordered.add(old.id)
    }
  }
}
