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
  price: ['Paid for materials', 'Плата за материалы'],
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
  inPack: [
    'It is in the pack, and gives no bonus there.',
    'Предмет в рюкзаке и бонусов пока не даёт.',
  ],
  putOn: ['Wear it', 'Надеть'],
  'tools.place': ['Tools are at hand in {name}.', '{name}: инструменты здесь есть.'],
  'tools.item': ['Tools: {name}.', 'Инструменты: {name}.'],
  noTools: [
    'No tools: the party has none, and this place is not marked as having them.',
    'Нет инструментов: у партии их нет, а в этом месте они не отмечены.',
  ],
  buyAfter: ['Buy the materials after the fact: {n}', 'Купить материалы задним числом: {n}'],
  scarce: ['Not sold just anywhere: {names}.', 'Так просто не купить: {names}.'],
  unpaid: ['{n} short of the cost of materials.', 'На материалы не хватает {n}.'],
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
  risesWithLevel: [
    'It counts the item’s level, which is the total of the forging. The chances are for a forging that succeeds.',
    'В неё входит уровень предмета, а он равен итогу броска создания. Шансы даны на случай, если предмет удался.',
  ],
  oneOfStack: [
    'One of the {n} is enchanted, and then lies apart.',
    'Чары лягут на один предмет из {n}, и он будет записан отдельно.',
  ],
  damagedItem: [
    'It is damaged: until its repair, its bonuses are halved.',
    'Предмет повреждён: до починки его бонусы вдвое меньше.',
  ],
  enchant: ['Roll and enchant', 'Бросить и зачаровать'],

  noSkills: [
    '{name} has no skill to learn it under.',
    '{name}: нет навыка, к которому это привязать.',
  ],
  lessonHint: [
    'A day with a teacher costs no experience and cannot fail, up to the skill’s own level.',
    'День с учителем не стоит опыта и всегда удаётся, если уровень не выше навыка.',
  ],
  'warning.aboveParent': [
    'That is above “{parent}”, which is at level {limit}.',
    'Это выше основы «{parent}» ({limit} ур.).',
  ],
  'warning.noCasts': [
    'At level {level} this spell will have no casts.',
    'На уровне {level} у этого заклинания не будет применений.',
  ],
  'warning.known': [
    'It is already known at level {level}: the lesson adds nothing.',
    'Это уже изучено на {level} ур.: урок ничего не даст.',
  ],
  'warning.raises': [
    'It is known at level {level}. The lesson raises it for no experience, if you allow that.',
    'Это уже изучено на {level} ур. Урок повысит уровень без траты опыта, если вы это разрешаете.',
  ],
  'warning.mindFull': [
    'Mind points allow {limit} under one skill, and this one is full.',
    'Очки разума позволяют {limit} на один навык, и места в нём больше нет.',
  ],
  learn: ['Begin the lesson', 'Начать обучение'],
  busy: [
    '{name} is busy, and can begin nothing else until that is done or abandoned.',
    '{name} уже за работой: новую не начать, пока эта не закончена или не прервана.',
  ],
  tasks: ['Work in hand', 'Идёт работа'],
  until: ['until {time}', 'до {time}'],
  wait: ['Wait for it', 'Дождаться'],
  drop: ['Abandon', 'Прервать'],
})
