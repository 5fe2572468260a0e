package main

import (
	"cmp"
	"fmt"
	"maps"
	"net"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/format/table"
	"medtolk/internal/web"
	"medtolk/phrases"
	"medtolk/speech/voice"
	"medtolk/terms"
)

func demoCommand() *cobra.Command {
	var address, recordings, piperFolder string
	var models []string
	var hearing speechFlags
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Try both jobs in the browser, on the embedded phrasebook and sample terms",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			demo, err := web.NewDemo(cmd.Context())
			if err != nil {
				return err
			}
			for _, path := range slices.Backward(models) {
				model, err := phrases.Load(path)
				if err != nil {
					return err
				}
				defer model.Close()
				demo.Use(model)
			}
			if demo.Voices, err = voice.Find(cmd.Context(), piperFolder); err != nil {
				return err
			}
			if err := useRecordings(cmd, demo, recordings); err != nil {
				return err
			}
			demo.Recognizer = sync.OnceValues(hearing.openPresent)
			listener, err := net.Listen("tcp", address)
			if err != nil {
				return fmt.Errorf("%w; choose another address with --listen", err)
			}
			if err := printSampleDrafts(cmd, demo); err != nil {
				return err
			}
			local := listener.Addr().(*net.TCPAddr).IP.IsLoopback()
			if !local {
				say(cmd, "warning: other machines can reach this address, and what is typed or said travels unencrypted")
			}
			say(cmd, "\nThe consultation page is at http://%s/ (Ctrl-C stops it).", listener.Addr())
			return web.Serve(cmd.Context(), listener, demo.Handler(local))
		},
	}
	cmd.Flags().StringVar(&address, "listen", "127.0.0.1:8437", "the `address` to serve on")
	cmd.Flags().StringArrayVar(&models, "phrases", nil, "a model `file` from phrases build, in place of the embedded phrasebook of its language, which has no neural methods")
	cmd.Flags().StringVar(&recordings, "recordings", "", "a `table` of people's recordings and videos, with the columns language, translation and file")
	cmd.Flags().StringVar(&piperFolder, "voices", "", "a `folder` of Piper voices, each NAME.onnx with NAME.onnx.json")
	hearing.add(cmd)
	return cmd
}

func useRecordings(cmd *cobra.Command, demo *web.Demo, path string) (err error) {
	if path == "" {
		return nil
	}
	if demo.Recordings, err = read(cmd, path, table.ReadRecordings); err != nil {
		return err
	}
	inOrder := func(a, b table.Recording) int {
		return cmp.Or(cmp.Compare(a.Place.File, b.Place.File), cmp.Compare(a.Place.Line, b.Place.Line))
	}
	for _, recording := range slices.SortedFunc(maps.Values(demo.UnusedRecordings()), inOrder) {
		say(cmd, "warning: %s: no phrasebook has this translation in this language, so its recording is never played", recording.Place)
	}
	return nil
}

func printSampleDrafts(cmd *cobra.Command, demo *web.Demo) error {
	out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "term\tdraft\torigin\tunknown words")
	for _, term := range demo.SampleTerms {
		best := demo.Terms.Draft(catalog.Entry{Text: term}, terms.Request{})[0]
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", term, best.Text, best.Origin, strings.Join(best.Unknown, ", "))
	}
	return out.Flush()
}
