package main

import (
	"skillcube/internal/advert"
	"skillcube/internal/train/rolemodel"
)

func buildRoleModel(d *dataset) ([]byte, error) {
	adverts := make([]advert.Advert, len(d.corpus.Adverts))
	for i, document := range d.corpus.Adverts {
		adverts[i] = advert.Advert{Title: document.Title, Employer: document.Employer, Text: document.Text}
	}
	return rolemodel.Train(adverts).Bytes(), nil
}
