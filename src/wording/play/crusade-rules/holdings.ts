import type { HOLDING_RULES } from '@rules/crusade/house-rules/holdings'
import type { RuleText } from '@wording/base/rulebook'

export const HOLDING_RULE_TEXTS = {
  holdingsAreSafe: {
    topic: 'travel',
    name: ['A holding makes its hex safe', 'Во владении безопасно'],
    why: [
      'The owner’s groups roll no event die there, unless a siege shuts them out.',
      'Свои отряды не бросают там кость встреч, если только осада не оставила их за воротами.',
    ],
  },
  assaultEvery: {
    topic: 'travel',
    name: ['Days between assaults', 'Дней между штурмами'],
    why: [
      'What a new order to besiege starts with. At 0, besiegers storm only when you say.',
      'С этого срока начинается новый приказ об осаде. При 0 штурм бывает только по вашему слову.',
    ],
  },
  garrisonBreaksAt: {
    topic: 'travel',
    name: ['A garrison breaks at, % of its number', 'Гарнизон сломлен при, % от штата'],
    why: [
      'A place falls when its garrison loses an assault and has no more than this share of its full number left. A critical defeat takes it at once.',
      'Место взято, если гарнизон проиграл штурм и в нём осталось не больше этой доли штата. Разгром решает дело сразу.',
    ],
  },
  stopsForSieges: {
    topic: 'travel',
    name: ['The clock stops for a siege', 'Осада останавливает часы'],
    why: [
      'When the players’ holding is besieged, and when they lose or take one. Otherwise these are only reports.',
      'Когда владение игроков осаждено и когда они теряют или берут владение. Иначе приходит только донесение.',
    ],
  },
} satisfies Record<keyof typeof HOLDING_RULES, RuleText>
