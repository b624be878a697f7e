import { texts } from '@renderer/i18n'

export const t = texts({
  inCamp: ['{rest}: {time} to go', '{rest}: осталось {time}'],
  resume: ['Go on resting', 'Отдыхать дальше'],
  breakCamp: ['Break camp', 'Сняться с привала'],
})
