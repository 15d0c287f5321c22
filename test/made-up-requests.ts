/** A help desk's requests, in English. */
const BY_LABEL = {
  billing: `I was charged twice this month|Please send me the invoice|Why is my bill so high?|I want a refund of my money|
    My credit card payment failed|The price on the receipt is wrong|When is the next payment due?|You took too much money|
    Can I pay by bank transfer?|There is a fee that I do not know|I need a copy of my last invoice|Cancel this charge please`,
  delivery: `My parcel has not arrived|Where is my package?|The courier came to the wrong address|The delivery is a week late|
    When will you ship my order?|The box arrived broken|Nobody delivered the parcel today|Can you send it to another address?|
    The package was left in the street|How long does shipping take?|The driver could not find my house|My shipment is lost`,
  login: `I forgot my password|I cannot log in to my account|The password does not work|My account is locked|
    How do I change my user name?|Please reset my password|The login page rejects my code|Someone got into my account|
    I cannot sign in any more|The verification code is wrong|I lost access to my profile|Help me choose a new password`,
};

export const REQUESTS = Object.entries(BY_LABEL).flatMap(([label, texts]) =>
  texts.split('|').map((text) => ({ text: text.trim(), label, lang: 'en' })),
);

/** For each language, a request about billing, one about delivery and one about a login. */
export const FOREIGN_REQUESTS = {
  ar: [
    'الفاتورة مرتفعة جداً وأريد استرداد نقودي',
    'لم يصل الطرد إلى عنواني',
    'نسيت كلمة السر ولا أستطيع الدخول إلى حسابي',
  ],
  de: ['Die Rechnung ist zu hoch', 'Die Paketlieferung kommt nicht an', 'Ich habe mein Passwort vergessen'],
  el: ['Θέλω επιστροφή χρημάτων για την πληρωμή', 'Το πακέτο δεν έφτασε', 'Ξέχασα τον κωδικό μου'],
  fi: ['Lasku on liian kallis', 'Pakettini ei ole saapunut', 'Unohdin salasanani'],
  he: ['אני רוצה החזר כספי על התשלום', 'החבילה לא הגיעה', 'שכחתי את הסיסמה'],
  hi: ['मेरा बिल बहुत ज़्यादा है, पैसे वापस चाहिए', 'मेरा पैकेज नहीं पहुंचा', 'मैं अपना पासवर्ड भूल गया'],
  ja: ['料金を払いすぎたので返金してください', '荷物が届きません', 'パスワードを忘れました'],
  ko: ['요금이 너무 비싸서 환불을 원합니다', '소포가 도착하지 않았어요', '비밀번호를 잊어버렸어요'],
  ru: ['Верните деньги за этот платёж', 'Посылка не пришла', 'Я забыл пароль'],
  sr: ['Платио сам превише новца', 'Пакет није стигао', 'Заборавио сам лозинку'],
  th: ['ฉันจ่ายเงินมากเกินไป ขอเงินคืน', 'พัสดุยังมาไม่ถึง', 'ฉันลืมรหัสผ่าน'],
  vi: ['Hóa đơn quá cao, tôi muốn hoàn tiền', 'Gói hàng chưa được giao đến', 'Tôi quên mật khẩu'],
  zh: ['帳單太貴了，我要退款', '我的包裹还没送到', '我忘记密码了'],
};
