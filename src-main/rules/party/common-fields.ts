import { LIMITS } from '../core/basics/limits'
import { context, now, refuse, type Rule } from '../core/engine/rule'
import type { RuleSet } from '../core/engine/rule-set'
import { roller, sum, type Scalar } from '../core/basics/values'
import { sameName } from '../core/basics/words'
import type { Creature } from '../core/world/world'
import { allEffectsOn } from '../effects/effects'
import { changeCreature } from '../creatures/creatures'
import { numberInput } from '../creatures/fields'
import type { Field, FieldInput } from '../core/engine/field'

function own(
  key: keyof Omit<Creature, 'id' | 'sheet' | 'imported' | 'known'>,
  label: string,
  group: string,
  input: FieldInput,
): Field {
  return {
    key,
    label,
    group,
    input,
    get: (_, subject) => subject[key],
    set: ({ id }, value) => changeCreature(id, { [key]: value }),
  }
}

export function* claimName(name: string, forId: string | null): Rule {
  if (name === '' || name.length > LIMITS.name)
    yield* refuse('bad-input', `A name needs 1 to ${LIMITS.name} characters.`)
  if ((yield* now()).creatures.some((other) => other.id !== forId && sameName(other.name, name))) {
    yield* refuse('name-taken', `Somebody is already called ${name}.`)
  }
}

function* rename({ id }: Creature, value: Scalar): Rule {
  const name = String(value).trim()
  yield* claimName(name, id)
  yield* changeCreature(id, { name })
}

function* setHitPoints(subject: Creature, value: Scalar): Rule {
  const { world, rules } = yield* context()
  const points = rules.hitPoints(world, subject)
  if (typeof value !== 'number') return
  if (points)
    yield* changeCreature(subject.id, { wounds: Math.max(0, subject.wounds + points.current - value) })
  else yield* changeCreature(subject.id, { maxHp: Math.max(1, value), wounds: Math.max(0, 1 - value) })
}

/** A rule set's fields between those that every creature has. Hit points come late, as they rest on the others. */
export function withCommonFields({
  fields,
  hitPoints,
  total,
}: Pick<RuleSet, 'fields' | 'hitPoints' | 'total'>): Field[] {
  const option = (value: string, label: string): { value: string; label: string } => ({ value, label })
  return [
    { ...own('name', 'Name', 'Character', { type: 'text' }), set: rename, copied: false },
    { ...own('player', 'Player', 'Character', { type: 'text' }), copied: false },
    own('level', 'Level', 'Character', numberInput(0, LIMITS.level)),
    ...fields.filter(({ afterHitPoints }) => !afterHitPoints),
    own('maxHp', 'Maximum hit points', 'In a fight', numberInput(0, LIMITS.number)),
    {
      key: 'hp',
      label: 'Hit points',
      group: 'In a fight',
      input: numberInput(-LIMITS.number, LIMITS.number),
      live: true,
      get: (world, subject) => hitPoints(world, subject)?.current ?? null,
      set: setHitPoints,
    },
    ...fields.filter(({ afterHitPoints }) => afterHitPoints),
    {
      ...own('initiative', 'Initiative modifier', 'In a fight', numberInput(-100, 100)),
      derived(world, subject) {
        // Conditions count in the roll and in `totals`, and not in the sheet's own number.
        const effects = allEffectsOn(world, subject.id).map((effect) => ({ ...effect, conditions: [] }))
        return sum(total({ ...world, effects }, { ...subject, initiative: null }, 'initiative') ?? [])
      },
    },
    {
      ...own('kind', 'Role', 'At the table', {
        type: 'choice',
        options: [option('pc', 'Party'), option('npc', 'NPC')],
      }),
      live: true,
    },
    {
      ...own('roller', 'Dice', 'At the table', {
        type: 'choice',
        options: [
          option('', 'As the campaign'),
          option('app', 'Rolled by the app'),
          option('typed', 'Typed in'),
          option('called', 'Called as totals'),
        ],
      }),
      live: true,
      get: (_, { roller }) => roller ?? '',
      set: ({ id }, value) => changeCreature(id, { roller: roller.safeParse(value).data ?? null }),
    },
    { ...own('hidden', 'Hidden from players', 'At the table', { type: 'flag' }), live: true, private: true },
    {
      ...own('notes', 'Private notes', 'At the table', { type: 'text', long: true }),
      live: true,
      copied: true,
      private: true,
    },
  ]
}
