import { ABILITIES } from '../fields'
import { at, textAt } from '../json'
import { changesTo, type Changes } from './changes'
import { evaluate } from './formula'
import { activeItems, dataOf, numberAt, type Item } from './item'

const SIZES = ['fine', 'dim', 'tiny', 'sm', 'med', 'lg', 'huge', 'grg', 'col']
const MEDIUM = SIZES.indexOf('med')
const BASE_ATTACK = new Map([
  ['high', 1],
  ['med', 0.75],
])

/** Foundry's default for an NPC, which a compendium file leaves out. */
export const USUAL_CR = 1

export const sum = (values: Iterable<number>): number =>
  [...values].reduce((total, value) => total + value, 0)

/** Foundry's default, which a compendium file leaves out. */
export const levelOf = ({ data }: Item): number => numberAt(data, 'level', 1)

/** An actor's numbers, worked out from their parts, since stored totals are absent or stale. */
export class Totals {
  readonly data: unknown
  readonly items: Item[]
  /** With mythic paths, which bring hit points and no level. */
  readonly allClasses: Item[]
  readonly classes: Item[]
  readonly level: number
  readonly baseAttack: number
  /** Steps above Medium. */
  readonly size: number
  /** Why each formula that could not be worked out was left out. */
  readonly skipped = new Set<string>()
  private readonly scores = new Map<string, number>()

  constructor(actor: unknown) {
    this.data = dataOf(actor)
    this.items = activeItems(actor)
    this.allClasses = this.items.filter((item) => item.type === 'class' && levelOf(item) !== 0)
    this.classes = this.allClasses.filter(({ subType }) => subType !== 'mythic')
    this.level = sum(this.classes.map(levelOf))
    const size = SIZES.indexOf(textAt(this.data, 'traits.size.base') || textAt(this.data, 'traits.size'))
    this.size = size === -1 ? 0 : size - MEDIUM
    const progress = (item: Item): number =>
      levelOf(item) * (BASE_ATTACK.get(textAt(item.data, 'bab')) ?? 0.5)
    this.baseAttack = this.changed(sum(this.classes.map(progress).map(Math.floor)), 'bab')
    for (const key of ABILITIES) {
      if (at(this.data, `abilities.${key}.value`) === null) continue
      const stored = numberAt(this.data, `abilities.${key}.value`, 10)
      this.scores.set(key, this.changed(stored - numberAt(this.data, `abilities.${key}.drain`), key))
    }
  }

  /** To armour class and attacks. Combat manoeuvres take the opposite. */
  get sizeModifier(): number {
    return -Math.sign(this.size) * Math.floor(2 ** (Math.abs(this.size) - 1))
  }

  /** Null for a creature without it, which some files store as 0. */
  score(key: string): number | null {
    return numberAt(this.data, `abilities.${key}.value`, 10) === 0 ? null : (this.scores.get(key) ?? null)
  }

  /** Foundry counts a stored 0 as −5, and the files that store one make up for that elsewhere. */
  modifier(key: string): number {
    return Math.floor(((this.scores.get(key) ?? 10) - 10) / 2)
  }

  /** The modifier of the ability that the actor names at `path`. */
  abilityAt(path: string, usual: string): number {
    return this.modifier(at(this.data, path) === undefined ? usual : textAt(this.data, path))
  }

  changes(targets: string[], items = this.items): Changes {
    return changesTo(targets, items, (path) => this.lookUp(path), this.skipped)
  }

  changed(base: number, ...targets: string[]): number {
    const { byType, fixed } = this.changes(targets)
    return fixed ?? base + sum(byType.values())
  }

  /** Null for a formula that is not plain arithmetic. */
  evaluate(formula: string): number | null {
    return evaluate(formula || '0', (path) => this.lookUp(path))
  }

  private lookUp(path: string): number {
    const [group, key = '', part] = path.split('.')
    if (path === 'attributes.hd.total' || path === 'details.level.value') return this.level
    if (path === 'attributes.bab.total' || path === 'bab') return this.baseAttack
    if (path === 'size') return this.size + MEDIUM
    if (path === 'details.cr.total') return numberAt(this.data, 'details.cr.base', USUAL_CR)
    if (group === 'classes' && part === 'level') {
      const taken = this.allClasses.find(
        ({ name, data }) => (textAt(data, 'tag') || name.toLowerCase()) === key,
      )
      return taken ? levelOf(taken) : 0
    }
    if (group !== 'abilities') return NaN
    return part === 'mod' ? this.modifier(key) : part === 'total' ? (this.scores.get(key) ?? 0) : NaN
  }
}
