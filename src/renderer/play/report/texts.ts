import { texts } from '@renderer/i18n'

export const t = texts({
  reports: ['Reports', 'Донесения'],
  read: ['Take as read', 'Принять к сведению'],
  readAll: ['All read', 'Всё прочитано'],
  takings: ['Takings', 'Выручка'],
  paid: [
    'This battlefield’s takings are in the treasury already.',
    'Выручка с этого поля боя уже внесена в казну.',
  ],
  collect: ['Put in the treasury', 'Внести в казну'],
})
