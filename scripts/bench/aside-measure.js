import { marchOneHex } from './large-campaign.js'
import { connect, median, timeOf, timesOf } from './measuring.js'

const [REBASED, PREVIEWS] = [1000, 3]

/**
 * As far back as `retcon` goes, the edit loads a hero on the bench, whom no march has looked at.
 * @param {string} file
 * @returns {Promise<import('./measuring.js').Measure>}
 */
export async function measureAside(file) {
  const { run, close } = connect(file)
  const { head } = await run('history.state')
  const baseline = await timeOf(() => timesOf(REBASED, () => marchOneHex(run)))
  /** @type {{ id: string, status: string }[]} */
  const roster = await run('hero.roster')
  const input = {
    id: roster.find(({ status }) => status === 'benched')?.id,
    changes: { unlistedLoad: 30 },
  }
  const edits = [{ action: 'insertBefore', step: head + 1, name: 'hero.edit', input }]
  const times = await timesOf(PREVIEWS, async () => {
    const { consequences } = await run('history.retcon', { edits }, { preview: true })
    if (consequences.same) throw new Error('The edit changed nothing')
  })
  await close()
  return { name: 'aside', value: median(times), baseline, unit: 'ms' }
}
