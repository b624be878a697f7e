import type { z } from 'zod'
import type { EndpointKind, ValueOf } from './contract'
import type { Register } from './register'

type Endpoints = Register['endpoints']

export type Name = keyof Endpoints

export type NameOf<Kind extends EndpointKind> = {
  [N in Name]: Endpoints[N]['kind'] extends Kind ? N : never
}[Name]

export type Input<N extends Name> = z.input<Endpoints[N]['input']>

export type ParsedInput<N extends Name> = z.output<Endpoints[N]['input']>

export type Value<N extends Name> = ValueOf<Endpoints[N]>

/** The `changes` that an edit command takes. */
export type Changes<N extends Name> = Input<N> extends { changes: infer C } ? C : never
