/** A small file in each of these languages, with the constructs that are most likely to be outlined incorrectly. */
export const CODE_SAMPLES: Record<string, string> = {
  'a.kt': `const val LIMIT = 10
/** Doc. */
@Serializable
data class Group(val name: String) : Base() {
    private val items = listOf(
        1,
    )
    val size: Int
        get() = 1
    constructor() : this("")
    init {
    }
    @Test
    fun \`adds one\`() {
        val local = 1
    }
    companion object {
        fun create() = Group()
    }
}
fun String.shout(): String = "$this!"
enum class Color {
    RED,
    GREEN;
}
typealias Name = String
object Registry`,
  'a.scala': `package a
/** Doc. */
@deprecated
case class Group(name: String) extends Base {
  val Limit = 10
  def run(a: Int): Int = {
    val local = 1
    a
  }
  type Id = Int
}
trait Runner:
  def run(): Unit
  val id: Int
end Runner

enum Color:
  case Red, Green
  case Mix(a: Int)
given ordering: Ordering[Int] = null
extension (a: Int)
  def twice = a * 2
package object b {
  var count = 0
}`,
  'a.lua': `local M = {}
LIMIT = 10
--- Doc.
function M.run(a)
  local inner = 1
end
function M:stop() end
local function helper() end
M.handler = function() end
local api = {
  get = function() end,
}
describe("group", function()
end)`,
  'a.ex': `defmodule A.Group do
  @moduledoc "Doc."
  @limit 10
  defstruct [:name]

  @doc """
  Runs.
  """
  @spec run(integer) :: integer
  def run(a) when a > 0 do
    a
  end
  defp stop, do: :ok
  def a <~> b, do: 1
  @type t :: map
  test "adds" do
  end
end`,
  'a.zig': `const std = @import("std");
/// Doc.
pub const Group = struct {
    name: []const u8,
    const limit = 10;
    pub fn run(self: Group) void {
        const local = 1;
    }
};
test "adds" {
}`,
  'a.tf': `# Doc.
resource "aws_instance" "web" {
  ami = "a\${b}"
  lifecycle {
  }
}
locals {
  limit = 10
}`,
  'a.swift': `let limit = 10
/// Doc.
@MainActor
final class Group: Base {
    var size: Int {
        1
    }
    init(a: Int) {}
    deinit {}
    subscript(i: Int) -> Int { i }
    @objc func run(_ a: Int) {
        let local = 1
    }
    static func == (a: Group, b: Group) -> Bool { true }
}
extension Group.Inner {
}
protocol Runner {
    associatedtype Id
    var id: Int { get }
    func run()
}
enum Color {
    case red
}
typealias Name = String`,
  'a.dart': `const limit = 10;
var count = 0;
/// Doc.
@immutable
class Group extends Base {
  static const max = 1;
  final String name;
  Group(this.name);
  Group.empty() : name = '' {}
  factory Group.parse() => Group('');
  @override
  void run(int a) {
    void inner() {}
  }
  int get size => 1;
  bool operator ==(Object o) => true;
  void stop();
}
void main() {
  test('adds', () {});
}
mixin M {}
extension E on int {}
enum Color { red }
typedef Name = String;`,
  'a.ps1': `$Limit = 10
# Doc.
function Get-Group {
    param($Name)
    $local = 1
}
class Group {
    [string]$Name
    [void] Run() {
    }
}
enum Color {
    Red
}
Describe 'Group' {
}`,
}
