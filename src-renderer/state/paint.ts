/** A window that is out of sight draws no frames. */
const LONGEST_MS = 100

/** Settles as the frame after the next begins. Work done any sooner would compete with the drawing of the next. */
export function nextPaint(): Promise<void> {
  return new Promise((done) => {
    requestAnimationFrame(() => requestAnimationFrame(() => done()))
    setTimeout(done, LONGEST_MS)
  })
}

/** Resolved once the first view is drawn. Whatever is not on that screen waits for it. */
export const firstScreen = Promise.withResolvers<void>()
