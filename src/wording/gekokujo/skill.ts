import type { skillApi, SkillError } from '@api/gekokujo/skill'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const skillSteps: Steps<typeof skillApi> = {
  'skill.add': ['New skill', 'Новый навык'],
  'skill.edit': ['Skill change', 'Правка навыка'],
  'skill.remove': ['Skill deletion', 'Удаление навыка'],
  'ability.add': ['New spell or technique', 'Новое заклинание или приём'],
  'ability.edit': ['Spell or technique change', 'Правка заклинания или приёма'],
  'ability.remove': ['Spell or technique deletion', 'Удаление заклинания или приёма'],
  'trait.add': ['New feature or effect', 'Новая особенность или эффект'],
  'trait.edit': ['Feature or effect change', 'Правка особенности или эффекта'],
  'trait.remove': ['Feature or effect deletion', 'Удаление особенности или эффекта'],
  'counter.add': ['New counter', 'Новый счётчик'],
  'counter.edit': ['Counter change', 'Правка счётчика'],
  'counter.remove': ['Counter deletion', 'Удаление счётчика'],
}

export const skillErrors: Phrasebook<SkillError> = {
  aboveParent: [
    'A spell or technique cannot be above {parent}, which is at level {limit}.',
    'Заклинание или приём не может быть выше своей основы «{parent}» ({limit} ур.).',
  ],
  skillLoop: ['A skill cannot be a branch of itself.', 'Навык не может быть ветвью самого себя.'],
}
