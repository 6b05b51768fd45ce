; Installs the game for one user, with no administrator. windows.py defines the values in capitals.
; The saves are in another folder, which nothing here names.

; Debian's NSIS can make a 64-bit installer, which runs in a Wine that has no 32-bit half.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${REGISTRY_KEY}" InstallLocation

VIProductVersion "${NUMERIC_VERSION}"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${NAME}. Your saved games stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing, and its files cannot be replaced or deleted.
!macro WaitUntilClosed folder
  StrCpy $2 0
  ${DoWhile} ${FileExists} "${folder}\${NAME}.exe"
    ClearErrors
    FileOpen $1 "${folder}\${NAME}.exe" a
    ${IfNot} ${Errors}
      FileClose $1
      ${Break}
    ${EndIf}
    ; The coach's process ends a moment after the window.
    IntOp $2 $2 + 1
    ${If} $2 <= 10
      Sleep 500
    ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "Close ${NAME}, and then choose Retry." /SD IDCANCEL IDCANCEL`
      Abort "${NAME} is still open."
    ${EndIf}
  ${Loop}
!macroend

; Removes the copy in the folder $0. Only its own uninstaller knows which files it had.
Function RemoveOlderCopy
  !insertmacro WaitUntilClosed $0
  ${If} ${FileExists} "$0\${UNINSTALLER}"
    DetailPrint "Removing the copy in $0"
    ClearErrors
    ; With _?= it can be waited for, but cannot delete itself.
    ExecWait '"$0\${UNINSTALLER}" /S _?=$0' $1
    ${If} ${Errors}
    ${OrIf} $1 <> 0
      Abort "The copy in $0 could not be removed."
    ${EndIf}
    Delete "$0\${UNINSTALLER}"
    RMDir $0
  ${EndIf}
FunctionEnd

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "${NAME} needs 64-bit Windows 10 or newer." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  ; Before anything is removed, so that a folder out of reach does not cost the working copy.
  CreateDirectory $INSTDIR
  ClearErrors
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "You cannot write to $INSTDIR. Choose another folder." /SD IDOK
    Abort "You cannot write to $INSTDIR."
  ${EndIf}
  Delete $0

  StrCpy $0 $INSTDIR
  Call RemoveOlderCopy
  ReadRegStr $0 HKCU "${REGISTRY_KEY}" InstallLocation
  ${If} $0 != ""
    Call RemoveOlderCopy
  ${EndIf}

  ; First, so that an installation that stops halfway can be removed.
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${REGISTRY_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${REGISTRY_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${REGISTRY_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${REGISTRY_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${REGISTRY_KEY}" NoModify 1
  WriteRegDWORD HKCU "${REGISTRY_KEY}" NoRepair 1

  !include "${INSTALL_LINES}"

  SetOutPath $INSTDIR ; the shortcut starts in this folder
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR
  !include "${REMOVAL_LINES}"
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir $INSTDIR

  ; These may belong to a copy in another folder.
  ReadRegStr $0 HKCU "${REGISTRY_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
  ${OrIfNot} ${FileExists} "$0\${NAME}.exe"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${REGISTRY_KEY}"
  ${EndIf}
SectionEnd
