import { texts } from '@renderer/i18n'

export const t = texts({
  versions: ['Earlier versions', 'Прежние версии'],
  titled: ['Earlier versions: {label}', 'Прежние версии: {label}'],
  characters: [
    '{n, plural, one {# character} other {# characters}}',
    '{n, plural, one {# знак} many {# знаков} other {# знака}}',
  ],
  clashed: ['typed over a change', 'набрано поверх изменения'],
  withheld: [
    '{n, plural, one {# passage is} other {# passages are}} not open to the players now, and will come back GM only.',
    'Отрывков, которые сейчас не открыты игрокам: {n}. Они вернутся тайными.',
  ],
  reveal: [
    'Show the players all that was open then',
    'Показать игрокам всё, что было открыто тогда',
  ],
  public: [
    'This text is for the players. See that it holds nothing that you have made private since.',
    'Этот текст — для игроков. Проверьте, нет ли в нём того, что вы с тех пор скрыли.',
  ],
  restore: ['Bring this version back', 'Вернуть эту версию'],
  keeps: ['The present text is kept as a version.', 'Нынешний текст сохранится как версия.'],
})
