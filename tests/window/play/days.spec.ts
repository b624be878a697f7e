import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { button, enter, expect, test } from '../support/desk'
import { popover, shoot } from '../support/scenes'

test('an older campaign takes up the new rules, its weather and a feast', async ({ desk }) => {
  const file = path.join(desk.folder, 'old.stavka')
  fs.writeFileSync(file, gunzipSync(fs.readFileSync('tests/formats/1-gekokujo.stavka.gz')))
  const page = await desk.start(file)
  const [offer, today] = [
    page.getByRole('region', { name: 'New house rules' }),
    button(page, 'The weather and the days ahead'),
  ]

  await button(offer, 'Look them over').click()
  await popover(page).getByLabel('Hunger thins a squad').uncheck()
  await shoot(desk, 'days-offer')
  await button(popover(page), 'Turn on those that are ticked').click()
  await expect(offer).toBeHidden()
  expect((await desk.call('campaign.get')).rules).toMatchObject({ weather: true, hunger: false })

  await today.click()
  await popover(page).getByLabel('Weather, 25 Arodus').selectOption({ label: 'Blizzard' })
  await expect(today).toContainText('Blizzard')
  await expect(popover(page)).toContainText('hours ×2, events −15%')
  await page.getByRole('link', { name: 'Calendar, feasts and climates' }).click()

  await enter(page, 'New feast or event', 'Market day')
  const feast = page.getByRole('region', { name: 'Market day' })
  await feast.getByLabel('Comes').selectOption({ label: 'Each week' })
  await expect(feast).toContainText('Each week, next: 26 Arodus 4713')
  await expect(page.getByRole('region', { name: 'Days' }).getByText('Market day')).toHaveCount(4)
  await shoot(desk, 'days-calendar')
})
