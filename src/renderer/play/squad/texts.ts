import { texts } from '@renderer/i18n'

export const t = texts({
  queue: ['Then', 'Затем'],
  add: ['Add to the queue', 'Добавить в очередь'],
  earlier: ['Do it earlier', 'Выполнить раньше'],
  drop: ['Drop this order', 'Снять этот приказ'],
  noWay: ['no way', 'невыполним'],
  wouldBegin: ['Would begin {time}.', 'Начало: {time}.'],
  ends: ['All done by {time}.', 'Всё будет выполнено: {time}.'],
  hungry: [
    'No food for the rest that ends {time}.',
    'Не хватит еды на привал, который кончится {time}.',
  ],

  depot: ['Load at', 'Грузиться в'],
  target: ['Take to', 'Кому везти'],
  load: ['Rations', 'Рационов'],
  fullLoad: ['all it can: {n}', 'сколько увезёт: {n}'],
  repeats: ['Again, whenever they have less than that', 'Повторять, когда у них остаётся меньше'],
  delivers: ['Rations that it will hand over: {n}.', 'Будет передано рационов: {n}.'],
  fails: ['The run will fail.', 'Подвоз сорвётся.'],
  noDepot: [
    'This map has no holding of yours to load at. Make a place a holding in the Atlas.',
    'На этой карте нет вашего владения, где можно грузиться. Сделайте место владением в «Атласе».',
  ],

  recruits: ['Recruits', 'Новобранцев'],
  recruit: ['Recruit for {n}', 'Набрать за {n}'],
  terms: [
    '{missing} short of its full number. {price} a head; the treasury holds {treasury}.',
    'До штата не хватает {missing}. По {price} за человека, в казне {treasury}.',
  ],
  notInHolding: [
    '{missing} short of its full number. It can recruit in a holding of yours.',
    'До штата не хватает {missing}. Пополниться можно в вашем владении.',
  ],
  underSiege: [
    '{missing} short of its full number. No recruits get through the siege.',
    'До штата не хватает {missing}. В осаде пополнения не набрать.',
  ],
})
