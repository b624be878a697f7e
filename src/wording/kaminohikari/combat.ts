import type { combatApi, CombatError } from '@api/kaminohikari/combat'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const combatSteps: Steps<typeof combatApi> = {
  'clash.next': ['New round', 'Новый раунд'],
  'clash.settle': ['End of the round', 'Конец раунда'],
  'clash.setStance': ['Stance', 'Стойка'],
  'clash.act': ['Action', 'Действие'],
  'clash.resume': ['Finishing an action', 'Завершение действия'],
  'clash.breakOff': ['Breaking off', 'Прерванное действие'],
  'clash.guard': ['Guarding', 'Защитник'],
  'clash.choose': ['Choice of weapon or style', 'Выбор оружия или стиля'],
  'clash.adjust': ['Correction in a fight', 'Исправление в бою'],
}

export const combatErrors: Phrasebook<CombatError> = {
  noFocus: ['{name} has no dice from concentration.', '{name}: кубов за концентрацию нет.'],
  noLegs: ['{name} has no legs to be knocked off.', '{name}: ног нет, нокдаун невозможен.'],
  entangled: [
    '{name} is entangled, and can only try to break free.',
    '{name} в захвате и может только вырываться.',
  ],
  prone: ['{name} is prone, and must get up first.', '{name} лежит: сначала нужно встать.'],
  noCounter: ['{name} has no miss to answer.', '{name}: контратаковать некого.'],
  stanceForbids: [
    'The stance of {name} does not allow that.',
    '{name}: стойка этого не позволяет.',
  ],
  stanceClosed: [
    'A condition keeps {name} out of that stance.',
    '{name}: состояние не даёт принять эту стойку.',
  ],
  stanceTooLate: [
    'A stance changes only at the start of a round. For {name}, set it by hand under Other.',
    'Стойку меняют только в начале раунда. {name}: задайте её вручную в разделе «Иное».',
  ],
  notInHand: [
    '“{name}” is not in hand. Ready it first.',
    '«{name}» не в руках. Сначала подготовьте.',
  ],
  wholeRound: [
    'That takes a whole round, and {name} has already acted in this one.',
    'На это нужен целый раунд, а {name} в этом раунде уже действует.',
  ],
  noSpeed: [
    '{name} has too little speed left in this round.',
    '{name}: в этом раунде не хватает скорости.',
  ],
  actionPending: [
    '{name} is in the middle of an action. Finish it or break it off.',
    '{name}: действие не закончено. Завершите или прервите его.',
  ],
  unbreakable: ['{name} cannot break this action off.', '{name}: это действие прервать нельзя.'],
  targetGone: ['{name} is no longer in the fight.', '{name} больше не в бою.'],
  targetTooFar: ['{name} is out of reach now.', '{name} теперь вне досягаемости.'],
  wayBlocked: [
    'The hex that {name} was making for is taken or cut off. Break the move off.',
    '{name}: нужный гекс занят или отрезан. Прервите перемещение.',
  ],
  weaponBroken: [
    '“{name}” is broken. Mend it on the sheet.',
    'Оружие «{name}» сломано. Починить его можно в листе.',
  ],
  uselessArm: [
    'A wounded arm keeps {name} from holding that weapon.',
    '{name}: раненой рукой это оружие не удержать.',
  ],
  noSecondStyle: [
    'A combination needs styles of both elements. {name} needs a second style, or an ally who has it.',
    'Для связки нужны стили обоих элементов. {name}: нужен второй стиль или союзник с таким стилем.',
  ],
  allyLacksStyle: [
    '{name} is not an ally with a style of the other element.',
    '{name} — не союзник со стилем второго элемента.',
  ],
  cannotGuard: [
    '{name} can guard only a neighbour, from the basic or the defensive stance.',
    '{name} может защищать только соседа, из базовой или защитной стойки.',
  ],
}
