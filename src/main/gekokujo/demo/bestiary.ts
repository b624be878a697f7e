import type { Input } from '@api/base/endpoints'
import type { Stage } from '@main/engine/demo'

type Block = NonNullable<Input<'foe.create'>['block']>
type OwnMove = NonNullable<Block['moves']>[number]
type Numbers = [
  hp: number,
  evasion: number,
  physical: number,
  magic: number,
  pace: number,
  eyes: number,
]

/** Twelve foes of the Cinder March, by the keys that the demo's tables use. */
export function stockBestiary({ run, say }: Stage) {
  const [demon, human] = [say('demon', 'демон'), say('human', 'человек')]
  const [beast, undead] = [say('beast', 'зверь'), say('undead', 'нежить')]
  const blow = (
    name: string,
    modifier: number,
    dice: string,
    more?: Partial<OwnMove>,
  ): OwnMove => ({
    name,
    attack: { modifier },
    dice,
    ...more,
  })

  function foe(
    [name, glyph, tag]: [string, Input<'foe.create'>['glyph'], string],
    rating: number,
    [maxHp, evasion, physicalResistance, magicResistance, initiative, perception]: Numbers,
    ...moves: OwnMove[]
  ): string {
    const stats = { maxHp, evasion, physicalResistance, magicResistance, initiative, perception }
    const block = { level: rating, stats, moves }
    return run('foe.create', { name, glyph, tags: [tag], rating, block }).id
  }

  const burning = { name: say('Smouldering', 'Тление'), hpPerRound: '-1d4', rounds: 2 }
  return {
    deserter: foe(
      [say('Deserter', 'Дезертир'), 'hood', human],
      1,
      [18, 9, 2, 1, 5, 2],
      blow(say('Notched spear', 'Щербатое копьё'), 3, '1d8+3'),
    ),
    wolf: foe(
      [say('Ash wolf', 'Пепельный волк'), 'wolf', beast],
      1,
      [14, 12, 1, 0, 8, 4],
      blow(say('Bite', 'Укус'), 4, '1d6+4'),
    ),
    cultist: foe(
      [say('Soot acolyte', 'Послушник сажи'), 'hood', human],
      2,
      [22, 10, 1, 4, 5, 3],
      blow(say('Sickle', 'Серп'), 4, '1d6+5'),
      blow(say('Handful of embers', 'Горсть углей'), 3, '2d6+6', {
        kind: 'magical',
        uses: 2,
        effect: burning,
      }),
    ),
    imp: foe(
      [say('Flue imp', 'Дымоходный бес'), 'imp', demon],
      2,
      [12, 16, 0, 6, 9, 3],
      blow(say('Hot poker', 'Раскалённая кочерга'), 5, '1d6+8', { kind: 'mixed' }),
    ),
    chorister: foe(
      [say('Mute chorister', 'Немой певчий'), 'bones', undead],
      3,
      [26, 8, 5, 2, 4, 2],
      blow(say('Candlestick', 'Подсвечник'), 5, '2d6+3'),
    ),
    leech: foe(
      [say('Ford leech', 'Бродная пиявка'), 'spider', beast],
      3,
      [30, 7, 3, 0, 3, 4],
      blow(say('Latch on', 'Присосаться'), 6, '1d8+4', {
        effect: {
          name: say('Bled', 'Кровопотеря'),
          bonuses: [{ stat: 'strength', value: -2 }],
          rounds: 3,
        },
      }),
    ),
    archer: foe(
      [say('Turncoat bowman', 'Лучник-перебежчик'), 'helm', human],
      4,
      [28, 12, 3, 3, 6, 5],
      blow(say('Longbow', 'Длинный лук'), 8, '1d10+6'),
    ),
    wight: foe(
      [say('Barrow warden', 'Курганный страж'), 'ghost', undead],
      5,
      [45, 11, 8, 4, 4, 3],
      blow(say('Green bronze sword', 'Меч зелёной бронзы'), 8, '2d8+5', { kind: 'mixed' }),
    ),
    moth: foe(
      [say('Cinder moth', 'Угольная моль'), 'bat', demon],
      5,
      [32, 15, 1, 8, 10, 4],
      blow(say('Wing dust', 'Пыльца с крыльев'), 0, '', {
        attack: null,
        save: { kind: 'negates', modifier: 22 },
        effect: { name: say('Stinging eyes', 'Резь в глазах'), attack: -4, rounds: 2 },
      }),
      blow(say('Proboscis', 'Хоботок'), 9, '2d6+5'),
    ),
    ox: foe(
      [say('Slag ox', 'Шлаковый бык'), 'horns', demon],
      7,
      [80, 6, 10, 3, 5, 1],
      blow(say('Gore', 'Рога'), 9, '3d8+6'),
    ),
    ringer: foe(
      [say('The bell-ringer', 'Звонарь'), 'skull', undead],
      9,
      [110, 12, 5, 8, 5, 4],
      blow(say('Bell clapper', 'Язык колокола'), 11, '3d6+9', { kind: 'mixed' }),
      blow(say('The toll that is not heard', 'Неслышный звон'), 0, '3d8+8', {
        attack: null,
        kind: 'magical',
        uses: 2,
        save: { kind: 'halves', modifier: 16 },
        effect: { name: say('Ringing ears', 'Звон в ушах'), actions: -1, rounds: 2 },
      }),
    ),
    herald: foe(
      [say('Herald of the Maw', 'Глашатай Зева'), 'horns', demon],
      12,
      [160, 15, 9, 12, 7, 6],
      blow(say('Smoking glaive', 'Дымящаяся глефа'), 15, '4d8+10', {
        kind: 'mixed',
        effect: burning,
      }),
    ),
  }
}

export type Bestiary = ReturnType<typeof stockBestiary>
