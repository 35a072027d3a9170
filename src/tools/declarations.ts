// The tool declarations that dsh requires at startup. The code that runs a tool is loaded on the first call.
import { presentChange, presentChangeCall, presentRead, presentReadCall } from '../cards/presenters.ts'
import {
  EDIT_ARGUMENTS,
  type EditArguments,
  ESCALATION_ARGUMENTS,
  type EscalationArguments,
  parseEditArguments,
} from '../hashline/arguments/edit-arguments.ts'
import { describeItemSyntaxes, getTargetAnchors } from '../hashline/arguments/item-definitions.ts'
import {
  PLAIN_READ_ARGUMENTS,
  type PlainReadRequest,
  parsePlainReadRequest,
  parseReadRequest,
  READ_ARGUMENTS,
  type ReadRequest,
} from '../hashline/arguments/read-arguments.ts'
import { loadHandlers } from './load-handlers.ts'
import { findAnchorFile } from './path.ts'
import type { Tool } from './tool.ts'
import { CHANGE_OUTPUT, PAGE_OUTPUT } from './values.ts'

const WINDOW_PARAMETERS = {
  file_path: { type: 'string' },
  offset: { type: 'integer' },
  limit: { type: 'integer' },
}

const READ_TOOL_BASE = {
  output: PAGE_OUTPUT,
  required: ['file_path'],
  hostToolName: 'read',
  presentCall: presentReadCall,
  presentResult: presentRead,
} satisfies Partial<Tool>

const readTool: Tool<ReadRequest> = {
  ...READ_TOOL_BASE,
  name: 'read',
  description: 'Read a text file as anchor│line rows.',
  parameters: {
    ...WINDOW_PARAMETERS,
    offset: { type: 'integer', description: 'From 1; -20 is the tail' },
    outline: { type: 'boolean' },
    symbol: { type: 'string', description: 'Definitions by name, or around a line: A.b,c,212' },
    numbers: { type: 'boolean' },
    encoding: { type: 'string' },
  },
  findUnknownKeys: (args) => READ_ARGUMENTS.findUnknownKeys(args),
  parseArguments: parseReadRequest,
  loadHandler: async () => (await loadHandlers()).readHandler,
}

const readSkillTool: Tool<PlainReadRequest> = {
  ...READ_TOOL_BASE,
  name: 'read_skill',
  description: 'Read reference text, no anchors.',
  parameters: WINDOW_PARAMETERS,
  findUnknownKeys: (args) => PLAIN_READ_ARGUMENTS.findUnknownKeys(args),
  parseArguments: parsePlainReadRequest,
  loadHandler: async () => (await loadHandlers()).readSkillHandler,
}

const editTool: Tool<EditArguments> = {
  name: 'edit',
  hostToolName: 'edit',
  description: `Edit by anchors. Items refer to the file as you saw it:\n${describeItemSyntaxes()}\nEdits inside moved lines move too; inserts at the edges stay. Moving or deleting an entry fixes blank lines. A final \\n only ends its line; \\n\\n adds a blank one.`,
  parameters: {
    file_path: { type: 'string' },
    edits: { type: 'array', items: { type: 'array', items: { type: 'string' } } },
    also_in: { type: 'array', items: { type: 'string' }, description: 'More files for every/word' },
    literal: { type: 'boolean' },
  },
  required: ['file_path', 'edits'],
  output: CHANGE_OUTPUT,
  findUnknownKeys: (args) => EDIT_ARGUMENTS.findUnknownKeys(args),
  parseArguments: parseEditArguments,
  findImpliedPath(session, args) {
    // A reused anchor no longer identifies its file.
    if (session.anchorAllocator.hasReusedAnchors) return undefined
    const anchorNames = getTargetAnchors(parseEditArguments(args).items)
    return anchorNames.map((anchorName) => findAnchorFile(session, anchorName)).find(Boolean)?.path
  },
  loadHandler: async () => (await loadHandlers()).editHandler,
  presentCall: (path) => presentChangeCall('Edit', path),
  presentResult: (result) => presentChange('Edit', result),
}

const undoTool: Tool<EscalationArguments> = {
  name: 'undo_last_edit',
  hostToolName: 'edit',
  description: 'Revert your last edit or write. Repeatable.',
  parameters: { file_path: { type: 'string' } },
  required: [],
  output: CHANGE_OUTPUT,
  findUnknownKeys: (args) => ESCALATION_ARGUMENTS.findUnknownKeys(args),
  parseArguments: (args) => ESCALATION_ARGUMENTS.parse(args),
  findImpliedPath: ({ undoLog }) => undoLog.findLastChangedFile(),
  loadHandler: async () => (await loadHandlers()).undoHandler,
  presentCall: (path) => presentChangeCall('Undo', path),
  presentResult: (result) => presentChange('Undo', result),
}

export const TOOLS: readonly Tool[] = [readTool, readSkillTool, editTool, undoTool]
