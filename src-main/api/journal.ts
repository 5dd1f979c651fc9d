export const journalCalls = {}
