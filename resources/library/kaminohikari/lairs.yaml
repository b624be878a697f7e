lairs:
  name: Lairs // Логова
  for: lairs
  rows:
    - name: The Monkeys’ Shrine // Обезьянья молельня
      sign: temple
      text: The bell rings on time, though the priest is long dead. // Колокол звонит вовремя, хотя жрец давно умер.
      secret: The monkeys keep up the rites, and take offerings by force. // Обезьяны продолжают службы, а подношения берут силой.
      rumour: Bow to the monkeys <way>, and they must bow back. // Поклонись обезьянам <way>, и им придётся кланяться в ответ.
      lie: The monkeys <way> run from a drum. // Обезьяны <way> разбегаются от барабана.
      quest: The stolen tablet // Украденная табличка
      goal: Bring an ancestor’s tablet back from the shrine <way>. // Вернуть табличку предка из молельни <way>.
      pay: 60
      heart: Prayer hall // Зал молитв
      heartText: Small grey backs sit in rows. // Рядами сидят маленькие серые спины.
      foes: shrine-monkey x3
      rating: 1
