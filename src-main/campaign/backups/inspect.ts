import { messageOf, Problem, type Result } from '../../api/problem'
import { Store } from '../../store/store'
import { audit } from '../check'

export interface Inspection {
  revision: number
  /** Thrown out of the copy; the file it was made from still has them. */
  badSnapshots: number[]
}

/** Checks a private copy of a campaign. It takes seconds on a long one, so the console runs it in another process. */
export type Inspector = (copy: string) => Promise<Result<Inspection>> | Result<Inspection>

export function inspect(copy: string): Result<Inspection> {
  let opened: Store | undefined
  try {
    const store = (opened = Store.open(copy))
    const { revision, badSnapshots } = audit(store)
    if (badSnapshots.length > 0)
      store.write(() => badSnapshots.forEach((entry) => store.snapshots.discard(entry)))
    return { ok: true, value: { revision, badSnapshots } }
  } catch (error) {
    const code = error instanceof Problem ? error.code : 'unexpected'
    return { ok: false, code, message: messageOf(error), overridable: false }
  } finally {
    opened?.close()
  }
}

/** What is wrong with a copy is told of its original. */
export async function passed(inspector: Inspector, copy: string, original: string): Promise<Inspection> {
  const result = await inspector(copy)
  if (result.ok) return result.value
  throw new Problem(
    result.code,
    result.message.replaceAll(copy, () => original),
  )
}
