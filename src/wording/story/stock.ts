import type { libraryApi } from '@api/story/library'
import type { stockApi, StockError } from '@api/story/stock'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const stockSteps: Steps<typeof stockApi & typeof libraryApi> = {
  'library.add': ['Starter library', 'Стартовая библиотека'],
  'stock.accept': ['Stocking a region', 'Заселение области'],
}

export const stockErrors: Phrasebook<StockError> = {
  'stock.tooLarge': [
    'At most {limit, number} hexes are stocked at once. Choose a zone, or pick some hexes.',
    'За раз заселяется не больше {limit, number} гексов. Выберите зону или отметьте гексы.',
  ],
  'stock.hexTaken': [
    'Hex {label} already holds “{name}”. Nothing was added.',
    'В гексе {label} уже есть «{name}». Ничего не добавлено.',
  ],
  'stock.tableTooLarge': [
    'A row of the table “{name}” rolls on too many others to be drawn. Give it fewer references.',
    'Строка таблицы «{name}» ссылается на слишком много других. Оставьте в ней меньше ссылок.',
  ],
}
