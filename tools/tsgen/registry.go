package main

import (
	"skillcube/game/controller"
	"skillcube/game/keymap"
	"skillcube/game/puzzle"
	"skillcube/game/session"
	"skillcube/game/theme/pick"
	"skillcube/internal/advert"
	"skillcube/internal/improve/advice"
	"skillcube/internal/improve/paraphrase"
	"skillcube/internal/market/career"
	"skillcube/internal/market/forecast"
	"skillcube/internal/market/negotiate"
	"skillcube/internal/match/rank"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume/export"
	"skillcube/internal/resume/extract"
	"skillcube/internal/resume/lint"
	advertstore "skillcube/internal/store/adverts"
	"skillcube/internal/taxonomy/index"
	"skillcube/leaderboard"
	"skillcube/leaderboard/room"
	"skillcube/server"
	"skillcube/wasm/handlers/engine"
	"skillcube/wasm/handlers/features"
	"skillcube/wasm/handlers/files"
	"skillcube/wasm/handlers/iframe"
	wasmsession "skillcube/wasm/handlers/session"
	"skillcube/wasm/handlers/solver"
)

// registerMethods adds the method map of each module, and of the method groups that modules share.
func registerMethods(g *generator) {
	g.addMethods("EngineMethods", engine.Methods())
	g.addMethods("FeatureMethods", features.Methods())
	g.addMethods("SolverMethods", solver.Methods())

	g.addMethods("FileMethods", files.Methods())
	g.addMethods("SessionMethods", new(wasmsession.Session).Methods())
}

// registerTypes adds the types of the HTTP API and the game's iframe, which no method map references.
func registerTypes(g *generator) {
	g.addTypes(controller.Command{}, controller.State{}, pick.Choice{}, iframe.RunCommand, iframe.OnStart)
	g.addTypes(leaderboard.Deal{}, leaderboard.Submission{}, leaderboard.Result{}, leaderboard.Standings{})
	g.addTypes(leaderboard.Solve{}, leaderboard.Day, leaderboard.ReasonName)
	g.addTypes(room.Membership{}, room.Update{}, room.Report{}, room.Start{}, room.Solve{})
	g.addTypes(advertstore.Listing{}, advertstore.Hiring{}, advertstore.IsScam)
	g.addTypes(server.Failure{}, server.Naming{}, server.Receipt{})
}

// registerEnums lists the values of each string type that becomes a union of literals.
func registerEnums(g *generator) {
	addEnum(g, advert.Add, advert.Delete, advert.Promote, advert.Demote)
	addEnum(g, advert.RequiredLevel, advert.PreferredLevel)
	addEnum(g, advert.Skill, advert.Experience, advert.Education, advert.Licence, advert.Language)
	addEnum(g, advertstore.IsScam, advertstore.IsUnsuitable, advertstore.IsClosed)
	addEnum(g, advertstore.Listed, advertstore.Waiting, advertstore.Duplicate, advertstore.Closed, advertstore.Invalid)
	addEnum(g, advice.Listed, advice.Mentioned, advice.Related, advice.Cooccurring, advice.TargetOnly)
	addEnum(g, career.Advanced, career.Lateral, career.LeftFunction, career.StayedInFunction, career.NotAdvanced)
	addEnum(g, controller.NoLesson, controller.TurnLesson, controller.OrbitLesson, controller.LastLesson)
	addEnum(g, export.A4, export.Letter)
	addEnum(g, export.Modern, export.Classic, export.Compact)
	addEnum(g, extract.Password, extract.Damaged)
	addEnum(g, forecast.Momentum, forecast.Level, forecast.Season)
	addEnum(g, iframe.OnStart, iframe.OnFirstFrame, iframe.OnStateChange, iframe.OnError)
	addEnum(g, iframe.RunCommand, iframe.HandleKey, iframe.StartRendering,
		iframe.PressPointer, iframe.DragPointer, iframe.ReleasePointer, iframe.CancelPointer)
	addEnum(g, index.Designation, index.Function, index.Skill, index.Advert)
	addEnum(g, keymap.Letters, keymap.CsTimer)
	addEnum(g, leaderboard.ReasonName, leaderboard.ReasonCheating)
	addEnum(g, leaderboard.Day, leaderboard.Week, leaderboard.AllTime)
	addEnum(g, lint.Consistency, lint.Completeness, lint.Writing, lint.Layout, lint.Privacy)
	addEnum(g, lint.Fault, lint.Warning, lint.Hint)
	addEnum(g, lint.Met, lint.NotMet, lint.NotStated)
	addEnum(g, negotiate.Firm, negotiate.Fair, negotiate.Hurried)
	addEnum(g, negotiate.Offer, negotiate.Accept, negotiate.Leave)
	addEnum(g, paraphrase.AdvertWords, paraphrase.ResultFirst, paraphrase.Shorter, paraphrase.Reordered, paraphrase.OtherWords,
		paraphrase.Split)
	addEnum(g, puzzle.Levels()...)
	addEnum(g, rank.OwnAdverts, rank.SharedAdverts, rank.SampleAdverts)
	addEnum(g, score.InJob, score.InProject, score.InCourse, score.InSummary, score.InList, score.Stuffed, score.Related)
	addEnum(g, score.StatusMet, score.StatusSimilar, score.StatusMissing)
	addEnum(g, score.Strong, score.Possible, score.Weak)
	addEnum(g, shortlist.StageNew, shortlist.StageShortlisted, shortlist.StageInterview, shortlist.StageOffer, shortlist.StageRejected)
	addEnum(g, session.Free, session.Ranked, session.Practice, session.Ladder, session.Challenge, session.Replay,
		session.Coached, session.Race)
}
