/** A turn stays with the creature and the round that it was played in, whoever a correction fells or spares. */
import { z } from 'zod'
import { id } from '../core/basics/values'
import type { Fight, Slot } from '../core/world/world'

const turn = z.object({ who: id, round: z.int() })
export type Turn = z.infer<typeof turn>

/** What an action that moves the turn on keeps. */
export const turnPassed = z.object({ ended: turn.nullable(), began: turn.nullable() })

/** `about` names what else the passing rests on, such as a creature that leaves, which one action can do to several. */
export function turnKey(fightId: string, about?: string): string {
  return ['turn', fightId, about].filter(Boolean).join(' ')
}

/** What a slot adds to the order of play. To change who is surprised is to change that order. */
export function placeKey({ creature, surprised }: Slot): string[] {
  return creature ? [surprised ? `${creature} surprised` : creature] : []
}

export function isTurnKey(key: string, fightId: string): boolean {
  return `${key} `.startsWith(`${turnKey(fightId)} `)
}

export function presentTurn({ slots, turn, round }: Fight): Turn | null {
  const slot = slots.find(({ id }) => id === turn)
  const who = slot?.creature ?? slot?.left
  return who ? { who, round } : null
}

export function sameTurn(one: Turn | null, other: Turn | null): boolean {
  return one?.who === other?.who && one?.round === other?.round
}

export function isToCome({ slots, round }: Fight, wanted: Turn): boolean {
  const slot = slots.find(({ creature }) => creature === wanted.who)
  return !!slot && round <= wanted.round && slot.reached < wanted.round
}
