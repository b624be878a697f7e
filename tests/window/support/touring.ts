import { AxeBuilder } from '@axe-core/playwright'
import { translatorFor } from '@wording/app'
import { expect } from './desk'

export const TOURS = [
  { language: 'en', theme: 'dark', width: 1440, height: 930 },
  { language: 'ru', theme: 'light', width: 1280, height: 720 },
]

/** Panes that scroll sideways, and labels that are cut short. */
export const overflowing = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        'body, header, aside, .page, .sidebar, .card, .caption, .button, .chip',
      ),
    ]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map(
        (element) => `${element.tagName} ${element.className} ${element.textContent.slice(0, 60)}`,
      ),
  )

async function accessFaults(page) {
  // Electron cannot open the spare page that axe's usual mode wants.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  return (await axe.analyze()).violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, any }) => `${id}: ${html} ${any[0]?.message ?? ''}`),
    )
}

/** Starts the application in a given dress. `named` finds a control by its English and Russian names. */
export async function startDressed(desk, { language, theme, ...size }) {
  desk.prefer({ language, theme, window: { bounds: { x: 0, y: 0, ...size }, maximized: false } })
  const page = await desk.start()
  const translator = translatorFor(() => language)
  const named = (role, ...phrase) => page.getByRole(role, { name: translator.say(phrase) }).first()
  return { page, named }
}

/** `look` checks a screen, and leaves its picture in `test-results`. */
export async function beginTour(desk, tour, { prefix = '', foreign } = {}) {
  const { language, theme } = tour
  const { page, named } = await startDressed(desk, tour)

  async function look(name) {
    await desk.settle()
    await page.screenshot({ path: `test-results/tour/${language}-${theme}-${prefix}${name}.png` })
    expect.soft(await overflowing(page), name).toEqual([])
    expect.soft(await accessFaults(page), name).toEqual([])
    const text = await page.locator('body').innerText()
    expect.soft(text, name).not.toMatch(/undefined|NaN|\[object|[{}]/)
    if (language === 'en') expect.soft(text.replace('Русский', ''), name).not.toMatch(/[а-я]/i)
    if (foreign) expect.soft(text.match(foreign)?.[0], name).toBeUndefined()
  }
  return { page, named, look }
}
