@echo off
rem Takes away the Start menu entry and the .floe file type, and leaves games and settings.
"%~dp0floe.com" --uninstall
pause
