@echo off
rem Opens thisway's page, for a double click. thisway ends five minutes after the page is closed.
call "%~dp0thisway.cmd" view --quit-after 300 %* || pause
