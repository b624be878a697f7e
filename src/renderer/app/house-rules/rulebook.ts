import { currentGame } from '../games'

/** Only screens that load late may import this, since they wait for it. */
export const rulebook = await currentGame().loadRulebook()
