package leaderboard

import (
	"cmp"
	"strings"
	"unicode"

	"skillcube/internal/apperror"
	"skillcube/internal/store/database"
	"skillcube/leaderboard/nickname"
)

var errNameWasReset = apperror.Errorf(apperror.Invalid, "the people who run this site have removed that nickname: please pick another")

// ScreenName returns the name to publish for a player who chose name: normalized, or the generated one if it is empty.
// It returns an Invalid error if name is not allowed, or the operator has reset it for this player.
func ScreenName(tx *database.Tx, player Player, name string) (string, error) {
	name, err := nickname.Sanitize(name)
	if err != nil {
		return "", apperror.Errorf(apperror.Invalid, "%w", err)
	}
	wasReset, err := isResetName(tx, player, name)
	if wasReset {
		return "", errNameWasReset
	}
	return cmp.Or(name, generateName(player, "")), err
}

// generateName returns a name that is the same for all of a player's solves. An anonymous solve's name derives from
// id.
func generateName(player Player, id string) string {
	return nickname.Generate(cmp.Or(string(player), id))
}

// hashResetName returns the key in reset_names. It ignores case, spaces and punctuation in name.
func hashResetName(player Player, name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
	return hashText(string(player) + " " + strings.Join(words, ""))
}

func isResetName(tx *database.Tx, player Player, name string) (bool, error) {
	if player == "" || name == "" {
		return false, nil
	}
	var count int
	err := tx.Get(`SELECT COUNT(*) FROM reset_names WHERE hash = $1`, database.Args{hashResetName(player, name)}, &count)
	return count > 0, err
}

func insertResetName(tx *database.Tx, player Player, name string) error {
	if player == "" || name == generateName(player, "") {
		return nil
	}
	return tx.Exec(`INSERT INTO reset_names (hash) VALUES ($1) ON CONFLICT DO NOTHING`, hashResetName(player, name))
}
