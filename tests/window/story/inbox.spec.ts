import { forumPage } from '../../support/threads'
import { button, expect, fill, test } from '../support/desk'
import { clipboardOf, postText } from '../support/posting'
import { openWeek, shoot } from '../support/scenes'

const at = (minute) => `02.11.2026 21:${minute}`
const THREAD = forumPage(
  { by: 'DungeonMaster', time: at(10), text: 'Ghouls fill the nave. What do you do?', number: 1 },
  {
    by: ['Talen', 'ash'],
    time: at(20),
    text: 'I do not haggle with the dead. Fireball!',
    number: 2,
  },
  { by: ['Osk', 'oak'], time: at(30), text: 'I gulp my potion and wade in.', number: 3 },
  { by: ['Irma', 'iron'], time: at(40), text: 'I charge.', rolls: ['1D20: 14'], number: 4 },
  {
    by: ['Veil', 'shade'],
    time: at(50),
    text: 'I cover them, then look for tracks.',
    rolls: ['1D20: 12 # for the fight', '1D20 + 9: 9 + 9 = 18 # survival'],
    toGm: 'I kept the abbot’s ring.',
    number: 5,
  },
  {
    by: ['Irma', 'iron'],
    time: at(55),
    text: 'Afterwards I mend the door.',
    rolls: ['1D20 + 16: 3 + 16 = 19 # craft'],
    number: 6,
  },
)

test('an auto-battle and two checks are settled from one pasted thread, and a post is quoted', async ({
  desk,
}) => {
  let encounterId
  const { page } = await openWeek(desk, async ({ veil: heroId }) => {
    encounterId = (await desk.call('encounter.create', { title: 'Nave', rating: 6 })).id
    await desk.call('request.create', { heroId, what: 'Survival against 18' })
  })
  const inbox = page.getByRole('region', { name: 'Players’ moves' })
  const proposal = (name) => inbox.getByRole('form', { name })
  await page.getByRole('application').waitFor()
  await page.evaluate(() => {
    window.clicks = 0
    addEventListener('click', () => window.clicks++, { capture: true })
  })

  // From the map: the paste itself goes to the desk.
  await desk.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), THREAD)
  await page.keyboard.press('Control+v')
  await expect(proposal(/^Offer/)).toHaveCount(4)
  await expect(inbox.locator('mark').first()).toHaveText('Fireball')
  await shoot(desk, 'inbox')
  for (const left of [3, 2, 1, 0]) {
    await button(proposal(/^Offer/).first(), 'Accept').click()
    await expect(proposal(/^Offer/)).toHaveCount(left)
  }
  expect(await page.evaluate(() => window.clicks)).toBe(4)
  expect(await desk.call('autoBattle.get', { encounterId })).toMatchObject({
    won: true,
    lines: [
      { name: 'Fireball' },
      { name: 'Potion' },
      ...[14, 12].map((face) => ({ payment: { face } })),
    ],
  })

  await button(proposal(/Survival/), 'Accept').click()
  await expect(proposal(/Craft/)).toContainText('The player added +16; the sheet gives +18')
  await fill(proposal(/Craft/), { Difficulty: 22 })
  await button(proposal(/Craft/), 'Accept').click()
  await expect(inbox.getByText('settled')).toHaveCount(5)
  const { lines } = await desk.call('chronicle.list', { limit: 2 })
  expect(lines.map(({ entry }) => entry.result)).toMatchObject([
    { face: 3, difficulty: 22, degree: 'failure' },
    { face: 9, difficulty: 18, degree: 'success' },
  ])

  await button(inbox.getByRole('article', { name: 'Veil' }), 'Quote').click()
  await expect(postText(page).locator('blockquote')).toContainText('I cover them')
  // The cursor is on the page now, and the thread must not land there.
  await page.keyboard.press('Control+v')
  await expect(page.getByText('No new posts. Known already: 5.')).toBeVisible()
  await page.keyboard.insertText('The tracks lead down.')
  await button(page, 'Copy the post').click()
  await expect
    .poll(() => clipboardOf(desk))
    .toMatch(
      /^\[quote\]\[b\]Veil\[\/b\]\s+I cover them, then look for tracks.\[\/quote\]\s+The tracks lead down.$/,
    )
  await button(page, 'Mark as posted').click()
  await expect(inbox).toContainText('No post is waiting.')
})
