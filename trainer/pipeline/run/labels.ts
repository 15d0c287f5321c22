import { InputError } from '../../../shared/base/errors.ts';
import { counted, listed } from '../../../shared/files/messages.ts';
import type { Job } from '../job.ts';

const MAX_LABELS = 1000;

function checkCount(labels: readonly string[], rows: number): void {
  if (labels.length === 1)
    throw new InputError(`Every row has the label "${labels[0]}". A model needs rows of at least two labels.`);
  if (labels.length > MAX_LABELS || (labels.length > 10 && labels.length > rows / 2)) {
    throw new InputError(
      `${counted(rows, 'row')} have ${labels.length} different labels. A model takes at most ${MAX_LABELS}, ` +
        'with several rows of each. If the wrong column was read, name the right one with --label-column.',
    );
  }
}

export interface Labels {
  labels: string[];
  /** They begin with all those of the model that it starts from. */
  keeps: boolean;
  /** What became of that model's labels. */
  note?: string;
}

export function labelsOf({ examples, from, labels: wish }: Job): Labels {
  const own = [...new Set(examples.flatMap(({ label, labelSet }) => labelSet ?? label))].sort();
  const earlier = from?.manifest.labels ?? [];
  const added = own.filter((label) => !earlier.includes(label));
  const isSame = added.length === 0 && (own.length === 0 || own.length === earlier.length);
  const before = `the ${counted(earlier.length, 'label')} of ${from?.name}`;
  if (!from || !(isSame || (wish ? wish === 'keep' : 2 * added.length <= own.length))) {
    checkCount(own, examples.length);
    return {
      labels: own,
      keeps: false,
      note: from && `The rows' labels replace ${before}. --labels keep adds them instead.`,
    };
  }
  const labels = [...earlier, ...added];
  checkCount(labels, examples.length + 2 * earlier.length);
  const gain = added.length > 0 ? `, and gains ${listed(added)}` : '';
  const choice = isSame ? '' : " --labels replace gives it only the rows' labels.";
  return { labels, keeps: true, note: `The model keeps ${before}${gain}.${choice}` };
}
