/** The random GM's move for a player's post. Few rolls are drawn from, so some come up twice. */
export function inboxMoves({ heroes, campaign }, { die, idOf }) {
  const id = idOf(heroes.filter(({ status }) => status === 'active'))
  const isPool = campaign.system === 'kaminohikari'
  const order = isPool
    ? { name: 'pool.roll', input: { id, attempt: { basis: 'agility' } } }
    : { name: 'check.roll', input: { heroId: id, approach: {}, difficulty: 12 } }
  const thrown = () => ({ sides: isPool ? 10 : 20, faces: [die(isPool ? 10 : 20)] })
  return {
    'inbox.carryOut': () => ({
      postId: 'post-1',
      order,
      rolls: [{ id: `roll-${die(4)}`, key: 'roll', dice: [thrown(), thrown()] }],
    }),
  }
}
