import { texts } from '@renderer/i18n'

export const t = texts({
  hint: [
    'A deadline stops the clock when it comes. Give it several segments, and it is a countdown.',
    'Когда срок настаёт, время останавливается. Срок из нескольких делений — это отсчёт.',
  ],
  newDeadline: ['New deadline or countdown', 'Новый срок или отсчёт'],
  segments: ['Segments', 'Делений'],
  segment: ['Fill {n} of {max}', 'Заполнить {n} из {max}'],
  every: ['One every, h', 'Шаг, ч'],
  byHand: ['by hand', 'вручную'],
  timed: ['The next segment fills at a set time', 'Следующее деление — в назначенное время'],
  next: ['Next segment', 'Следующее деление'],
  secret: ['Secret', 'Тайный'],
  over: ['has come', 'настал'],
})
