import { test } from './support/desk'
import * as playing from './week/playing'
import * as preparing from './week/preparing'
import * as sunday from './week/sunday'

const DAYS = {
  'Monday: the map': preparing.drawMap,
  'Monday: heroes from their posts': preparing.pasteHeroes,
  'Monday: foes': preparing.writeFoes,
  'Monday: squads': preparing.raiseSquads,
  'Tuesday: a travel day': playing.travel,
  'Tuesday to Thursday: the auto-battle': playing.autoBattle,
  'Friday: the boss': playing.fightBoss,
  'Saturday: camp': playing.camp,
  'Saturday night: crafting in Drezen': playing.craft,
  'Sunday morning: experience': sunday.spendExperience,
  'Sunday afternoon: the post': sunday.post,
  'Sunday night: the retcon': sunday.retcon,
  'Sunday night: they went by the river': sunday.retconRoute,
}

test('a whole week from an empty campaign, in Russian on a small screen, by the window alone', async ({
  desk,
}) => {
  test.setTimeout(400_000)
  const window = { bounds: { x: 0, y: 0, width: 1280, height: 720 }, maximized: false }
  desk.prefer({ language: 'ru', window })
  await desk.start()
  for (const [day, play] of Object.entries(DAYS)) await test.step(day, () => play(desk))
})
