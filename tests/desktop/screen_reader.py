"""Works Keyturn's window through AT-SPI, as a screen reader does.

With no argument it prints the role, the name and the description of all that is showing.
With one, it presses the button whose name begins so, and fails if there is none or it is off.
"""

import sys

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402


def children(parent):
    return [child for index in range(parent.get_child_count()) if (child := parent.get_child_at_index(index))]


def showing(parent):
    for child in children(parent):
        if child.get_state_set().contains(Atspi.StateType.SHOWING):
            yield child
            yield from showing(child)


def main():
    programs = [program for program in children(Atspi.get_desktop(0)) if program.get_name() == "keyturn"]
    for part in (part for program in programs for part in showing(program)):
        if len(sys.argv) == 1:
            print(part.get_role_name(), "|", " ".join(part.get_name().split()), "|", part.get_description())
        elif part.get_role() == Atspi.Role.PUSH_BUTTON and part.get_name().startswith(sys.argv[1]):
            return not (part.get_state_set().contains(Atspi.StateType.ENABLED) and part.do_action(0))
    return len(sys.argv) > 1


sys.exit(main())
