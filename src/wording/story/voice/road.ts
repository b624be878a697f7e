import type { Entry, Spot } from '@api/base/entries'
import type { Named } from '@api/base/fields'
import type { StockTerrain } from '@api/world/terrain'
import { sum } from '@rules/arithmetic'
import { HOUR } from '@rules/calendar/time'
import type { Sky } from '@rules/crusade/weather'
import { groupName, spotName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Translator } from '@wording/base/translator'
import { because, clauses, deed, type Speakers, type Voice } from '@wording/base/voice'

const ACROSS: Phrasebook<StockTerrain> = {
  plains: ['plains', 'равнине'],
  fields: ['fields', 'полям'],
  forest: ['forest', 'лесу'],
  hills: ['hills', 'холмам'],
  mountains: ['mountains', 'горам'],
  swamp: ['swamp', 'болоту'],
  desert: ['desert', 'пустыне'],
  wasteland: ['wasteland', 'пустоши'],
  blight: ['blighted land', 'осквернённой земле'],
  water: ['water', 'воде'],
}

const UNDER: Phrasebook<Sky> = {
  clear: ['under a clear sky', 'под ясным небом'],
  cloudy: ['under a grey sky', 'под хмурым небом'],
  heat: ['in the heat', 'в зной'],
  wind: ['against the wind', 'против ветра'],
  fog: ['in fog', 'в тумане'],
  rain: ['in the rain', 'под дождём'],
  storm: ['through a thunderstorm', 'в грозу'],
  snow: ['in falling snow', 'в снегопад'],
  blizzard: ['through a blizzard', 'сквозь метель'],
}

const PHRASES = {
  numerals: [
    'one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen,twenty',
    'один,два,три,четыре,пять,шесть,семь,восемь,девять,десять,одиннадцать,двенадцать,тринадцать,четырнадцать,пятнадцать,шестнадцать,семнадцать,восемнадцать,девятнадцать,двадцать',
  ],
  hours: [
    '{count} {n, plural, one {hour} other {hours}}',
    '{count} {n, plural, one {час} many {часов} other {часа}}',
  ],
  hour: ['an hour', 'час'],
  ride: ['{time} of travel', '{time} пути'],
  across: ['across the {lands}', 'по {lands}'],
  to: ['to {goal}', 'до {goal}'],
  andThere: ['{way}, and there is {goal}', '{way} — и вот {goal}'],
  hex: ['hex {label}', 'гекс {label}'],
  toHex: ['to hex {label}', 'до гекса {label}'],
  party: ['the party', 'партия'],
  squad: ['the squad', 'отряд'],
  arrived: ['{who} gets {to}', '{who} добирается {to}'],
  atGoal: ['{who} is at its goal: {at}', '{who} у цели: {at}'],
  blocked: ['there is no way on into hex {label}', 'дальше, в гекс {label}, пути нет'],
  stuck: [
    '{who} cannot walk under such a load, and the march stops',
    '{who} не может идти с таким грузом, и марш прерывается',
  ],
  lostTrail: ['the trail is lost', 'след потерян'],
  sighted: [
    'scouting around hex {label} finds {things}',
    'разведка вокруг гекса {label} приносит вести: {things}',
  ],
  nothingSighted: [
    'scouting around hex {label} finds nothing',
    'разведка вокруг гекса {label} ничего не находит',
  ],
  salvaged: ['the salvage in hex {label} is gathered', 'трофеи в гексе {label} собраны'],
  met: ['a meeting in hex {label}: {other}', 'встреча в гексе {label}: {other}'],
  fresh: [
    '{who} {n, plural, one {is} other {are}} fresh again',
    '{who} снова {n, plural, one {чувствует} other {чувствуют}} бодрость',
  ],
  fatigued: [
    '{who} {n, plural, one {grows} other {grow}} tired',
    '{who} {n, plural, one {устаёт} other {устают}}',
  ],
  exhausted: [
    '{who} {n, plural, one {is} other {are}} worn out',
    '{who} {n, plural, one {выбивается} other {выбиваются}} из сил',
  ],
  lost: ['{n} of {of} are lost', 'потери — {n} из {of}'],
  starved: ['hunger takes {n} of {of}', 'голод уносит {n} из {of}'],
  split: [
    '{who} {n, plural, one {goes} other {go}} a separate way, as {into}',
    '{who} {n, plural, one {уходит} other {уходят}} своей дорогой: это группа {into}',
  ],
  detached: ['{n} of them leave, as {into}', 'отделяется отряд {into}, {n} чел.'],
  merged: ['{group} and {into} are together again', '{group} и {into} теперь вместе'],
} as const satisfies Phrasebook

export const tiring = (who: string, level: Entry<'tired'>['level']) => deed(who, PHRASES[level])

/** A group's name may be of any number and gender, so a sentence is about "the party" or "the squad". */
export const sideOf = (translator: Translator, { name }: Named): string =>
  translator.say(name === null ? PHRASES.party : PHRASES.squad)

/** A bare label beside a date or a count would read as one more number. */
export const whereOf = (translator: Translator, spot: Spot): string =>
  spot.place ? spotName(spot) : translator.say(PHRASES.hex, { label: spot.label })

export function spanOf(translator: Translator, minutes: number): string {
  const n = minutes / HOUR
  if (!Number.isInteger(n) || n === 0) return translator.duration(minutes)
  if (n === 1) return translator.say(PHRASES.hour)
  const count = translator.say(PHRASES.numerals).split(',')[n - 1] ?? n
  return translator.say(PHRASES.hours, { count, n })
}

/** Empty where the place's name would need a form that is not known. */
function asFarAs({ translator, names }: Voice, { label, place }: Spot): string {
  if (!place) return translator.say(PHRASES.toHex, { label })
  const goal = translator.language === 'ru' ? names.placeInGenitive(place) : place
  return goal && translator.say(PHRASES.to, { goal: spotName({ label, place: goal }) })
}

/** `Sixteen hours of travel across the plains: Drezen → Burnt Post (2106)` */
export function rideOf(voice: Voice, hexes: Entry<'entered'>[], end: Spot): string {
  const { translator } = voice
  const say = translator.using(PHRASES)
  const terrains = hexes.flatMap(({ terrain }) => terrain ?? [])
  const stock = terrains.flatMap(({ id, name }) =>
    name === null && id in ACROSS ? translator.say(ACROSS[id as StockTerrain]) : [],
  )
  const weathers = hexes.flatMap(({ weather }) => weather ?? [])
  const skies = weathers.flatMap(({ sky, name }) => (name ? [] : translator.say(UNDER[sky])))
  const own = [...terrains, ...weathers].flatMap(({ name }) => name?.toLowerCase() ?? [])
  const way = because(
    clauses(
      [
        say('ride', { time: spanOf(translator, sum(hexes.map(({ minutes }) => minutes))) }),
        translator.list([...new Set(skies)]),
        stock.length > 0 && say('across', { lands: translator.list([...new Set(stock)]) }),
      ],
      ' ',
    ),
    [...new Set(own)].join(', '),
  )

  const { place } = end
  const passed = new Set(
    hexes.flatMap(({ at }) => (at.place && at.place !== place ? at.place : [])),
  )
  if (passed.size > 0) return `${way}: ${[...passed, whereOf(translator, end)].join(' → ')}`
  const to = asFarAs(voice, end)
  return to ? `${way} ${to}` : say('andThere', { way, goal: spotName(end) })
}

export function roadSpeakers(voice: Voice): Speakers {
  const { translator, names } = voice
  const say = translator.using(PHRASES)
  const called = (group: Named) =>
    group.name === null ? say('party') : translator.word('quoted', { text: group.name })
  return {
    arrived({ group, at }) {
      const [who, to] = [sideOf(translator, group), asFarAs(voice, at)]
      return say(to ? 'arrived' : 'atGoal', { who, to, at: spotName(at) })
    },
    blocked: ({ at: { label }, stuck }) =>
      stuck ? say('stuck', { who: names.short(stuck) }) : say('blocked', { label }),
    lostTrail: () => say('lostTrail'),
    scouted({ at: { label }, places, forces }) {
      const things = translator.list([
        ...places,
        ...forces.map((each) => groupName(translator, each)),
      ])
      return say(things ? 'sighted' : 'nothingSighted', { label, things })
    },
    salvaged: ({ at: { label } }) => say('salvaged', { label }),
    met: ({ other, at: { label } }) => say('met', { label, other: groupName(translator, other) }),
    tired: ({ who, level }) => tiring(who.name ?? say('party'), level),
    lost: ({ headcount: { before, after }, reason, ofHunger }) =>
      because(say(ofHunger ? 'starved' : 'lost', { n: before - after, of: before }), reason),
    split: ({ into, heroes, headcount }) =>
      heroes.length > 0
        ? heroes.map((who) => deed(who, PHRASES.split, { into: called(into) }))
        : say('detached', { n: headcount, into: called(into) }),
    merged: ({ group, into }) => say('merged', { group: called(group), into: called(into) }),
  }
}
