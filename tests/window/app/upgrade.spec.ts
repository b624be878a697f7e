import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { button, enter, expect, group, test } from '../support/desk'
import { copyTheNews } from '../support/posting'
import { clockOf, popover, reload, shoot } from '../support/scenes'

/** Every group on the road asks for its event dice. */
async function rollQuietlyUntil(desk, time) {
  const { page } = desk
  const [prompt, clock] = [page.locator('[data-modal]'), page.getByText(`· ${time}`)]
  for (;;) {
    await prompt.or(clock).first().waitFor()
    if (await clock.isVisible()) return
    await desk.typeDie(1)
  }
}

test('a campaign of release 1 fights, rides, rests, posts and takes a retcon', async ({ desk }) => {
  const file = path.join(desk.folder, 'old.stavka')
  fs.writeFileSync(file, gunzipSync(fs.readFileSync('tests/formats/1-gekokujo.stavka.gz')))
  const page = await desk.start(file)
  await expect(clockOf(page)).toContainText('26 Arodus 4713 · 02:52')
  const [onBoard] = await desk.call('encounter.list')
  await desk.call('encounter.close', { id: onBoard.id, outcome: 'fled' })
  await desk.call('group.supply', { id: 'party', store: 'rations', by: 9 })
  await reload(desk)

  await button(page, 'Type my dice').click()
  await page.getByRole('link', { name: /Засада культистов/ }).click()
  await button(page.getByRole('row', { name: 'Гаррик' }), /^Roll/).click()
  await desk.typeDie(15)
  await button(page, 'Close the encounter').click()
  await button(page, 'One hex').click()
  await rollQuietlyUntil(desk, '06:52')
  await expect(page.locator('aside header')).toContainText('2313')
  await button(page, 'Rest').click()
  await rollQuietlyUntil(desk, '14:52')
  await expect(group(page, 'Гаррик')).not.toContainText('exhausted')

  await copyTheNews(desk)
  await button(page, 'Mark as posted').click()
  await expect.poll(() => desk.call('post.list')).toHaveLength(2)

  await desk.show('Chronicle')
  await button(page, 'History').click()
  await button(page, 'Earlier steps').click()
  await button(page, /16 Arodus, 06:00 March/).click()
  await button(page, 'Change its dice').click()
  await expect(popover(page).getByLabel('Party, 3115: Event die, d20')).toBeVisible()
  await page.keyboard.press('Escape')
  await button(page, /Auto-battle offer \(Миро\).*14/).click()
  await button(page, 'Change its dice').click()
  await enter(popover(page), 'Миро: Roll, d20', 1)
  const preview = page.locator('aside')
  await expect(preview).toContainText('These posts become wrong')
  await shoot(desk, 'upgrade-retcon')
  await button(preview, 'Change the past').click()
  await expect(page.getByRole('region', { name: 'Draft the correction' })).toContainText(
    /Was: .*Миро: 14 .*Now: .*Миро: 1 /s,
  )
  expect(JSON.parse(desk.cli(['check', file]))).toEqual({ ok: true, problems: [] })
})
