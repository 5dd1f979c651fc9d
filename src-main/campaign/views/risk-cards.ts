import { Problem } from '../../api/problem'
import { riskCardsHtml, type RiskCard } from '../../export/risk-cards'
import { playersWorld } from '../../rules/core/engine/players-world'
import type { Context } from '../../rules/core/engine/rule'
import type { Creature } from '../../rules/core/world/world'
import { forecast } from '../../rules/odds/forecast'
import { party } from '../../rules/creatures/creatures'
import { clockText } from '../../rules/time/dates'

/** As many as fit on the page beside the chart. */
const MOST_SPELLS = 12

function cardOf(start: Context, caster: Creature): RiskCard {
  const { world, rules } = start
  const { subtitle, meters, spells } = rules.card(world, caster)
  return {
    name: caster.name,
    standing: [
      subtitle,
      ...meters.map(({ label, value, max }) => `${label} ${value}/${max}`),
      clockText(world, world.clock),
    ],
    spells: spells.slice(0, MOST_SPELLS).map(({ name, summary: shape, command }) => {
      const { summary, refusal, bars } = forecast(start, command)
      return { name, shape, roll: summary || (refusal?.message ?? ''), bars }
    }),
    chart: rules.riskChart(world, caster),
  }
}

/** The party's cards as a web page, from what the players know. */
export function riskCards({ world: whole, rules }: Omit<Context, 'override'>): string {
  const world = playersWorld(whole)
  const casters = party(world).filter((one) => rules.card(world, one).casts)
  if (casters.length === 0)
    throw new Problem('bad-input', 'Nobody in the party casts, so there are no risk cards.')
  const cards = casters.map((caster) => cardOf({ world, rules, override: false }, caster))
  return riskCardsHtml(world.name, cards)
}
