import type { PartKind } from '@rules/kaminohikari/character'
import { ELEMENTS, STYLE_NATURES } from '@rules/kaminohikari/elements'
import { guessFromName } from '@rules/kaminohikari/guesses'
import { KAMINOHIKARI_WORDS } from '@wording/kaminohikari/words'
import { SPACED_DASH, splitList, splitOnce } from '../sheet/lines'
import { namedIn, type Named } from '../sheet/named'
import type { Thing } from '../sheet/things'
import { lexicon, simplify } from '../text/words'
import { readDetails } from './part-details'

/** A part before its schema has checked it. */
export interface Draft {
  name: string
  description?: string
  [field: string]: unknown
}

const natureNamed = lexicon(STYLE_NATURES, (nature) => [KAMINOHIKARI_WORDS[`nature.${nature}`]])
const elementNamed = lexicon(ELEMENTS, (element) => [KAMINOHIKARI_WORDS[`source.${element}`]])

const WEAPON =
  /(?<!\p{L})(?:катан|вакидзаси|вакизаши|танто|но-?дати|тати|нагинат|яри|юми|дайкю|ханкю|лук|меч|нож|кинжал|копь|посох|бо|дзё|дубин|тэцубо|канабо|кама|кусаригам|сай|нунчак|сюрик[еэ]н|кунай|кунаи|тэссэн|боевой веер|топор|молот|арбалет|гарпун|серп|сабл|дзитт[эе]|аркебуз|тэппо|katana|wakizashi|tanto|nodachi|tachi|naginata|yari|yumi|(?:long|short)?bow|sword|knife|dagger|spear|staff|bo|jo|club|tetsubo|kanabo|kama|kusarigama|sai|nunchaku|shuriken|kunai|tessen|war fan|axe)[аыиеёs]?(?!\p{L})/iu
const ARMOUR =
  /доспех|брон[яи]|кольчуг|[её]рой|до-мару|кираса|нагрудник|ст[её]ганк|катабира|харамаки|-до(?!\p{L})|armou?r|yoroi|breastplate/iu
const ARTIFACT = /^(?:артефакт|art[ie]fact)$/i
const DIE =
  /^(?:(?:урон|damage):? )?(?:(\p{L}+)(?: ?[xх×*] ?| ))?\d?[dкд](\d{1,3})(?: урона?| damage)?$/iu
const DEFENCE =
  /^(?:\+?(\d{1,2})(?: куб\p{L}*| dice| die)?(?: к| to)? (?:защ(?:ит\p{L}|\.)?|defen[cs]e)|(?:защита|броня|defen[cs]e|armou?r):? \+?(\d{1,2})|\+(\d{1,2}))$/iu

const PUT_AWAY =
  /^(?:не надет\S?|не ношу|снят\S?|в (?:сумке|мешке|котомке|рюкзаке|обозе)|not worn|in (?:the )?(?:bag|pack))$/
const TO_INITIATIVE =
  /^(?:(?:добавляется|прибавляется|идет|бонус|adds) )?(?:(?:к|в|на|для|to) )?(?:инициатив\S|initiative)$/
const UPGRADED =
  /^(?:улучшен(?:[ао]|ный|ная)?|upgraded|improved)(?: [×xх]?(\d)(?: раза?)?| (?:до|to) (\d)(?: ур\S*)?)?$/i
const OWN_TECHNIQUES =
  /^(?:знает |knows )?(?:(при[её]м|техника|technique)|при[её]мы|техники|techniques)(?::| [-–—])? (.+)/i

/** A perk's bonus is set by hand, and a weapon has no count. */
export const FIELD_WORDS = {
  skill:
    /(?<!\p{L})(?:шир|узк|инициатив|broad|narrow|initiative)\p{L}*|(?<!\p{L})(?:к защите|to defen[cs]e)|\(\p{L}{1,2}\.?\)|^\*+/iu,
  perk: /(?<![\p{L}\d])(?:[+−–-]\d+[^,;.]{0,40}|\d+ раза?(?!\p{L}))/u,
  weapon: /× \d+|(?<!\d)[2-9][dкд]\d+/i,
  item: /(?<!\p{L})(?:печат[ьи]|талисман\p{L}*|seals?|talismans?)(?!\p{L})/iu,
  ofuda: /постоянн\p{L}+|многораз\p{L}+|lasting|permanent/iu,
  style: /(?<!\p{L})(?:при[её]м(?:ы|ом|ами)?|техник(?:[аи]|ой|ами)|techniques?)(?!\p{L})/iu,
  technique:
    /(?<!\p{L})(?:улучшен|прокачан|контратак|upgraded|improved|counterattack)\p{L}*|^\++(?!\d)|^I[IV]I?(?!\p{L})/iu,
}

/** What one piece of a player's brackets says of a part of this kind. */
function readDetail(kind: PartKind, piece: string): object | undefined {
  const word = simplify(piece)
  if (kind === 'skill' && /^(?:ш$|шир|broad|wide)/.test(word)) return { broad: true }
  if (kind === 'skill' && /^(?:уз?$|узк|narrow)/.test(word)) return { broad: false }
  if (kind === 'skill' && TO_INITIATIVE.test(word)) return { uses: ['initiative'] }
  const nature = kind === 'style' && natureNamed(word.replace(/^(?:элемент|стихия|element) /, ''))
  if (nature) return { nature }
  if (kind === 'style' && /^(?:магическ\S+(?: стиль)?|магия|magic(?:al)?)$/.test(word))
    return { magic: true }
  if (kind === 'artifact' && /^(?:не (?:со)?настроен|not attuned)/.test(word))
    return { attuned: false }
  if (kind === 'artifact' && /^(?:(?:со)?настроен|надет|носит|ношу|attuned|worn)/.test(word))
    return { attuned: true }
  if (kind === 'ofuda' && /^(?:постоянн\S+|lasting|permanent)$/.test(word)) return { lasting: true }
  if (kind === 'artifact' && ARTIFACT.test(word)) return {}
  if (kind === 'armour' && PUT_AWAY.test(word)) return { worn: false }
  if (kind === 'weapon' && PUT_AWAY.test(word)) return { inHand: false }
  if (kind === 'armour') {
    const [, ...dice] = DEFENCE.exec(piece) ?? []
    return dice.length > 0
      ? { dice: Number(dice.find(Boolean)) }
      : /^(?:надет|ношу|носит|на (?:себе|мне)|worn|equipped)/.test(word)
        ? { worn: true }
        : undefined
  }
  if (kind !== 'weapon') return undefined
  const [, factor = '', die] = DIE.exec(piece) ?? []
  const element = elementNamed(factor || word)
  if (die ?? element) return { ...(die && { die: Number(die) }), ...(element && { element }) }
  if (/^(?:ср|сред|средн\S*|medium)(?: оружие)?$/.test(word)) return { weight: 'medium' }
  if (/^лег(?:к\S*)?(?: оружие)?$|^light$/.test(word)) return { weight: 'light' }
  if (word === 'тяж') return { weight: 'heavy' }
  return /^(?:тяжел\S+(?: оружие)?|heavy|лук|bow)$/.test(word)
    ? guessFromName('weapon', word)
    : undefined
}

export const isDetail = (piece: string): boolean =>
  (['weapon', 'armour'] as const).some((kind) => readDetail(kind, piece)) && !WEAPON.test(piece)

/** What is not understood of `details` is its description. */
export function draftOf(kind: PartKind, name: string, details: string[]): Draft {
  const draft: Draft = { name, ...guessFromName(kind, name) }
  // `Сонастроен. Указывает на духов` is a detail and a description.
  const pieces = details.flatMap((piece) => {
    const [head, tail] = splitOnce(piece, /(?<=\p{L}{4})\. /u)
    return tail && readDetail(kind, head) ? [head, tail] : piece
  })
  const words = pieces.filter((piece) => {
    const detail = readDetail(kind, piece)
    Object.assign(draft, detail)
    // How many dice a weapon rolls is not its own to say, so that stays in words.
    if (/[2-9][dкд]\d/i.test(piece)) return true
    return !detail || (('worn' in detail || 'attuned' in detail) && piece.split(' ').length > 2)
  })
  // It may be the last sentence of a description.
  const isAttuned =
    kind === 'artifact' && /\. (?:сонастроен|носит|ношу|attuned)/i.test(words.join())
  return { ...draft, ...(isAttuned && { attuned: true }), description: words.join(', ') }
}

/** `Кулак Горы (Земля)`. Brackets that say nothing known, as in `Знание (духи)`, stay in the name. */
export function rankedDraftOf(kind: PartKind, title: string, rest: string): Draft {
  const [, name = title, inner = ''] =
    /^([^()[\]]*[^()[\] ]) ?[([]([^()[\]]*)[)\]]$/.exec(title) ??
    /^(.+) (шир|широкий|узк|узкий)$/.exec(title) ??
    []
  const [head, tail] = splitOnce(name, / [-–—/] /)
  const pieces = [...splitList(inner), ...(tail ? [tail] : [])]
  const isKnown = pieces.some((piece) => readDetail(kind, piece))
  const after = splitList(rest.replace(/^\(([^()]*)\)[\s:–—-]*/, '$1, '))
  return isKnown ? draftOf(kind, head, [...pieces, ...after]) : draftOf(kind, title, after)
}

/** How many times the words say that a technique was upgraded. Its first level is no upgrade. */
function upgradesIn(words: string): number | undefined {
  const [said, times, level] = UPGRADED.exec(words) ?? []
  return said ? (level ? Number(level) - 1 : Number(times ?? 1)) : undefined
}

/** `Удар из тени (улучшен)` */
export function withUpgrades(draft: Draft): Draft {
  const { description = '' } = draft
  const [, name, aside = ''] = /^(.+) \(([^()]+)\)$/.exec(draft.name) ?? []
  const [inName, inWords] = [upgradesIn(aside), upgradesIn(description)]
  if (name && inName) return { ...draft, name, upgrades: inName }
  if (inWords) return { ...draft, description: '', upgrades: inWords }
  // A bare level may be the style's at which it was learnt, so it is only kept.
  return name && /\d/.test(aside)
    ? { ...draft, name, description: [aside, description].filter(Boolean).join(', ') }
    : draft
}

/** What a style's own line lists: `приём толчок, сбивает с ног` or `приёмы: Крест, Вихрь`. */
export function techniquesIn(words: string): Named[] {
  const [, one, listed = ''] = OWN_TECHNIQUES.exec(words) ?? []
  const text = one
    ? listed.replace(/^([^,(:–—]+), (?=\p{Ll})/u, '$1 – ')
    : listed.replace(/^([^,(:–—]+) (?:и|and) (\p{Lu}[^,(:–—.]+)\.?$/u, '$1, $2')
  return namedIn(text, false)
}

/** `До-мару +2` */
export function withBonusApart(thing: Thing): Thing {
  const [, name, bonus] = /^(.+) (\+\d{1,2})$/.exec(thing.name) ?? []
  return name && bonus ? { ...thing, name, details: [bonus, ...thing.details] } : thing
}

/** `Вода х д6`, but not `взрыв 2д6`. */
function isDamage(piece: string): boolean {
  const [die, factor] = DIE.exec(piece) ?? []
  return (
    die !== undefined &&
    (!factor || /[xх×*]/.test(die.replace(factor, '')) || elementNamed(factor) !== undefined)
  )
}

export function kindOfThing({ name, details }: Thing): PartKind {
  const [head = ''] = name.split(/ (?:для|от|for|of) /)
  if (/офуд|ofuda/i.test(head) && !/чист|пуст|поддельн|бумаг|заготовк|blank|paper/i.test(head))
    return 'ofuda'
  if (WEAPON.test(head) || details.some(isDamage)) return 'weapon'
  const defends = details.some(
    (piece) => /\p{L}/u.test(piece) && (DEFENCE.test(piece) || /^(?:броня|доспех)$/i.test(piece)),
  )
  if (ARMOUR.test(head) || defends) return 'armour'
  return details.some((piece) => ARTIFACT.test(piece)) ? 'artifact' : 'counter'
}

/** The form that we write: `Катана (куб: 10; режет) – отцовская`. */
export function readWritten(line: string): Draft | undefined {
  for (const { 0: whole, 1: inner = '', index } of line.matchAll(/ \(([^()]*)\)/g)) {
    const details = readDetails(inner)
    if (!details) continue
    const rest = line.slice(index + whole.length)
    return {
      name: line.slice(0, index),
      ...details,
      description: splitOnce(rest, SPACED_DASH)[1] ?? rest.trim(),
    }
  }
  return undefined
}
