settlements:
  name: Settlements // Поселения
  for: settlements
  rows:
    - sign: village
      text: A stockade of wagon boards. They fletch arrows here, and sell them to anyone. // Частокол из тележных досок. Здесь оперяют стрелы и продают их кому угодно.
      secret: Every tenth sheaf is left at the crossroads by night, and so no raid has come. // Каждую десятую связку ночью оставляют на перекрёстке, потому и набегов нет.
