/**
 * Runs in the page. Edits the open note at random, through the editor's own keys, buttons, input
 * rules and clipboard. Every letter of the note is a different one, so each can be followed.
 * Returns the first leak, and how often each move changed the note.
 */
export function editAtRandom({ seed, count }) {
  const dom = document.querySelector('.ProseMirror')
  const { editor } = dom
  const { view } = editor
  let state = seed
  const below = (n) => (state = (state * 48_271) % 2_147_483_647) % n
  const oneOf = (list) => list[below(list.length)]
  // The editor groups its history by the clock.
  let now = Date.now()
  const realNow = Date.now
  Date.now = () => now

  function letters(from = 0, to = view.state.doc.content.size) {
    const found = { open: new Set(), secret: new Set() }
    view.state.doc.nodesBetween(from, to, (node, at) => {
      const { path } = view.state.doc.resolve(at)
      const side = path.some((each) => each.type?.name === 'secret') ? 'secret' : 'open'
      const own = node.text ?? node.attrs.label ?? node.attrs.hash ?? ''
      for (const letter of own.match(/\p{Script=Han}/gu) ?? []) found[side].add(letter)
    })
    return found
  }

  function somewhere() {
    const places = []
    view.state.doc.descendants((node, at) => {
      if (node.isTextblock)
        places.push(at + 1, at + node.nodeSize - 1, at + 1 + below(node.content.size + 1))
    })
    return places
  }

  function press(key, modifiers = {}) {
    const event = new KeyboardEvent('keydown', { key, ...modifiers })
    return view.someProp('handleKeyDown', (handle) => handle(view, event))
  }

  function type(text) {
    for (const letter of text) {
      const { from, to } = view.state.selection
      const plainly = () => view.state.tr.insertText(letter)
      if (!view.someProp('handleTextInput', (handle) => handle(view, from, to, letter, plainly)))
        view.dispatch(plainly())
    }
  }

  let clipboardData = new DataTransfer()
  function clip(event) {
    if (event !== 'paste' && view.state.selection.empty) return
    if (event !== 'paste') clipboardData = new DataTransfer()
    dom.dispatchEvent(new ClipboardEvent(event, { clipboardData, bubbles: true, cancelable: true }))
  }

  const click = (label) => document.querySelector(`[role=toolbar] [aria-label="${label}"]`).click()
  const mod = { [navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey']: true }
  let fresh = 0x6000
  const guarded = letters().secret

  const moves = {
    type() {
      const typed = String.fromCodePoint(fresh++, fresh++)
      type(typed)
      for (const letter of typed) if (letters().secret.has(letter)) guarded.add(letter)
    },
    enter: () => press('Enter'),
    enterTwice: () => [press('Enter'), press('Enter')],
    lineBreak: () => press('Enter', { shiftKey: true }),
    backspace: () => press('Backspace'),
    backspaceTwice: () => [press('Backspace'), press('Backspace')],
    delete: () => press('Delete'),
    tab: () => press('Tab', { shiftKey: below(2) === 0 }),
    list: () => click(oneOf(['List', 'Numbered list'])),
    heading: () => click('Heading'),
    quote: () => click('Quotation'),
    code: () => press('c', { ...mod, altKey: true }),
    plain: () => press('0', { ...mod, altKey: true }),
    inputRule: () => type(oneOf(['- ', '7. ', '> ', '## ', '``` ', '---'])),
    copy: () => clip('copy'),
    cut: () => clip('cut'),
    paste: () => clip('paste'),
    pasteText: () => view.pasteText(clipboardData.getData('text/plain')),
    undo: () => press('z', mod),
    undoTwice: () => [press('z', mod), press('z', mod)],
    redo: () => press('y', mod),
    secret() {
      const { from, to, $from, $to } = view.state.selection
      const lines = () =>
        $from.parent.isTextblock && $to.parent.isTextblock
          ? letters($from.start(), $to.end())
          : letters(from, to)
      const [{ open, secret }, isOpening] = [lines(), editor.isActive('secret')]
      click('Secret block')
      const after = letters()
      for (const letter of secret) if (isOpening && after.open.has(letter)) guarded.delete(letter)
      for (const letter of open) {
        // A letter that also stands elsewhere, or is on the clipboard, was not made secret.
        const isAlone = !after.open.has(letter) && !copiedOpen.has(letter)
        if (isAlone) guarded.add(letter)
        else if (!copiedOpen.has(letter)) return `the button left ${letter} open`
      }
    },
  }

  const [log, changes, copiedOpen] = [[], {}, new Set()]
  let leak
  while (log.length < count && !leak) {
    now += oneOf([10, 1000])
    const [places, kind] = [somewhere(), below(10)]
    const at = below(places.length)
    const near = places[Math.min(places.length - 1, at + below(9))]
    if (kind < 4) editor.commands.setTextSelection(places[at])
    else if (kind < 7) editor.commands.setTextSelection({ from: places[at], to: near })
    else if (kind < 8 && below(3) === 0) editor.commands.selectParentNode()

    const [name, before] = [oneOf([...Object.keys(moves), 'type', 'type']), view.state]
    if (name === 'copy' || name === 'cut')
      for (const letter of letters(before.selection.from, before.selection.to).open)
        copiedOpen.add(letter)
    log.push(name)
    let complaint
    try {
      complaint = moves[name]()
      view.state.doc.check()
    } catch (error) {
      complaint = error.stack
    }
    if (view.state.doc !== before.doc) changes[name] = (changes[name] ?? 0) + 1
    const out = [...letters().open].filter((letter) => guarded.has(letter))
    if (out.length > 0 || typeof complaint === 'string') {
      leak = {
        what: out.join('') || complaint,
        moves: log.slice(-6).join(),
        selection: before.selection.toJSON(),
        before: String(before.doc),
        after: String(view.state.doc),
      }
    }
  }
  Date.now = realNow
  return { leak, changes }
}
