import type { Stage } from '@main/engine/demo'
import { introduce } from '@main/story/handbook/demo'

export const fillHandbook = (stage: Stage): void =>
  introduce(stage, [
    [
      ['Minato', 'Минато'],
      [
        'A harbour town that presses the oil for all hundred lanterns.',
        'Портовый город, где давят масло для всех ста фонарей.',
      ],
    ],
    [
      ['Silk Bridge', 'Шёлковый мост'],
      [
        'Nobody built it, and nobody mends it. Travellers leave a spool of thread at each end.',
        'Его никто не строил и никто не чинит. Путники оставляют у обоих концов по мотку ниток.',
      ],
    ],
    [
      ['Hired ronin', 'Наёмный ронин'],
      [
        'The crest is picked off the sleeve, but the sword is well kept.',
        'Герб с рукава спорот, но меч ухожен.',
      ],
    ],
  ])
