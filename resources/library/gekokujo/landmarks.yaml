landmarks:
  name: Landmarks // Приметные места
  for: landmarks
  rows:
    - name: The Helmet Tree // Дерево шлемов
      on: plains fields forest
      sign: grave
      text: Hundreds of helmets hang on an oak. <person> oils them against the rust. // На дубе висят сотни шлемов. <person> смазывает их от ржавчины.
      secret: A helmet rings when its owner’s killer passes below. // Шлем звенит, когда под ним проходит убийца хозяина.
      dweller: keeper of the tree {f} // хранительница дерева {ж}
      dwellerSecret: Never walks under the lowest bough. // Никогда не проходит под нижней веткой.
      attitude: wary
      rumour: No murderer can pass the oak <way> in silence. // Мимо дуба <way> убийце тихо не пройти.
