import type { Markup } from './prose'
import { sessionName, type Cover, type ReportSession } from './report'

/** A fight, or what lies between two. */
export interface Scene {
  heading: string | null
  lead: string | null
  lines: string[]
}

/** The short account of one game session: what a GM reads aloud at the next. */
export interface Brief {
  /** In game time; null with no entries. */
  span: string | null
  scenes: Scene[]
}

export function briefOpening(markup: Markup, { campaign, players }: Cover): string {
  const warning = players ? '' : markup.aside('The GM’s version, with its secrets.')
  return (markup.begin?.(campaign) ?? '') + markup.heading(1, campaign) + warning
}

export function scenesText(markup: Markup, scenes: readonly Scene[]): string {
  const parts = scenes.flatMap(({ heading, lead, lines }) => [
    heading && markup.heading(3, heading),
    lead && markup.paragraph(lead),
    lines.length > 0 && markup.list(lines),
  ])
  return parts.filter(Boolean).join('')
}

export function briefText(
  markup: Markup,
  session: Pick<ReportSession, 'number' | 'title'>,
  { span, scenes }: Brief,
): string {
  return [
    markup.heading(2, sessionName(session)),
    span && markup.aside(span),
    scenes.length > 0 ? scenesText(markup, scenes) : markup.paragraph('It passed quietly.'),
  ]
    .filter(Boolean)
    .join('')
}
