@echo off
rem Gives this user a Start menu entry and the .floe file type. Floe itself stays in this folder.
"%~dp0floe.com" --install
pause
