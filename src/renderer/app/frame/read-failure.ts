import { useCampaign } from '@renderer/base/campaign/store'
import { currentGame } from '../games'

/** Why the open campaign cannot be read, if it cannot. */
export const readFailure = () => useCampaign().failure ?? currentGame().useSheets().failure
