import type { roomApi, RoomEntries, RoomError } from '@api/play/room'
import { groupName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import type { Tellers, Translator } from '@wording/base/translator'

export const roomSteps: Steps<typeof roomApi> = {
  'room.create': ['New room', 'Новое помещение'],
  'room.edit': ['Room change', 'Правка помещения'],
  'room.remove': ['Room deletion', 'Удаление помещения'],
  'room.join': ['New way', 'Новый проход'],
  'room.editWay': ['Way change', 'Правка прохода'],
  'room.removeWay': ['Way deletion', 'Удаление прохода'],
  'room.findWay': ['Hidden way found', 'Найден тайный ход'],
  'room.enter': ['Entering a room', 'Вход в помещение'],
  'room.retreat': ['Leaving a site', 'Выход из локации'],
  'room.springTrap': ['Trap', 'Ловушка'],
  'room.takeReward': ['Room’s reward', 'Награда за помещение'],
}

export const roomErrors: Phrasebook<RoomError> = {
  'room.partyOnly': ['Only a party of heroes goes into rooms.', 'В помещения входят только герои.'],
  'room.notHere': [
    'They are not at “{name}”. Bring them to its hex first.',
    '«{name}» не там, где они сейчас. Сначала приведите их в этот гекс.',
  ],
  'room.noWay': [
    'No open way leads to “{name}” yet. Clear a room next to it, or find a way.',
    'В помещение «{name}» пока нет пути. Зачистите соседнее или найдите ход.',
  ],
  'room.otherPlace': [
    'A way joins two different rooms of one place.',
    'Проход соединяет два разных помещения одного места.',
  ],
  'room.joined': ['These rooms are already joined.', 'Эти помещения уже соединены.'],
  'room.notHidden': ['The players already know this way.', 'Этот ход игрокам уже известен.'],
  'room.notInside': ['The party is not inside a site.', 'Партия сейчас не внутри локации.'],
  'room.fightOpen': [
    'The fight in this room is still open.',
    'Бой в этом помещении ещё не окончен.',
  ],
  'room.noTrap': ['No trap is set in this room.', 'В этом помещении нет взведённой ловушки.'],
  'room.notCleared': ['Clear the room first.', 'Сначала зачистите помещение.'],
  'room.noReward': [
    'There is nothing left to take here: a room pays once.',
    'Здесь больше нечего брать: награду за помещение выдают один раз.',
  ],
}

const PHRASES = {
  entered: ['{group}: {place}, {name}.', '{group}: {place}, {name}.'],
  again: ['{group}: {place}, {name} again.', '{group}: {place}, снова {name}.'],
  way: ['{group}: a hidden way is found ({name}).', '{group}: найден тайный ход ({name}).'],
  sprung: ['A trap: {name}. It catches {heroes}.', 'Ловушка: {name}. Под ударом: {heroes}.'],
  avoided: ['A trap: {name}. Nobody is caught.', 'Ловушка: {name}. Никто не попался.'],
  left: ['{group}: out of “{place}”.', '{group}: выход из локации «{place}».'],
  cleared: ['{group}: “{place}” is cleared.', '{group}: локация «{place}» зачищена.'],
} as const satisfies Phrasebook

export function roomTellers(translator: Translator): Tellers<keyof RoomEntries> {
  const say = translator.using(PHRASES)
  return {
    roomEntered: ({ group, place, name, text, again }) => [
      say(again ? 'again' : 'entered', { group: groupName(translator, group), place, name }),
      text,
    ],
    wayFound: ({ group, name }) => [say('way', { group: groupName(translator, group), name })],
    trapMet: ({ name, heroes }) => [
      say(heroes.length > 0 ? 'sprung' : 'avoided', { name, heroes: translator.list(heroes) }),
    ],
    siteLeft: ({ group, place, cleared }) => [
      say(cleared ? 'cleared' : 'left', { group: groupName(translator, group), place }),
    ],
  }
}
