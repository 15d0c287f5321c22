import { expect, test } from 'vitest';
import { lineChart, scatterChart } from './plot.ts';

const points = [1, 2, 3].map((x) => ({ x, y: x * x }));
const chart = { title: 'a < b', x: { label: 'x' }, y: { label: 'y' }, series: [{ name: '<script> & co', points }] };

test.each([lineChart, scatterChart])(
  'a chart is an SVG file with a dot for each point, and text stays text',
  (draw) => {
    const svg = draw(chart);
    expect(svg).toMatch(/^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    expect(svg.match(/<circle/g)).toHaveLength(3);
    expect(svg).toContain('&lt;script&gt; &amp; co');
    expect(svg).not.toContain('a < b');
  },
);
