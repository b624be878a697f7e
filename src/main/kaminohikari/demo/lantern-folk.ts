import type { Input } from '@api/base/endpoints'
import type { Stage } from '@main/engine/demo'
import { DAY } from '@rules/calendar/time'
import { ELEMENTS, PAIRS } from '@rules/kaminohikari/elements'
import { teachArts } from './lantern-arts'

type Part = Input<'character.addPart'>['part']
type Five = [wood: number, fire: number, earth: number, metal: number, water: number]

/** A weapon takes the skill that stands before it. */
function equip({ run }: Stage, id: string, parts: Part[]): string[] {
  const ids: string[] = []
  for (const part of parts) {
    ids.push(
      run('character.addPart', {
        id,
        part: part.kind === 'weapon' ? { ...part, skillId: ids.at(-1) } : part,
      }).id,
    )
  }
  return ids
}

export function gatherTravellers(stage: Stage) {
  const { run, say } = stage
  function hero(name: string, mental: Five, physical: Five, ...parts: Part[]) {
    const scores = ELEMENTS.flatMap((element, index) =>
      PAIRS[element].map((each, side) => [each, [mental, physical][side]?.[index]]),
    )
    const { id } = run('character.create', {
      name,
      characteristics: Object.fromEntries(scores) as Record<string, number>,
      bandages: 3,
    })
    return { id, parts: equip(stage, id, parts) }
  }
  const technique = (english: string, russian: string, upgrades = 0, counterattack = false) => ({
    name: say(english, russian),
    upgrades,
    counterattack,
  })

  const travellers = {
    swordswoman: hero(
      say('Sayo', 'Саё'),
      [3, 3, 3, 4, 3],
      [4, 4, 4, 3, 4],
      { kind: 'skill', name: say('Katana', 'Катана'), level: 4 },
      {
        kind: 'weapon',
        name: say('Her father’s katana', 'Отцовская катана'),
        die: 6,
        element: 'metal',
        cuts: true,
      },
      { kind: 'skill', name: say('Quick draw', 'Быстрый клинок'), level: 2, uses: ['initiative'] },
      {
        kind: 'style',
        name: say('School of the Still Bell', 'Школа тихого колокола'),
        level: 2,
        nature: 'metal',
        techniques: [technique('The answering note', 'Ответный звон', 1, true)],
      },
      { kind: 'armour', name: say('Lacquered cuirass', 'Лакированная кираса'), dice: 1 },
    ),
    monk: hero(
      say('Old Gen', 'Старый Гэн'),
      [3, 3, 5, 4, 4],
      [3, 3, 3, 4, 3],
      { kind: 'skill', name: say('Staves', 'Древковое оружие'), level: 5, broad: true },
      { kind: 'weapon', name: say('Pilgrim’s staff', 'Посох паломника'), die: 6, reach: 2 },
      { kind: 'skill', name: say('Meditation', 'Медитация'), level: 3, uses: ['recovery'] },
      {
        kind: 'style',
        name: say('The Empty Bowl', 'Пустая чаша'),
        level: 1,
        nature: 'greatLimit',
        techniques: [technique('Give back what is poured', 'Верни налитое')],
      },
    ),
    scribe: hero(
      say('Hotaru', 'Хотару'),
      [4, 5, 3, 3, 4],
      [2, 4, 2, 3, 3],
      { kind: 'ritual', name: say('Asking the road’s name', 'Спросить имя дороги'), minutes: 360 },
      { kind: 'skill', name: say('Calligraphy', 'Каллиграфия'), level: 4 },
      {
        kind: 'style',
        name: say('Firefly Script', 'Письмо светляка'),
        level: 2,
        nature: 'fire',
        magic: true,
        techniques: [
          technique('A burning stroke', 'Горящий штрих'),
          technique('Paper lantern', 'Бумажный фонарь'),
        ],
      },
      { kind: 'ofuda', name: say('Seal of the shut door', 'Печать закрытой двери'), count: 3 },
      {
        kind: 'ofuda',
        name: say('Seal against arrows', 'Печать от стрел'),
        lasting: true,
        count: 4,
        drain: DAY,
        modifiers: [{ target: 'defence', value: 1 }],
      },
      {
        kind: 'artifact',
        name: say('The inkstone that argues', 'Тушечница-спорщица'),
        attuned: true,
        modifiers: [{ target: 'will', value: 1 }],
      },
      {
        kind: 'artifact',
        name: say('The mirror that is late', 'Опаздывающее зеркало'),
        minutes: DAY / 2,
        modifiers: [{ target: 'initiative', value: 2 }],
      },
      { kind: 'counter', name: say('Ink', 'Тушь'), count: 9 },
    ),
    hunter: hero(
      say('Tobi', 'Тоби'),
      [2, 3, 3, 3, 5],
      [3, 4, 3, 3, 5],
      { kind: 'skill', name: say('Archery', 'Стрельба из лука'), level: 4 },
      {
        kind: 'weapon',
        name: say('Bamboo bow', 'Бамбуковый лук'),
        weight: 'bow',
        die: 6,
        element: 'wood',
        basis: 'perception',
        cuts: true,
      },
      {
        kind: 'skill',
        name: say('Acrobatics', 'Акробатика'),
        level: 2,
        uses: ['acrobatics', 'defence'],
      },
      {
        kind: 'perk',
        name: say('Raised by tengu', 'Вырос у тэнгу'),
        modifiers: [{ target: 'speed', value: 1 }],
      },
    ),
  }
  teachArts(stage, travellers)
  return travellers
}

export function stockSpirits(stage: Stage) {
  const { run, say } = stage
  const [human, spirit] = [say('human', 'человек'), say('spirit', 'дух')]
  function foe(
    [name, glyph, tag]: [string, Input<'foe.create'>['glyph'], string],
    rating: number,
    values: Five,
    weapon: Part,
    legs = 2,
  ): string {
    const { id } = run('foe.create', { name, glyph, rating, tags: [tag] })
    const sheetId = run('foe.list', {}).at(-1)?.sheetId ?? ''
    const elements = Object.fromEntries(ELEMENTS.map((element, index) => [element, values[index]]))
    run('character.edit', { id: sheetId, changes: { elements, legs } })
    equip(stage, sheetId, [
      { kind: 'skill', name: say('Fighting', 'Бой'), level: rating + 1 },
      weapon,
    ])
    return id
  }
  const weapon = (
    english: string,
    russian: string,
    more: Partial<Extract<Part, { kind: 'weapon' }>>,
  ): Part => ({ kind: 'weapon', name: say(english, russian), ...more })

  return {
    bandit: foe(
      [say('Toll bandit', 'Разбойник'), 'ninja', human],
      1,
      [2, 2, 3, 2, 2],
      weapon('Sickle', 'Серп', { weight: 'light', die: 4, cuts: true }),
    ),
    ronin: foe(
      [say('Hired ronin', 'Наёмный ронин'), 'samurai', human],
      3,
      [3, 3, 3, 3, 3],
      weapon('Chipped sword', 'Щербатый меч', { cuts: true }),
    ),
    fox: foe(
      [say('Two-tailed fox', 'Двухвостая лиса'), 'wolf', spirit],
      2,
      [2, 4, 1, 2, 4],
      weapon('Foxfire', 'Лисий огонь', { weight: 'bow', die: 4, element: 'fire' }),
      4,
    ),
    lantern: foe(
      [say('Hungry lantern', 'Голодный фонарь'), 'ghost', spirit],
      2,
      [1, 4, 1, 3, 2],
      weapon('Tongue of flame', 'Язык пламени', { weight: 'light', die: 4, element: 'fire' }),
      0,
    ),
    spider: foe(
      [say('Bridge weaver', 'Мостовая ткачиха'), 'spider', spirit],
      4,
      [4, 3, 3, 3, 4],
      weapon('Silk line', 'Шёлковая нить', { die: 4, reach: 3 }),
      8,
    ),
    oni: foe(
      [say('Oni of the pass', 'Они с перевала'), 'oni', spirit],
      6,
      [6, 2, 5, 5, 2],
      weapon('Iron club', 'Железная палица', { weight: 'heavy' }),
    ),
  }
}
