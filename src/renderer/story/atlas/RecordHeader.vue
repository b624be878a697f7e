<script setup lang="ts">
import { ImageOff, ImagePlus } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { usePictureChoice } from '@renderer/base/picture/choosing'
import { linkTo } from '@renderer/base/shell/links'
import { common } from '@renderer/i18n/common'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import TextField from '@renderer/ui/TextField.vue'
import NameButton from '@renderer/world/table/NameButton.vue'
import { remove, rename, setPicture } from './editing'
import { NAMES_FOR, type Shelved } from './records'
import { t } from './texts'
import ToPost from './ToPost.vue'

/** Small enough for the handbook to hold. */
const PICTURE_PIXELS = 1200

const { it } = defineProps<{ it: Shelved }>()
const router = useRouter()
const names = computed(() => NAMES_FOR[it.shelf])
const choosePicture = usePictureChoice(PICTURE_PIXELS, ({ hash }) => setPicture(it, hash))

async function discard(): Promise<void> {
  const { shelf } = it
  if (await remove(it)) await router.push(linkTo('prep', shelf))
}
</script>

<template>
  <header class="row wrap">
    <TextField
      class="title grow"
      :class="it.shelf"
      bare
      required
      :multiline="it.shelf === 'rumours'"
      :label="it.shelf === 'rumours' ? t('words') : common('name')"
      :model-value="it.record.name"
      @update:model-value="rename(it, $event.replaceAll('\n', ' '))"
    />
    <div class="row tight">
      <NameButton v-if="names" :purpose="names" @name="rename(it, $event)" />
      <ToPost :it />
      <slot />
      <IconButton small :icon="ImagePlus" :label="t('picture')" @click="choosePicture" />
      <IconButton
        v-if="it.record.picture"
        small
        :icon="ImageOff"
        :label="t('noPicture')"
        @click="setPicture(it, null)"
      />
      <DeleteButton :name="it.record.name" @click="discard" />
    </div>
  </header>
</template>

<style scoped>
.title {
  min-width: 260px;
}

.title.rumours {
  flex-basis: 100%;

  :deep(.input) {
    min-height: 0;
    font-size: 22px;
  }
}
</style>
