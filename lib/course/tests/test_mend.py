"""A mend of code in cells, which runs edited copies in a live kernel."""

SUMS = """
int[] STEPS = {1, 1};
int mendAt(int[] a, int i) { return a[i]; }
int mendTrusted(int[] a) { int s = 0; for (int i = 0; i < a.length; i++) s += mendAt(a, i); return s; }
int mendSum(int[] a) {
    int sum = 0;
    for (int i = 1; i < a.length; i += STEPS[0]) sum += mendAt(a, i);
    return sum;
}
"""
CHECK = 'Exercise.of("s").returns(Given.array(4, 0, 1, 5), a -> mendTrusted(a), a -> mendSum(a))'


def test_an_exercise_gets_its_line_and_the_cells_stay_as_they_were(kernel):
    assert kernel.run(SUMS) == ""
    [verdict] = [o["data"] for o in kernel.outputs(CHECK) if "execution_count" in o]
    assert "pass all 400 inputs.\n\n  line 3 of mendSum:" in verdict["text/plain"]
    assert "int i = 0" in verdict["text/html"] and "int i = 0" not in verdict["text/plain"]
    assert kernel.run("mendSum(new int[] {7, 1})") == "1"


def test_a_class_gets_its_line(kernel):
    source = """class MendMe {
        public int solution(int m, int n, String[] rows) {
            return Input.friends(String.join("\\n", rows)).play().removed() + 1;
        }
    }"""
    assert kernel.run(source) == ""
    verdict = kernel.run("Check.of(Problem.FRIENDS).withCases(5).method(new MendMe()::solution)")
    assert "pass all 5 inputs.\n\n  line 3 of MendMe:" in verdict
