package private

import "golang.org/x/sys/windows"

// protect lets in only this account, the owners of the file and its folder,
// the system and its administrators.
func protect(path, folder string) {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return
	}
	accounts := []string{user.User.Sid.String(), "SY", "BA"}
	for _, owned := range []string{path, folder} {
		if info, err := windows.GetNamedSecurityInfo(owned, windows.SE_FILE_OBJECT, windows.OWNER_SECURITY_INFORMATION); err == nil {
			if owner, _, err := info.Owner(); err == nil && owner != nil {
				accounts = append(accounts, owner.String())
			}
		}
	}
	text := "D:P"
	for _, account := range accounts {
		text += "(A;OICI;FA;;;" + account + ")" // full access, which a folder's files inherit
	}
	descriptor, err := windows.SecurityDescriptorFromString(text)
	if err != nil {
		return
	}
	if list, _, err := descriptor.DACL(); err == nil {
		const replace = windows.DACL_SECURITY_INFORMATION | windows.PROTECTED_DACL_SECURITY_INFORMATION
		_ = windows.SetNamedSecurityInfo(path, windows.SE_FILE_OBJECT, replace, nil, nil, list, nil)
	}
}
