import { expect, test } from 'vitest'
import { networkUse } from '../../build/package/net-log'

const logEventTypes = {
  REQUEST_ALIVE: 1,
  TCP_CONNECT: 2,
  HOST_RESOLVER_MANAGER_REQUEST: 3,
  NETWORK_CHANGED: 4,
}

test.each([
  { what: 'a web request', event: { type: 1, params: { url: 'https://a.example/en.bdic' } }, found: 1 },
  { what: 'a connection', event: { type: 2 }, found: 1 },
  { what: 'a name look-up', event: { type: 3, params: { host: 'a.example' } }, found: 1 },
  { what: "the app's own page", event: { type: 1, params: { url: 'app://console/' } }, found: 0 },
  { what: 'news of the local network', event: { type: 4 }, found: 0 },
])('$what counts as $found use of the network', ({ event, found }) => {
  expect(networkUse({ constants: { logEventTypes }, events: [event] })).toHaveLength(found)
})
