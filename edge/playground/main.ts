import { byId } from './dom.ts';
import { startFilePanel } from './file-panel.ts';
import { connect, SERVICE_URL, type ServedModel } from './service.ts';
import { startTextPanel } from './text-panel.ts';

/** The owner's default models come first, then those that judge what a text says. */
const rank = (model: ServedModel): number => (model.default ? 0 : 2) + (model.task === 'genre' ? 1 : 0);

byId<HTMLAnchorElement>('openapi').href = `${SERVICE_URL}/openapi.json`;

const connection = await connect();
if (connection) {
  connection.models.sort((a, b) => rank(a) - rank(b));
  startTextPanel(connection);
  startFilePanel(connection);
  document.body.classList.add('connected');
}
