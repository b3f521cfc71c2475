; The per-user Windows installer. package.py supplies the names in capitals that are not defined here.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; large enough to see that the two programs hold the same modules

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME "PCA Desktop"
!define APP "$INSTDIR\pca-desktop.exe"
!define BATCH "$INSTDIR\pca-batch.exe"
!define UNINSTALLER "$INSTDIR\uninstall-pca-desktop.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define CLASSES "Software\Classes"
!define APP_KEY "${CLASSES}\Applications\pca-desktop.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PCADesktop"
!define PROJECT_TYPE "PCADesktop.Project"
!define TABLE_TYPE "PCADesktop.Table"

Name "${NAME}"
OutFile "${OUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${WORK}\app.ico"
!define MUI_UNICON "${WORK}\app.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}\welcome.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "${APP}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipWhenUpgrading
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' display language chooses; the first is for all other languages.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text id english chinese
  LangString ${id} ${LANG_ENGLISH} "${english}"
  LangString ${id} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text Welcome \
  "Open a spreadsheet and see its principal component analysis.$\n$\n${NAME} is installed for you alone, and needs no administrator rights. It replaces any earlier version and keeps your files and settings.$\n$\nIt is free software, and never uses the network." \
  "打开电子表格，即可看到主成分分析结果。$\n$\n${NAME} 仅为当前用户安装，无需管理员权限。安装时会替换旧版本，并保留您的文件和设置。$\n$\n本软件是自由软件，从不联网。"
!insertmacro Text Finished \
  "${NAME} is in the Start menu.$\n$\nYou can also right-click a spreadsheet and choose Open with, then ${NAME}." \
  "${NAME} 已添加到“开始”菜单。$\n$\n您也可以右键单击电子表格，在“打开方式”中选择 ${NAME}。"
!insertmacro Text Removing \
  "${NAME} will be removed. Your projects, data files and settings are kept." \
  "即将卸载 ${NAME}。您的项目、数据文件和设置都会保留。"
!insertmacro Text Running \
  "${NAME} is running. Save your work and close it, then choose Retry." \
  "${NAME} 正在运行。请保存工作并关闭程序，然后单击“重试”。"
!insertmacro Text TooOld \
  "${NAME} needs 64-bit Windows 10 (version 1809) or later." \
  "${NAME} 需要 64 位 Windows 10（1809 版）或更高版本。"
!insertmacro Text Project "${NAME} project" "${NAME} 项目"
!insertmacro Text Table "Data table" "数据表"

; Windows lets nobody write to a program while it runs. It is never closed for the user, who may have unsaved work.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemovePrograms
  !insertmacro WaitUntilClosed "${APP}"
  !insertmacro WaitUntilClosed "${BATCH}"
  RMDir /r "$INSTDIR\${LIBRARIES}"
  Delete "${APP}"
  Delete "${BATCH}"
!macroend

!macro Opener key
  WriteRegStr HKCU "${key}\DefaultIcon" "" '"${APP}",0'
  WriteRegStr HKCU "${key}\shell\open\command" "" '"${APP}" "%1"'
!macroend

; "Open with" only: the extension's default value, which names its owner, is never written.
!macro Offer extension
  WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${TABLE_TYPE}" ""
  WriteRegStr HKCU "${APP_KEY}\SupportedTypes" "${extension}" ""
!macroend

!macro Withdraw extension
  DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${TABLE_TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro ForEachTable ACTION
  !include "${WORK}\tables.nsh"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; An upgrade goes where the old version is, so that none of that is left behind.
Function SkipWhenUpgrading
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
  ${AndIf} ${FileExists} "${APP}"
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemovePrograms
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "${UNINSTALLER}"

  ; This becomes the app's working folder, so that nobody saves their work among its files by accident.
  StrCpy $OUTDIR "$DOCUMENTS"
  CreateShortcut "${SHORTCUT}" "${APP}"

  WriteRegStr HKCU "${CLASSES}\.pcaproj" "" "${PROJECT_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}" "" "$(Project)"
  WriteRegStr HKCU "${CLASSES}\${TABLE_TYPE}" "" "$(Table)"
  WriteRegStr HKCU "${APP_KEY}" FriendlyAppName "${NAME}"
  !insertmacro Opener "${CLASSES}\${PROJECT_TYPE}"
  !insertmacro Opener "${CLASSES}\${TABLE_TYPE}"
  !insertmacro Opener "${APP_KEY}"
  !insertmacro ForEachTable Offer
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemovePrograms
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR" ; stays if the user has put files in it
  Delete "${SHORTCUT}"

  ReadRegStr $0 HKCU "${CLASSES}\.pcaproj" ""
  ${If} $0 == "${PROJECT_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.pcaproj" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pcaproj"
  ${EndIf}
  !insertmacro ForEachTable Withdraw
  DeleteRegKey HKCU "${CLASSES}\${PROJECT_TYPE}"
  DeleteRegKey HKCU "${CLASSES}\${TABLE_TYPE}"
  DeleteRegKey HKCU "${APP_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${RefreshShellIcons}
SectionEnd
