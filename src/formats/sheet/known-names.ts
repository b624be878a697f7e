import { fold } from '@wording/base/fold'

const anyOf = (words: string): RegExp =>
  new RegExp(String.raw`(?<!\p{L})(?:${words})(?!\p{L})`, 'u')

/** What any traveller carries, in either game. */
export const GOODS = anyOf(
  String.raw`отмычк[аи]|зель[ея]|свит(?:ок|ки)|эликсиры?|микстур[аы]|противоядие|факелы?|веревк[аи]|фляг[аи]|фонарь|палатка|спальник|одеяло|котелок|огниво|набор|аптечка|рюкзак|сумка|мешок|колчан|кольцо|амулет|талисман|оберег|плащ|сапоги|перчатки|книга|карта|ключ|свеч[аи]|мел|бутыл\p{L}+|сак[эе]|вино|шашк[аи]|офуда|онигири|кимоно|пули|порох|патроны|камни|lockpicks?|kit|tent|lantern|bedroll|ring|amulet|cloak|boots|elixirs?`,
)

/** A skill is mostly called by an activity or a quality. */
export const ACTIVITY = anyOf(String.raw`\p{L}+(?:ние|тие|ция|ing|tion)`)
/** Spells are called so too, but not by these. */
export const CRAFT = anyOf(
  String.raw`\p{L}+(?:ство|ость|ика|(?<![цжн])ия|мония|ьба|овля|ведение|знание|ics|ry|ship|ance)|знани[ея]|владение|выживание|внимание|восприятие|плавание|лазан[иь]е|метание|фехтование|запугивание|убеждение|выступление|зачарование|зельеварение|уклонение|пение|медитация|навигация|концентрация|чтение|riding|swimming|climbing|perception|persuasion|дело|бой|стиль|стойка|школа|домен|езда|игра|взлом|обман|блеф|этикет|охота|готовка|ремесло|медицина|следопыт|язык\p{L}*|lore|magic|stealth|survival`,
)
export const SPELL = anyOf(
  String.raw`шар|стрела|луч|стена|волна|вспышка|молния|облако|конус|касание|прикосновение|удар|выпад|выстрел|рывок|фаербол+|файербол+|невидимость|полет|сон|благословение|(?:лечение|исцеление)(?: \p{L}+)? ран|fireball|bolt|ray|missile|strike|invisibility`,
)

/** It is called as a skill would be, and not as a spell. */
export const namesCraft = (name: string): boolean => {
  const opening = fold(name).split(' ', 2).join(' ')
  return (CRAFT.test(opening) || /^(?:\S+ )?магия/.test(opening)) && !SPELL.test(fold(name))
}

const ADJECTIVE = String.raw`\p{L}{2,}(?:ый|ая|ое|ые|[нкч]ий|[нкч]яя|нее|[кч]ие|дние|[нвл]ой)`
const LINK = 'в|во|на|с|со|к|до|от|по|за|из|у|при|для|без|под|как'
const DESCRIBING = new RegExp(
  String.raw`^(?:${ADJECTIVE}(?: (?:${LINK}) .*)?$|(?:${LINK}|все|всегда|ношу|носит|иногда|обычно|почти|слегка|немного|уже|остальное|always|usually|from|with|for)(?!\p{L})|\p{L}+(?:[аео]нн?[аоы]?|[аяи]л(?:ась|ся)) (?:${LINK}) )`,
  'u',
)

/** `тёплый на ощупь` and `всегда на плечах` have no noun to name a thing by. */
export const onlyDescribes = (piece: string): boolean =>
  /^\p{Ll}/u.test(piece) && DESCRIBING.test(fold(piece)) && !/^\S+(?:жал|ион|он|ан) /.test(piece)
