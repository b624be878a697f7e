import { texts } from '@renderer/i18n'

export const t = texts({
  skills: ['Skills', 'Навыки'],
  newSkill: ['New skill', 'Новый навык'],
  skillLevel: ['Level of the new skill', 'Уровень нового навыка'],
  check: ['Check: {name}', 'Проверка: {name}'],
  untrained: ['Untrained check', 'Проверка без навыка'],
  parent: ['Stacks with', 'Складывается с'],
  addTo: ['Add to {name}', 'Добавить в «{name}»'],
  features: ['features {n} of {max}', 'особенностей {n} из {max}'],
  known: ['{n} of {max} known', 'известно {n} из {max}'],
  newFeature: ['New feature', 'Новая особенность'],
  uses: ['Uses per rest', 'Раз до отдыха'],
  unlimited: ['unlimited', 'без счёта'],
  circle: ['About circle {n} on Golarion.', 'Примерно {n}-й круг на Голарионе.'],
  bonuses: ['Bonuses', 'Бонусы'],
})
