import { dateOf, type Calendar } from '@rules/calendar/calendar'
import { dayOf, timeOfDay } from '@rules/calendar/time'
import type { Phrase } from './phrase'
import type { Translator } from './translator'

/** Russian dates take the genitive. */
const MONTHS: Phrase[] = [
  ['Abadius', 'абадия'],
  ['Calistril', 'калистрила'],
  ['Pharast', 'фараста'],
  ['Gozran', 'гозрана'],
  ['Desnus', 'дезнуса'],
  ['Sarenith', 'саренита'],
  ['Erastus', 'эрастуса'],
  ['Arodus', 'ародуса'],
  ['Rova', 'ровы'],
  ['Lamashan', 'ламашана'],
  ['Neth', 'нэфа'],
  ['Kuthona', 'кутоны'],
]

const WEEKDAYS: Phrase[] = [
  ['Moonday', 'Лунный день'],
  ['Toilday', 'Трудовой день'],
  ['Wealday', 'Благостный день'],
  ['Oathday', 'Клятвенный день'],
  ['Fireday', 'Огненный день'],
  ['Starday', 'Звёздный день'],
  ['Sunday', 'Солнечный день'],
]

/** Game times in words. */
export class Dates {
  constructor(
    private readonly translator: Translator,
    private readonly calendarNow: () => Calendar,
  ) {}

  /** `18:00` */
  clock(time: number): string {
    const { hour, minute } = timeOfDay(time)
    return [hour, minute].map((part) => String(part).padStart(2, '0')).join(':')
  }

  /** `16 Arodus`, or `Day 12` */
  day(time: number): string {
    if (this.calendarNow().countsDays) return this.dayCount(time)
    const { month, day } = dateOf(this.calendarNow(), time)
    return `${day} ${this.monthName(month)}`
  }

  /** `16 Arodus 4713`, or `Day 12` */
  date(time: number): string {
    const calendar = this.calendarNow()
    return calendar.countsDays ? this.day(time) : `${this.day(time)} ${dateOf(calendar, time).year}`
  }

  /** `Day 12 · Fireday`, to stand beside a date. A plain count of days has nothing to add. */
  aside(time: number): string {
    const calendar = this.calendarNow()
    if (calendar.countsDays) return ''
    return `${this.dayCount(time)} · ${this.weekdayName(dateOf(calendar, time).weekday)}`
  }

  monthName(month: number): string {
    return this.calendarNow().months[month - 1]?.name ?? this.stockName(MONTHS, month)
  }

  weekdayName(weekday: number): string {
    return this.calendarNow().weekdays[weekday - 1] ?? this.stockName(WEEKDAYS, weekday)
  }

  /** `16 Arodus, 18:00` */
  moment(time: number): string {
    return `${this.day(time)}, ${this.clock(time)}`
  }

  private dayCount(time: number): string {
    return this.translator.word('day', { n: dayOf(time) + 1 })
  }

  private stockName(names: Phrase[], number: number): string {
    const name = names[number - 1]
    return name ? this.translator.say(name) : `(${number})`
  }
}
