interface Carrier {
  name: string
  items: readonly { id: string; name: string; quantity: number }[]
}

const RATIONS = /(?<!\p{L})(rations?(?!\p{L})|рацион(?!ал)|па[её]к|пайк)/iu
const MIXTURE = /(?<!\p{L})(purifying mixture|очищающ\p{L}+ микстур)/iu

const packed = (heroes: readonly Carrier[], pattern: RegExp) =>
  heroes.flatMap(({ name: hero, items }) =>
    items
      .filter(({ name, quantity }) => quantity > 0 && pattern.test(name))
      .map(({ id, name, quantity }) => ({ id, label: `${hero} — ${name} × ${quantity}` })),
  )

/** A player's sheet often lists rations among its things, where no rest looks for them. */
export const packedStores = (heroes: readonly Carrier[]) => ({
  rations: packed(heroes, RATIONS),
  mixture: packed(heroes, MIXTURE),
})
