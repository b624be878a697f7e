import type { SQUAD_RULES } from '@rules/crusade/house-rules/squads'
import type { RuleText } from '@wording/base/rulebook'

export const SQUAD_RULE_TEXTS = {
  squadsFightAlone: {
    topic: 'travel',
    name: ['Squads fight by themselves', 'Отряды сражаются сами'],
    why: [
      'A squad with no standing order of its own takes on any foe that is no stronger than itself, and reports afterwards. About a stronger one it asks you.',
      'Отряд без собственного приказа на случай боя сам бьётся с любым противником не сильнее себя и шлёт донесение. Если противник сильнее, он спрашивает вас.',
    ],
  },
  strengthFollowsLosses: {
    topic: 'travel',
    name: ['Strength follows losses', 'Сила падает с потерями'],
    why: [
      'A force keeps the share of its full strength that it keeps of its full number, and at least 1 while anyone is left. Splitting shares strength out, and joining adds it up.',
      'От полной силы отряда остаётся та же доля, что и от штатной численности, но не меньше 1, пока жив хоть кто-то. При разделении сила делится, при объединении складывается.',
    ],
  },
  skirmishBase: {
    topic: 'travel',
    name: ['Skirmish: base difficulty', 'Стычка: базовая сложность'],
    why: [
      'A squad rolls d20 + its strength + its walls against this + the foe’s strength.',
      'Отряд бросает к20 + сила + стены против этого числа + сила противника.',
    ],
  },
  lossOnSuccess: {
    topic: 'travel',
    name: ['Skirmish: losses on a success, %', 'Стычка: потери при успехе, %'],
    why: [
      'Against an equal. The share is multiplied by the foe’s strength and divided by the squad’s. A critical success costs nothing.',
      'В бою с равным. Доля умножается на силу противника и делится на силу отряда. Критический успех обходится без потерь.',
    ],
  },
  lossOnFailure: {
    topic: 'travel',
    name: ['Skirmish: losses on a failure, %', 'Стычка: потери при провале, %'],
    why: [
      'Against an equal. The squad also falls back a hex, unless it holds walls.',
      'В бою с равным. Кроме того, отряд отходит на гекс, если не стоит за стенами.',
    ],
  },
  lossOnCriticalFailure: {
    topic: 'travel',
    name: [
      'Skirmish: losses on a critical failure, %',
      'Стычка: потери при критическом провале, %',
    ],
    why: [
      'A failure is critical when the roll falls short by 20 or more.',
      'Провал считается критическим, если до сложности не хватило 20 и больше.',
    ],
  },
  recruitPrice: {
    topic: 'travel',
    name: ['A recruit’s price', 'Цена новобранца'],
    why: [
      'Paid from the party’s treasury. A squad recruits in a holding of yours, up to its full number.',
      'Платится из казны партии. Отряд набирает людей в вашем владении, до штатной численности.',
    ],
  },
  carriedPerHead: {
    topic: 'travel',
    name: ['Supply run: rations per head', 'Подвоз: рационов на человека'],
    why: [
      'The most that each head of a supply run carries for others, beside its own food.',
      'Столько каждый человек в обозе везёт для других, не считая собственной еды.',
    ],
  },
} satisfies Record<keyof typeof SQUAD_RULES, RuleText>
