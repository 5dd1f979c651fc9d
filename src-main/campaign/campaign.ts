import { randomUUID } from 'node:crypto'
import type { Action, KeptAnswers, OpenAction } from '../api/actions'
import type { Reply } from '../api/play'
import { Problem } from '../api/problem'
import type { Run } from '../rules/core/engine/drive'
import { misfit } from '../rules/core/engine/requests'
import type { RuleSet } from '../rules/core/engine/rule-set'
import type { RulesId, World } from '../rules/core/world/world'
import { ruleSets } from '../rules/rule-sets'
import { createFile } from '../store/file'
import { Store, type Origin } from '../store/store'
import { appended, layDownSnapshots, presentAt, redone, rewound, undone, type Present } from './history'
import { worldAt } from './replay'
import { appAnswer, calledDamage, resolve, typedAnswer, type Sources } from './resolve'
import { stream } from './seeded-dice'

export type Question = Extract<Run, { status: 'asking' }> & {
  action: Action
  lastOwn: KeptAnswers[number] | undefined
}

/** An open campaign: it resolves actions, and changes its memory only once they are on disk. */
export class Campaign {
  readonly rules: RuleSet
  private past: { entry: number; revision: number; world: World; replayed: number } | null = null

  private constructor(
    readonly store: Store,
    readonly origin: Origin,
    private current: Present,
  ) {
    this.rules = ruleSets[origin.rules]
  }

  /** Never overwrites. */
  static create(
    path: string,
    { rules, name, seed = randomUUID() }: { rules: RulesId; name: string; seed?: string },
  ): Campaign {
    createFile(path, { rules, name, seed })
    return Campaign.open(path)
  }

  static from(store: Store): Campaign {
    return store.read(() => {
      const { rules, name, seed, rulings, ...position } = store.load()
      const origin = { rules, name, seed, rulings }
      return new Campaign(store, origin, presentAt(store, origin, position))
    })
  }

  /** A campaign that is read-only, or in use elsewhere, opens all the same and refuses changes. */
  static open(path: string): Campaign {
    const store = Store.open(path, { prove: layDownSnapshots })
    try {
      return Campaign.from(store)
    } catch (error) {
      store.close()
      throw error
    }
  }

  get present(): Present {
    return this.current
  }

  get world(): World {
    return this.current.world
  }

  /** The world after a live entry, and how far that lies from its snapshot. */
  after(entry: number): Pick<Present, 'world' | 'sinceSnapshot'> {
    const { head, revision, world, sinceSnapshot } = this.current
    if (entry === head) return { world, sinceSnapshot }
    if (this.past?.entry !== entry || this.past.revision !== revision)
      this.past = { entry, revision, ...worldAt(this.store, this.origin, entry) }
    return { world: this.past.world, sinceSnapshot: this.past.replayed }
  }

  /** The campaign as it stood after a live entry. It is only to be looked at. */
  asOf(entry: number): Campaign {
    const { store, origin, current } = this
    const { world, sinceSnapshot } = this.after(entry)
    const past = presentAt(store, origin, { ...current, head: entry, open: null }, [], {
      world,
      replayed: sinceSnapshot,
    })
    return new Campaign(store, origin, { ...past, redo: null })
  }

  /** What the open action is waiting for. */
  question(): Question | null {
    const { open } = this.current
    if (!open) return null
    const { run, used } = resolve({ world: this.world, rules: this.rules }, open, { random: null })
    return run.status === 'asking'
      ? { ...run, action: open.action, lastOwn: used.findLast(({ own }) => own) }
      : null
  }

  act(action: Action, { script }: Pick<Sources, 'script'> = {}): void {
    if (this.question()) throw new Problem('action-open', 'Answer or cancel the open question first.')
    this.pursue({ action, answers: [] }, script)
  }

  answer(reply: Reply): void {
    const { open, draws } = this.current
    const question = this.question()
    if (!open || !question) throw new Problem('no-question', 'No question is open.')
    const { key, request, lastOwn } = question
    if (reply.type === 'cancel') return this.commit((from) => ({ ...from, open: null }))
    if (reply.type === 'roll-the-rest')
      return this.pursue({ ...open, action: { ...open.action, roller: 'app' } })
    if (reply.type === 'back') {
      const answers = open.answers.filter((one) => one.key !== lastOwn?.key)
      return this.commit((from) => ({ ...from, open: { ...open, answers } }))
    }
    const answer =
      typedAnswer(reply, request) ?? appAnswer(request, 'app', stream(`${this.origin.seed}/one`, draws + 1))
    if (!answer) throw new Problem('bad-answer', 'This needs a choice.')
    const problem = misfit(request, answer)
    if (problem) throw new Problem('bad-answer', `${problem}.`)
    const answers = [...open.answers, { key, answer, own: reply.type !== 'roll-this' }]
    const damage = reply.type === 'total' && reply.damage
    this.pursue({ ...open, answers }, damage ? calledDamage(request, damage) : undefined)
  }

  /** With a question open, that is what it takes back. */
  undo(): void {
    if (this.question()) return this.answer({ type: 'cancel' })
    const [last] = this.current.recent
    if (!last) throw new Problem('nothing-to-undo', 'There is nothing to undo.')
    this.commit((from) => undone(this.store, this.origin, from, last))
  }

  redo(): void {
    const { redo } = this.current
    if (this.question()) throw new Problem('action-open', 'Answer or cancel the open question first.')
    if (!redo) throw new Problem('nothing-to-redo', 'There is nothing to redo.')
    this.commit((from) => redone(this.store, this.origin, from, redo))
  }

  /** Several actions in one transaction: if any fails, none happened. */
  atomically<Value>(work: () => Value): Value {
    const before = this.current
    try {
      return this.store.write(work)
    } catch (error) {
      this.current = before
      this.past = null
      throw error
    }
  }

  /** Throws away snapshots that a check found wrong, and whatever was worked out from them. */
  discardSnapshots(entries: readonly number[]): void {
    this.commit((from) => {
      for (const entry of entries) this.store.snapshots.discard(entry)
      return rewound(this.store, this.origin, from)
    })
  }

  close(): void {
    this.store.close()
  }

  /** Takes an action as far as its answers go, with a stream of dice that nothing has used. */
  private pursue(open: OpenAction, script?: Sources['script']): void {
    const draws = this.current.draws + 1
    const { run, completed, used, spare } = resolve({ world: this.world, rules: this.rules }, open, {
      random: stream(this.origin.seed, draws),
      script,
    })
    if (run.status === 'refused')
      throw new Problem(run.refusal.code, run.refusal.message, run.refusal.overridable)
    this.commit((from) => {
      if (run.status === 'asking') return { ...from, draws, open: { ...open, answers: [...used, ...spare] } }
      return appended(
        this.store,
        { ...from, draws },
        { action: completed, answers: used, events: run.events, world: run.world },
      )
    })
  }

  /** One transaction. Memory takes what `change` gives only once that is on the disk. */
  commit(change: (from: Present) => Present): void {
    this.current = this.store.write(() => {
      const next = { ...change(this.current), revision: this.current.revision + 1 }
      this.store.savePosition(next)
      return next
    })
  }
}
