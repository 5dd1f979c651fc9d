export const DEPARTURES = []
