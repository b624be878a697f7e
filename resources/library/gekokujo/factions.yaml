factions:
  name: Factions // Силы
  for: factions
  rows:
    - key: salters
      name: The Salters’ Company // Соляная компания
      aim: To be the army’s only supplier // Стать единственным поставщиком войска
      text: Grey-gloved merchants who are never late. // Купцы в серых перчатках, которые никогда не опаздывают.
      secret: Half of its workers are dead, and cost nothing. // Половина её работников мертва и ничего не стоит.
    - key: lantern
      name: The Order of the Last Lantern // Орден Последнего Фонаря
      aim: To put every settlement on the border under its watch // Взять под надзор каждое селение на рубеже
      text: Demon hunters in black mail. They come when called, and do not leave. // Охотники на демонов в воронёных кольчугах. Приходят по первому зову и больше не уходят.
      secret: Its holy flame went out eight years ago, and was relit from a kitchen stove. Three people know. // Святое пламя Ордена погасло восемь лет назад, и его зажгли заново от кухонной печи. Знают об этом трое.
    - key: unpaid
      name: The Unpaid // Голый полк
      aim: To collect six years’ pay, from anyone // Получить жалованье за шесть лет, всё равно с кого
      text: The army’s best regiment, in rags. It obeys no orders, but still holds its stretch of the line. // Лучший полк войска, одетый в лохмотья. Приказов не слушает, но свой участок держит.
      secret: The Rift has offered to pay in full. The colonel has until the first snow to answer. // Разлом предложил погасить долг целиком. Полковник обещал ответить до первого снега.
    - key: comforters
      name: The Comforters // Утешители
      aim: To leave nobody on the border with anyone to avenge // Чтобы на рубеже не осталось никого, кому есть за кого мстить
      text: Gentle wanderers who come after every raid, and take grief away for nothing. // Кроткие странники. Появляются после каждого набега и даром избавляют от горя.
      secret: New demons are made of the grief that they gather. Most of the brethren do not know it. // Из собранного горя в Разломе делают новых демонов. Рядовые братья об этом не знают.
