import fs from 'node:fs'
import path from 'node:path'
import { button, enter, expect, fill, group, test } from '../support/desk'
import { openWeek, popover, shoot } from '../support/scenes'

test('what is written in the atlas comes to the table, and its public part to the post', async ({
  desk,
}) => {
  const { page } = await openWeek(desk, () =>
    desk.call('campaign.setRules', { changes: { eventFrom: 21 } }),
  )
  const { at: home } = (await desk.call('group.list'))[0]
  const next = home.label.replace(/\d\d$/, (row) => String(Number(row) + 1).padStart(2, '0'))
  const tab = (name) => group(page, 'Parts of the atlas').getByRole('link', { name }).click()
  async function pick(field, name) {
    await page.getByRole('button', { name: field }).click()
    await enter(popover(page), 'Type a name', name)
  }

  await test.step('places are typed straight down, and a wrong hex loses nothing', async () => {
    await desk.show('Atlas')
    await page.getByLabel('Hex', { exact: true }).click()
    for (const row of [`${home.label}\tInn\tA low roof.`, `9999\tChapel\tWhite walls.`]) {
      for (const [index, cell] of row.split('\t').entries()) {
        await page.keyboard.type(cell)
        await page.keyboard.press(index < 2 ? 'Tab' : 'Enter')
      }
    }
    await expect(page.getByRole('alert')).toContainText('no such hex')
    await enter(page, 'Hex', next)
    await page.getByRole('link', { name: 'White walls.' }).click()
  })

  await test.step('a place gets a person, a secret that names her, and a rumour', async () => {
    await enter(page, 'Someone who lives here', 'Agnia')
    await expect(group(page, 'Agnia')).toBeVisible()
    await page.getByLabel('Secret notes, GM only', { exact: true }).click()
    await page.keyboard.type('A hollow bell hides [[Agn')
    await page.getByRole('option', { name: 'Agnia', exact: true }).click()
    await enter(page, 'What is said of it', 'Silver lies there')
    await page.getByRole('link', { name: 'Silver lies there' }).click()
    await pick('Told in', 'Inn')
    await tab('People')
    await expect(page.getByRole('region', { name: 'Mentioned in' })).toContainText('Chapel')
    await enter(page, 'A quest to give', 'Still the bell')
    await page.getByRole('link', { name: 'Still the bell' }).click()
    await fill(page, { 'Coins: a sum or dice': '300' })
  })

  await test.step('a faction means to take it', async () => {
    await tab('Factions')
    await enter(page, 'New faction', 'Choir')
    await enter(page, 'Next step', 'The bell is raised')
    await button(page, 'Add what it does').click()
    await pick('Place: None', 'Chapel')
    await button(popover(page), 'Add').click()
    await expect(group(page, 'The bell is raised')).toContainText('It takes Chapel')
    await shoot(desk, 'atlas-faction')
    const [[{ id }], { now }] = [await desk.call('plan.list'), await desk.call('campaign.get')]
    await desk.call('plan.edit', { id, changes: { at: now + 30 } })
  })

  const here = (name) => page.getByRole('region', { name: `Here: ${name}` })
  await test.step('the party hears the rumour and rides there, and the plan falls due', async () => {
    await desk.show('Map')
    await button(here('Inn'), 'Tell the players').click()
    await desk.clickHex(next)
    await expect(group(page, 'On the way')).toContainText('Chapel')
    await page.getByRole('button', { name: /^March/ }).click()
    await button(page.getByRole('region', { name: /plan is due/ }), 'It happens').click()
    await page.getByRole('button', { name: /^March/ }).click()
    await expect(here('Chapel')).toContainText(
      /Choir.*White walls.*hides Agnia.*Still the bell.*Silver/,
    )
    const told = async () =>
      (await desk.call('post.draft', { dialect: 'text', language: 'en' })).text
    await button(here('Chapel'), 'Take it openly').click()
    await expect.poll(told).toMatch(/“Still the bell” is taken. From: Agnia. Promised: 300 coins/)
    await page.keyboard.press('Control+z')
    await button(here('Chapel'), 'They take it').click()
    await expect.poll(told).toContain('“Still the bell” is taken.')
    expect(await told()).not.toContain('Promised')
    await shoot(desk, 'atlas-at-the-table')
    const { treasury } = (await desk.call('group.list'))[0]
    await button(here('Chapel'), 'Done: pay').click()
    await expect.poll(async () => (await desk.call('group.list'))[0].treasury).toBe(treasury + 300)
  })

  await test.step('the public part goes to the post, and the key to paper', async () => {
    await button(here('Chapel'), 'To the post').first().click()
    await here('Chapel').getByRole('link', { name: 'In the draft' }).click()
    await expect(page.locator('main')).toContainText('Chapel. White walls.')
    expect((await desk.call('draft.page', { venue: 'text' })).parts).toEqual([
      'Chapel. White walls.',
    ])

    await desk.show('Atlas')
    const file = path.join(desk.folder, 'key.pdf')
    await desk.answerSaveDialog(file)
    await button(page, 'Gazetteer in PDF').click()
    await popover(page).getByRole('button', { name: /GM/ }).click()
    await expect(page.getByText('Saved:')).toBeVisible({ timeout: 30_000 })
    expect(fs.readFileSync(file, 'latin1')).toMatch(/^%PDF/)
  })
})
