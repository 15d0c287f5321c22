import type { LanguageFacts } from './facts.ts';

export const pt: LanguageFacts = {
  negators: 'não, ñ, nunca, jamais, nem, nada, nenhum, nenhuma, sem, tampouco, longe de, falta de, pouco',
  farNegators: `ninguém, nenhum dos, nenhuma das, nada neste, nada nesse, nada nesta, não acho, não achei,
    não creio, não acredito, não posso dizer, não diria, nunca diria`,
  denials: `pelo contrário, o contrário, o oposto, de jeito nenhum, de forma alguma, nem um pouco,
    nem pensar, me enganei, estava enganado, longe disso`,
  plain: `não só, não apenas, sem dúvida, sem dúvidas, não vejo a hora, um pouco, há pouco, daqui a pouco,
    como esperado, que o esperado, do que esperava, não poderia estar mais, não podia ser melhor`,
  contrasts: `mas, porém, contudo, no entanto, entretanto, todavia, mesmo assim, infelizmente, só que,
    pessoalmente`,
  asides: `embora, apesar de, apesar da, apesar do, mesmo que, ainda que, esperava, esperávamos,
    pensava que, pensei que, achei que, achava que, queria, deveria, poderia ter, supostamente, temia, no início,
    no começo, dizem que, todos dizem, todo mundo, toda a gente, os críticos, a crítica, meu amigo, minha amiga,
    meus amigos, me disseram, diz, dizem, afirma, era para ser, devia`,
  fillers: `eu, é, foi, era, são, está, assim, o caso, de jeito, claro que, realmente, definitivamente,
    mesmo, aconteceu, disso, um pouco, pensar, com certeza, muito, bem, exatamente, que`,
  conjunctions: 'porque, pois, e o, e eu',
  abbreviations: 'sr, sra, dr, dra, prof, av, pág, aprox, ex',
};
