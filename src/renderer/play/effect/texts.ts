import { texts } from '@renderer/i18n'

export const t = texts({
  effects: ['Effects', 'Эффекты'],
  groupEffects: ['Effects on the whole group', 'Эффекты на всю группу'],
  newEffect: ['New effect', 'Новый эффект'],
  name: ['Effect', 'Эффект'],
  source: ['From whom or what', 'От кого или чего'],
  lay: ['Lay the effect', 'Наложить'],
  change: ['Change “{name}”', 'Изменить «{name}»'],
  apply: ['Apply', 'Применить'],
  cancel: ['Cancel', 'Отмена'],
  lift: ['Lift “{name}”', 'Снять «{name}»'],
  until: ['until {moment}', 'срок — {moment}'],
  ofGroup: ['on the whole group', 'на всю группу'],
  on: ['Lies on', 'На ком'],

  modifies: ['Modifies', 'Что меняет'],
  by: ['By', 'На сколько'],
  skill: ['Only with the skill', 'Только с навыком'],
  anySkill: ['Any skill', 'Любой навык'],
  addModifier: ['A bonus or a penalty', 'Бонус или штраф'],
  damageDice: ['More damage dice', 'Ещё кости урона'],
  eachRound: ['Each round (minus harms)', 'Каждый раунд (минус вредит)'],

  lasts: ['Lasts', 'Длится'],
  howMany: ['How many', 'Сколько'],
  'unit.rounds': ['Rounds', 'Раунды'],
  'unit.minutes': ['Minutes', 'Минуты'],
  'unit.hours': ['Hours', 'Часы'],
  'unit.days': ['Days', 'Сутки'],
  'unit.rest': ['Until the next rest', 'До отдыха'],
  'unit.never': ['Until lifted', 'До снятия'],
})
