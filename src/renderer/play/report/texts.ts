import { texts } from '@renderer/i18n'

export const t = texts({
  reports: ['Reports', 'Донесения'],
  read: ['Take as read', 'Принять к сведению'],
  readAll: ['All read', 'Прочитано'],
  tell: ['Tell the players', 'Рассказать игрокам'],
  tellHint: [
    'It goes into the next post and the players’ chronicle. The dice and an enemy’s numbers do not.',
    'Попадёт в следующий пост и в хронику игроков. Броски и численность врага останутся тайной.',
  ],
  tellAll: ['Tell all', 'Рассказать всё'],
  tellAllHint: [
    'Tells the players of every fight and event here. Other secrets stay yours.',
    'Игроки узнают обо всех боях и встречах отсюда. Прочие тайны останутся при вас.',
  ],
  overrule: ['Overrule', 'Пересмотреть'],
  playIt: ['Play it out', 'Разыграть'],
  overruleHint: [
    'The dead come back, and the encounter opens for you to settle.',
    'Потери вернутся, а встреча откроется снова, и исход решите вы.',
  ],
  takings: ['Takings', 'Выручка'],
  paid: [
    'This battlefield’s takings are in the treasury already.',
    'Выручка с этого поля боя уже внесена в казну.',
  ],
  collect: ['Put in the treasury', 'Внести в казну'],
})
