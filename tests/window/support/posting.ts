import { button } from './desk'

export const clipboardOf = (desk) => desk.app.evaluate(({ clipboard }) => clipboard.readText())
export const postText = (page) => page.getByRole('textbox', { name: 'Text of the post' })
export const untoldOf = (page) => page.getByRole('region', { name: 'Not yet told' })

/** Drafts all that is untold, and copies it. */
export async function copyTheNews(desk) {
  await desk.show('Post')
  await button(desk.page, 'All into the post').click()
  await button(desk.page, 'Copy the post').click()
}
