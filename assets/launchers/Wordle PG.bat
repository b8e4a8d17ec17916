@echo off
rem Double-click to play on Windows. main.py reports its own errors; the pause keeps them in view.
setlocal
set "LAUNCHER=py -3"
py -3 -c "" >nul 2>nul
if errorlevel 1 set "LAUNCHER=python"
%LAUNCHER% -c "" >nul 2>nul
if errorlevel 1 goto no_python
%LAUNCHER% "%~dp0..\..\main.py" %*
goto finish

:no_python
echo Wordle PG needs Python 3.10 or newer. Get it from python.org. 1>&2
cmd /c exit 1

:finish
set "STATUS=%errorlevel%"
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%
