import { texts } from '@renderer/i18n'

export const t = texts({
  title: ['Workshop', 'Ремесло'],
  'tab.craft': ['Craft', 'Создание'],
  'tab.enchant': ['Enchant', 'Зачарование'],
  'tab.learn': ['Learn', 'Обучение'],
  'tab.parts': ['Materials and forms', 'Материалы и формы'],
  emptyTitle: ['Nobody to work', 'Работать некому'],
  emptyText: ['The party has no heroes yet.', 'В партии пока нет героев.'],
  addHero: ['Add a hero', 'Добавить героя'],
  worker: ['Who works', 'Кто работает'],

  material: ['Materials', 'Материалы'],
  form: ['Forms', 'Формы'],
  'new.material': ['New material', 'Новый материал'],
  'new.form': ['New form', 'Новая форма'],
  cost: ['Adds to the difficulty', 'Добавка к сложности'],
  precious: ['precious', 'драгоценный'],
  pickParts: [
    'Pick at least one material and one form.',
    'Выберите хотя бы один материал и одну форму.',
  ],
  skill: ['Skill', 'Навык'],
  quality: ['Quality', 'Точность выделки'],
  against: ['against {n}', 'против {n}'],
  penalised: ['with a penalty', 'со штрафом'],
  penalty: [
    'Its penalty, which the rules leave to you',
    'Штраф за выделку: правила оставляют его мастеру',
  ],
  item: ['The item', 'Предмет'],
  price: ['Paid from the treasury', 'Оплата из казны'],
  hours: ['Hours of work', 'Часов работы'],
  withEnchanting: [
    'Enchant it while forging, for an artifact',
    'Зачаровать при создании, ради артефакта',
  ],
  powers: ['Powers of the artifact', 'Силы артефакта'],
  bondHint: [
    'A dedicated or personal artifact needs fine quality and a precious material.',
    'Для посвящённого или личного артефакта нужны искусная выделка и драгоценный материал.',
  ],
  make: ['Roll and make it', 'Бросить и создать'],
  makeByHalf: ['Make it', 'Создать'],
  failed: ['Nothing is made.', 'Предмет не получился.'],
  whenDone: ['The item comes when the work is done.', 'Предмет появится, когда работа закончится.'],

  spell: ['Spell', 'Заклинание'],
  noSpells: [
    '{name} knows no spell to enchant with.',
    '{name} не знает заклинаний для зачарования.',
  ],
  noItems: ['The party has no item to enchant.', 'У партии нет предметов для зачарования.'],
  effect: ['What it does', 'Действие чар'],
  spendCast: ['It spends a cast', 'Тратит применение заклинания'],
  levelAfter: ['Item level on a success: {n}', 'Уровень предмета при успехе: {n}'],
  enchant: ['Roll and enchant', 'Бросить и зачаровать'],

  noSkills: [
    '{name} has no skill to learn it under.',
    '{name}: нет навыка, к которому это привязать.',
  ],
  lessonHint: [
    'A day with a teacher costs no experience and cannot fail, up to the skill’s own level.',
    'День с учителем не стоит опыта и всегда удаётся, если уровень не выше навыка.',
  ],
  learn: ['Begin the lesson', 'Начать обучение'],
  tasks: ['Work in hand', 'Идёт работа'],
  until: ['until {time}', 'до {time}'],
  wait: ['Wait for it', 'Дождаться'],
  drop: ['Abandon', 'Прервать'],
})
