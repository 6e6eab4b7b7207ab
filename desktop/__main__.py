"""The `floe` command. Each branch imports only what it needs, and only the window imports Qt."""

import sys

from core.cli import arguments


def main() -> int:
    """Run Floe with the process's arguments, and return the exit status."""
    if sys.platform == "win32":
        from desktop.startup import windows

        return windows.start(_run_command_or_window)
    return _run_command_or_window()


def _run_command_or_window() -> int:
    """Run the command that the arguments name, or open the window if they name none. Return the exit status."""
    options = arguments.parse(sys.argv[1:])
    if options.command:
        from core.cli.main import run

        return run(options)
    if sys.platform == "win32":
        from desktop.startup import windows

        windows.claim_own_taskbar_button()
    from desktop.startup.launch import launch

    return launch(options.file, options.game)


if __name__ == "__main__":
    sys.exit(main())
