<script setup lang="ts">
import { HeartPulse, Pencil } from '@lucide/vue'
import { ref } from 'vue'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { act } from '@renderer/calls/act'
import IconButton from '@renderer/ui/IconButton.vue'
import { consequencesOf } from '@rules/kaminohikari/consequences'
import type { Wound } from '@rules/kaminohikari/wounds'
import { t as sheetText } from '../sheet/texts'
import { figuresOf, nameOf, woundName } from './names'
import { t } from './texts'
import WoundOffer from './WoundOffer.vue'

defineProps<{ character: CharacterView; wound: Wound; index: number; offers: boolean }>()
const isAsked = ref(false)
</script>

<template>
  <li class="stack tight">
    <div class="row tight">
      <span class="grow" :class="wound.severity === 'serious' ? 'bad' : 'warn'">{{
        woundName(wound)
      }}</span>
      <IconButton
        v-if="consequencesOf(wound).length > 0 && !wound.unjudged"
        small
        :icon="Pencil"
        :label="t('change', { name: woundName(wound) })"
        @click="isAsked = !isAsked"
      />
      <IconButton
        small
        :icon="HeartPulse"
        :label="sheetText('heal', { name: woundName(wound) })"
        @click="act('wound.heal', { id: character.id, index })"
      />
    </div>
    <p v-if="wound.impairs" class="fine">
      {{ nameOf(wound.impairs) }}. <span class="quiet">{{ figuresOf(wound.impairs) }}.</span>
    </p>
    <WoundOffer
      v-if="wound.unjudged ? offers : isAsked"
      :character
      :wound
      :index
      @done="isAsked = false"
    />
  </li>
</template>
