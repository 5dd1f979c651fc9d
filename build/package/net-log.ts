/** The parts that we read of what Chromium writes for --log-net-log. */
export interface NetLog {
  constants: { logEventTypes: Record<string, number> }
  events: { type: number; params?: { url?: string } }[]
}

/** Whatever asked for a network address, looked up a name or opened a connection. */
export function networkUse({ constants, events }: NetLog): string[] {
  const names = new Map(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]))
  return events.flatMap(({ type, params }) => {
    const name = names.get(type) ?? ''
    const isRequest = /^(https?|wss?):/.test(params?.url ?? '')
    const isTraffic = /^(HOST_RESOLVER_MANAGER_REQUEST|DNS_TRANSACTION|TCP_CONNECT|UDP_CONNECT)$/.test(name)
    return isRequest || isTraffic ? [`${name} ${JSON.stringify(params ?? {})}`] : []
  })
}
