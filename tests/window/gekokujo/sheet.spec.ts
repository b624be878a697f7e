import fs from 'node:fs'
import path from 'node:path'
import { button, choose, enter, expect, fill, group, test } from '../support/desk'
import { openHero, openWeek, popover } from '../support/scenes'

const close = (page) => page.keyboard.press('Escape')

test('a sheet is typed in, explains its numbers, and takes the GM’s word', async ({ desk }) => {
  const { page } = await openWeek(desk)
  await openHero(desk, 'Veil', 'Sheet')
  await fill(page, { 'Level of the new skill': 7 })
  await enter(page, 'New skill', 'Tracking')
  await button(page, 'Edit Tracking').click()
  await choose(popover(page), 'Stacks with', 'Survival')
  await close(page)

  await button(page, 'Add to Tracking').click()
  await enter(popover(page), 'New feature', 'Light step')
  await button(popover(page), 'Technique').click()
  await fill(popover(page), { Name: 'Vanish', Level: 8, 'Uses per rest': 2 })
  await button(popover(page), 'Add').click()
  await expect(
    page.getByText('“Vanish” is above its skill or item, which is at level 7.'),
  ).toBeVisible()
  await button(page, 'Spend one: Vanish').click()
  await expect(group(page, 'Vanish')).toContainText('1/2')

  await button(page, 'Edit Light step').click()
  await button(popover(page), 'A bonus or a penalty').click()
  await choose(popover(page), 'Modifies', 'Evasion')
  await close(page)
  await button(page, 'Set fatigue').click()
  await button(popover(page), 'fatigued').click()
  await button(popover(page), 'Apply').click()
  await group(page, 'Evasion').getByText('9').focus()
  await expect(page.locator('.tip')).toContainText(/Dexterity\s*8\s*Light step\s*\+1\s*Total\s*9/)

  await button(page, 'Edit Evasion').click()
  await fill(popover(page), { 'Your figure': 20, Reason: 'Blur' })
  await button(popover(page), 'Override').click()
  await expect(group(page, 'Evasion')).toContainText('20')

  await button(page, 'Check: Tracking').click()
  await fill(popover(page), { Difficulty: 12, Modifier: '−1' })
  await expect(popover(page)).toContainText(
    /d20 \+15.*critical success\s*20%\s*success\s*80%.*Taking half gives 7: failure/s,
  )
  await button(popover(page), 'Type the die').click()
  await desk.typeDie(17)
  await expect(popover(page)).toContainText('17 + 9 + 7 − 1 = 32 against 12, critical success')
  await close(page)

  await choose(page, 'Status', 'Benched')
  await desk.show('Map')
  await expect(page.getByRole('list', { name: 'Chronicle' })).toContainText(
    'Veil: Evasion is set to 20. Blur.',
  )
  await expect(group(page, 'Veil')).toHaveCount(0)
})

test('gear is worn, damaged, repaired and handed over', async ({ desk }) => {
  const { page } = await openWeek(desk, () =>
    desk.call('group.supply', { id: 'party', store: 'rations', by: 1 }),
  )
  await openHero(desk, 'Talen', 'Gear')
  await expect(page.getByText('overloaded')).toBeVisible()
  await button(page, 'Hand over: Scroll').click()
  await button(popover(page), 'Hand over').click()
  await expect(page.getByText('within capacity')).toBeVisible()

  await enter(page, 'New item', 'Mail')
  const mail = group(page, 'Mail')
  await choose(mail, 'Type', 'Medium armour')
  await button(mail, 'A bonus or a penalty').click()
  await choose(mail, 'Modifies', 'Physical resistance')
  await fill(mail, { By: 5 })
  await choose(mail, 'Where', 'Worn')
  await button(mail, 'Damage it').click()
  await expect(button(mail, /^Mail/)).toContainText(/damaged.*\+3 Phys\. res\./s)

  await desk.show('Camp')
  const long = page.getByRole('form', { name: 'Long rest' })
  await choose(group(long, 'Irma'), 'Does', 'Repairs')
  await button(long, 'Take a long rest').click()
  await openHero(desk, 'Talen', 'Sheet')
  await expect(group(page, 'Physical resistance')).toContainText('9')
})

test('a portrait is kept in the campaign, and a broken one is named', async ({ desk }) => {
  const { page } = await openWeek(desk)
  await openHero(desk, 'Irma', 'Sheet')
  const file = path.join(desk.folder, 'face.png')
  async function pick() {
    const chooser = page.waitForEvent('filechooser')
    await button(page, 'Choose a portrait').click()
    await (await chooser).setFiles(file)
  }

  fs.writeFileSync(file, 'Not a picture at all')
  await pick()
  await expect(page.getByRole('alert')).toContainText('must be a PNG, JPEG or WebP')
  await page.screenshot({ path: file })
  await pick()
  await expect(page.locator('.page img')).toHaveJSProperty('naturalWidth', 512)
})
