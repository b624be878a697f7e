import { fold } from '@wording/base/fold'

/** Pairs each listed thing with the held one of its name, if there is one; namesakes go in order. */
export function alignByName<Held extends { name: string }, Listed extends { name: string }>(
  held: Held[],
  listed: Listed[],
  kindOf: (thing: Held | Listed) => string = () => '',
): { pairs: [Held | undefined, Listed][]; unlisted: Held[] } {
  const keyOf = (thing: Held | Listed) => `${kindOf(thing)} ${fold(thing.name)}`
  const waiting = Map.groupBy(held, keyOf)
  const pairs = listed.map((thing): [Held | undefined, Listed] => [
    waiting.get(keyOf(thing))?.shift(),
    thing,
  ])
  return { pairs, unlisted: [...waiting.values()].flat() }
}
