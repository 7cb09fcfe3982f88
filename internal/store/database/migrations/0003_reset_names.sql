-- Names that the operator has reset, each as one hash of the player and the
-- name, so that the player's browser cannot bring the name back.
CREATE TABLE reset_names (
    hash TEXT PRIMARY KEY
);
