import { characterEntitiesHtml4 } from 'character-entities-html4';
import { parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { visibleText } from './visible-text.ts';

const decodesAsHtml5 = (html) => expect(visibleText(html).text).toBe(parseDocument(html).children[0].data);

test('every name of HTML 4 decodes as in HTML5, with and without its semicolon', () => {
  for (const name of Object.keys(characterEntitiesHtml4)) decodesAsHtml5(`(&${name}; &${name})`);
});

test.each([
  'it&apos;s &QUOT;ok&QUOT;&excl;&comma;&period;&lpar;&rpar;&quest;&starf;&lang;&bsol;',
  '&ccaron;&Zcaron;&aogon;&sacute;&lstrok;&scedil;&odblac;&uring;&abreve;&emacr;',
  '&#39;&#x27;&#X1F600;&#0065;&#233 &#146;&#0;&#xD800;&#1114112;&#99999999999999999999999;',
  '&amp;amp; &copy2020 &notit; AT&T &; &#; &#x; &nosuch; &valueOf; &constructor; &qcaron;',
])('%s', decodesAsHtml5);
