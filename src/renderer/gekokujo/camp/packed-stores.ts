interface Carrier {
  name: string
  items: readonly { name: string; quantity: number }[]
}

const STORES =
  /(?<!\p{L})(rations?(?!\p{L})|purifying mixture|рацион(?!ал)|па[её]к|пайк|очищающ\p{L}+ микстур)/iu

/** A player's sheet often lists rations among its things, where no rest looks for them. */
export const packedStores = (heroes: readonly Carrier[]): string[] =>
  heroes.flatMap(({ name: hero, items }) =>
    items
      .filter(({ name, quantity }) => quantity > 0 && STORES.test(name))
      .map(({ name, quantity }) => `${hero} — ${name} × ${quantity}`),
  )
