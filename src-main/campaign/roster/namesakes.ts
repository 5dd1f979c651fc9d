import { deburr } from 'es-toolkit'
import type { Draft } from '../../roster/draft'
import { nameKey } from '../../rules/core/basics/words'
import type { Creature, World } from '../../rules/core/world/world'

/** Somebody of another name whom a draft may be. */
export interface NearMatch {
  creature: Creature
  /** It is taken for them unless the GM says otherwise. */
  likely: boolean
}

export function nameOf({ fields }: Draft): string {
  return String(fields.name?.value ?? fields.name?.text ?? '')
}

/** Without accents, quotation marks, hyphens and spaces. */
function folded(name: string): string {
  return deburr(nameKey(name)).replace(/[^\p{L}\p{N}]/gu, '') || name
}

const firstName = (name: string): string => folded(name.split(' ')[0] ?? '')

/** Finds whom each draft of one import updates. Nobody is offered to two of them. */
export function namesakesIn(
  { creatures }: World,
  drafts: Draft[],
): (draft: Draft) => { same?: Creature; near?: NearMatch } {
  const known = new Map(creatures.map((one) => [nameKey(one.name), one]))
  const named = new Set(drafts.map((draft) => nameKey(nameOf(draft))))
  const others = creatures.filter(({ name, extra }) => !extra && !named.has(nameKey(name)))
  const byImportedName = Map.groupBy(others, ({ imported }) => nameKey(String(imported?.name ?? '')))
  const byFolded = Map.groupBy(others, ({ name }) => folded(name))
  const party = Map.groupBy(
    others.filter(({ kind }) => kind === 'pc'),
    ({ name }) => firstName(name),
  )
  const offered = new Set<Creature>()
  const offer = (group: Creature[] | undefined, likely: boolean): NearMatch | undefined => {
    const [creature, second] = group?.filter((one) => !offered.has(one)) ?? []
    if (!creature || second) return undefined
    offered.add(creature)
    return { creature, likely }
  }
  const near = new Map<Draft, NearMatch | undefined>()
  const unknown = drafts.filter((draft) => nameOf(draft) !== '' && !known.has(nameKey(nameOf(draft))))
  // The surest signs go first, so that a guess cannot take somebody whom a later row names better.
  const signs: ((name: string, draft: Draft) => NearMatch | undefined)[] = [
    // A monster that was given a name of its own is no longer the one in the book.
    (name, { monster }) => offer(byImportedName.get(nameKey(name)), !monster),
    (name) => offer(byFolded.get(folded(name)), true),
    // "Mira" may be Mira Vale, but Mira Stone is not.
    (name, { monster }) =>
      monster
        ? undefined
        : offer(
            party.get(firstName(name))?.filter((one) => !one.name.includes(' ') || !name.includes(' ')),
            false,
          ),
  ]
  for (const sign of signs)
    for (const draft of unknown) near.set(draft, near.get(draft) ?? sign(nameOf(draft), draft))
  return (draft) => ({ same: known.get(nameKey(nameOf(draft))), near: near.get(draft) })
}
