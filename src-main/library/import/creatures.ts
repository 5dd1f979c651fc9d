import { Problem } from '../../api/problem'
import { tryDraft } from '../../campaign/roster/trial'
import { readRoster } from '../../roster/read'
import type { RulesId } from '../../rules/core/world/world'
import { freshValues } from '../../rules/party/copies'
import { blankCampaign } from '../blank-campaign'
import type { Item } from '../kinds'
import type { Found, InputFile, Progress } from './found'

/** Any roster or stat blocks, as the creatures that importing them into a campaign would make. */
export async function readCreatures(file: InputFile, rules: RulesId, progress?: Progress): Promise<Found> {
  const { drafts, problems, warnings } = await readRoster(file, { rules, preview: true })
  const problemsOf = Map.groupBy(problems, ({ draft }) => draft)
  const [fatal] = problemsOf.get(undefined) ?? []
  if (fatal) throw new Problem('bad-file', `${file.name}: ${fatal.message}`)

  const blank = blankCampaign(rules)
  const creatures: Item<'creatures'>[] = []
  const faults: string[] = []
  for (const [index, draft] of drafts.entries()) {
    progress?.(index / drafts.length)
    const { after, refusals } = tryDraft(blank, draft, undefined)
    const [made] = after.creatures
    const [refusal] = refusals.values()
    const fault =
      problemsOf.get(draft.id)?.[0]?.message ?? (refusal && `${made?.name.slice(0, 60)}: ${refusal}`)
    if (fault) faults.push(fault)
    else if (made)
      creatures.push({ name: made.name, rules, values: freshValues({ ...blank, world: after }, made) })
  }
  return { contents: { creatures }, warnings, faults }
}
