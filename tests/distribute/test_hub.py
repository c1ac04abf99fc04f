"""A real JupyterHub with nbgitpuller, on loopback: from the link to a graded download."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from classroom import grade
from jupyter_student import Student, free_port, jupyter_environment, listening
from regression_grader.distribute.contents import TEMPLATES
from regression_grader.distribute.folder import Folder
from regression_grader.distribute.release import labs_named, release

PROXY = Path(sys.prefix, "hub/node_modules/.bin/configurable-http-proxy")
NOTEBOOK = "03_regression_line/03_regression_line.ipynb"


@pytest.fixture
def hub(tmp_path):
    if not PROXY.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("`make test` fetches the proxy")
    address, own, proxy = (f"http://127.0.0.1:{free_port()}" for _ in range(3))
    environment = jupyter_environment(tmp_path)
    environment["JUPYTER_CONFIG_PATH"] = str(TEMPLATES / "jupyter")
    config = {
        "JupyterHub": {"bind_url": address, "hub_bind_url": own}
        | {"authenticator_class": "dummy", "spawner_class": "simple"},
        "Authenticator": {"allow_all": True},
        "ConfigurableHTTPProxy": {"command": [str(PROXY)], "api_url": proxy},
        "SimpleLocalProcessSpawner": {"home_dir_template": f"{tmp_path}/homes/{{username}}"},
        "Spawner": {"env_keep": [name for name in environment if name.startswith(("JUP", "PATH"))]}
        | {"args": ["--allow-root"], "http_timeout": 200, "start_timeout": 200},
    }
    (tmp_path / "hub.json").write_text(json.dumps(config))
    command = [sys.executable, "-m", "jupyterhub", "-f", "hub.json"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as process:
        ports = [urlsplit(each).port for each in (address, own)]
        while process.poll() is None and not all(map(listening, ports)):
            time.sleep(0.2)
        yield address
        process.terminate()


def publish(handout):
    git = ["git", "-C", handout, "-c", "user.name=Synthetic", "-c", "user.email=s@example.org"]
    for words in ["init", "-b", "main"], ["add", "-A"], ["commit", "-m", "Release"]:
        subprocess.run([*git, *words], check=True, capture_output=True)


@pytest.mark.slow
def test_a_student_follows_the_link_answers_gets_a_correction_and_hands_in(browser, hub, tmp_path):
    handout = tmp_path / "handout"
    release(handout, False, labs_named("3"))
    misprinted = (handout / NOTEBOOK).read_text().replace("How tall will", "How tall wil")
    Folder(handout).fill({NOTEBOOK: misprinted.encode()})
    publish(handout)
    pull = {"repo": handout.as_uri(), "branch": "main", "urlpath": f"lab/tree/handout/{NOTEBOOK}"}
    link = f"{hub}/hub/user-redirect/git-pull?{urlencode(pull)}"

    page = browser.new_page(viewport={"width": 1280, "height": 900})
    student = Student(page)
    page.goto(link)
    page.get_by_label("Username").fill("synthetic")
    page.get_by_role("button", name="Sign in").click()
    student.set_up()
    student.run("standard_slope = ", "standard_slope = 3")
    expect(student.run('check("standard_slope")')).to_contain_text("passed")
    page.keyboard.press("Control+s")
    while "standard_slope = 3" not in (tmp_path / "homes/synthetic/handout" / NOTEBOOK).read_text():
        page.wait_for_timeout(200)

    release(handout, False, labs_named("4"))
    publish(handout)
    page.goto(link)
    expect(page.locator(".jp-MarkdownCell").first).to_contain_text("How tall will")
    student.set_up()
    student.write("A synthetic answer.")
    made = student.run("hand_in(grader)")
    expect(made).to_contain_text("Made 03_regression_line.zip")
    results = grade(tmp_path, {"student.zip": student.download(made).read_bytes()})
    outcomes = {name: row["outcome"] for name, row in results.questions["student"].items()}
    assert (outcomes.pop("standard_slope"), outcomes.pop("line_or_strip")) == ("right", "to mark")
    assert set(outcomes.values()) == {"not attempted"}
    assert results.grades["student"]["look_at"] == ""
