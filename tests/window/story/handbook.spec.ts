import { AxeBuilder } from '@axe-core/playwright'
import { _electron } from '@playwright/test'
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { button, choose, expect, fill, test } from '../support/desk'
import { openWeek, shoot } from '../support/scenes'

const clipboardOf = (desk) => () => desk.app.evaluate(({ clipboard }) => clipboard.readText())

/** Every part is open, and is as wide as the phone or narrower. */
async function layOpen(page) {
  return page.evaluate(async () => {
    for (const part of document.querySelectorAll('details')) part.open = true
    await document.fonts.ready
    const { scrollWidth, clientWidth } = document.documentElement
    const names = [...document.querySelectorAll('.narrow > text')].map((each) => each.getBBox())
    const marks = [...document.querySelectorAll('.narrow > circle')].map((each) => each.getBBox())
    // A text's box is its whole line, which is taller than its letters.
    const covers = (a, b) =>
      a.x < b.x + b.width &&
      b.x < a.x + a.width &&
      Math.abs(a.y + a.height / 2 - b.y - b.height / 2) < 11
    const covering = names.filter((a) => [...names, ...marks].some((b) => a !== b && covers(a, b)))
    return {
      spare: clientWidth - scrollWidth,
      hasNames: names.length > 6,
      covering: covering.length,
    }
  })
}

test('both demos’ handbooks pass axe on a phone, with no sideways scroll and no request', async ({
  desk,
}) => {
  const browser = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [
      '--no-sandbox',
      'tests/window/support/browser-main.js',
      `--user-data-dir=${desk.profile}`,
    ],
  })
  const page = await browser.firstWindow()
  const requests = []
  page.on(
    'request',
    (request) => /^(file|data):/.test(request.url()) || requests.push(request.url()),
  )
  page.on('console', (message) => message.type() === 'error' && requests.push(message.text()))
  try {
    for (const [system, language, colorScheme] of [
      ['gekokujo', 'ru', 'light'],
      ['kaminohikari', 'en', 'dark'],
    ]) {
      const [file, out] = ['stavka', 'html'].map((end) =>
        path.join(desk.folder, `${system}.${end}`),
      )
      desk.cli(['new', file, '--demo', '--system', system, '--language', language])
      desk.cli(
        ['run', file],
        JSON.stringify({ name: 'post.mark', input: { dialect: 'text', language } }),
      )
      desk.cli(['export', file, '--format', 'handbook', '--out', out, '--language', language])
      await page.emulateMedia({ colorScheme })
      await page.goto(pathToFileURL(out).href)
      expect(await page.evaluate(() => [innerWidth, document.scripts.length])).toEqual([390, 0])
      expect(await layOpen(page)).toEqual({ spare: 0, hasNames: true, covering: 0 })
      await page.screenshot({ path: `test-results/scenes/handbook-${system}.png` })

      // Hex numbers are a part of one picture, and there are too many of them to go through.
      const axe = new AxeBuilder({ page }).setLegacyMode().exclude('.numbers')
      const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze()
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)).toEqual([])
      expect(await page.locator('body').innerText()).not.toMatch(/undefined|NaN|\[object|[{}]/)
    }
    expect(requests).toEqual([])
  } finally {
    await browser.close()
  }
})

test('the GM shows a zone and a force, copies sections, and saves the page from the player view', async ({
  desk,
}) => {
  const { page, irma } = await openWeek(desk, async ({ map: mapId }) => {
    const { id } = await desk.call('group.create', { kind: 'enemy', name: 'Ash Host' })
    await desk.call('group.place', { id, mapId, hex: { col: 4, row: 3 } })
  })
  const dialog = page.getByRole('dialog', { name: 'The players’ handbook' })
  const heroes = dialog.getByRole('listitem').filter({ hasText: 'Heroes' })

  await button(page, 'Danger zones').click()
  await button(page, /^Borderland/).click()
  await choose(page, 'The players see this zone', 'Whole, even in fog')

  await desk.show('Squads')
  await page.locator('.sidebar').getByRole('link', { name: 'Ash Host' }).click()
  await expect(button(page, 'As a post')).toBeHidden()
  await page.getByRole('checkbox', { name: 'The players have sighted it' }).check()
  await fill(page, { 'Public notes': 'Grey banners.', 'Secret notes, GM only': 'Half are straw.' })
  await button(page, 'As a post').click()
  await expect
    .poll(clipboardOf(desk))
    .toBe('[b]Ash Host[/b] — enemy, last seen 16 Arodus, 06:00, hex 0504\n\nGrey banners.')
  await shoot(desk, 'sighting')

  await desk.chooseInMenu('Campaign', 'Export…')
  await button(page, 'A page or BBCode…').click()
  await expect(heroes).toContainText('Not copied yet')
  await button(dialog, 'Copy: Heroes').click()
  await expect.poll(clipboardOf(desk)).toContain('[li]Hit points: 65/65[/li]')
  await expect(heroes).toContainText('As it was copied')
  await button(dialog, 'Close').click()

  await desk.call('hero.changeHp', { id: irma, by: -5 })
  await button(page, 'Player view').click()
  await expect(
    page.getByRole('img', { name: /^Legend: Borderland: BR up to 8; Party; Enemy/ }),
  ).toBeVisible()
  await button(page, 'The players’ handbook').click()
  await expect(heroes).toContainText('Changed since')
  await shoot(desk, 'handbook-dialog')

  const file = path.join(desk.folder, 'book.html')
  await desk.answerSaveDialog(file)
  await choose(dialog, 'The handbook’s language', 'Русский')
  await button(dialog, 'Save the page').click()
  await expect(dialog.getByRole('status')).toContainText('book.html')
  const saved = fs.readFileSync(file, 'utf8')
  expect(saved).toMatch(/60 из 65[^]*Borderland: БР до 8[^]*Grey banners/)
  expect(saved).not.toContain('straw')

  const wanted = { format: 'json' }
  const request = { name: 'shell.export', input: { wanted } }
  const { error } = await page.evaluate((asked) => window.stavka.call(asked), request)
  expect(error.code).toBe('stillSecret')
})
