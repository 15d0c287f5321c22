import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { locate } from '../../../library/locate.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
import { DETECTOR_FILE } from '../../../shared/bundle/manifest.ts';
import { Detector } from '../../../shared/language/detector.ts';
import { decodeProfiles } from '../../../shared/language/profiles.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { draftSource } from '../../bundle/draft.ts';
import { samplesOf } from '../samples.ts';
import { detectorFileFor as fileFor } from './detector-file.ts';

// These few rows repeat each other, which the samples would otherwise count once.
const detectorFileFor = (rows, earlier?) =>
  fileFor(
    samplesOf(rows).map((sample) => ({ ...sample, fresh: sample.text })),
    earlier,
  );

// A word counts only if three distinct texts have it.
const rowsOf = (lang, texts) =>
  ['', '!', '!!'].flatMap((ending) => texts.map((text) => ({ lang, text: text + ending })));
const WELSH = rowsOf('cy', [
  "Mae'r bwyd yn dda iawn ac mae'r staff yn gyfeillgar.",
  'Roedd y gwesty yn lân ond roedd yr ystafell yn fach iawn.',
  "Dw i ddim yn hoffi'r llyfr hwn o gwbl.",
  'Cyrhaeddodd y parsel yn hwyr ac roedd y bocs wedi torri.',
  "Diolch yn fawr am y gwasanaeth gwych, byddwn ni'n dod yn ôl.",
  "Mae'r ffilm yn rhy hir ac mae'r stori yn ddiflas.",
  "Roedd y pris yn uchel ond mae'r ansawdd yn ardderchog.",
  "Dydy'r peiriant ddim yn gweithio ar ôl wythnos.",
]);
const KAZAKH = rowsOf('kk', [
  'Тамақ өте дәмді болды және біз қайта келеміз.',
  'Бөлме кішкентай болды, бірақ қонақ үй өте таза.',
  'Мен бұл тауарға риза емеспін, бірақ бағасы жақсы.',
  'Сәлемдеме кеш келді және қорабы сынған болды.',
  'Бұл мен оқыған ең жақсы кітап.',
  'Бағасы жоғары, бірақ сапасы да өте жақсы.',
  'Бұл дүкен өте жақсы және мен қайта келемін.',
  'Қызмет өте баяу болды және мен қайта бармаймын.',
]);

async function detectWith(...files) {
  const shipped = await Bundle.open(locate('languages'));
  const description = { ...shipped.manifest, task: 'sentiment' };
  const bundles = files.map((file) =>
    Bundle.open(draftSource({ description, files: new Map([[DETECTOR_FILE, file]]) })),
  );
  const detector = await Detector.open(shipped, await Promise.all(bundles));
  return (text) => detector.detect(scan(text));
}

test('languages that the shipped detector knows need no file', async () => {
  const rows = [
    { lang: 'en', text: 'Very good', translation: { 'pt-BR': 'Muito bom' } },
    { lang: 'und', text: 'ok' },
  ];
  expect(await detectorFileFor(rows)).toBeUndefined();
});

test('a few rows teach a language, and the others stay as they were', async () => {
  const detect = await detectWith(await detectorFileFor([...WELSH, ...KAZAKH]));
  expect(detect("Roedd y coffi yn oer ac mae'r lle yn swnllyd iawn.")).toBe('cy');
  expect(detect('Бұл фильм өте жақсы болды және мен қайта көремін.')).toBe('kk');
  const before = await detectWith();
  const others = [
    'The staff were friendly',
    'Great film',
    'Sehr gut!',
    'Muy bueno y barato',
    'Il y a du bruit',
    'Top!',
    'God service',
  ];
  for (const text of [...others, 'Еда была очень вкусная', 'Дуже дякую за доставку'])
    expect(detect(text)).toBe(before(text));
});

test('translations count, and two bundles may bring the same language', async () => {
  const file = await detectorFileFor(
    WELSH.map(({ text }) => ({ lang: 'en', text: 'Fine', translation: { cy: text } })),
  );
  expect((await detectWith(file, file))('Da iawn, diolch')).toBe('cy');
});

test("an earlier bundle's profiles are kept, also against a few new rows", async () => {
  const earlier = await detectorFileFor(WELSH);
  const merged = await decodeProfiles(await detectorFileFor([...KAZAKH, WELSH[0]], earlier));
  expect(merged.map(({ language }) => language)).toEqual(['kk', 'cy']);
  expect(merged[1]).toEqual((await decodeProfiles(earlier))[0]);
  expect(await detectorFileFor([], earlier)).toEqual(earlier);
});

test('a word that fewer than three texts have is no clue, even as a hash', async () => {
  const wordClues = async (extra) => {
    const [{ clues }] = await decodeProfiles(await detectorFileFor([...WELSH, ...extra]));
    return clues.length;
  };
  const secret = rowsOf('cy', ['zqxjkv']);
  expect(await wordClues(secret.slice(0, 2))).toBe(await wordClues([]));
  expect(await wordClues(secret.map((row) => ({ ...row, group: 'one' })))).toBe(await wordClues([]));
  expect(await wordClues(secret)).toBeGreaterThan(await wordClues([]));
});

test('the file holds no word of the rows', async () => {
  const contents = gunzipSync(await detectorFileFor(WELSH)).toString();
  const words = WELSH.flatMap(({ text }) => text.toLowerCase().match(/\p{L}{4,}/gu));
  expect(words.filter((word) => contents.includes(word))).toEqual([]);
});
