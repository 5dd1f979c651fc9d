export const FRAME = 1000 / 60

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]
}

export const median = (values) => quantile(values, 0.5)

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The median of each sampler's results. They take turns, so that a busy machine slows them alike. */
export async function inTurns(rounds, ...samplers) {
  const samples = samplers.map(() => [])
  for (let round = -Math.ceil(rounds / 5); round < rounds; round++) {
    for (const [index, sample] of samplers.entries()) {
      const value = await sample()
      if (round >= 0) samples[index].push(value)
    }
  }
  return samples.map(median)
}

export const figure = (value, unit) => `${Number(value.toPrecision(3))} ${unit}`

export function ratio(work, ours, baseline, bar, unit = 'ms') {
  return {
    work,
    ours: figure(ours, unit),
    baseline: figure(baseline, unit),
    result: `${(ours / baseline).toFixed(2)} ×`,
    bar: `≤ ${bar} ×`,
    met: ours / baseline <= bar,
  }
}

/** A figure that has no bar of its own. */
export const aside = (work, ours, baseline = '') => ({ work, ours, baseline })
