export function note(campaign, text) {
  campaign.act({ command: { type: 'note', text: String(text) } })
}

/** The live notes as the file has them, oldest first. */
export function notesOf({ store, present }) {
  return [...store.between(0, present.head)]
    .filter(({ kind }) => kind === 'note')
    .map(({ events }) => events.find(({ type }) => type === 'said').text)
}
