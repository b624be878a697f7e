import { api, TOPIC_OF } from '@api/app'
import type { Registry } from '@main/engine/registry'
import { gekokujo } from '@main/gekokujo'
import { kaminohikari } from '@main/kaminohikari'
import { withTill } from '@main/play/encounter/till'
import { settleSieges } from '@main/play/holding/settling'
import { translatorFor } from '@wording/app'
import { handlers } from './handlers'

/** The one place where the main process names its games. */
export const registry: Registry = {
  games: { gekokujo, kaminohikari },
  endpoints: api,
  handlers,
  surround: withTill,
  settle: settleSieges,
  topics: TOPIC_OF,
  translatorFor: (language, system) =>
    translatorFor(
      () => language,
      () => system,
    ),
}
