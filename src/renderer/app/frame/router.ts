import { createMemoryHistory, createRouter } from 'vue-router'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { campaignScreens } from './screens'

/** Each screen takes the id of what it shows. The first is the one where the GM left off. */
export function createScreenRouter() {
  const last = useRemembered<string>('screen', '/map')
  const router = createRouter({
    history: createMemoryHistory(),
    routes: [
      ...campaignScreens().map(({ name, component }) => ({
        name,
        path: `/${name}/:id?`,
        component,
        props: true,
      })),
      { path: '/', redirect: () => last.value },
      { path: '/:unknown(.*)', redirect: '/map' },
    ],
  })
  router.afterEach(({ fullPath }) => (last.value = fullPath))
  return router
}
