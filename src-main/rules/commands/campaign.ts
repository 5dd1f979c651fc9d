import { z } from 'zod'
import { command } from '../core/engine/command'
import { context, emit, now, refuse, type Rule } from '../core/engine/rule'
import { say, title } from '../core/engine/narrate'
import { id, name, roller, text, who } from '../core/basics/values'
import { creature } from '../creatures/creatures'
import { LIMITS } from '../core/basics/limits'

const sessionTitle = z.string().trim().max(LIMITS.name)

/** What the GM does about the campaign itself: game sessions, notes, settings. */
export const campaignCommands = [
  command('start-session', { title: sessionTitle.default('') }, function* (args): Rule {
    const session = { number: (yield* now()).session.number + 1, title: args.title, open: true }
    yield* emit({ type: 'campaign-changed', set: { session } })
    yield* title(`Session ${session.number} begins`)
  }),
  command('title-session', { title: sessionTitle }, function* (args): Rule {
    const { session } = yield* now()
    if (!session.open)
      yield* refuse('no-session', 'No game session is under way. Start one to give it a title.')
    yield* emit({ type: 'campaign-changed', set: { session: { ...session, title: args.title } } })
    yield* title(`Session ${session.number} is titled “${args.title}”`)
  }),
  command('end-session', {}, function* (): Rule {
    const { session } = yield* now()
    if (!session.open) yield* refuse('no-session', 'No game session is under way.')
    yield* emit({ type: 'campaign-changed', set: { session: { ...session, open: false } } })
    yield* title(`Session ${session.number} ends`)
  }),
  command('note', { text: text.trim().min(1), who: who.optional() }, function* (args): Rule {
    const about = args.who ? yield* creature(args.who) : null
    yield* title(about ? `Note on ${about.name}` : 'Note', about?.id)
    yield* say(args.text, { who: about?.id, audience: 'all' })
  }),
  command('rename-campaign', { name }, function* (args): Rule {
    yield* emit({ type: 'campaign-changed', set: { name: args.name } })
    yield* title(`The campaign is named ${args.name}`)
  }),
  command('set-dice', { to: roller }, function* ({ to }): Rule {
    yield* emit({ type: 'campaign-changed', set: { roller: to } })
    yield* title(
      { app: 'The app rolls the dice', typed: 'Dice are typed in', called: 'Players call their totals' }[to],
    )
  }),
  command('set-ruling', { id, value: z.union([id, z.int()]) }, function* ({ id, value }): Rule {
    const ruling = (yield* context()).rules.rulings.find((one) => one.id === id)
    if (!ruling?.setting) return yield* refuse('no-setting', `"${id}" is not a ruling that can be changed.`)
    const { setting, topic } = ruling
    const words =
      setting.type === 'choice'
        ? setting.options.find((option) => option.value === value)?.label
        : typeof value === 'number' &&
          value >= setting.min &&
          value <= setting.max &&
          `${value} ${setting.unit}`
    if (!words) {
      const allowed =
        setting.type === 'choice'
          ? setting.options.map((option) => option.value).join(' or ')
          : `${setting.min} to ${setting.max}`
      return yield* refuse('bad-input', `${topic} cannot be "${value}": it takes ${allowed}.`)
    }
    yield* title(`Ruling changed: ${topic}`)
    yield* emit({ type: 'ruling-set', id, value })
    yield* say(`From now on: ${words}`, { ruling: ruling.id })
  }),
] as const
