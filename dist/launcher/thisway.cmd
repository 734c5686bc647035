@echo off
rem Runs thisway on Windows.
setlocal DisableDelayedExpansion
set "home=%~dp0"
set "jar=%home%lib\thisway.jar"
set "options=%home%lib\jvm.options"

set "java=%JAVA_HOME%\bin\java.exe"
set "java=%java:"=%"
if not defined JAVA_HOME for %%J in (java.exe) do set "java=%%~$PATH:J"
if exist "%home%runtime\bin\java.exe" set "java=%home%runtime\bin\java.exe"
if defined java if exist "%java%" goto found
echo thisway: needs Java 17 or later, in JAVA_HOME or else on the PATH>&2
exit /b 1
:found

rem To look for --in, cmd would have to take apart pasted text, so every conversion counts as a long job.
set "tuning="
rem The page shows commands that must run in any folder.
set "typed=%~n0"
if "%~1"=="view" set "typed=%~f0"
if "%~1"=="view" set "tuning=-XX:TieredStopAtLevel=4 -Xmn128m -XX:InitialRAMPercentage=10 -XX:ArchiveRelocationMode=1"
if "%~1"=="convert" set "tuning=-XX:TieredStopAtLevel=4 -XX:FreqInlineSize=120"

rem An archive of the classes that a typical run loads takes a third off the start. Its folder is named after the
rem jar's path, and it after the sizes and times of the files that it was made from.
set "sharing="
if not defined LOCALAPPDATA goto run
set "cache=%LOCALAPPDATA%\thisway\%home::=%"
for %%J in ("%jar%") do for %%V in ("%java%") do for %%O in ("%options%") do set "key=%%~zJ %%~tJ %%~zV %%~tV %%~tO"
set "key=%key::=%"
set "archive=%cache%%key:/=%.jsa"
rem A damaged archive crashes Java, so an empty file beside it is named after the size and time that it was made with.
call :name_seal
if not exist "%seal%" call :make_archive >nul 2>&1 <nul
if exist "%seal%" for %%A in ("%archive%") do if not "%%~zA"=="0" set sharing="-XX:SharedArchiveFile=%archive%"

:run
rem thisway prints UTF-8, so the console is set to that until it ends.
set "page="
for /f "tokens=2 delims=:." %%P in ('chcp ^<nul') do set "page=%%P"
if defined page chcp 65001 >nul <nul
"%java%" "@%options%" %sharing% %tuning% "-Dthisway.command=%typed%" %THISWAY_JAVA_OPTS% -cp "%jar%" dev.thisway.cli.Main %*
set "code=%errorlevel%"
if defined page chcp %page% >nul <nul
exit /b %code%

:name_seal
for %%A in ("%archive%") do set "seal=%%~zA %%~tA"
set "seal=%seal::=%"
set "seal=%archive% %seal:/=%.seal"
exit /b

rem A Java that cannot make an archive gets an empty one, so that it is not asked again.
:make_archive
mkdir "%cache%"
if not exist "%cache%" exit /b
del /f /q "%cache%*.jsa" "%cache%*.seal"
set "new=%cache%%random%"
"%java%" "@%options%" "-XX:DumpLoadedClassList=%new%.list" -cp "%jar%" dev.thisway.cli.Rehearsal "%home%examples"
"%java%" "@%options%" -Xshare:dump "-XX:SharedClassListFile=%new%.list" "-XX:SharedArchiveFile=%new%.dump" -cp "%jar%"
if errorlevel 1 (type nul >"%archive%") else move /y "%new%.dump" "%archive%"
del /f /q "%new%.*"
call :name_seal
if exist "%archive%" type nul >"%seal%"
exit /b
