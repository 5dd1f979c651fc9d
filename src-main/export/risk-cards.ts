/** A page for each caster to keep beside their character sheet. */
import type { RiskChart } from '../rules/core/engine/rule-set'
import { percent } from '../rules/core/basics/words'
import type { Bar } from '../rules/core/engine/odds-summary'
import { html } from './html'

export interface RiskCard {
  name: string
  /** Who they are, what they hold, and when that was. */
  standing: string[]
  spells: { name: string; shape: string; roll: string; bars: Bar[] }[]
  chart: RiskChart
}

function oddsText(bars: Bar[]): string {
  return bars.flatMap(({ label, chance }) => (chance > 0 ? [`${percent(chance)} ${label}`] : [])).join(', ')
}

function spellTable(spells: RiskCard['spells']): string {
  const rows = spells.map(({ name, shape, roll, bars }) => [`${name} (${shape})`, roll, oddsText(bars)])
  return rows.length > 0
    ? `<div class="words">${html.table(['Spell', 'Cost and roll', 'Odds'], rows)}</div>`
    : ''
}

function chartTable({ axis, scenarios }: RiskChart): string {
  const columns = scenarios[0]?.columns.filter(({ refusal }) => !refusal) ?? []
  const outcomes = [...new Set(columns.flatMap(({ bars }) => bars.map(({ label }) => label)))]
  const rows = columns.map(({ label, cost, bars }) => [
    label.includes(cost) ? label : `${label} · ${cost}`,
    ...outcomes.map((outcome) => percent(bars.find((bar) => bar.label === outcome)?.chance ?? 0)),
  ])
  return html.table([axis, ...outcomes], rows)
}

function cardHtml({ name, standing, spells, chart }: RiskCard): string {
  const parts = [
    html.heading(1, name),
    html.aside(standing.filter(Boolean).join(' · ')),
    spellTable(spells),
    html.heading(2, 'Any spell'),
    chartTable(chart),
    ...chart.notes.map((note) => html.aside(note)),
  ]
  return `<section class="card">\n${parts.join('')}</section>\n`
}

export function riskCardsHtml(campaign: string, cards: RiskCard[]): string {
  return html.begin(`${campaign}: risk cards`) + cards.map(cardHtml).join('') + html.end
}
