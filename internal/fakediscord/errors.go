package fakediscord

import (
	"encoding/json"
	"fmt"
	"net/http"
)

// apiError is an error in the form that Discord sends.
type apiError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`

	status    int
	violation bool // no correct bot gets it, however calls race or fail

	Fields json.RawMessage `json:"errors,omitempty"` // which parts of the body are wrong
}

func invalid(format string, args ...any) *apiError {
	return &apiError{50035, "Invalid Form Body: " + fmt.Sprintf(format, args...), http.StatusBadRequest, true, nil}
}

func emptyMessage() *apiError {
	return &apiError{50006, "Cannot send an empty message", http.StatusBadRequest, true, nil}
}

func tooManyFollowUps() *apiError {
	return &apiError{40094, "This interaction has hit the maximum number of follow up messages", http.StatusBadRequest, true, nil}
}

func unknownInteraction() *apiError {
	return &apiError{10062, "Unknown interaction", http.StatusNotFound, false, nil}
}

func alreadyAnswered() *apiError {
	return &apiError{40060, "Interaction has already been acknowledged.", http.StatusBadRequest, false, nil}
}

func unknownWebhook() *apiError {
	return &apiError{10015, "Unknown Webhook", http.StatusNotFound, false, nil}
}

func unknownMessage() *apiError {
	return &apiError{10008, "Unknown Message", http.StatusNotFound, false, nil}
}

func expiredToken() *apiError {
	return &apiError{50027, "Invalid Webhook Token", http.StatusUnauthorized, false, nil}
}

func missingAccess() *apiError {
	return &apiError{50001, "Missing Access", http.StatusForbidden, false, nil}
}

func missingPermissions() *apiError {
	return &apiError{50013, "Missing Permissions", http.StatusForbidden, false, nil}
}

func notTextChannel() *apiError {
	return &apiError{50008, "Cannot send messages in a non-text channel", http.StatusBadRequest, false, nil}
}

func notFound(code int, message string) *apiError {
	return &apiError{code, message, http.StatusNotFound, false, nil}
}

func threadArchived() *apiError {
	return &apiError{50083, "Thread is archived", http.StatusBadRequest, false, nil}
}

func unauthorized() *apiError {
	return &apiError{0, "401: Unauthorized", http.StatusUnauthorized, false, nil}
}
