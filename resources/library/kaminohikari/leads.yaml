rumours:
  name: Rumours // Слухи
  for: rumours
  rows:
    - text: 'There is a place <way> that porters go round, even at double pay: <place>. // Есть <way> место, которое носильщики обходят даже за двойную плату: <place>.'
      lie: <place>? Cleared last spring. You can sleep there. // <place>? Там ещё весной всех перебили. Можно ночевать.
    - text: 'A pedlar ran in from somewhere <way> without his pack. All he would say was: “<foe>!” // С дороги, что лежит <way>, прибежал разносчик без короба. Только и твердит: «<foe>!»'
      lie: <place>? Smugglers made it all up, to keep people away. // <place>? Это всё контрабандисты выдумали, чтобы туда не совались.
    - text: A dying pilgrim drew a map. It says “<place>”, and under that, “<treasure>”. // Паломник перед смертью начертил карту. На ней стоит «<place>», а ниже — «<treasure>».
      lie: <place>? There is nothing left to take there. My cousin looked. // <place>? Брать там давно нечего, мой свояк проверял.
    - text: 'The oracle was asked where our troubles come from. The brush wrote: “<place>”. // Гадателя спросили, откуда наши беды. Кисть вывела: «<place>».'
      lie: Whatever lives <way> sleeps all day. Go at noon, and fear nothing. The place? <place>. // <place> — это <way>. Тамошняя нечисть днём спит, так что в полдень бояться нечего.
    - text: 'The dogs all lie facing one way at night. There is only one thing <way>: <place>. // Собаки по ночам ложатся мордой в одну сторону. А <way> только и есть что <place>.'
      lie: <place>? A charm from our priest keeps you quite safe there. Ten coins. // <place>? С оберегом от нашего жреца вас там никто не тронет. Десять монет.
    - text: 'The children have a new counting rhyme, which nobody taught them. It ends: “<place>, <foe>, out goes you.” // У детей новая считалка, и никто их ей не учил. Кончается так: «<place>, <foe>, выходи вон».'
      lie: <place>? A general buried his war chest there, right by the way in. // <place>? Там один полководец зарыл войсковую казну, у самого входа.
    - text: 'An officer of Seals asked the road, and left his horse for a day. That was a month ago. He wanted this place: <place>. // Пристав Палаты печатей спросил дорогу и оставил лошадь на денёк. Тому уже месяц. А искал он вот что: <place>.'
      lie: <place>? Those who live there are afraid of salt. A pinch will do. // <place>? Тамошние боятся соли. Хватит и щепотки.
    - text: 'Hunters bring nothing from the land <way> now. They all blame one place: <place>. // Охотники теперь возвращаются из угодий <way> с пустыми руками. Причину называют одну: <place>.'
      lie: <place>? A holy hermit lives there, and heals all comers. // <place>? Там живёт святой отшельник и лечит всех даром.

quests:
  name: Quests // Задания
  for: quests
  rows:
    - text: <giver> will pay once this place <way> is safe to pass. // <giver> заплатит, когда мимо этого места <way> можно будет ездить без опаски.
      quest: 'A bounty: <place> // Награда: <place>'
      pay: 2d6*10
      xp: 1
      days: 14
    - text: A lad went to spend a night there for a bet. <giver> wants him back before his mother hears. // Парень на спор отправился туда ночевать. <giver> просит вернуть его, пока не узнала мать.
      quest: 'Gone on a dare: <place> // Ушёл на спор: <place>'
      pay: 3d6*10
      xp: 2
      days: 7
    - text: Take a painter there and back. He is making a scroll of horrors, and needs a quarter of an hour up close. // Сводить туда художника. Он пишет свиток ужасов, и ему нужно четверть часа вблизи.
      quest: 'From life: <place> // С натуры: <place>'
      pay: 2d6*10
      xp: 1
      days: 20
    - text: Paste an ofuda on the farthest wall. <giver> asks you not to read it. // Наклеить офуду на самую дальнюю стену. <giver> просит её не читать.
      quest: 'A fresh seal: <place> // Свежая печать: <place>'
      pay: 3d6*10
      xp: 2
      days: 10
    - text: Bring back a man who died there. He can be known by a copper ring, and may object. // Принести останки человека, который там погиб. Узнать его можно по медному кольцу; возможно, он будет против.
      quest: 'Bones for burial: <place> // Кости для погребения: <place>'
      pay: 2d6*10
      xp: 1
      days: 30
    - text: <giver> wants no blood. Learn what those who live there would take to leave people alone. // <giver> не хочет крови. Узнать, за какую цену тамошние обитатели оставят людей в покое.
      quest: 'Terms of peace: <place> // Мировая: <place>'
      pay: 4d6*10
      xp: 2
      days: 14
    - text: A rival has hired ronin to search the place. <giver> will pay for first sight of whatever is found. // Соперник нанял ронинов обыскать это место. <giver> заплатит за право раньше него взглянуть на находки.
      quest: 'Get there first: <place> // Успеть первыми: <place>'
      pay: 3d6*10
      xp: 2
      days: 5
    - text: <giver> once took a small box from there, and has had no luck since. Return it unopened. // <giver> хранит взятую оттуда шкатулку и с тех пор не знает удачи. Отнести её назад, не открывая.
      quest: 'Put it back: <place> // Вернуть на место: <place>'
      pay: 2d6*10
      xp: 1
      days: 10
