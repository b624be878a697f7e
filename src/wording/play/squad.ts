import type { Task } from '@api/play/order'
import type { squadApi, SquadEntries, SquadError } from '@api/play/squad'
import { groupName, spotName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import type { Tellers, Translator } from '@wording/base/translator'

export const squadSteps: Steps<typeof squadApi> = {
  'squad.queue': ['Queued order', 'Приказ в очередь'],
  'squad.unqueue': ['Dropped order', 'Отмена приказа в очереди'],
  'squad.reorder': ['Reordered queue', 'Порядок приказов'],
  'squad.recruit': ['Recruiting', 'Набор пополнения'],
}

export const squadErrors: Phrasebook<SquadError> = {
  endlessOrder: [
    'A patrol, following and a repeated supply run never end, so no order can wait behind them.',
    'Патруль, следование и постоянный подвоз не кончаются, поэтому поставить приказ после них нельзя.',
  ],
  afterCrossing: [
    'No order can wait behind a crossing to another map. Give it once the group is there.',
    'После перехода на другую карту приказ в очередь не поставить. Отдайте его, когда группа будет там.',
  ],
  noSuchOrder: ['The queue has no such order now.', 'Такого приказа в очереди уже нет.'],
  notCarrier: [
    'Supplies are carried by a squad, to the party or to another squad.',
    'Припасы возит отряд — партии или другому отряду.',
  ],
  notOurHolding: [
    '{name} is not yours to load from.',
    'Владение «{name}» не ваше, грузиться там нельзя.',
  ],
  notInHolding: [
    'A squad recruits only in a holding of yours.',
    'Набирать людей отряд может только в вашем владении.',
  ],
  underSiege: ['No recruits get through a siege.', 'В осаде пополнения не набрать.'],
  overFull: [
    'The squad is {missing} short of its full number. Raise that number to take on more.',
    'До штатной численности не хватает: {missing}. Чтобы набрать больше, увеличьте её.',
  ],
}

export const TASK_NAMES: Phrasebook<Task['kind']> = {
  march: ['March', 'Марш'],
  scout: ['Scout', 'Разведка'],
  salvage: ['Salvage a battlefield', 'Сбор трофеев'],
  patrol: ['Patrol', 'Патруль'],
  follow: ['Follow', 'Следовать за группой'],
  return: ['Return to base', 'Вернуться на базу'],
  passage: ['Go in a typed time', 'Дойти за заданное время'],
  supply: ['Supply run', 'Подвоз припасов'],
}

export const SUPPLY_FAILURES: Phrasebook<SquadEntries['supplyFailed']['cause']> = {
  empty: ['The holding has nothing to spare.', 'Во владении нечего грузить.'],
  besieged: ['A siege bars the way.', 'Путь перекрыт осадой.'],
  holdingLost: ['The holding is no longer ours.', 'Владение больше не наше.'],
  targetLost: ['There is nobody to take it to.', 'Везти больше некому.'],
  eaten: ['The load was eaten on the way.', 'Груз съеден в дороге.'],
}

const PHRASES = {
  dropped: [
    '{group}: the next order cannot be carried out, and is dropped ({order}).',
    '{group}: следующий приказ невыполним и снят ({order}).',
  ],
  failed: ['{group}: the supply run ends.', '{group}: подвоз прекращён.'],
} as const satisfies Phrasebook

export function squadTellers(translator: Translator): Tellers<keyof SquadEntries> {
  const say = translator.using(PHRASES)
  return {
    orderDropped({ group, task, to }) {
      const order = [translator.say(TASK_NAMES[task]).toLowerCase(), to && spotName(to)]
      return [
        say('dropped', {
          group: groupName(translator, group),
          order: order.filter(Boolean).join(', '),
        }),
      ]
    },
    supplyFailed: ({ group, cause }) => [
      say('failed', { group: groupName(translator, group) }),
      translator.say(SUPPLY_FAILURES[cause]),
    ],
  }
}
