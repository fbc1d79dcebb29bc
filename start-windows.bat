@echo off
rem Double-click this file on Windows to start Heist. It passes any arguments to `heist`.
rem The first start fetches uv, Python and the libraries. They go in the user's local data folder, because uv's hard
rem links fail under OneDrive. Later starts use no network.
setlocal
title Heist
set "kept=%LOCALAPPDATA%\heist-launcher"
set "python=%kept%\venv\Scripts\python.exe"

set "advice=Heist cannot run from inside a ZIP file, so right-click that, choose Extract All, and start again from the new folder."
if not exist "%~dp0requirements.txt" goto stop
if not exist "%kept%\venv\installed.txt" goto install
"%python%" -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:]))" "%~dp0requirements.txt" "%kept%\venv\installed.txt" 2>nul
if %errorlevel% equ 0 goto run

:install
set "advice=Heist cannot make a folder in AppData\Local, so check that the disk has room and start again."
if not exist "%kept%" mkdir "%kept%" 2>nul
if not exist "%kept%" goto stop
echo Setting up Heist. This needs the internet, and happens once.
set "PATH=%kept%;%PATH%;%USERPROFILE%\.local\bin"
set "UV_UNMANAGED_INSTALL=%kept%"
rem PowerShell 7 leaves a PSModulePath in which Windows PowerShell cannot find its own modules.
set "PSModulePath="
for %%U in (uv.exe) do set "found=%%~$PATH:U"
if not defined found powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/0.13.15/install.ps1 | iex" >nul

set "advice=Heist could not fetch uv. Any message above says why. Connect to the internet, or install uv from https://docs.astral.sh/uv/, and start again."
for %%U in (uv.exe) do set "found=%%~$PATH:U"
if not defined found goto stop

set "advice=Heist could not fetch Python, so connect to the internet and start again."
uv venv --quiet --clear --no-project --python ">=3.12,<3.15" "%kept%\venv"
if %errorlevel% neq 0 goto stop

set "advice=Heist could not fetch its libraries, so connect to the internet and start again."
uv pip install --quiet --directory "%~dp0." --python "%python%" --only-binary :all: -r requirements.txt
if %errorlevel% neq 0 goto stop
copy /y "%~dp0requirements.txt" "%kept%\venv\installed.txt" >nul

:run
set "HEIST_LAUNCHER=%~f0"
set "PYTHONPATH=%~dp0"
"%python%" -P -m heist_service %*
if %errorlevel% equ 0 exit /b 0
goto wait

:stop
echo %advice%
:wait
pause
exit /b 1
