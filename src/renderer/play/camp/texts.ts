import { texts } from '@renderer/i18n'

export const t = texts({
  inCamp: ['{rest}: {time} to go', '{rest}: осталось {time}'],
  resume: ['Go on resting', 'Отдыхать дальше'],
  breakCamp: ['Break camp', 'Сняться с привала'],
  losesWork: [
    'Breaking camp abandons the work of {names}.',
    'Если сняться с привала, начатое пропадёт. Сейчас за делом: {names}.',
  ],
  losesMaterials: [
    'What was paid for materials is not returned.',
    'Плата за материалы не вернётся.',
  ],
})
