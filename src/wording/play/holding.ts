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
}

export const holdingErrors: Phrasebook<HoldingError> = {
  holdingAlready: ['{name} is a holding already.', '«{name}» — уже владение.'],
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
  taken: [
    '{group}: {n, plural, one {# ration} other {# rations}} drawn from the stores of {holding}, which has {left, number} left.',
    '{group}: со склада ({holding}) взято рационов — {n, number}, осталось {left, number}.',
  ],
} as const satisfies Phrasebook

export function holdingTellers(translator: Translator): Tellers<keyof HoldingEntries> {
  const say = translator.using(PHRASES)
  return {
    holdingStores({ holding: { name: holding }, change, group, reason }) {
      const by = change.after - change.before
      const moved = { holding, n: Math.abs(by), left: change.after }
      const told = group
        ? say(by > 0 ? 'brought' : 'taken', { ...moved, group: groupName(translator, group) })
        : say('stores', { holding, change: describeChange(translator, change) })
      return [told, sentence(reason)]
    },
  }
}
