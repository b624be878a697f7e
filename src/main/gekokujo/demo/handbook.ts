import type { Stage } from '@main/engine/demo'
import { introduce } from '@main/story/handbook/demo'

export const fillHandbook = (stage: Stage): void =>
  introduce(stage, [
    [
      ['Highwatch', 'Вышгард'],
      [
        'The marshal’s seat, and the last walls on the road west. Anything can be bought here, at a siege price.',
        'Ставка маршала и последние стены на западной дороге. Купить можно всё, но по осадным ценам.',
      ],
    ],
    [
      ['Cinder Keep', 'Пепельный форт'],
      [
        'Two hundred spears watch the Maw from here. Each dawn they send up smoke to say that they live.',
        'Отсюда двести копий следят за Зевом. Каждое утро они дают дым: значит, живы.',
      ],
    ],
    [
      ['Mute Chapel', 'Немая часовня'],
      [
        'Its bell vanished in the first year of the war. Carters hurry past without a word.',
        'Колокол пропал в первый год войны. Возчики проезжают мимо молча и поскорее.',
      ],
    ],
    [
      ['Soot acolyte', 'Послушник сажи'],
      [
        'They blacken their faces, carry sickles and throw live embers with bare hands.',
        'Чернят лица, ходят с серпами и голыми руками швыряют горящие угли.',
      ],
    ],
  ])
