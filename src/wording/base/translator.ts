import type { Language } from '@api/base/fields'
import { HOUR } from '@rules/calendar/time'
import { IntlMessageFormat } from 'intl-messageformat'
import type { Params, Phrase, Phrasebook } from './phrase'
import { WORDS } from './words'
import type { System } from '@rules/systems'

const made = new Map<string, unknown>()

/** Formatters are slow to make, and a chronicle needs thousands of calls. */
function once<Formatter>(key: string, make: () => Formatter): Formatter {
  if (!made.has(key)) made.set(key, make())
  return made.get(key) as Formatter
}

const LEAST_PERCENT = 0.001

/** Speaks in one language. It asks which each time, so the window can switch without a reload. */
export class Translator {
  /** The games' own terms. */
  readonly word = this.using(WORDS)

  constructor(
    private readonly languageNow: () => Language,
    private readonly systemNow: () => System | null = () => null,
  ) {}

  get language(): Language {
    return this.languageNow()
  }

  say(phrase: Phrase, params: Params = {}): string {
    const { language } = this
    const pair = (this.systemNow() === 'kaminohikari' && phrase[2]) || phrase
    const message = pair[language === 'ru' ? 1 : 0]
    if (!message.includes('{')) return message
    const values = Object.entries(params).map(([name, value]): [string, string | number] => {
      const stays = typeof value === 'string' || message.includes(`{${name}, plural`)
      return [name, stays ? value : this.number(value)]
    })
    const make = () => new IntlMessageFormat(message, language, {}, { ignoreTag: true })
    return String(once(`${language} ${message}`, make).format(Object.fromEntries(values)))
  }

  using<Key extends string>(book: Phrasebook<Key>) {
    return (key: Key, params?: Params): string => this.say(book[key], params)
  }

  number(value: number): string {
    return this.format(value, { maximumFractionDigits: 2 })
  }

  signed(value: number): string {
    return this.format(value, { maximumFractionDigits: 2, signDisplay: 'exceptZero' })
  }

  /** Only what is certain reads 100%, and only what is impossible reads 0%. */
  percent(chance: number): string {
    const show = (share: number) =>
      this.format(share, { style: 'percent', maximumFractionDigits: 1 })
    if (chance > 0 && chance < LEAST_PERCENT) return `<${show(LEAST_PERCENT)}`
    const isAlmost = chance > 1 - LEAST_PERCENT && chance < 1 - 1e-12
    return isAlmost ? `>${show(1 - LEAST_PERCENT)}` : show(chance)
  }

  list(items: string[]): string {
    const { language } = this
    return once(`${language} list`, () => new Intl.ListFormat(language)).format(items)
  }

  compare(a: string, b: string): number {
    const { language } = this
    return once(`${language} order`, () => new Intl.Collator(language, { numeric: true })).compare(
      a,
      b,
    )
  }

  /** A day of the real calendar. The Russian «г.» is left off, since it would double a full stop. */
  realDate(time: number): string {
    const { language } = this
    return once(`${language} date`, () => new Intl.DateTimeFormat(language, { dateStyle: 'long' }))
      .format(time)
      .replace(/\sг\.$/, '')
  }

  realMoment(time: number): string {
    const { language } = this
    return once(
      `${language} moment`,
      () => new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }),
    ).format(time)
  }

  duration(minutes: number): string {
    const [hours, rest] = [Math.floor(minutes / HOUR), minutes % HOUR]
    const parts = [
      (hours > 0 || rest === 0) && this.word('hours', { n: hours }),
      rest > 0 && this.word('minutes', { n: rest }),
    ]
    return parts.filter(Boolean).join(' ')
  }

  /** Dice notation with the language's own letter. */
  dice(notation: string): string {
    return this.language === 'ru' ? notation.replaceAll('d', 'к') : notation
  }

  private format(value: number, options: Intl.NumberFormatOptions): string {
    const { language } = this
    const make = () => new Intl.NumberFormat(language, { useGrouping: 'min2', ...options })
    return once(language + JSON.stringify(options), make)
      .format(value + 0)
      .replace('-', '−')
  }
}
