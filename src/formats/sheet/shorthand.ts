/** A letter or two name a score only where the whole set of them is there, in this order. */
const SETS = [
  ['Сила', 'Ловкость', 'Выносливость', 'Интеллект', 'Мудрость', 'Харизма'],
  ['Огонь', 'Вода', 'Дерево', 'Металл', 'Земля'],
]
const initialsOf = (words: string[]) => words.map((word) => word.charAt(0).toUpperCase()).join('')

/** Spells out `О3 В3 Д2 М2 З2`, `С/Л/В/И/М/Х: 4/8/5/5/7/3` and `Интеллект/Рефлексы 2`. */
export function spelledOut(given: string): string {
  // `8/14/12 (сил/лов/вын)`
  const line = given.replace(/^(\d+(?: ?\/ ?\d+){2,9}) \(([\p{L} /]+)\)$/u, '$2 $1')
  const words = line.match(/\p{L}+/gu) ?? []
  const isShort = words.every((word) => word.length <= 2)
  const set = SETS.find((each) => isShort && initialsOf(each) === initialsOf(words))
  let at = 0
  return set
    ? line.replace(/\p{L}+/gu, () => `${set[at++]} `)
    : line.replace(/^(\p{L}[\p{L} ]{3,20}\/[\p{L} ]{4,20}[:–— -]{1,3})(\d+)$/u, '$1$2/$2')
}
