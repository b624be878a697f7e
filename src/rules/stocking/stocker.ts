import { range } from '../arithmetic'
import { distance, type Hex } from '../hex/grid'
import { Directory } from './blanks'
import { Chance, leastBy } from './chance'
import { Deck, Hand } from './deck'
import {
  canReroll,
  heldIn,
  isAbout,
  isDweller,
  ofKind,
  placeKeyOf,
  without,
  type DraftPerson,
  type DraftPlace,
  type Entry,
  type Sort,
} from './draft'
import { placesFor, type Density, type Ground, type Spot } from './ground'
import { drawQuest, drawRumour } from './leads'
import { drawPerson, renamed } from './people'
import { drawPlace } from './places'
import { assignSorts, scatter, settlementsAmong } from './spots'

/** A motive speaks of one of so many places that are nearest. */
const NEARBY = 4
const MOST_QUESTS_EACH = 2

interface Dealing {
  seed: string
  /** Whether a row may give a second place once all have given one. */
  mayRepeat?: boolean
}

interface Located {
  key: string
  hex: Hex
}

/** A draft at work. Each entry has dice of its own, from the seed and its key. */
class Stocker {
  readonly entries: Map<string, Entry>
  private readonly deck: Deck
  private readonly spots: Map<string, Spot>

  /** `seen` is all that must not be drawn again. */
  constructor(
    private readonly ground: Ground,
    private readonly dealing: Dealing,
    { kept, seen }: { kept: Entry[]; seen: Entry[] },
  ) {
    this.entries = new Map(kept.map((entry) => [entry.key, entry]))
    this.deck = new Deck(ground, seen)
    this.spots = new Map(ground.spots.map((spot) => [placeKeyOf(spot.hex), spot]))
  }

  get places(): DraftPlace[] {
    return ofKind(this.entries.values(), 'place')
  }

  /** The draft's settlements and the GM's own. */
  get homes(): Located[] {
    const own = this.ground.places.flatMap(({ id, hex, isSettlement }) =>
      isSettlement ? { key: id, hex } : [],
    )
    return [...this.places.filter(({ sort }) => sort === 'settlement'), ...own]
  }

  addPlace(hex: Hex, sort: Sort): void {
    const key = placeKeyOf(hex)
    const { mayRepeat } = this.dealing
    this.add(...drawPlace(this.handFor(key, key), hex, { sort, mayRepeat }))
  }

  addPeople(home: DraftPlace): void {
    const count = 1 + new Chance(`${this.dealing.seed}/${home.key}/people`).die(2)
    for (const nth of range(count)) this.addPerson(`${home.key}/person${nth}`, home)
  }

  addPerson(key: string, home: DraftPlace): void {
    if (this.entries.has(key)) return
    const hand = this.handFor(key, home.key)
    const wilds = this.places.filter(({ sort }) => sort !== 'settlement')
    const around = {
      other: hand.chance.pick(this.folk.filter(({ cast }) => cast.home === home.key))?.key,
      place: hand.chance.pick(this.byNearness(home, wilds).slice(0, NEARBY))?.key,
    }
    this.add(drawPerson(hand, { key, home: home.key }, around))
  }

  /** Every lair and site is talked of; of the other places, some. */
  addLeads(place: DraftPlace): void {
    const chance = new Chance(`${this.dealing.seed}/${place.key}/leads`)
    const isPerilous = place.sort === 'lair' || place.sort === 'site'
    if (isPerilous || !chance.oneIn(3)) this.addRumour(`${place.key}/rumour`, place, true)
    if (chance.oneIn(3)) this.addRumour(`${place.key}/lie`, place, false)
    const hasQuest = place.sort === 'site' ? !chance.oneIn(4) : chance.oneIn(2)
    if (hasQuest) this.addQuest(`${place.key}/quest`, place)
  }

  /** The truth is known next door, and the lie is told a little farther off. */
  addRumour(key: string, place: DraftPlace, truth: boolean, notAgain?: string): void {
    if (this.entries.has(key)) return
    const [nearest, next = nearest] = this.byNearness(place, this.homes)
    const home = (truth ? nearest : next)?.key
    const lead = { key, place, from: home ? { home } : {}, notAgain }
    this.add(drawRumour(this.handFor(key, place.key), lead, truth))
  }

  /** It is given in the nearest settlement in which someone is free to, by the least busy. */
  addQuest(key: string, place: DraftPlace, notAgain?: string): void {
    if (this.entries.has(key)) return
    const given = Map.groupBy(ofKind(this.entries.values(), 'quest'), ({ cast }) => cast.giver)
    const questsOf = (person: DraftPerson) => given.get(person.key)?.length ?? 0
    const free = Map.groupBy(
      this.folk.filter((each) => each.attitude !== 'hostile' && questsOf(each) < MOST_QUESTS_EACH),
      ({ cast }) => cast.home,
    )
    const home = this.byNearness(place, this.homes).find((each) => free.has(each.key))
    const hand = this.handFor(key, place.key)
    const giver = home && hand.chance.pick(leastBy(free.get(home.key) ?? [], questsOf))
    if (!giver) return
    this.add(drawQuest(hand, { key, place, from: { home: home.key, giver: giver.key }, notAgain }))
  }

  rename(dweller: DraftPerson): void {
    this.add(renamed(this.handFor(dweller.key, dweller.cast.home), dweller))
  }

  placeAt(key: string | undefined): DraftPlace | undefined {
    const entry = this.entries.get(key ?? '')
    return entry?.kind === 'place' ? entry : undefined
  }

  /** The people of the settlements, who are no part of any one place's story. */
  private get folk(): DraftPerson[] {
    return ofKind(this.entries.values(), 'person').filter((person) => !isDweller(person))
  }

  private add(...entries: (Entry | undefined)[]): void {
    for (const entry of entries) {
      if (entry && !this.entries.has(entry.key)) this.entries.set(entry.key, entry)
    }
  }

  private byNearness<Other extends Located>(to: Located, others: Other[]): Other[] {
    return others
      .filter(({ key }) => key !== to.key)
      .map((other) => ({ other, far: distance(this.ground.grid.layout, to.hex, other.hex) }))
      .sort((a, b) => a.far - b.far)
      .map(({ other }) => other)
  }

  private handFor(key: string, placeKey = ''): Hand {
    const spot = this.spots.get(placeKey) ?? { terrainId: null, danger: 1 }
    return new Hand(this.deck, `${this.dealing.seed}/${key}`, spot)
  }
}

export const directoryOf = ({ grid, places, factions }: Ground, entries: Entry[]): Directory =>
  new Directory(grid.layout, [
    ...[...places, ...factions].map((known) => ({ ...known, key: known.id })),
    ...entries,
  ])

/** The draft less what the campaign has since put out of date: a hex taken, a village deleted. */
export function upToDate(ground: Ground, entries: Entry[]): Entry[] {
  const free = new Set(ground.spots.map(({ hex }) => placeKeyOf(hex)))
  const directory = directoryOf(ground, entries)
  const gone = entries.flatMap(({ kind, key, cast }) => [
    ...(kind === 'place' && !free.has(key) ? [key] : []),
    ...Object.values(cast).filter((named) => !directory.get(named)),
  ])
  return gone.length > 0 ? without(entries, gone) : entries
}

export interface Order extends Dealing {
  density: Density
  /** An earlier draft, of which all that is locked stays. */
  earlier?: Entry[]
}

/** Drafts a region. It yields the share that is done, so that its caller can show that, or stop. */
export function* stocking(
  ground: Ground,
  { density, earlier = [], ...dealing }: Order,
): Generator<number, Entry[]> {
  const kept = heldIn(upToDate(ground, earlier))
  const stocker = new Stocker(ground, dealing, { kept, seen: kept })
  const { layout } = ground.grid
  const [count, held] = [placesFor(ground.spots.length, density), stocker.places]

  const taken = [...ground.places, ...held].map(({ hex }) => hex)
  const chance = new Chance(`${dealing.seed}/hexes`)
  const spots = scatter(chance, { layout, spots: ground.spots, taken }, count - held.length)
  const wanted = settlementsAmong(count) - held.filter(({ sort }) => sort === 'settlement').length
  const planned = assignSorts(
    { layout, spots, settled: stocker.homes.map(({ hex }) => hex) },
    wanted,
  )

  for (const [index, [{ hex }, sort]] of planned.entries()) {
    stocker.addPlace(hex, sort)
    yield index / planned.length / 2
  }
  const { places } = stocker
  for (const home of places.filter(({ sort }) => sort === 'settlement')) {
    stocker.addPeople(home)
    yield 1 / 2
  }
  for (const [index, place] of places.entries()) {
    stocker.addLeads(place)
    yield (1 + index / places.length) / 2
  }
  return [...stocker.entries.values()]
}

export function stock(ground: Ground, order: Order): Entry[] {
  const work = stocking(ground, order)
  let step = work.next()
  while (!step.done) step = work.next()
  return step.value
}

function drawAgain(stocker: Stocker, old: Entry): void {
  const place = stocker.placeAt(old.kind === 'person' ? old.cast.home : old.cast.place)
  if (old.kind === 'place') {
    stocker.addPlace(old.hex, old.sort)
    const made = stocker.placeAt(old.key)
    if (made) stocker.addLeads(made)
  } else if (old.kind === 'person' && isDweller(old)) stocker.rename(old)
  else if (place && old.kind === 'person') stocker.addPerson(old.key, place)
  else if (place && old.kind === 'rumour') stocker.addRumour(old.key, place, old.truth, old.name)
  else if (place && old.kind === 'quest') stocker.addQuest(old.key, place, old.name)
}

/**
 * Draws one entry anew, and with a place all that told of it. The rest stay as they are.
 * `undefined` if it is held, or if the tables have nothing to put in its stead.
 */
export function reroll(ground: Ground, entries: Entry[], key: string, dealing: Dealing) {
  const old = entries.find((entry) => entry.key === key)
  if (!old || !canReroll(entries, old)) return undefined
  const kept = entries.filter((entry) => entry !== old && !isAbout(entry, key))
  // Its rows count twice, so that it comes back only if there is no other.
  const stocker = new Stocker(ground, dealing, { kept, seen: [...entries, old] })
  drawAgain(stocker, old)
  const made = stocker.entries.get(key)
  if (!made || (made.name === old.name && made.cast.giver === old.cast.giver)) return undefined

  const order = new Set([...entries.map((entry) => entry.key), ...stocker.entries.keys()])
  return without(
    [...order].flatMap((each) => stocker.entries.get(each) ?? []),
    [],
  )
}
