import { messageOf, Problem, type Result } from '../api/problem'
import { writeExport } from '../library/exchange'
import { importFiles } from '../library/import/import'
import { Library } from '../library/library'
import type { LibraryJob } from '../service/link'
import { saveWhole } from '../store/save-whole'

type Request = LibraryJob & { dataFolder: string }

let told = -1

function progress(share: number): void {
  if (share - told >= 0.01 || share === 1) process.parentPort.postMessage((told = share))
}

async function run(job: Request): Promise<Result<unknown>> {
  const library = new Library(job.dataFolder)
  try {
    if ('import' in job) return { ok: true, value: await importFiles(library, job.import, progress) }
    return { ok: true, value: await saveWhole(job.exportTo, Buffer.from(writeExport(library))) }
  } catch (error) {
    const { code, overridable } = error instanceof Problem ? error : { code: 'bad-file', overridable: false }
    return { ok: false, code, message: messageOf(error), overridable }
  }
}

process.parentPort.once('message', ({ data }) => {
  void run(data as Request).then((result) => process.parentPort.postMessage(result))
})
