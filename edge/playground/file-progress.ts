import { counted } from '../../shared/files/messages.ts';
import { count } from '../../shared/report/wording.ts';
import { byId } from './dom.ts';
import type { Labelling } from './label-texts.ts';
import { messageOf, offerRetry } from './problem.ts';

const progress = byId<HTMLProgressElement>('progress');

/** Shows how far the labelling of this many rows has come, and what holds it up. */
export function showProgress(rows: number): Pick<Labelling, 'onProgress' | 'onWait' | 'onStuck'> {
  const say = (state: string): void => {
    byId('file-status').textContent = `${state} ${count(progress.value)} of ${counted(rows, 'row')}`;
  };
  Object.assign(progress, { max: rows, value: 0, hidden: false });
  byId('file-foot').hidden = false;
  say('Labelling:');
  return {
    onProgress(more) {
      progress.value += more;
      say('Labelling:');
    },
    onWait: () => say('Waiting for the service, at'),
    async onStuck(error) {
      say('Paused at');
      await offerRetry('file-problem', `${messageOf(error)} The rows so far are kept.`, 'Continue');
      say('Labelling:');
    },
  };
}
