import { ATTRIBUTES, type Attribute } from '@rules/gekokujo/stats'

/** The text ties no skill to an attribute, so this is only where a form starts. */
const SKILLS_OF: Record<Attribute, RegExp> = {
  strength: /strength|athlet|climb|swim|sword|brawl|^сила$|атлет|лазан|плаван|меч|топор|рукопаш/i,
  dexterity:
    /dexter|stealth|acrobat|riding|lockpick|thiev|bows?$|ловк|скрытн|акробат|верхов|взлом|воров|лук/i,
  endurance: /endur|fortitude|вынослив|стойкост/i,
  intellect: /intell|lore|knowledge|arcan|histor|craft|smith|интелл|знани|аркан|истори|ремес|кузн/i,
  wisdom: /wisdom|surviv|medic|мудр|выжив|медиц/i,
  charisma: /charis|diplom|persua|decep|intimid|perform|харизм|диплом|убежд|обман|запуг|выступ/i,
}

/** What one who lacks the skill of that name would most likely go by. */
export const usualAttribute = (skill: string): Attribute =>
  ATTRIBUTES.find((each) => SKILLS_OF[each].test(skill)) ?? 'wisdom'
