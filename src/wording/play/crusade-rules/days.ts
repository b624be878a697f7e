import type { DAY_RULES } from '@rules/crusade/house-rules/days'
import type { RuleText } from '@wording/base/rulebook'

export const DAY_RULE_TEXTS = {
  dailyLife: {
    topic: 'travel',
    name: ['Idle groups sleep and eat', 'Группы без дела спят и едят'],
    why: [
      'A party or a squad that stands idle takes a normal rest by itself every 24 hours, and eats as for any rest. An order cuts that sleep short.',
      'Партия или отряд без дела раз в сутки сами встают на обычный отдых и едят, как на любом привале. Приказ прерывает такой сон.',
    ],
  },
  foodWarningDays: {
    topic: 'travel',
    name: ['Warn of a squad’s food, days ahead', 'За сколько дней предупреждать о еде'],
    why: [
      'While idle groups eat, a squad reports once when its food is down to this many days.',
      'Если группы без дела едят, отряд один раз доложит, когда еды останется на столько дней.',
    ],
  },
  hunger: {
    topic: 'travel',
    name: ['Hunger thins a squad', 'Голод губит отряды'],
    why: [
      'A squad that goes unfed loses people every day. The text has no rule for hungry heroes, so of them you are only warned.',
      'Голодный отряд каждый день теряет людей. Для героев в тексте правила нет, поэтому об их голоде мы только предупреждаем.',
    ],
  },
  hungerAfter: {
    topic: 'travel',
    name: ['Hunger tells from unfed day', 'С какого голодного дня идут потери'],
    why: ['One fed rest starts the count anew.', 'Один сытый привал — и счёт начинается заново.'],
  },
  hungerPercent: {
    topic: 'travel',
    name: ['Heads lost to hunger a day, %', 'Потери от голода в день, %'],
    why: [
      'Of those who are left, rounded, and always at least one.',
      'От числа оставшихся, с округлением, но не меньше одного бойца.',
    ],
  },
  dawnCount: {
    topic: 'travel',
    name: ['Count at dawn', 'Счёт на рассвете'],
    why: [
      'Each dawn the heads, rations and coins of the players’ side are written down, for the charts on the Squads screen.',
      'Каждое утро бойцы, рационы и казна игроков записываются для графиков на экране «Отряды».',
    ],
  },
  weather: {
    topic: 'travel',
    name: ['Weather', 'Погода'],
    why: [
      'Each dawn brings weather by the season, which may slow a march and shift the chance of an event. Its tables and the days ahead are in the Atlas, under Calendar.',
      'С каждым рассветом приходит погода по сезону: она может замедлить марш и изменить шанс встречи. Её таблицы и дни вперёд — в «Атласе», на вкладке «Календарь».',
    ],
  },
} satisfies Record<keyof typeof DAY_RULES, RuleText>
