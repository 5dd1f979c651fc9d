import type { Roller } from '@api/views'
import type { InjectionKey } from 'vue'

/** Given to the forms inside the play screen's action panel. A form outside it is in a dialog. */
export const IN_PANEL: InjectionKey<{ roller(): Roller; done(): void }> = Symbol('action panel')
