import type { Change, Entry } from '@api/base/entries'
import type { groupApi, GroupError, GroupEntries } from '@api/play/group'
import { groupName, spotName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence, describeChange } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const groupSteps: Steps<typeof groupApi> = {
  'group.create': ['New squad', 'Новый отряд'],
  'group.edit': ['Group change', 'Правка группы'],
  'group.remove': ['Disbanding', 'Роспуск отряда'],
  'group.place': ['Placing on the map', 'Перестановка на карте'],
  'group.supply': ['Stores', 'Припасы'],
  'group.transfer': ['Handing over stores', 'Передача припасов'],
  'group.lose': ['Losses', 'Потери'],
  'group.tally': ['Squad counter', 'Счётчик отряда'],
  'group.setOnFoot': ['On foot or riding', 'Пешком или верхом'],
  'group.split': ['Splitting a group', 'Разделение группы'],
  'group.merge': ['Joining groups', 'Объединение групп'],
}

export const groupErrors: Phrasebook<GroupError> = {
  notTogether: ['The two groups must be in the same hex.', 'Обе группы должны быть в одном гексе.'],
  unlikeGroups: [
    'Only two groups of the same kind can join.',
    'Объединить можно только две группы одного вида.',
  ],
  badSplit: ['Someone must go, and someone must stay.', 'Кто-то должен уйти, а кто-то остаться.'],
  notPlaced: ['Put the group on the map first.', 'Сначала поставьте группу на карту.'],
  groupHeld: [
    'An open encounter holds the group. Resolve it first.',
    'Группу держит открытая встреча. Сначала разыграйте её.',
  ],
  groupResting: [
    'The group is in camp. Finish the rest or break camp first.',
    'Группа на привале. Закончите или прервите отдых.',
  ],
  partyOnly: ['Only the party can do this.', 'Это доступно только партии.'],
  squadOnly: ['The party cannot do this.', 'Партии это недоступно.'],
  notEnoughStores: ['There is only {held} of that in the stores.', 'В запасе только {held}.'],
  belowHeadcount: [
    'The full number cannot be less than the {headcount} that it has now.',
    'Штатная численность не может быть меньше нынешней: {headcount}.',
  ],
}

const PHRASES = {
  placed: ['{group}: now at {at}.', '{group}: новое место — {at}.'],
  lost: ['{group}: {n} lost, {left} left.', '{group}: потери — {n}, осталось {left}.'],
  starved: [
    '{group}: {n} lost to hunger, {left} left.',
    '{group}: потери от голода — {n}, осталось {left}.',
  ],
  recruited: ['{group}: {n} recruited, {left} in all.', '{group}: пополнение — {n}, всего {left}.'],
  mustered: ['{group}: headcount {change}.', '{group}: численность {change}.'],
  split: ['{group}: {into} splits off, with {who}.', '{group}: выделена группа «{into}» ({who}).'],
  heads: ['{n} of its number', '{n} чел.'],
  merged: ['{into}: joined by {group}.', '{into}: присоединилась группа «{group}».'],
} as const satisfies Phrasebook

export function groupTellers(translator: Translator): Tellers<keyof GroupEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const group = (entry: Pick<Entry<'placed'>, 'group'>) => groupName(translator, entry.group)
  const change = (values: Change<number | null>) => describeChange(translator, values)
  return {
    placed: (e) => [say('placed', { group: group(e), at: spotName(e.at) })],
    stores: (e) => [
      `${group(e)}: ${word(`store.${e.store}`).toLowerCase()} ${change(e.change)}.`,
      sentence(e.reason),
    ],
    transferred: (e) => [
      `${group(e)} → ${groupName(translator, e.to)}:`,
      `${word(`store.${e.store}`).toLowerCase()} ${translator.number(e.amount)}.`,
    ],
    lost: ({ headcount: { before, after }, ...e }) => [
      say(e.ofHunger ? 'starved' : 'lost', { group: group(e), n: before - after, left: after }),
      sentence(e.reason),
    ],
    recruited: ({ headcount: { before, after }, ...e }) => [
      say('recruited', { group: group(e), n: after - before, left: after }),
      sentence(e.reason),
    ],
    mustered: (e) => [say('mustered', { group: group(e), change: change(e.headcount) })],
    split(e) {
      const who = e.heroes.length > 0 ? translator.list(e.heroes) : say('heads', { n: e.headcount })
      return [say('split', { group: group(e), into: groupName(translator, e.into), who })]
    },
    merged: (e) => [say('merged', { group: group(e), into: groupName(translator, e.into) })],
  }
}
