import { dateOf, type Calendar } from '@rules/calendar/calendar'
import { timeOfDay } from '@rules/calendar/time'
import type { Phrase } from './phrase'
import type { Voice } from './voice'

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

const UNNAMED: Phrase = ['', '']

/** Game times in words. */
export class Dates {
  constructor(
    private readonly voice: Voice,
    private readonly calendarNow: () => Calendar,
  ) {}

  /** `18:00` */
  clock(time: number): string {
    const { hour, minute } = timeOfDay(time)
    return [hour, minute].map((part) => String(part).padStart(2, '0')).join(':')
  }

  /** `16 Arodus` */
  day(time: number): string {
    const { month, day } = dateOf(this.calendarNow(), time)
    return `${day} ${this.voice.say(MONTHS[month - 1] ?? UNNAMED)}`
  }

  /** `16 Arodus 4713` */
  date(time: number): string {
    return `${this.day(time)} ${dateOf(this.calendarNow(), time).year}`
  }

  weekday(time: number): string {
    return this.voice.say(WEEKDAYS[dateOf(this.calendarNow(), time).weekday - 1] ?? UNNAMED)
  }

  /** `16 Arodus, 18:00` */
  moment(time: number): string {
    return `${this.day(time)}, ${this.clock(time)}`
  }
}
