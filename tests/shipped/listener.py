"""Prints what a screen reader would get from Floe, a line for each thing. It needs the system's Python and pyatspi."""

import pyatspi


def on_description(event):
    if event.source.getState().contains(pyatspi.STATE_FOCUSED) and event.any_data:
        print(event.any_data, flush=True)


def on_focus(event):
    has_gained_focus = event.detail1
    if has_gained_focus:
        print(event.source.name, event.source.getRoleName(), event.source.description, flush=True)


pyatspi.Registry.registerEventListener(on_description, "object:property-change:accessible-description")
pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
pyatspi.Registry.getDesktop(0).getRoleName()  # This returns once the registry is up.
print("listening", flush=True)
pyatspi.Registry.start()
