import { on, once } from 'node:events';
import WebSocket from 'ws';

/** What a workerd isolate keeps once its garbage is collected, on its heap and in array buffers. */
export async function retainedMegabytes(inspector: string | URL): Promise<number> {
  const socket = new WebSocket(inspector, { origin: 'http://localhost' });
  await once(socket, 'open');
  const messages = on(socket, 'message');
  async function call(id: number, method: string): Promise<Record<string, number>> {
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
