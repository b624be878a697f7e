import type { holdingApi, HoldingEntries, HoldingError } from '@api/play/holding'
import { groupName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { describeChange, sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const holdingSteps: Steps<typeof holdingApi> = {
  'holding.create': ['New holding', 'Новое владение'],
  'holding.edit': ['Holding change', 'Правка владения'],
  'holding.remove': ['Deleting a holding', 'Удаление владения'],
  'holding.supply': ['Stores of a holding', 'Склад владения'],
  'holding.transfer': ['Handing over stores', 'Передача припасов'],
  'holding.tell': ['News of a holding', 'Вести о владении'],
  'holding.besiege': ['Order to besiege', 'Приказ об осаде'],
  'holding.assault': ['Assault', 'Штурм'],
  'holding.relieve': ['Relief', 'Помощь осаждённым'],
  'holding.sortie': ['Sortie', 'Вылазка'],
  'holding.admit': ['Slipping through a siege', 'Проход сквозь осаду'],
  'holding.liftSiege': ['Calling off a siege', 'Снятие осады'],
}

export const holdingErrors: Phrasebook<HoldingError> = {
  holdingAlready: ['{name} is a holding already.', '«{name}» — уже владение.'],
  ownHolding: [
    '{name} already belongs to that group’s side.',
    '«{name}» и так в руках этой стороны.',
  ],
  othersHolding: [
    '{name} does not belong to that group’s side.',
    '«{name}» — чужое владение для этого отряда.',
  ],
  holdingElsewhere: [
    '{name} is on another map. Take the group there first.',
    '«{name}» — на другой карте. Сначала переведите отряд туда.',
  ],
  notBesieged: ['{name} is not besieged.', '«{name}» не в осаде.'],
  notBesieging: ['That group has no order to besiege.', 'У этого отряда нет приказа об осаде.'],
  notAtWalls: [
    'The group must stand in the hex of {name}, outside the walls.',
    'Отряд должен стоять в том же гексе, что и «{name}», снаружи стен.',
  ],
  noGarrison: ['{name} has no garrison.', '«{name}»: гарнизона нет.'],
  nobodyLeft: ['Nobody is left in that group.', 'В этом отряде никого не осталось.'],
  unknownHolding: [
    'The players do not know of {name}. Reveal the place first.',
    'Игроки не знают о месте «{name}». Сначала откройте его им.',
  ],
  outsideWalls: [
    '{name} opens its stores only to its owner’s groups within the walls.',
    '«{name}»: склад открыт только своим отрядам, которые стоят за стенами.',
  ],
}

const PHRASES = {
  stores: ['{holding}: rations in store {change}.', '{holding}: рационы на складе {change}.'],
  brought: [
    '{group}: {n, plural, one {# ration} other {# rations}} put into store at {holding}, which now has {left, number}.',
    '{group}: на склад ({holding}) сдано рационов — {n, number}, теперь там {left, number}.',
  ],
  drawn: [
    '{group}: {n, plural, one {# ration} other {# rations}} drawn from the stores of {holding}, which has {left, number} left.',
    '{group}: со склада ({holding}) взято рационов — {n, number}, осталось {left, number}.',
  ],
  'uncounted.brought': [
    '{group}: {n, plural, one {# ration} other {# rations}} put into store at {holding}.',
    '{group}: на склад ({holding}) сдано рационов — {n, number}.',
  ],
  'uncounted.drawn': [
    '{group}: {n, plural, one {# ration} other {# rations}} drawn from the stores of {holding}.',
    '{group}: со склада ({holding}) взято рационов — {n, number}.',
  ],
  harvest: [
    '{holding}: the week’s supply of {n, plural, one {# ration} other {# rations}} comes in, making {left, number}.',
    '{holding}: недельный подвоз — {n, plural, one {# рацион} many {# рационов} other {# рациона}}, на складе {left, number}.',
  ],
  'held.ours': ['{holding}: in our hands.', '{holding}: в наших руках.'],
  'held.enemy': ['{holding}: in enemy hands.', '{holding}: в руках врага.'],
  'held.neutral': ['{holding}: in neutral hands.', '{holding}: в руках нейтралов.'],
  besieged: ['It is under siege.', 'Идёт осада.'],
  laid: ['{holding}: a siege begins.', '{holding}: началась осада.'],
  laidBy: ['{holding}: besieged by {force}.', '{holding}: началась осада, под стенами — {force}.'],
  lifted: ['{holding}: the siege is lifted.', '{holding}: осада снята.'],
  'taken.ours': ['{holding}: now in our hands.', '{holding}: теперь в наших руках.'],
  'taken.enemy': ['{holding}: fallen to the enemy.', '{holding}: теперь в руках врага.'],
  'taken.neutral': ['{holding}: now in neutral hands.', '{holding}: теперь в руках нейтралов.'],
  takenBy: ['It is held by {force}.', 'За стенами — {force}.'],
  repulsed: ['{holding}: the assault is beaten off.', '{holding}: штурм отбит.'],
  breached: [
    '{holding}: the assault costs the garrison dear, but the walls hold.',
    '{holding}: штурм дорого обошёлся гарнизону, но стены устояли.',
  ],
  income: [
    'The holdings bring in {income, plural, one {# coin} other {# coins}} for the week.',
    'Доход с владений за неделю — {income, plural, one {# монета} few {# монеты} other {# монет}}.',
  ],
  pay: [
    'The squads are paid {pay, plural, one {# coin} other {# coins}} for the week.',
    'Жалованье отрядам за неделю — {pay, plural, one {# монета} few {# монеты} other {# монет}}.',
  ],
  unpaid: [
    '{group}: not paid this week; the treasury could not find {amount, number}.',
    '{group}: жалованье за неделю не выплачено — в казне не нашлось {amount, number}.',
  ],
} as const satisfies Phrasebook

export function holdingTellers(translator: Translator): Tellers<keyof HoldingEntries> {
  const say = translator.using(PHRASES)
  return {
    holdingStores({ holding: { name: holding }, change, group, reason, harvest, uncounted }) {
      const by = change.after - change.before
      const moved = { holding, n: Math.abs(by), left: change.after }
      if (harvest) return [say('harvest', moved)]
      const way = by > 0 ? 'brought' : 'drawn'
      const told = group
        ? say(uncounted ? `uncounted.${way}` : way, {
            ...moved,
            group: groupName(translator, group),
          })
        : say('stores', { holding, change: describeChange(translator, change) })
      return [told, sentence(reason)]
    },
    holdingSeen: ({ holding, owner, besieged }) => [
      say(`held.${owner}`, { holding: holding.name }),
      besieged && say('besieged'),
    ],
    siegeLaid: ({ holding: { name: holding }, force }) => [
      force
        ? say('laidBy', { holding, force: groupName(translator, force) })
        : say('laid', { holding }),
    ],
    siegeLifted: ({ holding }) => [say('lifted', { holding: holding.name })],
    holdingTaken: ({ holding, owner, force }) => [
      say(`taken.${owner}`, { holding: holding.name }),
      force && say('takenBy', { force: groupName(translator, force) }),
    ],
    assaultHeld: ({ holding, breached }) => [
      say(breached ? 'breached' : 'repulsed', { holding: holding.name }),
    ],
    payday: ({ income, pay }) => [
      income > 0 && say('income', { income }),
      pay > 0 && say('pay', { pay }),
    ],
    unpaid: ({ group, amount }) => [say('unpaid', { group: groupName(translator, group), amount })],
  }
}
