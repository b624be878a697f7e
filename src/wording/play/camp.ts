import type { Change, EventRoll, Entry } from '@api/base/entries'
import type { campApi, CampError, CampEntries, Drawn, RestedHero } from '@api/play/camp'
import { groupName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { describeChange } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const campSteps: Steps<typeof campApi> = {
  'camp.rest': ['Rest', 'Отдых'],
  'camp.resume': ['Resumed rest', 'Продолжение отдыха'],
  'camp.break': ['Breaking camp', 'Прерванный отдых'],
}

export const campErrors: Phrasebook<CampError> = {
  notResting: ['The group is not in camp.', 'Группа не на привале.'],
  notEnoughFood: [
    'There is not enough food: {short} short. Choose who goes without.',
    'Не хватает еды, порций: {short}. Выберите, кто останется голодным.',
  ],
  longRestOnly: [
    'Foraging and activities need a long rest.',
    'Искать еду и заниматься делами можно только на долгом отдыхе.',
  ],
  noForager: [
    'The hero who was to feed {name} is not foraging.',
    '{name} ждёт еды от героя, который её не ищет.',
  ],
}

const PHRASES = {
  quiet: ['Event die {face} (needs {from}): quiet.', 'Кость встречи {face} (нужно {from}): тихо.'],
  eventful: [
    'Event die {face} (needs {from}): an event.',
    'Кость встречи {face} (нужно {from}): встреча.',
  ],
  starving: ['{group}: too little food to make camp.', '{group}: на привал не хватает еды.'],
  campMade: ['{group}: making camp. {rest}.', '{group}: привал. {rest}.'],
  campWatch: ['{group}: the night watch.', '{group}: ночной дозор.'],
  campBroken: ['{group}: camp is broken early.', '{group}: отдых прерван.'],
  rested: [
    '{group}: the rest is over{n, plural, =0 {} one {, # ration eaten} other {, # rations eaten}}.',
    '{group}: отдых окончен{n, plural, =0 {} one {, съеден # рацион} many {, съедено # рационов} other {, съедено # рациона}}.',
  ],
  unfed: ['{group}: a rest without food brings nothing.', '{group}: отдых без еды ничего не дал.'],
  drawn: ['From the stores of “{name}”: {n}.', 'Из запасов («{name}»): {n}.'],
  quietDays: [
    '{group}: {days, plural, one {a quiet day} other {# quiet days}}{n, plural, =0 {} one {, # ration eaten} other {, # rations eaten}}.',
    '{group}: {days, plural, one {# спокойный день} many {# спокойных дней} other {# спокойных дня}}{n, plural, =0 {} one {, съеден # рацион} many {, съедено # рационов} other {, съедено # рациона}}.',
  ],
  hungryDays: [
    '{group}: {days, plural, one {a hungry day} other {# hungry days}}{n, plural, =0 {} one {, # ration eaten} other {, # rations eaten}}.',
    '{group}: {days, plural, one {# голодный день} many {# голодных дней} other {# голодных дня}}{n, plural, =0 {} one {, съеден # рацион} many {, съедено # рационов} other {, съедено # рациона}}.',
  ],
  foodLow: [
    '{group}: {days, plural, =0 {too little food for the next rest} one {food for one more day} other {food for # more days}}.',
    '{group}: {days, plural, =0 {на следующий привал еды не хватит} one {еды осталось на # день} many {еды осталось на # дней} other {еды осталось на # дня}}.',
  ],
  famished: [
    '{group}: {days, plural, one {the food has run out} other {# days without food}}.',
    '{group}: {days, plural, =1 {еда кончилась} other {#-й день без еды}}.',
  ],
  withheld: ['Spells and charges do not return.', 'Заклинания и заряды не восстановлены.'],
} as const satisfies Phrasebook

export function campTellers(translator: Translator): Tellers<keyof CampEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const group = (entry: Pick<Entry<'placed'>, 'group'>) => groupName(translator, entry.group)
  const change = (values: Change<number | null>) => describeChange(translator, values)
  const eventDie = ({ face, eventFrom }: EventRoll) =>
    say(face >= eventFrom ? 'eventful' : 'quiet', { face, from: `${eventFrom}+` })
  function waking({ name, meal, corrupted, hp, fatigue }: RestedHero): string {
    const changes = [
      meal === 'none' && word('meal.none'),
      hp.before !== hp.after && `${word('short.maxHp')} ${change(hp)}`,
      fatigue.before !== 'fresh' && word(`fatigue.${fatigue.after}`),
      corrupted && word('corrupted'),
    ].filter(Boolean)
    return changes.length > 0 ? `${name}: ${changes.join(', ')}.` : ''
  }
  const fromStores = (drawn?: Drawn) =>
    drawn ? say('drawn', { name: drawn.holding.name ?? '', n: drawn.rations }) : null
  return {
    starving: (e) => [say('starving', { group: group(e) })],
    campMade: (e) => [say('campMade', { group: group(e), rest: word(`rest.${e.rest}`) })],
    campWatch: (e) => [say('campWatch', { group: group(e) }), eventDie(e.roll)],
    campBroken: (e) => [say('campBroken', { group: group(e) })],
    rested: (e) => [
      say('rested', { group: group(e), n: e.eaten.rations }),
      fromStores(e.drawn),
      ...e.heroes.map(waking),
      e.withheld && say('withheld'),
    ],
    squadRested: (e) => [
      say(e.fed ? 'rested' : 'unfed', { group: group(e), n: e.rations }),
      fromStores(e.drawn),
    ],
    quietDays: (e) => [
      say(e.fed ? 'quietDays' : 'hungryDays', { group: group(e), days: e.days, n: e.rations }),
      fromStores(e.drawn),
    ],
    foodLow: (e) => [say('foodLow', { group: group(e), days: e.days })],
    famished: (e) => [say('famished', { group: group(e), days: e.days })],
  }
}
