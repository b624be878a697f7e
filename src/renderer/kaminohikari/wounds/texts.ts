import { texts } from '@renderer/i18n'

export const t = texts({
  whatElse: ['{name}: {wound}. What else does it do?', '{name}: {wound}. Какие последствия?'],
  change: ['Consequence: {name}', 'Последствие: {name}'],
  healsIn: ['Days to heal', 'Дней до заживления'],
  nothing: ['Nothing', 'Никаких'],
  drops: ['Drops: {name}', 'Роняет: {name}'],
  'does.lame': ['Each hex costs twice as much', 'Каждый гекс стоит вдвое дороже'],
  'does.uselessArm': [
    'No heavy weapon or bow; with both arms, no weapon',
    'Без тяжёлого оружия и лука; если обе руки — без всякого',
  ],
  'does.slurred': ['No words are free', 'Бесплатных слов нет'],
  'does.deaf': ['+1 to the need of Perception', '+1 к требуемому на бросках Восприятия'],
  'does.dimSight': ['+1 to the need at a distance', '+1 к требуемому на расстоянии'],
  healer: ['Who bandages', 'Кто перевязывает'],
  noHealer: ['Nobody near can bandage it.', 'Рядом некому перевязать.'],
  bleedThisRound: ['Bleed for this round', 'Кровь за этот раунд'],
  bandageRound: ['Bandage: the whole round', 'Перевязать: весь раунд'],
})
