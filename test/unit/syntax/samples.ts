/** A small file in each language, with the constructs that are most likely to be outlined incorrectly. */
export const SAMPLES: Record<string, string> = {
  'a.ts': `// About the file.

/** Adds. */
@sealed
export default class Group<T> extends Base {
  // Why.
  @bound
  @logged()
  async command(name: string, options: Options = {}): Promise<void> {
    const inner = () => 1
  }
  @input() size = 1
  handler = () => {};
}
export const f = async (
  a,
) => {}
export namespace N {
  export interface I { a: 1 }
  type T = 1 // Why.
}
const a = () => 1, b = () => 2
function c() {} function d() {}`,
  'a.js': `;(function () {
  exports.f = function () {}
  X.prototype.g = function (a) {
  }
  const api = {
    get() {},
    put: () => {},
  }
  const data = {
    a: 1,
  }
  if (a)
    X.h = function () {}
})()
describe('Group', () => {
  it.each([1])("adds %s", async () => {
    pattern.test('a')
  })
})
const Row = memo(() => <p>It's</p>)`,
  'a.py': `class Group(Base):
    # Why.
    @property
    def command(
        self, name
    ):
        pass
        # The end.
    # Next.
    async def run(self): pass

square = lambda x: x * x`,
  'a.go': `package a

// Server serves.
type Server[T any] struct {
}
type (
\tA int
\tB interface {
\t\tRun()
\t}
)
func (s *Server[T]) Start() error {
\tt.Run("starts", func(t *testing.T) {
\t})
}`,
  'a.rs': `//! About the module.
/// A thing.
#[derive(Debug)]
// Why.
pub struct Foo<T>(T);
impl<T> fmt::Display for a::Foo<T> {
    #[inline]
    fn fmt(&self) {}
}
mod other;
/* Why. */
macro_rules! m { () => {} }`,
  'A.java': `/** A. */
@Entity
public class A {
  @Override
  public static synchronized Map<String, List<Integer>> lookUp(String key) {
  }
  @Inject A() {}
}`,
  'a.cpp': `namespace n {
// Why.
template <typename T>
class LIB_EXPORT A {
  ~A();
  int size_;
};
const char *A<T>::b(int c) const {
  Lock lock(mutex);
}
}
typedef struct point {
} point_t;
static int
main_loop(void)
{
}
TEST(Suite, Adds) {
}`,
  'a.cs': `namespace N
{
    /// <summary>A.</summary>
    [Serializable]
    public record A
    {
        public int B { get; set; }
        [Fact]
        public void C() => D();
        public static A operator +(A a, A b) => a;
    }
}`,
  'a.php': `<?php
/** A. */
#[Entity]
final class A {
    public function b(): void {}
}
it('adds', function () {
});`,
  'a.rb': `module A::B
  # Why.
  def self.c(d)
  end
  private def e
  end
end
RSpec.describe Group do
  it 'adds' do
  end
end`,
  'a.sh': `#!/bin/sh
a() {
  b
}
# Why.
function c {
  d
}`,
  'a.css': `/* Why. */
a,
b > .c {
  top: 0;
}
@media (min-width: 1px) {
  d { top: 0 }
}`,
  'a.md': `---
title: a
---
# One #
\`\`\`sh
# Not a heading
\`\`\`
Two
---
> # Quoted
# Three`,
  'tsconfig.json': `{
  // Why.
  "a": {
    "b": [{
      "c": 1
    }],
    "d": {
      "e": 1,
      "f": {
      }
    }
  },
  "g": 1, "h": 2
}`,
  'a.yaml': `# Why.
jobs:
  "build":
    name: a
    run: |
      b

  # Next.
  list:
  - c: 1
---
d:`,
}
