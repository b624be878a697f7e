import { allHexes } from '@rules/hex/grid'
import { isAbout, ofKind } from '@rules/stocking/draft'
import { directoryOf } from '@rules/stocking/stocker'
import { newCampaign } from './campaigns'

/** A campaign with the starter library and one empty map: of one terrain, or else of mixed land. */
export function emptyLand({
  system,
  language = 'en',
  terrain,
  cols = 20,
  rows = 10,
  danger = 7,
} = {}) {
  const campaign = newCampaign({ system })
  campaign.run('library.add', { language })
  const start = terrain ? { kind: 'terrain', id: terrain } : { kind: 'seed', seed: 'land' }
  const { id: mapId } = campaign.run('map.create', { name: 'Land', cols, rows, start })
  const region = { mapId, danger }
  const ground = () => campaign.run('stock.ground', { region })
  return { campaign, mapId, region, ground, hexes: allHexes({ cols, rows }) }
}

/** A draft as a GM would read it, place by place. */
export function readOut(ground, entries) {
  const directory = directoryOf(ground, entries)
  const nameOf = (key) => directory.get(key)?.name ?? 'anywhere'
  const foeOf = ({ foeId, count }) => `${ground.foes.find(({ id }) => id === foeId).name} ×${count}`
  const rewardOf = ({ xp, coins, items }) =>
    [xp && `${xp} XP`, coins && `${coins} coins`, ...items].filter(Boolean).join('; ')
  const checkOf = (check) => (check ? ` (${check.skill} ${check.difficulty})` : '')
  const linesOf = (entry, indent, lines) =>
    lines.filter(Boolean).map((line) => indent + directory.fill(line, entry))
  const secretOf = (text) => text && `SECRET ${text.replaceAll('\n', ' | ')}`

  const roomLines = ({ name, ways, trap, ...room }, index) => [
    `${index + 1}. ${name} ${ways.map(({ from, check }) => `←${from + 1}${checkOf(check)}`).join(' ')}: ${room.text}`,
    ...[
      secretOf(room.secret),
      room.foes.length > 0 && `FIGHT ${room.rating}: ${room.foes.map(foeOf).join(', ')}`,
      trap && `TRAP ${trap.name}${checkOf(trap.check)} ${trap.damage}`,
      rewardOf(room.reward) && `REWARD ${rewardOf(room.reward)}`,
    ].map((line) => line && `   ${line}`),
  ]
  const toldOf = {
    faction: (each) => [`FACTION ${each.name}: ${each.aim}. ${each.text}`, secretOf(each.secret)],
    person: (each) => [
      `PERSON ${each.name}, ${each.role} (${each.attitude}). ${each.text}`,
      `   ${secretOf(`${each.secret} ${each.motive}`)}`,
    ],
    rumour: (each) => [
      `${each.truth ? 'RUMOUR' : 'LIE'} in ${nameOf(each.cast.home)}: ${each.name}`,
    ],
    quest: (each) => [
      `QUEST ${each.name}, from ${nameOf(each.cast.giver)}: ${each.goal} ${rewardOf(each.reward)}`,
    ],
  }
  const pageOf = (place) => [
    `\n## ${place.name} (${place.sort}, ${place.key})`,
    ...linesOf(place, '', [place.text, secretOf(place.secret)]),
    ...linesOf(place, '', [place.cast.faction && `OWNER ${nameOf(place.cast.faction)}`]),
    ...linesOf(place, '  ', place.rooms.flatMap(roomLines)),
    ...entries
      .filter((each) =>
        each.kind === 'person' ? each.cast.home === place.key : isAbout(each, place.key),
      )
      .flatMap((each) => linesOf(each, '  ', toldOf[each.kind](each))),
  ]
  return [
    ...ofKind(entries, 'faction').flatMap((each) => linesOf(each, '', toldOf.faction(each))),
    ...ofKind(entries, 'place').flatMap(pageOf),
  ].join('\n')
}
