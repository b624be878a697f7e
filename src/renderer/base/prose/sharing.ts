import type { Component, InjectionKey } from 'vue'

/** Takes `id`, and copies that thing as a post if the players know of it. `app` provides it. */
export const COPY_AS_POST: InjectionKey<Component> = Symbol('copy as post')
