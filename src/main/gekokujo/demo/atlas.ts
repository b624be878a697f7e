import type { Stage } from '@main/engine/demo'
import { stockAround } from '@main/story/stock/demo'
import { DAY } from '@rules/calendar/time'
import type { Bestiary } from './bestiary'
import { GRID, type Places } from './land'

/** The plot of the demo, as the atlas holds it, and a stocked country south of the road. */
export function fillAtlas(stage: Stage, mapId: string, places: Places, foes: Bestiary): void {
  const { run, say } = stage
  const { id: choir } = run('faction.create', {
    name: say('The Choir of Ash', 'Хор Пепла'),
    aim: say('To sing the Maw open', 'Распахнуть Зев пением'),
    texts: {
      secret: say(
        'It needs the name of every soldier of the march, and buys them one by one.',
        'Ему нужны имена всех воинов похода, и он скупает их по одному.',
      ),
    },
  })
  run('place.edit', { id: places.chapel, changes: { factionId: choir } })
  run('person.create', {
    name: say('Sister Agnia', 'Сестра Агния'),
    role: say('precentor', 'регентша'),
    placeId: places.chapel,
    factionId: choir,
    foeId: foes.cultist,
    attitude: 'hostile',
    texts: {
      secret: say(
        'She sings the requiem for the living. She will trade any name for her brother’s.',
        'Поёт заупокойную по живым. Любое имя отдаст в обмен на имя своего брата.',
      ),
    },
  })
  const { id: sexton } = run('person.create', {
    name: say('Old Fedot', 'Старый Федот'),
    role: say('once the chapel’s sexton', 'бывший пономарь часовни'),
    placeId: places.ford,
    attitude: 'friendly',
    texts: {
      secret: say(
        'It was he who hid the bell, and he is ashamed to say so.',
        'Колокол спрятал он сам, и стыдится в этом признаться.',
      ),
    },
  })
  run('quest.create', {
    name: say('Bring back the bell', 'Вернуть колокол'),
    goal: say(
      'Find the chapel’s bell, and ring it once.',
      'Найти колокол часовни и ударить в него.',
    ),
    giverId: sexton,
    targetId: places.chapel,
    term: 10 * DAY,
    reward: { xp: 40, coins: '300' },
  })
  const heard = { targetId: places.chapel, placeId: places.ford }
  run('rumour.create', {
    name: say('The bell never left the chapel.', 'Колокол из часовни никуда не уезжал.'),
    ...heard,
  })
  run('rumour.create', {
    name: say('It is only the wind that sings in the chapel.', 'В часовне поёт один только ветер.'),
    truth: false,
    ...heard,
  })
  run('plan.add', {
    factionId: choir,
    text: say('The ferryman opens the ford to the Choir', 'Паромщик открывает Хору брод'),
    at: 14 * DAY,
    deeds: [{ kind: 'seize', placeId: places.ford }],
  })

  run('holding.create', { placeId: places.city, walls: 5, rations: 900, income: 120, harvest: 200 })
  run('holding.create', {
    placeId: places.keep,
    owner: 'enemy',
    walls: 4,
    rations: 300,
    income: 60,
  })

  stockAround(stage, { ...GRID, id: mapId }, { centre: { col: 22, row: 22 }, radius: 5 })
}
