import { byId } from './dom.ts';
import { startFilePanel } from './file-panel.ts';
import { messageOf, offerRetry } from './problem.ts';
import { SERVICE_URL, type ServedModel, servedModels } from './service.ts';
import { startTextPanel } from './text-panel.ts';

/** The owner's default models come first, then those that judge what a text says. */
const rank = (model: ServedModel): number => (model.default ? 0 : 2) + (model.task === 'genre' ? 1 : 0);

const connect = (): Promise<ServedModel[]> =>
  servedModels().catch((error) => offerRetry('service-problem', messageOf(error)).then(connect));

byId<HTMLAnchorElement>('openapi').href = `${SERVICE_URL}/openapi.json`;

const models = (await connect()).sort((a, b) => rank(a) - rank(b));
startTextPanel(models);
startFilePanel(models);
document.body.classList.add('connected');
