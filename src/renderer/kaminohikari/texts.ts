import { texts } from '@renderer/i18n'

export const t = texts({
  thingFigures: ['Weapon / d8, heavy', 'Оружие / к8, тяжёлое'],
  artFigures: [
    'Set it up on a sheet, and put it in the catalogue from there',
    'Настройте приём на листе и внесите в каталог оттуда',
  ],
  demo: [
    'Four travellers, a road of dying lanterns, and a fight just begun.',
    'Четверо путников, дорога гаснущих фонарей и начатый бой.',
  ],
})
