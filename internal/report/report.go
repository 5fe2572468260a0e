// Package report lays figures out as tables, for the terminal and as one self-contained page with charts.
package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"medtolk/metric"
)

// A Report is some tables under a title.
type Report struct {
	Title  string
	Notes  []string
	Tables []Table
}

// A Table has a label and then a cell for each column in every row.
type Table struct {
	Title   string
	Corner  string
	Columns []string
	Rows    []Row
	Chart   Chart
	Detail  bool // one of many for a subset: folded away on the page, and left out of the terminal
}

// A Chart draws some of a table's columns as bars: a bar for each, or one bar of all of them.
type Chart struct {
	Columns []int
	Stacked bool
}

// A Row is a label and its figures.
type Row struct {
	Label string
	Cells []Cell
}

// A Cell is a figure, and what stands beside it in smaller type.
type Cell struct {
	Value      float64
	Text, Note string
}

func figure(value float64, decimals int) Cell {
	return Cell{Value: value, Text: strconv.FormatFloat(value, 'f', decimals, 64)}
}

func count(n int) Cell { return figure(float64(n), 0) }

func share(part, whole int) Cell {
	return Cell{metric.Percent(part, whole), strconv.Itoa(part), fmt.Sprintf("(%.1f%%)", metric.Percent(part, whole))}
}

func estimate(e metric.Estimate, decimals int) Cell {
	c := figure(e.Value, decimals)
	c.Note = fmt.Sprintf("[%.1f–%.1f]", e.Low, e.High)
	return c
}

// WriteText writes the tables that are not details, or all of them.
func (r Report) WriteText(out io.Writer, details bool) error {
	var b strings.Builder
	for _, t := range r.Tables {
		if t.Detail && !details {
			continue
		}
		fmt.Fprintf(&b, "%s\n", t.Title)
		w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
		fmt.Fprintf(w, "%s\t%s\n", t.Corner, strings.Join(t.Columns, "\t"))
		for _, row := range t.Rows {
			fmt.Fprint(w, row.Label)
			for _, c := range row.Cells {
				fmt.Fprint(w, "\t", strings.TrimSpace(c.Text+" "+c.Note))
			}
			fmt.Fprintln(w)
		}
		if err := w.Flush(); err != nil {
			return err
		}
		b.WriteString("\n")
	}
	_, err := io.WriteString(out, b.String()+strings.Join(r.Notes, "\n")+"\n")
	return err
}

//go:embed report.html
var page string

// WriteHTML writes a page that needs no other file and no network.
func (r Report) WriteHTML(out io.Writer) error {
	t, err := template.New("report").Parse(page)
	if err != nil {
		return err
	}
	return t.Execute(out, r)
}

// A Bar is one cell of a chart.
type Bar struct {
	Series     int
	Name, Text string
	Width      float64 // in percent of the chart's
}

// Bars returns a row's part of the chart.
func (t Table) Bars(row Row) (bars []Bar) {
	longest := 1e-9
	for _, r := range t.Rows {
		for _, column := range t.Chart.Columns {
			longest = max(longest, r.Cells[column].Value)
		}
	}
	if t.Chart.Stacked {
		longest = 100
	}
	for series, column := range t.Chart.Columns {
		c := row.Cells[column]
		bars = append(bars, Bar{series, t.Columns[column], figure(c.Value, 1).Text, 100 * c.Value / longest})
	}
	return bars
}

func firstColumns(n int) (columns []int) {
	for i := range n {
		columns = append(columns, i)
	}
	return columns
}
