import { OCCASIONS } from '../almanac/occasions'
import { atlasTimes, fallDue } from '../atlas/falling-due'
import { DAILY_LIFE } from '../camp/daily-life'
import { DAWN_COUNT } from '../crusade/counting'
import { deadlineTimes, passDeadlines } from '../deadline/passing'
import { weeklyAccounts } from '../holding/accounts'
import { siegesOnTheClock } from '../holding/settling'
import { undecidedSiegeFights } from '../holding/undecided'
import { preparedTimes, triggerDue } from '../prepared/triggering'
import { DAWN_WEATHER } from '../weather/sky'
import { restocking } from '../town/restocking'
import { inPlay, type Concern } from './concern'

/** What falls on one minute happens in this order, after the groups have moved. */
export const CONCERNS: Concern[] = [
  DAILY_LIFE,
  DAWN_WEATHER,
  OCCASIONS,
  inPlay(undecidedSiegeFights),
  siegesOnTheClock,
  weeklyAccounts,
  inPlay({ times: preparedTimes, due: triggerDue }),
  inPlay({ times: deadlineTimes, due: passDeadlines }),
  inPlay({ times: atlasTimes, due: fallDue }),
  restocking,
  DAWN_COUNT,
]
