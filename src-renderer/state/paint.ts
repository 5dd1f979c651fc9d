/** A window that is out of sight draws no frames. */
const LONGEST_MS = 100
/** A page is not told when a frame reaches the screen. Work done sooner than this competes with its drawing. */
const DRAWING_MS = 16

/** Settles once the next frame has been drawn. */
export function nextPaint(): Promise<void> {
  return new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done, DRAWING_MS))
    setTimeout(done, LONGEST_MS)
  })
}

/** Resolved once the first view is drawn. Whatever is not on that screen waits for it. */
export const firstScreen = Promise.withResolvers<void>()
