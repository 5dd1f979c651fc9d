import { once } from 'es-toolkit'
import type { Component, VNodeProps } from 'vue'
import { firstScreen } from './paint'

export type DialogComponent = new (...args: never[]) => { $props: object }
type PropsOf<Shown extends DialogComponent> = Omit<InstanceType<Shown>['$props'], keyof VNodeProps>

/**
 * A component whose root is an AppDialog, and then its props. `() => import(…)` loads it on first use, which will not do
 * for one that a key opens to be typed in: until it came, the letters would be lost. Import that one, or use `preloaded`.
 */
export type DialogArguments<Shown extends DialogComponent> = [
  source: Shown | (() => Promise<{ default: Shown }>),
  ...props: object extends PropsOf<Shown> ? [props?: PropsOf<Shown>] : [props: PropsOf<Shown>],
]

/** A dialog with props that the compiler has checked. */
export interface Dialog {
  load: () => Promise<Component>
  props: object
}

export function dialog<Shown extends DialogComponent>(
  ...[source, props = {} as PropsOf<Shown>]: DialogArguments<Shown>
): Dialog {
  const lazy = source as () => Promise<{ default: Component }>
  return { load: async () => (typeof source === 'function' ? (await lazy()).default : source), props }
}

/** Keeps a large dialog out of the launch, and still has it at hand when its key comes. */
export function preloaded<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  const loaded = once(load)
  void firstScreen.promise.then(loaded)
  return loaded
}
