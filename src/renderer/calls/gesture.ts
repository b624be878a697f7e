/** A click with the rest of its double click, or a key for as long as it is held. */
interface Gesture {
  /** What it has done so far. */
  actions: Set<string>
  isRepeated: boolean
  mayRepeat: boolean
}

/** Steppers are meant to be clicked in quick succession, and a board has double clicks of its own. */
const REPEATING = '[data-repeats], [role=application]'
/** A second press would only take the first back, and perhaps open a secret. */
const SWITCHES = '[aria-pressed], [type=checkbox]'
const TEXT = 'textarea, [contenteditable=true]'

const begin = (mayRepeat = false): Gesture => ({ actions: new Set(), isRepeated: false, mayRepeat })
let gesture = begin()

/** Notes an action as the present gesture's. False if it is only an echo of the first press. */
export function claimGesture(action: string): boolean {
  const isEcho = gesture.isRepeated && !gesture.mayRepeat && gesture.actions.has(action)
  gesture.actions.add(action)
  return !isEcho
}

/** For what the page does not see pressed, such as an item of the native menu. */
export function beginGesture(): void {
  gesture = begin()
}

/** For an action that is meant to be done many times running, whatever control asks for it. */
export function allowRepeats(): void {
  gesture.mayRepeat = true
}

/**
 * Once a gesture has acted, the page hears no more of it. The first call is often over before the
 * second click, which may then fall on another button, so it is the click that must be stopped.
 */
export function guardGestures(page: EventTarget): void {
  function repeat(event: Event): void {
    gesture.isRepeated = true
    if (gesture.mayRepeat || gesture.actions.size === 0) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  const isIn = ({ target }: Event, selector: string) =>
    Boolean((target as Partial<Element>).closest?.(selector))
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => page.addEventListener(type, listener as EventListener, { capture: true })

  on('mousedown', (event) => {
    if (event.detail > 1) repeat(event)
    else gesture = begin(isIn(event, REPEATING))
  })
  on('click', (event) => {
    if (event.detail > 1) repeat(event)
    // A screen reader clicks with no press before it.
    else if (event.detail === 0 && gesture.isRepeated && gesture.actions.size > 0) beginGesture()
    if (isIn(event, SWITCHES)) gesture.actions.add('switch')
  })
  on('keydown', (event) => {
    const presses = event.key === 'Enter' || (event.key === ' ' && !isIn(event, 'input'))
    if (event.repeat && presses && !isIn(event, TEXT)) repeat(event)
    else beginGesture()
  })
  // A choice from a list, or of a file, is made outside the page.
  on('change', () => gesture.isRepeated && beginGesture())
}
