"""A student's round in real JupyterLab, from `start` to a graded export."""

import socket
import subprocess
import time

import pytest
from playwright.sync_api import expect

from classroom import COMMAND, ENVIRONMENT, grade

LAB = "03_regression_line"
SETTINGS = "@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
UPSIDE_DOWN = "slope = lambda t, x, y: correlation(t, x, y) * np.std(t[x]) / np.std(t[y])"
RIGHT = "slope = lambda t, x, y: correlation(t, x, y) * np.std(t[y]) / np.std(t[x])"


@pytest.fixture
def address(tmp_path):
    settings = tmp_path / "settings" / SETTINGS
    settings.parent.mkdir(parents=True)
    settings.write_text('{"windowingMode": "none"}')  # So that every cell is in the page.
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--IdentityProvider.token=test"]
    options += ["--LabApp.news_url=", "--LabApp.extension_manager=readonly"]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    environment = ENVIRONMENT | {"JUPYTERLAB_SETTINGS_DIR": str(tmp_path / "settings")}
    for name in "JUPYTERLAB_WORKSPACES_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR":
        environment[name] = str(tmp_path / name)
    with subprocess.Popen([*COMMAND, "start", tmp_path / "labs", *options], env=environment) as lab:
        while lab.poll() is None and not listening(port):
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/lab/tree/{LAB}/{LAB}.ipynb?token=test"
        lab.terminate()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_student_errs_is_helped_explores_and_hands_in(browser, address, tmp_path):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.set_default_timeout(120_000)
    expect.set_options(timeout=90_000)
    page.goto(address)

    def cell(text):
        editor = page.locator(".jp-InputArea-editor", has_text=text)
        return page.locator(".jp-CodeCell").filter(has=editor).first

    def run(text, typed=None):
        cell(text).locator(".cm-content").click()
        if typed:
            page.keyboard.press("Control+a")
            page.keyboard.insert_text(typed)
        page.keyboard.press("Control+Enter")
        return cell(text).locator(".jp-OutputArea")

    expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle")
    for _ in range(20):  # JupyterLab drops a cell that is run while the kernel is still connecting.
        run("set_up()")
        page.wait_for_timeout(500)
        if cell("set_up()").locator(".jp-InputPrompt").inner_text().strip("[ ]:"):
            break
    check = 'grader.check("slope")'
    run("def slope(")
    expect(run(check)).to_contain_text("not attempted")
    run("def slope(", UPSIDE_DOWN)
    expect(run(check)).to_contain_text("SD belongs on top?")
    run("slope = lambda", RIGHT)
    expect(run(check)).to_contain_text("slope passed")

    explorer = run("explorers.two_lines()")
    picture = explorer.locator("img.widget-image")
    expect(picture).to_be_visible()
    before = picture.screenshot()
    address_before = picture.get_attribute("src")
    explorer.locator(".noUi-base").click(position={"x": 30, "y": 2})
    expect(picture).not_to_have_attribute("src", address_before)
    assert picture.screenshot() != before

    # Typed but never saved by hand: the export must hold it all the same.
    written = page.locator(".jp-MarkdownCell", has_text="Type your answer here")
    written.dblclick()
    written.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text("A synthetic answer.")
    made = run("hand_in(grader)")
    expect(made).to_contain_text("Still open: standard_slope, child_sds, height_gap")
    expect(made).not_to_contain_text("line_or_strip")
    with page.expect_download() as download:
        made.get_by_role("link").click()

    results = grade(tmp_path, {"student.zip": download.value.path().read_bytes()})
    outcomes = {name: row["outcome"] for name, row in results.questions["student"].items()}
    assert (outcomes.pop("slope"), outcomes.pop("line_or_strip")) == ("right", "to mark")
    assert set(outcomes.values()) == {"not attempted"}
