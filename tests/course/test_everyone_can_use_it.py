"""Figures and explorers in real JupyterLab, for a reader with a keyboard, a zoom or no sight."""

import re

import pytest
from playwright.sync_api import expect

from jupyter_student import Student, serving

LAB = "05_slope_units"


@pytest.mark.slow
def test_figures_are_told_and_sliders_work_by_keyboard_at_twice_the_size(browser, tmp_path):
    with serving(tmp_path) as server:
        page = browser.new_page(viewport={"width": 683, "height": 384}, device_scale_factor=2)
        student = Student(page)
        student.open(f"{server}/lab/tree/{LAB}/{LAB}.ipynb")
        figure = student.run("plots.scatter").locator("img")
        expect(figure).to_have_attribute("alt", re.compile(r"Across: .* dots, .* rising"))

        explorer = student.run("explorers.", "explorers.guess_r()")
        slider = explorer.get_by_role("slider", name="Your r")
        slider.focus()
        page.keyboard.press("ArrowRight")
        expect(explorer.get_by_role("img", name="Your cloud: r = 0.05")).to_be_visible()
        expect(slider).to_have_attribute("aria-valuetext", "0.05")
        expect(explorer.locator("img:visible")).to_have_count(1)
        assert explorer.locator(".noUi-base").bounding_box()["width"] > 80
        expect(explorer.locator("select")).to_have_css("appearance", "auto")

        expect(page.get_by_text("Jupyter news")).to_have_count(0)

        student.choose("Kernel", "Restart Kernel…")
        page.get_by_role("button", name="Confirm Kernel Restart").click()
        student.choose("File", "Save Notebook")
        while "guess_r()" not in (tmp_path / f"labs/{LAB}/{LAB}.ipynb").read_text():
            page.wait_for_timeout(200)
        page.reload()
        lost = explorer.get_by_text("model not found")
        expect(lost).to_be_attached()
        expect(lost).to_be_hidden()
        expect(explorer.get_by_role("img", name="Your cloud")).to_be_visible()
