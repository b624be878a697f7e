import { HOUSE_RULES } from '@rules/gekokujo/house-rules'
import { QUALITIES } from '@rules/gekokujo/item'

/** Random orders for the camp and the workshop, over the heroes as `hero.list` gives them. */
export function campPlanner(die) {
  const pick = (list) => list[die(list.length || 1) - 1]
  const flip = () => die(2) === 1
  const spellsOf = ({ build }) =>
    build.skills.flatMap(({ abilities }) => abilities).filter(({ kind }) => kind === 'spell')

  const rules = () =>
    Object.fromEntries(
      Object.entries(HOUSE_RULES).map(([name, { options, min, max, default: usual }]) => {
        if (options) return [name, pick(options)]
        if (typeof usual === 'boolean') return [name, flip()]
        return [name, Math.min(max, Math.max(min, Math.round(usual) + die(7) - 4))]
      }),
    )

  function approach({ build }) {
    const skillIds = build.skills.filter(flip).map(({ id }) => id)
    return { skillIds, modifier: die(15) - 3, takeHalf: skillIds.length > 0 && die(5) === 1 }
  }

  const enchanting = (hero) => ({ spellId: pick(spellsOf(hero))?.id, approach: approach(hero) })

  const forging = (hero) => ({
    materialIds: [pick(['wood', 'iron']), pick(['clay', 'leather', 'wood'])],
    formIds: [pick(['bow', 'plate'])],
    quality: pick(QUALITIES.slice(0, 3)),
    approach: approach(hero),
  })

  const order = (hero) => ({
    ...forging(hero),
    item: { name: `Thing ${die(999)}` },
    cost: die(4) - 1,
    ...(spellsOf(hero).length > 0 && { enchanting: { ...enchanting(hero), spendCast: flip() } }),
  })

  const lesson = ({ build }) => ({
    skillId: pick(build.skills)?.id,
    ability: { kind: 'spell', name: `Spell ${die(6)}`, level: die(8) },
  })

  function activity(hero, party) {
    const damaged = party.flatMap(({ items }) => items).filter((i) => i.condition === 'damaged')
    return pick([
      { kind: 'hunt', approach: approach(hero), difficulty: die(20), portions: die(4) },
      { kind: 'craft', order: order(hero) },
      hero.build.skills.length > 0 && { kind: 'learn', lesson: lesson(hero) },
      damaged.length > 0 && { kind: 'repair', itemId: pick(damaged).id },
    ])
  }

  function plan(party) {
    const rest = pick(['normal', 'long', 'long'])
    const foragers = rest === 'long' ? party.filter(() => die(3) === 1) : []
    const diet = (hero) =>
      foragers.includes(hero)
        ? { kind: 'forage', approach: approach(hero), difficulty: die(20) }
        : foragers.length > 0 && die(3) === 1
          ? { kind: 'share', foragerId: pick(foragers).id }
          : { kind: pick(['ration', 'ration', 'game', 'none']) }
    const workers = party.filter(({ task }) => rest === 'long' && !task && flip())
    const byHero = (heroes, choose) =>
      Object.fromEntries(heroes.map((hero) => [hero.id, choose(hero, party)]).filter(([, c]) => c))
    return {
      rest,
      diets: byHero(party, diet),
      activities: byHero(workers, activity),
      withholdRefresh: die(4) === 1,
    }
  }

  return { pick, rules, spellsOf, enchanting, forging, lesson, plan }
}
