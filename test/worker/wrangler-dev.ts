import { on, once } from 'node:events';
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

  /** What the isolate keeps, on its heap and in array buffers. */
  async function megabytesInUse() {
    const socket = new WebSocket(await worker.inspectorUrl, { origin: 'http://localhost' });
    await once(socket, 'open');
    const messages = on(socket, 'message');
    async function call(id, method) {
      socket.send(JSON.stringify({ id, method }));
      for (;;) {
        const reply = JSON.parse((await messages.next()).value[0]);
        if (reply.id === id) return reply.result;
      }
    }
    // workerd ignores `collectGarbage`, but collects before a snapshot.
    await call(1, 'HeapProfiler.takeHeapSnapshot');
    const { usedSize, backingStorageSize } = await call(2, 'Runtime.getHeapUsage');
    socket.close();
    return (usedSize + backingStorageSize) / 1e6;
  }
  return { url: origin, megabytesInUse, stop: () => worker.dispose() };
}
