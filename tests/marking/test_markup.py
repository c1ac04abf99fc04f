import pytest

from regression_grader.markup import as_typed, markdown


@pytest.mark.parametrize("render", [markdown, as_typed])
def test_formulas_are_typeset_and_all_else_stays_text(render):
    lines = [r"$\bar x < 2$ for $5 or $6 <b>", r"$\text{<i>}\href{//a}{b}$ ![](//a) $\frac{$"]
    html = render("\n\n".join(lines))
    assert html.count("<math") == 2
    assert "$5 or $6" in html
    assert r"<code>\frac{</code>" in html
    assert not any(raw in html for raw in ["<b>", "<i>", "<img", "<mrow href"])


def test_an_answer_loses_nothing_that_was_typed():
    html = as_typed("a*b*c\n[x]: hidden\n```\n  y\n```")
    assert html == "<p>a*b*c<br>\n[x]: hidden</p>\n<pre><code>  y\n</code></pre>\n"
