import type { Choice } from '@api/gekokujo/choices'
import type { Phrasebook } from '@wording/base/phrase'

export const CHOICES: Phrasebook<Choice> = {
  materials: ['Materials', 'Материалы'],
  forms: ['Forms', 'Формы'],
  name: ['Name', 'Название'],
  skill: ['Skill', 'Навык'],
  spell: ['Spell', 'Заклинание'],
  level: ['Level', 'Уровень'],
  item: ['Item', 'Предмет'],
  quantity: ['Quantity', 'Количество'],
  cost: ['Paid for materials', 'Плата за материалы'],
  bond: ['Bond', 'Связь'],
  diet: ['Eats', 'Еда'],
  activity: ['Does', 'Занятие'],
  purchase: ['Raise', 'Повысить'],
  earned: ['Earned', 'Получено'],
  spent: ['Spent', 'Распределено'],
  award: ['Experience', 'Опыт'],
}
