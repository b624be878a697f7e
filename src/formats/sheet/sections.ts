import { isBlank, simplify } from '../text/words'
import { LEVEL_WORD, withoutPips } from './figures'
import { splitOnce, trimmed } from './lines'

const gear = (words: string) =>
  `(?:(?:личн|проч|остальн|друг|разн|магическ|волшебн|стартов|походн)\\S+ |(?:personal|other|magic|starting) )?(?:${words})`

const COMPANION =
  'спутники?|питом(?:ец|цы)|фамильяр|слуг[аи]|свита|ученик|оруженосец|companions?|pets?|familiar'

/** The headings that players use, and the site's own fields. The first that fits is taken. */
const HEADINGS = {
  name: 'имя(?: персонажа| героя)?|полное имя|персонаж|фио|зовут|(?:character |full )?name|character',
  scores:
    '(?:\\S+ ){0,3}(?:характеристики|параметры|атрибуты|статы|attributes|stats|characteristics|scores)|(?:первичн|вторичн|производн|особ|основн)(?:ые|ое)|элементы|стихии|хар-ки|раскачка|primary|secondary|derived|elements|(?:лист|анкета|карточка)(?: персонажа)?|чарник|чарлист|квента и лист|character sheet',
  skills:
    '(?:\\S+ )?(?:навыки|умения|скиллы|скилы|skills)|(?:что )?уме(?:ю|ет)|широкие|узкие|broad|narrow',
  spells:
    '(?:(?:известн|изученн)\\S+ |known )?(?:заклинания|заклы|спеллы|заговоры|фокусы|чары|кантрипы|spells|cantrips)',
  techniques:
    '(?:(?:боев|известн|особ)\\S+ )?(?:приемы|техники|techniques|moves)|прием|техника|technique',
  features:
    '(?:\\S+ )?(?:особенности|черты|способности)|черта|фиты?|таланты|features|traits|feats|abilities|эффекты(?: и счетчики)?|effects(?: and counters)?',
  perks:
    'перки?|преимуществ[ао]|достоинств[ао]|недостат(?:ки|ок)|преим|недост|изъяны?|слабости|плюсы|минусы|perks?|(?:dis)?advantages?|merits?|flaws?',
  magic: 'магия|магическ\\S+ стил[иь]|magic(?: styles?)?',
  styles: '(?:боев\\S+ )?стил[иь](?: боя)?|школ[аы]|(?:fighting |combat )?styles?|school',
  ofuda: '(?:готовые |запас )?(?:офуд[аы]?|печати)(?: в запасе| с собой| готовые)?|ofudas?',
  rituals: 'ритуалы?|rituals?',
  artifacts: 'артефакты?|artifacts?|artefacts?',
  worn: 'надето|одето|на (?:себе|теле|мне|нем|ней|шее|голове|руках|ногах|пальц\\S+)|в руках|за спиной|экипировано|носит|worn|wearing|equipped|in hands?|wielded',
  belt: '(?:на )?поясе|on (?:the )?belt',
  pack: 'в (?:рюкзаке|сумке|мешке|котомке|кармане|карманах|рукав(?:е|ах)|коробе|узелке|суме|торбе)|за пазухой|in (?:the )?(?:back)?pack|in (?:the )?bag|carried',
  baggage:
    'в (?:обозе|седельных сумках|тайнике)|на (?:лошади|коне|муле)|в (?:телеге|повозке)|обоз|in the baggage|baggage|stash|on (?:the )?(?:horse|mount)',
  weapons: gear('оружие|вооружение|weapons?'),
  armour: gear('броня|доспехи?|armou?r'),
  outfit: 'экипировка|экип|outfit',
  gear: gear(
    'инвентарь|инвент|инв|шмот(?:ки)?|барахло|хабар|carrying|с собой|при себе|что (?:есть|ношу|несу|с собой)|снаряжение|снаряга|вещи(?: и счетчики)?|предметы|имущество|пожитки|расходники|зелья|свитки|украшения|одежда|припасы|лут|добыча|inventory|gear|equipment|items|belongings|possessions|consumables|potions|loot|things and counters',
  ),
  money:
    'деньги|денег|кошел[её]?к|кошель|финансы|казна|бабки|наличка|наличные|наличность|средства|сбережения|остаток денег|из денег|в кошел(?:е|ьке)|money|cash|purse|wealth|funds',
  /** Prose, which runs on to the next heading. */
  story:
    'внешность|внешний вид|характер|история(?: персонажа)?|предыстория|биография|био|квента|о (?:себе|персонаже)|appearance|looks|story|personality|history|background|backstory|bio(?:graphy)?',
  notes:
    'заметк[аи]|примечани[ея]|цел[иь] персонажа|цели|мотивация|связи|языки|notes?|goals|contacts|languages|' +
    COMPANION,
  /** One line about the hero. */
  profile:
    'раса|класс|пол|возраст|рост|вес|мировоззрение|игрок|ник|божество|вера|религия|родина|происхождение|профессия|род занятий|клан|семья|прозвище|титул|статус|концепт|концепция|роль|кто|занятие|архетип|билд|ancestry|глаза|волосы|race|class|sex|gender|age|height|weight|alignment|player|deity|faith|homeland|origin|occupation|clan|family|nickname|title|concept|role|eyes|hair',
  /** More of whatever is being listed. */
  more: 'прочее|прочие|кроме того|еще|разное|остальное|другое|боевые|небоевые|мирные|социальные|общие|other|misc(?:ellaneous)?|combat|general|social',
}

export type Section = keyof typeof HEADINGS

const PATTERNS = Object.entries(HEADINGS).map(
  ([section, words]) => [section as Section, new RegExp(`^(?:${words})$`)] as const,
)
/** A bag is a thing, unless it is set out as a title: `Рюкзак:`, `== Рюкзак ==`, `РЮКЗАК`. */
const CONTAINER = /^(?:(рюкзак|сумка|мешок|котомка|короб|(?:back)?pack|bag)|пояс|belt)$/
const LIST_NOUN =
  /(?<!\p{L})(?:навыки|вещи|инвентарь|снаряжение|лут|перки|skills|gear|loot|perks)(?!\p{L})/u
const RANK = new RegExp(
  String.raw`^(?:${LEVEL_WORD} ?)?\+?\d+(?: ?${LEVEL_WORD})?(?:[.)]?$|[.,] \D+$|\)?(?:[.;] | [(–—-]))`,
  'iu',
)
const LONGEST = 60

export const isContainer = (text: string): boolean => CONTAINER.test(simplify(text))

const named = (words: string) => PATTERNS.find(([, pattern]) => pattern.test(words))?.[0]

function sectionNamed(label: string, isTitle: boolean): Section | undefined {
  const words = simplify(label)
  const container = isTitle ? CONTAINER.exec(words) : null
  if (container) return container[1] ? 'pack' : 'belt'
  const both = words.split(/ и | and | ?[/&,] ?/).map(named)
  // `Мои вещи:`, `Навыки узкие:`
  const [noun] = (isTitle && words.split(' ').length < 4 && LIST_NOUN.exec(words)) || []
  if (both.length === 1 || both.includes(undefined)) return named(words) ?? named(noun ?? '')
  return both.includes('weapons') || both.includes('armour') ? 'gear' : both[0]
}

export interface Heading {
  section: Section
  /** Its own words, which may say more than the section: `Широкие навыки`. */
  label: string
  /** What its brackets hold. */
  aside: string
  /** What follows it on its line. */
  rest: string
}

/** `Навыки`, `== Инвентарь (12/32) ==` or `Надето: плащ, сапоги`. */
export function readHeading(text: string): Heading | undefined {
  const [head, after] = splitOnce(withoutPips(text), /:| [-–—|] /)
  if (head.length > LONGEST) return undefined
  const [label, aside = ''] = splitOnce(trimmed(head, /[^\p{L}\d()]/u), /\(/)
  const isTitle = text.charAt(head.length) === ':' || /^=.*=$|^\p{Lu}+$/u.test(text)
  const section = sectionNamed(label, isTitle)
  const rest = after && /[\p{L}\d]/u.test(after) && !isBlank(after) ? after : ''
  if (!section || /\d/.test(label)) return undefined
  // `История: 4` and `Магия (5)` are skills.
  const isRanked = [rest, aside].some((each) => RANK.test(each))
  if (isRanked && section !== 'money' && section !== 'profile') return undefined
  // `Доспех (ФС 4)` and `Офуда (10 шт.)` are things.
  if (/^(?:\d+ ?шт\.?|[×xх] ?\d+)\)?$/i.test(rest || aside)) return undefined
  if (!rest && /\d/.test(aside) && (section === 'armour' || section === 'weapons')) return undefined
  return { section, label, aside: aside.replace(/\)$/, ''), rest }
}

const GEAR: Section[] = [
  'gear',
  'outfit',
  'worn',
  'belt',
  'pack',
  'baggage',
  'weapons',
  'armour',
  'money',
]
export const listsGear = (section: Section | undefined): boolean =>
  GEAR.some((each) => each === section)

export const isCompanion = ({ label }: Heading): boolean =>
  new RegExp(`^(?:${COMPANION})$`).test(simplify(label))

export const isProse = (section: Section | undefined): boolean =>
  section === 'story' || section === 'notes'
