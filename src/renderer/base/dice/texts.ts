import { texts } from '@renderer/i18n'

export const t = texts({
  'purpose.free': ['Roll', 'Бросок'],
  'purpose.event': ['Event die', 'Кость встречи'],
  'purpose.table': ['Encounter table', 'Таблица встреч'],
  'purpose.tableAgain': ['No row suits, roll again', 'Строка не подошла, переброс'],
  'purpose.nestedTable': ['Nested table', 'Вложенная таблица'],
  'purpose.rowDice': ['Dice in the row', 'Кости в строке'],
  'purpose.reward': ['Reward', 'Награда'],
  'purpose.autoBattle': ['Auto-battle roll', 'Бросок в автобое'],
  'purpose.skirmish': ['Skirmish', 'Стычка'],
  'purpose.check': ['Check', 'Проверка'],
  'purpose.forage': ['Foraging', 'Поиск еды'],
  'purpose.hunt': ['Hunting', 'Охота'],
  'purpose.hit': ['To hit', 'На попадание'],
  'purpose.save': ['Save', 'Спасбросок'],
  'purpose.damage': ['Damage', 'Урон'],
  'purpose.healing': ['Healing', 'Лечение'],
  'purpose.stealth': ['Stealth', 'Скрытность'],
  'purpose.notice': ['To notice', 'Заметить'],
  'purpose.pool': ['Pool', 'Пул'],
  'purpose.attack': ['Attack', 'Атака'],
  'purpose.defence': ['Defence', 'Защита'],
  'purpose.counter': ['Counterattack', 'Контратака'],
  'purpose.location': ['Where it lands', 'Место попадания'],
  'purpose.bleeding': ['Bleeding', 'Кровотечение'],
  faceHint: ['The faces, or a line from the forum', 'Выпавшие числа или строка с форума'],
  'misfit.unreadable': [
    'Type the faces with spaces between, or paste a whole roll from the forum or a chat.',
    'Введите числа через пробел или вставьте целиком бросок с форума или из чата.',
  ],
  'misfit.otherDice': [
    'That line rolls {found}, which is not this roll.',
    'В строке брошено {found}, а это другой бросок.',
  ],
  'misfit.otherBonus': [
    'That line adds {found}, and this roll adds {wanted}. To keep its die, type the face alone.',
    'В строке прибавлено {found}, а здесь — {wanted}. Чтобы оставить кость, введите только выпавшее число.',
  ],
  'misfit.badSum': [
    'That line says {found}, but its parts come to {wanted}.',
    'В строке итог {found}, а слагаемые дают {wanted}.',
  ],
  'misfit.badFace': [
    'A d{sides} cannot show {face} in this roll.',
    'В этом броске на к{sides} не может выпасть {face}.',
  ],
  'misfit.noFaces': [
    'That line gives only the total, {total}. Type the faces of its dice.',
    'В строке есть только итог, {total}. Введите, что выпало на костях.',
  ],
  'misfit.faceOrTotal': [
    'That line does not say whether {found} is the die or the total. Type the face alone.',
    'Из строки неясно, {found} — это кость или итог. Введите только выпавшее число.',
  ],
  'misfit.several': [
    'That is {found} rolls, and one is wanted. Paste its line alone.',
    'Здесь несколько бросков ({found}), а нужен один. Вставьте только его строку.',
  ],
  'misfit.tooMany': [
    'That is {found} numbers for {wanted} dice.',
    'Чисел введено {found}, а костей — {wanted}.',
  ],
  face: ['Face of the {die}', 'Выпало на {die}'],
  total: ['Or the total, with {bonus}', 'Или сумма с {bonus}'],
  soFar: ['So far: {faces}', 'Уже введено: {faces}'],
  explodes: [
    'Every {sides} wants one more die: type its face right after it.',
    'На каждую {sides} бросается ещё одна кость: введите её следом.',
  ],
  owed: [
    'A {sides} wants one more die. Still to type: {n}.',
    'На {sides} бросается ещё одна кость. Осталось ввести: {n}.',
  ],
  use: ['Use it', 'Принять'],
  rollHere: ['Roll here', 'Бросить здесь'],
  typeIt: ['Type the die', 'Ввести кость'],
  range: ['From {min} to {max}, {mean} on average', 'От {min} до {max}, в среднем {mean}'],
  outcome: [
    '{total}: {exactly}; this or more: {atLeast}',
    '{total}: {exactly}; не меньше: {atLeast}',
  ],
})
