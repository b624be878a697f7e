import type { NewAbility } from '@api/gekokujo/skill'
import { fold } from '@wording/base/fold'
import { bareRest, LEVEL_WORD, type Ranked } from '../sheet/figures'
import { SPACED_DASH, splitOnce } from '../sheet/lines'
import { readNamed } from '../sheet/named'
import { numberSpelt } from '../sheet/numerals'
import { DASH } from '../text/words'
import { withBonuses } from './item'

const AFTER_LABEL = String.raw`(?: ?: ?| ${DASH} | (?=[«"]))`
/** `Приём: …`, or the rule text's `Приём/Заклинание: …` left as it is. */
export const ABILITY_LINE = new RegExp(
  String.raw`^(при[её]м|заклинание|technique|spell)( ?/ ?\p{L}+)?${AFTER_LABEL}(.+)$`,
  'iu',
)
export const FEATURE_LABEL = new RegExp(
  String.raw`^(?:особенность|feature)(?: \d| за \d{1,2} ур\.?| ?\(([^()]{1,40})\))?${AFTER_LABEL}`,
  'iu',
)
/** `3 ур.: Искра, Щит` */
export const LEVEL_LABEL = new RegExp(
  String.raw`^(?:(\d{1,2}) ?${LEVEL_WORD}|${LEVEL_WORD} ?(\d{1,2})): ?`,
  'iu',
)

const MAGIC =
  /маги|magi|чар|колд|волш|ведьм|закл|молитв|целител|школа|домен|\Sманти[яи]|призыв|иллюз|друид|шаман|sorcer|wizard|arcan|divine|spell|mancy|school|witch/

export const isMagic = ({ name }: { name: string }): boolean => MAGIC.test(fold(name))

export function abilityOf(kind: NewAbility['kind'], { name, level, rest }: Ranked): NewAbility {
  const [counted = '', times, daily] =
    /^(?:[×xх] ?(\d{1,3})(?! \p{L})|\(?(\d{1,3}) ?(?:\/|раза? в |per )(?:день|day)\)?)/u.exec(
      rest,
    ) ?? []
  const uses = times ?? daily
  const description = bareRest(rest.slice(counted.length))
  return { kind, name, level: Math.max(1, level), description, uses: uses ? Number(uses) : null }
}

/** A technique's own words say how often it is used: `3 раза до отдыха`. */
export function usesIn(words: string): number | null {
  const description = words
    .replace(/\p{L}+(?= (?:раза?|times) )/giu, (word) => String(numberSpelt(word) ?? word))
    .replace(/(?<!\p{L})дважды/giu, '2 раза')
    .replace(/(?<!\p{L})трижды/giu, '3 раза')
  const [, times] =
    /(?<![\p{L}\d])([1-9]\d?)(?: ?(?:раза?|р\.?) (?:до отдыха|за отдых|в день|в сутки)| times? (?:per|a) (?:rest|day)|(?: ?раза?| ?р)? ?\/ ?(?:день|сутки|отдых|day|rest))/iu.exec(
      description,
    ) ?? []
  return times ? Number(times) : null
}

/** A spell's uses come from the rules, and a technique's are counted only up to a rest. */
export const FIELD_WORDS = {
  description: /^(?:поврежд[её]н|сломан|разрушен|не надет|damaged|broken)\p{L}?(?!\p{L})/iu,
  skill:
    /(?<!\p{L})(?:(?:особенност[ьи]|при[её]мы?|заклинани[ея]|заклы|features?|spells?|techniques?):|(?<=^|[(,;] ?)(?:особенност[ьи]|при[её]мы?|заклы)(?!\p{L}))/iu,
  technique:
    /(?<!\p{L})(?:(?<!(?:\d|два|три|четыре|пять) ?)раза? (?:до отдыха|в день|в сутки)|(?:once|twice) (?:a|per) \p{L}+|(?:раза?|дважды|трижды) (?:за|в) (?:бой|бою|сцену|неделю))|\d ?\/ ?бой/iu,
}

/** `Жар – Не мёрзнет. {+1 Вын}`. In a sheet of ours, only the dash ends its name. */
export function traitOf(text: string, isExact: boolean) {
  const { words, bonuses } = withBonuses(text)
  const [name, description = ''] = splitOnce(words, SPACED_DASH)
  return { ...(isExact ? { name, description } : readNamed(words)), bonuses }
}
