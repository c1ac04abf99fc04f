"""The HTML round an explorer's picture, which mends what ipywidgets' own controls lack."""

from ..plots.showing import img

LIVE = "regression-explorer"
"""The class of the box that holds the controls and the moving picture."""

_CONTROLS_STYLE = f"""
.{LIVE} .widget-inline-hbox {{flex-wrap: wrap; height: auto; max-width: calc(100% - 4px)}}
.{LIVE} .widget-inline-hbox > .widget-label {{max-width: 100%}}
.{LIVE} .slider-container {{min-width: min(8em, 55%); margin: 0 10px}}
.{LIVE} .widget-readout {{min-width: 3.5em}}
.{LIVE} [role=slider]:focus-visible {{outline: 2px solid #0072B2; outline-offset: 2px}}
.{LIVE} .widget-dropdown > select {{appearance: auto; background-image: none}}
.{LIVE} .widget-html-content {{min-width: 0; line-height: 0}}
"""
# No setting of ipywidgets names a slider's handle. This runs each time that the picture loads.
_NAME_THE_SLIDERS = (
    f"this.closest('.{LIVE}')?.querySelectorAll('.widget-slider').forEach(slider => {{"
    "const handle = slider.querySelector('[role=slider], .ui-slider-handle');"
    "handle.ariaLabel = slider.querySelector('.widget-label').textContent;"
    "handle.ariaValueText = slider.querySelector('.widget-readout').textContent})"
)


def moving_picture(png: str, alt: str, still_class: str) -> str:
    """While this is in the page, its style hides the still."""
    size = 'width="738" height="396" style="max-width: 100%; height: auto"'
    picture = img(png, alt, f'class="widget-image" {size} onload="{_NAME_THE_SLIDERS}"')
    return f"<style>{_CONTROLS_STYLE} .{still_class} {{display: none}}</style>{picture}"


def still_picture(png: str, alt: str, still_class: str) -> str:
    """What is left after a restart. Its style hides Jupyter's "model not found"."""
    lost_controls = f".jp-OutputArea:has(.{still_class}) .jupyter-widgets.jp-OutputArea-output"
    return (
        f"<style>{lost_controls}:not(:has(*)) {{display: none}}</style>"
        f'<div class="{still_class}">{img(png, alt)}'
        "<p>To move this picture, run the cells above it and then this one.</p></div>"
    )
