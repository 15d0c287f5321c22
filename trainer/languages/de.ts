import type { LanguageFacts } from './facts.ts';

export const de: LanguageFacts = {
  negators: `kein, keine, keinen, keinem, keiner, keines, keins, keinerlei, keineswegs, keinesfalls, ohne,
    weder, kaum, niemand, nein, nee, alles andere als`,
  circumnegators: 'nicht, nie, niemals, nichts, nix, nich',
  plain: `nicht nur, nicht zuletzt, ohne zweifel, keine frage, ohne frage, kein wunder, wie erwartet,
    als erwartet, noch nie so, kaum erwarten, nicht besser sein`,
  contrasts: `aber, jedoch, sondern, trotzdem, dennoch, allerdings, leider, hingegen, dagegen, doch dann,
    persönlich`,
  asides: `obwohl, obgleich, trotz, auch wenn, zwar, erwartet, erwartete, hatte erwartet, gehofft, hoffte,
    dachte, hätte, wollte, sollte, angeblich, anfangs, befürchtet, alle sagen, alle sagten, viele sagen,
    andere sagen, man sagt, die kritiker, kritiker, mein freund, meine freundin, meine freunde, laut`,
  fillers: `ich, wir, es, das, er, sie, ist, war, sind, waren, tat, tut, habe, hat, würde, gar, überhaupt,
    wirklich, absolut, sicher, definitiv, ganz, einfach, so, dem, der fall, auf, fall, mir, eher`,
  conjunctions: 'weil, und ich, und es',
  abbreviations: 'dr, prof, hr, fr, ca, bzw, ggf, evtl, inkl, nr, str, vgl, sog, bspw',
  capitalisesNouns: true,
};
