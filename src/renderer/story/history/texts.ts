import { texts } from '@renderer/i18n'

export const t = texts({
  steps: ['Steps, newest first', 'Шаги, новые сверху'],
  none: ['Nothing has been done yet.', 'Пока ничего не сделано.'],
  earlier: ['Earlier steps', 'Более ранние шаги'],
  hint: [
    'Choose a step to look at the campaign as it stood, or to change it. The later steps that it affects are then played again with the same dice, and you see what differs before anything is kept.',
    'Выберите шаг, чтобы увидеть кампанию в тот момент или изменить его. Затронутые шаги сыграются заново с теми же костями, и вы увидите разницу до того, как что-то сохранится.',
  ],
  view: ['Look at it then', 'Посмотреть, как было'],
  insert: ['Do something before it', 'Вставить действие перед'],
  redo: ['Do it differently', 'Сделать иначе'],
  dice: ['Change its dice', 'Изменить кости'],
  remove: ['Remove it', 'Убрать'],
  'edit.remove': ['removed', 'убран'],
  'edit.change': ['other dice', 'другие кости'],
  'edit.insertBefore': ['before it: {step}', 'перед ним: {step}'],

  'past.view': ['The past, just after: {step}', 'Прошлое, сразу после шага: {step}'],
  'past.insert': [
    'The past, just before: {step}. Do what was missed.',
    'Прошлое, перед шагом: {step}. Сделайте пропущенное.',
  ],
  'past.redo': [
    'The past, in place of: {step}. Do it anew.',
    'Прошлое, вместо шага: {step}. Сделайте это заново.',
  ],
  preview: ['See what would change', 'Показать последствия'],
  back: ['Back to the present', 'Вернуться в настоящее'],

  title: ['If the past is changed', 'Если изменить прошлое'],
  differences: ['What differs now', 'Что изменится сейчас'],
  same: ['The present comes out the same.', 'Настоящее останется прежним.'],
  minor: [
    '{n, plural, one {# smaller difference} other {# smaller differences}}',
    '{n, plural, one {# мелкое отличие} many {# мелких отличий} other {# мелких отличия}}',
  ],
  waiting: ['A change to the past is not finished.', 'Правка прошлого не закончена.'],
  resume: ['Go on with it', 'Продолжить'],
  onlyLines: ['Only the chronicle differs.', 'Изменится только хроника.'],
  exposed: ['Secrets that the players would learn', 'Тайны, которые узнают игроки'],
  allowExposure: ['They may learn this', 'Пусть узнают'],
  outdated: ['What today’s rules change by themselves', 'Что меняют сами нынешние правила'],
  outdatedHint: [
    'An earlier Stavka played these steps. Your change reaches them, so they are played again, and this much differs only because the rules have been corrected.',
    'Эти шаги сыграны в прежней Ставке. Правка их затрагивает, поэтому они играются заново, и вот что отличается только из-за исправленных правил.',
  ],
  untold: [
    'Its entries read the same, but what it stores differs.',
    'Записи остаются прежними, но сохранённые данные отличаются.',
  ],
  conflicts: ['Later steps that are affected', 'Затронутые поздние шаги'],
  otherwise: ['It turns out differently.', 'Исход будет другим.'],
  dieSize: [
    'Its die was a d{was} and is now a d{now}, so it is rolled anew.',
    'Костью была к{was}, а стала к{now}, поэтому она брошена заново.',
  ],
  drop: ['Drop it', 'Убрать шаг'],
  dropAll: ['Drop all that no longer apply', 'Убрать все невыполнимые'],
  dropped: ['will be dropped', 'будет убран'],
  mend: ['Do it anew', 'Сделать заново'],
  prepare: ['Act before it', 'Действовать перед ним'],
  orphan: [
    '{title}, at {at}, is on a route that is no longer taken.',
    '{title}, гекс {at}: этим путём больше не идут.',
  ],
  moves: ['It moves with the party', 'Бой переносится за партией'],
  stands: ['It stands where it was', 'Бой остаётся на месте'],
  refunded: ['It is refunded', 'Бой отменяется с возвратом'],
  lines: ['The chronicle', 'Хроника'],
  moreLines: ['…and {n} more.', '…и ещё {n}.'],
  wrongPosts: ['These posts become wrong: {dates}.', 'Станут неверными посты: {dates}.'],
  accept: ['Change the past', 'Изменить прошлое'],
  undecided: [
    'First decide on each step that no longer applies.',
    'Сначала решите судьбу каждого невыполнимого шага.',
  ],
  presentOnly: ['Change only the present', 'Изменить только настоящее'],
  presentHint: [
    'The past stands. Set the sheets as you see fit; the differences were: {list}',
    'Прошлое осталось как есть. Поправьте листы сами; разница была такой: {list}',
  ],
  discard: ['Leave it all as it is', 'Оставить как есть'],
  done: [
    'The past is changed. Undo brings the old one back.',
    'Прошлое изменено. Отмена вернёт прежнее.',
  ],
})
