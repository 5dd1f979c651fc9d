import { z } from 'zod'
import { command } from '../core/engine/command'
import { LIMITS } from '../core/basics/limits'
import { among, phrase } from '../core/journal/phrase'
import { context, now, refuse, secretly, type Rule } from '../core/engine/rule'
import { say, title } from '../core/engine/narrate'
import { count, name, sheetValues, text, whole, type SheetValues } from '../core/basics/values'
import { listed, nameKey } from '../core/basics/words'
import type { Creature, Fight } from '../core/world/world'
import { averageHitPoints, parseHitDice, rollHitPoints } from '../dice/hit-dice'
import { valuesLike } from '../party/copies'
import { addCreature, changeCreature } from '../creatures/creatures'
import { inIsolation } from '../party/in-isolation'
import { setValues } from '../party/set-values'
import { secretIfPrepared, fight, fightName } from './fights'
import { groupText, parseGroup } from './group-names'
import { readNpcLine } from './npc-line'
import { join } from './order'

const npcGroup = z.strictObject({
  /** May hold the count, as in "6 × Ghoul", unless `amount` gives it, and numbers, as in "Ghoul hp 13". */
  name: text.trim().min(1),
  amount: count.optional(),
  like: name.optional(),
  /** Passes over a creature of the campaign with the same name. */
  from: z.literal('library').optional(),
  /** Each one's sheet. Those of a library creature are copied here before the command is stored. */
  values: sheetValues.optional(),
  hitPoints: z.enum(['average', 'rolled']).default('average'),
  maxHp: count.min(1).optional(),
  /** One for each, where they differ. */
  eachMaxHp: z.array(count.min(1)).max(LIMITS.targets).optional(),
  modifier: z.int().min(-100).max(100).optional(),
  initiative: whole.optional(),
  /** They share one initiative. */
  grouped: z.boolean().default(false),
  hidden: z.boolean().default(false),
})
type NpcGroup = z.infer<typeof npcGroup>

function* unusedNames(stem: string, amount: number): Rule<string[]> {
  const taken = new Set((yield* now()).creatures.map((one) => nameKey(one.name)))
  const names = amount === 1 && !taken.has(nameKey(stem)) ? [stem] : []
  for (let number = amount === 1 ? 2 : 1; names.length < amount; number++) {
    const numbered = `${stem.slice(0, LIMITS.name - 5)} ${number}`
    if (!taken.has(nameKey(numbered))) names.push(numbered)
  }
  return names
}

/** The model's values, under any that the GM typed. A name, a role and secrecy are the command's to say. */
function* valuesOf(group: NpcGroup): Rule<SheetValues> {
  const model = group.values ?? (group.like ? yield* valuesLike(group.like) : {})
  const values = Object.fromEntries(
    Object.entries(model).filter(([key]) => !['name', 'kind', 'hidden'].includes(key)),
  )
  const hitDice = parseHitDice(values.hitDice)
  const maxHp = group.maxHp ?? values.maxHp ?? (hitDice && averageHitPoints(hitDice))
  return { ...values, maxHp, initiative: group.modifier ?? values.initiative ?? null }
}

function* addGroup(within: Fight, group: NpcGroup, names: readonly string[]): Rule<Creature[]> {
  const values = yield* valuesOf(group)
  const rolled = group.hitPoints === 'rolled' && group.maxHp === undefined
  const hitDice = rolled ? parseHitDice(values.hitDice) : null
  const added: Creature[] = []
  for (const [index, called] of names.entries()) {
    const npc = yield* addCreature({ name: called, kind: 'npc', extra: true, hidden: group.hidden })
    added.push(npc)
    const maxHp = group.eachMaxHp?.[index]
    yield* secretly(inIsolation(npc, setValues(npc.id, maxHp ? { ...values, maxHp } : values)))
    if (hitDice) yield* changeCreature(npc.id, { maxHp: yield* secretly(rollHitPoints(npc.id, hitDice)) })
    yield* secretIfPrepared(
      within,
      join(within, npc.id, group.initiative, group.grouped ? added[0]?.id : undefined),
    )
  }
  if (rolled && !hitDice && values.maxHp !== null)
    yield* say('Hit points are not rolled, as the sheet has no Hit Dice.', {
      who: added[0]?.id,
      tone: 'warn',
      audience: 'gm',
    })
  return added
}

export function* addGroups(within: Fight, groups: readonly NpcGroup[]): Rule {
  const stems = new Map<Creature, string>()
  for (const group of groups) {
    const { amount, stem: line } =
      group.amount === undefined ? parseGroup(group.name) : { amount: group.amount, stem: group.name }
    if (amount < 1 || amount > LIMITS.targets)
      yield* refuse('bad-input', `Add from 1 to ${LIMITS.targets} NPCs at a time.`)
    const { name: stem, values } =
      group.like || group.values ? { name: line } : readNpcLine(line, (yield* context()).rules.fields)
    if (stem === '' || stem.length > LIMITS.name)
      yield* refuse('bad-input', `A name needs 1 to ${LIMITS.name} characters.`)
    for (const npc of yield* addGroup(within, { values, ...group }, yield* unusedNames(stem, amount)))
      stems.set(npc, amount === 1 ? npc.name : stem)
  }
  const arrival = among([...stems.keys()], (seen) => {
    const alike = [...Map.groupBy(seen, (npc) => stems.get(npc) ?? '')]
    const names = listed(alike.map(([stem, { length }]) => groupText({ amount: length, stem })))
    return `${names} ${seen.length === 1 ? 'joins' : 'join'}`
  })
  yield* secretIfPrepared(within, title(phrase`${arrival} ${fightName(within)}`))
}

export const npcGroups = z.array(npcGroup).max(LIMITS.targets)

export const npcCommands = [
  command('add-npcs', { fight: name.optional(), ...npcGroup.shape }, function* (args): Rule {
    yield* addGroups(yield* fight(args.fight), [args])
  }),
  command('add-groups', { fight: name.optional(), groups: npcGroups.min(1) }, function* (args): Rule {
    yield* addGroups(yield* fight(args.fight), args.groups)
  }),
] as const
