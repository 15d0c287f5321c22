import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { visibleText } from './visible-text.ts';

const textOf = (html) => visibleText(html).text;
const seeded = { seed: 5, numRuns: 400 };

const links = (names) => names.map((name) => `<a href="/${name}">${name}</a>`);
const menu = `<ul>${links(['Home', 'Shop', 'About us'])
  .map((link) => `<li>${link}`)
  .join('')}</ul>`;
const head = '<!DOCTYPE html><html><head><meta charset=utf-8><title>Acme</title><style>p>a{color:red}</style></head>';
const script = '<script>if (a < b) document.write("<p>Terrible!</p>")</script>';
const notice = 'We use cookies to give you the best possible experience. '.repeat(12);
const SITES = {
  semantic: (body) =>
    `${head}<body><header><h1>Acme</h1><nav>${menu}</nav></header><main><article>${body}</article>
     <aside>Best sellers</aside></main><p>Made with love</p><footer>© Acme</footer>${script}</body></html>`,
  roles: (body) =>
    `<div role=banner>Acme</div><div role=navigation>Menu</div><div>${body}</div><div role=contentinfo>©`.concat(
      '</div>',
    ),
  classes: (body) =>
    `${head}<body class="page sidebar-left"><div id="header">Acme</div><div class="cookie-banner"><p>${notice}
     <button>OK</button></div><div class="wrap has-sidebar"><div class="post tag-cookies">${body}</div>
     <div class="col sidebar">Our best deals, picked for you every week</div></div><div id="site-footer">© Acme</div>`,
  tables: (body) => `<table><tr><td>${links(['Home', 'News', 'Contact']).join(' | ')}<td>${body}</table>`,
  form: (body) => `${head}<body><form id=aspnetForm><nav>${menu}</nav>${body}<footer>© Acme</footer></form>`,
  'unclosed nav': (body) => `<body><nav>${menu}<div>${body}</div>`,
};

describe('text', () => {
  test.each([
    ['<h1>Title</h1><p>One\n   two</p><div>Three</div>', 'Title\n\nOne two\n\nThree'],
    ['un<b>believ</b>able <i> yes </i> !', 'unbelievable yes !'],
    ['a<br>b <br/>\n<br> c</br>d', 'a\nb\n\nc\nd'],
    ['<table><tr><td>a</td> <td>b<tr><td>c</table>', 'a\nb\n\nc'],
    ['<pre>\na  b\n\n c &lt;</pre>d  e', 'a  b\n\n c <\n\nd e'],
    ['<P CLASS=x>a</P ><SCRIPT>b</SCRIPT>', 'a'],
    ['<ruby>漢<rp>(<rt>かん<rp>)</ruby>字', '漢字'],
    ['1 < 2 and I <3 you', '1 < 2 and I <3 you'],
    ['<?xml version="1.0"?><!-- <p>a</p> --><![CDATA[b]]>c', 'c'],
    ['&ccaron;&boxur;&NotEqualTilde;&CounterClockwiseContourIntegral;&Aopf;', 'č└≂̸∳𝔸'],
    ['&#X1F600;&#0065;&#233 &#146;&#0;&#xD800;&#1114112;', '😀Aé ’���'],
    [
      '&amp;amp; &copy2020 &notit; AT&T &; &#; &nosuch; &constructor; &eacute',
      '&amp; ©2020 ¬it; AT&T &; &#; &nosuch; &constructor; é',
    ],
    ['', ''],
  ])('%j', (html, text) => expect(textOf(html)).toBe(text));

  test.each([
    '<template><p>x</p></template>',
    '<noscript>x</noscript>',
    '<svg><title>x</title><path d="M0"/><text>x</text></svg>',
    '<svg><foreignObject><div><p>x</p></div></foreignObject><text>x</text></svg>',
    '<svg><style/><title>x</svg>',
    '<iframe><!-- x</iframe>',
    '<span style="display:none" style="">x</span>',
    '<span hidden>x</span>',
    '<div style="color:red; DISPLAY : none"><div>x</div>x</div>',
    '<select><option>x</select>',
    '<dialog>x</dialog>',
  ])('hides %s', (hidden) => expect(textOf(`go${hidden}od`)).toBe('good'));
});

describe('broken markup', () => {
  test.each([
    ['<!doctypehtml><p>a', 'a'],
    ['<a href="x"">a</a> <i class="y">b</i>', 'a b'],
    ['<p>a <a href=/b/hidden>b</a>', 'a b'],
    ['<p hidden>a<p>b', 'b'],
    ['<ul><li hidden>a<ul><li>b</ul><li>c</ul>', 'c'],
    ['<b>a<p>b</b>c</p></div></span>d', 'a\n\nbc\n\nd'],
    ['<head><title>a</title><body>b', 'b'],
    ['a<img alt="cut off', 'a'],
    ['a<!-->b<!--->c<!-- x --!>d<!-- x --->e<!>f', 'abcdef'],
    ['a<script>x</script foo>b<style>x</STYLE\n>c<title>x</title/>d', 'abcd'],
    ['<script src="x.js"/>a', 'a'],
    ['<svg><path d="M0"><p>a', 'a'],
    ['<svg><svg><g><span>a</span><nav>b</nav>', 'a'],
    ['<a href=x><svg><use href=y></a>a', 'a'],
    ['<svg><g><main>a</main>b', 'a'],
    ['a<scr', 'a'],
    ['a</b ', 'a'],
    ['a<br/', 'a'],
    ['a<', 'a<'],
    ['a<!-- cut off', 'a'],
    ['a<script>cut off', 'a'],
    ['<constructor>a</constructor><__proto__>', 'a<__proto__>'],
  ])('%j', (html, text) => expect(textOf(html)).toBe(text));

  test.each(['<div>', '<b>', '<li><ul>', '<div></b>', '<nav><a href=x>', '<table><td>', '<svg><g><b>'])(
    '%s 50,000 deep',
    (tag) => {
      expect(textOf(`${tag.repeat(50_000)}deep`)).toBe('deep');
    },
  );
});

describe('the site around a document', () => {
  const word = fc.constantFrom('good', 'Café', '<b>', 'R&D', '&amp;', '"so"', "it's", '很好', '👍', 'menu', '5');
  const paragraphs = fc.array(
    fc.array(word, { minLength: 1, maxLength: 60 }).map((words) => words.join(' ')),
    { minLength: 1 },
  );
  const escaped = (text) => text.replace(/[&<>"'é]/g, (character) => `&#${character.charCodeAt(0)};`);

  test.each(Object.keys(SITES))('%s', (site) => {
    const property = fc.property(paragraphs, (texts) => {
      const body = texts.map((text) => `\n  <p>${escaped(text).replaceAll(' ', '\n\t')}</p>`).join('');
      expect(textOf(SITES[site](body))).toBe(texts.join('\n\n'));
    });
    fc.assert(property, { ...seeded, numRuns: 60 });
  });

  test('an article keeps its own header and links', () => {
    const html = `<article><header><h1><a href=x>Title</a></h1></header>See ${links(['a', 'b', 'c']).join(' and also ')}`;
    expect(textOf(html)).toBe('Title\n\nSee a and also b and also c');
  });

  test('teasers do not displace the document, and a wrapper with a telling name is kept', () => {
    const long = 'Words of the document. '.repeat(30).trim();
    expect(textOf(`<div>${long}</div><article>Teaser</article>`)).toContain(long);
    expect(textOf(`<p>Hello</p><div class="content-sidebar-wrap">${long}</div>`)).toContain(long);
  });

  test('a page of nothing but furniture keeps it', () => {
    expect(textOf(`<nav>${menu}</nav>`)).toBe('Home\n\nShop\n\nAbout us');
  });
});

describe('any markup', () => {
  const fragment = fc.constantFrom(
    ...['<p>', '</p>', '<div>', '</div>', '<b>', '</b>', '<br>', '<pre>', '</pre>', '<li>', '<td>', '<!-- x -->'],
    ...[
      '<i title="a>b">',
      '<script>x<y</script>',
      ' ',
      '\n',
      'one',
      'two',
      '😀',
      '&amp;',
      '&#x1F600;',
      '&eacute',
      '& ',
      '< ',
    ],
  );
  const soup = fc.array(fragment, { maxLength: 40 }).map((parts) => parts.join(''));
  const debris = fc.constantFrom(
    ...'<>/!-="\'&#; \n',
    'doctype',
    'svg',
    'title',
    'a',
    'script',
    'nav',
    'main',
    ' hidden',
    'x1',
  );
  const rubble = fc.array(fc.oneof(fragment, debris), { maxLength: 60 }).map((parts) => parts.join(''));

  test('has the characters that a full parser finds', () => {
    const property = fc.property(soup, (html) => {
      let expected = '';
      let inScript = false;
      new Parser({
        onopentagname: (name) => (inScript = name === 'script'),
        onclosetag: () => (inScript = false),
        ontext: (text) => (expected += inScript ? '' : text),
      }).end(html);
      expect(textOf(html).replace(/\s/g, '')).toBe(expected.replace(/\s/g, ''));
    });
    fc.assert(property, seeded);
  });

  test('maps each character, in order, to itself or to its reference', () => {
    const property = fc.property(rubble, (html) => {
      const { text, sourceStart, sourceEnd } = visibleText(html);
      let reached = 0;
      for (const { 0: character, index } of text.matchAll(/\S/gu)) {
        expect(sourceStart(index)).toBeGreaterThanOrEqual(reached);
        reached = sourceEnd(index + character.length);
        expect(textOf(html.slice(sourceStart(index), reached))).toBe(character);
      }
    });
    fc.assert(property, { ...seeded, numRuns: 1000 });
  });
});
