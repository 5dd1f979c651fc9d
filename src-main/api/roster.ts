export const rosterCalls = {}
