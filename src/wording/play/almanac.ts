import type { AlmanacDay, almanacApi, AlmanacEntries, AlmanacError } from '@api/play/almanac'
import type { weatherApi, WeatherError } from '@api/play/weather'
import type { Phase } from '@rules/calendar/moons'
import type { Season } from '@rules/calendar/seasons'
import type { Sky, Weather } from '@rules/crusade/weather'
import { EVENT_DIE } from '@rules/travel/events'
import { prefixed, type Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { describeThrows } from '@wording/world/table'

const SEASON_NAMES: Phrasebook<Season> = {
  spring: ['Spring', 'Весна'],
  summer: ['Summer', 'Лето'],
  autumn: ['Autumn', 'Осень'],
  winter: ['Winter', 'Зима'],
}

const SKY_NAMES: Phrasebook<Sky> = {
  clear: ['Clear', 'Ясно'],
  cloudy: ['Overcast', 'Пасмурно'],
  heat: ['Heat', 'Зной'],
  wind: ['Wind', 'Ветер'],
  fog: ['Fog', 'Туман'],
  rain: ['Rain', 'Дождь'],
  storm: ['Thunderstorm', 'Гроза'],
  snow: ['Snow', 'Снегопад'],
  blizzard: ['Blizzard', 'Метель'],
}

const PHASE_NAMES: Phrasebook<Phase> = {
  full: ['Full moon', 'Полнолуние'],
  waning: ['Waning moon', 'Убывающая луна'],
  new: ['New moon', 'Новолуние'],
  waxing: ['Waxing moon', 'Растущая луна'],
}

export const ALMANAC_WORDS = {
  ...prefixed('season', SEASON_NAMES),
  ...prefixed('sky', SKY_NAMES),
  ...prefixed('phase', PHASE_NAMES),
}

export const almanacSteps: Steps<typeof almanacApi & typeof weatherApi> = {
  'occasion.create': ['New recurring event', 'Новое повторяющееся событие'],
  'occasion.edit': ['Change to a recurring event', 'Правка повторяющегося события'],
  'occasion.remove': ['Deleting a recurring event', 'Удаление повторяющегося события'],
  'climate.create': ['New climate', 'Новый климат'],
  'climate.edit': ['Change to a climate', 'Правка климата'],
  'climate.remove': ['Deleting a climate', 'Удаление климата'],
  'weather.set': ['Choice of weather', 'Выбор погоды'],
  'weather.reroll': ['Rolling the weather anew', 'Переброс погоды'],
}

export const almanacErrors: Phrasebook<AlmanacError | WeatherError> = {
  namelessOccasion: [
    'A recurring event needs a name, or a table to roll.',
    'Повторяющемуся событию нужно название или таблица для броска.',
  ],
  dayGone: [
    'That day has gone. To change its weather, visit the past.',
    'Этот день уже прошёл. Чтобы изменить его погоду, вернитесь в прошлое.',
  ],
}

const PHRASES = {
  slows: ['hours ×{n}', 'время ×{n}'],
  events: ['events {shift}', 'встречи {shift}'],
  today: ['Today: {name}', 'Сегодня: {name}'],
} as const satisfies Phrasebook

export const weatherName = (translator: Translator, { name, sky }: Pick<Weather, 'name' | 'sky'>) =>
  name ?? translator.word(`sky.${sky}`)

/** `hours ×1.25, events +10%`; empty where it changes nothing. */
export function weatherEffects(translator: Translator, { slows, events }: Weather): string {
  const say = translator.using(PHRASES)
  const shift = (events > 0 ? '+' : '−') + translator.percent(Math.abs(events) / EVENT_DIE)
  return [
    slows !== 1 && say('slows', { n: translator.number(slows) }),
    events !== 0 && say('events', { shift }),
  ]
    .filter(Boolean)
    .join(', ')
}

export function moonName(translator: Translator, { name, phase }: AlmanacDay['moons'][number]) {
  const words = translator.word(`phase.${phase}`)
  return name ? `${name}: ${words.toLowerCase()}` : words
}

export const almanacTellers = (translator: Translator): Tellers<keyof AlmanacEntries> => ({
  occasion: ({ name, text, rolls }) => [
    sentence(text ? `${name}: ${text}` : translator.say(PHRASES.today, { name })),
    describeThrows(translator, rolls),
  ],
})
