package resume

// DateTokens returns the tokens of the line's first period, or else of its first date. It is empty if there is none.
func (l *Line) DateTokens() Range { return l.date.Range }
