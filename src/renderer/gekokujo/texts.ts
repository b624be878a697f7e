import { texts } from '@renderer/i18n'

/** What the game says on the shared screens. */
export const t = texts({
  itemFigures: ['Weapon / 1d8 / 10 / 2', 'Оружие / 1к8 / 10 / 2'],
  abilityFigures: ['3d6, uses: 2', '3к6, применений: 2'],
  demo: [
    'A crusade four days in: a map, heroes, squads and a chronicle.',
    'Четвёртый день похода: карта, герои, отряды и хроника.',
  ],
  award: ['Award experience', 'Выдать опыт'],
  overloaded: ['{name} is {n} over capacity.', '{name}: перегруз на {n}.'],
  carried: [
    '{name} is unconscious and will have to be carried. Heal or rest first?',
    '{name} без сознания: придётся везти. Сначала вылечить или отдохнуть?',
  ],
  paid: ['paid {paid} of {rating}', 'оплачено {paid} из {rating}'],
  waitingFor: ['waiting for {names}', 'ждём: {names}'],
  earlier: ['Before: {awards}', 'Раньше: {awards}'],
})
