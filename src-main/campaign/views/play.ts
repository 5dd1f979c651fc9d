import type { CampaignView, FightView, Line, QuestionView, Rulebook } from '../../api/views'
import { damageType } from '../../rules/core/basics/damage-types'
import { memo } from '../../rules/core/basics/memo'
import { KNOWN_TAGS } from '../../rules/core/basics/tags'
import { isIncidental } from '../../rules/core/engine/audience'
import { callableAs } from '../../rules/core/engine/called'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import { entryText } from '../../rules/core/journal/lines'
import { bonusType } from '../../rules/core/world/bonus-types'
import type { Fight } from '../../rules/core/world/world'
import { isReminder } from '../../rules/effects/effects'
import { challengeOf } from '../../rules/encounter/experience'
import { checkParts, checkText, rollAgainst } from '../../rules/odds/forecast'
import { clockText } from '../../rules/time/dates'
import { runningFight } from '../../rules/time/moment'
import { digest } from '../../store/backup-folder'
import type { Campaign, Question } from '../campaign'
import { setAside } from '../corrections/set-aside'
import { rollerOf } from '../resolve'
import { effectView } from './creatures'
import { creatureViews } from './kept-creatures'
import { calendarView, comingUp, reminders } from './dates'
import { entryView } from './entries'
import { xpOfferView } from './xp-offer'

const fightView = memo(({ id, name, status, round, turn, slots }: Fight): FightView => {
  return {
    id,
    name,
    status,
    round,
    challenge: null,
    turn: slots.find((slot) => slot.id === turn)?.creature ?? null,
    order: slots.flatMap(({ id: slot, creature, initiative, waiting, note, reached, surprised }) =>
      creature
        ? [
            {
              creature,
              initiative,
              waiting,
              note,
              acted: status !== 'prepared' && reached >= round && slot !== turn,
              surprised: round === 0 && !!surprised,
            },
          ]
        : [],
    ),
  }
})

export function questionView(
  { key, request, world, events, action }: Pick<Question, 'key' | 'request' | 'world' | 'events' | 'action'>,
  canGoBack: boolean,
): QuestionView {
  return {
    key,
    request,
    name: world.creatures.find(({ id }) => id === request.who)?.name ?? null,
    summary: request.kind === 'roll' ? checkText(request) : request.label,
    detail: request.kind === 'roll' ? checkParts(request) : '',
    calledSummary: request.kind === 'roll' ? rollAgainst(request) : request.label,
    callable: request.kind === 'roll' ? callableAs(request) : null,
    called: rollerOf(action, request, world) === 'called',
    soFar: entryText(events),
    canGoBack,
  }
}

/** The latest check, unless time has passed since. */
function lastCheck({ world, present }: Campaign): CampaignView['lastCheck'] {
  const entry = present.recent.find(({ kind }) => kind === 'check')
  if (entry?.clock !== world.clock) return null
  const failed = entry.events.flatMap((event) =>
    event.type === 'judged' && event.tone === 'bad' ? (event.who ?? []) : [],
  )
  return { title: entry.title, failed }
}

function turnStart({ world, present }: Campaign): Line[] {
  const turn = runningFight(world)?.turn
  const opening = turn
    ? present.recent.find(({ events }) =>
        events.some((event) => event.type === 'fight-changed' && event.set.turn === turn),
      )
    : undefined
  const events = opening?.events ?? []
  // The line that announces a follow-up is left out, as the follow-up itself is shown.
  const due = events.filter(
    (event, place) => isIncidental(event) && events[place - 1]?.type !== 'follow-up-queued',
  )
  return entryText([...events.filter(({ type }) => type === 'titled'), ...due]).lines
}

export function campaignView(campaign: Campaign): CampaignView {
  const { world, rules, present } = campaign
  const [last] = present.recent
  const question = campaign.question()
  const creatures = creatureViews(campaign)
  const gone = creatures.filter(({ status, down }) => status !== 'active' || down)
  return {
    id: digest(`${campaign.origin.seed} ${campaign.origin.name}`),
    path: campaign.store.path,
    name: world.name,
    rules: world.rules,
    revision: present.revision,
    clock: world.clock,
    time: clockText(world, world.clock),
    calendar: calendarView(world),
    reminders: reminders(world),
    session: world.session,
    roller: world.roller,
    lastCheck: lastCheck(campaign),
    rulings: world.rulings,
    undo: question
      ? `${entryText(question.events).title ?? 'the open action'} (unfinished)`
      : (last?.title ?? null),
    redo: question ? null : (present.redo?.title ?? null),
    revisit: null,
    setAside: setAside(campaign),
    creatures,
    scene: world.effects
      .filter((effect) => effect.kind === 'zone' || (effect.targets.length === 0 && !isReminder(effect)))
      .map((effect) => effectView({ world, rules }, effect)),
    fights: world.fights.map((fight) =>
      fight.status === 'prepared'
        ? { ...fightView(fight), challenge: challengeOf({ world, rules }, fight) }
        : fightView(fight),
    ),
    comingUp: comingUp(campaign, new Set(gone.map(({ id }) => id))),
    turnStart: turnStart(campaign),
    followUps: world.followUps.map(({ id, label, cause, who, verb }) => ({ id, label, cause, who, verb })),
    xpOffer: xpOfferView(campaign),
    question: question && questionView(question, question.lastOwn !== undefined),
    entries: present.recent.map((entry) => entryView(entry, world)),
    overview: rules.overview(world),
  }
}

export function rulebook({
  id,
  name,
  fields,
  conditions,
  stats,
  saves,
  rulings,
  reference,
}: RuleSet): Rulebook {
  return {
    id,
    name,
    fields: fields
      .filter(({ onlyCopied }) => !onlyCopied)
      .map(({ key, label, group, input }) => ({ key, label, group, input })),
    conditions,
    stats,
    saves,
    damageTypes: damageType.options,
    tags: KNOWN_TAGS,
    bonusTypes: bonusType.options,
    rulings,
    reference,
  }
}
