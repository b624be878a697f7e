/** The letter where the layout is Latin, else the one that the key has on a US keyboard. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase()
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? key
}

/** A key pressed by itself, not into a field, and while no dialog is open. */
export function plainKeyOf(event: KeyboardEvent): string | undefined {
  const isTaken =
    (event.target as Element).closest('input, textarea, select, [contenteditable]') ??
    document.querySelector('[role=dialog]')
  const isChord = event.ctrlKey || event.metaKey || event.altKey
  return isTaken || isChord || event.defaultPrevented ? undefined : keyOf(event)
}
