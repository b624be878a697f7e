import { texts } from '@renderer/i18n'

export const t = texts({
  title: ['Text that is not saved', 'Несохранённый текст'],
  count: [
    '{n, plural, one {# text is} other {# texts are}} not saved.',
    '{n, plural, one {Не сохранён # текст} many {Не сохранено # текстов} other {Не сохранены # текста}}.',
  ],
  show: ['Show', 'Показать'],
  retrying: ['Stavka keeps trying.', 'Ставка продолжает попытки.'],
  doubtful: [
    'The campaign may have changed since this was typed. Saving it replaces what stands there now.',
    'С тех пор как это набрано, кампания могла измениться. Сохранение заменит то, что там сейчас.',
  ],
  doubtfulEdit: [
    'This was typed into another file of the campaign.',
    'Это набрано в другом файле этой кампании.',
  ],
  cutOff: [
    'The window closed while this was being typed. Copy it into its field.',
    'Окно закрылось, пока это набиралось. Скопируйте текст в его поле.',
  ],
  save: ['Save now', 'Сохранить сейчас'],
  discard: ['Discard', 'Отбросить'],
  leaving: [
    'If you leave, it waits on this computer until you open the campaign again.',
    'Если уйти, текст дождётся на этом компьютере следующего открытия кампании.',
  ],
  stay: ['Stay', 'Остаться'],
  leave: ['Leave anyway', 'Всё равно уйти'],
  clashed: [
    '“{label}” was changed elsewhere while you typed. That change stands, and your text is kept among the earlier versions.',
    '«{label}»: пока вы печатали, текст изменили в другом месте. Это изменение осталось, а ваш текст лежит в прежних версиях.',
  ],
})
