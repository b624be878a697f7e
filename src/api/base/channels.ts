export const CHANNELS = { call: 'stavka:call', event: 'stavka:event' } as const
