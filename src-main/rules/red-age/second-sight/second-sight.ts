import { z } from 'zod'
import { command } from '../../core/engine/command'
import { LIMITS } from '../../core/basics/limits'
import { outsideOdds, now, refuse, type Rule } from '../../core/engine/rule'
import { say, title } from '../../core/engine/narrate'
import { name, who } from '../../core/basics/values'
import { capitalised, percent } from '../../core/basics/words'
import { beginEffect } from '../../effects/effects'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { checkParts, checkText } from '../../odds/forecast'
import { need } from '../../creatures/fields'
import { invoke } from '../casting/invocation'
import { mustBeAbleToAct } from '../character/conditions'
import { power } from '../character/mana'
import { beginSight, gnosisRoll, influxSave, openMind, sightOf } from './open-mind'
import { dryRun } from '../../odds/dry-run'
import { summariseCast } from '../casting/cast-odds'
import { changeSheet, character, restKind, type Character } from '../character/sheet'
import { describeSpell } from '../casting/spellbook'
import { tellVerdict } from '../casting/verdict'
import { checkCast, castOptions, planCast, type Casting } from '../casting/plan'

const sightArgs = z.object({
  who,
  depth: z.enum(['look', 'examine', 'open', 'study']).default('look'),
  subject: name.default('the subject'),
  /** The subject's: an effect has a Power, a being a level. */
  power: power.optional(),
  level: z.int().min(0).max(LIMITS.level).optional(),
  gnosis: z.int().min(-100).max(100).optional(),
  /** How long a study takes. */
  rest: restKind.default('short'),
  shortOfMana: castOptions.shape.shortOfMana,
})
type SightArgs = z.infer<typeof sightArgs>

const EXAMINED = 'The GM tells its Power or rough level, aspects, anchor, age, integrity and permanence'

interface Sight {
  seer: Character
  /** Null when the Sight is up already and nothing need be cast. */
  casting: Casting | null
  strength: number
}

function* plan(args: SightArgs): Rule<Sight> {
  const { id } = yield* character(args.who)
  const deep = args.depth === 'open' || args.depth === 'study'
  if (deep && (args.power === undefined) === (args.level === undefined))
    yield* refuse('bad-input', 'Give either the Power of the effect or the level of the being.')
  if (args.gnosis !== undefined) yield* changeSheet(id, { gnosis: args.gnosis })
  if (deep) yield* need(id, 'gnosis', 0)
  const seer = yield* character(id)
  const spell = { ...describeSpell(seer, 'Second Sight'), power: args.depth === 'study' ? 1 : 0 }
  const isUp = (args.depth === 'examine' || args.depth === 'open') && sightOf(yield* now(), id)
  const casting = isUp
    ? null
    : yield* planCast(id, [spell], castOptions.parse({ shortOfMana: args.shortOfMana }))
  return { seer, casting, strength: args.power ?? Math.floor((args.level ?? 0) / 2) }
}

function* look({ seer: { id }, casting, strength }: Sight, { depth, subject, rest }: SightArgs): Rule {
  const study = {
    label: `Studying ${subject}`,
    kind: 'spell',
    targets: [id],
    source: id,
    until: `through the next ${capitalised(rest)} Rest`,
    data: { kind: 'study', rest, strength },
  } satisfies Parameters<typeof beginEffect>[0]
  const cast =
    casting &&
    (yield* invoke(casting, (): Rule<unknown> => (depth === 'study' ? beginEffect(study) : beginSight(id))))
  const sees = !cast || cast.effect !== null
  if (sees && depth === 'examine') yield* say(EXAMINED, { who: id })
  if (sees && depth === 'open') {
    const { words, overwhelmed } = yield* openMind(id, strength)
    yield* tellVerdict(id, cast?.payments ?? [], { text: words, tone: overwhelmed ? 'warn' : 'good' })
  } else if (cast) yield* tellVerdict(id, cast.payments)
}

export const secondSight = command(
  'second-sight',
  sightArgs.shape,
  function* (args): Rule {
    const seer = yield* character(args.who)
    const { subject } = args
    const words = {
      look: 'uses Second Sight',
      examine: `examines ${subject}`,
      open: `opens their mind to ${subject}`,
      study: `begins to study ${subject}`,
    }
    yield* title(`${seer.name} ${words[args.depth]}`, seer.id)
    const sight = yield* plan(args)
    if (sight.casting) yield* checkCast(sight.casting)
    else yield* mustBeAbleToAct(seer)
    yield* outsideOdds('Second Sight', look(sight, args))
  },
  (args, _, start) => {
    const {
      result: { seer, casting, strength },
      after,
    } = dryRun(start, plan(args))
    const cost = casting
      ? summariseCast(after, casting)
      : { summary: 'The Sight is up: no cost', details: [], bars: [], notes: [] }
    if (args.depth === 'look') return cost
    if (args.depth === 'examine') return { ...cost, notes: [EXAMINED, ...cost.notes] }
    const answers = enumerate(after, () => gnosisRoll(seer.id, seer.sheet.gnosis ?? 0))
    const influx = enumerate(after, () => influxSave(seer, strength))
    const risks = cost.bars.filter(({ tone, chance }) => tone !== 'good' && chance > 0)
    return {
      summary: cost.summary,
      details: [
        ...cost.details,
        [
          ...answers.rolls.map(checkText),
          ...influx.rolls.map((save) => `${checkText(save)} (${checkParts(save)})`),
        ].join(' · '),
      ],
      bars: [...answers.marks]
        .sort(([a], [b]) => parseInt(b) - parseInt(a))
        .map(([label, chance]) => ({
          label: `for ${label}`,
          chance,
          tone: parseInt(label) > 1 ? 'good' : parseInt(label) > 0 ? 'plain' : 'warn',
        })),
      notes: [
        `Risk to the seer: ${[
          `${percent(chanceOf(influx, 'overwhelmed'))} overwhelmed (5 Spirit Fatigue)`,
          ...risks.map(({ label, chance }) => `${percent(chance)} ${label}`),
        ].join(' · ')}`,
        ...cost.notes,
      ],
    }
  },
)
