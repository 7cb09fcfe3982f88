// Solver benchmarks the solver against min2phase.js on the same random cubes, then `skillcube solve` with one process
// per cube, then hints in WebAssembly. Run it from the repository root, after `make build`.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"skillcube/game/cube"
	"skillcube/game/solver"
)

// A solveFunc returns a solution of a cube and the elapsed time.
type solveFunc func(cube.Cube) ([]cube.Move, time.Duration)

func main() {
	r := rand.New(rand.NewPCG(2027, 1))
	generateCubes := func(size, n int) []cube.Cube {
		cubes := make([]cube.Cube, n)
		for i := range cubes {
			cubes[i] = cube.Random(size, r)
		}
		return cubes
	}
	warmUp, cubes := generateCubes(3, 200), generateCubes(3, 1000)

	peer, stop := startNode("peer.mjs")
	var peerStats, ownStats solveStats
	for _, c := range warmUp {
		peer(c)
		solveInProcess(c)
	}
	// Alternate batches, so that a change in machine load affects both solvers equally.
	for batch := range slices.Chunk(cubes, 50) {
		peerStats.measure(peer, batch)
		ownStats.measure(solveInProcess, batch)
	}
	stop()
	peerStats.print("min2phase.js, first solution")
	ownStats.print("solver.SolveFast")
	fmt.Printf("solver.SolveFast is %.1f times as fast\n", float64(peerStats.mean())/float64(ownStats.mean()))

	var classic, pocket solveStats
	classic.measure(solveInSubprocess, cubes[:300])
	classic.print("skillcube solve, a process a 3x3")
	pocket.measure(solveInSubprocess, generateCubes(2, 100))
	pocket.print("skillcube solve, a process a 2x2")

	benchmarkHints(cubes[:10], r)
}

// benchmarkHints solves each cube in a new module instance, ignoring the first ten hints and following the rest.
func benchmarkHints(cubes []cube.Cube, r *rand.Rand) {
	var firstHint, offPlan, onPlan solveStats
	for _, c := range cubes {
		guide, stop := startNode("module.mjs")
		solution := firstHint.measure(guide, []cube.Cube{c})
		for range 10 {
			c = c.Apply(cube.Turn(cube.Face(r.IntN(cube.Faces)), 1), cube.Move{Axis: cube.Axis(r.IntN(3)), Layers: cube.Middle, Quarters: 1})
			solution = offPlan.measure(guide, []cube.Cube{c})
		}
		for len(solution) > 1 {
			c = c.Apply(solution[0])
			solution = onPlan.measure(guide, []cube.Cube{c})
		}
		stop()
	}
	firstHint.print("WebAssembly, load and first hint")
	offPlan.print("WebAssembly, hint off the plan")
	onPlan.print("WebAssembly, hint on the plan")
}

func solveInProcess(c cube.Cube) ([]cube.Move, time.Duration) {
	start := time.Now()
	moves := solver.SolveFast(must(cube.Parse(c.String())))
	return moves, time.Since(start)
}

func solveInSubprocess(c cube.Cube) ([]cube.Move, time.Duration) {
	start := time.Now()
	output := must(exec.Command("bin/skillcube", "solve", "--json", c.String()).Output())
	elapsed := time.Since(start)
	var response struct{ Moves []string }
	exitOnError(json.Unmarshal(output, &response))
	return must(cube.ParseMoves(strings.Join(response.Moves, " "))), elapsed
}

// startNode starts a Node script that reads one facelet string per line and writes the elapsed microseconds and a
// solution.
func startNode(script string) (solve solveFunc, stop func()) {
	node := exec.Command("node", "bench/solver/"+script)
	node.Stderr = os.Stderr
	requests, responses := must(node.StdinPipe()), bufio.NewReader(must(node.StdoutPipe()))
	exitOnError(node.Start())
	solve = func(c cube.Cube) ([]cube.Move, time.Duration) {
		must(fmt.Fprintln(requests, c))
		micros, solution, _ := strings.Cut(must(responses.ReadString('\n')), " ")
		return must(cube.ParseMoves(solution)), time.Duration(must(strconv.Atoi(micros))) * time.Microsecond
	}
	return solve, func() {
		exitOnError(requests.Close())
		exitOnError(node.Wait())
	}
}

type solveStats struct {
	times []time.Duration
	total time.Duration
	turns int
}

// measure solves and verifies each cube, records the timings, and returns the last solution.
func (t *solveStats) measure(solve solveFunc, cubes []cube.Cube) (moves []cube.Move) {
	for _, c := range cubes {
		var elapsed time.Duration
		moves, elapsed = solve(c)
		if !c.Apply(moves...).Solved() {
			log.Fatalf("%v does not solve %v", moves, c)
		}
		t.times, t.total, t.turns = append(t.times, elapsed), t.total+elapsed, t.turns+len(moves)
	}
	return moves
}

func (t *solveStats) mean() time.Duration { return t.total / time.Duration(len(t.times)) }

func (t *solveStats) print(name string) {
	fmt.Printf("%-33s %4d cubes, %5.2f turns, mean %6.2f ms, slowest %5.1f ms\n",
		name, len(t.times), float64(t.turns)/float64(len(t.times)), t.mean().Seconds()*1000, slices.Max(t.times).Seconds()*1000)
}

func exitOnError(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	exitOnError(err)
	return v
}
