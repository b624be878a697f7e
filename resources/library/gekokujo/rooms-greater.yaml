vow-rooms:
  name: 'Rooms: the Hall of Vows // Помещения: Палата обетов'
  rows:
    - name: Low door // Низкая дверь
      entrance: true
      text: 'It can be entered only on hands and knees. Above it is cut “Until one comes who needs it more.” // Войти можно только на четвереньках. Над притолокой высечено: «Пока не придёт тот, кому нужнее».'
    - name: Gallery of claimants // Галерея соискателей
      text: Seven skeletons in splendid arms are neatly laid out, each under his own last words. All begin with “I am”. // Семь скелетов в богатом оружии уложены в ряд, над каждым его последние слова. Все начинаются с «я».
      treasure: '[gear]'
    - name: Stair of honour // Почётная лестница
      text: A broad stair has a carpet. A narrow one beside it has a mop. // На широкой лестнице ковёр. На узкой, рядом, стоит швабра.
      secret: The servants’ stair is safe. // Чёрная лестница безопасна.
      trap: Blades under the carpet // Лезвия под ковром
      check: Perception 18 // Восприятие 18
      damage: 3d6
    - name: Refectory // Трапезная
      text: A suit of armour pours wine through its visor, as it has every day. It points to the bench. // Доспех, как заведено, льёт вино себе в забрало. Он указывает на лавку.
      secret: It has vowed to fight anyone who refuses to drink with it. // Его обет — биться с каждым, кто откажется с ним выпить.
      foes: hollow-armour
      rating: 5
    - name: Vigil cell // Келья бдения
      text: 'At the height of a kneeling man, the wall is scratched all over with “I don’t want to die”, in many hands. // На высоте коленопреклонённого вся стена исцарапана разными почерками: «Не хочу умирать».'
      secret: The signatures are those of the knights themselves. // Подписи принадлежат самим рыцарям.
    - name: The founder’s tomb // Гробница основателя
      hidden: Perception 18 // Восприятие 18
      text: The effigy shows a cook, hiding behind the lid of a pot. // На надгробии повар, который прикрывается крышкой от котла.
      coins: 5d6*10
      xp: 10

comfort-rooms:
  name: 'Rooms: the House of Comfort // Помещения: Дом утешения'
  rows:
    - name: Front room // Сени
      entrance: true
      text: Black kerchiefs hang on the pegs, hundreds of them. Nobody has come back for one. // На гвоздях висят чёрные платки, сотни. Ни за одним не вернулись.
    - name: Tea room // Чайная
      text: It is warm, and the steam smells of your own childhood. // Тепло. Пар пахнет вашим собственным детством.
      secret: Whoever fails also forgets one dead friend, until their bottle is broken. // Кто не устоит, забудет одного умершего друга, пока не разобьёт свою склянку.
      trap: Sweet steam // Сладкий пар
      check: Willpower 18 // Воля 18
      damage: 2d8
    - name: Nursery // Детская
      text: A dozen well-fed children play very quietly. // Дюжина сытых детей играет очень тихо.
      secret: They looked like their dead fathers, so their mothers forgot them too. // Они были похожи на погибших отцов, и матери забыли их заодно.
    - name: Bottle cellar // Погреб со склянками
      text: 'The racks murmur. Each bottle has two names on it, one living and one dead. // Полки тихо всхлипывают. На каждой склянке два имени: живого и мёртвого.'
      secret: One, the oldest, is the elder’s own. If it is broken before her, she gives up. // Самая старая принадлежит хозяйке дома. Если разбить эту склянку при ней, она сдастся.
      foes: comforter x4
      rating: 4
    - name: Coach house // Каретный сарай
      text: Crates are being packed in straw. The carter has the face of someone you buried. // Ящики перекладывают соломой. У возчика лицо человека, которого вы похоронили.
      foes: face-thief
      rating: 6
    - name: Room of keepsakes // Чулан с памятками
      hidden: Perception 19 // Восприятие 19
      text: Rings, medals and locks of hair are sorted into sieves. // Кольца, медали и пряди волос разложены по решетам.
      coins: 6d6*10
      treasure: '[gear]'

lock-rooms:
  name: 'Rooms: the Seventh Lock // Помещения: Седьмой шлюз'
  rows:
    - name: Towpath // Бечевник
      entrance: true
      text: Hoofprints lead to a plank over the water, and none lead back. A bell hangs by it. // Коровьи следы ведут к мосткам и обратно не идут. У мостков висит колокол.
      secret: The bell brings the fish to the plank, where it waits for ten minutes. // На звон сом приплывает к мосткам и ждёт там десять минут.
    - name: Haulers’ shed // Бурлацкий навес
      text: A gang of drowned men strain at a rope. Their barge has long been on the bottom. // Артель утопленников налегает на бечеву. Их баржа давно на дне.
      secret: Tied to the fish, and given a song, they would haul it ashore. // Если зацепить бечеву за сома и запеть, они вытащат его на берег.
      foes: drowned x6
      rating: 4
    - name: Top of the gates // Верх ворот
      text: The walkway is one plank wide, and green. // Мостик в одну доску, и та зелёная.
      trap: Slimy plank // Склизкая доска
      check: Acrobatics 17 // Акробатика 17
      damage: 3d6
    - name: Winch house // Лебёдочная
      text: The sluice wheel is locked with a new chain. From the window you can see haystacks downstream. // Колесо затвора заперто новой цепью. Из окна видны стога ниже по течению.
      secret: Draining takes an hour, and leaves the fish one action a round. Let out over three days, the water harms no one. // За час вода сойдёт, и у сома останется одно действие в раунд. Если спускать её три дня, луга уцелеют.
    - name: The tilted barge // Баржа на боку
      text: The grain in the hold has sprouted. A tail has stove in the cabin. // Зерно в трюме проросло. Каюта проломлена хвостом.
      treasure: '[supplies]'
    - name: Dry culvert // Сухой водовод
      hidden: Perception 18 // Восприятие 18
      text: A huge empty tub stands on runners, with the Company’s brand on it. // На полозьях стоит огромная пустая кадка с клеймом Компании.
      secret: 'Its label reads “Fry, one. Do not overfeed.” Any court would take it as proof. // На ярлыке: «Малёк, 1 шт. Не перекармливать». Такую улику примет любой суд.'
      xp: 20

barrow-rooms:
  name: 'Rooms: the Marshal’s Barrow // Помещения: Ставка под курганом'
  rows:
    - name: Picket // Пикет
      entrance: true
      text: A skull under a helmet asks for the password. It is written on its own cuff. // Череп под шлемом спрашивает пароль. Пароль записан у него же на обшлаге.
      secret: The word is “Crossing”. With it, the dead take the party for couriers. // Слово — «Переправа». Назвавших его мертвецы считают гонцами.
    - name: Horse lines // Коновязь
      text: Among the bones of horses stands a captured demon, still tethered. // Среди конских костяков стоит на привязи пленный демон.
      secret: It saw the army drown, and will tell the marshal so unless it is freed or killed. // Он видел, как тонуло войско, и крикнет об этом воеводе, если его не отпустить и не убить.
      foes: rift-lancer
      rating: 8
    - name: Stakes // Рогатки
      text: The passage narrows between rows of earth-filled baskets. // Ход сужается между рядами корзин с землёй.
      trap: Pit with stakes // Волчья яма
      check: Perception 21 // Восприятие 21
      damage: 4d8
    - name: Clerks’ tent // Писарская
      text: 'Sixty years of orders lie in stacks, each one “Hold”. // Стопками лежат приказы за шестьдесят лет. В каждом одно слово: «Держаться».'
      secret: There are blank forms and a seal here. A forged dispatch gives +5 to deceive the marshal. // Здесь есть чистые бланки и печать. Поддельное донесение даёт +5 к попытке обмануть воеводу.
    - name: Colour guard // Знамённый караул
      text: Three suits of armour stand round a bare staff. // Три доспеха стоят вокруг голого древка.
      secret: They attack whoever does not salute. // Нападают на того, кто не отдал честь.
      foes: hollow-armour x3
      rating: 9
    - name: Buried war chest // Зарытая казна
      hidden: Perception 22 // Восприятие 22
      text: 'A note lies on the chest: “For the widows.” The addresses follow. // На сундуке записка: «Вдовам». Дальше идут адреса.'
      coins: 600

manor-rooms:
  name: 'Rooms: the Wedding Manor // Помещения: Свадебная усадьба'
  rows:
    - name: Front steps // Парадное крыльцо
      entrance: true
      text: A footman asks whose side you are on, and what you have brought. // Лакей спрашивает, с чьей вы стороны и что дарите.
      secret: Those who give a present are guests, and safe until they draw a weapon or eat. // Кто вручил подарок, тот гость. Его не тронут, пока он не обнажит оружия и ничего не съест.
    - name: Banquet // Пиршественный стол
      text: The guests are chewing with tears in their eyes. Some are dressed in their grandfathers’ fashion. // Гости жуют со слезами на глазах. Некоторые одеты по дедовской моде.
      trap: The smell of the roast // Запах жаркого
      check: Willpower 23 // Воля 23
      damage: 5d6
    - name: Portrait gallery // Портретная
      text: Nineteen brides follow you with their eyes. All are shaping one short word. // Девятнадцать невест провожают вас глазами. Губы у всех сложены в одно короткое слово.
      secret: The word is “no”; each said it only twice. Cut from their frames, they come alive when he dies. // Это слово «нет», и каждая сказала его лишь дважды. Если вырезать их из рам, с его смертью они оживут.
    - name: Groomsmen’s room // Комната дружек
      text: Three dandies are trying on faces before a mirror. One has yours already. // Трое щёголей примеряют перед зеркалом лица. На одном уже ваше.
      foes: face-thief x3
      rating: 9
    - name: Room of presents // Комната подарков
      text: Twenty years of gifts are still wrapped. A notary is listing them. // Подарки за двадцать лет так и не развёрнуты. Их описывает стряпчий.
      foes: toll-fiend x2
      rating: 7
      treasure: '[rarities]'
    - name: The deed box // Тайник с рядной записью
      hidden: Perception 24 // Восприятие 24
      text: The marriage contract bears the thumbprints of every village elder. // Под брачным договором отпечатки пальцев всех окрестных старост.
      secret: If the groom himself calls off the wedding, the district keeps its protection for ever. // Если жених откажется от свадьбы сам, защита останется за округой навсегда.
      xp: 30

beacon-rooms:
  name: 'Rooms: the Last Beacon // Помещения: Последний маяк'
  rows:
    - name: The glazed field // Спёкшееся поле
      entrance: true
      text: For a bowshot round the tower, the earth is glass. The beam passes at every fortieth breath. // На выстрел вокруг башни земля спеклась в стекло. Луч проходит раз в сорок вдохов.
      trap: The beam // Луч
      check: Stealth 24 // Скрытность 24
      damage: 6d6
    - name: Guardroom // Караульня
      text: Brothers in smoked glasses are eating in silence. One has not touched his bowl. // Братья в закопчённых очках молча едят. Один к миске не притронулся.
      secret: He comes from the burnt village, and changes sides if it is named. // Он родом из сожжённой деревни и перейдёт к отряду, если о ней заговорить.
      foes: lantern-brother x6
      rating: 9
    - name: Map room // Зал с картой
      text: Black pins mark the demons. They have been moved to match the tithe book. // Чёрными булавками отмечены демоны. Булавки переставлены по десятинной книге.
      secret: A real horde, two days off, has no pin at all. // Настоящая орда в двух днях пути не отмечена вовсе.
      xp: 30
    - name: Speaking tube // Переговорная
      text: Two examiners read bearings into a brass horn, in gentle voices. // Два дознавателя ласково диктуют в медный раструб, куда светить.
      secret: The angel believes whatever is said into the horn. // Ангел верит всему, что сказано в раструб.
      foes: examiner x2
      rating: 11
    - name: Chain well // Цепной колодец
      text: A chain runs down the whole height of the tower. Its end is fastened to nothing. // Через всю башню свисает цепь. Её конец ни к чему не прикреплён.
      secret: The angel could leave at any time. It stays because it believes that it is needed. // Ангел может уйти в любую минуту. Он остаётся, потому что верит, что нужен.
    - name: Reliquary // Ковчежная
      hidden: Perception 26 // Восприятие 26
      text: Two eyes lie in a casket, and are quite unharmed. // В ларце лежат два глаза, совершенно целые.
      secret: It was not the Rift that blinded it. With its eyes back, the angel judges the Order, and keeps the light itself. // Ослепил его не Разлом. Получив глаза, ангел осудит Орден и станет светить сам.
      treasure: '[rarities]'
