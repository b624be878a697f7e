import type { catalogueApi, CatalogueError, WareKind } from '@api/play/catalogue'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const catalogueSteps: Steps<typeof catalogueApi> = {
  'ware.create': ['New entry of the catalogue', 'Новая запись каталога'],
  'ware.edit': ['Catalogue change', 'Правка каталога'],
  'ware.remove': ['Deletion from the catalogue', 'Удаление из каталога'],
  'ware.copy': ['From a sheet to the catalogue', 'С листа в каталог'],
  'ware.give': ['From the catalogue to a sheet', 'Из каталога на лист'],
}

export const catalogueErrors: Phrasebook<CatalogueError> = {
  wareExists: ['The catalogue has “{name}” already.', '«{name}» уже есть в каталоге.'],
  needsHero: [
    'Choose the hero who gets “{name}”.',
    '«{name}»: выберите героя, которому это достанется.',
  ],
  cannotLearn: [
    '{hero} has no skill or style that can take “{name}”.',
    '{hero}: нет навыка или стиля, к которому можно привязать «{name}».',
  ],
  alreadyKnown: ['{hero} knows “{name}” already.', '{hero} уже знает это: «{name}».'],
}

export const WARE_KIND_NAMES: Phrasebook<WareKind> = {
  item: ['Item', 'Предмет'],
  rations: ['Rations', 'Рационы'],
  spell: ['Spell', 'Заклинание'],
  technique: ['Technique', 'Приём'],
}

/** The header of the catalogue's spreadsheet. */
export const WARE_COLUMNS = {
  name: ['Name', 'Название'],
  kind: ['Kind', 'Вид'],
  price: ['Price', 'Цена'],
  level: ['Level', 'Уровень'],
  circle: ['Circle', 'Круг'],
  figures: ['Figures', 'Показатели'],
  description: ['Description', 'Описание'],
} as const satisfies Phrasebook
