import { REAL_WORLD } from '@main/engine/environment'
import { newCampaign } from './campaigns'
import { setUpDojo } from './dojo'
import { forumPost } from './threads'
import { setUpWeek } from './week'

/** The inbox of a campaign, with a real clock that a test can move. */
export function inboxOf(campaign) {
  const run = (name, input, options?) => campaign.run(name, input, options)
  const paste = (text) => run('inbox.paste', { text })
  const waiting = () => run('inbox.list', {}).waiting
  let minute = 0

  /** Pastes a new post, and returns a way to ask what it is taken for. */
  function post(by, text, ...rolls) {
    const time = `04.11.2026 12:${String(minute++).padStart(2, '0')}`
    paste(forumPost({ by, time, text, rolls }))
    const { id } = waiting().at(-1)
    const proposals = (chosen = {}) => run('inbox.proposals', { id, chosen })
    /** A plan's title, or the options that the GM is asked about. */
    const meant = () =>
      proposals()
        .map(
          ({ plan, options }) =>
            plan?.title ?? options.flatMap((each) => (each.isLikely ? each.title : [])),
        )
        .filter((each) => each.length > 0)
    const plan = () => proposals().find((each) => each.plan).plan
    return { id, proposals, meant, plan, accept: () => run('inbox.carryOut', plan().deed) }
  }
  return { campaign, run, paste, waiting, post }
}

export async function inboxAt(system = 'gekokujo') {
  const clock = { now: new Date('2026-11-04T12:00').getTime() }
  const environment = { ...REAL_WORLD, throwDie: () => 1, realTime: () => ++clock.now }
  const inbox = inboxOf(newCampaign({ system, environment }))
  const ids = await (system === 'gekokujo' ? setUpWeek : setUpDojo)(inbox.run)
  return { ...inbox, ...ids, clock }
}
