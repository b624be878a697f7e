/** Whether a post's address can be kept; none at all is fine too. */
export const isPostLink = (text: string): boolean =>
  text === '' || (/^https?:\/\//i.test(text) && URL.canParse(text))
