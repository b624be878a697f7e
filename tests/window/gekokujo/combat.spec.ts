import { lettered } from '@api/play/fight'
import { parseAnyLabel } from '@rules/hex/labels'
import { centreOf } from '@rules/hex/plane'
import { pngOf } from '../../support/pictures'
import { button, choose, enter, expect, fill, group, test } from '../support/desk'
import { openWeek, popover, shoot } from '../support/scenes'

const BOARD = lettered({ layout: 'odd-q', cols: 18, rows: 11 })
const pointOf = (desk, label) => desk.onScreen(centreOf('odd-q', parseAnyLabel(BOARD, label)))

/** The party as the ride to the boss leaves it. */
async function tire(desk, { irma, talen, veil }) {
  await desk.call('hero.setFatigue', { id: irma, level: 'fatigued' })
  await desk.call('hero.changeHp', { id: irma, by: -7 })
  await desk.call('hero.setFatigue', { id: talen, level: 'exhausted' })
  await desk.call('skill.add', { heroId: veil, name: 'Daggers', level: 14 })
  await desk.call('skill.add', { heroId: veil, name: 'Sneaking', level: 12 })
  await desk.call('item.add', {
    heroId: veil,
    name: 'Dagger',
    type: 'weapon',
    dice: [6],
    place: 'worn',
  })
  const moves = [{ name: 'Claws', attack: { modifier: 2 }, dice: '1d12+3' }]
  await desk.call('foe.create', {
    name: 'Dretch',
    block: { level: 2, stats: { maxHp: 12 }, moves },
  })
}

test('a boss is fought on the board, with a restart in the middle', async ({ desk }) => {
  let { page } = await openWeek(desk, (week) => tire(desk, week))
  const row = (name) => group(page.getByRole('region', { name: 'Who fights' }), name)
  const select = (name) => row(name).getByRole('button').first().click()
  const aim = (name) => button(row(name), `Target: ${name}`).click()
  const log = () => page.getByRole('list', { name: 'Log of the fight' })
  const panel = () => page.locator('aside')
  async function rollWith(...faces) {
    await button(panel(), 'Type the die').click()
    for (const face of faces) await desk.typeDie(face)
  }

  await test.step('the boss is written, odd ability and all', async () => {
    await desk.show('Atlas')
    await page.getByRole('link', { name: 'Bestiary' }).click()
    await enter(page, 'New foe', 'Vrock')
    await fill(page, { 'Hit points': 137, Evasion: 12, 'Physical resistance': 5, Level: 8 })
    await enter(page, 'New attack or ability', 'Spores')
    const move = group(page, 'Spores')
    await fill(move, { Dice: '2к8+4' })
    await choose(move, 'Does', 'Mixed')
    await expect(move.getByLabel('Does')).toHaveValue('2')
    await move.getByLabel('Leaves an effect').click()
    await button(move, 'A bonus or a penalty').click()
    await choose(move, 'Modifies', 'Actions')
    await expect(move.getByLabel('Only with the skill')).toBeHidden()
    await fill(move, { By: -1 })
    await shoot(desk, 'combat-foe')
  })

  await test.step('the field is laid out', async () => {
    await desk.show('Fight')
    await enter(page, 'New fight', 'The nest')
    await button(page, 'Add to the fight').click()
    await button(popover(page), /Vrock/).click()
    await fill(popover(page), { 'How many': 3 })
    await enter(popover(page), 'Find a foe by name or tag', 'dre')
    await expect(row('Dretch 3')).toBeVisible()
    await page.keyboard.press('Escape')
    await select('Vrock')
    await button(page, 'The token').click()
    await page.getByLabel('A boss').click()
    await page.keyboard.press('Escape')
    await select('Dretch 3')
    await button(page, 'The token').click()
    await page.getByLabel('Hidden from the players').click()
    await page.keyboard.press('Escape')

    await button(page, 'Size and picture').click()
    await desk.chooseFile(
      button(page, 'Choose a picture…'),
      'nest.png',
      pngOf(540, 380, (x, y) => [150 + x / 8, 150 + y / 6, 130]),
    )
    await expect(button(page, 'Delete Picture')).toBeVisible()
    await button(page, 'Obstacles and areas').click()
    await page.mouse.move(...(await pointOf(desk, 'I2')))
    await page.mouse.down()
    await page.mouse.move(...(await pointOf(desk, 'I5')))
    await page.mouse.up()

    await select('Veil')
    await button(panel(), 'Stealth').click()
    await expect(panel()).toContainText('+12 against 15')
    await rollWith(9)
    await expect(row('Veil')).toContainText('hidden, 21')
  })

  await test.step('the boss goes first, and the ride’s fatigue counts', async () => {
    await button(page, 'Begin the fight').click()
    await expect(panel().getByRole('heading', { name: 'Vrock' })).toBeVisible()
    await aim('Irma')
    await expect(group(panel(), 'Irma')).toContainText('to hit 75%: +0 against 6')
    await rollWith(9, 7, 7)
    await expect(log()).toContainText(
      'damage 18 − max(7, 10) = 8; HP 58 → 50; “Spores” for 1 round',
    )
    await button(page, 'End the turn').click()
    await expect(row('Irma').getByRole('img', { name: '1 of 1 actions left' })).toBeVisible()
    await expect(row('Veil').getByRole('img', { name: '3 of 3 actions left' })).toBeVisible()
  })

  await desk.kill()
  page = await desk.start()
  await desk.show('Fight')

  await test.step('the players go in any order', async () => {
    await select('Talen')
    await choose(panel(), 'With', 'Flame (1 left)')
    await fill(panel(), { Dice: '2d8' })
    await aim('Dretch 1')
    await aim('Dretch 2')
    await expect(group(panel(), 'Dretch 2')).toContainText('saves 25%: +2 against 18')
    await shoot(desk, 'combat-spell')
    await rollWith(17, 8, 6, 3)
    await expect(row('Dretch 1')).toContainText('5/12')
    await button(group(page, 'Fate: Dretch 2'), 'Dead').click()

    await select('Veil')
    await expect(row('Veil')).toContainText('hidden, 21')
    await desk.settle()
    await page.mouse.click(...(await pointOf(desk, 'L6')))
    await expect(log()).toContainText(/Veil: \w+ → L6/)
    await page.mouse.click(...(await pointOf(desk, 'M6')))
    await expect(group(panel(), 'Vrock')).toContainText('+14 against 12')
    await shoot(desk, 'combat-dagger')
    await rollWith(19, 6)
    await expect(log()).toContainText('a critical hit; damage 6 × 4 − 5 = 19')
    await expect(row('Veil')).not.toContainText('hidden')
    await expect(page.getByText(/^yet to act/)).toHaveText(/Veil, Osk, Irma, and Talen/)
    await button(page, 'End the turn').click()
    await expect(log()).toContainText('Irma: “Spores” ends.')
  })

  await test.step('a minion hits the exhausted mage, and the fight ends', async () => {
    await select('Dretch 1')
    await aim('Talen')
    await rollWith(6, 10)
    await expect(log()).toContainText('6 + 2 = 8 against 1, a hit; damage 13 − 4 = 9; HP 40 → 31')
    await page.keyboard.press('Control+z')
    await expect(row('Talen')).toContainText('40/40')
    await page.keyboard.press('Control+y')
    await expect(row('Talen')).toContainText('31/40')
    await button(page, 'End the fight').click()
    await fill(popover(page), { 'Experience, each': 25 })
    await button(page, 'Close the encounter').click()
    await expect(button(page, 'End the fight')).toBeHidden()
    await expect(group(page, 'Talen')).toContainText('31/40')
    await expect(group(page, 'Irma')).toContainText('50/65')
  })
})
