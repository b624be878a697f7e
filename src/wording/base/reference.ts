import type { Phrase } from './phrase'

export type Topic =
  | 'sheet'
  | 'rolls'
  | 'experience'
  | 'magic'
  | 'elements'
  | 'fatigue'
  | 'travel'
  | 'rest'
  | 'autoBattle'
  | 'turns'
  | 'attacks'
  | 'stealth'
  | 'wounds'
  | 'conditions'
  | 'crafting'
  | 'enchanting'
  | 'gear'
  | 'money'

/** One page of the rules reference. A paragraph may name a numeric house rule, in braces. */
export interface Article {
  title: Phrase
  paragraphs: Phrase[]
}

export type Reference = Partial<Record<Topic, Article>>

export const TRAVEL_TITLE: Phrase = ['Travel and squads', 'Путешествия и отряды']

export const TRAVEL_PARAGRAPHS: Phrase[] = [
  [
    'All groups share one clock. A hex takes {hexHours} h on horseback and {walkingHexHours} h on foot, unless its terrain has hours of its own.',
    'У всех групп одни часы. Гекс занимает {hexHours} ч верхом и {walkingHexHours} ч пешком, если у местности нет своего времени.',
  ],
  [
    'On entering a hex a group rolls a d20, and {eventFrom} or more brings an event and stops the clock. A zone may have its own number, and a safe one has no roll.',
    'Войдя в гекс, группа бросает к20: от {eventFrom} и выше случается встреча, и время останавливается. У зоны может быть своё число, а в безопасной броска нет.',
  ],
  [
    'A squad keeps its order until it is done, and camps by itself after {squadRestsAfter} h on the road. Friendly groups clear the fog around them.',
    'Отряд выполняет приказ до конца и сам встаёт на привал после {squadRestsAfter} ч пути. Свои группы рассеивают туман вокруг себя.',
  ],
  [
    'In a skirmish a squad rolls d20 + its strength + its walls against {skirmishBase} + the foe’s strength. Against an equal it loses {lossOnSuccess}% of its heads in a victory, {lossOnFailure}% in a defeat and {lossOnCriticalFailure}% in a rout; the share is multiplied by the foe’s strength and divided by its own. Beaten in the open, it falls back a hex.',
    'В стычке отряд бросает к20 + сила + стены против {skirmishBase} + сила противника. В бою с равным он теряет {lossOnSuccess}% людей при победе, {lossOnFailure}% при поражении и {lossOnCriticalFailure}% при разгроме; доля умножается на силу противника и делится на собственную. Проиграв в поле, отряд отходит на гекс.',
  ],
]
