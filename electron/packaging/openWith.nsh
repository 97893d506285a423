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
