import { heading, paragraph, type Blocks } from '@formats/document/tree'
import type { Ability, Skill } from '@rules/gekokujo/hero'
import type { Item } from '@rules/gekokujo/item'
import { ATTRIBUTES } from '@rules/gekokujo/stats'
import { describeBonuses, itemRecord, reserveName } from '@wording/gekokujo/describe'
import { POST_PHRASES } from '@wording/post'
import type { Voice } from '@wording/voice'
import type { View } from '../../campaign/context'
import { loadHero } from './heroes'
import { viewHero } from './view'

const RULE = '-----------'

export function heroStatus(view: View, voice: Voice, id: string): string {
  const { sheet, fatigue, reserves, state } = viewHero(view, loadHero(view, id))
  return [
    `${voice.word('short.maxHp')} ${sheet.hp.value}/${sheet.stats.maxHp.value}`,
    fatigue.level !== 'fresh' && voice.word(`fatigue.${fatigue.level}`),
    sheet.load !== 'normal' && voice.word(`load.${sheet.load}`),
    state.corrupted && voice.word('corrupted'),
    ...reserves
      .filter(({ left, max }) => left < max.value)
      .map((each) => `${reserveName(voice, each)} ${each.left}/${each.max.value}`),
  ]
    .filter(Boolean)
    .join(', ')
}

export function heroFacts(view: View, voice: Voice, id: string): Record<string, string | number> {
  const { sheet, fatigue, reserves, items, build, earnedXp, spentXp } = viewHero(
    view,
    loadHero(view, id),
  )
  const [say, { word }] = [voice.using(POST_PHRASES), voice]
  return {
    [word('source.maxHp')]: `${sheet.hp.value}/${sheet.stats.maxHp.value}`,
    [word('source.fatigue')]: word(`fatigue.${fatigue.level}`),
    [say('mass')]: `${voice.number(sheet.mass.value)}, ${word(`load.${sheet.load}`)}`,
    [word('source.evasion')]: sheet.stats.evasion.value,
    [word('source.level')]: sheet.level.value,
    [say('freeXp')]: earnedXp - spentXp,
    ...Object.fromEntries(
      ATTRIBUTES.map((each) => [word(`source.${each}`), build.attributes[each]]),
    ),
    ...Object.fromEntries(build.skills.map(({ name, level }) => [name, level])),
    ...Object.fromEntries(
      reserves.map((each) => [reserveName(voice, each), `${each.left}/${each.max.value}`]),
    ),
    ...Object.fromEntries(
      items.map(({ name, quantity, condition }) => [
        name,
        `× ${quantity}${condition === 'whole' ? '' : `, ${word(`condition.${condition}`)}`}`,
      ]),
    ),
  }
}

/** A sheet in the forms that the game's players keep theirs in, and that the import reads. */
export function heroSheet(view: View, voice: Voice, id: string): Blocks {
  const { name, build, items, earnedXp, spentXp } = loadHero(view, id)
  const [say, { word }] = [voice.using(POST_PHRASES), voice]
  const lines = (...all: (string | false)[]) => paragraph(all.filter(Boolean).join('\n'))
  const levelled = (each: Pick<Skill, 'name' | 'level'>) =>
    `${each.name} (${word('level', { n: each.level })})`
  const ability = (each: Ability) => [
    `${word(`ability.${each.kind}`)}: ${levelled(each)}${each.uses === null ? '' : ` × ${each.uses}`}`,
    each.description,
  ]
  const skill = (each: Skill) => {
    const parent = build.skills.find((other) => other.id === each.parentId)
    const features = each.features.map(
      (feature) =>
        `${feature.name} – ${[feature.description, feature.bonuses.length > 0 && `{${describeBonuses(voice, feature.bonuses)}}`].filter(Boolean).join(' ')}`,
    )
    const hasMore = features.length + each.abilities.length > 0
    return lines(
      levelled(each) + (parent ? ` ← ${parent.name}` : ''),
      each.description,
      hasMore && RULE,
      ...features,
      each.abilities.length > 0 && RULE,
      ...each.abilities.flatMap(ability),
    )
  }
  const item = (each: Item) => {
    const [record = '', ...more] = itemRecord(voice, each).split('\n')
    return lines(
      [
        record,
        each.quantity > 1 && `× ${each.quantity}`,
        each.place !== 'pack' && word(`place.${each.place}`),
      ]
        .filter(Boolean)
        .join(' / '),
      ...more,
      ...each.abilities.flatMap(ability),
    )
  }
  return [
    heading(name),
    lines(
      ...ATTRIBUTES.map((each) => `${word(`source.${each}`)}: ${build.attributes[each]}`),
      `${say('spentXp')}: ${spentXp}`,
      `${say('freeXp')}: ${earnedXp - spentXp}`,
      build.mythicLevel > 0 && `${say('mythicLevel')}: ${build.mythicLevel}`,
      build.mythicCharges > 0 && `${word('mythicCharges')}: ${build.mythicCharges}`,
      build.unlistedLoad > 0 &&
        `${word('source.unlistedLoad')}: ${voice.number(build.unlistedLoad)}`,
    ),
    build.skills.length > 0 && heading(say('skills'), 3),
    ...build.skills.map(skill),
    items.length > 0 && heading(say('gear'), 3),
    ...items.map(item),
  ]
}
