import type { Stage } from '@main/engine/demo'
import { openMarket } from '@main/play/town/demo'

export function fillMarket(stage: Stage): void {
  const { say } = stage
  openMarket(stage, say('Highwatch', 'Вышгард'), [
    {
      kind: 'shop',
      name: say('The marshal’s armoury', 'Маршальский арсенал'),
      percent: 120,
      wares: [
        {
          name: say('Brigandine', 'Бригантина'),
          price: 150,
          left: 2,
          figures: say(
            'Medium armour / +4 Physical resistance / 12 / 3',
            'Средний доспех / +4 ФС / 12 / 3',
          ),
        },
        {
          name: say('Boar spear', 'Рогатина'),
          price: 25,
          figures: say('Weapon / 1d8 / 8 / 2', 'Оружие / 1к8 / 8 / 2'),
        },
        {
          name: say('Field forge', 'Походный горн'),
          price: 60,
          left: 1,
          figures: say('Tool / — / 10 / 4', 'Инструмент / — / 10 / 4'),
        },
        { name: say('Rations', 'Рационы'), kind: 'rations', price: 1 },
      ],
    },
    {
      kind: 'teacher',
      name: say('Old Veska, the garrison’s mage', 'Старая Веска, гарнизонный маг'),
      wares: [
        { name: say('Hoarfrost', 'Иней'), kind: 'spell', circle: 1, figures: say('2d6', '2к6') },
        {
          name: say('Hook and pull', 'Зацеп'),
          kind: 'technique',
          level: 3,
          price: 40,
          figures: say('uses: 2', 'применений: 2'),
        },
      ],
    },
  ])
}
