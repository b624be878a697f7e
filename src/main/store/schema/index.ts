// The tables as the code sees them. Their keys and indexes are in the migrations.
export * from './world'
export * from './heroes'
export * from './fights'
export * from './effects'
export * from './chronicle'
export * from './texts'
export * from './posts'
