import { HISTORY_ERRORS } from '../history-errors'
import { TEXT_ERRORS } from '../text-errors'
import { PLAYER_ERRORS } from '../player-errors'
import { IMPORT_ERRORS } from '../import-errors'
import type { DiceMistake } from '@rules/dice/parse'
import type { OfferRefusal } from '@rules/gekokujo/auto-battle'

const DICE_ERRORS = {
  empty: 'Type a roll, such as 1d20+5.',
  tooLong: 'A roll may have at most 200 characters.',
  expectedValue: 'A number or a die should stand here.',
  expectedSides: 'The die needs its number of sides here.',
  expectedOperator: 'Only +, − or × can follow here.',
  unclosedBracket: 'This bracket is never closed.',
  noDice: 'Roll at least one die.',
  tooManyDice: 'A roll may have at most 1,000 dice.',
  noSides: 'A die has at least one side.',
  tooManySides: 'A die may have at most 1,000,000 sides.',
  endlessExplosion: 'A one-sided die would explode for ever.',
  badKeep: 'Keep at least one die, and no more than are rolled.',
  tooLarge: 'The result could pass a trillion, which is the limit.',
} satisfies Record<DiceMistake, string>

const OFFER_ERRORS = {
  alreadyWon: 'The fight is already paid for.',
  down: '{name} is down and can offer nothing more.',
  noRollsLeft: '{name} has made all three rolls.',
  techniqueWhenExhausted: '{name} is exhausted and cannot use techniques.',
  priceAboveHp: 'The price is more hit points than the payer has.',
  badSplit: 'Each payer is named once, and the helpers leave at least one hit point to pay.',
} satisfies Record<OfferRefusal, string>

export const prefixed = <Prefix extends string, Key extends string>(
  prefix: Prefix,
  texts: Record<Key, string>,
) =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [`${prefix}.${key}`, text]),
  ) as Record<`${Prefix}.${Key}`, string>

/** Every way in which a call can fail, with its English text. */
export const ERRORS = {
  internal: 'Something went wrong inside Stavka, and nothing was changed.',
  badRequest: 'This is not a request: {problem}',
  unknownName: 'There is no command or query named “{name}”.',
  invalidInput: 'That value cannot be used.',
  tooSmall: 'The value must be at least {limit}.',
  tooLarge: 'The value must be at most {limit}.',
  notFound: 'That is no longer in the campaign.',
  limitReached: 'A campaign can hold at most {limit} of these.',

  noCampaign: 'No campaign is open.',
  fileExists: '{file} already exists, and Stavka never overwrites a file.',
  fileMissing: '{file} was not found. It may have been moved or renamed.',
  fileForeign: '{file} is not a Stavka campaign.',
  fileNewer: '{file} was saved by a newer Stavka. Update the application to open it.',
  fileDamaged: '{file} is damaged and cannot be read.',
  fileDenied: '{file} cannot be written. Check the permissions of the file and its folder.',
  fileBusy: 'Another program is holding {file}. Try again in a moment.',
  fileOverwritten:
    'Another program has written a different version over {file}. Stavka will not write to it until it is opened again.',
  fileReplaced:
    'Another file has taken the place of {file}. Stavka will not write to it until it is opened again.',
  fileGone: '{file} was moved, renamed or deleted while it was open.',
  exportGarbled:
    'The letters in {file} were garbled as it was saved, as by “>” in PowerShell. Export it again with --out FILE.',
  parcelTooLarge:
    'These things come to more than {limit} MB, which is more than an import takes. Choose fewer maps at a time.',
  diskFull: 'The disk is full, so nothing was changed. Free some space and try again.',
  backupFailed:
    'No backup could be written to {folder}. Check that it can be reached and has room.',

  ...HISTORY_ERRORS,
  ...TEXT_ERRORS,
  ...PLAYER_ERRORS,
  notOwnEntry: 'Only your own entries can be rewritten. To change what happened, use the history.',
  sessionNotRunning: 'That session is not running.',

  needsRoll: 'Type the dice for {expression}.',
  badFace: 'A d{sides} cannot show {face}.',
  unusedDice: 'Dice were typed for “{key}”, but no roll used them all.',
  oddsTooLarge: 'This roll has too many outcomes to work out exactly.',
  ...prefixed('dice', DICE_ERRORS),
  ...prefixed('import', IMPORT_ERRORS),

  pictureFormat: 'The picture must be a PNG, JPEG or WebP file.',
  pictureBroken: 'The picture is damaged and cannot be read. Save it again from an image editor.',
  pictureTooLarge: 'The picture may be at most {limit} MB.',
  pictureTooWide:
    'The picture is {width} × {height} pixels. Scale it down to at most {limit} a side.',
  noPicture: 'The map has no picture. Choose one first.',
  badMarks:
    'Those two points do not fit their hexes. Point at two hexes far apart, and check their numbers.',

  offMap: 'That hex is outside the map.',
  mapInUse: 'Move every group off this map first.',
  mapSize: 'A map has from 1 to {limit} hexes a side.',
  cutsOff: '{name} stands on the part that would be cut off. Move it first.',
  sameMap: 'A place can lead only to another map.',
  typedTime: 'Journeys on this map take a typed time. Give the hours.',
  otherMap: 'That goal is on another map. Send the group through a linked place first.',
  noBase: 'The group has no base to return to. Give it one on its sheet.',
  followsItself: 'A group cannot follow itself or its own follower.',
  notTogether: 'The two groups must be in the same hex.',
  unlikeGroups: 'Only two groups of the same kind can join.',
  badSplit: 'Someone must go, and someone must stay.',
  nothingToAwait: 'Nothing is under way. Give an order, or let a set time pass.',
  noSuchDate: 'The calendar has no day {day} in month {month}. Change that date first.',
  tableLoop: 'A table cannot lead back to itself.',
  tableDie: 'A table’s roll may have at most {limit} different totals.',
  emptyTable: 'The table “{name}” has no row to give. Add one, or restore a used one.',
  notProposed: 'The event is already accepted. Edit it or cancel it instead.',
  notPlaced: 'Put the group on the map first.',
  unreachable:
    'There is no way to hex {hex}. Paint passable ground or a road, or place the group there.',
  alreadyThere: 'The group is already in that hex.',
  noRoute: 'Choose a destination first.',
  noHeroes: 'The party has no heroes. Add one first.',
  cannotWalk:
    '{name} carries over twice their capacity and cannot walk. Ride, or lighten the load.',
  groupHeld: 'An open encounter holds the group. Resolve it first.',
  groupResting: 'The group is in camp. Finish the rest or break camp first.',
  notResting: 'The group is not in camp.',
  partyOnly: 'Only the party can do this.',
  squadOnly: 'The party cannot do this.',

  notEnoughFood: 'There is not enough food: {short} short. Choose who goes without.',
  longRestOnly: 'Foraging and activities need a long rest.',
  noForager: 'The hero who was to feed {name} is not foraging.',
  notInGroup: '{name} is not with this group.',
  heroBusy: '{name} is already busy with other work.',
  heroHasPast: '{name} has taken part in a fight. Retire the hero, and the record stays whole.',
  notEnoughStores: 'There is only {held} of that in the stores.',

  encounterClosed: 'The encounter is closed. Reopen it first.',
  encounterOpen: 'The encounter is still open.',
  notAutoBattle: 'Only a fight of the party is an auto-battle.',
  hasOffers: 'The fight has offers in its ledger. Remove them first, or cancel the fight.',
  needsRating: 'Give the fight a battle rating first.',
  noSalvage: 'There is nothing to salvage here.',
  notConditional: 'This offer is already accepted.',
  noStandingOrder: 'The standing order of {name} has nothing left to pay with.',
  needsWorth: '{name} has no level, so say what it is worth.',
  unlimitedPaysNothing: '{name} has unlimited uses, so it pays nothing.',
  noneLeft: 'There is not enough of that left.',
  ...prefixed('offer', OFFER_ERRORS),

  alreadyTactical: 'This encounter already has its fight.',
  alreadyFighting: '{name} is already in this fight.',
  boardFull: 'The board has no free hex. Make it larger.',
  nobodyStands: 'Nobody can act. Add someone, or end the fight.',
  outOfFight: '{name} is out of the fight and cannot act.',
  noActions: '{name} has no action left. Mark this one as free, or give one back.',
  outOfReach: '{name} cannot get there in this turn. To put the token there anyway, use Place.',
  noTarget: 'Choose a target.',
  badSunder: 'A strike at an item needs a roll to hit, and one holder at most.',
  notHiding: '{name} is not hidden.',
  noObservers: 'Nobody is there to notice.',

  otherGame: 'That belongs to the other game, and this campaign does not have it.',
  notUsable: '“{name}” cannot be used like that.',
  noBandages: '{name} has too few bandages. Add some on the sheet, or stop the bleeding by hand.',
  noWayOut: 'No roll ends this condition. Lift it when its cause is gone.',
  noFocus: '{name} has no dice from concentration.',
  noLegs: '{name} has no legs to be knocked off.',
  entangled: '{name} is entangled, and can only try to break free.',
  prone: '{name} is prone, and must get up first.',
  noCounter: '{name} has no miss to answer.',
  stanceForbids: 'The stance of {name} does not allow that.',
  stanceClosed: 'A condition keeps {name} out of that stance.',
  stanceTooLate:
    'A stance changes only at the start of a round. For {name}, set it by hand under Other.',
  notInHand: '“{name}” is not in hand. Ready it first.',
  wholeRound: 'That takes a whole round, and {name} has already acted in this one.',
  noSpeed: '{name} has too little speed left in this round.',
  actionPending: '{name} is in the middle of an action. Finish it or break it off.',
  unbreakable: '{name} cannot break this action off.',
  cannotGuard: '{name} can guard only a neighbour, from the basic or the defensive stance.',

  cannotTakeHalf: 'Taking half needs a skill of level 1 or more.',
  notHigher: 'The new level must be above the present one, {current}.',
  notEnoughXp: 'This costs {price} experience, and {name} has {free} free.',
  aboveParent: 'A spell or technique cannot be above {parent}, which is at level {limit}.',
  negativeXp: 'Earned and spent experience cannot fall below zero.',
  skillLoop: 'A skill cannot be a branch of itself.',

  itemDestroyed: '{name} is destroyed.',
  itemProtected: '{name} is harmed only in an exceptional case. Give the reason.',
  notDamaged: '{name} is not damaged.',
  noPoints: '{name} has no crafting points left.',
  dieAtCap: 'That die cannot grow any further.',
  spellUnknown: 'The enchanter must know the spell.',
  cannotBond:
    'A dedicated or personal artifact must be enchanted as it is forged, of fine quality or better, with a precious material.',
} as const

export type ErrorCode = keyof typeof ERRORS

/** What can befall a file while it is open. */
export const MISHAPS: ErrorCode[] = ['fileOverwritten', 'fileReplaced', 'fileGone', 'fileNewer']

export type ErrorParams = Record<string, string | number>

export interface Failure {
  code: ErrorCode
  params: ErrorParams
}

/** Thrown by a handler to turn a call down; the transaction rolls back. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly params: ErrorParams = {},
  ) {
    super(describe({ code, params }))
  }
}

/** What the GM is told of anything thrown; a fault of ours has no details for them. */
export function failureOf(error: unknown): Failure {
  const { code, params } = error instanceof Refusal ? error : new Refusal('internal')
  return { code, params }
}

export function refuse(code: ErrorCode, params?: ErrorParams): never {
  throw new Refusal(code, params)
}

/** The English text, with the details that a script's author needs. */
export function describe({ code, params }: Failure): string {
  const text = ERRORS[code].replace(/\{(\w+)\}/g, (_, name: string) => String(params[name] ?? ''))
  const where = code.startsWith('import.')
    ? undefined
    : (params.field ?? params.id ?? (code === 'needsRoll' ? params.key : undefined))
  const why = code === 'invalidInput' ? ` ${params.problem ?? ''}` : ''
  return `${where ? `${where}: ` : ''}${text}${why}`
}
