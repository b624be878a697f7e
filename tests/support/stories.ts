import { newCampaign } from './campaigns'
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
