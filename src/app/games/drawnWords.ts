import { unmarked } from '../../live/botNames.js';
import { ANIMALS, partsOfName, TRAITS } from '../../live/drawnNames.js';

/**
 * Each list is in the order of the English one. A trait is "masculine/feminine/neuter", or one word for all three.
 * An animal is masculine unless it ends in ":f" or ":n".
 */
type Words = { bot: string; traits: string; animals: string; join(trait: string, animal: string): string };

const traitFirst: Words['join'] = (trait, animal) => `${trait} ${animal}`;
const animalFirst: Words['join'] = (trait, animal) => `${animal} ${trait}`;
const unspaced: Words['join'] = (trait, animal) => trait + animal;

const WORDS: Record<string, Words> = {
  en: { bot: 'Bot', traits: TRAITS.join(' '), animals: ANIMALS.join(' '), join: traitFirst },
  ar: {
    bot: 'روبوت',
    traits:
      'شجاع/شجاعة مرح/مرحة ذكي/ذكية سريع/سريعة لطيف/لطيفة هادئ/هادئة مستكشف/مستكشفة وفي/وفية حكيم/حكيمة ودود/ودودة رشيق/رشيقة ذهبي/ذهبية فضي/فضية حالم/حالمة صابر/صابرة سحري/سحرية',
    animals: 'فقمة:f دلفين بطريق باندا كوالا نمر أسد صقر سنجاب قنفذ نورس بجعة:f قندس وشق سنونو كنغر',
    join: (trait, animal) => `ال${animal} ال${trait}`,
  },
  de: {
    bot: 'Bot',
    traits:
      'Mutiger/Mutige/Mutiges Fröhlicher/Fröhliche/Fröhliches Kluger/Kluge/Kluges Schneller/Schnelle/Schnelles Sanfter/Sanfte/Sanftes Ruhiger/Ruhige/Ruhiges Neugieriger/Neugierige/Neugieriges Treuer/Treue/Treues Weiser/Weise/Weises Netter/Nette/Nettes Flinker/Flinke/Flinkes Goldener/Goldene/Goldenes Silberner/Silberne/Silbernes Verträumter/Verträumte/Verträumtes Geduldiger/Geduldige/Geduldiges Magischer/Magische/Magisches',
    animals:
      'Otter Delfin Pinguin Panda Koala Tiger Löwe Falke Eichhörnchen:n Igel Schwan Pelikan Biber Luchs Schwalbe:f Känguru:n',
    join: traitFirst,
  },
  es: {
    bot: 'Bot',
    traits:
      'Valiente Alegre Ingenioso/Ingeniosa Veloz Amable Tranquilo/Tranquila Curioso/Curiosa Leal Sabio/Sabia Simpático/Simpática Ágil Dorado/Dorada Plateado/Plateada Soñador/Soñadora Paciente Mágico/Mágica',
    animals:
      'Nutria:f Delfín Pingüino Panda Koala Tigre León Halcón Ardilla:f Erizo Cisne Pelícano Castor Lince Golondrina:f Canguro',
    join: animalFirst,
  },
  fr: {
    bot: 'Bot',
    traits:
      'courageux/courageuse joyeux/joyeuse futé/futée rapide aimable calme curieux/curieuse fidèle sage amical/amicale agile doré/dorée argenté/argentée rêveur/rêveuse patient/patiente magique',
    animals:
      'Loutre:f Dauphin Pingouin Panda Koala Tigre Lion Faucon Écureuil Hérisson Cygne Pélican Castor Lynx Hirondelle:f Kangourou',
    join: animalFirst,
  },
  ja: {
    bot: 'ボット',
    traits:
      'ゆうかんな ようきな かしこい すばやい やさしい おだやかな しりたがりの まじめな ものしりの なかよしの みがるな きんいろの ぎんいろの ゆめみる がんばりやの まほうの',
    animals:
      'カワウソ イルカ ペンギン パンダ コアラ トラ ライオン ハヤブサ リス ハリネズミ ハクチョウ ペリカン ビーバー ヤマネコ ツバメ カンガルー',
    join: unspaced,
  },
  pt: {
    bot: 'Bot',
    traits:
      'Valente Alegre Esperto/Esperta Veloz Gentil Tranquilo/Tranquila Curioso/Curiosa Leal Sábio/Sábia Simpático/Simpática Ágil Dourado/Dourada Prateado/Prateada Sonhador/Sonhadora Paciente Mágico/Mágica',
    animals:
      'Lontra:f Golfinho Pinguim Panda Coala Tigre Leão Falcão Esquilo Ouriço Cisne Pelicano Castor Lince Andorinha:f Canguru',
    join: animalFirst,
  },
  ru: {
    bot: 'Бот',
    traits:
      'Храбрый/Храбрая Весёлый/Весёлая Умный/Умная Быстрый/Быстрая Добрый/Добрая Спокойный/Спокойная Любопытный/Любопытная Верный/Верная Мудрый/Мудрая Дружелюбный/Дружелюбная Ловкий/Ловкая Золотой/Золотая Серебряный/Серебряная Мечтательный/Мечтательная Терпеливый/Терпеливая Волшебный/Волшебная',
    // "Выдра" is also a taunt, so the otter is a sea otter.
    animals:
      'калан дельфин пингвин панда:f коала:f тигр лев сокол белка:f ёжик лебедь пеликан бобр рысь:f ласточка:f кенгуру',
    join: traitFirst,
  },
  zh: {
    bot: '机器人',
    traits:
      '勇敢的 快乐的 聪明的 飞快的 善良的 冷静的 好奇的 忠诚的 智慧的 友好的 灵巧的 金色的 银色的 爱幻想的 耐心的 神奇的',
    animals: '水獭 海豚 企鹅 熊猫 考拉 老虎 狮子 猎鹰 松鼠 刺猬 天鹅 鹈鹕 河狸 山猫 燕子 袋鼠',
    join: unspaced,
  },
};

/**
 * Translates a name that the server drew at random, such as "Brave Otter", and the mark of a bot. A typed name
 * stays as it is.
 */
export function nameInLocale(name: string, locale: string): string {
  const { bot, traits, animals, join } = WORDS[locale.slice(0, 2)] ?? WORDS.en!;
  if (unmarked(name) !== name) return `${bot} ${nameInLocale(unmarked(name), locale)}`;
  const parts = partsOfName(name);
  if (!parts) return name;
  const [animal, gender = 'm'] = animals.split(' ')[parts.animal]!.split(':');
  const forms = traits.split(' ')[parts.trait]!.split('/');
  return join(forms['mfn'.indexOf(gender)] ?? forms[0]!, animal!);
}
