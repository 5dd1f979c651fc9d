import { rmSync } from 'node:fs'
import type { RulesId } from '../rules/core/world/world'
import { Campaign } from './campaign'
import { runScript } from './script'

export const SAMPLES: Record<RulesId, { name: string; script(): Promise<{ default: string }> }> = {
  rocksfall: { name: 'The Sunken Road', script: () => import('../../resources/samples/rocksfall.jsonl?raw') },
  'red-age': {
    name: 'Ashes of the Red Age',
    script: () => import('../../resources/samples/red-age.jsonl?raw'),
  },
}

/** A campaign that is already in play. */
export async function createSample(path: string, rules: RulesId, seed?: string): Promise<Campaign> {
  const { name, script } = SAMPLES[rules]
  const campaign = Campaign.create(path, { rules, name, seed })
  try {
    await runScript(campaign, (await script()).default, { typed: false })
    return campaign
  } catch (error) {
    campaign.close()
    rmSync(path)
    throw error
  }
}
