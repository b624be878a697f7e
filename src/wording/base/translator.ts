import { IntlMessageFormat } from 'intl-messageformat'
import type { NameOf } from '@api/base/endpoints'
import type { Entry, EntryKind } from '@api/base/entries'
import type { ErrorCode } from '@api/base/errors'
import type { Language } from '@api/base/fields'
import { HOUR } from '@rules/calendar/time'
import type { Params, Phrase, Phrasebook } from './phrase'
import type { Word } from './words'

/** Sentences, of which the empty ones are left out. */
export type Sentences = (string | false | null)[]

export type Tellers<Kinds extends EntryKind = EntryKind> = {
  [Kind in Kinds]: (entry: Entry<Kind>) => Sentences
}

/** All that the features and the campaign's game have to say; `wording/app` gathers it. */
export interface Vocabulary {
  words: Phrasebook<Word>
  steps: Phrasebook<NameOf<'command'> | 'history.retcon'>
  errors: Phrasebook<ErrorCode>
  tellers: (translator: Translator) => Tellers
}

const made = new Map<string, unknown>()

/** Formatters are slow to make, and a chronicle needs thousands of calls. */
function once<Formatter>(key: string, make: () => Formatter): Formatter {
  if (!made.has(key)) made.set(key, make())
  return made.get(key) as Formatter
}

const LEAST_PERCENT = 0.001

/** Speaks in one language. It asks which each time, so the window can switch without a reload. */
export class Translator {
  /** A term that many screens use, as the campaign's game has it. */
  readonly word = (key: Word, params?: Params): string =>
    this.say(this.vocabulary.words[key], params)

  constructor(
    private readonly languageNow: () => Language,
    private readonly vocabularyNow: () => Vocabulary,
  ) {}

  get vocabulary(): Vocabulary {
    return this.vocabularyNow()
  }

  get language(): Language {
    return this.languageNow()
  }

  say(phrase: Phrase, params: Params = {}): string {
    const { language } = this
    const message = phrase[language === 'ru' ? 1 : 0]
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

  /** Zero is `+0`, since a bare one after a die reads as a part of it. Adding it mends a `−0`. */
  signed(value: number): string {
    return this.format(value + 0, { maximumFractionDigits: 2, signDisplay: 'always' })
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
