import type { LanguageFacts } from './facts.ts';

export const da: LanguageFacts = {
  negators: 'ingen, intet, ingenting, uden, hverken, næppe, nej, langt fra, alt andet end, mangel på',
  circumnegators: 'ikke, aldrig, ik, ej',
  farNegators: `ingen af, ingen på, ingen i, ingen her, intet ved, intet i, synes ikke, syntes ikke, tror ikke,
    mener ikke, ikke sige, ikke påstå, aldrig kalde, ikke kalde`,
  denials: 'tværtimod, det modsatte, på ingen måde, jeg tog fejl, niks, glem det',
  plain: `ikke kun, ikke bare, ikke mindst, uden tvivl, ingen tvivl, som forventet, end forventet,
    ikke være bedre, ikke blive bedre`,
  contrasts: 'men, alligevel, desværre, viste sig, til gengæld, personligt, dog, derimod',
  asides: `selvom, selv om, trods, på trods af, forventede, havde forventet, håbede, havde håbet, troede,
    regnede med, havde regnet med, skulle have været, kunne have været, frygtede, folk siger, alle siger,
    alle sagde, de siger, andre siger, mange siger, anmelderne, kritikerne, min ven, min veninde, mine venner,
    angiveligt, siger, kalder, ifølge, skulle være`,
  fillers: `jeg, vi, det, den, de, er, var, gør, gjorde, blev, har, ville, vil, slet, overhovedet, bestemt,
    absolut, helt sikkert, rigtig, bare, mig, tilfældet, sådan, lige, stik`,
  subordinators: 'at',
  conjunctions: 'fordi, og jeg, og det',
  abbreviations: 'hr, fr, dr, ca, fx, eks, bl, evt, pga, mht, nr, kl, dvs, inkl, stk',
};
