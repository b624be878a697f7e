import type { Bid } from '@api/gekokujo/auto-battle'
import { PARTY_ID } from '@api/play/group'
import type { Stage } from '@main/engine/demo'
import { DAY, HOUR } from '@rules/calendar/time'
import type { Bestiary } from './bestiary'
import type { gatherHeroes } from './heroes'
import { SITES } from './land'

interface Cast {
  foes: Bestiary
  mapId: string
  heroes: ReturnType<typeof gatherHeroes>
  squads: ReturnType<typeof raiseSquads>
}

const AMBUSH = { col: 24, row: 12 }

export function raiseSquads({ run, say }: Stage, mapId: string) {
  const { id: knights } = run('group.create', {
    name: say('Knights of the Ford', 'Рыцари Брода'),
    commander: say('Dame Ysolde', 'Дама Изольда'),
    glyph: 'banner',
    headcount: 40,
    strength: 6,
    rations: 400,
  })
  const { id: scouts } = run('group.create', {
    name: say('Grey Scouts', 'Серые следопыты'),
    commander: say('Old Heron', 'Старая Цапля'),
    glyph: 'spyglass',
    headcount: 8,
    strength: 3,
    rations: 48,
  })
  for (const id of [PARTY_ID, knights, scouts]) run('group.place', { id, mapId, hex: SITES.city })
  run('group.supply', { id: PARTY_ID, store: 'rations', by: 32 })
  run('group.supply', { id: PARTY_ID, store: 'mixture', by: 600 })
  run('group.supply', { id: PARTY_ID, store: 'treasury', by: 350 })
  return { knights, scouts }
}

export function playFirstDays(stage: Stage, cast: Cast): void {
  const { run, say } = stage
  const write = (english: string, russian: string, secret = false) =>
    run('chronicle.write', { text: say(english, russian), secret })

  run('session.start', run('session.create', { name: say('To the ford', 'До брода') }))
  write(
    'No smoke has risen over Cinder Keep for nine days. The marshal sends four riders to learn why.',
    'Девятый день над Пепельным фортом не видно дыма. Маршал посылает четверых узнать, в чём дело.',
  )
  run('travel.order', { groupId: cast.squads.knights, to: SITES.mine })
  run('travel.march', { to: { col: 28, row: 13 } })
  run('camp.rest', {})
  run('travel.march', { to: SITES.ford })
  write(
    'The ferryman saw lights in the Mute Chapel, and will not say more.',
    'Паромщик видел огни в Немой часовне, а больше ничего говорить не хочет.',
  )
  write('The ferryman is paid by the cult.', 'Паромщику платит культ.', true)
  run('clock.advance', { minutes: 2 * HOUR })

  fightAmbush(stage, cast)
  const scouting = { kind: 'scout', returns: true } as const
  run('travel.order', { groupId: cast.squads.scouts, task: scouting, to: { col: 19, row: 17 } })
  stirTheEnemy(stage, cast)
  run('camp.rest', { rest: 'long' })
  run('clock.advance', { minutes: 10 * HOUR })
  run('travel.order', { groupId: cast.squads.knights, task: { kind: 'patrol' }, to: SITES.ford })
  run('travel.march', { to: SITES.chapel, oneHex: true })
  run('request.create', {
    heroId: cast.heroes.scout,
    what: say('Will you go ahead alone?', 'Идёшь вперёд в одиночку?'),
  })
}

function stirTheEnemy({ run, say }: Stage, { mapId, foes }: Cast): void {
  const name = say('Ash Host', 'Пепельная рать')
  const { id } = run('group.create', { kind: 'enemy', name, headcount: 120, strength: 11 })
  run('group.place', { id, mapId, hex: SITES.keep })
  run('travel.order', { groupId: id, task: { kind: 'patrol' }, to: SITES.tower })
  run('deadline.create', {
    name: say('The rite at the Maw', 'Обряд у Зева'),
    segments: 6,
    every: DAY,
  })
  run('prepared.create', {
    name: say('The bell-ringer and his choir', 'Звонарь и его хор'),
    rating: 9,
    foes: [
      { foeId: foes.ringer, count: 1 },
      { foeId: foes.chorister, count: 4 },
    ],
    site: { mapId, hex: SITES.chapel },
  })
}

function fightAmbush({ run, say }: Stage, { mapId, heroes }: Cast): void {
  const key = `encounter/${PARTY_ID}/${mapId}/${AMBUSH.col},${AMBUSH.row}/1`
  const dice = { [key]: [18], [`${key}/table`]: [2], [`${key}/rating`]: [7] }
  const encounterId = run('travel.march', { to: AMBUSH }, { dice }).stops[0]?.encounterId ?? ''
  const offer = (heroId: string, bid: Bid, face?: number) =>
    run('autoBattle.offer', { encounterId, heroId, bid }, face ? { dice: { roll: [face] } } : {})

  offer(heroes.scout, { kind: 'roll' }, 14)
  offer(heroes.mage.heroId, { kind: 'ability', id: heroes.mage.wall })
  offer(heroes.knight, { kind: 'hp', helpers: [] })
  offer(heroes.priest.heroId, { kind: 'ability', id: heroes.priest.light })
  offer(heroes.priest.heroId, { kind: 'roll' }, 9)
  const loot = [say('Letter with the seal of the Keep', 'Письмо с печатью форта')]
  run('encounter.close', {
    id: encounterId,
    outcome: 'won',
    xp: 10,
    treasure: 40,
    loot,
    salvage: true,
  })
}
