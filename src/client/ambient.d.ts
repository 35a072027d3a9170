/** The bundle embeds a style sheet as a string. */
declare module '*.css' {
  const text: string
  export default text
}

/** From dsh's module loader. It throws for a module that the page lacks. */
declare function require(name: string): unknown
