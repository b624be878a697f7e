import type { Texts } from '@api/base/prose'
import { NO_REWARD } from '@api/play/reward'
import type { AcceptedEntry } from '@api/story/stock'
import type { MapView } from '@api/world/map'
import { block, paragraph, reference } from '@formats/document/tree'
import { addProse } from '@main/base/prose/handlers'
import type { Context } from '@main/engine/context'
import { createFaction } from '@main/play/atlas/factions'
import { createPerson, editPerson } from '@main/play/atlas/people'
import { createQuest } from '@main/play/atlas/quests'
import { createRumour } from '@main/play/atlas/rumours'
import { addRoom, addWay } from '@main/play/room/building'
import { factions, foes, people, places } from '@main/store/schema'
import { createPlace } from '@main/world/place/handlers'
import { DAY } from '@rules/calendar/time'
import { Directory } from '@rules/stocking/blanks'
import { clipped } from '@rules/stocking/card'
import { DRAFT_LIMITS } from '@rules/stocking/draft'

type Of<Kind extends AcceptedEntry['kind']> = Extract<AcceptedEntry, { kind: Kind }>

/** Turns the entries of a draft into records of the atlas. */
export class Settling {
  /** The id that each entry was given, by its key. */
  readonly ids = new Map<string, string>()
  private readonly directory: Directory

  constructor(
    private readonly context: Context,
    private readonly map: MapView,
    private readonly entries: AcceptedEntry[],
  ) {
    const named = new Set(entries.flatMap(({ cast }) => Object.values(cast)))
    const own = [...named].flatMap((key) => {
      const thing = context.rows.find(places, key) ?? context.rows.find(factions, key)
      return thing ? { ...thing, key } : []
    })
    for (const { key } of own) this.ids.set(key, key)
    this.directory = new Directory(map.layout, [...own, ...entries])
  }

  /** Each kind comes after those that its fields name, and texts, which name any, come last. */
  settle(): void {
    for (const each of this.all('faction')) this.ids.set(each.key, this.faction(each))
    for (const each of this.all('place')) this.ids.set(each.key, this.place(each))
    for (const each of this.all('person')) this.ids.set(each.key, this.person(each))
    for (const each of this.all('quest')) this.ids.set(each.key, this.quest(each))
    for (const each of this.all('rumour')) this.ids.set(each.key, this.rumour(each))
    for (const each of this.all('person')) this.tie(each)
    for (const each of this.entries) {
      addProse(this.context.rows, this.ids.get(each.key) ?? '', this.textsOf(each))
    }
  }

  private all<Kind extends AcceptedEntry['kind']>(kind: Kind): Of<Kind>[] {
    return this.entries.filter((entry): entry is Of<Kind> => entry.kind === kind)
  }

  /** An id that names nothing is refused by whatever is given it. */
  private idOf(key: string | undefined): string | null {
    return key === undefined ? null : (this.ids.get(key) ?? key)
  }

  private fill(entry: AcceptedEntry, text: string, limit: number = DRAFT_LIMITS.text): string {
    return clipped(this.directory.fill(text, entry), limit)
  }

  private hasFoe(id: string | null): boolean {
    return this.context.rows.find(foes, id ?? '') !== undefined
  }

  private faction(entry: Of<'faction'>): string {
    return createFaction(this.context, { name: entry.name, aim: entry.aim }, entry.key).id
  }

  private place(entry: Of<'place'>): string {
    const { context } = this
    const { key, name, hex, sign: glyph, sort, cast } = entry
    const { id } = createPlace(
      context,
      {
        mapId: this.map.id,
        hex,
        name,
        glyph,
        // A lair is found by a rumour, or by riding into it.
        renown: sort === 'lair' ? 'hidden' : 'withHex',
        safe: sort === 'settlement',
        factionId: this.idOf(cast.faction),
      },
      key,
    )
    const roomIds: string[] = []
    for (const { ways, ...room } of entry.rooms) {
      const fields = {
        ...room,
        name: this.fill(entry, room.name, DRAFT_LIMITS.name),
        text: this.fill(entry, room.text),
        secret: this.fill(entry, room.secret),
        foes: room.foes.filter(({ foeId }) => this.hasFoe(foeId)),
        reward: { ...NO_REWARD, ...room.reward },
      }
      const roomId = addRoom(context, id, fields, `${key}/${roomIds.length}`)
      for (const { from, check } of ways) addWay(context, roomIds[from] ?? '', roomId, check)
      roomIds.push(roomId)
    }
    return id
  }

  private person({ key, name, role, attitude, foeId, cast }: Of<'person'>): string {
    const home = this.directory.get(cast.home)
    const fields = {
      name,
      role,
      attitude,
      foeId: this.hasFoe(foeId) ? foeId : null,
      placeId: this.idOf(cast.home),
      // Villagers only live on a faction's land, but a place's own dweller serves it.
      factionId: home?.cast?.person === key ? this.idOf(home.cast.faction) : null,
    }
    return createPerson(this.context, fields, key).id
  }

  /** A tie says what its holder is to the other, so it is the neighbour who holds it. */
  private tie({ key, tie: label, cast }: Of<'person'>): void {
    const [id, toId] = [this.idOf(cast.other), this.idOf(key)]
    if (!id || !toId) return
    const ties = [...this.context.rows.get(people, id).ties, { toId, label }]
    editPerson(this.context, { id, changes: { ties } })
  }

  private quest(entry: Of<'quest'>): string {
    const { key, days, reward, cast } = entry
    const fields = {
      name: this.fill(entry, entry.name, DRAFT_LIMITS.name),
      goal: this.fill(entry, entry.goal),
      giverId: this.idOf(cast.giver),
      targetId: this.idOf(cast.place),
      term: days && days * DAY,
      reward: { ...NO_REWARD, ...reward },
    }
    return createQuest(this.context, fields, key).id
  }

  private rumour(entry: Of<'rumour'>): string {
    const { key, truth, cast } = entry
    const fields = {
      name: this.fill(entry, entry.name, DRAFT_LIMITS.rumour),
      truth,
      targetId: this.idOf(cast.place),
      placeId: this.idOf(cast.home),
    }
    return createRumour(this.context, fields, key).id
  }

  /** In a public text names are plain words, since the players may not know what they stand for. */
  private textsOf(entry: AcceptedEntry): Texts {
    const secrets = [entry.secret, entry.kind === 'person' ? entry.motive : ''].filter(Boolean)
    const paragraphs = secrets.map((secret) =>
      paragraph(
        ...this.directory.stretchesOf(secret, entry).map(({ text, key }) => {
          const id = key !== entry.key && this.idOf(key)
          return id ? reference(id, text) : text
        }),
      ),
    )
    return {
      public: this.fill(entry, entry.text),
      secret: paragraphs.length > 0 ? block('doc', paragraphs) : '',
    }
  }
}
