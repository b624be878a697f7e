import type { Stage } from '@main/engine/demo'

export function markFeasts({ run, say }: Stage): void {
  run('occasion.create', {
    name: say('The Feast of Lanterns', 'Праздник фонарей'),
    recurrence: { every: 'year', month: 8, day: 26 },
  })
  run('occasion.create', {
    name: say('The night parade', 'Ночной парад духов'),
    recurrence: { every: 'moon', phase: 'new' },
    secret: true,
  })
}
