import type { HeroSheet, SheetItem, SheetSkill } from '@api/gekokujo/packed-sheet'
import type { NewAbility } from '@api/gekokujo/skill'
import { besideDice } from '@rules/gekokujo/bonuses'
import { BLANK_ITEM } from '@rules/gekokujo/item'
import { ATTRIBUTES, type Bonus } from '@rules/gekokujo/stats'
import type { Translator } from '@wording/base/translator'
import { describeBonuses, describeDice, describeMass } from '@wording/gekokujo/describe'
import { SHEET_WORDS } from '@wording/story/file-words'
import { heading, paragraph, type Blocks } from '../document/tree'
import { unbroken } from '../sheet/lines'

const RULE = '-----------'

type Text = string | false | null | undefined

const joined = (separator: string, ...parts: Text[]) => parts.filter(Boolean).join(separator)
const lines = (...all: Text[]) => paragraph(unbroken(joined('\n', ...all)))

/** A sheet in the forms that the game's players keep theirs in. */
export function writeHeroSheet(translator: Translator, sheet: HeroSheet): Blocks {
  const [say, { word }] = [translator.using(SHEET_WORDS), translator]
  const labelled = (label: keyof typeof SHEET_WORDS, value: Text) =>
    value && `${say(label)}: ${value}`
  const levelled = (name: string, level: number | null) =>
    level === null ? name : `${name} (${word('level', { n: level })})`
  function trait({
    name,
    description,
    bonuses,
  }: {
    name: string
    description: string
    bonuses: Bonus[]
  }): string {
    const [first, ...more] = description.split('\n')
    return joined(
      '\n',
      joined(
        ' ',
        name,
        '–',
        first,
        bonuses.length > 0 && `{${describeBonuses(translator, bonuses)}}`,
      ),
      ...more,
    )
  }
  const ability = ({ kind, name, level, uses, description }: NewAbility) =>
    joined(
      '\n',
      joined(' × ', `${word(`ability.${kind}`)}: ${levelled(name, level)}`, uses?.toString()),
      description,
    )

  const skill = ({ name, level, parent, description, features, abilities }: SheetSkill) =>
    lines(
      joined(' ← ', levelled(name, level), parent),
      description,
      features.length > 0 && RULE,
      ...features.map(trait),
      abilities.length > 0 && RULE,
      ...abilities.map(ability),
    )

  function item({ quantity = 1, place = 'pack', ...given }: SheetItem) {
    const all = { ...BLANK_ITEM, ...given }
    const characteristic = joined(
      ', ',
      describeDice(translator, all),
      describeBonuses(translator, besideDice(all)),
      all.characteristic,
    )
    const record = [
      levelled(all.name, all.level),
      word(`itemType.${all.type}`),
      characteristic || '—',
      String(all.durability),
      describeMass(translator, all.mass),
    ]
    return lines(
      joined(
        ' / ',
        ...record,
        quantity > 1 && `× ${quantity}`,
        place !== 'pack' && word(`place.${place}`),
      ),
      all.description,
      labelled('properties', all.properties.join('; ')),
      labelled('quality', all.quality && word(`quality.${all.quality}`)),
      labelled('condition', all.condition !== 'whole' && word(`condition.${all.condition}`)),
      labelled('penalty', all.penalty),
      labelled('points', all.points > 0 && String(all.points)),
      ...all.enchantments
        .filter(({ dispelled }) => !dispelled)
        .map(({ spell, level, effect, bonuses }) =>
          labelled(
            'enchantment',
            trait({
              name: levelled(spell, level),
              description: effect.replaceAll('\n', ' '),
              bonuses,
            }),
          ),
        ),
      all.artifact && `${say('artifact')}: ${all.artifact.powers.replaceAll('\n', ' ')}`,
      ...all.abilities.map(ability),
    )
  }

  const { name, attributes, skills, items, effects, counters } = sheet
  const figure = (key: 'mythicLevel' | 'mythicCharges' | 'unlistedLoad') =>
    labelled(key, Boolean(sheet[key]) && String(sheet[key]))
  const hasOthers = effects.length + counters.length > 0
  return [
    heading(name),
    lines(
      ...ATTRIBUTES.map((each) => `${word(`source.${each}`)}: ${attributes[each] ?? ''}`),
      labelled('spentXp', sheet.spentXp?.toString()),
      labelled('freeXp', sheet.freeXp?.toString()),
      ...(['mythicLevel', 'mythicCharges', 'unlistedLoad'] as const).map(figure),
      sheet.purse !== undefined && `${word('purse')}: ${sheet.purse}`,
    ),
    skills.length > 0 && heading(say('skills'), 3),
    ...skills.map(skill),
    items.length > 0 && heading(say('gear'), 3),
    ...items.map(item),
    hasOthers && heading(say('others'), 3),
    hasOthers &&
      lines(
        ...effects.map((effect) => labelled('effect', trait(effect))),
        ...counters.map((each) =>
          labelled(
            'counter',
            joined(
              ', ',
              `${each.name} × ${each.max}`,
              word(`refresh.${each.refresh}`),
              each.level !== null && word('level', { n: each.level }),
            ),
          ),
        ),
      ),
  ]
}
