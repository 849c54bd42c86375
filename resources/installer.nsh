; electron-builder registers `protocols` on macOS and Linux only.

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\workbench" "" "URL:workbench"
  WriteRegStr SHELL_CONTEXT "Software\Classes\workbench" "URL Protocol" ""
  ; After `--`, no part of a link can be taken for a switch.
  WriteRegStr SHELL_CONTEXT "Software\Classes\workbench\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" -- "%1"'
!macroend

!macro customUnInstall
  DeleteRegKey SHELL_CONTEXT "Software\Classes\workbench"
!macroend
