// Model-written texts. Each review mixes praise and blame, so that its sentences differ.

export interface Sample {
  name: string;
  lang: string;
  /** The kind of model that it shows off. */
  task: 'sentiment' | 'genre';
  text: string;
}

const review = (name: string, lang: string, text: string): Sample => ({ name, lang, task: 'sentiment', text });
const genre = (name: string, text: string): Sample => ({ name, lang: 'en', task: 'genre', text });

export const SAMPLES: readonly Sample[] = [
  review(
    'English',
    'en',
    'I ordered these headphones in March for my daily commute. The sound is wonderful, and they are so comfortable ' +
      'that I forget I am wearing them. The app is slow and not very reliable. Still, the battery lasts all week, ' +
      'and I would happily recommend them to anyone.',
  ),
  review(
    'Deutsch',
    'de',
    'Wir waren im Oktober für drei Nächte in diesem Hotel. Das Personal war ausgesprochen freundlich und das ' +
      'Frühstück einfach hervorragend. Leider war das Zimmer zur Straße hin viel zu laut. Trotzdem hat es uns sehr ' +
      'gut gefallen, und wir kommen im nächsten Jahr gerne wieder!',
  ),
  review(
    'Français',
    'fr',
    "J'ai acheté cette cafetière il y a deux mois. Le design est très joli. Malheureusement, elle fuit déjà et le " +
      "café n'est jamais chaud. Le service client ne répond pas à mes messages, je suis vraiment déçue et je ne la " +
      'recommande à personne.',
  ),
  review(
    'Español',
    'es',
    'Fuimos a cenar el sábado con unos amigos. La paella estaba deliciosa y el trato de los camareros fue ' +
      'excelente. El postre tardó demasiado y llegó frío. Aun así, es uno de los mejores restaurantes del barrio y ' +
      'volveremos sin ninguna duda.',
  ),
  review(
    'Italiano',
    'it',
    'Ho comprato questo romanzo la settimana scorsa in stazione. La copertina è bellissima. Purtroppo la trama è ' +
      'noiosa e i personaggi non sono per niente credibili. Ho fatto fatica ad arrivare alla fine, una vera ' +
      'delusione e soldi buttati.',
  ),
  review(
    'Português',
    'pt',
    'Comprei esta mochila para uma viagem de duas semanas. O material é excelente e ela é muito confortável, ' +
      'mesmo cheia. A entrega atrasou e ninguém me avisou. Mesmo assim, adorei o produto e recomendo a todos os ' +
      'meus amigos.',
  ),
  review(
    'Svenska',
    'sv',
    'Jag beställde jackan i början av november. Den är varm, snygg och sitter helt perfekt. Tyvärr var leveransen ' +
      'alldeles för långsam. Kundtjänsten var ändå mycket trevlig och hjälpsam, så jag är väldigt nöjd med mitt köp.',
  ),
  review(
    'Dansk',
    'da',
    'Vi lejede sommerhuset i en uge i juli. Udsigten over fjorden var fantastisk. Desværre var køkkenet beskidt, ' +
      'og sengene var elendige. Udlejeren svarede aldrig på vores beskeder, så vi er meget skuffede og kommer ikke ' +
      'igen.',
  ),
  review(
    '中文',
    'zh',
    '上个月我在网上买了这台笔记本电脑。屏幕非常清晰，运行速度也很快。可惜风扇的噪音太大了，让人很失望。不过客服的态度特别好，总体来说我很满意，值得推荐。',
  ),
  review(
    '日本語',
    'ja',
    '先週、家族でこの旅館に泊まりました。料理がとても美味しく、温泉も最高でした。部屋が狭くて、少し汚れていたのは残念です。それでもスタッフの皆さんが親切で、大満足の旅行になりました。',
  ),
  genre(
    'News',
    'The city council voted on Tuesday to close the old harbour bridge to cars, ending a dispute that has divided ' +
      'residents for more than two years. The measure passed by 31 votes to 14 after a six-hour debate.\n\n' +
      '"We had no other choice," the mayor told reporters after the meeting. Engineers warned in January that the ' +
      'bridge, which was built in 1928, could not safely carry heavy traffic. Shop owners said they would appeal. ' +
      'Officials expect the repairs to cost about $48 million and to take until next autumn.',
  ),
  genre(
    'Speech',
    'Madam President, ladies and gentlemen, I should like to begin by thanking the rapporteur for her work. We ' +
      'have heard a great deal today about what this reform will cost. But let me ask you: what will it cost us if ' +
      'we do nothing? I believe that we owe our citizens an honest answer. We cannot ask them to trust us while we ' +
      'put off every hard decision. That is why my group will vote in favour tomorrow, and I urge all of you to do ' +
      'the same. Thank you.',
  ),
  genre(
    'Legal',
    'Article 4\n1. Member States shall ensure that the operator referred to in Article 2(1) keeps the records ' +
      'listed in Annex II for a period of not less than five years.\n2. Where the competent authority finds that ' +
      'the conditions laid down in paragraph 1 are not fulfilled, it shall, without prejudice to Article 9: (a) ' +
      'suspend the authorisation; (b) notify the Commission within 30 days.\n3. This Regulation shall be binding in ' +
      'its entirety and directly applicable in all Member States.',
  ),
];
