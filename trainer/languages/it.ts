import type { LanguageFacts } from './facts.ts';

export const it: LanguageFacts = {
  negators: `non, no, mai, niente, nulla, nessun, nessuna, senza, neanche, nemmeno, neppure, mica, affatto,
    tutt'altro che, mancanza di, poco`,
  farNegators: `nessuno, nessuno dei, niente in, nulla in, niente di, non credo, non penso, non trovo,
    non mi sembra, non posso dire, non direi, non definirei`,
  denials: "al contrario, il contrario, macché, tutt'altro, mi sbagliavo, figuriamoci, neanche per sogno",
  plain: `non solo, senza dubbio, senz'altro, non vedo l'ora, poco fa, da poco, come previsto,
    del previsto, non potrei essere più`,
  contrasts: `ma, però, tuttavia, eppure, invece, purtroppo, bensì, si è rivelato, si è rivelata,
    personalmente`,
  asides: `anche se, sebbene, benché, nonostante, malgrado, aspettavo, speravo, pensavo, credevo, volevo,
    doveva, avrebbe dovuto, avrebbe potuto, temevo, all'inizio, dicono, tutti dicono, si dice, la gente dice,
    i critici, la critica, il mio amico, la mia amica, i miei amici, mi hanno detto, dice, definisce, sostiene,
    secondo loro`,
  fillers: `io, lo, l, è, era, sono, stato, stata, ha, ho, fatto, così, per, proprio, assolutamente,
    certo che, decisamente, davvero, direi di, tutto, che, certo, esattamente`,
  conjunctions: 'perché, e il, e la, e mi',
  abbreviations: 'sig, dott, prof, avv, ing, pag, es, tel',
};
