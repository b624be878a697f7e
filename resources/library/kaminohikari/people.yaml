people:
  name: People // Люди
  for: people
  rows:
    - role: tea seller // торгов{ец|ка} чаем
      text: Pours one cup more than there are guests. // Наливает на одну чашку больше, чем гостей.
      secret: Sees who drinks it. // Видит, кто её пьёт.
    - role: old spearman // старый копейщик
      text: Wears a coat with the crest cut out. {m} // Носит накидку с вырезанным гербом. {м}
      secret: His lord is alive, and hides near by. // Его господин жив и прячется неподалёку.

motives:
  name: Motives // Побуждения
  for: motives
  rows:
    - text: Has pawned the family altar, and <other> holds the pledge. // Заложил{|а} семейный алтарь, а залог держит <other>.
      tie: creditor // кредитор
    - 'Dreams every night of one place: <place>. // Каждую ночь видит во сне одно и то же место: <place>.'

factions:
  name: Factions // Силы
  for: factions
  rows:
    - key: carriers
      name: The Carriers’ House // Дом носильщиков
      aim: To own every load on the road // Прибрать к рукам всю кладь на дороге
      text: Its men wear blue, and never rest. // Его люди ходят в синем и никогда не отдыхают.
      secret: Its contracts do not end with death. // Его договоры не кончаются со смертью.
