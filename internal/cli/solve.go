package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"skillcube/game/cube"
	"skillcube/game/layers"
	"skillcube/game/solver"
)

var errNoCube = errors.New("no cube to solve: give its facelets, or pipe in one cube a line")

type cubeCommands struct {
	Solve solveCommand `cmd:"" help:"Solve 2x2 and 3x3 cubes."`
}

type solveCommand struct {
	Facelets []string `arg:"" optional:"" help:"Cubes to solve. With none, or for -, they are read from standard input, one a line."`
	First    bool     `help:"Settle for the first solution: far quicker, and a turn or two longer."`
	Method   string   `enum:"short,layers" default:"short" help:"short (the default) for few turns, or layers for the beginner's method, stage by stage."`
}

func (*solveCommand) Help() string {
	return "A cube is Kociemba's facelets: 54 letters (24 for a 2x2), faces in the order U R F D L B." +
		formatExamples("solve DURRUFRRRBRBDRBDRBFDDDFFDFFBLLBDBLDLFUUFLLFLLULRUBUUBU",
			"solve --method layers DURRUFRRRBRBDRBDRBFDDDFFDFFBLLBDBLDLFUUFLLFLLULRUBUUBU")
}

func (c *solveCommand) Run(g *globals) error {
	if len(c.Facelets) == 0 {
		if term.IsTerminal(int(os.Stdin.Fd())) {
			return errNoCube
		}
		c.Facelets = []string{"-"}
	}
	return c.solveAll(g, os.Stdin, os.Stdout)
}

func (c *solveCommand) solveAll(g *globals, stdin io.Reader, stdout io.Writer) error {
	cubes, failures := 0, 0
	solveAndPrint := func(facelets string) error {
		cubes++
		result, err := c.solveFacelets(facelets)
		switch {
		case err != nil:
			failures++
			_, err = stdout.Write(reportFailure(g, facelets, err))
		case g.JSON:
			err = json.NewEncoder(stdout).Encode(result)
		default:
			_, err = io.WriteString(stdout, result.formatText())
		}
		return err
	}
	for _, argument := range c.Facelets {
		var err error
		if argument == "-" {
			err = forEachCubeLine(stdin, solveAndPrint)
		} else {
			err = solveAndPrint(argument)
		}
		if err != nil {
			return err
		}
	}
	if cubes == 0 {
		return errNoCube
	}
	if failures > 0 {
		return fmt.Errorf("%d of %d cubes could not be solved", failures, cubes)
	}
	return nil
}

// A solution is the output for one cube. Stages is set only by the layer method, and Moves is then their concatenation.
type solution struct {
	ID     string          `json:"id"`
	Moves  []string        `json:"moves"`
	Stages []solutionStage `json:"stages,omitempty"`
}

type solutionStage struct {
	Name  string   `json:"name"`
	Moves []string `json:"moves"`
}

func (s solution) formatText() string {
	formatMoves := func(moves []string) string {
		if len(moves) == 0 {
			return "(already solved)\n"
		}
		return fmt.Sprintf("%s (%d)\n", strings.Join(moves, " "), len(moves))
	}
	if len(s.Stages) == 0 {
		return formatMoves(s.Moves)
	}
	var text strings.Builder
	for _, stage := range s.Stages {
		fmt.Fprintf(&text, "%-13s %s", stage.Name, formatMoves(stage.Moves))
	}
	fmt.Fprintf(&text, "%-13s %d\n", "total", len(s.Moves))
	return text.String()
}

func (c *solveCommand) solveFacelets(facelets string) (solution, error) {
	result := solution{ID: facelets, Moves: []string{}}
	state, err := cube.Parse(facelets)
	switch {
	case err != nil:
	case c.Method == "layers":
		plan := layers.NewPlan(state)
		for i, stage := range layers.Stages(state.Size()) {
			moves := cube.FormatMoves(plan.GetStageMoves(i))
			result.Moves, result.Stages = append(result.Moves, moves...), append(result.Stages, solutionStage{stage.Name, moves})
		}
	case c.First:
		result.Moves = cube.FormatMoves(solver.SolveFast(state))
	default:
		result.Moves = cube.FormatMoves(solver.Solve(state))
	}
	return result, err
}

// forEachCubeLine calls handle for each non-blank line. It passes only the prefix of an overlong line, which then
// fails to parse like any malformed cube.
func forEachCubeLine(r io.Reader, handle func(string) error) error {
	lines := bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	for continued := false; ; {
		line, unfinished, err := lines.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if facelets := strings.TrimSpace(string(line)); facelets != "" && !continued {
			if err := handle(facelets); err != nil {
				return err
			}
		}
		continued = unfinished
	}
}
