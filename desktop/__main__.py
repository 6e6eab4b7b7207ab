"""The `floe` command. Each branch imports only what it needs, and only the window imports Qt."""

import sys


def main() -> int:
    """Run Floe with the process's arguments, and return the exit status."""
    if sys.platform == "win32":
        from desktop.startup import windows

        return windows.start(_run_command_or_window)
    return _run_command_or_window()


def _run_command_or_window() -> int:
    """Run the command that the arguments name, or open the window if they name none. Return the exit status."""
    if len(sys.argv) == 1:  # This is the usual launch, which need not wait for a parser to be built.
        return _open_window(None, None)
    from core.cli import arguments

    options = arguments.parse(sys.argv[1:])
    if options.command:
        from core.cli.main import run

        return run(options)
    return _open_window(options.file, options.game)


def _open_window(path: str | None, game_id: str | None) -> int:
    """Run the window, on any file or game that is given, and return the exit status."""
    if sys.platform == "win32":
        from desktop.startup import windows

        windows.claim_own_taskbar_button()
    from desktop.startup.launch import launch

    return launch(path, game_id)


if __name__ == "__main__":
    sys.exit(main())
