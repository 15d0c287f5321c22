import type { LanguageFacts } from './facts.ts';

export const fr: LanguageFacts = {
  negators: "ne, n, non, aucun, aucune, sans, ni, guère, loin d'être, manque de, manque d, peu, tout sauf",
  circumnegators: 'pas, jamais, rien',
  farNegators: `personne ne, personne n, aucun des, rien dans, rien ne, rien n, pense pas, crois pas, trouve pas,
    pas dire, dirais pas, dirais jamais, ne dirais, appellerais pas`,
  denials: `au contraire, le contraire, l'inverse, loin de là, pas question, j'avais tort, je me trompais,
    tu parles`,
  plain: `non seulement, pas seulement, sans doute, sans aucun doute, sans hésiter, sans hésitation,
    n'hésitez pas, un peu, peu à peu, à peu près, depuis peu, n'importe, comme prévu, que prévu, on ne peut plus`,
  contrasts: `mais, cependant, pourtant, toutefois, néanmoins, par contre, en revanche, malheureusement, hélas,
    personnellement, s'est avéré`,
  asides: `bien que, bien qu, même si, malgré, quoique, certes, m'attendais, espérais, pensais, croyais,
    voulais, censé, censée, aurait pu, aurait dû, soi-disant, craignais, au début, on dit, tout le monde,
    les gens disent, les critiques, mon ami, mon amie, mes amis, m'a dit, selon, dit, disent, prétend, d'après,
    devait`,
  fillers: `je, ce, c, il, elle, ça, l, est, était, a, été, fut, le cas, du tout, vraiment, absolument,
    certainement, bien sûr que, moi, eh bien, en, franchement, tout, bien, que`,
  conjunctions: 'parce que, car, et je, et j',
  abbreviations: 'mme, mlle, mr, dr, st, ste, cf, env, av, bd, ex',
};
