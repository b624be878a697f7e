// What `npm test` leaves to `npm run test:long`, to stay well under twenty minutes on two cores.

export const SLOW_SPECS = [
  'app/tour.spec.ts',
  'app/keyboard.spec.ts',
  'play/road.spec.ts',
  'story/book.spec.ts',
  'story/ordinary-files.spec.ts',
  'story/stock.spec.ts',
  'story/transfer.spec.ts',
  'world/layouts.spec.ts',
  'world/map.spec.ts',
]

export const SLOW_TESTS = [
  'app/large-export.test.ts',
  'app/soak.test.ts',
  'play/days-at-random.test.ts',
  'play/road-at-random.test.ts',
  'stocking/drafts.test.ts',
  'story/posts-at-random.test.ts',
  'story/voice.test.ts',
]
