import type { LanguageFacts } from './facts.ts';

export const sv: LanguageFacts = {
  negators: `ingen, inget, inga, ingenting, utan, varken, knappast, nej, icke, långt ifrån, allt annat än,
    brist på`,
  circumnegators: 'inte, aldrig, ej',
  farNegators: `ingen av, ingen på, ingen i, ingen här, inget med, inget i, tycker inte, tyckte inte, tror inte,
    inte säga, inte påstå, aldrig kalla, inte kalla`,
  denials: 'tvärtom, inte en chans, aldrig i livet, jag hade fel, glöm det',
  plain: `inte bara, inte minst, utan tvekan, utan tvivel, ingen tvekan, som förväntat, än förväntat,
    än väntat, inte vara bättre, inte bli bättre, inte annat än`,
  contrasts: 'men, dock, ändå, tyvärr, däremot, visade sig, personligen',
  asides: `även om, trots, trots att, fastän, visserligen, förväntade, hade förväntat, hoppades,
    hade hoppats, trodde, skulle ha varit, kunde ha varit, befarade, folk säger, alla säger, alla sa, de säger,
    andra säger, många säger, kritikerna, recensenterna, min vän, min kompis, mina vänner, påstås, säger, kallar,
    enligt, skulle vara`,
  fillers: `jag, vi, det, den, de, är, var, gör, gjorde, blev, har, skulle, alls, absolut, verkligen,
    definitivt, riktigt, så, fallet, mig, direkt, precis, helt`,
  conjunctions: 'eftersom, och jag, och det',
  abbreviations: 'dr, ca, ex, bl, dvs, pga, nr, kl, inkl, resp',
};
