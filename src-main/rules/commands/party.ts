import { z } from 'zod'
import { command } from '../core/engine/command'
import { emit, refuse, secretly, type Rule } from '../core/engine/rule'
import { title } from '../core/engine/narrate'
import { name, sheetValues as values, who } from '../core/basics/values'
import { claimName } from '../party/common-fields'
import { addCreature, creature } from '../creatures/creatures'
import { removeCreature, setStatus } from '../encounter/departures'
import { importCharacters } from '../party/import'
import { editText, setValues } from '../party/set-values'
import { levelUp } from '../party/level-up'
import { xpCommands } from '../party/xp'

const kind = z.enum(['pc', 'npc'])

const addCharacter = command(
  'add-character',
  { name, kind: kind.default('pc'), values: values.default({}) },
  function* (args): Rule {
    yield* claimName(args.name, null)
    const added = yield* addCreature({
      name: args.name,
      kind: args.kind,
      hidden: args.values.hidden === true,
    })
    yield* secretly(setValues(added.id, args.values))
    yield* title(`${added.name} ${args.kind === 'pc' ? 'joins the party' : 'is added'}`, added.id)
  },
)

const editCharacter = command('edit-character', { who, values }, function* (args): Rule {
  const { id } = yield* creature(args.who)
  const edits = yield* setValues(id, args.values)
  const { name } = yield* creature(id)
  const [first, second] = edits
  if (!first) return yield* refuse('no-change', `That changes nothing about ${name}.`)
  const heading = title(second ? `${name} is edited` : `${name}: ${first.field.label} changed`, id)
  yield* edits.every(({ field }) => field.private) ? secretly(heading) : heading
  for (const edit of edits) {
    yield* emit(
      { type: 'overrode', who: id, text: `Set directly: ${editText(edit)}` },
      edit.field.private ? 'gm' : undefined,
    )
  }
})

const STATUS_WORDS = { active: 'is back in play', retired: 'retires', dead: 'dies' } as const

const setStatusCommand = command(
  'set-status',
  { who, status: z.enum(['active', 'retired', 'dead']) },
  function* (args): Rule {
    const { id, name, status } = yield* creature(args.who)
    if (status === args.status) yield* refuse('no-change', `${name} is already ${status}.`)
    yield* title(`${name} ${STATUS_WORDS[args.status]}`, id)
    yield* setStatus(id, args.status)
  },
)

const removeCharacter = command('remove-character', { who }, function* (args): Rule {
  const { id, name } = yield* creature(args.who)
  yield* title(`${name} is removed`, id)
  yield* removeCreature(id)
})

export const partyCommands = [
  addCharacter,
  editCharacter,
  levelUp,
  ...xpCommands,
  importCharacters,
  setStatusCommand,
  removeCharacter,
] as const
