import { expect, test } from 'vitest'
import { glyphForPlace } from './guessing'

test.each([
  ['Затопленная шахта', 'mine'],
  ['Город Сиодзири', 'city'],
  ['Село Ивы', 'village'],
  ['Заброшенная деревня', 'ruins'],
  ['Чёрный омут', 'landmark'],
])('«%s» gets the sign “%s”', (name, glyph) => expect(glyphForPlace(name)).toBe(glyph))
