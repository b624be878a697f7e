import type { Stage } from '@main/engine/demo'
import { stockAround } from '@main/story/stock/demo'
import { DAY } from '@rules/calendar/time'
import { GRID, type layOutProvince } from './lantern-road'

/** The plot of the demo, as the atlas holds it, and a stocked country south of the road. */
export function fillAtlas(
  stage: Stage,
  { mapId, places }: ReturnType<typeof layOutProvince>,
): void {
  const { run, say } = stage
  const { id: guild } = run('faction.create', {
    name: say('The Oil Guild', 'Масляная гильдия'),
    aim: say('To make light dear', 'Сделать свет дорогим'),
    texts: {
      secret: say(
        'It feeds the oni of the pass, so that the lanterns go out and the price goes up.',
        'Она прикармливает они с перевала: фонари гаснут, а цена растёт.',
      ),
    },
  })
  run('person.create', {
    name: say('Denbei of the Inn', 'Дэмбэй со двора'),
    role: say('innkeeper', 'хозяин постоялого двора'),
    placeId: places.inn,
    factionId: guild,
    attitude: 'wary',
    texts: {
      secret: say(
        'He owes the guild nine years’ takings, and pays in the shrine’s oil.',
        'Должен гильдии выручку за девять лет и расплачивается храмовым маслом.',
      ),
    },
  })
  const { id: keeper } = run('person.create', {
    name: say('Mother Tomoshi', 'Матушка Томоси'),
    role: say('keeper of the first flame', 'хранительница первого огня'),
    placeId: places.shrine,
    attitude: 'friendly',
    texts: {
      secret: say(
        'The first flame went out in spring. She lit it again from a kitchen stove.',
        'Первый огонь погас ещё весной. Она зажгла его заново от кухонной печи.',
      ),
    },
  })
  run('quest.create', {
    name: say('The hundredth lantern', 'Сотый фонарь'),
    goal: say('Carry a flame to the top of the pass.', 'Донести огонь до вершины перевала.'),
    giverId: keeper,
    targetId: places.pass,
    term: 8 * DAY,
    reward: { xp: 3, coins: '100' },
  })
  run('rumour.create', {
    name: say('Full jars go up the pass by night.', 'По ночам на перевал носят полные кувшины.'),
    targetId: places.pass,
    placeId: places.inn,
  })
  run('rumour.create', {
    name: say('The bridge takes no toll after dark.', 'После заката на мосту не берут платы.'),
    truth: false,
    targetId: places.bridge,
    placeId: places.inn,
  })
  run('plan.add', {
    factionId: guild,
    text: say('The guild takes the inn for its debts', 'Гильдия забирает двор за долги'),
    at: 14 * DAY,
    deeds: [{ kind: 'seize', placeId: places.inn }],
  })

  stockAround(stage, { ...GRID, id: mapId }, { centre: { col: 18, row: 14 }, radius: 5 })
}
