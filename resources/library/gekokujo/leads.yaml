rumours:
  name: Rumours // Слухи
  for: rumours
  rows:
    - text: 'There is a place <way> that carters go round: <place>. // Есть <way> место, которое возчики объезжают: <place>.'
      lie: <place>? Cleared last spring. You can sleep there. // <place>? Там ещё весной всех перебили. Можно ночевать.

quests:
  name: Quests // Задания
  for: quests
  rows:
    - quest: 'A bounty: <place> // Награда: <place>'
      text: <giver> will pay once the place <way> is safe to pass. // <giver> заплатит, когда мимо этого места <way> можно будет ездить.
      pay: 2d6*10
      days: 14

rooms:
  name: Rooms of any ruin // Помещения любых руин
  for: rooms
  rows:
    - name: Broken gate // Разбитые ворота
      entrance: true
      text: The gate was forced from within. // Ворота выломаны изнутри.
    - name: Store // Кладовая
      text: Every jar has been opened and put neatly back. // Все горшки вскрыты и аккуратно поставлены на место.

traps:
  name: Traps // Ловушки
  for: traps
  rows:
    - text: Loose flagstone // Шаткая плита
      check: Perception 14 // Восприятие 14
      damage: 2d6
