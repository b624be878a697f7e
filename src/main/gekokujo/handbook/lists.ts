import type { Portrayal, SheetLine } from '@api/story/handbook'
import type { Ability } from '@rules/gekokujo/ability'
import type { Hero, Trait } from '@rules/gekokujo/hero'
import { ITEM_PLACES, type Item } from '@rules/gekokujo/item'
import type { Translator } from '@wording/base/translator'
import { characteristicOf, describeBonuses, describeMass } from '@wording/gekokujo/describe'
import { PORTRAYAL_PHRASES } from '@wording/gekokujo/portrayal'
import { SHEET_WORDS } from '@wording/story/file-words'

type Text = string | false | null | undefined
const joined = (...parts: Text[]) => parts.filter(Boolean).join(' · ')

/** A hero's skills with all that they give, and their gear by where it is carried. */
export function listsOf(translator: Translator, { build, items }: Hero): Portrayal['lists'] {
  const [say, { word }] = [translator.using(PORTRAYAL_PHRASES), translator]
  const label = translator.using(SHEET_WORDS)
  const level = (n: number | null) => n !== null && word('level', { n })

  const trait = ({ name, bonuses, description }: Trait): SheetLine => ({
    name,
    detail: describeBonuses(translator, bonuses),
    text: description,
  })
  const ability = (own: Ability): SheetLine => ({
    name: own.name,
    detail: joined(word(`ability.${own.kind}`).toLowerCase(), level(own.level)),
    text: own.description,
  })
  const item = (own: Item): SheetLine => ({
    name: own.quantity > 1 ? `${own.name} × ${own.quantity}` : own.name,
    detail: joined(
      own.type !== 'other' && word(`itemType.${own.type}`).toLowerCase(),
      level(own.level),
      characteristicOf(translator, own),
      own.condition !== 'whole' && word(`condition.${own.condition}`),
      own.quality && `${label('quality')}: ${word(`quality.${own.quality}`)}`.toLowerCase(),
      own.durability > 0 && say('durability', { n: own.durability }),
      own.mass !== 'none' &&
        say('mass', { mass: describeMass(translator, own.mass).toLowerCase() }),
      own.artifact && word('artifact'),
    ),
    text: [own.description, own.penalty, own.artifact?.powers].filter(Boolean).join('\n'),
    parts: [
      ...own.enchantments
        .filter(({ dispelled }) => !dispelled)
        .map((each) => ({
          name: each.spell,
          detail: joined(label('enchantment').toLowerCase(), level(each.level)),
          text: each.effect,
        })),
      ...own.abilities.map(ability),
    ],
  })

  const skills = build.skills.map((skill): SheetLine => {
    const parent = build.skills.find(({ id }) => id === skill.parentId)
    return {
      name: skill.name,
      detail: joined(level(skill.level), parent && say('under', { name: parent.name })),
      text: skill.description,
      parts: [...skill.features.map(trait), ...skill.abilities.map(ability)],
    }
  })
  return [
    { title: say('traits'), lines: build.effects.map(trait) },
    { title: label('skills'), lines: skills },
    ...ITEM_PLACES.map((place) => ({
      title: word(`place.${place}`),
      lines: items.filter((each) => each.place === place).map(item),
    })),
  ]
}
