// Partitions the corpus into sessions.
import { findCheapest, sumBy } from './count.ts'
import type { Task } from './scenarios.ts'

const SHORT_SESSION_FILE_COUNT = 3
/** The mean, chosen so that the smallest session has over 12,000 lines. */
const LONG_SESSION_LINE_COUNT = 13_000

export const countLines = (tasks: readonly Task[]): number =>
  sumBy(tasks, ({ revision }) => revision.oldLines.length)

/** Returns sessions of a few files, each from one pair of releases. */
export function createShortSessions(tasks: readonly Task[]): Task[][] {
  return [...Map.groupBy(tasks, ({ change }) => change.release).values()].flatMap((files) =>
    Array.from({ length: Math.ceil(files.length / SHORT_SESSION_FILE_COUNT) }, (_, index) =>
      files.slice(index * SHORT_SESSION_FILE_COUNT, (index + 1) * SHORT_SESSION_FILE_COUNT),
    ),
  )
}

/** Assigns each file to the smallest session that has no file with its path, so that paths are preserved. */
export function createLongSessions(tasks: readonly Task[]): Task[][] {
  const sessions = Array.from(
    { length: Math.floor(countLines(tasks) / LONG_SESSION_LINE_COUNT) },
    (): Task[] => [],
  )
  const getPathKey = ({ change }: Task): string => change.path.toLowerCase()
  for (const task of tasks) {
    const availableSessions = sessions.filter(
      (session) => !session.some((otherTask) => getPathKey(otherTask) === getPathKey(task)),
    )
    if (availableSessions.length > 0) findCheapest(availableSessions, countLines).push(task)
    else {
      // Every session already has this path, so this file moves to a subdirectory.
      const path = `${task.change.release.split(' ', 2).join('-')}/${task.change.path}`
      const { change, revision, phases } = task
      findCheapest(sessions, countLines).push({
        ...task,
        change: { ...change, path },
        revision: { ...revision, path },
        ...(phases && {
          phases: {
            firstRevision: { ...phases.firstRevision, path },
            secondRevision: { ...phases.secondRevision, path },
          },
        }),
      })
    }
  }
  return sessions
}
