import { texts } from '@renderer/i18n'

export const t = texts({
  reports: ['Reports', 'Донесения'],
  read: ['Take as read', 'Принять к сведению'],
  readAll: ['All read', 'Всё прочитано'],
  takings: ['Takings', 'Выручка'],
  collect: ['Put in the treasury', 'Внести в казну'],
})
