@echo off
rem Starts launcher.py, which does the rest, with the first Python that can read it.
setlocal
set "probe=import sys; sys.exit(sys.version_info < (3, 6))"
set "found="
if defined PYTHON "%PYTHON%" -c "%probe%" >nul 2>&1 && set found="%PYTHON%"
if not defined found py -3 -c "%probe%" >nul 2>&1 && set "found=py -3"
if not defined found python -c "%probe%" >nul 2>&1 && set "found=python"
if not defined found (
    echo Purrnyard needs Python 3.11 or newer. 1>&2
    exit /b 1
)
%found% "%~dp0launcher.py" %*
exit /b %errorlevel%
