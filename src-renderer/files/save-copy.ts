import type { Notice } from '../state/notices'

/** What to offer the GM beside a problem with this code. */
export function saveCopyOffer(code: string): Notice['offer'] {
  void code
  return undefined
}
