import type { Lapse, workshopApi, WorkshopError, WorkshopEntries } from '@api/gekokujo/workshop'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const workshopSteps: Steps<typeof workshopApi> = {
  'workshop.addPart': ['New material or form', 'Новый материал или форма'],
  'workshop.editPart': ['Material or form change', 'Правка материала или формы'],
  'workshop.removePart': ['Material or form deletion', 'Удаление материала или формы'],
  'workshop.craft': ['Crafting', 'Создание предмета'],
  'workshop.improve': ['Item improvement', 'Улучшение предмета'],
  'workshop.enchant': ['Enchanting', 'Зачарование'],
  'workshop.learn': ['Lesson', 'Обучение'],
  'workshop.dropTask': ['Abandoned work', 'Брошенная работа'],
}

export const workshopErrors: Phrasebook<WorkshopError> = {
  heroBusy: [
    '{name} is already busy with other work. Wait for it, or abandon it.',
    '{name} уже выполняет другую работу. Дождитесь конца или прервите её.',
  ],
  heroAsleep: [
    '{name} is asleep: a normal rest leaves no time for work.',
    '{name} спит: на обычном отдыхе работать нельзя.',
  ],
  workerRetired: ['{name} has retired, and does no work.', '{name} вне игры и не работает.'],
  nothingChosen: ['Nothing is chosen.', 'Ничего не выбрано.'],
  itemAway: ['{name} is with someone who is not here.', 'Предмет «{name}» у того, кого здесь нет.'],
  repairTaken: [
    'Another hero is already repairing {name}.',
    'Предмет «{name}» уже чинит другой герой.',
  ],
  noPoints: ['{name} has no crafting points left.', 'У предмета «{name}» не осталось очков.'],
  dieAtCap: [
    'That die of {name} cannot grow any further.',
    'Эту кость предмета «{name}» больше нельзя увеличить.',
  ],
  spellUnknown: ['The enchanter must know the spell.', 'Чтобы зачаровать, нужно знать заклинание.'],
  cannotBond: [
    'A dedicated or personal artifact must be enchanted as it is forged, of fine quality or better, with a precious material.',
    'Посвящённый или личный артефакт зачаровывают при создании; нужны искусная выделка или выше и драгоценный материал.',
  ],
}

const LAPSES: Phrasebook<Lapse> = {
  heroAway: ['The hero has left the party.', 'Героя больше нет в партии.'],
  skillGone: ['The skill is gone.', 'Навыка больше нет.'],
  skillTooLow: ['The skill is now too low for it.', 'Навык теперь слишком низок.'],
  itemGone: ['The item is gone.', 'Предмета больше нет.'],
  itemAway: ['The item has been taken away.', 'Предмет унесли.'],
  itemDestroyed: ['The item is destroyed.', 'Предмет уничтожен.'],
  notDamaged: ['The item is already whole.', 'Предмет уже цел.'],
}

const PHRASES = {
  workBegun: ['{hero}: starts on {subject}, {time}.', '{hero}: начало работы {subject}, {time}.'],
  workDropped: ['{hero}: abandons {subject}.', '{hero}: работа {subject} брошена.'],
  huntDropped: ['{hero}: abandons the hunt.', '{hero}: охота брошена.'],
  learned: ['{hero}: learns {name}, {level}.', '{hero}: изучено {name}, {level}'],
  crafted: [
    '{hero}: makes {artifact, select, true {the artifact } other {}}{item}, level {level}, with {n, plural, one {# point} other {# points}} to spend.',
    '{hero}: создан {artifact, select, true {артефакт} other {предмет}} {item}, {level} ур., в запасе {n, plural, one {# очко} many {# очков} other {# очка}}.',
  ],
  notCrafted: ['{hero}: nothing comes of {item}.', '{hero}: предмет {item} не удался.'],
  enchanted: [
    '{hero}: lays {spell} on {item}, now level {level}.',
    '{hero}: чары {spell} наложены на предмет {item}, теперь {level} ур.',
  ],
  repaired: ['{hero}: repairs {item}.', '{hero}: починен предмет {item}.'],
  hunted: [
    '{hero}: the hunt brings {n, plural, =0 {nothing} one {# portion} other {# portions}}.',
    '{hero}: охота {n, plural, =0 {ничего не принесла} one {принесла # порцию} many {принесла # порций} other {принесла # порции}}.',
  ],
} as const satisfies Phrasebook

export function workshopTellers(translator: Translator): Tellers<keyof WorkshopEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })
  return {
    workBegun: ({ hero, subject, minutes }) => [
      say('workBegun', { hero, subject: quoted(subject), time: translator.duration(minutes) }),
    ],
    workDropped: ({ hero, subject, why }) => [
      say(subject ? 'workDropped' : 'huntDropped', { hero, subject: quoted(subject) }),
      why ? translator.say(LAPSES[why]) : null,
    ],
    learned: ({ hero, name, level }) => [
      say('learned', { hero, name: quoted(name), level: word('level', { n: level }) }),
    ],
    crafted: ({ hero, item, level, points, artifact }) => [
      level === null
        ? say('notCrafted', { hero, item: quoted(item) })
        : say('crafted', {
            hero,
            item: quoted(item),
            level,
            n: points,
            artifact: String(artifact),
          }),
    ],
    enchanted: ({ hero, item, spell, level }) => [
      say('enchanted', { hero, item: quoted(item), spell: quoted(spell), level }),
    ],
    repaired: ({ hero, item }) => [say('repaired', { hero, item: quoted(item) })],
    hunted: ({ hero, portions }) => [say('hunted', { hero, n: portions })],
    worked: ({ hero, text }) => [sentence(`${hero}: ${text}`)],
  }
}
