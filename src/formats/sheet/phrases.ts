/** What players say in so many words, where a sheet would have a heading. */

const GREETING =
  /^(?:(?:мастер|гм|дм|gm|dm)[,!]|(?:всем )?привет(?!\p{L})|здравствуй|добр(?:ый|ого) (?:день|вечер|дня|времени)|(?:hi|hello|hey)[,!])/iu
const INTRODUCED =
  /(?:^(?:\p{L}+ ){0,2}[Зз]овут|(?<!\p{L})по имени|^[Mm]y name is| named) (\p{Lu}.*)/u
const CARRIED =
  /^(?:из (?:вещей|снаряжения|снаряги|шмота|шмоток|инвентаря)(?: только| есть)?|(?:носит |ношу )?(?:с собой|при себе)|carries):? (.+?)\.?$/iu
const CURRENT =
  /^(?:текущ(?:ие|ее|ий|ая) |тек\. ?|current )(?:оз|хп|здоровье|хиты|раны|hp|health)\P{L}*\d|^(?:раны|ранения|состояни[ея]|wounds)(?::| [-–—]) ./iu
const NONE =
  /^(?:раны?|ранени[яй]|состояни[еяй]|денег|стил(?:я|ей)|перков|артефакт(?:а|ов)|wounds)\P{L}+(?:пока )?(?:нет|none)(?: пока)?(?:\.?$|, \D+$)/iu

const CHAT =
  /(?<!\p{L})(?:вот|глянь\p{L}*|посмотри\p{L}*|проверь\p{L}*|пожалуйста|сорри|извини\p{L}*|держи|обновила?|перен[её]с(?:ла)?|пишу|here|please|sorry|updated)(?!\p{L})/iu
const AMENDED =
  /^(?:(?:upd|update|edit|апд|апдейт|правка|исправлени[ея])(?: от)?[\s.\d/()]*[:—–-]|обновлено )/i

const ASIDE = /^(?:(?:мастеру?|гму?|дм|оос|gm|dm|ooc)[,:!]|@\p{L}|пс[.:] |\/\/)/iu

/** `Мастер, опыт я ещё не вписал` is said to the GM, and may change any line. */
export const isAside = (text: string): boolean => ASIDE.test(text)

/** `Мастер, вот мой бард` */
export const isGreeting = (text: string): boolean => GREETING.test(text)

/** Words to the GM, as in `Обновил, проверь`. */
export const isChat = (text: string): boolean => CHAT.test(text)

/** `Зовут Жюльен, человек`, from the name on. */
export const introducedIn = (text: string): string | undefined => INTRODUCED.exec(text)?.[1]

/** The things of `Носит с собой посох, флягу`. */
export const carriedIn = (text: string): string | undefined => CARRIED.exec(text)?.[1]

/** `Текущие ОЗ: 31`, `Раны: 1 обычная` */
export const tellsCurrent = (text: string): boolean => CURRENT.test(text)

/** `UPD: копьё поднял до 3` may change any line above it. */
export const amends = (text: string): boolean => AMENDED.test(text)

/** `Стиля пока нет` */
export const tellsNone = (text: string): boolean => NONE.test(text)
