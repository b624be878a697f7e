import type { ReadPost } from '@api/story/inbox'
import type { Report } from '../../reading'
import { readThread } from './read'

export function readPosts(source: string, report: Report): ReadPost[] {
  const { messages, leftOut } = readThread(source)
  if (leftOut > 0) report.warn('aroundThread', { n: leftOut })
  return messages.map(({ names, written, number, isGm, ...body }, index) => {
    const [author = '', nickname = ''] = names
    const { text, comment, toGm, aside, rolls } = body
    if (!author) report.warn('noAuthor', { n: index + 1 })
    if (body.mayBeTwo) report.warn('mayBeTwo', { n: index + 1 })
    if (body.isFolded) report.warn('rollsFolded', { n: index + 1 })
    for (const line of body.unread) report.warn('rollUnread', { text: line.slice(0, 200) })
    const day = written?.date ?? ['today', 'yesterday'][written?.daysAgo ?? -1]
    const time = [day, written?.clock].filter(Boolean).join(' ')
    return { author, nickname, time, number, isGm, text, comment, toGm, aside, rolls }
  })
}
