import type { Random } from '../../../trainer/maths/random.ts';
import { shuffle } from '../../../trainer/maths/random.ts';
import type { Document } from '../common/documents.ts';

/** Model-written sentences of cookie notices and of error pages, separated by " | ". */
const NOTICES: Record<string, [cookies: string, errors: string]> = {
  en: [
    'We use cookies to improve your experience on our website. | By continuing to browse, you accept our use of cookies. | Some cookies are necessary for the site to work, while others help us analyse traffic. | We and our partners store and access information on your device to personalise content and ads. | You can change your preferences or withdraw your consent at any time in the settings. | Read our privacy policy to learn more. | Accept all Reject all Manage settings | Your privacy matters to us.',
    'Error 404: page not found. | Sorry, the page you are looking for does not exist or has been moved. | Please check the address, use the search or return to the home page. | The server encountered an internal error and could not complete your request. | The service is temporarily unavailable, please try again later. | Access denied: you do not have permission to view this page. | Please enable JavaScript in your browser and reload the page. | If the problem persists, contact the site administrator.',
  ],
  sv: [
    'Vi använder cookies för att förbättra din upplevelse på vår webbplats. | Genom att fortsätta godkänner du vår användning av kakor. | Vissa kakor är nödvändiga för att sidan ska fungera, andra används för statistik och annonser. | Du kan när som helst ändra dina inställningar eller återkalla ditt samtycke. | Läs mer i vår integritetspolicy. | Acceptera alla Avvisa Hantera inställningar',
    'Fel 404: sidan hittades inte. | Sidan du söker finns inte eller har flyttats. | Kontrollera adressen eller gå tillbaka till startsidan. | Ett fel uppstod på servern, försök igen senare. | Aktivera JavaScript i din webbläsare och ladda om sidan. | Kontakta administratören om problemet kvarstår.',
  ],
  fi: [
    'Käytämme evästeitä parantaaksemme käyttökokemusta sivustollamme. | Jatkamalla hyväksyt evästeiden käytön. | Osa evästeistä on välttämättömiä, toisia käytetään tilastointiin ja mainontaan. | Voit muuttaa asetuksia tai perua suostumuksesi milloin tahansa. | Lue lisää tietosuojaselosteesta. | Hyväksy kaikki Hylkää Evästeasetukset',
    'Virhe 404: sivua ei löytynyt. | Etsimääsi sivua ei ole olemassa tai se on siirretty. | Tarkista osoite tai palaa etusivulle. | Palvelimella tapahtui virhe, yritä myöhemmin uudelleen. | Ota JavaScript käyttöön selaimessasi ja lataa sivu uudelleen. | Jos ongelma jatkuu, ota yhteyttä ylläpitoon.',
  ],
  tr: [
    'Sitemizde deneyiminizi iyileştirmek için çerezler kullanıyoruz. | Devam ederek çerez kullanımını kabul etmiş olursunuz. | Bazı çerezler zorunludur, diğerleri analiz ve reklam için kullanılır. | Tercihlerinizi istediğiniz zaman ayarlardan değiştirebilirsiniz. | Ayrıntılı bilgi için gizlilik politikamızı inceleyin. | Tümünü kabul et Reddet Çerez ayarları',
    'Hata 404: sayfa bulunamadı. | Aradığınız sayfa mevcut değil veya taşınmış olabilir. | Lütfen adresi kontrol edin veya ana sayfaya dönün. | Sunucuda bir hata oluştu, lütfen daha sonra tekrar deneyin. | Tarayıcınızda JavaScript özelliğini etkinleştirip sayfayı yenileyin. | Sorun devam ederse site yöneticisine başvurun.',
  ],
  id: [
    'Kami menggunakan cookie untuk meningkatkan pengalaman Anda di situs kami. | Dengan melanjutkan, Anda menyetujui penggunaan cookie. | Anda dapat mengubah pengaturan kapan saja. | Baca kebijakan privasi kami untuk informasi lebih lanjut. | Terima semua Tolak Pengaturan cookie',
    'Kesalahan 404: halaman tidak ditemukan. | Halaman yang Anda cari tidak ada atau telah dipindahkan. | Periksa alamatnya atau kembali ke beranda. | Terjadi kesalahan pada server, silakan coba lagi nanti. | Aktifkan JavaScript di browser Anda lalu muat ulang halaman.',
  ],
  zh: [
    '本网站使用Cookie来改善您的浏览体验。 | 继续浏览即表示您同意我们使用Cookie。 | 部分Cookie是网站运行所必需的，其他用于统计和广告。 | 您可以随时在设置中更改偏好或撤回同意。 | 详情请查看隐私政策。 | 全部接受 拒绝 管理设置',
    '错误404：页面未找到。 | 抱歉，您访问的页面不存在或已被删除。 | 请检查网址是否正确，或返回首页。 | 服务器发生内部错误，请稍后再试。 | 请在浏览器中启用JavaScript后刷新页面。 | 如果问题仍然存在，请联系网站管理员。',
  ],
  ja: [
    '当サイトでは利便性向上のためにCookieを使用しています。 | 閲覧を続けると、クッキーの使用に同意したものとみなされます。 | 設定はいつでも変更できます。 | 詳しくはプライバシーポリシーをご覧ください。 | すべて同意する 拒否する 設定',
    'エラー404：ページが見つかりません。 | お探しのページは削除されたか、移動した可能性があります。 | URLをご確認いただくか、トップページへお戻りください。 | サーバーでエラーが発生しました。しばらくしてから再度お試しください。 | ブラウザのJavaScriptを有効にしてください。',
  ],
};
const NOTICES_OF_A_KIND = 12;
const LISTS = 25;

/** Cookie notices and error pages, each a random choice of those sentences. */
export function notices(random: Random): Document[] {
  return Object.entries(NOTICES).flatMap(([lang, kinds]) =>
    kinds.flatMap((sentences, kind) =>
      Array.from({ length: NOTICES_OF_A_KIND }, (_, index) => {
        const chosen = shuffle(sentences.split(' | '), random).slice(0, 3 + Math.floor(random() * 4));
        return {
          id: `notice:${lang}:${kind}:${index}`,
          source: 'model-written',
          lang,
          label: 'generated',
          text: chosen.join(' '),
        };
      }),
    ),
  );
}

/** Lists of links in one language, made of the first words of its pages, which are mostly their titles. */
export function linkLists(pages: readonly Document[], random: Random): Document[] {
  const { lang } = pages[0];
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  return Array.from({ length: LISTS }, (_, index) => {
    const longest = pick([1, 2, 3, 6]);
    const links = Array.from({ length: 15 + Math.floor(random() * 50) }, () => {
      const words =
        pick(pages)
          .text.slice(0, 100)
          .match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]{2,3}|[\p{L}\p{M}]{3,}/gu) ?? [];
      const link = words.slice(0, 1 + Math.floor(random() * longest)).join(' ');
      return index % 8 === 0 ? `${link} https://example.com/page` : link;
    });
    return {
      id: `links:${lang}:${index}`,
      source: 'generated-lists',
      lang,
      label: 'generated',
      text: links.join(pick([' ', ' ', ' | ', ' - ', ' » '])),
    };
  });
}
