import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { openCampaign, scratchFolder } from './campaigns'

/** An export with each table's rows by id, since a retcon may write the same rows in another order. */
export const unordered = (state) =>
  Object.fromEntries(
    Object.entries(state).map(([table, rows]) => [
      table,
      Array.isArray(rows) ? Object.fromEntries(rows.map((row) => [row.id, row])) : rows,
    ]),
  )

export const stepsOf = (campaign) => campaign.run('history.steps', { limit: 100_000 })

export const preview = (campaign, edits) =>
  campaign.run('history.retcon', { edits }, { preview: true })

/** Previews a retcon and carries it out, with every conflict accepted. Returns the preview. */
export function retcon(campaign, edits) {
  const previewed = preview(campaign, edits)
  const accept = previewed.conflicts.map(({ id }) => id)
  campaign.run('history.retcon', { edits, ticket: previewed.ticket, accept })
  return previewed
}

/** One of the campaigns that a release has stored, such as `1-gekokujo`. */
export function keptCampaign(name) {
  const file = path.join(scratchFolder(), 'kept.stavka')
  fs.writeFileSync(file, gunzipSync(fs.readFileSync(`tests/formats/${name}.stavka.gz`)))
  return openCampaign(file)
}
