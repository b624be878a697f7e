import { button, enter, expect, test } from '../support/desk'
import { reload, shoot } from '../support/scenes'
import { overflowing, startDressed } from '../support/touring'

const LEAST_SIZE = { width: 1024, height: 640 }

test('the first steps lead to a stocked region and a first post, in the least window', async ({
  desk,
}) => {
  const { page } = await startDressed(desk, { language: 'ru', theme: 'dark', ...LEAST_SIZE })
  const steps = page.getByRole('region', { name: 'Первые шаги' })
  async function fits(name) {
    await shoot(desk, `least-${name}`)
    expect.soft(await overflowing(page), name).toEqual([])
  }
  async function take(step, taken) {
    await expect(steps).toContainText(`${taken} из 6`)
    await expect(steps.locator('.primary')).toHaveText(step)
    await button(steps, step).click()
    await fits(`step-${taken}`)
  }

  await enter(page, 'Название кампании', 'Порубежье')
  await take('Создайте карту', 0)
  await enter(page, 'Название карты', 'Марка')
  await take('Заселите область', 1)
  await button(page, 'Набросать').click()
  await button(page, 'Внести в атлас').click()
  await take('Добавьте героя', 2)
  await enter(page, 'Имя', 'Ярослава Медвежья')
  await button(page, 'Снаряжение').waitFor()
  await fits('sheet')
  const name = page.locator('main header').getByRole('textbox', { name: 'Имя' })
  expect.soft(await name.evaluate((field) => field.clientWidth)).toBeGreaterThan(250)
  await expect(page.getByRole('link', { name: 'Правила' })).toBeInViewport({ ratio: 1 })

  await take('Поставьте партию на карту', 3)
  await desk.clickHex('0505')
  await take('Отправьтесь в путь', 4)
  await desk.call('campaign.setRules', { changes: { eventFrom: 21 } })
  await desk.clickHex('0506')
  await button(page, /^Выступить/).click()
  await expect(steps).toContainText('5 из 6')

  await desk.call('encounter.create', { title: 'Засада', rating: 12 })
  await reload(desk)
  await desk.show('Встречи')
  await page.getByRole('link', { name: /^Засада \d/ }).click()
  await button(page, 'Заклинание, вещь').waitFor()
  await fits('auto-battle')

  await take('Напишите первый пост', 5)
  await button(page, 'Всё в пост').click()
  await button(page, 'Скопировать пост').click()
  await button(page, 'Отметить опубликованным').click()
  await expect(steps).toBeHidden()
})
