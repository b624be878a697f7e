import { useRouter } from 'vue-router'
import type { Glyph } from '@api/base/glyphs'
import type { Screen } from '@api/base/screens'
import { PARTY_ID } from '@api/play/group'
import type { Hit } from '@api/story/search'
import { linkTo } from '@renderer/base/shell/links'
import { call } from '@renderer/calls/bridge'
import { useNotices } from '@renderer/calls/notices'
import { useMapView } from '@renderer/world/map/store'

export const HIT_GLYPHS: Record<Hit['kind'], Glyph> = {
  note: 'book',
  hero: 'hood',
  group: 'standard',
  place: 'village',
  person: 'hood',
  faction: 'banner',
  quest: 'flag',
  rumour: 'question',
  table: 'scroll',
  foe: 'wolf',
  prepared: 'skull',
  entry: 'quill',
  encounter: 'skull',
  session: 'hourglass',
  deadline: 'hourglass',
  hex: 'map',
  post: 'scroll',
  draft: 'quill',
}

const HOMES: Record<Hit['kind'], [screen: Screen, page?: string]> = {
  note: ['notes'],
  hero: ['heroes'],
  group: ['squads'],
  place: ['prep'],
  person: ['prep'],
  faction: ['prep'],
  quest: ['prep'],
  rumour: ['prep'],
  table: ['prep'],
  foe: ['prep'],
  prepared: ['prep'],
  entry: ['chronicle'],
  encounter: ['encounters'],
  session: ['chronicle', 'sessions'],
  deadline: ['prep', 'deadlines'],
  hex: ['map', ''],
  post: ['chronicle'],
  draft: ['post'],
}

/** Goes to the page of whatever was found or referred to. */
export function useOpening() {
  const [router, mapView] = [useRouter(), useMapView()]
  function open({ kind, id, site, inAtlas }: Omit<Hit, 'excerpt'>): unknown {
    const [screen, page = id] = inAtlas ? HOMES.person : HOMES[kind]
    if (site && kind === 'hex') mapView.inspect(site)
    if (kind === 'session') return router.push({ ...linkTo(screen, page), query: { session: id } })
    return router.push(id === PARTY_ID ? linkTo('heroes') : linkTo(screen, page))
  }

  async function openById(id: string): Promise<void> {
    const found = await call('search.locate', { id })
    if (found.ok && found.value) open(found.value)
    else useNotices().fail({ code: 'notFound', params: {} })
  }
  return { open, openById }
}
