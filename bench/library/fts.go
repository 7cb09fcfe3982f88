package main

import (
	"database/sql"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"skillcube/internal/taxonomy/index"
)

// An ftsBaseline is an FTS5 table of the same texts, in the SQLite build that skillcube links.
type ftsBaseline struct{ *sql.DB }

func openFTS(path string) (ftsBaseline, error) {
	db, err := sql.Open("sqlite", "file:"+path+"?_pragma=journal_mode(off)&_pragma=synchronous(off)&_pragma=mmap_size(2000000000)")
	if err == nil {
		_, err = db.Exec(`CREATE VIRTUAL TABLE resumes USING fts5(text, content = '');
			INSERT INTO resumes (resumes, rank) VALUES ('hashsize', 67108864)`)
	}
	return ftsBaseline{db}, err
}

func (f ftsBaseline) insertResumes(texts corpus, from, to int) error {
	tx, err := f.Begin()
	if err != nil {
		return err
	}
	insert, err := tx.Prepare(`INSERT INTO resumes (rowid, text) VALUES (?, ?)`)
	for n := from; n < to && err == nil; n++ {
		_, err = insert.Exec(n, texts.generateText(n))
	}
	if err != nil {
		return err
	}
	return tx.Commit()
}

// searchKeywords ranks the resumes that contain any keyword of set by BM25, limited to top.
func (f ftsBaseline) searchKeywords(ix *index.Index, set *index.Set, top int) error {
	var phrases []string
	for _, term := range set.Terms {
		phrases = append(phrases, `"`+strings.ReplaceAll(ix.Keywords[term.Keyword].Name, `"`, `""`)+`"`)
	}
	return f.QueryRow(`SELECT count(*) FROM (SELECT rowid FROM resumes WHERE resumes MATCH ? ORDER BY bm25(resumes) LIMIT ?)`,
		strings.Join(phrases, " OR "), top).Scan(new(int))
}
