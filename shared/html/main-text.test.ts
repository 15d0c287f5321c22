import { describe, expect, test } from 'vitest';
import { mainText } from './main-text.ts';

const sentence = (about: string): string =>
  `This sentence is about ${about}, and is long enough to be taken for a paragraph.`;
const paragraphs = (about: string, count: number): string => `<p>${sentence(about)}</p>`.repeat(count);
const text = (about: string, count: number): string => Array(count).fill(sentence(about)).join('\n\n');
const MENU = `<ul>${'<li><a href=/x>A page</a>'.repeat(12)}</ul>`;
/** No tag and no name here says what anything is. */
const site = (body: string): string =>
  `<div class=a>${MENU}<div>Since 1999</div></div><div class=b>${body}</div><div class=c>${sentence('the firm')}</div>`;

describe('the body of a page', () => {
  test('is found by its prose, with the title and the lead above it', () => {
    const head = `<div class=d><h1>Title</h1><div>4 May</div><div>${sentence('the lead')}</div></div>`;
    const page = site(`${head}<div class=e>${paragraphs('it', 12)}</div><div class=f><h3>More</h3>Call us</div>`);
    expect(mainText(page)).toBe(`Title\n\n${sentence('the lead')}\n\n${text('it', 12)}`);
  });

  test('keeps its short lines, lists and smaller sections', () => {
    const steps = `<section>${paragraphs('a step', 12)}<p>Done.</section>`;
    const page = site(`<h1>Soup</h1>${steps}<section><h2>You need</h2><ul><li>Salt<li>Water</ul></section>`);
    expect(mainText(page)).toBe(`Soup\n\n${text('a step', 12)}\n\nDone.\n\nYou need\n\nSalt\n\nWater`);
  });

  test('may be all short lines', () => {
    expect(mainText(site('<div>A line of verse here</div>'.repeat(80))).match(/verse/g)).toHaveLength(80);
  });

  test('loses teasers, captions, and a heading with nothing under it', () => {
    const teaser = `<div><h3><a href=/y>Next</a></h3>${paragraphs('another page', 1)}</div>`;
    const figure = '<figure><figcaption>Photo: Acme</figcaption></figure>';
    const page = site(`${paragraphs('it', 4)}${figure}${paragraphs('it', 4)}<h2>See also</h2>${teaser.repeat(3)}`);
    expect(mainText(page)).toBe(text('it', 8));
  });

  test('is all its teasers on an index page', () => {
    const teaser = `<article><h2><a href=/y>Next</a></h2>${paragraphs('a post', 2)}</article>`;
    expect(mainText(site(teaser.repeat(10))).match(/a post/g)).toHaveLength(20);
  });

  test('may be a short post that looks like a teaser', () => {
    const post = `<div><h2><a href=/me>Title</a></h2>${paragraphs('it', 1)}<p>Yes.</div>`;
    expect(mainText(`${post}<div id=respond>${paragraphs('logging in', 3)}</div>`)).toBe(`${text('it', 1)}\n\nYes.`);
  });

  test('is weighed alike in Chinese', () => {
    const paragraph = '这家餐厅的菜很好吃，服务也很周到，我们下次还会再来。';
    expect(mainText(site(`<p>${paragraph}`.repeat(8)))).toBe(Array(8).fill(paragraph).join('\n\n'));
  });

  test('is every line of a fragment', () => {
    expect(mainText(`<div>Hello,</div><div>${paragraphs('it', 9)}</div><div>Awful.</div>`)).toBe(
      `Hello,\n\n${text('it', 9)}\n\nAwful.`,
    );
  });
});

describe('comments', () => {
  const comments = (count: number): string =>
    `<article class="Comment_body">${paragraphs('a reply', 1)}</article>`.repeat(count);

  test.each([1, 8])('%i of them do not replace a short post', (count) => {
    expect(mainText(`<div>${paragraphs('it', 1)}</div>${comments(count)}`)).toBe(text('it', 1));
  });

  test('nor do many a long one, or one that nothing marks', () => {
    expect(mainText(site(`<div>${paragraphs('it', 6)}</div>${comments(200)}`))).toBe(text('it', 6));
    const unmarked = site(`<div>${paragraphs('it', 2)}</div><article>${paragraphs('a reply', 9)}</article>`);
    expect(mainText(unmarked)).toContain(text('it', 2));
  });

  test('are the document where there is no post', () => {
    expect(mainText(`<h1>Ask us</h1>${comments(5)}`)).toBe(`Ask us\n\n${text('a reply', 5)}`);
  });
});

describe('a name does not cost the body', () => {
  test.each([
    'cookie-jar',
    'cookies-accepted',
    'cookie-banner-open',
    'gdpr-guide',
    'hidden lg:flex',
    'd-none d-md-block',
    'hidden',
    'share-price',
    'menu-of-the-day',
    'comments-open',
    'comment',
  ])('%s', (name) => {
    const page = `<h1>Title</h1><div class="${name}">${paragraphs('it', 2)}</div>`;
    for (const html of [page, `<main>${page}</main>`]) expect(mainText(html)).toBe(`Title\n\n${text('it', 2)}`);
  });

  test('nor a part of it', () => {
    for (const name of ['cookie-dough', 'hidden sm:block']) {
      const page = `<article>${paragraphs('it', 9)}<div class="${name}">Sugar</div></article>`;
      expect(mainText(page)).toBe(`${text('it', 9)}\n\nSugar`);
    }
  });

  test('nor words of a sentence, a comment in code, or a body with no block of its own', () => {
    expect(mainText('<p>It was written by <a class=author>Ann</a><i class=sr-only> (a link)</i> in May.')).toBe(
      'It was written by Ann in May.',
    );
    expect(mainText('<pre>go() <span class="token comment">// now</span></pre>')).toBe('go() // now');
    expect(mainText(`<h1>Title</h1><span class=share-text>${sentence('it')}</span>`)).toBe(`Title\n\n${text('it', 1)}`);
  });

  test('but a notice goes, however long', () => {
    expect(mainText(`<div id=cookieConsent>${paragraphs('cookies', 20)}</div><p>Fine.`)).toBe('Fine.');
  });
});

describe('text that is not where it seems', () => {
  test('a part that React streams is read as if in its place', () => {
    const shell = '<nav><template id="B:1"></template></nav><main><h1>Title</h1><template id="B:a"></template></main>';
    const parts =
      '<div hidden id="S:1">Log in</div><div hidden id="S:a">Late</div><div hidden id="S:2">Unawaited</div>';
    expect(mainText(shell + parts)).toBe('Title\n\nLate');
  });

  test('a shadow root and a folded section are shown', () => {
    expect(mainText('<my-card><template shadowrootmode=closed><style>p{}</style>In</template></my-card>')).toBe('In');
    expect(mainText('<p>One<div hidden=until-found>Two</div>')).toBe('One\n\nTwo');
  });

  test('an aside is the document only if there is no other', () => {
    const aside = `<aside><article>${paragraphs('the side', 3)}</article></aside>`;
    expect(mainText(`<h1>Title</h1>${aside}`)).toBe(`Title\n\n${text('the side', 3)}`);
    expect(mainText(`${paragraphs('it', 1)}${aside}`)).toBe(text('it', 1));
  });

  test('a main that is all but empty does not hide the rest', () => {
    expect(mainText(`<main>Wait</main>${paragraphs('it', 2)}`)).toBe(`Wait\n\n${text('it', 2)}`);
  });
});

test.each(['<div class=x>', '<section>', '<h1>', '<aside><h2><a href=x>y</a></h2>'])(
  'prose at each of 20,000 levels of %s',
  (tag) => {
    expect(mainText(site(`${tag}<p>${sentence('it')}</p>`.repeat(20_000)))).toContain(sentence('it'));
  },
);

test('bytes are refused by name', () => {
  expect(() => mainText(Buffer.from('<p>a'))).toThrow(/needs a string/);
});
