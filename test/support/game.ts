import { perform } from '../../src-main/rules/core/engine/perform'
import { misfit } from '../../src-main/rules/core/engine/requests'
import { scriptedAnswers } from '../../src-main/rules/core/engine/script'
import { newWorld } from '../../src-main/rules/core/world/world'
import { effectsOn } from '../../src-main/rules/effects/effects'
import { forecast } from '../../src-main/rules/odds/forecast'
import { findCreatures } from '../../src-main/rules/creatures/creatures'

/** The rules alone, with scripted dice: no file and no window. */
export class Game {
  rules
  world
  /** Those of the last command. */
  events = []

  constructor(rules) {
    this.rules = rules
    this.world = newWorld(rules.id, 'Test')
  }

  /** Runs a script line. Every die must be given and used; a choice left out takes its suggestion. */
  attempt({ dice = [], choices = [], override = false, secret, ...command }) {
    const script = scriptedAnswers(dice, choices)
    const run = perform(
      { world: this.world, rules: this.rules, override },
      command,
      {
        answer(request) {
          const given =
            script.next(request) ?? (request.kind === 'choice' ? { value: request.form.suggested } : null)
          const problem = given ? misfit(request, given) : 'no dice are left'
          if (problem) throw new Error(`${request.label}: ${problem}`)
          return given
        },
      },
      secret,
    )
    if (run.status === 'done') {
      if (script.unused()) throw new Error(`${script.unused()} dice or choices were not asked for`)
      this.world = run.world
      this.events = run.events
    }
    return run
  }

  do(line) {
    const run = this.attempt(line)
    if (run.status !== 'done') throw new Error(`Refused: ${run.refusal.message}`)
    return this
  }

  /** The refusal that a line meets, if any. */
  refusal(line) {
    return this.attempt(line).refusal
  }

  add(name, values = {}, kind = 'pc') {
    return this.do({ type: 'add-character', name, kind, values })
  }

  creature(name) {
    return findCreatures(this.world, name)[0]
  }

  /** A field's value, or what its blank stands for. */
  value(name, key) {
    const field = this.rules.fields.find((one) => one.key === key)
    return (
      field.get(this.world, this.creature(name)) ?? field.derived?.(this.world, this.creature(name)) ?? null
    )
  }

  card(name) {
    return this.rules.card(this.world, this.creature(name))
  }

  /** One number or line of the stat block. */
  fact(name, label) {
    const sections = this.rules.statBlock(this.world, this.creature(name))
    return sections.flatMap(({ lines }) => lines.flat()).find((one) => one.label === label)
  }

  effects(name) {
    return effectsOn(this.world, this.creature(name).id)
  }

  forecast(command) {
    return forecast({ world: this.world, rules: this.rules, override: false }, command)
  }

  /** Everything that the last command said. */
  get told() {
    return this.events.flatMap((event) => event.text ?? []).join('\n')
  }
}
