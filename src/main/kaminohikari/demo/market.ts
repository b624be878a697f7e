import type { Stage } from '@main/engine/demo'
import { openMarket } from '@main/play/town/demo'

export function fillMarket(stage: Stage): void {
  const { say } = stage
  openMarket(stage, say('Minato', 'Минато'), [
    {
      kind: 'shop',
      name: say('The harbour pawnshop', 'Портовая закладная лавка'),
      wares: [
        {
          name: say('Lacquered cuirass', 'Лаковая кираса'),
          price: 90,
          left: 1,
          figures: say('Armour / +2', 'Доспех / +2'),
        },
        { name: say('Boathook', 'Багор'), price: 12, figures: say('Weapon / d6', 'Оружие / к6') },
        { name: say('Lamp oil', 'Фонарное масло'), price: 2 },
      ],
    },
    {
      kind: 'teacher',
      name: say('The net-mender’s dojo', 'Додзё вязальщика сетей'),
      wares: [{ name: say('Ebbing step', 'Шаг отлива'), kind: 'technique', price: 40 }],
    },
  ])
}
