"""Settings for nbval, which runs notebooks from anywhere in the project."""


def pytest_collectstart(collector):
    # HTML outputs hold pictures, whose bytes differ between machines. Each has a text twin.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
