import { groupBy } from '../../shared/base/group-by.ts';
import { joined, languageName } from '../../shared/report/wording.ts';
import { element } from './dom.ts';
import type { ServedModel } from './service.ts';

/** The models' languages, grouped by which models read them, with the best served first. */
export function languageGroups(models: readonly ServedModel[]): HTMLOptGroupElement[] {
  const languages = [...new Set(models.flatMap((model) => model.languages))]
    .map((code) => ({
      code,
      readers: models.filter((model) => model.languages.includes(code)).map(({ name }) => name),
    }))
    .sort((a, b) => languageName(a.code).localeCompare(languageName(b.code)));
  return [...groupBy(languages, ({ readers }) => readers.join()).values()]
    .sort(([a], [b]) => b.readers.length - a.readers.length)
    .map((group) => {
      const [{ readers }] = group;
      const options = group.map(({ code }) => new Option(languageName(code), code));
      const label = readers.length === models.length ? 'Every model' : `Only ${joined(readers)}`;
      return Object.assign(element('optgroup', '', ...options), { label });
    });
}
