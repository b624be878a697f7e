/** The random GM's checks for several heroes. */
export function checkMoves({ heroes, skills }, { die, pick }) {
  const some = () => heroes.filter(({ status }) => status === 'active' && die(3) > 1)
  const approachOf = (heroId) =>
    pick([
      { stat: pick(['perception', 'initiative']) },
      { skillIds: skills.flatMap((skill) => (skill.heroId === heroId ? skill.id : [])) },
      {},
    ])
  return {
    'pool.group': () => ({
      heroes: some().map(({ id }) => ({ id, attempt: { basis: pick(['perception', 'speed']) } })),
      need: die(3),
    }),
    'check.group': () => ({
      heroes: some().map(({ id }) => ({ heroId: id, approach: approachOf(id) })),
      difficulty: die(30),
    }),
  }
}
