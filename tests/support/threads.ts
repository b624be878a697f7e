export const FORUM_PAGE = `Игры Форум Сообщество
Пепельный поход / Немая часовня
DungeonMaster
Ведущий
02.11.2026 20:10
Двери нефа открыты. Что делаете?
Редактировать Удалить
41
Весна
spring_77
02.11.2026 23:51
Не торгуюсь с мёртвыми.

Ставлю Стену пламени поперёк нефа
Отредактировано 02.11.2026 в 23:58
+ = -
42
Миро Тихий
miro
03.11.2026 08:12
Лезу на колокольню, пока они заняты.
Результаты бросков:
1) 1D20 + 12: 9 + 12 = 21 # скрытность
2) 5D10E100: (*13 + 1 + 3 + 9 + 9) = 35
Комментарий: завтра меня не будет
Сообщение мастеру:
Кольцо настоятеля я оставил себе.

Никому не говори.
+ = -
43
Страницы: 1 2 3
Правила сайта`

export const DISCORD_CHAT = `Весна — 02.11.2026 23:51
Прикрываю Миро.
И жду. (изменено)
Миро
 — 
Вчера, в 23:55
Крадусь к алтарю
/r 1d20+12 скрытность
Dice Maiden
APP
 — Вчера, в 23:55
Миро Request: [1d20+12] Roll: [9] Result: 21
Garrick — 11/3/2026 1:04 PM
I hold the door.
To GM: I am out of arrows.`

export const TELEGRAM_CHAT = `Весна, [02.11.2026 23:51]
Прикрываю Миро.

Миро 🗡, [02.11.2026 23:52]
Крадусь.
1d20+12: 9 + 12 = 21`

/** A post as the forum's page shows it. */
export const forumPost = ({ by, time, text, rolls = [], toGm, edited, number }) =>
  [
    ...[by].flat(),
    time,
    text,
    rolls.length > 0 && 'Результаты бросков:',
    ...rolls.map((roll, index) => `${index + 1}) ${roll}`),
    toGm && `Сообщение мастеру:\n${toGm}`,
    edited && `Отредактировано ${edited}`,
    '+ = -',
    number,
  ]
    .filter(Boolean)
    .join('\n')

export const forumPage = (...posts) => posts.map(forumPost).join('\n')
