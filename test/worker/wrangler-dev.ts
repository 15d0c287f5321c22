import { once } from 'node:events';
import { unstable_startWorker } from 'wrangler';
import WebSocket from 'ws';

/** What `wrangler dev` runs for wrangler.toml: its build step, the asset router and workerd. */
export async function wranglerDev(overrides = {}) {
  const worker = await unstable_startWorker({
    config: 'wrangler.toml',
    dev: {
      server: { hostname: '127.0.0.1', port: 0 },
      inspector: { port: 0 },
      watch: false,
      persist: false,
      logLevel: 'none',
    },
    ...overrides,
  });
  const { origin } = await worker.url;

  /** The isolate's heap and its array buffers. */
  async function megabytesInUse() {
    const socket = new WebSocket(await worker.inspectorUrl, { origin: 'http://localhost' });
    await once(socket, 'open');
    socket.send(JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' }));
    for (;;) {
      const { id, result } = JSON.parse((await once(socket, 'message'))[0]);
      if (id !== 1) continue;
      socket.close();
      return (result.usedSize + result.backingStorageSize) / 1e6;
    }
  }
  return { url: origin, megabytesInUse, stop: () => worker.dispose() };
}
