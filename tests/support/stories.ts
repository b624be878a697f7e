import { HOUR } from '@rules/calendar/time'
import { heroIn, newCampaign, seededWorld } from './campaigns'
import { scoring, setUpDojo } from './dojo'
import { ambushDice, setUpWeek, south } from './week'
import { sendSquad } from './week-campaign'

function stage(system, language) {
  const campaign = newCampaign({ system })
  const run = campaign.run.bind(campaign)
  return { campaign, run, say: (english, russian) => (language === 'ru' ? russian : english) }
}

/** A party that is just set up, with names in the post's language. */
export async function riders(language) {
  const { campaign, run, say } = stage('gekokujo', language)
  const week = await setUpWeek(run)
  const names = {
    irma: say('Kaira Strider', 'Кайра Следопыт'),
    talen: say('Lissa', 'Лисса'),
    veil: say('Sir Roderick Wald', 'Сэр Родерик Вальд'),
    osk: say('Grun Stonehand', 'Грун Камнерук'),
  }
  for (const [key, name] of Object.entries(names))
    run('hero.edit', { id: week[key], changes: { name } })
  run('ability.edit', { id: week.fireball, changes: { name: say('Fireball', 'Огненный шар') } })
  run('ability.edit', { id: week.flame, changes: { name: say('Flame', 'Пламя') } })
  run('skill.edit', { id: week.survival, changes: { name: say('Survival', 'Выживание') } })
  run('group.supply', { id: 'party', store: 'treasury', by: 2000 })
  run('group.supply', { id: 'party', store: 'rations', by: 9, reason: say('a gift', 'подарок') })
  return { ...week, campaign, run, say }
}

/** A day's ride with an ambush, a night, and a squad's losses. */
export async function roadStory(language) {
  const scene = await riders(language)
  const { run, say, map: mapId, irma, talen, veil, osk } = scene
  run('place.create', { mapId, name: say('Drezen', 'Дрезен'), hex: south(1) })
  run('place.create', { mapId, name: say('Burnt Post', 'Сожжённая застава'), hex: south(3) })
  const name = say('Spearmen', 'Копейщики')
  const squad = sendSquad(scene, null, { name, headcount: 60 })
  run('group.lose', { id: squad, losses: 11, reason: say('a fight at the ford', 'стычка у брода') })

  const { id: losses } = run('chronicle.list', {}).lines.find(({ entry }) => entry.kind === 'lost')
  run('chronicle.edit', { id: losses, changes: { secret: false } })

  const [{ encounterId }] = run('travel.march', { to: south(3) }, { dice: ambushDice(mapId) }).stops
  const title = say('2 cultists', '2 культистов')
  run('encounter.edit', { id: encounterId, changes: { title } })
  const offer = (heroId, bid, face) =>
    run('autoBattle.offer', { encounterId, heroId, bid }, face && { dice: { roll: [face] } })
  offer(talen, { kind: 'ability', id: scene.fireball })
  run('autoBattle.remove', { id: offer(veil, { kind: 'hp' }).id })
  offer(irma, { kind: 'roll' }, 9)
  offer(osk, { kind: 'hp' })
  const finish = () => {
    const loot = [say('a halberd', 'алебарда')]
    run('encounter.close', { id: encounterId, outcome: 'won', xp: 3, treasure: 25, loot })
    const check = { heroId: veil, approach: { skillIds: [scene.survival] }, difficulty: 18 }
    run('check.roll', check, { dice: { roll: [13] } })
    run('camp.rest', {})
  }
  return { ...scene, finish }
}

/** Two rounds on the board, with a spell that sets its targets alight. */
export async function boardStory(language) {
  const scene = await riders(language)
  const { run, say, irma, talen, osk } = scene
  run('post.catchUp', {})
  const claws = { name: say('claws', 'когти'), attack: { modifier: 3 }, dice: '2d6' }
  const block = { stats: { maxHp: 14, evasion: 8 }, moves: [claws] }
  const { id: foeId } = run('foe.create', { name: say('Cultist', 'Культист'), block })
  const { id: fightId } = run('fight.start', { title: say('The nave', 'Неф') })
  const next = () => run('tactics.next', { fightId })
  next()
  const [first, second] = run('combatant.add', { fightId, who: { foeId, count: 2 } })
  const tokenOf = (id) =>
    run('fight.get', { id: fightId }).combatants.find(({ heroId }) => heroId === id).id
  const strike = (id, meansId, targetIds, dice, move) =>
    run('tactics.strike', { id, meansId, targetIds, move, free: true }, { dice })
  const meansOf = (id, kind) =>
    run('hero.means', { id }).means.find((each) => each.kind === kind).id

  const effect = { name: say('Burning', 'Горение'), rounds: 2, hpPerRound: '-2' }
  const fire = { dice: '3d6', kind: 'magical', save: { kind: 'halves' }, effect }
  const saves = { [`save/${first.id}`]: [1], [`save/${second.id}`]: [20] }
  const spell = meansOf(talen, 'spell')
  strike(tokenOf(talen), spell, [first.id, second.id], { damage: [4, 4, 3], ...saves }, fire)
  strike(tokenOf(irma), meansOf(irma, 'unarmed'), [second.id], { [`hit/${second.id}`]: [1] })
  next()
  strike(second.id, 'own1', [tokenOf(osk)], { [`hit/${tokenOf(osk)}`]: [12], damage: [5, 6] })
  next()
  run('combatant.setFate', { id: second.id, fate: 'fled' })
  run('encounter.close', { id: fightId, outcome: 'won', xp: 5 })
  return scene
}

/** A duel with a sword and a technique, which is still going on. */
export async function dojoStory(language) {
  const { campaign, run, say } = stage('kaminohikari', language)
  const ids = await setUpDojo(run)
  const { sayo, gen, fightId, Sayo, Gen, Ronin } = ids
  for (const [id, token, name] of [
    [sayo, Sayo, say('Sayo', 'Саё')],
    [gen, Gen, say('Old Gen', 'Старый Гэн')],
    [null, Ronin, say('Hired ronin', 'Наёмный ронин')],
  ]) {
    if (id) run('character.edit', { id, changes: { name } })
    else run('combatant.edit', { id: token, changes: { name } })
  }
  run('encounter.edit', { id: fightId, changes: { title: say('The yard', 'Двор') } })
  const weapon = { kind: 'weapon', name: say('katana', 'катана'), skillId: ids.skill, cuts: true }
  const { id: weaponId } = run('character.addPart', { id: sayo, part: weapon })
  const technique = say('Wave', 'Волна')
  const style = { kind: 'style', name: 'Tide', nature: 'water', level: 3 }
  const part = { ...style, techniques: [{ name: technique }] }
  const art = { partId: run('character.addPart', { id: gen, part }).id, technique }
  const conditions = [{ kind: 'dazed', lasts: { kind: 'rounds', rounds: 2 } }]
  run('art.define', { id: gen, art, changes: { conditions } })

  run('clash.next', { fightId })
  const hit = (dice) => ({ attack: scoring(3, dice), 'attack/against': scoring(1, 7) })
  const action = { kind: 'attack', weaponId, targetId: Ronin }
  run('clash.act', { id: Sayo, action }, { dice: { ...hit(6), location: [5], damage: [4, 2, 2] } })
  run('art.use', { id: gen, art, targetIds: [Ronin] }, { dice: { attack: scoring(2, 6) } })
  run('clash.next', { fightId })
  return { campaign, run }
}

/** A day of work and a day of road: a forge, a blessing, a check for all, a hunt and a lesson. */
export async function forgeStory(language) {
  const scene = await riders(language)
  const { run, say, irma, talen, veil, osk, craft, magic, survival } = scene
  run('skill.edit', { id: craft, changes: { name: say('Smithing', 'Кузнечное дело') } })
  run('skill.edit', { id: magic, changes: { name: say('Fire magic', 'Магия огня') } })
  run('campaign.setRules', { changes: { eventFrom: 21 } })
  run('post.catchUp', {})
  const using = (id) => ({ skillIds: [id] })

  const order = {
    materialIds: ['steel'],
    formIds: ['weapon'],
    item: { name: say('Sabre', 'Сабля') },
  }
  const forging = { heroId: irma, approach: using(craft), quality: 'fine', ...order }
  run('workshop.craft', forging, { dice: { craft: [15] } })
  const [{ id: itemId }] = heroIn(scene.campaign, irma).items
  const enchanting = { heroId: talen, itemId, spellId: scene.flame, approach: using(magic) }
  run('workshop.enchant', enchanting, { dice: { enchant: [9] } })
  const reason = say('for the steel', 'за сталь')
  run('group.supply', { id: 'party', store: 'treasury', by: -40, reason })
  const effect = { name: say('Blessing', 'Благословение') }
  run('effect.lay', { ids: ['party'], effect, lasts: { kind: 'time', minutes: 6 * HOUR } })
  run('travel.march', { to: south(2) })

  const faces = { [irma]: 19, [talen]: 4, [veil]: 12, [osk]: 2 }
  const heroes = Object.keys(faces).map((heroId) => ({
    heroId,
    approach: heroId === veil ? using(survival) : {},
  }))
  const dice = Object.fromEntries(heroes.map(({ heroId }) => [`roll/${heroId}`, [faces[heroId]]]))
  run('check.group', { heroes, difficulty: 12, label: say('the ford', 'переправа') }, { dice })
  const ability = { kind: 'spell', name: say('Spark', 'Искра'), level: 1 }
  const activities = {
    [talen]: { kind: 'learn', lesson: { skillId: magic, ability } },
    [veil]: { kind: 'hunt', approach: using(survival), difficulty: 10, portions: 3 },
  }
  run('camp.rest', { rest: 'long', activities }, { dice: { [`${veil}/hunt`]: [11] } })
  run('xp.award', { heroIds: [irma, veil], amount: 10, reason: say('the ford', 'за переправу') })
  return scene
}

/** The demo as it opens: a road, a ritual, and a fight whose initiative is rolled. */
export function lanternStory(language) {
  const campaign = newCampaign({
    system: 'kaminohikari',
    demo: language,
    environment: seededWorld(7),
  })
  return { campaign, run: campaign.run.bind(campaign) }
}

/** Two blows at one foe, a reward for those who struck them, and what the evening brings. */
export async function innStory(language) {
  const { campaign, run, say } = stage('kaminohikari', language)
  const { sayo, gen, fightId, katana, Sayo, Ronin } = await setUpDojo(run)
  run('character.edit', { id: sayo, changes: { name: say('Sayo', 'Саё') } })
  run('character.edit', { id: gen, changes: { name: say('Old Gen', 'Старый Гэн') } })
  run('combatant.edit', { id: Ronin, changes: { name: say('Ronin', 'Ронин') } })
  run('character.editPart', {
    id: sayo,
    partId: katana,
    changes: { name: say('katana', 'катана') },
  })
  run('encounter.edit', { id: fightId, changes: { title: say('The inn', 'Постоялый двор') } })

  run('clash.next', { fightId })
  const action = { kind: 'attack', weaponId: katana, targetId: Ronin }
  for (const successes of [0, 3]) {
    const blow = { attack: scoring(successes, 6), 'attack/against': scoring(1, 7) }
    const wound = successes > 0 && { location: [5], damage: [4, 2, 2] }
    run('clash.adjust', { id: Sayo, changes: { pointsLeft: 12 } })
    run('clash.act', { id: Sayo, action }, { dice: { ...blow, ...wound } })
  }
  run('combatant.setFate', { id: Ronin, fate: 'surrendered' })
  run('encounter.close', { id: fightId, outcome: 'won', xp: 4, treasure: 12 })

  const heroes = [sayo, gen].map((id) => ({ id, attempt: { basis: 'water' } }))
  const dice = { [`roll/${sayo}`]: scoring(0, 3), [`roll/${gen}`]: scoring(2, 3) }
  run('pool.group', { heroes, label: say('steps on the roof', 'шаги на крыше') }, { dice })
  run('wound.add', {
    id: sayo,
    severity: 'ordinary',
    note: say('a falling tile', 'упавшая черепица'),
  })
  const effect = { name: say('Vigil', 'Бдение') }
  run('effect.lay', { ids: [gen], effect, lasts: { kind: 'rest' } })
  run('camp.rest', {})
  return { campaign, run }
}
