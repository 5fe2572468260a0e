package main

import (
	"fmt"
	"path"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"medtolk/neural/hub"
)

func modelsListCommand() *cobra.Command {
	return &cobra.Command{Use: "list", Short: "Print the known pretrained models, and whether they are on this machine", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(out, "name\tpurpose\tsize\tpresent")
			for _, m := range hub.Known {
				present := "no"
				if _, ok := hub.Find(m.Name); ok {
					present = "yes"
				}
				fmt.Fprintf(out, "%s\t%s\t%.0f MB\t%s\n", path.Base(m.Name), m.Purpose, float64(m.Size)/1e6, present)
			}
			return out.Flush()
		}}
}

func modelsPullCommand() *cobra.Command {
	from, to := "", ""
	cmd := &cobra.Command{Use: "pull [NAME...]", Short: "Download pretrained models, by default all the known ones, and print their folders"}
	cmd.Flags().StringVar(&from, "from", "", "install from a `FOLDER` that --to wrote, with no network")
	cmd.Flags().StringVar(&to, "to", "", "also copy to a `FOLDER`, to carry to a machine with no network")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		if len(names) == 0 {
			all := hub.Known
			if from != "" {
				if all = hub.Exported(from); len(all) == 0 {
					return fmt.Errorf("%s holds no folder named after a known model; see medtolk models list", from)
				}
			}
			for _, m := range all {
				names = append(names, m.Name)
			}
		}
		for _, name := range names {
			folder, err := pull(cmd, name, from)
			if err == nil && to != "" {
				folder, err = hub.Export(name, to)
			}
			if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), folder)
		}
		return nil
	}
	return cmd
}

// pull returns the folder of a pretrained model, which it gets from the hub if need be, or from a folder if one is given.
func pull(cmd *cobra.Command, name, from string) (string, error) {
	progress := newBars(cmd)
	defer progress.close()
	if from != "" {
		return hub.Import(cmd.Context(), name, from, progress.show)
	}
	announced := false
	return hub.Fetch(cmd.Context(), name, func(file string, done float64) {
		if !announced {
			announced = true
			cmd.PrintErrln("downloading", name)
		}
		progress.show(file, done)
	})
}
