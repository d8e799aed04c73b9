"""watch on the real kernel, with code in other styles than the lessons', and in Chromium."""

import base64
import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

DROP = """int drop(int[][] b, int c) {
  int r = 0;
  while (r + 1 < b.length && b[r + 1][c] == 0)
    r++;
  b[r][c] = 7;
  b[0][1] = 8;
  return r;
}"""
PAINT = """void paint(int[][] b, int n) {
  for (int i = 0; i < n; i++)
    b[i / 30 % 30][i % 30] = 1 + i % 7;
}"""


class Watched:
    """A cell's one output, with its steps as (line, words)."""

    def __init__(self, kernel, code):
        [output] = kernel.outputs(code)
        assert "data" in output, output
        self.html, self.text = output["data"]["text/html"], output["data"]["text/plain"]
        table = self.text.partition("step line\n")[2].partition("\n\n")[0]
        self.steps = [(int(row[5:9]), row[11:]) for row in table.splitlines()]

    def writes(self):
        return re.findall(r"writes ([^;\n]+)", self.text)


@pytest.fixture
def dropped(kernel, methods):
    return Watched(kernel, "watch(() -> drop(new int[][] {{0, 0}, {0, 0}, {1, 0}}, 0))")


@pytest.fixture(autouse=True)
def methods(kernel):
    assert kernel.run(f"{DROP}\n{PAINT}") == ""


def test_the_text_form_has_the_source_as_typed_the_steps_and_the_boards(dropped):
    listing = "".join(f"{i:3}  {line}\n" for i, line in enumerate(DROP.splitlines(), 1))
    assert dropped.text.startswith(f"{listing}\nstep line\n")
    assert dropped.steps == [
        (1, "drop begins; c = 0"),
        (2, "r = 0"),
        (3, "reads b[1][0]"),
        (4, "r = 1"),
        (3, "reads b[2][0]"),
        (5, "writes b[1][0] = 7"),
        (6, "writes b[0][1] = 8"),
        (7, "drop returns 1"),
    ]
    ending = "b at first b at last .. .8 .. 7. 1. 1. It returned 1."
    assert " ".join(dropped.text.split()).endswith(ending)


def test_the_call_runs_once_and_a_write_in_the_arrow_is_a_step(kernel):
    code = "int[][] well = new int[3][2];\nwatch(() -> { well[2][0]++; drop(well, 0); })"
    assert Watched(kernel, code).writes() == ["well[2][0] = 1", "b[1][0] = 7", "b[0][1] = 8"]
    assert kernel.run("Arrays.deepToString(well)") == "[[0, 8], [7, 0], [1, 0]]"


def test_an_exception_that_is_caught_on_the_calling_line_does_not_end_the_run(kernel):
    run = Watched(
        kernel,
        """int first(int[][] b, int r) { return b[r][0]; }
        int safe(int[][] b, int r) { try { return first(b, r); } catch (Exception e) { return 7; } }
        watch(() -> safe(new int[2][2], -1))""",
    )
    assert run.text.endswith("It returned 7.")


def test_recursion_on_notebook_variables_of_letters_and_booleans(kernel):
    run = Watched(
        kernel,
        """char[][] map = {{'A', 'A'}, {'B', 'A'}};
        boolean[][] seen = new boolean[2][2];
        int flood(int r, int c) {
          if (r > 1 || c > 1 || seen[r][c] || map[r][c] != 'A') return 0;
          seen[r][c] = true;
          return 1 + flood(r + 1, c) + flood(r, c + 1);
        }
        watch(() -> flood(0, 0))""",
    )
    assert run.writes() == [f"seen{cell} = true" for cell in ["[0][0]", "[0][1]", "[1][1]"]]
    assert re.findall(r"flood returns (\d)", run.text) == list("0001023")
    ending = "seen at last map at last .. AA ## AA .. BA .# BA It returned 3."
    assert " ".join(run.text.split()).endswith(ending)


def test_a_class_with_fields_that_calls_into_another_cell(kernel):
    run = Watched(
        kernel,
        """class Game {
          int[][] cells = new int[2][3];
          int score;
          void put(int c) {
            cells[drop(cells, c)][c] = 2;
            score += 10;
          }
        }
        Game game = new Game();
        watch(() -> game.put(2))""",
    )
    assert "  1  class Game {" in run.text and "  1  int drop(" in run.text
    assert run.writes() == ["b[1][2] = 7", "b[0][1] = 8", "cells[1][2] = 2"]
    assert (5, "calls drop") in run.steps
    scored = "score = 10; game = Game([[0, 8, 0], [0, 0, 2]], 10)"
    assert run.steps[-2:] == [(6, scored), (7, "put returns")]


def test_whole_rows_count_as_writes_and_a_shared_row_is_told(kernel):
    run = Watched(
        kernel,
        """void shuffle(int[][] b) {
          System.arraycopy(b[0], 0, b[1], 0, 2);
          Arrays.fill(b[0], 9);
          b[2] = b[0].clone();
          b[0] = new int[2];
          b[1] = b[2];
          b[1][0] = 5;
        }
        watch(() -> shuffle(new int[][] {{1, 2}, {3, 4}, {0, 0}}))""",
    )
    assert run.writes() == [
        "b[1][0] = 1 and b[1][1] = 2",
        "b[0][0] = 9 and b[0][1] = 9",
        "b[2][0] = 9 and b[2][1] = 9",
        "b[0][0] = 0 and b[0][1] = 0",
        "b[1][0] = 9 and b[1][1] = 9",
        "b[1][0] = 5 and b[2][0] = 5",
    ]
    shared = [line for line, words in run.steps if "rows 1 and 2 of b are one array" in words]
    assert shared == [6, 7, 8]


def test_a_missing_row_is_named_as_java_names_it_unwatched(kernel):
    run = Watched(kernel, "watch(() -> drop(new int[][] {{0}, null}, 0))")
    assert re.search(r'NullPointerException: .* because "b\[.*\]" is null, at line 3', run.text)


def test_an_exception_ends_the_run_on_its_line_with_the_bad_index(kernel):
    run = Watched(kernel, "watch(() -> drop(new int[3][2], 2))")
    assert run.steps[-1] == (3, "there is no b[1][2]; throws ArrayIndexOutOfBoundsException")
    assert run.text.endswith("Index 2 out of bounds for length 2, at line 3 of drop.")


def test_an_endless_loop_is_cut_off_and_its_lines_are_named(kernel):
    run = Watched(
        kernel,
        """void stuck(int[][] b) {
          int r = 0;
          while (r < 2) {
            if (b[r][0] == 1) r++;
          }
        }
        watch(() -> stuck(new int[2][2]))""",
    )
    assert "It was cut off" in run.text and "It keeps repeating lines 3 and 4 of stuck." in run.text


@pytest.mark.parametrize("locals_", [0, 400], ids=["by depth", "by the stack's size"])
def test_endless_recursion_is_cut_off(kernel, locals_):
    unused = "".join(f"long v{i};" for i in range(locals_))
    code = f"int deep(int n) {{\n  if (n < 0) {{ {unused} return 0; }}\n  return deep(n + 1);\n}}"
    run = Watched(kernel, f"{code}\nwatch(() -> deep(0))")
    assert "its calls went too deep. It keeps repeating line 3 of deep." in run.text


def test_a_view_that_has_outlived_its_collection_does_not_disturb_the_run(kernel):
    code = """int stale() {
      List<Integer> row = new ArrayList<>(List.of(1, 2, 3));
      List<Integer> head = row.subList(0, 2);
      row.add(head.get(0) + head.get(1));
      Map<String, Integer> counts = new IdentityHashMap<>(Map.of("a", 1));
      Iterator<Map.Entry<String, Integer>> entries = counts.entrySet().iterator();
      Map.Entry<String, Integer> entry = entries.next();
      entries.remove();
      return row.size();
    }"""
    assert "It returned 4." in Watched(kernel, f"{code}\nwatch(() -> stale())").text


def test_two_thousand_steps_on_a_large_board_take_under_400_kb(kernel):
    run = Watched(kernel, "watch(() -> paint(new int[30][30], 1000))")
    assert len(run.steps) > 2000 and "left out" not in run.text
    assert len((run.html + run.text).encode()) < 400_000


LIFE = """int[][] next(int[][] now) {
  int[][] after = new int[10][10];
  for (int r = 0; r < 10; r++)
    for (int c = 0; c < 10; c++) {
      int near = -now[r][c];
      for (int i = 9; i < 12; i++)
        for (int j = 9; j < 12; j++)
          near += now[(r + i) % 10][(c + j) % 10];
      after[r][c] = near == 3 || near == 2 && now[r][c] == 1 ? 1 : 0;
    }
  return after;
}
void live(int[][] world) {
  for (int age = 1; age <= 20; age++) {
    world = next(world);
  }
}
int[][] glider = new int[10][10];
glider[0][1] = glider[1][2] = glider[2][0] = glider[2][1] = glider[2][2] = 1;
watch(() -> live(glider))"""


def test_a_long_run_keeps_every_generation_and_can_be_crossed_by_calls_and_lines(kernel, page):
    run = Watched(kernel, LIFE)
    assert len(run.steps) <= 3000 and len(run.html) < 600_000
    assert run.text.count("next begins") == 20 and "live returns" in run.steps[-1][1]

    page.set_content(run.html)
    caption, variables = page.locator(".blockfall-caption"), page.locator(".blockfall-variables")
    page.locator(".blockfall-code > div").nth(2).click()
    expect(caption).to_have_text("Line 3: calls next")
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Step out").click()
    expect(page.locator(".blockfall-status")).to_contain_text("In live")
    for _ in range(3):
        page.get_by_role("button", name="Step over").click()
        expect(page.locator(".blockfall-status")).to_contain_text("in live", ignore_case=True)
    page.get_by_role("button", name="First").click()
    page.get_by_label("Array", exact=True).select_option("world")
    for age in range(1, 21):
        page.get_by_role("button", name="Next change").click()
        expect(variables).to_have_text(f"age = {age}")


@pytest.mark.parametrize(
    ("kind", "empty", "full"),
    [
        ("List<Integer>", "List.of(0, 0)", "List.of(1, 1)"),
        ("int[]", "new int[2]", "new int[] {1, 1}"),
        ("String", '".."', '"##"'),
    ],
)
def test_a_list_whose_rows_come_and_go_is_a_board(kernel, kind, empty, full):
    run = Watched(
        kernel,
        f"""void shift(List<{kind}> rows) {{
          rows.remove(1);
          rows.add(0, {empty});
        }}
        watch(() -> shift(new ArrayList<>(List.of({full}, {full}))))""",
    )
    assert [words for _, words in run.steps[1:3]] == [
        "removes row 1 from rows",
        "adds row 0 to rows",
    ]
    assert " ".join(run.text.split()).endswith("rows at first rows at last ## .. ## ##")


def test_a_global_board_is_drawn_from_the_start_and_coordinates_never(kernel):
    run = Watched(
        kernel,
        """String[][] names = {{"", "A"}, {"B", ""}};
        void visit() {
          List<int[]> queue = new LinkedList<>();
          queue.add(new int[] {0, 1});
          for (int[] at : queue) names[at[0]][at[1]] = "";
        }
        watch(() -> visit())""",
    )
    assert " ".join(run.text.split()).endswith("names at first names at last .A .. B. B.")


def test_a_program_is_given_its_input_and_keeps_the_line_numbers_of_its_file(kernel):
    run = Watched(
        kernel,
        """import java.util.Scanner;

        class Doubler {
          public static void main(String[] arguments) {
            int n = new Scanner(System.in).nextInt();
            System.out.println(2 * n);
          }
        }
        watch("21", () -> Doubler.main(null))""",
    )
    assert (5, "n = 21") in run.steps and run.text.endswith("It printed\n42")


def test_it_steps_by_line_and_by_change_in_both_directions(dropped, page):
    page.set_content(dropped.html)
    picture = page.locator(".blockfall-live img")
    pictures = {}

    def at(step):
        expect(page.locator(".blockfall-status")).to_have_text(f"Step {step} of 7 · In drop")
        line = dropped.steps[step][0]
        marked = f"{line} {DROP.splitlines()[line - 1]}"
        expect(page.locator(".blockfall-code [aria-current]")).to_have_text(marked)
        svg = unquote(picture.get_attribute("src"))
        assert pictures.setdefault(step, svg) == svg, "a step looks the same from either side"
        assert (">7<" in svg, ">8<" in svg) == (step >= 5, step >= 6)

    at(0)
    for name, steps in [
        ("Forward", [1, 2, 3]),
        ("Next change", [5, 6, 7]),
        ("Previous change", [6, 5]),
        ("Back", [4, 3]),
        ("Previous change", [0]),
    ]:
        for step in steps:
            page.get_by_role("button", name=name, exact=True).click()
            at(step)
    for key, step in [("Shift+ArrowRight", 5), ("ArrowRight", 6), ("Shift+ArrowLeft", 5)]:
        page.keyboard.press(key)
        at(step)
    expect(page.locator(".blockfall-caption")).to_have_text("Line 5: writes b[1][0] = 7")
    expect(page.locator(".blockfall-variables span")).to_have_text(["c = 0", "r = 1"])
    assert all(re.search(rf">[^<]*\b{name}</text>", pictures[5]) for name in "brc")
    page.wait_for_function("document.querySelector('.blockfall-live img').naturalWidth > 0")

    page.set_content(re.sub(r"(?s)<script>.*</script>", "", dropped.html))
    still = page.locator(".blockfall-still")
    for words in [DROP, "Step 0, line 1", "writes b[1][0] = 7", "drop returns 1"]:
        expect(still).to_contain_text(words.splitlines()[0])
    sources = [image.get_attribute("src") for image in still.locator("img").all()]
    drawn = [b">7<" in base64.b64decode(source.partition(",")[2]) for source in sources]
    assert drawn == [False, True, True, True]
    assert page.blocked == []


def test_a_still_numbers_only_the_lines_that_it_lists(kernel):
    kernel.run("void once(int[][] b) {\n  paint(b, 1);\n}")
    still = Watched(kernel, "watch(() -> once(new int[2][2]))").html.partition("<script>")[0]
    places = re.findall(r"<b>Step \d+(.*?)</b>", still)
    assert places == [", line 1", ". In paint", ", line 3"]


def test_html_in_the_code_its_strings_and_its_boards_stays_text(kernel, page):
    text = "</script><u>a&amp;</u><!--"
    run = Watched(
        kernel,
        f"""String tag(char[][] b) {{
          String s = "{text}";
          b[0][0] = '<';
          b[0][1] = '&';
          System.out.print(s);
          return s;
        }}
        watch(() -> tag(new char[1][2]))""",
    )
    page.set_content(run.html)
    page.get_by_role("button", name="Last").click()
    for part in ["code", "caption", "variables", "still"]:
        expect(page.locator(f".blockfall-{part}")).to_contain_text(text)
    expect(page.locator("pre").last).to_have_text(text)
    expect(page.locator("u")).to_have_count(0)
    page.wait_for_function("[...document.images].every(image => image.naturalWidth > 0)")
