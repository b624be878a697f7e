import { atlasApi } from './atlas'
import { bookApi } from './book'
import { deskApi, type DeskError } from './desk'
import { disclosureApi, type DisclosureError } from './disclosure'
import { handbookApi } from './handbook'
import { historyApi, type HistoryError } from './history'
import { libraryApi } from './library'
import { madeApi, type MadeError } from './made'
import { inboxApi, type InboxError } from './inbox'
import { noteApi } from './note'
import { playerApi, type PlayerError } from './player'
import { postApi } from './post'
import { searchApi } from './search'
import { sessionApi, type SessionError } from './session'
import { stockApi, type StockError } from './stock'
import { transferApi, type TransferError } from './transfer'

export const storyApi = {
  ...historyApi,
  ...noteApi,
  ...atlasApi,
  ...searchApi,
  ...sessionApi,
  ...playerApi,
  ...disclosureApi,
  ...handbookApi,
  ...postApi,
  ...deskApi,
  ...inboxApi,
  ...bookApi,
  ...libraryApi,
  ...stockApi,
  ...madeApi,
  ...transferApi,
}

export type StoryError =
  | HistoryError
  | InboxError
  | SessionError
  | StockError
  | MadeError
  | PlayerError
  | DisclosureError
  | TransferError
  | DeskError
