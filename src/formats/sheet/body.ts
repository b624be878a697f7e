import { readRankedList } from './figures'
import { onlyDescribes } from './known-names'
import { splitList, type Line } from './lines'
import { doubting, meaning, together, type Meaning } from './meanings'
import { isDebt, readMoney } from './money'
import { amends, carriedIn, isAside, tellsCurrent, tellsNone } from './phrases'
import { isRanked, type Progress } from './progress'
import { isName } from './prose'
import { countLabels } from './scores'
import { isProse, listsGear } from './sections'

/** `340 зм (долг 50)` */
const DEBT_ASIDE = / \((?=долг|долж|debt|owe)/i

/** A line that is no heading and in no set form: prose, money, or an entry of a list. */
export function takeBody<Key extends string>(sheet: Progress<Key>, line: Line): Meaning {
  const { rules, standing } = sheet
  if (!rules.isExact && amends(line.text)) return meaning('unread')
  // Skills may follow a story with no heading of their own.
  const ranked = standing.section === 'story' ? readRankedList(line.text).ranked.length : 0
  if (ranked > (standing.isInRun ? 0 : 1)) standing.section = undefined
  if (isProse(standing.section)) return meaning('note')
  if (countLabels(line.text, rules.scoreNamed) > 0 && !sheet.hasLists) return meaning('heading')
  if (/^(?:возраст|рост|вес|age|height|weight) \d/i.test(line.text) && !rules.describing.thing)
    return meaning('note')
  // An unknown title may head anything.
  const isTitle =
    /^== \D+ ==$/.test(line.text) ||
    (standing.isApart &&
      !line.bullet &&
      listsGear(standing.section) &&
      /^\p{Lu}{4}[\p{Lu} ]*$/u.test(line.text))
  if (!rules.isExact && (isAside(line.text) || isTitle)) return meaning('unread')
  if (tellsNone(line.text)) return meaning(line.text.includes(',') ? 'note' : 'skipped')
  if (!rules.isExact && tellsCurrent(line.text)) return doubting(meaning('note'), 'currentLeft')
  const sums = readMoney(line.text, standing.section === 'money', sheet.language)
  return (
    takeCarried(sheet, line) ??
    (sums && rules.takeMoney(sums)) ??
    takeDebt(sheet, line) ??
    takeMoneyWithAside(sheet, line) ??
    takeThingsAndMoney(sheet, line) ??
    takeAboveSkills(sheet, line) ??
    takeLabelledAmongThings(sheet, line) ??
    rules.takeEntry(line, standing) ??
    rules.describing.add(line.written ?? line.text, { isSaid: false, isSure: rules.isExact }) ??
    meaning('unread')
  )
}

/** Where the skills have their heading further down, `Слава 1` and `Бард 3` are none. */
function takeAboveSkills<Key extends string>(
  sheet: Progress<Key>,
  line: Line,
): Meaning | undefined {
  const { rules, standing, hasLists, skillsAt } = sheet
  const isAbove = !hasLists && !standing.section && line.at < skillsAt && !rules.isExact
  const isArt = /стиль|школа|style|school/i.test(line.text) || rules.isSchool?.({ name: line.text })
  return isAbove && isRanked(line) && !isArt ? meaning('unread') : undefined
}

/** `Пожертвования: 47 мон` is money under a word of its own, and `Планы: …` is no thing. */
function takeLabelledAmongThings<Key extends string>(
  { rules, standing, language }: Progress<Key>,
  { text }: Line,
): Meaning | undefined {
  const [, label, rest = ''] = /^([\p{L} ]{2,30}):(?: (.+))?$/u.exec(text) ?? []
  const isOwn =
    rules.isExact ||
    (rules.describing.thing && rules.describing.isInForm && rest && !readMoney(rest))
  if (!label || isOwn || !listsGear(standing.section) || rules.isThing(label)) return undefined
  const sums = readMoney(rest, false, language)
  if (sums) return doubting(rules.takeMoney(sums), 'linePartlyRead')
  return !rest || rest.split(' ').length > 3 ? meaning('unread') : undefined
}

/** Beneath the rule text's form, such a sentence is a description. */
function takeCarried<Key extends string>(sheet: Progress<Key>, line: Line): Meaning | undefined {
  const { rules, standing } = sheet
  const { thing, isInForm } = rules.describing
  const text = rules.isExact || (thing && isInForm) ? undefined : carriedIn(line.text)
  return text ? rules.takeEntry({ ...line, text }, { ...standing, section: 'gear' }) : undefined
}

/** `87 зм (ещё 20 у Гррока)`: the purse holds the sum, and the note the rest. */
function takeMoneyWithAside<Key extends string>(
  { rules, standing, language }: Progress<Key>,
  { text }: Line,
): Meaning | undefined {
  const isMoney = standing.section === 'money'
  const [, before, remark = ''] =
    /^([^()]{1,60})(?: \([^()]+\)+\.?|[,.] (\D+))$/.exec(text) ??
    /^(\d[\d ]* \p{L}+) (\D+)$/u.exec(isMoney ? text : '') ??
    []
  // After `5 зм, верёвка` there is a thing.
  const isRemark =
    isMoney || !isName(remark) || onlyDescribes(remark.toLowerCase().replace(/\.$/, ''))
  const sum = isRemark ? before : undefined
  const sums = sum && !rules.isExact && readMoney(sum, isMoney, language)
  return sums ? doubting(rules.takeMoney(sums), 'linePartlyRead') : undefined
}

/** `Чётки, миска. Денег нет.` */
function takeThingsAndMoney<Key extends string>(
  { rules, standing, language }: Progress<Key>,
  line: Line,
): Meaning | undefined {
  if (rules.isExact || !listsGear(standing.section)) return undefined
  const [, text, last = ''] = /^(.+)\. ((?:Ден|Money|No money)[^.]{1,50})\.?$/.exec(line.text) ?? []
  const sums = readMoney(last, false, language)
  const things = text && sums && rules.takeEntry({ ...line, text }, standing)
  return things ? together([things, rules.takeMoney(sums)]) : undefined
}

/** A debt is neither money nor a thing, so only the rest of its line is read. It may be a perk. */
function takeDebt<Key extends string>(sheet: Progress<Key>, line: Line): Meaning | undefined {
  const { section } = sheet.standing
  if (sheet.rules.isExact || section === 'perks' || section === 'features') return undefined
  const pieces = splitList(line.text).flatMap((piece) => piece.split(DEBT_ASIDE))
  const others = pieces.filter((piece) => !isDebt(piece, section === 'money'))
  if (others.length === pieces.length) return undefined
  sheet.alsoNoted.add(line.at)
  const rest = others.length > 0 && takeBody(sheet, { ...line, text: others.join(', ') })
  return doubting(rest || meaning('note'), 'debtNoted')
}
