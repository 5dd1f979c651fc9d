// npm run reference
import { writeFileSync } from 'node:fs'
import { referencePage } from './reference-page'

writeFileSync('docs/reference.md', referencePage())
