import type { Stage } from '@main/engine/demo'

export function markFeasts({ run, say }: Stage): void {
  run('occasion.create', {
    name: say('The Vigil of Embers', 'Бдение углей'),
    recurrence: { every: 'year', month: 8, day: 25 },
  })
  run('occasion.create', {
    name: say('The Choir sings', 'Хор поёт'),
    recurrence: { every: 'moon', phase: 'new' },
    secret: true,
  })
}
