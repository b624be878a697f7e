import type { TravelRules } from '@rules/travel/house-rules'
import type { Phrase } from '@wording/base/phrase'
import type { RuleText } from '@wording/base/rulebook'

export const TRAVEL_SECTION: Phrase = ['Travel and squads', 'Путешествия и отряды']

/** Where `why` is missing it depends on the game's text, so the game adds it. */
export const TRAVEL_RULE_TEXTS = {
  hexHours: { topic: 'travel', name: ['Hours for a hex', 'Часов на гекс'] },
  walkingHexHours: { topic: 'travel', name: ['On foot: hours for a hex', 'Пешком: часов на гекс'] },
  roadsLevelGround: {
    topic: 'travel',
    name: ['Roads make any ground level', 'Дорога выравнивает любую местность'],
    why: [
      'The text has no roads. Ours cross slow or barred ground at the usual pace.',
      'Дорог в тексте нет. Наши ведут через трудную и непроходимую местность с обычной скоростью.',
    ],
  },
  eventFrom: { topic: 'travel', name: ['An event on a d20 from', 'Встреча на к20 от'] },
  campEvents: {
    topic: 'travel',
    name: ['Roll for an event in camp', 'Бросать встречу на привале'],
  },
  stopsAtPlaces: {
    topic: 'travel',
    name: ['A march stops at a new place', 'Марш останавливается у нового места'],
    why: [
      'The first time that a party rides into a hex with a place, hidden or not, the clock stops and shows you what is there.',
      'Когда партия впервые въезжает в гекс с местом, даже скрытым, часы останавливаются и показывают вам, что там.',
    ],
  },
  sightRadius: {
    topic: 'travel',
    name: ['Fog clears within, hexes', 'Туман рассеивается на, гексов'],
    why: [
      'The text has no fog. With 0 a group reveals only its own hex.',
      'Тумана в тексте нет. При 0 группа открывает только свой гекс.',
    ],
  },
  scoutSight: {
    topic: 'travel',
    name: ['Scouts see within, hexes', 'Разведка видит на, гексов'],
    why: [
      'A group that is sent to scout clears this much fog, and reports what stands there.',
      'Группа в разведке открывает столько гексов вокруг и докладывает, что там есть.',
    ],
  },
  squadRestsAfter: {
    topic: 'travel',
    name: ['A squad camps after, hours', 'Отряд встаёт на привал после, часов'],
    why: [
      'The text gives squads no rules. Ours ride as long as a hero can without tiring.',
      'Правил для отрядов в тексте нет. Наши едут столько, сколько герой выдерживает без усталости.',
    ],
  },
  squadRationsPerHead: {
    topic: 'travel',
    name: ['A squad’s rations per head and rest', 'Рационов на бойца за привал'],
    why: [
      'We feed squads like heroes. With 0 they need no food.',
      'Мы кормим отряды как героев. При 0 еда им не нужна.',
    ],
  },
} satisfies Record<keyof TravelRules, Partial<RuleText>>
