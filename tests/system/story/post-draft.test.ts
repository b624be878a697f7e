import { describe, expect, test } from 'vitest'
import { weekCampaign, playedWeek } from '../../support/week-campaign'

describe('a post', () => {
  test('keeps text as text, and a private line out of the open', async () => {
    const { run, irma } = await weekCampaign()
    run('post.catchUp', {})
    run('chronicle.write', { text: '[img]x[/noparse] *a* <b>' })
    run('chronicle.write', { text: 'A whisper', forHeroId: irma })
    const draft = (dialect) => run('post.draft', { dialect, sections: ['events'] })
    expect(draft('bbcode').text).toBe(
      '[b]Meanwhile[/b]\n\n[ul][li][noparse][[/noparse]img]x[noparse][[/noparse]/noparse] *a* <b>[/li][/ul]\n\n[private="Irma"]A whisper[/private]',
    )
    expect(draft('markdown')).toMatchObject({
      text: '## Meanwhile\n\n- \\[img\\]x\\[/noparse\\] \\*a\\* \\<b>',
      privately: [{ to: 'Irma', text: 'A whisper' }],
    })
    expect(JSON.stringify(run('player.chronicle', {}))).not.toContain('whisper')
  })

  test('is gone from the draft once published, and back with its prose once retracted', async () => {
    const { run } = await playedWeek()
    run('prose.save', { ownerId: 'post/route', audience: 'public', text: 'Dawn.' })
    const draft = () => run('post.draft', { dialect: 'text' })
    const { text, entryIds } = draft()
    expect(text).toContain('Dawn.\n\nThe road\n\n')
    expect(text).toContain('Party: 4 hexes in 16 h: 0303 → 0306; plains.')
    const post = run('post.publish', { text, entryIds })
    expect(draft().text).not.toMatch(/Dawn|The road/)
    run('post.retract', post)
    expect(draft().text).toBe(text)
  })
})
