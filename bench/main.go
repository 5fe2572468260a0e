// Bench measures medtolk on the data sets that docs/benchmarks.md describes, and prints that page's tables.
//
//	go run ./bench [-shared ../shared] [-only quality,moses,parts,decoding,alignment,study,checks,speed,memory,
//		grammar,tables,consultations,nmt,engine,page,workbench,kills,commands,recognition,recordings,spoken]
//
// Peers run beside it where they are installed: Moses if MOSES and GIZA name its folders, and RapidFuzz
// if python3 can import it; and PyTorch, CTranslate2 and ONNX Runtime likewise. "-only rankers" fits phrases/rankers.json anew.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"medtolk/speech"
)

var (
	shared      = flag.String("shared", "../shared", "the folder that holds data/ and bench/")
	only        = flag.String("only", "", "the parts to run; by default all")
	folds       = flag.Int("folds", 10, "how many of osu's folds to run, each of which trains for minutes")
	split       = flag.String("split", "test", "the terms and doctor-turns to measure on: dev, to tune by, or test")
	onlyTasks   = flag.String("tasks", "", "the terms tasks to run, with commas between them; by default all")
	speechModel = flag.String("speech-model", speech.DefaultModel, "the Whisper model")
	concepts    = flag.String("concepts", "3700,37000,370000", "the sizes of the workbench's releases")
	database    = flag.String("db", "", "an empty PostgreSQL database, for one size of the workbench; by default SQLite")
	work        = flag.String("work", "", "a folder to keep the models, checkpoints and inputs in; by default a temporary one")
)

func main() {
	flag.Parse()
	*shared = must(filepath.Abs(*shared))
	if *work == "" {
		*work = must(os.MkdirTemp("", "medtolk-bench"))
		defer os.RemoveAll(*work)
	}
	*work = must(filepath.Abs(*work))
	check(os.MkdirAll(*work, 0o777))
	run("go", "build", "-o", scratch("medtolk"), "./cmd/medtolk")
	tasks = slices.DeleteFunc(tasks, func(t task) bool { return *onlyTasks != "" && !slices.Contains(strings.Split(*onlyTasks, ","), t.name) })
	if *only == "rankers" { // it writes into the source, so it is never part of a whole run
		fitRankers()
	}
	for _, part := range []struct {
		name    string
		measure func()
	}{
		{"quality", termQuality}, {"moses", againstMoses}, {"parts", termParts}, {"decoding", decodingSpeed}, {"alignment", alignmentQuality}, {"study", study}, {"checks", checkAccuracy}, {"speed", termSpeed},
		{"memory", memorySpeed}, {"grammar", grammarSpeed}, {"tables", tableAccuracy}, {"consultations", consultations},
		{"nmt", backtranslation}, {"engine", engineSpeed}, {"page", consultationSpeed},
		{"workbench", workbenchSpeed}, {"kills", kills}, {"commands", commandSpeed},
		{"recognition", recognition}, {"recordings", recordings}, {"spoken", spokenTurns},
	} {
		if *only == "" || slices.Contains(strings.Split(*only, ","), part.name) {
			part.measure()
		}
	}
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func scratch(name string) string  { return filepath.Join(*work, name) }
func data(parts ...string) string { return filepath.Join(*shared, "data", filepath.Join(parts...)) }

func save(name string, lines []string) string {
	check(os.WriteFile(scratch(name), []byte(strings.Join(lines, "\n")+"\n"), 0o666))
	return scratch(name)
}

// readRows returns the rows of one of the data sets' TSV files, without the header.
func readRows(path string) (rows [][]string) {
	for _, line := range lines(string(must(os.ReadFile(path))))[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func lines(s string) []string { return strings.Split(strings.TrimSuffix(s, "\n"), "\n") }

type outcome struct {
	output, messages string
	seconds          float64
}

func run(program string, args ...string) outcome {
	var out, messages bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Stdout, cmd.Stderr = &out, &messages
	start := time.Now()
	if err := cmd.Run(); err != nil {
		log.Panicf("%s: %v\n%s", cmd, err, &messages)
	}
	return outcome{out.String(), messages.String(), time.Since(start).Seconds()}
}

func medtolk(args ...string) outcome { return run(scratch("medtolk"), args...) }

// weighed runs a program under GNU time, and returns its seconds and its peak memory in MB.
func weighed(program string, args ...string) (seconds, megabytes float64) {
	seconds = run("time", slices.Concat([]string{"-o", scratch("peak"), "-f", "%M", program}, args)...).seconds
	must(fmt.Sscan(string(must(os.ReadFile(scratch("peak")))), &megabytes))
	return seconds, megabytes / 1024
}

// median runs a measurement three times.
func median(measure func() float64) float64 {
	times := []float64{measure(), measure(), measure()}
	slices.Sort(times)
	return times[1]
}

func heading(title string, columns ...string) {
	fmt.Printf("\n## %s\n\n| %s |\n|%s\n", title, strings.Join(columns, " | "), strings.Repeat("---|", len(columns)))
}

func row(format string, args ...any) { fmt.Printf("| "+format+" |\n", args...) }
