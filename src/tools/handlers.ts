// The code that only tool calls need. A static import of these modules from the boot path would slow dsh's startup.
export { recoverInterruptedCalls } from '../session/recovery.ts'
export { needsDirectWrite, performDirectWrite } from './direct-write.ts'
export { editHandler } from './edit.ts'
export { readHandler, readSkillHandler } from './read.ts'
export { undoHandler } from './undo.ts'
export { abortWrite, commitWrite, prepareWrite } from './write.ts'
export { buildWriteCard } from './write-card.ts'
export { delegateWrite } from './write-delegated.ts'
