<script setup lang="ts">
import { Image } from '@lucide/vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { usePostStyle } from '../post/style'
import { t } from '../post/texts'
import { fightScene, mapScene } from './drawing'
import { snapshotOf } from './snapshot'

const { id, of } = defineProps<{ id: string; of: 'map' | 'fight'; square?: boolean }>()
const [campaign, style] = [useCampaign(), usePostStyle()]

async function save(type: 'png' | 'jpg'): Promise<void> {
  const scene = await (of === 'map'
    ? act('player.map', { id, language: style.value.language }).then(
        (done) => done && mapScene(done.value),
      )
    : act('player.fight', { id }).then((done) => done && fightScene(done.value)))
  if (scene)
    await act('shell.savePicture', {
      name: campaign.name,
      type,
      base64: await snapshotOf(scene, type),
    })
}
</script>

<template>
  <PopoverButton v-slot="{ close }" :square :icon="Image" :label="t('picture')">
    <button class="button" @click="save('jpg').then(close)">{{ t('saveJpeg') }}</button>
    <button class="button" @click="save('png').then(close)">{{ t('savePng') }}</button>
  </PopoverButton>
</template>
