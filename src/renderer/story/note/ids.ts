export const newNoteId = (): string => `note-${crypto.randomUUID()}`
