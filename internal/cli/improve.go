package cli

type improveCommands struct {
	Advise  adviseCommand  `cmd:"" help:"Say which keywords would raise a resume's score, and by how much."`
	Rewrite rewriteCommand `cmd:"" help:"Polish a resume's wording, or write its step-brother."`
}
