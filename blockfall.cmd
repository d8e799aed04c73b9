@echo off
rem Creates the environment when it is not ready, then hands over to lib\launcher\main.py.
rem The script "blockfall" does the same on Linux and macOS, and explains the steps.
rem Keep this file ASCII, keep every path in quotes, and never exit 1: that means a wrong solution.
rem Every variable starts with BF_, because the command inherits them.
setlocal EnableExtensions DisableDelayedExpansion
set "BF_ROOT=%~dp0"
set "BF_ENV=%BF_ROOT%.env"
set "BF_WORK=%BF_ROOT%.blockfall"
set "BF_MAIN=%BF_ROOT%lib\launcher\main.py"
set "BF_USAGE=%BF_ROOT%lib\launcher\usage.txt"
if not exist "%BF_USAGE%" goto incomplete
if not exist "%BF_ROOT%environment.yml" goto incomplete

set "BF_COMMAND=%~1"
if not defined BF_COMMAND goto help
if "%BF_COMMAND%"=="help" goto help
if "%BF_COMMAND%"=="-h" goto help
if "%BF_COMMAND%"=="--help" goto help
set "BF_KNOWN="
for /f "usebackq" %%A in ("%BF_USAGE%") do if "%%A"=="%BF_COMMAND%" set "BF_KNOWN=yes"
if not defined BF_KNOWN goto unknown

call :ready
if "%BF_STATE%"=="ready" goto handover
if "%BF_STATE%"=="failed" exit /b 2

rem The lock is a file held open for writing. Windows closes it when its holder ends, so it is never
rem stale. The first try is only there to keep the error message of a busy lock off the screen.
if not exist "%BF_WORK%\" mkdir "%BF_WORK%"
set "BF_TOLD="
:lock
set "BF_STATE=busy"
call :try 2>nul
if "%BF_STATE%"=="free" call :locked >>"%BF_WORK%\environment.lock"
if "%BF_STATE%"=="ready" goto handover
if "%BF_STATE%"=="failed" exit /b 2
if not exist "%BF_WORK%\environment.lock" goto unwritable
if not defined BF_TOLD echo blockfall: waiting for another start, which is creating the environment>&2
set "BF_TOLD=yes"
call :pause >nul 2>nul
goto lock

:handover
"%BF_ENV%\python.exe" -E -S "%BF_MAIN%" %*
exit /b %errorlevel%

:try
call :free >>"%BF_WORK%\environment.lock"
exit /b

:free
set "BF_STATE=free"
exit /b

:pause
"%SystemRoot%\System32\timeout.exe" /t 2 /nobreak <con
exit /b

:ready
set "BF_STATE=missing"
if not exist "%BF_ENV%\blockfall.stamp" exit /b
if not exist "%BF_ENV%\python.exe" exit /b
"%BF_ENV%\python.exe" -E -S "%BF_MAIN%" --ready
set "BF_CODE=%errorlevel%"
if "%BF_CODE%"=="0" set "BF_STATE=ready"
if "%BF_CODE%"=="2" set "BF_STATE=failed"
if "%BF_CODE%"=="130" set "BF_STATE=failed"
exit /b

:locked
call :ready
if not "%BF_STATE%"=="missing" exit /b
set "BF_STATE=failed"

rem Only a real folder is replaced, and only if it is empty or has a launcher's mark.
set "BF_KIND="
for %%F in ("%BF_ENV%") do set "BF_KIND=%%~aF"
if not defined BF_KIND goto find
if not "%BF_KIND:~0,1%"=="d" goto foreign
if "%BF_KIND:~8,1%"=="l" goto foreign
if exist "%BF_ENV%\blockfall.made" goto find
if exist "%BF_ENV%\blockfall.stamp" goto find
rmdir "%BF_ENV%" >nul 2>nul
if exist "%BF_ENV%" goto foreign

:find
rem Miniforge's installer does not put conda on the PATH, so its usual folders come last.
set "BF_CONDA="
for %%N in (micromamba.exe micromamba.bat mamba.exe mamba.bat conda.exe conda.bat) do if not defined BF_CONDA set "BF_CONDA=%%~$PATH:N"
if not defined BF_CONDA if exist "%MAMBA_EXE%" set "BF_CONDA=%MAMBA_EXE%"
if not defined BF_CONDA if exist "%CONDA_EXE%" set "BF_CONDA=%CONDA_EXE%"
for %%D in ("%USERPROFILE%" "%LOCALAPPDATA%" "%ProgramData%") do if not defined BF_CONDA if exist "%%~D\miniforge3\condabin\conda.bat" set "BF_CONDA=%%~D\miniforge3\condabin\conda.bat"
if not defined BF_CONDA goto noconda
set "BF_INSTALL=env update"
for %%F in ("%BF_CONDA%") do if /i "%%~nF"=="micromamba" set "BF_INSTALL=install"

echo blockfall: creating the environment in "%BF_ENV%" (over 1 GB; this needs the network, once)>&2
if exist "%BF_WORK%\old" rmdir /s /q "%BF_WORK%\old"
if exist "%BF_WORK%\old" goto inuse
if exist "%BF_ENV%" move "%BF_ENV%" "%BF_WORK%\old" >nul
if exist "%BF_ENV%" goto inuse
if exist "%BF_WORK%\old" rmdir /s /q "%BF_WORK%\old"
mkdir "%BF_ENV%"
type nul >"%BF_ENV%\blockfall.made"
if not exist "%BF_ENV%\blockfall.made" goto unwritable
mkdir "%BF_ENV%\conda-meta"
type nul >"%BF_ENV%\conda-meta\history"
type nul >"%BF_WORK%\environment.yml"
for /f "usebackq delims=" %%L in ("%BF_ROOT%environment.yml") do (
  >>"%BF_WORK%\environment.yml" echo %%L
  if "%%L"=="channels:" >>"%BF_WORK%\environment.yml" echo   - nodefaults
)

setlocal
set "CONDA_CHANNEL_PRIORITY=strict"
set "CONDA_ALWAYS_YES=true"
set "MAMBA_ALWAYS_YES=true"
call "%BF_CONDA%" %BF_INSTALL% --prefix "%BF_ENV%" --file "%BF_WORK%\environment.yml" <nul >&2
endlocal & set "BF_CODE=%errorlevel%"
if not "%BF_CODE%"=="0" goto notcreated
if not exist "%BF_ENV%\python.exe" goto notcreated
"%BF_ENV%\python.exe" -E -S "%BF_MAIN%" --record
if not "%errorlevel%"=="0" goto notcreated
set "BF_STATE=ready"
exit /b

:help
type "%BF_USAGE%"
exit /b 0

:unknown
type "%BF_USAGE%"
echo blockfall: there is no command "%BF_COMMAND%".>&2
exit /b 2

:incomplete
echo blockfall: "%BF_ROOT%" lacks lib/launcher or environment.yml. Unpack the whole zip, and keep this script in the Blockfall folder.>&2
exit /b 2

:unwritable
echo blockfall: cannot write in "%BF_ROOT%". Copy Blockfall to a folder of your own.>&2
exit /b 2

:foreign
echo blockfall: "%BF_ENV%" is in the way, and Blockfall cannot tell that it is its own. Nothing was changed. Move or rename it, and run this again.>&2
exit /b 2

:noconda
echo blockfall: found no conda, mamba or micromamba. Install Miniforge (https://conda-forge.org/download/), open a Miniforge Prompt and run this again.>&2
exit /b 2

:inuse
echo blockfall: cannot replace "%BF_ENV%". Close JupyterLab and other programs that use it, and run this again.>&2
exit /b 2

:notcreated
echo blockfall: could not create the environment. Check the network and run this again.>&2
exit /b 2
