package fakediscord

import (
	"fmt"
	"net/http"
)

// apiError is an error in the form that Discord sends.
type apiError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`

	status    int
	violation bool // no correct bot gets it, however calls race or fail
}

func invalid(format string, args ...any) *apiError {
	return &apiError{50035, "Invalid Form Body: " + fmt.Sprintf(format, args...), http.StatusBadRequest, true}
}

func emptyMessage() *apiError {
	return &apiError{50006, "Cannot send an empty message", http.StatusBadRequest, true}
}

func tooManyFollowUps() *apiError {
	return &apiError{40094, "This interaction has hit the maximum number of follow up messages", http.StatusBadRequest, true}
}

func unknownInteraction() *apiError {
	return &apiError{10062, "Unknown interaction", http.StatusNotFound, false}
}

func alreadyAnswered() *apiError {
	return &apiError{40060, "Interaction has already been acknowledged.", http.StatusBadRequest, false}
}

func unknownWebhook() *apiError {
	return &apiError{10015, "Unknown Webhook", http.StatusNotFound, false}
}

func unknownMessage() *apiError {
	return &apiError{10008, "Unknown Message", http.StatusNotFound, false}
}

func expiredToken() *apiError {
	return &apiError{50027, "Invalid Webhook Token", http.StatusUnauthorized, false}
}

func missingAccess() *apiError {
	return &apiError{50001, "Missing Access", http.StatusForbidden, false}
}

func missingPermissions() *apiError {
	return &apiError{50013, "Missing Permissions", http.StatusForbidden, false}
}

func notTextChannel() *apiError {
	return &apiError{50008, "Cannot send messages in a non-text channel", http.StatusBadRequest, false}
}

func notFound(code int, message string) *apiError {
	return &apiError{code, message, http.StatusNotFound, false}
}

func threadArchived() *apiError {
	return &apiError{50083, "Thread is archived", http.StatusBadRequest, false}
}

func unauthorized() *apiError {
	return &apiError{0, "401: Unauthorized", http.StatusUnauthorized, false}
}
