import type { LanguageFacts } from './facts.ts';

export const es: LanguageFacts = {
  negators: `no, nunca, jamás, ni, nada, ningún, ninguna, ninguno, sin, tampoco, apenas, lejos de, falta de,
    carece de, poco`,
  farNegators: `nadie, ninguno de, ninguna de, nada en, nada de lo, no creo, no pienso, no me parece,
    no puedo decir, no diría, nunca diría`,
  denials: `al contrario, lo contrario, ni hablar, qué va, ni de broma, ni mucho menos, me equivoqué,
    me equivocaba, ni loco`,
  plain: `no solo, no solamente, sin duda, sin dudas, sin lugar a dudas, no dudes, un poco, poco a poco,
    hace poco, nada más, como esperaba, de lo que esperaba, no podría estar más, no puedo estar más,
    no puede ser mejor`,
  contrasts: `pero, sin embargo, sino, no obstante, aun así, lamentablemente, por desgracia, desgraciadamente,
    resultó, en cambio, personalmente`,
  asides: `aunque, a pesar de, pese a, si bien, esperaba, esperábamos, pensaba que, pensé que, creía que,
    quería, se supone, se suponía, supuestamente, podría haber, debería, temía, al principio, dicen que,
    todos dicen, todo el mundo, la gente dice, los críticos, la crítica, mi amigo, mi amiga, mis amigos,
    me dijeron, según, dice, dicen, afirma`,
  fillers: `yo, lo, es, fue, era, son, está, ha sido, así, para, en absoluto, claro que, desde luego,
    la verdad, realmente, definitivamente, pues, el caso, hice, hizo, de eso, todo, justo, que, por supuesto`,
  conjunctions: 'porque, y el, y la, y me',
  abbreviations: 'sr, sra, srta, dr, dra, ud, uds, aprox, pág, núm, av',
};
