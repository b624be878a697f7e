import { _electron, expect, test as base } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseAnyLabel, USUAL_NUMBERING } from '@rules/hex/labels'
import { centreOf } from '@rules/hex/plane'

const ELECTRON = process.env.ELECTRON_EXEC_PATH
const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

const isOfScreen = (request) => /(?<!worker-.*)\.(js|css)$/.test(request.url())

/** One GM's computer: a profile, a folder of campaigns, and the real application. */
class Desk {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stavka-window-'))
  profile = path.join(this.folder, 'profile')
  complaints = []
  /** The scripts and styles that the page is still loading. */
  loading = new Set()
  env = { ...process.env }
  app
  page

  constructor() {
    fs.mkdirSync(this.profile)
    const window = { bounds: { x: 0, y: 0, width: 1440, height: 930 }, maximized: false }
    this.prefer({ language: 'en', theme: 'dark', folder: this.folder, window })
  }

  get preferences() {
    const file = path.join(this.profile, 'preferences.json')
    return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {}
  }

  prefer(changes) {
    const text = JSON.stringify({ ...this.preferences, ...changes })
    fs.writeFileSync(path.join(this.profile, 'preferences.json'), text)
  }

  argumentsFor(args) {
    return [...SANDBOX_FLAGS, '.', `--user-data-dir=${this.profile}`, ...args]
  }

  /** While the window is open. Returns the exit status. */
  startAgain(...args) {
    return spawnSync(ELECTRON, this.argumentsFor(args), { env: this.env, timeout: 30_000 }).status
  }

  async start(...args) {
    this.loading.clear()
    this.app = await _electron.launch({
      executablePath: ELECTRON,
      args: this.argumentsFor(args),
      colorScheme: null,
      env: this.env,
    })
    const page = (this.page = await this.app.firstWindow())
    page.setDefaultTimeout(20_000)
    page.on('pageerror', (error) => this.complaints.push(String(error)))
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) this.complaints.push(message.text())
    })
    page.on('request', (request) => isOfScreen(request) && this.loading.add(request))
    page.on('requestfinished', (request) => this.loading.delete(request))
    page.on('requestfailed', (request) => this.loading.delete(request))
    await page.locator('main').waitFor()
    return page
  }

  /** Waits until the page has loaded its screen, been answered, and drawn the answers. */
  async settle() {
    const drawn = () =>
      this.page.evaluate(async () => {
        // Calls are answered in order, so this comes back after all that the page has asked.
        await window.stavka.call({ name: 'shell.state', input: {} })
        await document.fonts.ready
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
        return document.body.innerHTML
      })
    const isStill = async () => this.loading.size === 0 && (await drawn()) === (await drawn())
    await expect.poll(async () => (await isStill()) && this.loading.size === 0).toBe(true)
  }

  /** Text that a test has left unsaved would hold the window open. */
  async quit() {
    const leave = this.app && button(this.page, /^(Leave anyway|Всё равно уйти)$/)
    leave?.click({ timeout: 0 }).catch(() => {})
    await this.app?.close()
    this.app = undefined
  }

  /** As a power cut would: nothing gets a chance to save. */
  async kill() {
    const closed = this.app.waitForEvent('close')
    this.app.process().kill('SIGKILL')
    await closed
    this.app = undefined
  }

  cli(args, input) {
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
    const options = { env, input, encoding: 'utf8', maxBuffer: 2 ** 28 }
    const { status, stdout, stderr } = spawnSync(ELECTRON, ['out/main/cli.js', ...args], options)
    expect(status, stderr).toBe(0)
    return stdout
  }

  /** Calls the campaign over the real bridge, to set a scene or to read what the window did. */
  async call(name, input = {}, options = {}) {
    const result = await this.page.evaluate((request) => window.stavka.call(request), {
      name,
      input,
      ...options,
    })
    expect(result.error).toBeUndefined()
    return result.value
  }

  async show(screen) {
    await this.page.getByRole('navigation').getByRole('link', { name: screen }).click()
  }

  async chooseInMenu(...labels) {
    await this.app.evaluate(({ Menu }, path) => {
      let [items, item] = [Menu.getApplicationMenu().items, undefined]
      for (const label of path) {
        item = items.find((each) => each.label === label)
        items = item.submenu?.items
      }
      item.click()
    }, labels)
  }

  /** Where a point of the board's plane is in the window. */
  async onScreen(point) {
    const board = this.page.getByRole('application')
    const [x, y, k] = (await board.getAttribute('data-camera')).split(' ').map(Number)
    const box = await board.boundingBox()
    return [box.x + x + point.x * k, box.y + y + point.y * k]
  }

  pointOf(label, layout = 'odd-q') {
    return this.onScreen(centreOf(layout, parseAnyLabel({ numbering: USUAL_NUMBERING }, label)))
  }

  async clickHex(label, layout) {
    await this.page.mouse.click(...(await this.pointOf(label, layout)))
  }

  async dragOver(first, ...labels) {
    const { mouse } = this.page
    await mouse.move(...(await this.pointOf(first)))
    await mouse.down()
    for (const label of labels) await mouse.move(...(await this.pointOf(label)))
    await mouse.up()
  }

  /** Clicks what opens the file dialog, and answers that with a file of these bytes. */
  async chooseFile(opener, name, bytes) {
    const file = path.join(this.folder, name)
    fs.writeFileSync(file, bytes)
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), opener.click()])
    await chooser.setFiles(file)
  }

  /** The system's own dialog cannot be driven, so its answer is given in its place. */
  async answerSaveDialog(filePath) {
    await this.app.evaluate(
      ({ dialog }, answer) => {
        dialog.showSaveDialog = async () => answer
      },
      { filePath },
    )
  }

  /** Answers the prompt for a die. */
  async typeDie(value, field = /^Face of the/) {
    const input = this.page.locator('[data-modal]').getByLabel(field)
    const asked = await input.elementHandle()
    await input.fill(String(value))
    await input.press('Enter')
    await asked.waitForElementState('hidden')
  }
}

/** Any error or warning in the page fails the test. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  desk: async ({}, use, testInfo) => {
    const desk = new Desk()
    await use(desk)
    if (testInfo.status !== testInfo.expectedStatus && desk.app) {
      await desk.page.screenshot({ path: testInfo.outputPath('failure.png') })
    }
    await desk.quit()
    fs.rmSync(desk.folder, { recursive: true, force: true })
    expect(desk.complaints).toEqual([])
  },
})

export { expect }

/** Types into each field by its label, and leaves it, so that it is stored. */
export async function fill(scope, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = scope.getByRole('textbox', { name: label, exact: true })
    await field.fill(String(value))
    await field.blur()
  }
}

export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' })
export const group = (scope, name) => scope.getByRole('group', { name, exact: true })
export const choose = (scope, name, label) =>
  scope.getByRole('combobox', { name, exact: true }).selectOption({ label })

export async function enter(scope, label, text) {
  const field = scope.getByRole('textbox', { name: label, exact: true })
  await field.fill(String(text))
  await field.press('Enter')
}
