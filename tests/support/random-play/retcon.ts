/** Removes one of the last steps, or lets time pass before it, and accepts all that follows. */
export function retconAtRandom(campaign, die) {
  const steps = campaign.run('history.steps', { limit: 12 })
  const step = steps[die(steps.length || 1) - 1]?.id ?? 'none'
  const wait = { action: 'insertBefore', step, name: 'clock.advance', input: { minutes: die(90) } }
  const edits = [die(3) === 1 ? wait : { action: 'remove', step }]
  const { value } = campaign.call({ name: 'history.retcon', input: { edits }, preview: true })
  if (!value) return false
  const accept = value.conflicts.map(({ id }) => id)
  campaign.run('history.retcon', { edits, ticket: value.ticket, accept })
  return true
}
