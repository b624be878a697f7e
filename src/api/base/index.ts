import { campaignApi, type CampaignError } from './campaign'
import { chronicleApi, type ChronicleError, type ChronicleEntries } from './chronicle'
import type { CallError } from './contract'
import { diceApi, type DiceError, type DiceEntries } from './dice'
import type { FileError } from './file'
import { nameApi } from './name'
import { pictureApi, type PictureError } from './picture'
import { proseApi, type ProseError } from './prose'
import type { Topic } from './topics'
import { versionApi } from './version'

export const baseApi = {
  ...chronicleApi,
  ...campaignApi,
  ...diceApi,
  ...nameApi,
  ...pictureApi,
  ...proseApi,
  ...versionApi,
}

export type BaseError =
  ChronicleError | CampaignError | DiceError | PictureError | ProseError | FileError | CallError

export type BaseEntries = ChronicleEntries & DiceEntries

export const BASE_TOPICS: Record<keyof BaseEntries, Topic> = {
  note: 'story',
  roll: 'story',
}
