import { test } from '../support/desk'
import * as playing from './whole-campaign/playing'
import * as preparing from './whole-campaign/preparing'
import * as wrappingUp from './whole-campaign/wrapping-up'

const STEPS = {
  'the map': preparing.drawMap,
  'heroes from their posts': preparing.pasteHeroes,
  foes: preparing.writeFoes,
  squads: preparing.raiseSquads,
  'a travel day': playing.travel,
  'the auto-battle': playing.autoBattle,
  'the boss': playing.fightBoss,
  camp: playing.camp,
  'crafting in Drezen': playing.craft,
  experience: wrappingUp.spendExperience,
  'the post': wrappingUp.post,
  'the retcon': wrappingUp.retcon,
  'they went by the river': wrappingUp.retconRoute,
}

test('a whole week from an empty campaign, in Russian on a small screen, by the window alone', async ({
  desk,
}) => {
  test.setTimeout(400_000)
  const window = { bounds: { x: 0, y: 0, width: 1280, height: 720 }, maximized: false }
  desk.prefer({ language: 'ru', window })
  await desk.start()
  for (const [title, play] of Object.entries(STEPS)) await test.step(title, () => play(desk))
})
