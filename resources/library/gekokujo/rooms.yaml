rooms:
  name: Rooms of any ruin // Помещения любых руин
  for: rooms
  rows:
    - name: Broken gate // Разбитые ворота
      entrance: true
      text: The gate was forced from within. // Ворота выломаны изнутри.
    - name: Breach // Пролом
      entrance: true
      text: A rope hangs from the gap. It has been cut at the bottom. // Из пролома свисает верёвка. Нижний конец обрезан.
    - name: Guardroom // Караулка
      text: A game of dice was left unfinished. The stakes are still on the drum. // Партия в кости не доиграна. Ставки так и лежат на барабане.
      coins: 2d10
    - name: Looters’ camp // Стоянка мародёров
      text: Three people are quarrelling over a fourth one’s boots. // Трое ссорятся из-за сапог четвёртого.
      secret: For a share, they tell what is in the next room. // За долю расскажут, что в следующем помещении.
      foes: gleaner x3
      rating: 1
    - name: Chapel // Молельня
      text: The saint’s face has been turned to the wall, and a fresh candle burns before the back of its head. // Святого повернули лицом к стене. Перед его затылком горит свежая свеча.
      secret: Whoever turns it back gets +2 to their next save. // Кто повернёт его обратно, получит +2 к следующему спасброску.
    - name: Flooded stair // Затопленная лестница
      text: Steps go down into black water. Something gleams on the ninth. // Ступени уходят в чёрную воду. На девятой что-то блестит.
      foes: drowned x2
      rating: 2
      treasure: '[trinkets]'
    - name: Armoury // Оружейная
      text: The racks are hung with wire lace. // Стойки затянуты проволочным кружевом.
      foes: wire-spider x2
      rating: 3
      treasure: '[gear]'
    - name: Cell // Темница
      text: A prisoner begs to be let out. The bolt is on his side. // Узник умоляет его выпустить. Засов с его стороны.
      foes: face-thief
      rating: 6
    - name: Store // Кладовая
      text: Every jar has been opened and put neatly back. // Все горшки вскрыты и аккуратно поставлены на место.
    - name: Priest hole // Тайник за печью
      hidden: Perception 16 // Восприятие 16
      text: A pallet, a jug, and two hundred days scratched on the wall. // Тюфяк, кувшин и двести чёрточек на стене.
      treasure: '[hoards]'

traps:
  name: Traps // Ловушки
  for: traps
  rows:
    - text: Loose flagstone // Шаткая плита
      check: Perception 14 // Восприятие 14
      damage: 2d6
    - text: Crossbow on a string // Самострел на бечёвке
      check: Perception 13 // Восприятие 13
      damage: 1d10
      danger: 1-4
    - text: Scythe above the door // Коса над дверью
      check: Acrobatics 15 // Акробатика 15
      damage: 2d8
      danger: 2-7
    - text: Jar of quicklime // Горшок с известью
      check: Perception 16 // Восприятие 16
      damage: 3d6
      danger: 3-8
    - text: Whispering inscription // Шепчущая надпись
      check: Willpower 18 // Воля 18
      damage: 3d8
      danger: 5+
    - text: Powder under the threshold // Порох под порогом
      check: Perception 20 // Восприятие 20
      damage: 5d6
      danger: 7+
    - text: A rift as thin as a hair // Разлом толщиной в волос
      check: Perception 24 // Восприятие 24
      damage: 6d8
      danger: 10+
