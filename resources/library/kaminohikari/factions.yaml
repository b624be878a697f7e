factions:
  name: Factions // Силы
  for: factions
  rows:
    - key: carriers
      name: The Carriers’ House // Дом носильщиков
      text: Its men wear blue and never rest. It lends to anyone, and takes repayment in work. // Его люди ходят в синем и никогда не отдыхают. В долг он даёт любому, а возвращать велит работой.
      aim: To own every load on the road // Прибрать к рукам всю кладь на дорогах
      secret: Its contracts do not end with death. The founder signed one too, and would give anything to see it burnt. // Его договоры не кончаются со смертью. Основатель тоже подписал такой и всё отдаст тому, кто его сожжёт.
    - key: seal-office
      name: The Office of Seals // Палата печатей
      text: Officials in black caps, who license ofuda and pay for reports of marvels. // Чиновники в чёрных шапках. Выдают разрешения на офуды и платят за доносы о чудесах.
      aim: To register every spirit, and seal up the rest // Переписать всех духов, а неучтённых запечатать
      secret: Its cinnabar is running out. For three years it has renewed the great seals with red clay. // Киноварь у Палаты на исходе. Уже три года великие печати подновляют красной глиной.
    - key: five-gates
      name: The School of Five Gates // Школа Пяти врат
      text: Guards villages for nothing, and takes a child from each as a pupil. // Даром охраняет деревни и берёт из каждой по ребёнку в ученики.
      aim: To beat every other school, and take its scrolls // Одолеть все прочие школы и забрать их свитки
      secret: The Master knows only four of the five elements. He hunts for the fifth before his best pupil finds out. // Глава Школы владеет лишь четырьмя элементами из пяти. Пятый он ищет, пока не догадался лучший ученик.
    - key: night-market
      name: The Night Market // Ночной торг
      text: Foxes, tanuki and stranger traders. They deal in names, years and memories, and never give short weight. // Лисы, тануки и купцы почуднее. Торгуют именами, годами и воспоминаниями и никогда не обвешивают.
      aim: To buy the land back from humankind, field by field // Выкупить землю у людей, поле за полем
      secret: Half of the gold that it has paid is leaves, and will turn back on one night this autumn. // Половина уплаченного им золота — листья, и этой осенью они в одну ночь примут прежний вид.
