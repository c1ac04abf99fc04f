"""What axe-core finds wrong with a page."""

from axe_playwright_python.sync_playwright import Axe


def serious_findings(page):
    """One line for each element that breaks a rule of serious or critical impact."""
    return [
        f"{violation['id']}: {node['html'][:150]}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
