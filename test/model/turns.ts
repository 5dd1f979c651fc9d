import assert from 'node:assert/strict'
import { isDown } from '../../src-main/rules/creatures/creatures'

/** Watches one round from outside the rules: who was there throughout, and who has had a turn. */
export class TurnWatch {
  round = null

  /** After an undo, a redo or a correction, the round is no longer one that was seen whole. */
  forget() {
    this.round = null
    this.key = null
  }

  see({ world, rules }, commandType) {
    const fight = world.fights.find(({ status }) => status === 'running')
    if (!fight) return this.forget()
    const able = fight.slots.flatMap(({ creature }) =>
      world.creatures
        .filter((one) => one.id === creature && !isDown({ world, rules }, one))
        .map(({ id }) => id),
    )
    const turn = fight.slots.find(({ id }) => id === fight.turn)?.creature
    const key = `${fight.id} ${fight.round}`
    if (this.round) this.round.owed = this.round.owed.filter((id) => able.includes(id))
    if (key !== this.key) {
      const following = this.key === `${fight.id} ${fight.round - 1}`
      if (following && this.round) assert.deepEqual(this.round.owed, [], 'a turn was skipped')
      this.round = following ? { owed: able, had: [], turn: null } : null
      this.key = key
    }
    if (!this.round || !turn || turn === this.round.turn) return
    // Stepping in takes up a turn that was put off, and the one it interrupts resumes.
    if (commandType === 'act-now')
      this.round.had = this.round.had.filter((id) => id !== turn && id !== this.round.turn)
    assert.ok(!this.round.had.includes(turn), 'a turn was repeated')
    this.round = { owed: this.round.owed.filter((id) => id !== turn), had: [...this.round.had, turn], turn }
  }
}
