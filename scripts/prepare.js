// npm runs this before it packs the project, or installs it from git.
import fs from 'node:fs'
import { ensureBuild } from './setup/build.js'
import { ensureDependencies } from './setup/dependencies.js'
import { inProject } from './setup/project.js'

// A global install brings none of the tools that build.
if (!fs.existsSync(inProject('node_modules', 'electron-vite'))) ensureDependencies()
ensureBuild()
