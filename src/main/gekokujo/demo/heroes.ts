import type { Input } from '@api/base/endpoints'
import type { Stage } from '@main/engine/demo'
import { ATTRIBUTES, type Attribute } from '@rules/gekokujo/stats'

type Scores = [number, number, number, number, number, number]

function recruit({ run }: Stage, scores: Scores, fields: Omit<Input<'hero.create'>, 'attributes'>) {
  const entries = ATTRIBUTES.map((attribute, index) => [attribute, scores[index]])
  const attributes = Object.fromEntries(entries) as Record<Attribute, number>
  const mythic = { mythicLevel: 1, mythicCharges: 2 }
  const { id: heroId } = run('hero.create', { ...mythic, ...fields, attributes })
  return {
    heroId,
    skill: (name: string, level: number, parentId: string | null = null) =>
      run('skill.add', { heroId, name, level, parentId }).id,
    spell: (parentId: string, name: string, level: number) =>
      run('ability.add', { parentId, kind: 'spell', name, level }).id,
    technique: (parentId: string, name: string, level: number, uses: number) =>
      run('ability.add', { parentId, kind: 'technique', name, level, uses }).id,
    wear: (item: Input<'item.add'>) => run('item.add', { heroId, place: 'worn', ...item }),
    carry: (item: Input<'item.add'>) => run('item.add', { heroId, ...item }),
  }
}

const healingPotions = ({ say }: Stage, quantity: number): Input<'item.add'> => ({
  name: say('Healing potion', 'Зелье лечения'),
  type: 'consumable',
  level: 3,
  mass: 'light',
  place: 'belt',
  quantity,
})

function knight(stage: Stage) {
  const { say, run } = stage
  const name = say('Garrick', 'Гаррик')
  const hero = recruit(stage, [13, 9, 15, 8, 9, 10], { name, spentXp: 430, freeXp: 12 })
  const swords = hero.skill(say('Swords', 'Мечи'), 14)
  hero.skill(say('Smithing', 'Кузнечное дело'), 16)
  hero.technique(swords, say('Cleaving blow', 'Рассекающий удар'), 4, 2)
  run('trait.add', {
    heroId: hero.heroId,
    skillId: swords,
    name: say('Parry', 'Парирование'),
    bonuses: [{ stat: 'evasion', value: 1 }],
  })
  hero.wear({ name: say('Longsword', 'Длинный меч'), type: 'weapon', dice: [10], mass: 3 })
  hero.wear({
    name: say('Plate armour', 'Латы'),
    type: 'heavyArmour',
    bonuses: [{ stat: 'physicalResistance', value: 4 }],
    durability: 12,
    mass: 16,
  })
  hero.carry({ name: say('Field anvil', 'Походная наковальня'), type: 'tool', mass: 8 })
  hero.carry(healingPotions(stage, 2))
  return hero.heroId
}

function mage(stage: Stage) {
  const { say } = stage
  const name = say('Vesna', 'Весна')
  const hero = recruit(stage, [6, 10, 8, 15, 26, 12], { name, spentXp: 460, freeXp: 4 })
  const arcana = hero.skill(say('Arcane magic', 'Тайная магия'), 12)
  const fire = hero.skill(say('School of fire', 'Школа огня'), 8, arcana)
  hero.spell(arcana, say('Ward', 'Оберег'), 1)
  hero.spell(fire, say('Ember dart', 'Уголёк'), 2)
  const wall = hero.spell(fire, say('Wall of flame', 'Стена пламени'), 5)
  hero.wear({ name: say('Rowan staff', 'Рябиновый посох'), type: 'weapon', dice: [6], mass: 2 })
  hero.wear({
    name: say('Amber amulet', 'Янтарный амулет'),
    type: 'amulet',
    bonuses: [{ stat: 'magicResistance', value: 2 }],
    mass: 'light',
  })
  hero.carry({ name: say('Books and ink', 'Книги и чернила'), mass: 4 })
  return { heroId: hero.heroId, wall }
}

function scout(stage: Stage) {
  const { say } = stage
  const name = say('Miro', 'Миро')
  const hero = recruit(stage, [9, 16, 9, 10, 12, 8], { name, spentXp: 405, standingOrder: 'roll' })
  const bows = hero.skill(say('Bows', 'Луки'), 15)
  hero.skill(say('Stealth', 'Скрытность'), 12)
  hero.skill(say('Survival', 'Выживание'), 10)
  hero.technique(bows, say('Twin shot', 'Двойной выстрел'), 3, 3)
  hero.wear({ name: say('Yew bow', 'Тисовый лук'), type: 'weapon', dice: [8], mass: 2 })
  hero.wear({
    name: say('Leather jack', 'Кожаная куртка'),
    type: 'lightArmour',
    bonuses: [{ stat: 'physicalResistance', value: 1 }],
    mass: 4,
  })
  hero.carry({ name: say('Arrow', 'Стрела'), mass: 'light', quantity: 30 })
  return hero.heroId
}

function priest(stage: Stage) {
  const { say, run } = stage
  const name = say('Ottilie', 'Оттилия')
  const hero = recruit(stage, [10, 8, 11, 10, 20, 15], { name, spentXp: 415, freeXp: 20 })
  const faith = hero.skill(say('Divine magic', 'Божественная магия'), 13)
  hero.skill(say('Medicine', 'Медицина'), 9)
  hero.spell(faith, say('Mend wounds', 'Исцеление ран'), 1)
  const light = hero.spell(faith, say('Searing light', 'Палящий свет'), 4)
  const blessing = say('Blessing', 'Благословение')
  run('counter.add', { heroId: hero.heroId, name: blessing, max: 2, refresh: 'rest', level: 2 })
  hero.wear({ name: say('Mace', 'Булава'), type: 'weapon', dice: [8], mass: 3 })
  hero.wear({
    name: say('Mail shirt', 'Кольчуга'),
    type: 'mediumArmour',
    bonuses: [{ stat: 'physicalResistance', value: 2 }],
    mass: 9,
  })
  hero.carry(healingPotions(stage, 3))
  return { heroId: hero.heroId, light }
}

export const gatherHeroes = (stage: Stage) => ({
  knight: knight(stage),
  mage: mage(stage),
  scout: scout(stage),
  priest: priest(stage),
})
