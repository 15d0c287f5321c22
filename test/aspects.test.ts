// The texts are model-written.
import { describe, expect, test } from 'vitest';
import { locate } from '../library/locate.ts';
import { type Aspect, type ClassifyOptions, load } from '../library/node.ts';
import { typedTopics } from '../shared/aspects/topic-option.ts';
import { Bundle, type BundleSource } from '../shared/bundle/bundle.ts';
import { loadWith } from '../shared/loader.ts';
import { draftSource } from '../trainer/bundle/draft.ts';

const MIXED = 'Great screen, but the battery is terrible';
const classifier = await load(['sentiment'], { lazy: true });

async function aspectsOf(text: string, options: ClassifyOptions = {}): Promise<Aspect[]> {
  const [{ sentiment }] = await classifier.classifyAll([text], { aspects: true, ...options });
  return sentiment.aspects as Aspect[];
}

describe('aspects', () => {
  test('each thing gets its own span and side', async () => {
    expect(await aspectsOf(MIXED)).toMatchObject([
      { text: 'screen', start: 6, end: 12, label: 'positive', concept: 'screen' },
      { text: 'battery', start: 22, end: 29, label: 'negative', concept: 'battery' },
    ]);
  });

  test.each([
    ['de', 'Der Bildschirm ist toll, aber der Akku ist schlecht.', 'Bildschirm', 'Akku'],
    ['zh', '屏幕很好，但是电池很差。', '屏幕', '电池'],
    // The corpus has neither of these languages.
    ['it', 'Lo schermo è ottimo, ma la batteria è pessima.', 'schermo', 'batteria'],
    ['pl', 'Ekran jest świetny, ale bateria jest okropna.', 'Ekran', 'bateria'],
  ])('in %s', async (lang, text, praised, criticised) => {
    expect(await aspectsOf(text, { lang })).toMatchObject([
      { text: expect.stringContaining(praised), label: 'positive' },
      { text: criticised, label: 'negative', concept: 'battery' },
    ]);
  });

  test('offsets are into a page, and a quoted e-mail has no aspects', async () => {
    const page = `<p><b>${MIXED}</b></p>`;
    const found = await aspectsOf(page, { html: true });
    expect(found.map(({ start, end }) => page.slice(start, end))).toEqual(['screen', 'battery']);
    const mail = '> The keyboard is awful.\nThe screen is great.';
    expect(await aspectsOf(mail)).toMatchObject([{ text: 'screen', start: mail.indexOf('screen') }]);
  });

  test('they change nothing else, whatever other models and options are in use', async () => {
    const both = await load(['sentiment', 'genre'], { languages: ['en'], aspects: 'models/' });
    const options = { explain: true, sentences: true };
    const { aspects, ...rest } = both.classify(MIXED, { ...options, aspects: true }).sentiment;
    expect(rest).toEqual(both.classify(MIXED, options).sentiment);
    expect(aspects).toEqual(await aspectsOf(MIXED));
    expect(both.classify(MIXED, { topics: ['battery'] }).sentiment.aspects?.[1].topic).toBe('battery');
  });

  test('a contrast parts two opinions in Thai, which the sentiment model splits in its own way', async () => {
    const aspects = await aspectsOf('อาหารอร่อยมากแต่บริการแย่มาก', { lang: 'th' });
    expect(aspects.map(({ text, label }) => [text, label])).toEqual([
      ['อาหาร', 'positive'],
      ['บริการ', 'negative'],
    ]);
  });

  test.each([
    ['th', 'อาหารอร่อยมาก บริการแย่มาก', 'อาหาร', 'บริการ'],
    ['th', 'ห้องสะอาดมาก พนักงานหยาบคาย', 'ห้อง', 'พนักงาน'],
    ['zh', '菜很好吃 服务很差', '菜', '服务'],
  ])('a space parts two opinions in %s: %s', async (lang, review, liked, disliked) => {
    expect((await aspectsOf(review, { lang })).map(({ text, label }) => [text, label])).toEqual([
      [liked, 'positive'],
      [disliked, 'negative'],
    ]);
  });

  test('a Thai term is whole words of one clause', async () => {
    const aspects = await aspectsOf('หน้าจอสวยมาก แบตเตอรี่แย่มาก', { lang: 'th' });
    expect(aspects.map(({ text }) => text)).toEqual([expect.stringMatching(/^หน้าจอ(สวย)?$/), 'แบตเตอรี่']);
  });

  test('an empty text has none, and a long one with no full stop is read to its end', async () => {
    expect(await aspectsOf(' ')).toEqual([]);
    const long = `${Array.from({ length: 9000 }, (_, at) => `x${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit])}`).join(' ')}. ${MIXED}`;
    expect((await aspectsOf(long, { lang: 'en' })).slice(-2).map(({ text }) => text)).toEqual(['screen', 'battery']);
  });

  test('nothing of them is read until they are asked for, and then only what is needed', async () => {
    const read: string[] = [];
    const watched = (name: string | URL): BundleSource => ({
      ...locate(name),
      read: (file) => {
        if (name === 'aspects' || name === 'space') read.push(`${name}/${file}`);
        return locate(name).read(file);
      },
    });
    const own = await loadWith(watched, ['sentiment'], { languages: ['en'] });
    expect(() => own.classify(MIXED, { aspects: true })).toThrow('load with { aspects: true }');
    expect(read).toEqual([]);
    await own.classifyAll([MIXED], { aspects: true });
    expect(read.filter((file) => file.endsWith('.bin'))).toEqual([
      'aspects/weights/common.bin',
      'space/weights/en.bin',
    ]);
    expect(own.classify(MIXED, { aspects: true }).sentiment.aspects).toHaveLength(2);
  });

  test('another space is refused, as is a model with no sides', async () => {
    const other = draftSource({ description: (await Bundle.open(locate('space'))).manifest, files: new Map() });
    const loading = loadWith((name) => (name === 'space' ? other : locate(name)), ['sentiment'], {
      languages: ['en'],
      aspects: true,
    });
    await expect(loading).rejects.toThrow('was built on the space');
    const genre = await load(['genre'], { lazy: true });
    await expect(genre.classifyAll([MIXED], { aspects: true })).rejects.toThrow('need a sentiment model');
  });
});

describe('topics', () => {
  test.each([
    [['price', 'delivery']],
    [['Preis', 'Lieferung']],
    [['precio', 'entrega']],
    [['价格', '配送']],
    [['price', 'Lieferung']],
  ])('%j take opinions that name no thing, in other languages', async (topics) => {
    expect(await aspectsOf('Viel zu teuer', { topics })).toMatchObject([{ topic: topics[0], label: 'negative' }]);
    expect(await aspectsOf('Llegó tarde', { topics })).toMatchObject([{ topic: topics[1] }]);
  });

  test('an opinion that names no thing is found beside a term, and once', async () => {
    const topics = ['price', 'delivery'];
    expect(await aspectsOf('Far too expensive and the delivery was slow.', { topics })).toMatchObject([
      { topic: 'price', label: 'negative', implied: true },
      { topic: 'delivery', label: 'negative', text: 'delivery' },
    ]);
    expect(await aspectsOf('The laptop is too expensive', { topics })).toMatchObject([{ topic: 'price' }]);
  });

  test('an opinion that fits none has no topic, and words widen one', async () => {
    const topicsOf = async (topics: ClassifyOptions['topics']): Promise<unknown[]> =>
      (await aspectsOf(MIXED, { topics })).map(({ topic }) => topic);
    expect(await topicsOf(['display', 'delivery'])).toEqual(['display', undefined]);
    expect(await topicsOf({ parts: ['display', 'Akku'] })).toEqual(['parts', 'parts']);
  });

  test.each([['price'], [[]], [null], [['']], [[1]], [{ price: 'cheap' }], [new Array(201).fill('a')]])(
    'bad topics are refused (%#)',
    (topics) => expect(aspectsOf(MIXED, { topics: topics as never })).rejects.toThrow(/topics m/),
  );

  test('they are read as people type them', () => {
    expect(typedTopics('delivery, customer service,', ['price'])).toEqual(['price', 'delivery', 'customer service']);
    expect(typedTopics('price, staff: waiter, host; 配送')).toEqual({ price: [], staff: ['waiter', 'host'], 配送: [] });
    expect(typedTopics(' ')).toBeUndefined();
  });
});
