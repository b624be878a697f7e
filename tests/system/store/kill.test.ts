import { problemsOf } from '@main/app/check'
import { withCampaign } from '@main/app/campaign'
import { seededDice } from '@main/engine/seeded-dice'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { expect, test } from 'vitest'
import { newCampaign } from '../../support/campaigns'

const KILLS = Number(process.env.STAVKA_KILLS ?? 5)
const STREAM = 300

/** Each of these writes a ledger row, a chronicle entry and a step, so half of one would show. */
async function awardsUntilKilled(file, heroId, die) {
  const child = spawn(process.execPath, ['out/main/cli.js', 'run', file], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const line = JSON.stringify({ name: 'xp.award', input: { heroIds: [heroId], amount: 1 } })
  child.stdin.on('error', () => undefined).write(`${line}\n`.repeat(STREAM))
  const [closed, last] = [once(child, 'close'), die(20)]
  let [acknowledged, touchesLeft] = [0, die(40)]
  // A commit touches the disk many times, so counting touches spreads the kills over its course.
  const watcher = fs.watch(path.dirname(file), () => {
    if (acknowledged >= last && --touchesLeft === 0) child.kill('SIGKILL')
  })
  for await (const result of createInterface({ input: child.stdout })) {
    expect(JSON.parse(result).ok).toBe(true)
    // Some systems report many touches as one.
    if (++acknowledged === STREAM) child.kill('SIGKILL')
  }
  await closed
  watcher.close()
  return acknowledged
}

test(`${KILLS} kills lose nothing that was acknowledged`, { timeout: KILLS * 20_000 }, async () => {
  const campaign = newCampaign()
  const attributes = {
    strength: 9,
    dexterity: 9,
    endurance: 9,
    intellect: 9,
    wisdom: 9,
    charisma: 9,
  }
  const { id } = campaign.run('hero.create', { name: 'Irma', attributes })
  campaign.close()
  const die = seededDice('kills')
  let [stored, midCommit] = [0, 0]

  for (let kill = 0; kill < KILLS; kill++) {
    const acknowledged = await awardsUntilKilled(campaign.file, id, die)
    midCommit += Number(fs.existsSync(`${campaign.file}-journal`))
    withCampaign(campaign.file, (reopened) => {
      const { earnedXp } = reopened.run('hero.get', { id })
      expect(problemsOf(reopened)).toEqual([])
      // The last command may have been committed and not yet answered.
      expect([0, 1]).toContain(earnedXp - stored - acknowledged)
      expect(reopened.run('chronicle.list', {}).total).toBe(earnedXp + 1)
      expect(reopened.run('history.state', {}).head).toBe(earnedXp + 1)
      stored = earnedXp
    })
  }
  console.info(`${stored} commands; ${midCommit} of ${KILLS} kills left a journal`)
})
