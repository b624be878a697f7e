import { texts } from '@renderer/i18n'

export const t = texts({
  party: ['The party', 'Партия'],
  newHero: ['New hero', 'Новый герой'],
  emptyTitle: ['No heroes yet', 'Героев пока нет'],
  heroName: ['Name', 'Имя'],
  player: ['Player', 'Игрок'],
  copySheet: ['As a post', 'В пост'],
  status: ['Status', 'Статус'],
  portrait: ['Choose a portrait', 'Выбрать портрет'],
  removePortrait: ['Remove the portrait', 'Убрать портрет'],
  deleteHero: ['Delete the hero', 'Удалить героя'],
  override: ['Override', 'Задать вручную'],
  overrideValue: ['Your figure', 'Своё значение'],
  lift: ['Back to the rules', 'Вернуть по правилам'],
})
