import { LIMITS } from '@api/base/fields'
import type { Bid, Means } from '@api/gekokujo/auto-battle'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import {
  WEIGHTS,
  type FreeRoll,
  type Guess,
  type Intent,
  type Mention,
  type PlayerMove,
} from '@main/engine/intent'
import { chronicle, encounters, fights } from '@main/store/schema'
import { countOf } from '@main/story/inbox/dealing'
import { repeated, turnOf, usesAmong } from '@main/story/inbox/uses'
import { ATTACK, weightIf, weightOf } from '@main/story/inbox/weighing'
import { hpPrice } from '@rules/gekokujo/auto-battle'
import { isWeapon } from '@rules/gekokujo/item'
import { describeBid } from '@wording/gekokujo/describe'
import { INTENT_PHRASES } from '@wording/gekokujo/intent'
import { encounterName } from '@wording/world/event'
import { battleOf, type Battle } from '../auto-battle/battle'
import { meansOf } from '../auto-battle/means'
import { viewFighter } from '../auto-battle/view'
import { fightersIn } from '../auto-battle/terms'
import { loadHero, type LoadedHero } from '../sheet/heroes'

const FOR_BATTLE =
  /(?<!\p{L})(?:(?:авто)?бо[йяюе](?!\p{L})|вклад|бр(?!\p{L})|уров|battle|fight|offer|level)/u
const HP_SAID = /(\d{1,4}) ?(?:оз|хп|хит|здоров|hp|hit)/u
/** How players offer what has no name on the sheet. */
const PLAIN_BIDS: [Bid, RegExp][] = [
  [
    { kind: 'hp', helpers: [] },
    /(?<!\p{L})(?:(?:за|рас|о)?пла[чт]\p{L}*|отда\p{L}+|трачу|жертвую|pay\p{L}*|spend\p{L}*)(?: [\p{L}\d]+){0,3} (?:оз|хп|хит\p{L}*|здоровь\p{L}+|кровью|hp|hit points|blood)(?!\p{L})/u,
  ],
  [{ kind: 'mythic' }, /(?<!\p{L})(?:мифи[кч]\p{L}*|mythic)/u],
  [{ kind: 'pass' }, /(?<!\p{L})(?:пас|пасую|пропускаю (?:ход|бой)|i pass)(?!\p{L})(?! \p{L})/u],
]

/** What a post may offer in the auto-battle that its hero is in. */
export class Offers {
  private readonly say

  static in(view: View, move: PlayerMove): Offers | undefined {
    const hero = loadHero(view, move.heroId)
    const battle = view.rows
      .list(encounters, { open: true, groupId: hero.groupId, kind: 'fight', isParty: true })
      .filter(({ id, rating }) => rating !== null && !view.rows.find(fights, id))
      .map(({ id }) => battleOf(view, id))
      .find(({ ledger }) => !ledger.won)
    return battle && new Offers(view, move, hero, battle)
  }

  private constructor(
    private readonly view: View,
    private readonly move: PlayerMove,
    private readonly hero: LoadedHero,
    private readonly battle: Battle,
  ) {
    this.say = move.translator.using(INTENT_PHRASES)
  }

  /** A post that was pasted before the encounter arose is no answer to it. */
  get isAnswered(): boolean {
    const [opening] = this.view.rows.list(
      chronicle,
      { encounterId: this.battle.encounter.id },
      { limit: 1 },
    )
    return !opening || !this.move.cameBefore(opening)
  }

  forRoll(roll: FreeRoll): Guess[] {
    const { view, battle, hero } = this
    const terms = { ...battle.terms, fighters: fightersIn(view, battle.encounter) }
    const { bonus } = viewFighter(view, { ...battle, terms }, hero.id)
    const isMeant = roll.words.saying(FOR_BATTLE) ?? roll.words.saying(ATTACK)
    const isItsBonus = roll.bonus !== 0 && roll.bonus === bonus.value
    const isOfWeapon = hero.items.some((item) => isWeapon(item) && roll.words.hinting(item.name))
    // A comment that says nothing of the fight may well be about something else.
    const byWords = isMeant
      ? WEIGHTS.awaited + WEIGHTS.comment
      : isOfWeapon
        ? WEIGHTS.comment
        : roll.comment && !isItsBonus
          ? WEIGHTS.doubt
          : WEIGHTS.awaited
    const score = byWords + weightIf(isItsBonus, WEIGHTS.figure)
    return [{ ...this.offer({ kind: 'roll' }, ''), score, rolls: { roll } }]
  }

  named(isFree: (mention: Mention) => boolean): Intent[] {
    const { move } = this
    const all = meansOf(this.hero, rulesOf(this.view), this.battle.terms.rules)
    const isCarried = ({ kind, left }: Means) => kind === 'consumable' && left > 0
    const things = usesAmong(move, all, isCarried, isFree).map(({ things: some, ...use }) => {
      const held = some.filter(({ left }) => left > 0)
      const offers = (held.length > 0 ? held : some).map((each) => this.spending(each))
      return { ...use, id: some[0]?.bid.id ?? '', offers }
    })
    const plain = PLAIN_BIDS.flatMap(([bid, pattern]) => {
      const mention = move.words.saying(pattern)
      if (!mention) return []
      const { times, warning } = this.unitsOf(bid, mention)
      const offers = [{ ...this.offer(bid, ''), warning }]
      return repeated([{ mention, score: weightOf(mention), id: bid.kind, offers }], () => times)
    })
    const spare = [
      ...all.filter(({ left }) => left > 0).map((each) => this.spending(each)),
      ...PLAIN_BIDS.map(([bid]) => this.offer(bid, '')),
    ]
    const intents = [...things, ...plain].map(({ mention, score, id, offers }) => {
      const thing = turnOf(id, mention)
      const others = spare.filter(({ key }) => !offers.some((offer) => offer.key === key))
      const guesses = [
        ...offers.flatMap((offer) => this.asSaid({ ...offer, score }, mention)),
        ...others,
      ]
      return { id: thing, guesses: guesses.map((guess) => ({ ...guess, thing, askedBy: mention })) }
    })
    // With nothing named, the GM can still say what the post offers.
    const byHand = { id: 'offer', guesses: spare.map((guess) => ({ ...guess, thing: 'offer' })) }
    return (intents.length > 0 ? intents : [byHand]).filter(({ id }) => !move.isDone(id))
  }

  /** How many units of rating «плачу 24 ОЗ» or «два мифических заряда» pays. */
  private unitsOf({ kind }: Bid, mention: Mention): { times: number; warning?: string } {
    if (kind !== 'hp') return { times: kind === 'pass' ? 1 : (countOf(mention) ?? 1) }
    const wanted = hpPrice(this.battle.terms.rating)
    const found = Number(HP_SAID.exec(mention.text + mention.after)?.[1] ?? wanted)
    return found > 0 && found % wanted === 0
      ? { times: found / wanted }
      : { times: 1, warning: this.say('otherPrice', { found, wanted }) }
  }

  private asSaid(offer: Guess, mention: Mention): Guess[] {
    const said = { ...offer, mentions: [mention] }
    if (!mention.isConditional) return [said]
    const held: Guess = {
      ...said,
      key: `${offer.key}/held`,
      title: this.say('held', { offer: offer.title }),
      order(dial) {
        const order = offer.order(dial)
        return order.name === 'autoBattle.offer'
          ? { ...order, input: { ...order.input, conditional: true } }
          : order
      },
    }
    return [held, said]
  }

  private spending({ bid, name, worth, left, kind, level }: Means): Guess {
    const { say } = this
    const dial = { label: say('worth'), value: 1, min: 0, max: LIMITS.level, step: 0.5 }
    const isLast = left === 1
    return {
      ...this.offer(bid, name),
      ...(worth === null && {
        dial,
        order: (given) => this.offer({ ...bid, worth: given }, name).order(0),
      }),
      notes: () => [
        left > 0 &&
          (isLast
            ? say(kind === 'spell' ? 'lastCast' : 'lastOne', { level: level ?? 0 })
            : say('left', { n: left - 1 })),
      ],
    }
  }

  private offer(bid: Bid, name: string): Guess {
    const [{ translator }, { id: encounterId, title }] = [this.move, this.battle.encounter]
    return {
      key: `offer/${'id' in bid ? bid.id : bid.kind}`,
      title: this.say('offer', {
        fight: encounterName(translator, title, 'fight'),
        bid: describeBid(translator, bid, name),
      }),
      score: 0,
      encounterId,
      order: () => ({
        name: 'autoBattle.offer',
        input: { encounterId, heroId: this.hero.id, bid },
      }),
    }
  }
}
