import type { HeroView } from '@api/gekokujo/sheet'
import type { CraftOrder, Enchanting, Lesson } from '@api/gekokujo/workshop'
import { abilitiesOf } from '@rules/gekokujo/resources'
import { usualApproach } from '../rolls/blank'
import { blankAbility } from '../skill/blank'

export const spellsOf = (hero: HeroView) => abilitiesOf(hero).filter(({ kind }) => kind === 'spell')

export const blankCraftOrder = (hero: HeroView): CraftOrder => ({
  materialIds: [],
  formIds: [],
  quality: 'adequate',
  approach: usualApproach(hero, 'craft'),
  item: { name: '', mass: 1 },
  cost: 0,
  powers: '',
  bond: null,
})

export const blankEnchanting = (hero: HeroView): Enchanting => ({
  spellId: spellsOf(hero)[0]?.id ?? '',
  approach: usualApproach(hero, 'enchant'),
  effect: '',
  bonuses: [],
  spendCast: false,
})

export const blankLesson = (hero: HeroView): Lesson => ({
  skillId: hero.build.skills[0]?.id ?? '',
  ability: blankAbility(),
})
