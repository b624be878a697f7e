import type { HeroSheet, SheetItem } from '@api/gekokujo/packed-sheet'
import type { NewAbility } from '@api/gekokujo/skill'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { packPurse } from '@main/play/money/coins'
import type { Where } from '@main/store/rows'
import { abilities, counters, heroes, items, skills, traits } from '@main/store/schema'
import { alignByName } from '@main/story/transfer/aligning'
import { levelOf } from '@rules/gekokujo/advancement'
import type { Item } from '@rules/gekokujo/item'
import { ATTRIBUTES } from '@rules/gekokujo/stats'
import { addItem, removeItem, saveDetails } from '../item/items'
import { removeSkill } from '../skill/removal'
import { setAbilityLevel } from '../xp/ability-level'
import { enter } from '../xp/ledger'
import { createHero } from './creation'
import { loadHero } from './heroes'
import { layActions, packActions } from './packed-actions'

const USUAL_SCORE = 10

const withoutIds = <Thing extends { id: string }>(things: Thing[]) =>
  things.map(({ id, ...thing }) => thing)

/** A bond names a hero or a god of one campaign, and stays there. */
const packItem = ({ id, abilities: bound, artifact, ...item }: Item): SheetItem => ({
  ...item,
  artifact: artifact && { ...artifact, bond: null },
  abilities: withoutIds(bound),
})

export function packHero(view: View, id: string): HeroSheet {
  const { name, build, items: gear, earnedXp, spentXp } = loadHero(view, id)
  const { skills: tree, counters: own, effects, overrides, castOverrides, ...figures } = build
  const actions = packActions(view, id)
  return {
    game: 'gekokujo',
    name,
    note: '',
    ...packPurse(view, id),
    ...figures,
    spentXp,
    freeXp: Math.max(0, earnedXp - spentXp),
    skills: tree.map((skill) => ({
      name: skill.name,
      level: skill.level,
      description: skill.description,
      parent: tree.find((each) => each.id === skill.parentId)?.name ?? null,
      features: withoutIds(skill.features),
      abilities: withoutIds(skill.abilities),
    })),
    items: gear.filter(({ quantity }) => quantity > 0).map(packItem),
    effects: withoutIds(effects),
    counters: withoutIds(own),
    ...(actions.length > 0 && { actions }),
  }
}

/** A player's sheet seldom repeats all that the GM has typed, so what it leaves empty stays. */
const given = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([, value]) =>
        value !== '' && value !== null && !(Array.isArray(value) && value.length === 0),
    ),
  ) as Partial<Fields>

function layAbilities(
  context: Context,
  parent: Where<typeof abilities>,
  listed: NewAbility[],
  prunes: boolean,
): void {
  const { rows } = context
  const { pairs, unlisted } = alignByName(rows.list(abilities, parent), listed)
  for (const [old, ability] of pairs) {
    if (old) setAbilityLevel(context, old.id, ability.level)
    if (old) rows.update(abilities, old.id, given(ability))
    else
      rows.insert(abilities, {
        id: context.newId('ability'),
        skillId: null,
        itemId: null,
        ...parent,
        ...ability,
      })
  }
  for (const { id } of prunes ? unlisted : []) rows.remove(abilities, id)
}

function layTraits(
  context: Context,
  owner: { heroId: string; skillId: string | null },
  listed: HeroSheet['effects'],
  prunes: boolean,
): void {
  const { rows } = context
  const { pairs, unlisted } = alignByName(rows.list(traits, owner), listed)
  for (const [old, trait] of pairs) {
    if (old) rows.update(traits, old.id, given(trait))
    else rows.insert(traits, { id: context.newId('trait'), ...owner, ...trait })
  }
  for (const { id } of prunes ? unlisted : []) rows.remove(traits, id)
}

function laySkills(
  context: Context,
  heroId: string,
  listed: HeroSheet['skills'],
  prunes: boolean,
): void {
  const { rows } = context
  const { pairs, unlisted } = alignByName(rows.list(skills, { heroId }), listed)
  const laid = pairs.map(([old, { parent, features, abilities: bound, ...skill }]) => {
    const id = old?.id ?? context.newId('skill')
    if (old) rows.update(skills, id, given(skill))
    else rows.insert(skills, { id, heroId, parentId: null, ...skill })
    layTraits(context, { heroId, skillId: id }, features, prunes)
    layAbilities(context, { skillId: id }, bound, prunes)
    return { id, parent }
  })
  const liesUnder = (id: string | null, top: string): boolean =>
    id !== null && (id === top || liesUnder(rows.get(skills, id).parentId, top))
  for (const { id, parent } of laid) {
    const [above] = parent ? rows.list(skills, { heroId, name: parent }) : []
    if (above && !liesUnder(above.id, id)) rows.update(skills, id, { parentId: above.id })
  }
  for (const { id } of prunes ? unlisted : []) removeSkill(rows, id)
}

export function addSheetItem(
  context: Context,
  heroId: string | null,
  { abilities: bound, ...item }: SheetItem,
  id?: string,
): void {
  layAbilities(context, { itemId: addItem(context, { ...item, heroId }, id).id }, bound, false)
}

function layItems(context: Context, heroId: string, listed: SheetItem[], prunes: boolean): void {
  const { rows } = context
  const held = rows.list(items, { heroId }).map((row) => ({ ...row, name: row.details.name }))
  const { pairs, unlisted } = alignByName(held, listed)
  for (const [old, item] of pairs) {
    if (!old) {
      addSheetItem(context, heroId, item)
      continue
    }
    const {
      abilities: bound,
      place = old.place,
      quantity = old.quantity,
      artifact,
      ...fields
    } = item
    const powers = artifact && {
      artifact: { ...artifact, bond: old.details.artifact?.bond ?? null },
    }
    rows.update(items, old.id, { place, quantity })
    saveDetails(context, old.id, { ...old.details, ...given(fields), ...powers })
    layAbilities(context, { itemId: old.id }, bound, prunes)
  }
  for (const { id } of prunes ? unlisted : []) removeItem(rows, id)
}

function layCounters(
  context: Context,
  heroId: string,
  listed: HeroSheet['counters'],
  prunes: boolean,
): void {
  const { rows } = context
  const { pairs, unlisted } = alignByName(rows.list(counters, { heroId }), listed)
  for (const [old, counter] of pairs) {
    if (old) rows.update(counters, old.id, counter)
    else rows.insert(counters, { id: context.newId('counter'), heroId, ...counter })
  }
  for (const { id } of prunes ? unlisted : []) rows.remove(counters, id)
}

/** Things are matched by name and keep their ids, so that what was spent of them stays spent. */
export function unpackHero(
  context: Context,
  sheet: HeroSheet,
  over: string | null,
  prunes: boolean,
): string {
  const {
    game,
    name,
    note,
    purse,
    attributes,
    spentXp,
    freeXp,
    level,
    skills: tree,
    items: gear,
    effects,
    counters: own,
    actions,
    ...figures
  } = sheet
  const usual = Object.fromEntries(ATTRIBUTES.map((each) => [each, USUAL_SCORE])) as Required<
    typeof attributes
  >
  const id =
    over ??
    createHero(context, { name, attributes: usual, spentXp: spentXp ?? 0, freeXp: freeXp ?? 0 }).id

  const { build } = context.rows.get(heroes, id)
  context.rows.update(heroes, id, {
    build: { ...build, ...figures, attributes: { ...build.attributes, ...attributes } },
  })
  const was = loadHero(context, id)
  const hasLevel = level === levelOf(was.spentXp, rulesOf(context)).value
  const spent = spentXp === undefined || hasLevel ? 0 : spentXp - was.spentXp
  const earned =
    freeXp === undefined
      ? Math.max(0, was.spentXp + spent - was.earnedXp)
      : was.spentXp + spent + freeXp - was.earnedXp
  if (spent !== 0 || earned !== 0)
    enter(context, id, { cause: { kind: 'adjustment', reason: '' }, earned, spent })

  laySkills(context, id, tree, prunes)
  layItems(context, id, gear, prunes)
  layTraits(context, { heroId: id, skillId: null }, effects, prunes)
  layCounters(context, id, own, prunes)
  if (actions) layActions(context, id, actions)
  return id
}
