import { ambushDice, setUpWeek, south } from '../../support/week'
import { playWeek } from '../../support/whole-week'
import { enter } from './desk'

export async function createCampaign(desk, name = 'Crusade') {
  const page = await desk.start()
  await enter(page, 'Campaign name', name)
  await page.getByRole('heading', { name: 'No map yet' }).waitFor()
  return page
}

/** Calls made behind the page's back do not refresh it. */
export async function reload({ page }) {
  await page.reload()
  await page.locator('main').waitFor()
}

const FAIR = { changes: { weather: false } }

/** A new campaign draws its own weather, and a storm would make any march late. */
export async function keepFair(desk) {
  await desk.page.getByRole('navigation').waitFor()
  await desk.call('campaign.setRules', FAIR)
  await reload(desk)
}

export async function openWeek(desk, prepare = () => {}) {
  const page = await createCampaign(desk)
  await desk.call('campaign.setRules', FAIR)
  const week = await setUpWeek((name, input) => desk.call(name, input))
  await prepare(week)
  await reload(desk)
  return { page, ...week }
}

/** The week has been played, and none of it is posted. */
export async function openPlayedWeek(desk, prepare = () => {}) {
  return openWeek(desk, async (week) => {
    await desk.call('post.catchUp')
    await playWeek((...call) => desk.call(...call), week)
    await prepare(week)
  })
}

/** Rides into the ambush, and returns its id. */
export async function ambush(desk, week) {
  const { stops } = await desk.call(
    'travel.march',
    { to: south(4) },
    { dice: ambushDice(week.map) },
  )
  return stops[0].encounterId
}

export async function openHero(desk, name, tab) {
  await desk.show('Heroes')
  await desk.page.locator('.sidebar').getByRole('link', { name }).click()
  await desk.page.getByRole('button', { name: tab, exact: true }).click()
}

export const clockOf = (page) => page.getByRole('button', { name: /^(Game time|Игровое время)$/ })
export const popover = (page) => page.getByRole('dialog').last()

/** Leaves a picture of the window in `test-results`, to be looked at. */
export async function shoot(desk, name) {
  await desk.settle()
  await desk.page.screenshot({ path: `test-results/scenes/${name}.png` })
}

/** Fires the event that the system would, with a file or with text. */
export const offer = (page, type, text, name) =>
  page.evaluate(
    ([type, text, name]) => {
      const data = new DataTransfer()
      if (name) data.items.add(new File([text], name))
      else data.setData('text/plain', text)
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data }
      document.body.dispatchEvent(
        type === 'drop' ? new DragEvent(type, options) : new ClipboardEvent(type, options),
      )
    },
    [type, text, name],
  )

/** A drag counts as one click, and a choice from a list as two. */
export async function countingClicks({ page }, work) {
  const tally = await page.evaluateHandle(() => {
    const counted = { clicks: 0 }
    addEventListener('pointerdown', () => counted.clicks++, true)
    // Playwright chooses from a list without opening it.
    const isChoice = ({ target, isTrusted }) => target.matches('select') && !isTrusted
    addEventListener('change', (event) => isChoice(event) && (counted.clicks += 2), true)
    return counted
  })
  await work()
  return tally.evaluate(({ clicks }) => clicks)
}
