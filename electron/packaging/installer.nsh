!include WinVer.nsh

; Electron needs Windows 10. The installer itself refuses a 32-bit system.
!macro customInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_OK|MB_ICONSTOP "Parapet needs 64-bit Windows 10 or later.$\nДля Parapet нужна 64-разрядная Windows 10 или новее." /SD IDOK
    Quit
  ${EndIf}
!macroend

; Offers Parapet under "Open with" for .json files, without becoming their default program.

!macro customInstall
  WriteRegStr SHCTX "Software\Classes\Parapet.Scenario" "" "Parapet scenario"
  WriteRegStr SHCTX "Software\Classes\Parapet.Scenario\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHCTX "Software\Classes\.json\OpenWithProgids" "Parapet.Scenario" ""
!macroend

!macro customUnInstall
  DeleteRegValue SHCTX "Software\Classes\.json\OpenWithProgids" "Parapet.Scenario"
  DeleteRegKey SHCTX "Software\Classes\Parapet.Scenario"
!macroend
